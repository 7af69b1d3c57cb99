# How people point at a question, and the few cues that settle a detail of an act.
terms:
  control: '[多复单]选|下拉'
  place_number: \d{1,3}|[一二两三四五六七八九十俩仨]{1,3}
  counter: '[个道]?[题项栏个条行列]?'
filler: '[那这]一?[个道]?[题项栏个条]|问题|题目|选项|字段|输入框|[的了那这个题项栏框你您请啥吗呢]|什么|是否'
common: '[号码名人数时间日期是有要]'
position:
  all: 所有|全部|每一?[个道]?|全都?|都
  rest: 其余|剩下|别的|其[他它]
  other: 另外?一?个?
  both: '[这那]?[两俩][个题项]?'
  range: 第?{count=place_number}<counter>[到至-]第?{end=place_number}<counter>
  second_last: 倒数第[二2]<counter>
  last: (最后|最下|末尾|倒数第?|后)面?的?那?{count=place_number}?<counter>
  first: (最?前面?|头|开头|最上面)的?那?{count=place_number}?<counter>
  number: |
    第{count=place_number}<counter>
    {count=place_number}题
  next: 下(面|一<counter>)
  previous: 上(面|一<counter>)
  newest: 新加|刚刚?加|刚才
  dearest: 最[贵大]
  cheapest: 最(便宜|小)
page: 第{count=place_number}页
type_words:
  matrix: 表格|矩阵
  select: 下拉
  textarea: 写?大段(文字)?|多行|长文本|简答|问答|开放
  checkboxes: '[多复]选'
  radio: 单选|只能[选勾]一
  text: 单行
  number: 数字
  rating: 评分|打分|打星|星星
  scale: 量表|评分|打分
  file: 上传|附件
  heading: 小?标题
  paragraph: 说明文字|开场白|那段话
  page_break: 分页
  calculated: 合计|总价
plain_number: \d+(\.\d+)?|[二两三四五六七八九十百]+
own_label: 名称|题目|题干|文字|措辞
anonymous_form: (?<![非不要是])(匿名|[不无]记名)的?\w{0,4}(投票|问卷|调查|评价|评议|反馈)
true_or_false: 判断题|对还是错|判断对错
said_optional: 选填|可以?不[填写]
sameness:
  start: 还有|那|把
  end: 的?(那[个题])?(也|同理|一样|照).*
control_before: '{control=control}题[,:)]问?'
control_after: '[ ]?\(可?{control=control}'
required_notes:
  required: '[ ]?(\*(?!\*)|\(必[填答]\))'
  optional: '[ ]?\((选填|非必填)\)'
required_leads:
  required: 必[填须]\w{0,2}的"?$
person: |
  (?P<who>[a-z][a-z0-9.@_-]+)
  (删除|删掉|取消|给|让|把)(同事|应聘者)?(?P<who>[^的他她这那\W]{2,3}?)(?=的|也|能|可以|看|$)
  ^(?P<who>\w{2,3}?)(?=要求|来信|说|不)
title_end: 表单?|问卷|投票
name_edges:
  start: 之前的|以前的
  end: 的?(那[个份]?|表单?|问卷)
starter_wishes:
  without: 不要
  also: 再加(一?个)?
earlier_name: ^(参照|照着|仿照)(?!上|去年)(?P<name>\w{2,10}?)的?(表单?|问卷)
factors:
  twice: 翻一?[倍番]|加一?倍
  half: 减半|[砍减少]掉?一半
sides:
  before: 前面|上面
  after: 后面|下面
status_verbs:
  refuse: 拒|驳回|[不未没]通过|不批|打回
  approve: 通过|批|同意
  arrive: 签到|到[了场]|来了
cues:
  telling: (?<![不别用要])(通知|告诉)
  group_of_people: 的|所有|全|大家|没|其[他余]
  percent: '%|百分'
  hours: 小时|钟头
  half: 半
  half_hour: (?<![个\d一两])半个?(小时|钟头)
  reviewing: 审[核批]|签到|状态
  starter: 模板
  search: ^(搜索|查找)
  pointing: '[这那它]'
  listing: '[:、?"填加只题]|问(?!卷)|包[含括]|要有'
  naming: 标题|表|问卷|名字|名称
  not_this: 不是$
  adding: '[加添增补问再还]'
  anchor: '[到在]$'
  bare_place: ^(第[一二三]|最后[一两]?|[前后]面?一?)那?[个行]?$
  question: 题
  wish: 应该|[改设]
  keep: 留|还是要
  as_it_was: 原来|之前那样|当我没说
  mistake: '[搞弄说改]错|我说的是|不是这'
  options: 选项
  separately: 分别|各自
  withdrawal: 收回|取消
  any_demand: '[*必须得都空缺少漏星全]|一定|不[能可行许准得填写]|选填|要[填写留勾]|强制'
  all_required: (全部|都|均|全|其[他余它]).{0,3}(必填|要填|得填)
  exception: 除|选填|不[用必是]|可以?不|其[他余它]|[前后][两三几四]|这[两三几四]
  wondering: (哪去|去哪|为什么|怎么没|怎么不).*[?了]
  afterwards: 跳|转|[完后]|提交
  answer: 答案|选|对|错
  marks: 成绩[单表]?|分数|得分
  who: 谁|哪些人|名字
  keeping: 只(保?留|要)
  plain_no: ^(否|不|没|没有|不是)$
  regardless: 不管|无论
  always: 始终|一直|总是|所有人|都(显示|能看|可见)
  heads: '[人份位名单户席个组队家]|总'
  required: 必[填答选须]
  judgement: 满意|同意|非常|[很极差好]
  until: '[到至~-]'
  moving: '[改延推挪]|提前'
  length: 字
  form: 表|问卷|调查|报名|投票
  several: 都|所有|全|每|[两俩几]个
  negative: '[否不没无未非]'
  bare_answer: ^([是否有要不没才]|的话|不是|没有|不要|需要|不需要)$
  only: 只|仅
  each: 每一?[题页]|各|分别|都
  another: 另一|第二|再来一个|再多
  prefix: 开头|结尾|后面跟
  the_end: ^(结束|最后|末尾|提交)$
  new_page: ^(新的?一?页|分页符?|下一页|另起一页|第.{1,2}页)$
  which: 哪
  attended: 工作坊|课程|场次|时段|讲座|分论坛|分会场
  unnamed_form: (上次|之前|这个|那个)的?(那个|表单?)?
  goal: '[到至成为] ?[¥]?$'
  either: 或
  also: 也|加|还|算上
  replacing: 换
  specify: 注明|自己[填写]|填空|补充|手[填写]
  lowest: 最[少低小早]|至少|下限
  highest: 最[多高大晚]|上限
  descending: 倒序|从大到小|降序|倒过来
  editing: 编辑|修改|能改|可以改|一起改
  daily: 每天|每日|汇总
  embed: 嵌
  usual: 常规的|常见的|你看着
  party: 人数|几[个位]人?|[张票]数
  seats: 名额|座位|位子|席位
  owed: 多少钱|要[付交]
  latest: 上[次一回]|最近
  feedback: 反馈|评价|满意
  optional: 选填|不填|非必填|跳过
  identifier: 学号|工号|身份证|会员号
  bare_form: 一?[个份张]?(新的?|简单的?|在线)?(表单?|表格|问卷|调查|调查问卷|问卷调查)
say:
  truths: 对, 错
  approval: 待审核, 已通过, 未通过
  choice: 请选择
  like_form: 和“{name}”一样
  confirm: 确认{label}
  page: 第{number}页
  total: 合计
  numbered: '{label}{number}'
  attended: 您参加了哪个{label}？
  yes: 是
  no: 否
