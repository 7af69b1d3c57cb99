wedding:
  title: 婚礼回执
  kinds: signup details
  topics: 婚礼|婚宴|喜宴|喜酒|结婚|订婚
  asks: |
    @contact
    是否出席？* = yes_no
    if yes: 出席人数（含本人）* = count
    if yes: 是否需要安排住宿？ = yes_no
    if yes: 饮食禁忌
    您是哪一方的亲友？ = 新郎 / 新娘 / 双方
    给新人的祝福 = textarea
party:
  title: 聚会回执
  kinds: signup details survey
  cues: 谁[能要会]?来|能不能来|来不来|出席(回执|统计|确认)|rsvp|同学会
  topics: 聚[会餐一]|生日|满月|百日|寿宴|派对|晚宴|烤肉|烧烤|校友|返校|邀请函|答谢
  asks: |
    @contact
    是否参加？* = yes_no
    if yes: 参加人数（含本人）* = count
    if yes: 饮食禁忌
    想对大家说的话 = textarea
event:
  title: 活动报名表
  suggested: yes
  kinds: signup
  topics: 活动|讲座|沙龙|读书会|分享会|开放日|观影|直播|展览|演出
  asks: |
    @contact
    单位或学校
    参加人数* = count
    从哪里得知本次活动？ = 朋友推荐 / 微信群 / 公众号 / 其他
    @notes
conference:
  title: 参会回执
  kinds: signup details
  cues: 参会|会议回执
  topics: 会议|峰会|论坛|研讨会|大会|发布会|座谈|交流会
  asks: |
    @contact
    单位名称*
    职务
    邮箱 = email
    是否需要住宿？* = yes_no
    if yes: 房型* = 单人间 / 双人间
    if yes: 入住日期* = date
    饮食禁忌
outing:
  title: 团建出游报名
  kinds: signup details survey
  topics: 团建|出游|旅[游行]|徒步|爬山|登山|露营|自驾|骑行|户外|年会|尾牙
  asks: |
    @contact
    是否参加？* = yes_no
    if yes: 随行家属人数 = amount
    if yes: 交通方式* = 统一乘车 / 自行前往
    if yes: 饮食禁忌
    if yes: 紧急联系人电话 = phone
    @notes
competition:
  title: 比赛报名表
  kinds: signup
  topics: 赛
  asks: |
    @contact
    单位或学校
    组别* = 少儿组 / 青少年组 / 成人组
    是否组队参赛？* = yes_no
    if yes: 队伍名称*
    if yes: 队员名单* = textarea
    我已阅读并同意比赛规则* = consent
sports:
  title: 运动会报名表
  kinds: signup
  topics: 运动会|校运会|田径
  asks: |
    @contact
    @gender
    班级或部门*
    参赛项目* = checkboxes: 100米 / 400米 / 800米 / 跳远 / 跳高 / 铅球 / 接力
    本人身体健康，适合参赛* = consent
race:
  title: 跑步活动报名
  kinds: signup
  topics: (马拉松|[长路夜乐]跑|跑步|健步走?|越野)(活动)?
  asks: |
    @contact
    @gender
    出生日期* = date
    项目* = 5公里 / 10公里 / 半程 / 全程
    服装尺码 = S / M / L / XL / XXL
    @emergency
    本人身体健康，自愿参加* = consent
talent:
  title: 文艺节目报名
  kinds: signup
  cues: 节目(征集|报名|申报)|歌手|歌唱|才艺
  topics: 晚会|汇演|文艺|唱歌|合唱|朗诵|k歌
  asks: |
    @contact
    班级或部门*
    曲目或节目名称*
    表演形式* = 独唱 / 合唱 / 舞蹈 / 器乐 / 语言类 / 其他
    时长（分钟） = count
    是否需要伴奏？ = yes_no
    if yes: 伴奏文件 = file
submission:
  title: 作品征集表
  kinds: signup
  cues: 投稿|征[稿文]|作品(征集|提交)|征集.{0,4}作品|(摄影|绘画|书画|设计|短视频|作文)大?比?赛
  topics: 征集
  asks: |
    @contact
    作品名称*
    作品简介 = textarea
    上传作品* = file
    本人承诺作品为原创* = consent
vendor:
  title: 摊位申请表
  kinds: application signup
  cues: 摊[位主]|摆摊|参展|展位
  topics: 市集|集市|义卖|跳蚤
  asks: |
    @contact
    品牌或摊位名称*
    经营内容* = textarea
    是否需要用电？ = yes_no
    产品照片 = file
availability:
  title: 空闲时间统计
  kinds: survey details
  cues: 有空|空闲|排班|值班|哪天(方便|合适)|时间(统计|征集|协调)
  asks: |
    姓名*
    @days
    不方便的日期 = textarea
raffle:
  title: 抽奖与领奖登记
  cues: 抽奖|[领兑中]奖|礼品(领取|寄送)|(收货|收件|邮寄)(地址|信息)
  asks: |
    @contact
    收货地址* = address
    @notes
checkin:
  title: 签到表
  cues: 签到|考勤|点名
  asks: |
    @contact
    单位或班级
    签到日期* = date
