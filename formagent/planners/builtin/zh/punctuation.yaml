# Rewrites of each line, made before anything is read. A group applies if its `if` is found in the message.
# A rewrite is repeated until it changes nothing. Brackets and quotations are not blanked out here.
punctuation:
  forwarded:  # 客户的原话：“……”
    if: (原话|消息|通知|说的?|要求|内容)(是|如下)?:".{20,}"$
    then: ^[^"]{0,20}(原话|消息|通知|说的?|要求|内容)(是|如下)?:"{rest=anything}"$ => {rest}
  quoted_form:  # a whole line in quotation marks, under a request
    if: ':\n".{20,}"$'
    then: ^"{rest=anything}"$ => {rest}
  blanks_with_commas:  # 回执：单位____，人数____人，电话____
    if: _{2,}.?,.+_{2,}.?,
    then: |
      (?<=<han>)_{2,}[人个元岁]?,(?=<han>) => 、
      (?<=、){name=short_name}_{2,}[人个元岁]?$ => {name}
  neither_nor:  # 不要姓名也不要电话
    if: 也不[要用问]
    then: (?<=不[要用问]<han>{2})也(?=不[要用问]<han>{2}) => ，
  official_notice:  # 根据通知，现需统计……，填报内容为
    if: 需要?(统计|上报|报送)|请注意|^(根据|按照)
    then: |
      ^((根据|按照)[^,。]{2,12}(通知|要求|安排|部署)|各[^,。]{1,6}请注意), =>
      ^[现特]?需要?(统计|上报|报送){name=topic_words}[,。](?=(填报|统计)内容|表[内中]) => {name}统计表，
  announcement:  # the time and place of the event stand above what to give
    if: (^|\n)(活动)?时间:.*\d[\s\S]*\n.{0,4}(请|需)(提供|填写|留下)
    then: ^(活动|集合)?(时间|地点|费用|对象|主办方?):[^_/、□○]{2,}$ =>
  other_marks:
    if: '[〇▢◻❏▍▌■▎]|[Ⅱ]'
    then: |
      (?<![一二三四五六七八九〇])[〇▢◻❏](?![一二三四五六七八九〇]) => ○
      ^([▍▌▎]|[iⅡⅢⅣvⅥⅦⅧⅨx][.、]) ? => •
  brackets_run_on:  # 姓名（必填）口味（甜、咸）; 姓名（ ）学号（ ）
    if: \)<name_character>{2,8}\(
    then: |
      (?<=<han>)(?<![是否])\( *\)(?=<han>{2,8}\( *\)) => 、
      (?<=<han>)(?<![是否])\( *\)$ =>
      (?<=\))(?<!\( \))(?<!\(\)){name=bracketed_name}(?=\() => 、{name}
  dashes:
    if: ——.+——.+——
    then: (?<=<han>|\))——(?=<han>) => 、
  coded_options:  # 分娩方式：1顺产 2剖宫产
    if: \n<han>{2,8}(?<!字段|内容|问题|信息|如下):1<han>
    then: |
      (?<=<han>:)1(?=<han>) => □
      {option=boxed_option} +\d(?=<han>) => {option} □
  bracketed_names:  # 【品牌】【里程】【手机号】
    if: (^|[:,\s])(\(<short_name>\)){3}
    then: |
      (^|(?<=[:,\s、]))\({name=short_name}\)(?=\() => {name}、
      (?<=、)\({name=short_name}\) => {name}
  bracketed_letters:  # (A)早餐 (B)午餐; (1)青年 (2)中年 under a numbered question
    if: \(a\).+\(b\)|\n\d[.、].+\n\(1\).+\(2\)|\( *\) *①
    then: |
      \([a-h]\) ?(?=\S) => □
      ^\(1\) ?(?=.+\(2\)) => □
      {option=boxed_option} +\(\d\) ? => {option} □
      \( *\) *(?=①) => ：
  answer_brackets:  # 2、油锅起火应该（ ）
    if: (应该|必须|不能|需要)\( *\)
    then: (?<=应该|必须|不能|需要)\( *\)$ => ？
  spoken_numbers:  # 一，年级；二，生活费
    if: 一,.+;二,
    then: (^|(?<=[。;:]))[一二三四五六七八九], =>
  marks_of_lists:
    if: 除|必填,|缺一不可|都[要得]填
    then: |
      除了?{name=bracketed_name}(?<![外以之])(以?外|之外)?,{list=named_list}[都均](是|为|要)?必填 => {list}都必填，{name}选填
      除了?{name=bracketed_name}(?<![外以之])(以?外|之外)?,?(其[他余])?[都均]必填:{list=named_list}(?=。|$) => {list}，除{name}外都必填
      (?<=,){list=named_list}(?<![都均是为]|全|部)必填(?=,<bracketed_name>选填) => {list}都必填
      除了{list=paired_names}(以?外|之外)?,(?=还[得要需]) => 要{list}，
      ——(?=缺一不可) => ，都必填，
      (?<=[,。])每一?[项题栏个]都[要得]填写?(?=$|[,。]) => 全部必填
  question_then_list:
    if: 吗\?<han>
    then: (?<=[表单卷])吗\?(?=需要|要|包[含括]|收集) => 。
  pair_of_options:  # 车型就C1和C2两种
    if: 两[种条档类款]
    then: |
      (?<=<han>{2})[就有分]{one=short_item}[和跟与]{other=short_item}两[种条档类款](?=$|[,。;]) => ：{one}、{other}
  spaces_for_commas:
    if: '[了吧] '
    then: (?<=<han>[了吧]) +(?=[只把再还加删去改]) => ，
  relay:  # 接龙: the numbered lines are other people's answers
    if: 接龙(?=[\s\S]*(格式|姓名\+|\n例))
    then: |
      ^#?接龙$|^\d{1,3}[.、].*$|^(示?例|如)[如:\s].*$ =>
      (接龙|报名|请按|按照?|填写)*格式(如下|为|是)?:? => 收集：
  symbols:
    if: <han>\*?[&|]|\|.+\|.+\||<han>→[^,;\n]+→
    then: |
      (?<=<han>|[)*])[&|→](?=<han>)(?!请?[跳转]) => 、
      (?<=<han>|[)a-z])\|(?=<han>|[a-z])(?=.*<han>) => 、
  full_stops:  # 姓名。住址。电话。
    if: 。<short_name>。<short_name>。
    then: (?<=。){name=short_name}。(?=<short_name>(。|$)) => {name}、
  spoken:
    if: ^(?=.*<han>)[^,。、;:\n]{16,}$
    then: |
      (?<=<han>{2})(?<![酒网书])(啊|呀|吧|嘛|哦|呃|嗯)+(?=<han>{2}) => ，
      (?<=预约表|报名表|登记表)(?=(<people>)需?要填){who=people} => ，{who}
      (?<=<han>{2}){joint=spoken_joint}(?=<han>{2}) => ，{joint}
  marks_run_on:  # 姓名必填手机选填
    if: <plain_mark><han>{2}
    then: (?<=<han>{2})(?<![个项条些非的]){mark=plain_mark}(?![项题字栏信内问限设标即好哈啦吧啊呀哦喔么吗呢嘛才])(?=<name_character><han>|再|还有) => {mark}，
  asked_aloud:  # 几班的、电话多少
    if: 班|多少
    then: |
      ((?<=[,、])|(?<=姓名|名字|什么))(是|在)?(几|哪个?)班的?(?=[,、。]|家长|电话|手机) => 班级
      (?<=电话|机号|号码)是?多少(?=[,、。]|$) =>
  once_run_on:  # 手机号每人只能报一次
    if: 一[次份]
    then: (?<=<han>[号话名级箱段间])每(?=[人个位][^,。]{0,12}(只能|限).{0,2}一[次份]) => ，每
  notice_title:  # 【家长会通知】
    if: ^\(.{2,16}通知\)\n
    then: ^\({name=topic_words}通知\)$ => {name}报名表
  event_announced:  # 家长会定于下周三举行
    if: 定于.{2,20}(举行|举办)
    then: ^(本学期|本次|我[校园班司])?{name=bracketed_name}定于[^,。]{2,20}(举行|举办)(?=$|[,。]) => {name}报名表
  spoken_names:
    if: 叫(什么|啥)|多大|签个?[字名]|留个名
    then: |
      留个名(?![字称片]) => 留个姓名
      (?<![表单卷题])叫(什么|啥)(名字?)?(?![?吗]) => 姓名
      多大(了|年纪|岁数)(?!\?) => 年龄
      签(个|一下)[字名] => 签名
      (?<=[号名话期])后(?=(手写|电子)?签[字名]) => 、
      (?<=[人长师户员生者])(最后)?(还?要|得|需要?|须)(手写|亲笔)?签[字名] => 签名
  slashes:  # 借用人/借用日期/备注
    if: (<closing_noun>|<common_noun>|..人)/<han>[^/\n]{1,14}/|/[^/\n]{2,14}/<han>{0,4}<closing_noun>
    then: (?<=<han>{2}|.\))/(?=<han>{2})(?![^(]*\)) => 、
  spans:
    if: 起[止讫]|一(年级)?[到至]
    then: |
      的?起[止讫]{noun=shared} => 开始{noun}、结束{noun}
      ,?大一[到至]大四(?=$|[),。;]) => （大一、大二、大三、大四）
      (?<=[选是有为从(:,])周一[到至]周五(?=$|[),。;里中]) => 周一、周二、周三、周四、周五
      (?<=[选是有为从(:,])一(年级)?[到至]六年级(?=$|[),。;里中]) => 一年级、二年级、三年级、四年级、五年级、六年级
  latin_options:  # 系统 iOS 还是 Android
    if: <latin_word>( ?还是|/<latin_word>)
    then: |
      (?<=<han>{2})(?<![选是有为分从在]) ?{one=latin_word} ?还是 ?{other=latin_word} => （{one}、{other}）
      (?<=<han>{2})(?<![选是有为分从在持限传收]) ?{list=latin_slashed}(?=$|[,、。;]) => （{list}）
  no_longer_required:
    if: (取消|去掉|去除).{0,12}必[填答]
    then: |
      (取消|去掉|去除){name=short_name}的必[填答](限制|要求|设置|标记)? => {name}改为选填
      的?(取消|去掉|去除)必[填答](限制|要求|设置|标记)? => 改为选填
  list_after_noun:  # 口味五仁、蛋黄任选一种
    if: <how_to_choose>|<well_known_option>{2}|或|还是|两[种档类]|、其[他它]
    then: |
      {noun=choice_noun}(?![有是分为可从在就要用的做改换和与及下单多选包请设也都])(?=<han>{1,5}(、[^、,。;:()]{1,8})+?,?<how_to_choose>|<well_known_option>{2}|<short_option>(或者?|还是))(?![段或还])(?![^(]*\)) => {noun}：
      (?<=<han>){noun=kind_noun}(?![有是分为可从在就要用的选包])(?=<han>{1,5}(、[^、,。;:()]{1,8})*、其[他它])(?![^(]*\)) => {noun}：
      (?<=<han>)[和跟与](?=<short_option>(择一|二选一|这?两[种档类](?!都))) => 、
  list_after_pause:  # 风格嘛简约、北欧; 年级的话一年级二年级
    if: 嘛|的话<well_known_option>
    then: |
      (?<=<han>{2})嘛(?=<han>{1,5}、) => ：
      (?<=<han>{2})的话(?=<well_known_option>{2}) => ：
      (?<=<han>)都列[上出]来?,? => ，
  either_alone:  # 还有吃荤还是吃素
    if: 还是
    then: (?<=还有|再问|以及){one=short_option}还是{other=short_option}(?=$|[,。、]) => “{one}还是{other}”（{one}、{other}）
  names_run_together:  # 姓名班级家长电话是否参加
    if: <closing_noun>|<common_noun>{2}
    then: |
      {noun=closing_noun}(?!号|码|地址)(?=<name_character>{0,5}?<closing_noun>|是否|有没有|<common_noun>(?![类格的])) => {noun}、
      (^|(?<=[,:\s])){noun=opening_noun}(?=<name_character>{0,2}?(<closing_noun>|<common_noun>|<opening_noun>){2}) => {noun}、
      {noun=closing_noun}加(?![^,。、]{2,6}(不[能可]重复|唯一|只能))(?=<name_character>{0,2}(<closing_noun>|<common_noun>|密码)) => {noun}、
      {noun=closing_noun}(?<!日期)(?=(时间?段?|场次)( |$)) => {noun}、
      (?<=、){noun=common_noun}(?=<name_character>{0,2}?(<closing_noun>|是否)|<common_noun>)(?!负责|联系人|名称|主管|经理) => {noun}、
  options_run_together:  # 语文数学英语, 性别男女
    if: <well_known_option>{2}|性别[分选]?男女
    then: |
      性别(分|选)?男女 => 性别（男、女）
      (?<=[从在有是分选给拉就!:(,、\s]){first=well_known_option}(?=<well_known_option>{2}|<well_known_option>(二选一|\))) => {first}、
      (?<=、){one=well_known_option}(?=<well_known_option>(?![和跟与])) => {one}、
  bare_numbers:  # 1取件方便吗A方便B一般2几点关门
    if: (?<![\d第])1<numbered_words>.+(?<![\d第])2<numbered_words>
    then: (^|(?<=<han>|[\s:,;?)]))(?<![第到至满限共])(?<!最[多少]){number=digit}(?=<numbered_words>) => {number}.
  starred_numbers:
    if: \* ?\d{1,2}[.、]
    then: ^\* ?{number=number}[.、] ?{rest=anything} => {number}. *{rest}
  outline_numbers:  # 3.2.1
    if: \d\.\d{1,2}\.\d
    then: |
      ^\d{1,2}\.\d{1,2} (?=.{2,12}[页表单面]$) => 第一部分：
      ^\d{1,2}(\.\d{1,2}){2,} ? => •
  type_first:  # [单选]你的肤质是
    if: \((<question_type>)\)
    then: ^\({type=question_type}\) ?{rest=anything} => • {rest}（{type}）
  boxes:
    if: '[○◯●□☐(]'
    then: |
      ^[○◯●] +(?=[^○]+$) => ○
      ^[□☐] +(?=[^□☐]+$) => □
      (?<=[?:\s□☐]){option=box_label}[□☐](?=( *<box_label>[□☐])* *$) => □{option}
      是 ?\( *\) *否 ?\( *\) => □是 □否
      ^[□☐] ?(?=(本人|我)(已|同意|承诺|确认|自愿|保证|授权)[^□☐]*$) =>
  scale_row:  # 很不满意 ○1 ○2 ○3 很满意
    if: '[○□] ?[01] *[○□]'
    then: ^[^○□\d:?]{0,8}[○□] ?{low=digit}( *[○□] ?\d)+? *[○□] ?{high=number}[^○□\d]{0,8}$ => （{low}-{high}分）
  bullets:
    if: '[▶►▷➤➢◆◇★☆√✓→]'
    then: ^[▶►▷➤➢◆◇☆√✓→] ?(?=<han>) => •
  traits_after_commas:  # •门店名称，文本，必填
    if: ',(<question_type>|数字|<plain_mark>)'
    then: ^{item=listed_name},{notes=listed_notes}[。;]?$ => {item}（{notes}）
  spaced_table:
    if: (^|\n)(<table_word> +){2,}<table_word>\n
    then: |
      ^(<table_word> +){2,}<table_word>$ =>
      ^(\d+ +)?{label=cell} +{type=cell} +(是|必填|y)$ => • {label}（{type}）（必填）
      ^(\d+ +)?{label=cell} +{type=cell} +(否|选填|非必填|n)$ => • {label}（{type}）
  keyed_lines:  # 问题1：…  选项：…  必填：是
    if: '(问题|题目) ?\d{1,2} ?[.:、]|\n(选项|类型|题型|(是否)?必填):'
    then: |
      ^(问题|题目) ?{number=number} ?[:.、] => {number}.
      ^(是否)?必填: ?是$ => （必填）
      ^(是否)?必填: ?否$ => （选填）
      ^(类型|题型): ?{type=question_type}$ => （{type}）
      ^选项: ?(?=.+[、/]) =>
  numbered_options:  # 一、您的年龄 / 1.青年 2.中年
    if: '[一二]、[^\n]*(您|你|\?|[单多]选)[^\n]*\n1[.、][^\n]+ 2[.、]'
    then: |
      (^| +)\d[.、] ?(?=\S) => □
      ^[一二三四五六七八九十]、 => •
  comma_table:
    if: (^|\n)(<table_word>,){2,}<table_word>\n
    then: |
      ^(<table_word>,){2,}<table_word>$ =>
      ^(\d+,)?{label=short_name},{type=cell_type},?$ => • {label}（{type}）
      ^(\d+,)?{label=short_name},{type=cell_type},{rest=anything}$ => • {label}（{type}）（{rest}）
  placeholders:  # copied from a form on the screen
    if: \n请(输入|选择|填写)
    then: |
      ^请(输入|填写)(内容)?$ =>
      ^请选择$ => （下拉）
  shorthand:
    if: 加[俩仨]|都?必填\)|成选
    then: |
      加[俩仨](?=[:,]) => 加上
      \((这?[两俩三仨]个?项?|以上)[都均](要|是)?必填\) => 都必填
      成(选的|选项|选择的?)(?=[:,]) => 成单选
