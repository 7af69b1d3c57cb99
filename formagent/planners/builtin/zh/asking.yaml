# Questions about responses, for the `asking` package. en/asking.yaml explains the rules.
terms:
  ask_rows: 回复|答卷|回答|结果|数据|记录|名单|报名表|报名情况|订单|反馈
  ask_sent: 报名|报了名|提交|填写|填了|填表|登记|投票|回复
  ask_amount: \d{1,9}(\.\d{1,4})?|[一二两三四五六七八九十]{1,3}(?=[分星岁张个])
  ask_days: \d{1,3}|[两三四五六七十]
  ask_since: 以来|到现在
  ask_seats: 名额|座位|位置|位子|空位|余票

asking_kinds:
  export: (导出|下载|打包)|[把将给].*(导出|下载|打包|导成)|.{1,20}(导出|下载)(来|一下|下来|[成为]?(excel|csv|json|表格))?$|(给我|我要)一?[份个]?(excel|csv)
  seats_left: .*(剩|还有).*<ask_seats>|.*<ask_seats>.*(剩|还有)|.*满了[吗没]
  count: .*(多少|几[个人份位名张条]|几分)|统计|有人.*[吗没]$|有没有人|.*(哪个|哪天|什么).*(最多|最受欢迎)
  list: .*(谁|哪些|哪几)|列出|列一下|(看看|看一下|查看|显示).*(<ask_rows>|的人)
  search: 搜索|查找|搜一下|(?!.*[都人]).{2,4}(<ask_sent>|报|填|交)了[吗没]有?$
  topic: .*(平均|总数|总和|合计|总计|一共|总共|最高|最低|人数|分布|名单$)|按.*(统计|分组|汇总)

asking:
  border: (?<=[?!])|[。;\n]|,(然后|再|并且?|顺便)
  filler:
    start: 请问|请|麻烦你?|你好|帮我|帮忙|我想(知道|看看)?|告诉我|能不能|可以|那么?|查一下|查查|算一下
    end: 谢谢|好吗|吧|啊|呀
  courtesy: 你好|谢谢|好的?|很好|不错
  editing: |
    你|您|必填|选填|字段|问题|题目?|下拉|单选|多选|选项|按钮|页|个字|版本|模板|链接|二维码|设置|设为|限制|限额|限\d|上限
    添加|增加|新增|(?<!参)加[上个一入]|^再?加|删|去掉|改|换成|移到|放到|问一下|问问|询问|^再?问|才显示|时显示|隐藏|允许|不能超过|最[多少高低大小]\d|不要|不用|^(导出|下载)表单$
  dictation: :$|(加|问).*(:|以下|下面|这些)
  about_responses: <ask_rows>|<ask_sent>|选了|上传了|还没|来了|还剩|收到
  absent: (没有?|未)(<ask_sent>|填|交|报)的?人?\??$
  sought: |
    (搜索|查找|搜一下){words}
    {words}(<ask_sent>|报|填|交)了[吗没]有?
  what_about: 那?.{1,15}呢\??
  relative: 那些.+的
  chose: 选了?|选择了?|答了?
  is: 是|为|等于|包含|:|"
  code: \d+|^[一二三四五六七八九十高初年级]+$
  day: 哪天|日期|哪一天
  yes: 是$|是的|(会|能|要)?(参加|出席)$|需要$|同意$
  padding: |
    <ask_rows>|<ask_sent>|导出来?|下载|下来|导成|统计|汇总|分组|分布|列出|列一下|看看|看一下|查看|显示|搜索|查找|搜一下|一下|情况|收到|表单|问卷
    多少|几|谁|哪些|哪个|什么|人数|数量|人员|同学|学生|家长|员工|大家|所有|全部|目前|现在|已经|分别|有没有|是否|选择|需要|我们|格式|包含|等于|还有
    [人个份位名张条了的是有在和与及都还已共为成把将给我要选吃买卖订打填交报吗呢过到们分星岁请那想能会]|[吗没]有?$

asking_alike:
  attend: (?<![出下以未])来(?!自)|参加|出席|到场
  resume: 简历
  department: 部门
  age: 年龄|年纪
  vegetarian: 素食者?|吃素|素餐
  class: 班级|(?<![加值上下])班
  photo: 照片|图片
  phone: 手机号?码?|电话(号码)?
  ticket: (?<![投发余])门?票数?
  saturday: (周|星期|礼拜)六
  sunday: (周|星期|礼拜)[日天]

asking_marks:
  last_days: (最近|过去|近){days=ask_days}天
  today: 今天|今日
  yesterday: 昨天{since=ask_since}?
  this_week: 本周|这周|这个?星期
  last_week: (上周|上个?星期){since=ask_since}?
  this_month: 本月|这个月
  per_day: 每天|每日|按天|按日期
  each: 每一?[个种]?|各个?|按照?|(?<!\d)最多$|最受欢迎
  gte: |
    (至少|不低于|不少于|大于等于){amount=ask_amount}
    {amount=ask_amount}[分星岁张个]?[及或]?以上
  lte: |
    (至多|不超过|不高于|小于等于){amount=ask_amount}
    {amount=ask_amount}[分星岁张个]?[及或]?以下
  gt: (大于|高于|超过|多于){amount=ask_amount}
  lt: (小于|低于|少于|不到|不满){amount=ask_amount}
  equals: '{amount=ask_amount}(?![\d年级班(])'
  agreed: (?<=[选答了])是
  declined: (?<=[选答了])否
  negation: (?<!有)没有?(?!有?$)|未|不|除了|非|缺
  average: 平均[值数]?
  max: 最高|最大
  min: 最低|最小
  sum: 总数|总和|合计|总计|一共|总共|总
  zip: 压缩包|打包
  xlsx: 电子表格|表格
  upload: 上传|附件|文件
  score: 评分|打分|得分|分数
  mentioning: 提到|名叫|叫
  having: 填了|写了|留了|(?<=上传)了
  either: 或者?
  those: 他们|这些|那些
