# What the starters in this folder have in common. README.md describes the notation.
kinds:
  feedback: 反馈|回馈|满意|评价|评估|评分|打分|测评|回访|(觉得|感觉).{0,6}(咋样|怎么?样|如何)|听听.{0,4}(咋|怎么)[说看]|想法|感受|好不好|意见调查
  survey: 问卷|调查|调研|摸底|民调
  application: 申请|申报|应聘|应征|招聘|招募|招新|纳新|竞选|招人|要[招征]
  order: 订购|订单|预购|下单|订货|征订|购买|点[餐单]|订|卖
  booking: 预约|预[订定]|订[位座房]|挂号|约
  signup: 报名|参赛|参加|回执|接龙|招生|招募|招新|纳新|注册
  report: 上报|报告|汇报|报备|记录|填报
  request: 申请|需求|审批|申领|咨询
  details: 登记|采集|信息|资料|档案|建档|统计|通讯录|联系方式
questions:
  contact: |
    姓名*
    手机号* = phone
  staff: |
    姓名*
    部门*
  pupil: |
    学生姓名*
    班级*
  student: |
    姓名*
    学号*
    院系与专业*
    手机号* = phone
  parent: |
    家长姓名*
    家长手机号* = phone
  gender: 性别 = 男 / 女
  emergency: |
    紧急联系人*
    紧急联系人电话* = phone
  medical: |
    是否有过敏史或特殊疾病？* = yes_no
    if yes: 请说明健康情况* = textarea
  overall: 总体满意度* = rating
  recommend: 您有多大可能向朋友推荐我们？ = scale
  advice: 意见或建议 = textarea
  reply: |
    是否需要我们回访？ = yes_no
    if yes: 联系电话* = phone
  notes: 备注 = textarea
  slot: |
    预约日期* = date
    预约时段* = 上午 / 下午 / 晚上
  days: "方便的时间* = checkboxes: 工作日白天 / 工作日晚上 / 周六 / 周日"
  level: 目前水平 = 零基础 / 有一定基础 / 比较熟练
  urgency: 紧急程度* = 一般 / 较急 / 非常紧急
  declaration: 本人承诺以上信息真实有效* = consent
