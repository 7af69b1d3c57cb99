# Common fields and their other names. A name here is the same in every language.
concepts:
  name: (真实)?姓名|名字|称呼
  username: 用户名|账号|帐号
  email: (电子)?(邮箱|信箱)(地址)?|(电子)?邮件(地址)?|电邮
  phone: (联系|联络|行动|移动)?(电话|手机)(号码?)?
  password: 密码
  address: (联系|家庭|详细|收货|通讯)?(地址|住址)
  postcode: 邮编|邮政编码
  birth: 出生日期|生日|出生年月日?
  age: 年龄
  gender: 性别
  company: (公司|单位)(名称)?|工作单位
  job: 职位|职务|职业
  message: 留言
  comments: 备注
  website: 网址|网站
  resume: 简历|履历
  quantity: 数量
  signature: 签名|签字
  department: 部门
  class: 班级
  student_number: 学号
  staff_number: 工号
  identity_number: 身份证(号码?|字号)?
  wechat: 微信号?
  school: 学校
  major: 专业
  headcount: 人数
stands_alone: 姓名|名字|电话|手机号?|邮箱|年龄|性别|学号|工号|班级

# The last word of other things that forms ask for.
familiar: |
  姓名|名字|名称|昵称|称呼|电话|手机|邮箱|地址|号码?|编号|代码|密码|日期|时间|时段|时长|年份|年龄|性别|类型|类别|方式|等级|级别
  数量|人数|天数|金额|价格|单价|预算|评分|满意度|意见|建议|备注|留言|说明|描述|简介|介绍|原因|理由|事由|用途|内容|标题
  链接|照片|图片|附件|截图|简历|证明|签名|部门|单位|公司|学校|班级|年级|专业|学历|岗位|职位|城市|地点|特长|经验|经历|尺码|禁忌|需求|(联系|申请|负责|收件|借用|对接|经办|填表)人
  [^,]{1,4}(人|员|数|量|地|价|额)|身高|体重|计划|情况|状态|收入|楼层|籍贯|民族|主题|课题|话题
  学院|院系|职称|课程|科目|项目|品牌|型号|关系|成绩|重量|程度

# The type that a label implies. The first rule that fits decides; "text/…" is one more rule for text.
implies:
  password_confirm: (确认|重复|再次输入|再输一?[遍次]|重输|再次确认)新?密码|密码确认
  consent: ^(我|本人)?已?(授权|年满|阅读|同意|承诺|知晓|确认已|接受)|^(我|本人)(已|确认|自愿|保证)|^(?!.*是否).*(条款|协议|须知|声明|承诺书|隐私政策)$
  number/question: 多少|几[个位人次天岁辆套份张件]
  textarea/question: 为什么|有(什么|何|哪些).*(建议|意见|想法)|改进|^请?(描述|简述|谈谈)
  yes_no: ^(?!.*(什么|哪|怎么)).*(是否|有没有|有无|要不要|需不需要|能不能|能否|愿不愿意|会不会|是不是|想不想|与否|吗$)
  password: 密码|口令
  email: 邮箱|电子邮件|邮件地址|电邮|信箱|邮件$
  phone: (电话|手机|座机)(号码?)?$|联[系络]方式
  url: 链接|连结|网址|(网站|主页|官网)$
  signature: 签个?[名字]
  file: 上传|附件|(照片|图片|截图|扫描件|简历|履历|文件|证件照|头像|执照|凭证|证明|照|稿件|终稿|原图|视频)$
  datetime: 日期(和|及|与)?时间
  datetime/period: (开始|结束|预约|会议|活动|发生)时间
  date: 日期|生日|出生年月|期限|(借用|归还|到期|入住|退房|截止|起始|开始|结束|到职|离职)日|(入职|毕业|出生|入住|离店|退房)时间
  time: (到达|到店|抵达|用餐|就餐|送达|取[餐货件]|上课|签到)时间|几点
  rating: 评分|打分|星级|满意度|打个?分
  text/identifier: (ip|mac)地址|(名称|编号|号码?|代码)$
  address: 地址|住址
  number: 年龄(?!段)|数量|数$|收入|价值|原值|温度?$|重量|定价|率$|血压|金额|价格|[单售总报]价|预算|费用|薪资|月薪|时长|身高|体重|面积|里程|年限|年份|工时|分数|成绩
  textarea: 备注|留言|意见|建议|描述|说明|简介|介绍|原因|理由|事由|内容|详情|经历|感想|感受|反馈|评价|需求|要求|摘要|心得|评语|问题|情况说明|步骤|总结|计划
implies_choice:
  checkboxes: 哪些|哪几|兴趣爱好
  ranking: 排序

relabel: |
  (给|对|为){what}(打个?分|评个?分|进行评分) => {what}评分
option_topics:
  gender: 男, 女
say:
  confirm: 确认{label}
  size: 尺码
  gender: 性别
usual_options: gender => 男, 女
shared_noun: '{one=first_half}(和|与|及){other=second_half}{noun=shared} => {one}{noun} ; {other}{noun}'
