"""Ways of writing that are peculiar to Chinese: run-ons, spoken asides and pasted questionnaires."""

import pytest

RUN_ONS = [
    ("做个报名表要姓名班级家长电话是否参加", "姓名; 班级; 家长电话:phone; 是否参加:yes_no"),
    (
        "那个我想搞个报名的就是孩子叫什么然后家长手机号必填然后有没有过敏",
        "孩子姓名; 家长手机号:phone*; 有没有过敏:yes_no",
    ),
    ("收作业！班级选一班二班三班，姓名", "班级:radio[一班|二班|三班]; 姓名"),
    ("让大家留个收件人、电话，口味五仁、蛋黄、豆沙任选一种", "收件人; 电话:phone; 口味:radio[五仁|蛋黄|豆沙]"),
    ("會議室借用：借用單位／借用人／借用日期", "借用單位; 借用人; 借用日期:date"),
    ("物业报修→房号→描述→照片", "房号; 描述:textarea; 照片:file"),
    ("社区排查空置房。业主姓名。住址。联系电话。", "业主姓名; 住址:address; 联系电话:phone"),
    ("寄养预约表，问宠物种类是猫还是狗、寄养日期", "宠物种类:radio[猫|狗]; 寄养日期:date"),
    ("约拍登记，风格：日系/复古/港风（可多选），电话", "风格:checkboxes[日系|复古|港风]; 电话:phone"),
    ("故障反馈，标题、严重程度P0/P1/P2", "标题; 严重程度:radio[P0|P1|P2]"),
    ("订牛奶！学生姓名（必填哦）口味（原味、草莓）", "学生姓名*; 口味:radio[原味|草莓]"),
    ("量尺预约——客户姓名——小区地址——上门日期", "客户姓名; 小区地址:address; 上门日期:date"),
]
ASIDES = [
    ("我是班主任，要收一下家长信息，姓名、电话", "姓名; 电话:phone"),
    ("做个投票选团建日期，周五、周六、周日三选一。", "团建日期:radio[周五|周六|周日]"),
    ("访客登记：姓名、车牌号，没开车的车牌可以不写，其余都要写", "姓名*; 车牌号"),
    ("售后单，订单号、电话，详细情况让他多写点", "订单号; 电话:phone; 详细情况:textarea"),
    ("活动报名，姓名、电话，荤素", "姓名; 电话:phone; 荤素"),
    ("讲座签到，只收学号和姓名两样，别的啥都别加", "学号; 姓名"),
    ("报名表，有姓名和年龄，啊不对不要年龄，要出生日期", "姓名; 出生日期:date"),
    ("值班表，填写姓名并选择值班的日子，有周一、周三、周五。", "姓名; 值班的日子:radio[周一|周三|周五]"),
    ("运动会报名！姓名+班级+尺码，前两个都得填", "姓名*; 班级*; 尺码"),
    ("问卷：起床（6点前、6到8点、8点后）、姓名", "起床:radio[6点前|6到8点|8点后]; 姓名"),
]
PASTES = [
    ("#接龙\n周六爬山报名\n格式：姓名+电话\n1. 甲 138\n2. 乙 139", "姓名; 电话:phone"),
    ("食堂问卷1饭菜可口吗A可口B一般2还有什么建议", "饭菜可口吗:radio[可口|一般]; 还有什么建议:textarea"),
    ("*1.您的年级\n大一\n大二\n2.其他建议", "您的年级:radio*[大一|大二]; 其他建议:textarea"),
    ("[多选]你常喝的饮料\n茶|咖啡\n[填空]手机号", "你常喝的饮料:checkboxes[茶|咖啡]; 手机号:phone"),
    ("自查表\n1.门窗是否关好？ 是□ 否□\n2.检查日期：", "门窗是否关好？:yes_no; 检查日期:date"),
    ("问卷\n1. 为了健康，你常做什么？\n○ 跑步\n○ 早睡", "为了健康，你常做什么？:radio[跑步|早睡]"),
    ("一、您的年龄\n1.青年 2.中年\n二、其他意见", "您的年龄:radio[青年|中年]; 其他意见:textarea"),
    (
        "问题1：您的邮箱\n必填：是\n问题2：您在哪个校区？\n选项：东区、西区",
        "您的邮箱:email*; 您在哪个校区？:radio[东区|西区]",
    ),
    ("字段名 类型 必填\n姓名 文本 是\n备注 多行文本 否", "姓名*; 备注:textarea"),
    ("序号,题目,题型,选项\n1,姓名,填空,\n2,部门,单选,销售/技术", "姓名; 部门:radio[销售|技术]"),
    ("1. 食堂的卫生\n很差 ○1 ○2 ○3 ○4 ○5 很好\n2. 姓名", "食堂的卫生:scale; 姓名"),
    ("调查\nⅠ. 姓名\nⅡ. 你的效率：〇更高 〇更低", "姓名; 你的效率:radio[更高|更低]"),
    ("访视记录\n姓名：\n喂养方式：1母乳 2混合", "姓名; 喂养方式:radio[母乳|混合]"),
    ("客户的原话：“报名表要这些 1.企业全称 2.经办人手机 3.参训人数”", "企业全称; 经办人手机:phone; 参训人数:number"),
]
EDITS = [
    ("电话取消必填", "姓名; 电话:phone; 组别:radio[少儿组|成人组|亲子组]"),
    ("電話那格不想強迫大家填", "姓名; 电话:phone; 组别:radio[少儿组|成人组|亲子组]"),
    ("名字肯定要填的", "姓名*; 电话:phone*; 组别:radio[少儿组|成人组|亲子组]"),
    ("电话这题没啥意义", "姓名; 组别:radio[少儿组|成人组|亲子组]"),
    ("亲子组不开了", "姓名; 电话:phone*; 组别:radio[少儿组|成人组]"),
    ("再加个老年组", "姓名; 电话:phone*; 组别:radio[少儿组|成人组|亲子组|老年组]"),
    ("电话涉及隐私，咱不收", "姓名; 组别:radio[少儿组|成人组|亲子组]"),
    ("请在最后加上备注", "姓名; 电话:phone*; 组别:radio[少儿组|成人组|亲子组]; 备注:textarea"),
    (
        "再加一道多选题，问擅长的乐器，选项是钢琴、吉他",
        "姓名; 电话:phone*; 组别:radio[少儿组|成人组|亲子组]; 擅长的乐器:checkboxes[钢琴|吉他]",
    ),
    ("电话改成微信号", "姓名; 微信号*; 组别:radio[少儿组|成人组|亲子组]"),
    ("姓名换个说法，“怎么称呼您”", "怎么称呼您; 电话:phone*; 组别:radio[少儿组|成人组|亲子组]"),
]


@pytest.mark.parametrize(("text", "outline"), RUN_ONS + ASIDES + PASTES)
def test_a_request_becomes_its_form(chat, text, outline):
    assert chat.say(text).outline == outline
    assert not chat.reading.leftovers


@pytest.mark.parametrize(("text", "outline"), EDITS)
def test_a_loose_remark_edits_the_form(chat, text, outline):
    chat.say("报名表：姓名、电话（必填）、组别（少儿组、成人组、亲子组）")
    assert chat.say(text).outline == outline
    assert not chat.reading.leftovers


def test_a_field_is_kept_when_the_words_after_its_name_are_not_understood(chat):
    chat.say("报名表：姓名、电话，家庭住址最好精确到门牌")
    assert chat.outline == "姓名; 电话:phone; 家庭住址:address"
    assert chat.reading.leftovers == ["家庭住址最好精确到门牌"]


def test_a_long_request_without_spaces_is_not_taken_for_a_short_or_vague_one(chat):
    chat.say(
        "请帮我做一份秋季研学活动报名表，需要填写学生姓名、班级、家长手机号（必填）、出发日期、"
        "午餐（米饭、面条、饺子）和是否有过敏史，如果有过敏史，再填写过敏说明，最后加一个备注。"
    )
    assert (chat.reading.intent, chat.reading.question, chat.reading.base) == ("create", None, None)
    assert chat.outline == (
        "学生姓名; 班级; 家长手机号:phone*; 出发日期:date; 午餐:radio[米饭|面条|饺子]; "
        "是否有过敏史:yes_no; 过敏说明:textarea; 备注:textarea"
    )
