pupil_leave:
  title: 学生请假条
  cues: 请假条|(学生|孩子|家长|同学|班|幼儿|宝宝).{0,12}请假
  asks: |
    @pupil
    请假类型* = 病假 / 事假 / 其他
    开始日期* = date
    结束日期* = date
    请假事由* = textarea
    家长手机号* = phone
enrolment:
  title: 新生信息采集表
  kinds: details signup
  cues: 入[学园托]|学籍|新生.{0,4}(信息|登记|报到)
  topics: 新生|幼儿园|(学生|家长)(?=信息|资料|档案|通讯录|联系)
  asks: |
    学生姓名*
    @gender
    出生日期* = date
    家庭住址* = address
    @parent
    与学生的关系* = 父亲 / 母亲 / 其他监护人
    @medical
trip:
  title: 研学活动家长回执
  kinds: signup
  cues: 研学|[春秋]游|校外教学|家长(同意|知情)|告家长书|致家长
  asks: |
    @pupil
    @parent
    是否同意孩子参加？* = yes_no
    if yes: 过敏史或需要照顾的情况 = textarea
    家长签名* = signature
parents_meeting:
  title: 家长会回执
  cues: 家长会|亲师|家访
  asks: |
    @pupil
    @parent
    是否参加？* = yes_no
    if no: 不能参加的原因
    想和老师交流的问题 = textarea
camp:
  title: 夏令营报名表
  kinds: signup
  topics: '[夏冬]令营|营队|托管|亲子|暑假班|寒假班|兴趣班'
  asks: |
    孩子姓名*
    @gender
    出生日期* = date
    就读学校与年级
    @parent
    @medical
after_school:
  title: 课后服务意向表
  cues: 课后(服务|托管)|延时服务|晚托|校车
  asks: |
    @pupil
    是否参加？* = yes_no
    if yes: 参加时间* = checkboxes: 周一 / 周二 / 周三 / 周四 / 周五
    if yes: 离校方式* = 家长接 / 自行回家 / 乘校车
    @parent
course:
  title: 课程报名表
  kinds: signup
  topics: 课|培训|研习|工作坊|训练营|辅导|补习|招生|[收招].{0,3}学[生员]
  asks: |
    @contact
    想报的课程*
    @level
    @days
    学习目标 = textarea
course_feedback:
  title: 课程评价问卷
  kinds: feedback survey
  cues: 评教
  topics: 课|培训|研习|教学|老师|讲师|讲座|工作坊
  asks: |
    @overall
    讲解清晰度评分 = rating
    内容实用性评分 = rating
    课程节奏 = 偏慢 / 合适 / 偏快
    最大的收获 = textarea
    @advice
homework:
  title: 作业提交
  cues: 作业|论文提交|实验报告
  asks: |
    @pupil
    作业名称*
    上传作业* = file
    给老师的留言 = textarea
daily:
  title: 每日打卡
  cues: 打卡
  asks: |
    姓名*
    日期* = date
    今日完成的内容* = textarea
    用时（分钟） = count
    照片 = file
scholarship:
  title: 奖助学金申请表
  kinds: application
  cues: '[奖助]学金|困难(补助|认定)|资助|勤工[助俭]学'
  asks: |
    @student
    成绩或专业排名*
    获奖情况 = textarea
    申请理由* = textarea
    证明材料 = file
    @declaration
society:
  title: 社团招新报名表
  kinds: signup application
  cues: '[招纳]新'
  topics: 社团|学生会|班委|干部|协会
  asks: |
    @student
    意向部门*
    是否服从调剂？* = yes_no
    特长与经历 = textarea
    自我介绍 = textarea
holiday:
  title: 假期去向登记
  cues: 去向|[离留]校|返乡(?!创业)|返校(登记|统计|信息)
  asks: |
    @student
    假期是否离校？* = yes_no
    if yes: 目的地*
    if yes: 离校日期* = date
    if yes: 返校日期* = date
    @emergency
graduate:
  title: 毕业生就业调查
  cues: 就业(去向|情况|意向|调查|信息)|毕业生?去向
  asks: |
    @student
    目前状态* = 已就业 / 升学 / 创业 / 求职中
    if 已就业: 单位名称*
    所在城市
    @advice
quiz:
  title: 课堂小测验
  cues: 测验|小测|随堂测试?|知识问答
  asks: |
    姓名*
    班级*
    离太阳最近的行星是哪一颗？ = 金星 / 水星 / 火星 => 水星
    下列哪些是哺乳动物？ = checkboxes: 鲸 / 鲨鱼 / 蝙蝠 / 企鹅 => 鲸 / 蝙蝠
    长江是中国最长的河流。 = 对 / 错 => 对
    7 × 8 等于多少？ = number => 56
    《静夜思》的作者是谁？ => 李白
