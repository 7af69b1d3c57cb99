contact:
  title: 在线留言表
  cues: 留言|联[系络]我们|联[系络]表|在线咨询
  asks: |
    @contact
    邮箱 = email
    留言内容* = textarea
lead:
  title: 意向客户登记表
  kinds: request details
  cues: 留资|线索|意向客户|获客|落地页|[询报估]价|试用|商务合作|赞助
  topics: 客户|咨询|装修|合作
  asks: |
    @contact
    公司名称
    所在城市
    需求描述* = textarea
    预算
    方便联系的时段 = 上午 / 下午 / 晚上
franchise:
  title: 加盟申请表
  kinds: application details
  cues: 招?加盟.*|招商|代理商|经销商|入驻
  asks: |
    @contact
    意向城市*
    投资预算* = 10万以下 / 10至30万 / 30至50万 / 50万以上
    是否已有店面？ = yes_no
    if yes: 店面位置与面积
    相关经验 = textarea
supplier:
  title: 供应商登记表
  cues: 供[应货]商|厂商
  asks: |
    公司名称*
    统一社会信用代码*
    联系人姓名*
    手机号* = phone
    主营产品或服务* = textarea
    营业执照* = file
invoice:
  title: 开票信息登记
  cues: 开.?票|发票
  asks: |
    抬头类型* = 企业 / 个人
    if 企业: 税号*
    发票抬头*
    发票类型* = 普通发票 / 专用发票
    if 专用发票: 开户银行与账号*
    开票金额（元）* = amount
    接收邮箱* = email
    手机号 = phone
group_buy:
  title: 团购接龙
  kinds: order
  cues: 团购|拼[团单]
  topics: 水果|特产|农产品|生鲜
  asks: |
    @contact
    商品与规格*
    数量* = count
    取货方式* = 自提 / 送货上门
    if 送货上门: 收货地址* = address
    @notes
cake:
  title: 蛋糕预订单
  kinds: order booking
  topics: 蛋糕|烘焙|甜品
  asks: |
    @contact
    蛋糕尺寸* = 6寸 / 8寸 / 10寸 / 双层
    口味* = 原味奶油 / 巧克力 / 水果 / 抹茶
    款式要求与祝福语 = textarea
    取货日期* = date
    取货方式* = 自提 / 配送
    if 配送: 配送地址* = address
flowers:
  title: 鲜花订购单
  kinds: order booking
  topics: 花店|鲜花|[订买]花|花束
  asks: |
    @contact
    花束款式* = 玫瑰 / 百合 / 康乃馨 / 向日葵 / 由花艺师搭配
    预算（元） = amount
    送达日期* = date
    收花人及电话*
    配送地址* = address
    贺卡留言 = textarea
meal:
  title: 订餐统计表
  kinds: order details
  cues: '[订点报]餐'
  topics: 午餐|盒饭|便当|下午茶|奶茶|外卖
  asks: |
    @contact
    用餐日期* = date
    餐品*
    份数* = count
    忌口 = checkboxes: 不吃辣 / 素食 / 清真 / 海鲜过敏
clothing:
  title: 服装尺码统计
  kinds: order details
  cues: 尺码|[校班工队]服|文化衫|t恤
  asks: |
    姓名*
    班级或部门*
    @gender
    身高（厘米） = count
    尺码* = S / M / L / XL / XXL / XXXL
    数量* = count
table:
  title: 餐厅订位
  kinds: booking order
  cues: 订[位座桌]
  topics: 餐[厅馆]|饭店|火锅|包[间厢]|年夜饭
  asks: |
    @contact
    用餐日期* = date
    到店时间* = time
    用餐人数* = count
    座位偏好 = 大厅 / 包间 / 都可以
    @notes
venue:
  title: 场地预约表
  kinds: booking application
  cues: (会议室|场地|教室|场馆|活动室).{0,2}(预[约订定]|借用|申请|租)
  topics: 会议室|场地|场馆|球场|实验室|自习室
  asks: |
    @contact
    场地名称*
    使用日期* = date
    开始时间* = time
    结束时间* = time
    人数* = count
    用途*
stay:
  title: 住宿预订单
  kinds: booking order details
  topics: 民宿|酒店|住宿|客房|订房|入住
  asks: |
    @contact
    入住日期* = date
    退房日期* = date
    房型* = 大床房 / 双床房 / 家庭房
    入住人数* = count
    @notes
salon:
  title: 到店服务预约
  kinds: booking
  topics: 美[容发甲睫]|理发|按摩|推拿|洗车|到店|spa
  asks: |
    @contact
    服务项目*
    @slot
    是否第一次到店？ = yes_no
    @notes
trial:
  title: 体验课预约
  kinds: booking signup
  topics: 体验课|试听|试课|瑜伽|健身|私教|普拉提
  asks: |
    @contact
    想体验的课程*
    @level
    @slot
photography:
  title: 拍摄预约表
  kinds: booking
  topics: 摄影|拍[摄照]|写真|约拍|婚纱
  asks: |
    @contact
    拍摄类型* = 个人写真 / 情侣或婚纱 / 亲子全家福 / 证件照 / 商业拍摄
    @slot
    拍摄人数 = count
    风格要求 = textarea
home_service:
  title: 上门服务预约
  kinds: booking order
  topics: 家政|保洁|上门|搬家|月嫂|清洗|安装|回收
  asks: |
    @contact
    服务地址* = address
    服务项目*
    @slot
    @notes
customer_feedback:
  title: 顾客满意度问卷
  suggested: yes
  kinds: feedback survey
  topics: 顾客|客[户人]|住客|店|餐厅|服务|产品|用户|患者
  asks: |
    @overall
    服务态度评分 = rating
    性价比评分 = rating
    @recommend
    @advice
    @reply
market:
  title: 消费习惯调研
  kinds: survey
  cues: 市场调[研查]|消费(习惯|情况|行为|观)|购买意[愿向]
  asks: |
    @gender
    年龄段* = 18岁以下 / 18至25岁 / 26至40岁 / 40岁以上
    每月相关支出* = 500元以下 / 500至1500元 / 1500至3000元 / 3000元以上
    常用的购买渠道 = checkboxes: 电商平台 / 直播间 / 实体店 / 其他
    最看重的因素 = checkboxes: 价格 / 质量 / 品牌 / 服务
    对现有产品的满意度 = rating
    @advice
nps:
  title: 净推荐值问卷
  kinds: feedback survey
  cues: nps|净推荐|推荐意愿
  asks: |
    您有多大可能向朋友推荐我们？* = scale
    打这个分数的主要原因 = textarea
    @reply
complaint:
  title: 投诉登记表
  cues: 投诉|举报|申诉|客诉|维权
  asks: |
    @contact
    投诉对象*
    发生日期 = date
    投诉内容* = textarea
    您的诉求 = textarea
    相关凭证 = file
returns:
  title: 退换货申请表
  kinds: application
  cues: 退[换货款费]|换货|售后
  asks: |
    @contact
    订单号*
    商品名称*
    申请类型* = 退货退款 / 仅退款 / 换货 / 维修
    if 换货: 想换的规格*
    申请原因* = textarea
    商品照片 = file
bug:
  title: 软件问题反馈
  kinds: feedback report
  cues: bug|闪退|崩溃|报错|缺陷|问题反馈
  asks: |
    问题描述* = textarea
    复现步骤 = textarea
    设备型号与版本*
    影响程度 = 轻微 / 影响使用 / 无法使用
    截图 = file
    联系邮箱 = email
member:
  title: 会员登记表
  kinds: signup details application
  topics: 会员|入会|办卡|俱乐部
  asks: |
    @contact
    @gender
    生日 = date
    我愿意接收活动通知 = consent
waitlist:
  title: 内测与订阅登记
  cues: '[内公]测|订阅|候补|上线(通知|提醒)|电子报'
  asks: |
    姓名*
    邮箱* = email
    手机号 = phone
    最期待的内容 = textarea
account:
  title: 用户注册表
  kinds: signup
  cues: (用户|账[号户]|网站)注册|注册(账[号户]|表|页)
  asks: |
    @contact
    邮箱* = email
    密码* = password
    确认密码* = password_confirm
    我已阅读并同意用户协议* = consent
product_repair:
  title: 售后维修申请
  kinds: application booking
  cues: 售后(维修|报修)|(家电|手机|产品)(售后)?[维报]修|保修
  asks: |
    @contact
    产品名称与型号*
    购买日期 = date
    故障描述* = textarea
    服务方式* = 上门 / 寄修 / 到店
    if 上门: 上门地址* = address
