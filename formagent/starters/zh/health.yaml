clinic:
  title: 门诊预约表
  kinds: booking
  cues: 挂号
  topics: 诊所|门诊|医院|牙[医科]|口腔|中医|体检|疫苗|看病|就诊
  asks: |
    @contact
    科室或项目*
    @slot
    是否初诊？* = yes_no
    症状描述 = textarea
patient:
  title: 初诊登记表
  kinds: details
  topics: 初诊|病史|患者|病人|问诊|诊所|医院
  asks: |
    @contact
    @gender
    出生日期* = date
    主要症状* = textarea
    既往病史 = checkboxes: 高血压 / 糖尿病 / 心脏病 / 其他 / 无
    是否有药物过敏？* = yes_no
    if yes: 过敏药物*
    正在服用的药物
health:
  title: 健康状况登记
  cues: 健康(状况|信息|登记|申报|打卡|上报|调查|问卷)|体温|晨检
  asks: |
    @contact
    日期* = date
    体温（℃）* = amount
    是否有身体不适？* = yes_no
    if yes: 症状描述* = textarea
counselling:
  title: 心理咨询预约
  kinds: booking
  cues: 心理(咨[询商]|辅导)
  asks: |
    @contact
    想聊的话题* = checkboxes: 情绪 / 人际关系 / 学业或工作 / 家庭 / 其他
    咨询方式* = 面谈 / 视频 / 电话
    @slot
    @emergency
pet:
  title: 宠物就诊与寄养登记
  kinds: details booking
  topics: 宠物(医院|诊所|店|美容)?(.{0,6}初诊)?|寄养|猫|狗
  asks: |
    主人姓名*
    手机号* = phone
    宠物名字*
    宠物种类* = 猫 / 狗 / 其他
    品种与年龄
    是否已接种疫苗？* = yes_no
    症状或需要的服务* = textarea
waiver:
  title: 知情同意书
  cues: 同意书|承诺书|免责|授权书|告知书|责任书
  asks: |
    @contact
    我已阅读并同意相关内容* = consent
    签名* = signature
    日期* = date
emergency:
  title: 紧急联系人登记
  cues: 紧急联[系络]
  asks: |
    @contact
    @emergency
    与本人的关系* = 父母 / 配偶 / 子女 / 朋友 / 其他
