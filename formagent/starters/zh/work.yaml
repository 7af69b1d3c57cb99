job:
  title: 应聘登记表
  kinds: application
  cues: 应[聘征]|招聘|求职|[校社]招|招[人工]|征才|简历|工读生|面试登记
  topics: 兼职|岗位|职位|店员
  asks: |
    @contact
    邮箱 = email
    应聘岗位*
    最高学历* = 高中及以下 / 大专 / 本科 / 硕士及以上
    工作经历* = textarea
    可到岗日期 = date
    上传简历 = file
internship:
  title: 实习申请表
  kinds: application signup
  cues: 实习
  asks: |
    @contact
    邮箱* = email
    学校与专业*
    意向岗位*
    可到岗日期* = date
    每周可实习天数 = 3天 / 4天 / 5天
    上传简历* = file
leave:
  title: 请假申请表
  kinds: application
  cues: 请假|[休年病事]假|调休
  asks: |
    @staff
    请假类型* = 事假 / 病假 / 年假 / 调休 / 婚假 / 产假或陪产假 / 其他
    if 病假: 病假证明 = file
    开始日期* = date
    结束日期* = date
    请假事由* = textarea
    工作交接人
overtime:
  title: 加班申请表
  kinds: application
  cues: 加班|工时
  asks: |
    @staff
    加班日期* = date
    时长（小时）* = amount
    加班事由* = textarea
    补偿方式 = 调休 / 加班费
expenses:
  title: 费用报销单
  kinds: application
  cues: 报销|报账|请款|付款申请|核销
  asks: |
    @staff
    费用明细* = group
    - 发生日期* = date
    - 费用类别* = select: 交通 / 住宿 / 餐饮 / 办公 / 其他
    - 费用说明*
    - 报销金额（元）* = amount
    - 发票或凭证* = file
    合计（元） = sum: 报销金额（元）
travel:
  title: 出差申请单
  kinds: application
  cues: 出差|差旅|外出(申请|登记)
  asks: |
    @staff
    目的地*
    出发日期* = date
    返回日期* = date
    出差事由* = textarea
    交通方式 = 火车 / 飞机 / 汽车 / 其他
    预计费用（元） = amount
purchase:
  title: 采购申请单
  kinds: application
  cues: (办公用品|物[资品])?(采购|[申请]购)
  asks: |
    @staff
    物品名称与规格*
    数量* = count
    预算金额（元）* = amount
    用途说明* = textarea
    需要日期 = date
supplies:
  title: 物品领用与借用登记
  kinds: application details
  cues: 领用|借[用阅还]|[外出]借|申领|办公用品
  topics: 设备|器材|物资|图书
  asks: |
    @contact
    部门或班级
    物品名称*
    数量* = count
    领取日期* = date
    是否需要归还？* = yes_no
    if yes: 预计归还日期* = date
seal:
  title: 用印申请单
  cues: 用[印章]|盖章|公章
  asks: |
    @staff
    文件名称*
    印章类型* = 公章 / 合同章 / 财务章 / 法人章
    份数* = count
    用印事由* = textarea
car:
  title: 用车申请单
  cues: '[用派]车'
  asks: |
    @staff
    手机号* = phone
    用车时间* = datetime
    目的地*
    乘车人数* = count
    用车事由* = textarea
vehicle:
  title: 车辆维修保养申请
  kinds: application booking
  cues: 车.{0,16}(维修|保养|报修)|修车|汽修
  asks: |
    @contact
    车牌号*
    当前里程（公里） = amount
    故障描述或保养项目* = textarea
    送修日期* = date
it_support:
  title: IT 报修单
  kinds: application
  cues: (电脑|打印机|网络|it).{0,20}(报修|故障|坏)|工单|技术支持
  asks: |
    @staff
    联系电话* = phone
    故障类型* = 电脑 / 打印机 / 网络 / 账号 / 软件 / 其他
    故障描述* = textarea
    @urgency
    截图或照片 = file
new_starter:
  title: 入职信息登记表
  kinds: details
  cues: 入职|新员工|新同事|到职|员工(信息|档案|资料)
  asks: |
    @contact
    @gender
    出生日期* = date
    部门与岗位*
    入职日期* = date
    现居住地址* = address
    @emergency
exit:
  title: 离职申请表
  kinds: application survey
  cues: '[离辞]职'
  asks: |
    @staff
    最后工作日期* = date
    离职原因* = 个人发展 / 薪酬福利 / 工作压力 / 家庭原因 / 其他
    工作交接人
    @advice
weekly:
  title: 工作周报
  cues: '[日周月]报(?![名销修])|工作(汇报|总结|日志)'
  asks: |
    @staff
    日期* = date
    已完成的工作* = textarea
    下一步计划* = textarea
    遇到的问题 = textarea
appraisal:
  title: 绩效自评表
  kinds: feedback
  cues: 绩效|考核|[自互]评|转正|述职
  asks: |
    @staff
    主要工作成果* = textarea
    总体评分* = rating
    不足与改进 = textarea
    下阶段目标 = textarea
engagement:
  title: 员工满意度问卷
  kinds: feedback survey
  topics: 员工|职工|敬业度
  asks: |
    部门
    @overall
    薪酬福利满意度 = rating
    团队氛围满意度 = rating
    工作强度 = 偏轻 / 合适 / 偏重
    @advice
nomination:
  title: 评优推荐表
  cues: 评优|提名|推优|(优秀|先进).{0,4}(推荐|申报|评选)
  asks: |
    被推荐人姓名*
    所在部门或班级*
    推荐理由* = textarea
    推荐人姓名*
suggestion:
  title: 意见箱
  cues: (意见|建议)(箱|征集|收集|征求)|(征[集求]|收集|提).{0,4}(意见|建议)|合理化建议|信箱$|金点子
  asks: |
    类别 = 管理制度 / 环境设施 / 服务 / 其他
    意见或建议* = textarea
    姓名（可不填）
    @reply
incident:
  title: 事故与隐患上报
  kinds: report
  cues: 事故|隐患|工伤|不良事件|异常(上报|报告)|巡[检查]|安全检查
  asks: |
    @contact
    发生时间* = datetime
    地点*
    情况描述* = textarea
    是否有人受伤？* = yes_no
    if yes: 伤情与处理情况* = textarea
    现场照片 = file
visitor:
  title: 访客登记表
  kinds: details booking
  cues: 访客|[来到]访|外来人员|[入进][校厂]登记
  topics: 参观
  asks: |
    @contact
    来访单位
    被访人*
    来访事由*
    到访时间* = datetime
    车牌号
loan:
  title: 借款申请单
  kinds: application
  cues: 借[款支]|预支|备用金|经费申请
  asks: |
    @staff
    金额（元）* = amount
    用途与事由* = textarea
    预计归还或核销日期 = date
files:
  title: 材料收集表
  cues: (收集?|上传|提交).{0,4}(文件|材料|照片|截图|证件)|(文件|材料|照片|截图)(收集|上传|提交)
  asks: |
    姓名*
    班级或部门*
    上传文件* = file
    @notes
fire_quiz:
  title: 消防安全知识测验
  cues: 消防(安全)?(知识|培训)?(测验|测试|考试|答题|问答)
  asks: |
    姓名*
    部门*
    火警电话是多少？ = 110 / 119 / 120 => 119
    使用干粉灭火器时应对准哪里？ = 火焰顶部 / 火焰根部 / 烟雾 => 火焰根部
    发生火灾时可以乘坐普通电梯逃生。 = 对 / 错 => 错
    在浓烟中逃生，哪些做法正确？ = checkboxes: 弯腰低姿前进 / 返回取贵重物品 / 沿疏散指示标志撤离 => 弯腰低姿前进 / 沿疏散指示标志撤离
