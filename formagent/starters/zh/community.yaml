volunteer:
  title: 志愿者报名表
  kinds: signup application details
  topics: 志愿者|志愿服务|[志义]工(活动)?|支教|公益
  asks: |
    @contact
    年龄 = count
    @days
    特长或志愿服务经历 = textarea
    @emergency
repair:
  title: 报修单
  kinds: application
  cues: 报修|维修|漏水|坏了|修缮
  asks: |
    @contact
    报修地点（楼栋与房间号）*
    故障类型* = 水管 / 电路 / 门窗 / 家电 / 其他
    故障描述* = textarea
    现场照片 = file
    方便上门的时间 = datetime
resident:
  title: 住户信息登记表
  kinds: details
  topics: 住户|业主|居民|租[户客]|小区|社区
  asks: |
    @contact
    楼栋与房号*
    居住类型* = 自住 / 租住
    if 租住: 房东电话 = phone
    常住人数* = count
    车牌号
parking:
  title: 车辆与车位登记
  cues: 车位|停车|车辆(信息)?登记|通行证
  asks: |
    @contact
    车牌号*
    房号或部门*
    车辆类型* = 燃油车 / 新能源车 / 电动自行车
property:
  title: 物业满意度问卷
  kinds: feedback survey
  topics: 物业(服务|管理)?|小区|业主
  asks: |
    楼栋
    @overall
    环境卫生评分 = rating
    安保服务评分 = rating
    维修响应评分 = rating
    @advice
    @reply
canteen:
  title: 食堂满意度问卷
  kinds: feedback survey
  topics: (员工|公司|学校)?(食堂|饭堂|伙食)
  asks: |
    @overall
    菜品口味评分 = rating
    卫生状况评分 = rating
    价格 = 实惠 / 合理 / 偏贵
    希望增加的菜品
    @advice
lost:
  title: 失物招领登记
  cues: 失物|[遗丢]失|寻物|丢了|捡到
  asks: |
    @contact
    登记类型* = 我丢了东西 / 我捡到东西
    物品名称与特征* = textarea
    地点
    日期 = date
    照片 = file
donation:
  title: 爱心捐赠登记
  cues: 捐
  asks: |
    @contact
    捐赠类型* = 捐款 / 捐物
    if 捐款: 金额（元）* = amount
    if 捐物: 物品与数量* = textarea
    是否愿意公开姓名？ = yes_no
adoption:
  title: 宠物领养申请
  cues: '[领认]养'
  asks: |
    @contact
    想领养的宠物*
    所在城市*
    住房情况* = 自有住房 / 租房
    if 租房: 房东是否同意养宠物？* = yes_no
    养宠经验 = textarea
    我愿意接受定期回访* = consent
tenancy:
  title: 租房意向登记
  cues: '[租看]房|[求合]租|房屋租赁|宿舍申请'
  asks: |
    @contact
    意向区域*
    户型* = 单间 / 一居 / 两居 / 三居及以上
    月租预算（元） = amount
    入住日期 = date
vote:
  title: 投票表决
  cues: 投票|表决|选举|业委会
  asks: |
    姓名*
    表决意见* = 同意 / 不同意 / 弃权
    理由或建议 = textarea
