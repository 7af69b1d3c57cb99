# Named for the kinds. Each stands behind the more specific starters of its kind.
feedback:
  title: 反馈表
  asks: |
    @overall
    最满意的地方 = textarea
    @advice
    @reply
survey:
  title: 调查问卷
  asks: |
    年龄段 = 18岁以下 / 18至25岁 / 26至40岁 / 40岁以上
    对现状的满意度* = rating
    您最关心的问题 = textarea
    @advice
signup:
  title: 报名表
  asks: |
    @contact
    单位或学校
    @notes
application:
  title: 申请表
  asks: |
    @contact
    单位或部门
    申请事项*
    申请理由* = textarea
    申请日期 = date
    证明材料 = file
booking:
  title: 预约表
  asks: |
    @contact
    预约项目*
    @slot
    人数 = count
    @notes
order:
  title: 订购单
  asks: |
    @contact
    商品名称*
    数量* = count
    收货地址* = address
    @notes
report:
  title: 情况上报表
  asks: |
    @contact
    日期* = date
    地点
    情况描述* = textarea
    附件 = file
request:
  title: 需求登记表
  asks: |
    @contact
    需求描述* = textarea
    期望完成日期 = date
    @urgency
details:
  title: 信息登记表
  suggested: yes
  asks: |
    @contact
    单位或班级
    邮箱 = email
    @notes
