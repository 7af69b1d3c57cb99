# What the chat says when it is asked about the product. Change an answer when you change what it describes.
# `screen` is the URL name of the page that an entry is about; `form_screen` is one that takes a form's id.

- id: abilities
  topic: what I can do
  answer:
    en: I make a form from your description or a document, add, change or remove questions when you ask, publish it, and count or export its responses. Try “A trip form with name, class and parent's phone”, then “make the phone required” or “publish”.
    zh: 我可以按你的描述或文档做表单，按你的要求添加、修改或删除问题，发布表单，还能统计和导出回复。比如先说“做个春游报名表，要姓名、班级和家长电话”，再说“电话改成必填”或“发布”。
  questions:
    en: ["What can you do?", "help", "How does this work?", "who are you", "I'm new here, where do I start?", "what sort of things can I ask for"]
    zh: [你能做什么？, 帮助, 这个怎么用啊, 你是谁, 第一次用，从哪儿开始, 你都有哪些功能]

- id: cannot
  topic: what the product cannot do
  answer:
    en: formagent takes no payments, sends no text messages, and does not connect to calendars or other apps by itself. To get responses into another system, export them, or use a webhook or the REST API.
    zh: formagent 不能收款，不能发短信，也不会自己连接日历或其他应用。要把回复交给别的系统，可以导出，或者使用 Webhook 和 REST API。
  questions:
    en: ["What can't you do?", "Can it send an SMS reminder?", "does it sync with google calendar", "Can it message people on WhatsApp?", "what are the things it doesn't support"]
    zh: [有什么是你做不了的？, 能发短信提醒吗, 可以同步到日历吗, 能不能自动给家长打电话, 哪些功能不支持]

- id: payments
  topic: taking payments
  answer:
    en: A form cannot take payments. It can show prices and a total, tell people how to pay in its thank-you message, or ask them to upload a receipt.
    zh: 表单不能收款。不过它可以显示价格和合计金额，在感谢语里说明付款方式，或者请对方上传付款截图。
  questions:
    en: ["Can people pay through the form?", "do you support stripe or paypal", "How do I collect the money?", "can it take card payments", "Is there a checkout?"]
    zh: [能在线收款吗？, 支持微信支付吗, 报名费怎么收, 可以接支付宝不, 填完能直接付钱吗]

- id: publishing
  topic: publishing a draft
  answer:
    en: A form is a draft that visitors cannot open until you press Publish or say “publish”. It is checked first, and then you get its link.
    zh: 表单在发布前只是草稿，填写人打不开。点“发布”或直接说“发布”，检查通过后就会得到链接。
  questions:
    en: ["How do I publish?", "what happens when I publish", "Can people see it before I publish?", "how do I make it go live", "What does draft mean?"]
    zh: [怎么发布？, 点了发布会怎么样, 没发布别人能看到吗, 草稿是什么意思, 做好以后怎么上线]

- id: sharing
  topic: the link and QR code
  form_screen: forms:share
  answer:
    en: Once the form is published, the Share tab has its link and a QR code that you can save as a picture. It also says who can open the link. If that is only this computer, the administrator can let others in there. Editing the form does not change the link.
    zh: 发布后，“分享”页里有链接和二维码，二维码可以保存成图片。那里也会写明谁能打开链接；如果只有这台电脑能打开，管理员可以在那里允许别人访问。修改表单不会改变链接。
  questions:
    en: ["How do I send this to people?", "Is there a QR code?", "where do I find the link", "can I put it on a poster", "How do parents get to the form?", "can i share it in a whatsapp group"]
    zh: [怎么发给别人填？, 有二维码吗, 链接在哪里找, 能发到微信群里吗, 想印在海报上让人扫码怎么弄, 家长怎么打开这个表]

- id: reaching
  topic: a link that others cannot open
  form_screen: forms:share
  answer:
    en: At first, only the computer that runs formagent can open its links. On the Share tab, the administrator can switch on “Let this network in” for people on the same Wi-Fi. For everyone else it needs a public address, which Settings → Links explains. The computer must stay on.
    zh: 默认只有运行 formagent 的那台电脑能打开链接。管理员在“分享”页开启“允许同一网络的人访问”，同一 Wi-Fi 里的人就能打开；要让外网也能打开，需要一个公网地址，做法见“设置 → 链接”。这台电脑要保持开机。
  questions:
    en: ["Why can't my colleague open the link?", "the link doesn't work on my phone", "Why does the link say 127.0.0.1?", "will it work for people outside our network", "Does my computer have to stay on?"]
    zh: [为什么别人打不开链接？, 手机扫码打不开, 链接怎么是127.0.0.1, 外网能访问吗, 我电脑关了别人还能填吗]

- id: embedding
  topic: embedding in a website
  form_screen: forms:share
  answer:
    en: Publish the form, copy the code under “Embed in a website” on the Share tab, and paste it into your page. The frame grows and shrinks with the form.
    zh: 发布后，在“分享”页的“嵌入网站”里复制代码，粘贴到你的网页中即可。高度会随表单自动调整。
  questions:
    en: ["Can I put this on my website?", "how do I embed it", "Does it work in WordPress?", "can it go in an iframe", "How do I show the form inside our school's page?"]
    zh: [能放到我们官网上吗？, 怎么嵌入网页, 支持iframe吗, 可以嵌到学校网站里不, 嵌入代码怎么用]

- id: respondents
  topic: what respondents need
  answer:
    en: People need only the link and a browser, on a phone or a computer. They need no account and no app.
    zh: 填写人只要有链接，用手机或电脑的浏览器就能填，不用注册账号，也不用装应用。
  questions:
    en: ["Do people need an account to fill it in?", "does it work on phones", "Do they have to install anything?", "will they need to log in", "Can they do it on an iPad?"]
    zh: [填表的人要注册吗？, 手机上能填吗, 需要下载app吗, 他们要不要登录, 平板上能用不]

- id: privacy
  topic: who can see the answers
  form_screen: forms:share
  answer:
    en: Only you, and colleagues whom you add on the Share tab, can read the responses here. Respondents see each other's answers only if you make results public. Written answers go to a language model only if the form's owner allows it.
    zh: 只有你和你在“分享”页添加的同事能在这里查看回复。除非你公开结果，否则填写人看不到别人的答案。只有表单所有者允许，文字回答才会发给语言模型。
  questions:
    en: ["Who can see the answers?", "are responses private", "Can parents see what other parents wrote?", "can the admin read my form", "Do the answers get sent to an AI?"]
    zh: [谁能看到填写的内容？, 回复是保密的吗, 家长之间能互相看到吗, 管理员能看我的表吗, 答案会不会传给AI]

- id: anonymity
  topic: anonymous responses
  answer:
    en: People do not sign in, so a response names its sender only if your questions ask for that, or it came through the roster. Turn on Anonymous under Build → Settings → Who may answer, and new responses keep no name from the roster and only their day. What people write can still give them away.
    zh: 填写人不用登录，所以只要题目里不问身份，也不是通过名单填写，回复就不会显示是谁填的。在“编辑 → 设置 → 谁可以填写”里打开“匿名”后，新的回复不记名单上的姓名，时间也只记到哪一天。不过填写的内容本身仍可能暴露身份。
  questions:
    en: ["Is it anonymous?", "can I tell who filled it in", "Will staff be identifiable?", "does it record people's names automatically"]
    zh: [这个是匿名的吗？, 我能知道是谁填的吗, 员工会不会被认出来, 会自动记录填写人的身份吗]

- id: roster
  topic: a roster, personal links and who has not answered
  form_screen: forms:roster
  answer:
    en: Under Share → Roster, paste the names or choose a sheet. Each person gets a personal link and a QR code, and answers once. That page shows who has not answered, and lets you copy their names or remind them by e-mail. You can also ask me “who has not answered?”
    zh: 在“分享 → 名单”里粘贴姓名或选一个表格文件。每个人会得到专属链接和二维码，只能填一次。那一页会显示谁还没填，可以复制他们的姓名，也可以发邮件提醒。你也可以直接问我“还有谁没填？”
  questions:
    en: ["Can I upload my class list?", "how do I give everyone their own link", "Is there a way to track who still has to answer?", "can I print a QR code for each pupil"]
    zh: [能导入班级名单吗？, 怎么给每个人发专属链接, 有办法跟踪填写进度吗, 能给每个学生打印二维码吗]

- id: access_code
  topic: keeping strangers out
  answer:
    en: Set an access code under Build → Settings → Who may answer, and people must type it before they see the questions. To let in only certain people, add a roster and turn on “Only people on the roster”.
    zh: 在“编辑 → 设置 → 谁可以填写”里设一个访问码，填写人要先输入它才能看到题目。如果只想让特定的人填，可以添加名单，再打开“仅限名单上的人”。
  questions:
    en: ["Can I password-protect the form?", "how do I stop outsiders filling it in", "Can I restrict who answers?", "is there a way to ask for a PIN first"]
    zh: [表单能加密码吗？, 怎么不让外人填, 可以限制谁能填吗, 能不能先输口令再填]

- id: storage
  topic: where data is kept
  answer:
    en: Forms, responses and files are kept on the computer or server that runs formagent, or in storage that its host has set up. Whoever runs it can save a copy with the command “formagent backup”.
    zh: 表单、回复和文件都保存在运行 formagent 的电脑或服务器上，或部署者配置的存储里。部署者可以用“formagent backup”命令备份。
  questions:
    en: ["Where is the data stored?", "is this in the cloud", "How do I back it up?", "is my data safe", "Does the data leave our server?"]
    zh: [数据存在哪里？, 会上传到云端吗, 怎么备份, 数据安全吗, 资料会不会传到外面去]

- id: retention
  topic: how long responses are kept
  form_screen: forms:share
  answer:
    en: Responses are kept until you delete them. Under “Delete old responses” on the Share tab, the owner can have them deleted after a number of days.
    zh: 回复会一直保留，直到你删除。所有者可以在“分享”页的“删除旧回复”里设置保留天数，到期自动删除。
  questions:
    en: ["How long are responses kept?", "can old answers be deleted automatically", "Do responses expire?", "is there a retention setting for GDPR"]
    zh: [回复会保存多久？, 能到期自动删除数据吗, 数据会过期吗, 保留期限在哪儿设]

- id: responses
  topic: reading the responses
  form_screen: forms:responses
  answer:
    en: The Responses tab has a table that you can search, sort and filter, and new responses appear as they arrive. You can also ask me, as in “how many chose Saturday?”.
    zh: “回复”页有一张可以搜索、排序和筛选的表格，新回复会自动出现。你也可以直接问我，比如“多少人选了周六？”。
  questions:
    en: ["Where do I see the answers?", "how do I check what people sent", "Can I search the responses?", "where do submissions go", "Can I filter the results?"]
    zh: [在哪里看大家填的？, 怎么查看结果, 回复能搜索吗, 提交的数据去哪儿了, 结果可以筛选吗]

- id: summary
  topic: charts and printing
  form_screen: forms:summary
  answer:
    en: Summary, on the Responses tab, has a chart for each question, averages and the seats that are left. You can print it, or a single response, from your browser.
    zh: “回复”页的“汇总”里有每道题的图表、平均值和剩余名额。汇总和单条回复都可以用浏览器打印。
  questions:
    en: ["Are there charts?", "can I get a report of the results", "How do I print the responses?", "does it do statistics", "Where are the graphs?"]
    zh: [有统计图吗？, 能自动生成报表吗, 结果怎么打印, 会自动汇总吗, 图表在哪看]

- id: exporting
  topic: exporting responses
  form_screen: forms:responses
  answer:
    en: Export, on the Responses tab, gives Excel, CSV or JSON, and uploaded files as a ZIP. It follows the table's filters. You can also say “export to Excel”.
    zh: 在“回复”页点“导出”，可以得到 Excel、CSV 或 JSON，上传的文件可打包成 ZIP。导出的内容跟随表格的筛选条件。也可以直接说“导出 Excel”。
  questions:
    en: ["Can I get the answers in Excel later?", "how do I export", "What formats can I download?", "how would I get the results into google sheets", "Is there a way to download all the files at once?"]
    zh: [以后能导出成Excel吗？, 怎么导出数据, 支持导出哪些格式, 结果能用WPS打开吗, 附件可以批量下载吗]

- id: analysis
  topic: exports for SPSS, R or pandas
  form_screen: forms:responses
  answer:
    en: Export → For analysis, on the Responses tab, gives a table with short names, numeric codes and a column for each tick box and grid row, together with its codebook. There is also an SPSS file, if the server has that extra.
    zh: 在“回复”页点“导出 → 用于统计分析”，可以得到带简短变量名和数字编码的数据表，每个多选项和矩阵行各占一列，并附编码手册。服务器装了相应扩展时，还可以导出 SPSS 文件。
  questions:
    en: ["Can I analyse the data in SPSS?", "is there a codebook", "How do I load the answers into R or Stata?", "can I get numeric codes instead of labels"]
    zh: [数据能用SPSS分析吗？, 有没有编码手册, 怎么把结果导入R或Stata, 能导出数字编码而不是文字吗]

- id: notifications
  topic: e-mail about new responses
  form_screen: delivery:page
  answer:
    en: On the Notify tab you can get an e-mail for each response or one a day, or say “email me each response”. The administrator must first add a mailbox under Settings → E-mail.
    zh: 在“通知”页可以选择每条回复发一封邮件，或每天发一次汇总；也可以说“有人提交就发邮件通知我”。前提是管理员已在“设置 → 邮件”里添加了邮箱。
  questions:
    en: ["Will I be told when someone responds?", "how do notifications work", "Why am I not getting emails?", "is there a daily digest", "How will I know when somebody signs up?"]
    zh: [有人填了我会收到通知吗？, 通知怎么设置, 为什么我收不到邮件, 有没有每日汇总, 有人报名我怎么知道]

- id: mail_server
  topic: the mailbox that e-mail is sent from
  screen: hosting:mail
  answer:
    en: The administrator adds a mailbox under Settings → E-mail, and can send a test there. Gmail, QQ, 163 and others are listed. Most want an app password or an authorisation code, not the usual password.
    zh: 管理员可以在“设置 → 邮件”里添加发信邮箱并发送测试，QQ、163、Gmail 等都可以直接选。大多数邮箱要填授权码或应用专用密码，而不是登录密码。
  questions:
    en: ["How do I set up the mail server?", "where do the SMTP settings go", "Can it send from my Gmail account?", "what is an app password"]
    zh: [邮件服务器怎么配置？, SMTP在哪里设置, 能用我的QQ邮箱发信吗, 邮箱授权码填在哪里]

- id: receipts
  topic: what respondents get after sending
  form_screen: delivery:page
  answer:
    en: After sending, people see your thank-you message and their answers. If the form asks for an e-mail address and e-mail is set up, you can also switch on receipts on the Notify tab.
    zh: 提交后，填写人会看到你的感谢语和自己的答案。如果表单里有邮箱题，且已配置邮件，还可以在“通知”页开启邮件回执。
  questions:
    en: ["Do people get a confirmation?", "what do they see after submitting", "Do they get a copy of their answers?", "how do they know it went through"]
    zh: [填完的人会收到确认吗？, 提交以后显示什么, 他们能留一份自己填的吗, 对方怎么知道提交成功了]

- id: integrations
  topic: webhooks and the API
  screen: accounts:tokens
  answer:
    en: A webhook, set on a form's Notify tab, sends each response to another system. Programs can also use the REST API with a token from Settings → API.
    zh: 在表单的“通知”页添加 Webhook，可以把每条回复推送给别的系统。程序也可以用“设置 → API”里的令牌调用 REST API。
  questions:
    en: ["Is there an API?", "do you have webhooks", "Can I connect it to our CRM?", "where do I get a token", "Does it work with Zapier?"]
    zh: [有API吗？, 支持webhook吗, 能对接我们自己的系统吗, 令牌在哪里申请, 有没有接口文档]

- id: closing
  topic: deadlines and closing
  answer:
    en: Say “close the form” to stop responses now, and “reopen it” to take them again. For a deadline, say “closes Friday at 6 pm” and publish. Closing keeps every response.
    zh: 说“关闭表单”可以立即停止收集，说“重新开放”可以恢复。要设截止时间，就说“周五下午6点截止”，然后发布。关闭后已有的回复都还在。
  questions:
    en: ["How do I stop people responding?", "can it close by itself", "Is it possible to set a deadline?", "if I close it can I reopen it later", "Do I lose the answers when it closes?"]
    zh: [怎么停止收集？, 能到时间自动关闭吗, 截止时间怎么设, 关了以后还能再开吗, 关闭后数据还在吗]

- id: live_changes
  topic: editing after publishing
  answer:
    en: You can change a form after publishing it. Visitors see the changes once you press “Publish changes”; the link stays the same, and the responses already in are kept.
    zh: 发布后仍然可以修改。点“发布更改”后填写人才会看到改动；链接不变，已有的回复也都会保留。
  questions:
    en: ["Can I still edit it after publishing?", "will the link change if I edit", "Do I lose responses if I remove a question?", "why don't my changes show on the live form", "What does Not live yet mean?"]
    zh: [发布以后还能改吗？, 改了之后链接会变吗, 删掉一道题之前的数据还在吗, 为什么改了别人看到的还是旧的, 尚未生效是什么意思]

- id: undo
  topic: undo and versions
  answer:
    en: Every change is saved as you go; say “undo” or “redo” to step back or forward. History lists the published versions, and can restore one into the draft.
    zh: 每次改动都会自动保存，说“撤销”或“重做”可以后退或前进一步。“历史”里有发布过的各个版本，可以恢复到草稿。
  questions:
    en: ["What if I make a mistake?", "is there a version history", "How do I get an older version back?", "do I need to save", "Does it save automatically?"]
    zh: [改错了怎么办？, 有历史版本吗, 怎么找回以前的版本, 需要手动保存吗, 会自动保存吗]

- id: editing
  topic: editing by hand
  answer:
    en: Click a question in the preview to change it, or drag its grip to move it. On Build, the Questions and Settings tabs hold everything else.
    zh: 在预览里点一道题就能修改，拖动手柄可以调整顺序。其余内容都在“编辑”页的“问题”和“设置”里。
  questions:
    en: ["Can I edit it myself without chatting?", "how do I reorder questions", "Is there drag and drop?", "where are the form's settings", "How do I change a question by hand?"]
    zh: [能不能自己手动改？, 题目顺序怎么调, 可以拖拽吗, 表单设置在哪里, 不用聊天怎么编辑]

- id: preview
  topic: trying the form
  answer:
    en: Fill in the preview beside the chat to try the form, at desktop or mobile width. Nothing that you send from the preview is stored.
    zh: 在对话旁边的预览里就能试填，还可以切换电脑或手机宽度。在预览里提交的内容不会保存。
  questions:
    en: ["How can I test it first?", "does the preview count as a response", "How do I see what it looks like on a phone?", "can I try it before sending it out"]
    zh: [怎么先试填一下？, 预览里提交的算数吗, 怎么看手机上的效果, 发出去之前能测试吗]

- id: question_types
  topic: kinds of question
  answer:
    en: A form can ask for text, e-mail addresses, phone numbers, numbers, dates, times, addresses, choices, ratings, scales, grids, rankings, files, signatures and consent. It can also hold headings, paragraphs and totals.
    zh: 可以用的题型有文字、邮箱、电话、数字、日期、时间、地址、单选、多选、下拉、评分、量表、矩阵、排序、文件、签名和同意确认，还可以加标题、段落和自动计算。
  questions:
    en: ["What types of question are there?", "do you support signatures", "Which kinds of field can I use?", "is there such a thing as a ranking question here"]
    zh: [有哪些题型？, 支持手写签名吗, 都能加什么类型的字段, 有没有矩阵题这种功能]

- id: conditions
  topic: conditions and pages
  answer:
    en: A question or a whole page can depend on an earlier answer; say, for example, “only ask for the guest's name if they bring a guest”. By hand, use “When to show it” on a question, and add a “New page” to split a long form.
    zh: 一道题或一整页都可以根据前面的答案决定是否显示，比如说“带家属的才问家属姓名”。手动设置时，用题目里的“显示条件”；表单较长可以添加“分页”。
  questions:
    en: ["Does it support skip logic?", "how do conditions work", "Can a form have several pages?", "is branching possible", "Can questions depend on earlier answers?"]
    zh: [支持跳题逻辑吗？, 显示条件怎么用, 表单可以分页吗, 能根据前面的回答显示不同的题吗, 题目关联怎么设置]

- id: endings
  topic: ending a form early, and different thank-you messages
  answer:
    en: Say “stop them if age is under 18”, or add an Ending with a condition. Those people skip the rest, take no seat, and are marked as screened out. An ending after the last question only changes the thank-you message.
    zh: 可以说“年龄小于18就结束”，或者添加一个带条件的“结束语”。这些人不用再答后面的题，不占名额，并会标记为“被筛除”。放在最后一题之后的结束语只会改变感谢语。
  questions:
    en: ["Can I screen people out?", "does it do disqualification", "Can the thank-you differ by answer?", "how do I end the form early"]
    zh: [能做甄别题吗？, 可以提前结束问卷吗, 不同答案能显示不同的结束语吗, 被筛除的人占名额吗]

- id: piping
  topic: showing an earlier answer in a later question
  answer:
    en: Write a question’s name in double braces, such as {{Name}}, in a later question, its help or the thank-you message. Or say “use their name in the rating question”.
    zh: 在后面的题目、说明或感谢语里，用双花括号写上题目名称，比如 {{姓名}}。也可以说“在评分题里带上姓名”。
  questions:
    en: ["Does it support answer piping?", "can a question repeat what they typed earlier", "How do I show their name in a question?", "is there a recall feature"]
    zh: [能引用前面的答案吗？, 怎么在题目里显示对方的名字, 支持答案回显吗, 引用逻辑怎么用]

- id: dependent_lists
  topic: lists that depend on an earlier choice
  answer:
    en: Paste or attach a table with a column for each list, and say that one depends on the other. By hand, choose Add a question → Dependent lists. China’s provinces, cities and districts are built in.
    zh: 粘贴或上传一张每级一列的表格，并说明要联动即可。手动添加时，选“添加问题 → 联动列表”。省市区数据已内置，直接说“加个省市区三级联动”就行。
  questions:
    en: ["Can it do cascading dropdowns?", "how do dependent lists work", "Can one list's options depend on another?", "do you have China's provinces and cities"]
    zh: [支持级联下拉吗？, 多级联动怎么做, 有省市区的数据吗, 选项能跟着上一题变吗]

- id: seats
  topic: limited seats
  answer:
    en: You can limit the whole form (“30 seats”) or one option (“Pottery has 12 seats”). People see how many are left, and nobody can take a seat once they are gone. Deleting a response frees its seats.
    zh: 可以限制整个表单的名额（“限30人”），也可以限制某个选项（“陶艺限12人”）。填写人能看到剩余名额，满了就不能再报。删除回复会释放名额。
  questions:
    en: ["Is there a way to limit numbers?", "what happens when it's full", "Can each time slot have its own limit?", "could it get overbooked", "How do seats work?"]
    zh: [可以限制报名人数吗？, 名额满了会怎样, 每个时段能单独限人数吗, 同时抢会不会超额, 名额是怎么算的]

- id: waiting_list
  topic: waiting lists
  answer:
    en: Switch on “Keep a waiting list” under Settings → Seats. When the form or an option is full, people join a queue and see their place. A freed seat goes to the first who fits, who gets an e-mail if e-mail is set up. Those who wait are never counted as coming.
    zh: 在“设置 → 名额”里开启候补名单。表单或选项满员后，填写人可以排队并看到自己的位次。空出的名额给第一个排得下的人；如果已配置邮件，对方会收到通知。候补的人不计入参加人数。
  questions:
    en: ["Can it keep a waiting list?", "what happens when someone drops out", "How does the waitlist work?", "do people in the queue get told"]
    zh: [可以候补吗？, 有人退出了名额给谁, 候补是怎么排的, 候补成功会通知吗]

- id: statuses
  topic: approving responses, and notes
  form_screen: forms:responses
  answer:
    en: Name statuses such as New, Approved and Refused under Settings → Sending and afterwards, and publish. Then set them, and a private note, on the Responses tab, or say “mark Jane Doe as approved”. People see their own status, and a colleague with the reviewer role can set them too.
    zh: 在表单设置里填写状态，例如待审核、已通过、未通过，然后发布。之后可以在“回复”页设置状态和内部备注，或者说“把张三标记为已通过”。填写人能看到自己的状态，审核人角色的同事也可以设置。
  questions:
    en: ["Can I approve or reject applications?", "how do I keep track of who has paid", "Can I put a note on a response?", "do applicants see whether they were accepted"]
    zh: [报名可以审核吗？, 怎么记录谁已经交费, 能给回复加备注吗, 申请人能看到审核结果吗]

- id: writing_to_respondents
  topic: writing to respondents
  form_screen: forms:write
  answer:
    en: "On the Responses tab, filter if you like, then choose Follow up → Write to them; or say “email everyone: doors open at 7”. You see a preview before anything is sent. The form needs an e-mail question, and e-mail must be set up."
    zh: 在“回复”页按需筛选，再选“后续处理 → 群发邮件”；也可以说“给所有人发邮件：七点开门”。发送前会先给你预览。表单需要有邮箱题，且已配置邮件。
  questions:
    en: ["Can I email everyone who signed up?", "how do I tell people the venue has changed", "Can I write only to those I approved?", "is there a way to contact all attendees"]
    zh: [能给报名的人群发邮件吗？, 地点变了怎么通知大家, 可以只通知审核通过的人吗, 活动前怎么提醒报名的人]

- id: door_list
  topic: checking people in
  form_screen: forms:door
  answer:
    en: Follow up → Door list, on the Responses tab, lists everyone by name. On a phone, search and tap to tick someone off; or print it. Colleagues with the reviewer role can tick too.
    zh: “回复”页的“后续处理 → 签到名单”按姓名列出所有人。在手机上搜索并点按即可签到，也可以打印。审核人角色的同事也能帮忙签到。
  questions:
    en: ["How do I check people in on the day?", "can I print a list of names", "Is there a way to tick people off at the door?", "can two of us do the check-in"]
    zh: [活动当天怎么签到？, 能打印名单吗, 可以用手机核对到场的人吗, 能两个人同时负责签到吗]

- id: prices
  topic: prices and totals
  answer:
    en: Options can have prices, and the form can show a total as people choose. Say, for example, “Tickets are Standard $20 and Student $8; ask how many and show a total”. It does not take the payment.
    zh: 选项可以带价格，表单会随填写实时算出合计。比如说“成人票80元，学生票40元，问张数并显示总价”。表单本身不收款。
  questions:
    en: ["Can it work out a total?", "how do prices work", "Does it do calculations?", "is it possible to give options a price"]
    zh: [能自动算总价吗？, 价格怎么设置, 支持公式计算吗, 选项可以标价吗]

- id: duplicates
  topic: one response each
  answer:
    en: Anyone with the link can respond more than once, unless you choose questions whose answers may be given only once, such as an e-mail address. That is under Build → Settings → Repeated responses, as is “One response per browser”, which a private window gets round. A roster's personal links take one response each. A double click never counts twice.
    zh: 默认同一个人可以多次提交。在“编辑 → 设置 → 重复提交”里选一道题，比如手机号，同一个答案就只能提交一次。那里还有“每个浏览器只能提交一次”，不过用无痕窗口就能绕过。名单的专属链接每个只能填一次。连点两下提交不会算两份。
  questions:
    en: ["Can someone submit twice?", "how do I prevent duplicates", "What stops people voting more than once?", "can a parent fill it in again for a second child"]
    zh: [一个人能重复提交吗？, 怎么防止重复报名, 会不会有人投好几次, 家里两个孩子能填两次吗]

- id: uploads
  topic: file uploads
  answer:
    en: A file question lets people attach photos or documents, by default one file of up to 10 MB. You can set the kinds, the size and the number, up to 100 MB for one response.
    zh: 文件上传题可以让填写人上传照片或文档，默认一个文件、不超过 10 MB。类型、大小和数量都可以设置，每份回复最多 100 MB。
  questions:
    en: ["Does it support attachments?", "how big can uploads be", "What file types can people send?", "is it possible to upload several photos"]
    zh: [支持上传附件吗？, 文件最大能传多大, 能传哪些格式的文件, 一次可以传几张照片]

- id: look
  topic: colours, logo and cover
  answer:
    en: A form can have an accent colour, a logo and a cover image, and be light or dark. Say “make it green”, attach an image with “use this as the logo”, or go to Build → Settings → Look. Fonts and custom CSS cannot be set.
    zh: 可以设置主题色、Logo、封面图，以及浅色或深色。直接说“主题色改成绿色”，或附上图片说“用作 Logo”，也可以到“编辑 → 设置 → 外观”里改。字体和自定义 CSS 不能设置。
  questions:
    en: ["How do I change the look?", "how do I add our logo", "Can I change the font?", "is there a dark mode", "Can it match our branding?"]
    zh: [外观怎么改？, 怎么加我们的logo, 字体能换吗, 有深色模式吗, 封面图在哪里设置]

- id: repeating_groups
  topic: several rows of the same questions
  answer:
    en: A repeating group lets people add as many entries as they need, such as expense lines or children. Say “for each child ask name and age, at most 4”, or add a Repeating group under Build → Questions. A total can add up a column, and the Excel export has a sheet with a row for each entry.
    zh: 重复题组让填写人按需添加多条，比如多笔费用或多个孩子。可以说“每个孩子填姓名和年龄，最多4个”，也可以在添加问题时选择“重复题组”。合计可以把其中一列加起来，导出的 Excel 里另有一张表，每条一行。
  questions:
    en: ["Can people add more rows?", "is there a repeating section", "Can one form hold several children?", "how do I do line items", "does it have sub-forms"]
    zh: [能让人自己加行吗？, 有没有重复题组, 一张表能填多个孩子吗, 明细表怎么做, 支持子表单吗]

- id: continue_later
  topic: saving and continuing later
  answer:
    en: Say “let people save and continue later”. They then get a private link that opens their answers on any device for 30 days. You see nothing until they send. Without it, a browser still keeps what was typed on that device.
    zh: 说“允许暂存，稍后继续填写”即可。填写人会得到一个私密链接，30 天内在任何设备上都能接着填，提交之前你看不到任何内容。不开启时，浏览器也会在本机保留已填的内容。
  questions:
    en: ["Can people save and come back?", "what if someone doesn't finish", "Can I see unfinished answers?", "can they start on a phone and finish on a laptop"]
    zh: [填到一半能保存吗？, 没填完怎么办, 能看到没提交的草稿吗, 手机上填一半能换电脑继续吗]

- id: corrections
  topic: changing an answer after sending
  answer:
    en: If you allow corrections under Build → Settings, each person gets a private link to change or withdraw their response until the form closes. You can also correct a response yourself, with the pencil on the Responses tab.
    zh: 在“编辑 → 设置”里允许更正后，每位填写人会得到一个专属链接，表单关闭前可以修改或撤回。你也可以在“回复”页点铅笔图标替他们更正。
  questions:
    en: ["Can people change their answers afterwards?", "someone made a typo in their response, what do I do", "How does somebody cancel their sign-up?", "can I edit a response"]
    zh: [提交以后还能修改答案吗？, 有家长填错了怎么办, 报了名的人怎么取消, 我能改别人的回复吗]

- id: entering
  topic: adding a response for someone
  form_screen: forms:responses
  answer:
    en: Press “Add a response” on the Responses tab to fill in the form for someone else, even after it has closed. The table marks it as added by you.
    zh: 在“回复”页点“代填回复”就能替别人填写，表单关闭后也可以。表格里会标明是代填的。
  questions:
    en: ["Can I fill it in for someone?", "how do I enter the paper copies", "Somebody phoned in, how do I record them?", "can I add a late entry myself"]
    zh: [我能替别人填吗？, 纸质的怎么录进去, 老人不会用手机怎么帮他报, 截止后还能补录吗]

- id: prefilling
  topic: filling in from the link
  answer:
    en: Add ?KEY=VALUE to the share link to fill in a question beforehand. To learn where people came from, say “add a hidden source from the link” and hand out links such as ?source=poster.
    zh: 在分享链接后加上 ?KEY=VALUE，可以预先填好某道题。想知道填写人来自哪个渠道，可以添加一个隐藏字段，再给各渠道发带不同参数的链接。
  questions:
    en: ["Can I prefill answers?", "how do hidden fields work", "Is there a way to track which link people used?", "does it take URL parameters"]
    zh: [能预填答案吗？, 隐藏字段怎么用, 怎么区分不同渠道来的人, 链接可以带参数吗]

- id: spam
  topic: spam and held responses
  form_screen: forms:held
  answer:
    en: There is no CAPTCHA. Responses that look automated are held, take no seat and are in no count; you can accept or delete each from the Responses tab.
    zh: 表单不用验证码。疑似机器提交的回复会进入待审核，不占名额，也不计入统计；你可以在“回复”页逐条接受或删除。
  questions:
    en: ["What about spam?", "is there a captcha", "Can bots fill it in?", "what is a held response"]
    zh: [有人恶意刷表怎么办？, 有验证码吗, 能防机器人吗, 待审核的回复是什么]

- id: colleagues
  topic: working with colleagues
  form_screen: forms:share
  answer:
    en: Under Colleagues on the Share tab, let a colleague read the responses, set their statuses or edit the form. They need an account, which the administrator invites them to under Settings → People.
    zh: 在“分享”页的“同事”里，可以让同事查看回复、设置状态或编辑表单。对方需要有账号，由管理员在“设置 → 成员”里邀请。
  questions:
    en: ["Can a colleague help me edit?", "how do I invite someone", "How can my manager see the results?", "can two of us work on it at once", "What's the difference between a reader and an editor?"]
    zh: [能和同事一起编辑吗？, 怎么邀请别人加入, 怎么让领导也看到结果, 支持多人协作吗, 查看者和编辑者有什么区别]

- id: deleting
  topic: deleting and the bin
  screen: forms:bin
  answer:
    en: A deleted form waits in the Bin for 30 days, where you can restore it with its responses. A single response is deleted on the Responses tab, and that cannot be undone.
    zh: 删除的表单会在“回收站”里保留 30 天，可以连同回复一起恢复。单条回复在“回复”页删除，删除后无法恢复。
  questions:
    en: ["How do I delete a form?", "can I get a deleted form back", "How do I remove a test response?", "what happens to the answers if I delete it", "Where is the bin?"]
    zh: [表单怎么删除？, 误删的表单能找回吗, 测试的那条数据怎么删, 删了表单回复还在吗, 回收站在哪]

- id: starters
  topic: ready-made forms and copies
  screen: chat:starters
  answer:
    en: You can begin with one of the starter forms, which you can search and preview, or with a copy of your own through Duplicate in its menu. A copy has the questions but none of the responses.
    zh: 可以在“表单模板”里搜索、预览并选一个开始，也可以在自己表单的菜单里点“创建副本”。副本只带题目，不带回复。
  questions:
    en: ["Do you have templates?", "how do I copy a form", "Can I reuse this next year?", "are there any examples to start from"]
    zh: [有模板吗？, 怎么复制一份表单, 明年还能接着用这个吗, 有没有现成的可以参考]

- id: documents
  topic: making a form from a file
  answer:
    en: Press the paperclip to attach a Word, PDF, Excel, CSV or text file, or paste the questions into the chat. Afterwards, “Compare with the original” shows what was left out. A photo or a short scan needs a model that takes images.
    zh: 点回形针图标，可以添加 Word、PDF、Excel、CSV 或文本文件，也可以把题目直接粘贴到对话里。之后可以点“与原文对照”查看遗漏的内容。照片或较短的扫描件需要能识别图片的模型。
  questions:
    en: ["Can you read a Word document?", "I have a PDF questionnaire, how do I import it", "Can I paste my questions in?", "could you work from a photo of a paper form"]
    zh: [能直接导入Word吗？, 我有个PDF问卷怎么转成表单, 可以把题目粘贴进来吗, 拍照的纸质表能识别吗]

- id: translations
  topic: a form in several languages
  form_screen: forms:translations
  answer:
    en: One form can be in several languages, with one link and one set of results. Translate it side by side under Build → Settings → Language and region → Translations, or with a language model say “also in Spanish”. People get their browser's language, and can switch.
    zh: 一个表单可以同时提供多种语言，共用一个链接和一份结果。可在“编辑 → 设置 → 语言和地区 → 翻译”里对照翻译；连接了语言模型时，也可以直接说“再加一个西班牙语版本”。填写者会看到浏览器所用的语言，也可以自己切换。
  questions:
    en: ["Can one form be bilingual?", "can respondents choose their language", "Does it work in Arabic?", "where do I enter translations"]
    zh: [表单可以做成双语的吗？, 填写的人能自己选语言吗, 支持阿拉伯语表单吗, 在哪里填写翻译]

- id: import_form
  topic: bringing a form from another tool
  screen: chat:home
  answer:
    en: Attach an XLSForm, the JSON of SurveyJS, Typeform or Google Forms, or 问卷星's text, or press Import a form on the home page. Conditions, jumps, scores and translations come along, and whatever cannot is listed.
    zh: 添加 XLSForm、SurveyJS、Typeform、Google 表单的 JSON 或问卷星文本作为附件，或在首页点“导入表单”。显示条件、跳转、计分和译文会一并导入，导不了的会逐题列出。
  questions:
    en: ["Can I move my Typeform over?", "do you take XLSForm from Kobo or ODK", "how do I migrate from Google Forms", "will my SurveyJS logic survive"]
    zh: [问卷星的问卷能迁过来吗, 支持XLSForm吗, 怎么从Google表单搬过来, Typeform的跳转逻辑能保留吗]

- id: import_responses
  topic: importing old responses from a sheet
  form_screen: imports:responses
  answer:
    en: Once the form is published, choose the sheet under Responses → Import. You confirm which column goes to which question; times are kept and nobody is notified.
    zh: 表单发布后，在“回复 → 导入”里选择表格。你可以先核对每一列对应哪道题；提交时间会保留，也不会通知任何人。
  questions:
    en: ["Can I import old responses?", "how do I load last year's answers from a spreadsheet", "can I upload a CSV of replies", "will importing the sheet twice make duplicates"]
    zh: [能导入以前的回复吗, 怎么把Excel里的答卷导进来, 问卷星收到的数据能导入吗, 重复导入会不会多出一份]

- id: languages
  topic: English and Chinese
  answer:
    en: You can write to me in English or Chinese. The button at the foot of the sidebar switches your own pages, and each form has its own language under Build → Settings.
    zh: 你可以用中文或英文和我对话。侧边栏底部的按钮用来切换界面语言；每个表单的语言在“编辑 → 设置”里单独设置。
  questions:
    en: ["Which languages do you speak?", "how do I switch the interface to Chinese", "Do you understand Chinese?", "why are the form's buttons in the wrong language"]
    zh: [支持哪些语言？, 界面怎么切换成英文, 你懂英语吗, 表单按钮为什么是英文的]

- id: model
  topic: connecting a language model
  screen: model_settings:page
  answer:
    en: formagent works without a language model, but with one it understands freer wording and can write questions for you. The administrator can connect any OpenAI-compatible model, hosted or local, in Settings.
    zh: 不接语言模型也能用；接上以后能理解更随意的说法，还能替你拟题。管理员可以在“设置”里连接任何兼容 OpenAI 接口的模型，云端或本地的都行。
  questions:
    en: ["How do I connect a model?", "are you ChatGPT", "Where do I put my API key?", "does it work with ollama", "Do I need an AI subscription for this?"]
    zh: [怎么接入大模型？, 你用的是什么模型, API key填在哪里, 能接DeepSeek吗, 不配模型能用吗]

- id: account
  topic: your profile and password
  screen: accounts:profile
  answer:
    en: Your e-mail address, time zone and region are under Settings → Profile, and your password under Settings → Password. If you have forgotten it, use “Forgot your password?” on the sign-in page, or ask whoever runs formagent for a reset link.
    zh: 邮箱、时区和地区在“设置 → 个人资料”里，密码在“设置 → 密码”里。忘记密码时，可以在登录页点“忘记密码？”，或请部署者生成重置链接。
  questions:
    en: ["How do I change my password?", "I forgot my login", "Where do I set my own time zone?", "how do I update my account's email"]
    zh: [怎么改我的登录密码？, 忘记密码了怎么办, 我的时区在哪里改, 账号邮箱怎么换]

- id: cost
  topic: cost and limits
  answer:
    en: formagent is free and open source, and does not limit how many forms or responses you have. One form can hold 1,000 questions. If you connect a hosted model, its provider may charge for that.
    zh: formagent 免费开源，不限制表单和回复的数量，一个表单最多 1,000 道题。如果连接了云端模型，模型服务商可能会收费。
  questions:
    en: ["Is this free?", "how many responses can I collect", "Is there a limit on questions?", "do I have to pay for more forms"]
    zh: [这个收费吗？, 最多能收多少份, 题目数量有上限吗, 要不要开会员]

- id: quizzes
  topic: quizzes and marks
  form_screen: forms:summary
  answer:
    en: Paste a paper with its key (such as “Answer: B”), or give questions a right answer and points in the editor. Responses are marked at once, and again when you publish a mended key; you mark long answers by hand. The pass mark, a time limit, shuffling and what people see of their marks are under Settings → Quiz.
    zh: 把带答案的试卷（如“答案：B”）粘贴进来，或在编辑器里给题目设置正确答案和分值。提交后自动判分，修改答案并发布后会重新判分，简答题可以人工批改。及格线、限时、乱序和成绩显示方式在“设置 → 测验”里。
  questions:
    en: ["Can it mark a quiz automatically?", "how do I set the right answers", "Can students see their score?", "can a test be timed", "How do I grade essay questions?"]
    zh: [能自动判分吗？, 怎么设置正确答案, 学生能看到自己的分数吗, 考试可以限时吗, 简答题怎么批改]

- id: public_results
  topic: showing results to everyone
  form_screen: forms:public_results
  answer:
    en: Tick questions under Settings → Public results, or say “make the results public”, then publish. Choices become live charts, and names a numbered list, at the share link plus /results. Respondents are told beforehand, and files and passwords never show.
    zh: 在“设置 → 公开结果”里勾选问题，或直接说“公开结果”，然后发布。选择题会显示为实时图表，姓名会显示为接龙名单，地址是分享链接加 /results。填写人会事先得知，文件和密码不会公开。
  questions:
    en: ["Can voters see the results?", "how do I show who has signed up to everyone", "Is there a public results page?", "can respondents see each other's answers"]
    zh: [投票的人能看到结果吗？, 怎么做接龙, 报名名单能让大家都看到吗, 填写人能看到别人的回答吗]
- id: pictures
  topic: pictures on options and between questions
  answer:
    en: Attach the images with the paperclip and say where they go, as in “put these photos on the menu options”. Or upload them in Questions, as a Picture or beside each option. Say what each shows, for people who cannot see it.
    zh: 用回形针附上图片并说明位置，比如“把这些图片加到菜单的选项上”。也可以在“问题”面板里添加“图片”，或在每个选项旁上传。请写明图片内容，方便看不到图片的人。
  questions:
    en: ["Can options have pictures?", "how do I put a map in the form", "Is there a picture choice question?", "can I show a diagram above a question"]
    zh: [选项能配图吗？, 怎么在表单里放一张图, 有图片选择题吗, 题目上面能放示意图吗]

- id: marked_text
  topic: links, bold and lists in text
  answer:
    en: "In the description, paragraphs, help, consent boxes and messages, write **bold**, [a link](https://example.org), or a list of lines that start with “- ” or “1. ”. HTML is shown as typed."
    zh: "在表单说明、段落、帮助文字、同意框和提示语里，可以写 **加粗**、[链接](https://example.org)，或者以“- ”或“1. ”开头的多行列表。HTML 会原样显示。"
  questions:
    en: ["How do I link to our privacy policy?", "can I make text bold", "Does it support Markdown?", "how do I do bullet points"]
    zh: [怎么加超链接？, 文字能加粗吗, 支持 Markdown 吗, 说明里怎么分条列出]

- id: one_at_a_time
  topic: one question at a time
  answer:
    en: Say “show one question at a time”, or tick it under Build → Settings → Look. Each question then has a screen, with a progress bar, Next and Back. The responses are the same.
    zh: 说“一页一题”，或到“编辑 → 设置 → 外观”里勾选。每道题会单独占一屏，带进度条，可以前后翻页。收到的回复没有区别。
  questions:
    en: ["Can it look like Typeform?", "is there a step by step mode", "Does it have a progress bar?", "how would I get one question per screen"]
    zh: [能做成一题一页吗？, 有分步填写的模式吗, 有进度条吗, 怎么让题目一道一道出现]

