# Endings, earlier answers, rules between answers and dependent lists.
cues:
  dependent: 联动|连动|级联|逐级|[二三两多]级|随.{1,12}变|跟着|对应|过滤|依赖|根据.{1,12}(选|显示|变)|先选.{1,12}再选
  dependent_lists: 联动|连动|级联|逐级选
  request: 联动|连动|级联|下拉|如下
  by_age: 岁|成年
  an_age: 年龄|年纪|几岁|多大
  no_name: ^(多少|多久|几|一共)$
  china: 省|全国|中国
  three_levels: 区|县|三|3
  today: ^(今天|今日|当天|现在|(已经)?过去|[以之]前|未来|将来|[以之]后|已经?过了?)([以之][前后])?的?(日期|日子|时间)?$
born: 出生|生日
unborn: 预计|预产|派对|聚会|生日[会宴]|预[约订]
own_name: 姓名|名字|称呼|昵称|小名
none_option: |
  无|没有|不适用|不愿透露|不过敏|无(过敏|症状|忌口|特殊要求)
  (以上|上述)(选项|情况|症状)?[都均皆全]?[不没无非].{0,4}
  [都均皆][不没无未].{0,3}
specified_option: |
  其[他它]\W*请?(注明|说明|填写|写明|列出|补充|描述).*
  其[他它]\W*_{2,}\W*
whole_days: 假|工期|含首尾|出差
list_marks: '[,，、/]'
date_words: 日期|时间|日|的|预计|计划|您|你|哪天
periods:
  plain: {start: '开始|起始|从|开工|生效', end: '结束|截止|终止|到期?|至|完工|竣工'}
  stay: {start: '入住|抵达|到达|[入进到][店校营院园场]', end: '退房|离开|[离出][店校营院园场]'}
  term: {start: '入学|开[营学课班]', end: '毕业|[结闭][营业课班]'}
  trip: {start: '出发|去程|离校|外出', end: '返回|返程|回程|返校'}
  loan: {start: '借[用出书阅]|领[用取]|取车', end: '归还|还[书车]'}
divisions:
  district: 区|县
  city: 市
  province: 省
say:
  screened: 感谢您的关注，本表单不适用于您。
  addressed: '{answer}，{label}'
  about: '{label}（{answer}）'
  thanked: '{answer}，谢谢您！'
  repeated: '{label}：{answer}'
  days: 天数
  level: 第{number}级
  province: 省份
  city: 城市
  district: 区县
