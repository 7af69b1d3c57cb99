import pytest

DRAFT = "报名表：姓名、电话、邮箱、校区、课程（书法、围棋）"
NAME, PHONE, EMAIL, CAMPUS, COURSE = "姓名", "电话:phone", "邮箱:email", "校区", "课程:radio[书法|围棋]"
ALL = [NAME, PHONE, EMAIL, CAMPUS, COURSE]

EDITS = [
    ("只留姓名和课程，其他的都删掉", [NAME, COURSE]),
    ("算了，邮箱还是不要了", [NAME, PHONE, CAMPUS, COURSE]),
    ("电话和邮箱重复了，留电话就行", [NAME, PHONE, CAMPUS, COURSE]),
    ("头两个有点唐突，去掉吧", [EMAIL, CAMPUS, COURSE]),
    ("校区写成上课校区更准确", [NAME, PHONE, EMAIL, "上课校区", COURSE]),
    ("围棋改象棋", [*ALL[:4], "课程:radio[书法|象棋]"]),
    ("再加两门课程：素描和陶艺", [*ALL[:4], "课程:radio[书法|围棋|素描|陶艺]"]),
    ("课程选项重写，就声乐和街舞俩", [*ALL[:4], "课程:radio[声乐|街舞]"]),
    ("校区给几个选项吧，东湖、西山", [NAME, PHONE, EMAIL, "校区:radio[东湖|西山]", COURSE]),
    ("加一道多选题：空闲时段，选项是上午、下午", [*ALL, "空闲时段:checkboxes[上午|下午]"]),
    ("补个基础，零起点、学过一阵", [*ALL, "基础:radio[零起点|学过一阵]"]),
    ("能加个年龄吗？", [*ALL, "年龄:number"]),
    ("加个附件，用来上传学生证", [*ALL, "学生证:file"]),
    ("校区往前挪到电话前面比较顺", [NAME, CAMPUS, PHONE, EMAIL, COURSE]),
    ("园长看了说还要有签名", [*ALL, "签名:signature"]),
    ("再加个“无所谓”", [*ALL[:4], "课程:radio[书法|围棋|无所谓]"]),
    ("加个班型，小班或一对一", [*ALL, "班型:radio[小班|一对一]"]),
    ("增加开课日，类型是日期，必填", [*ALL, "开课日:date*"]),
    ("加上学校、年级、备注，前两个必填", [*ALL, "学校*", "年级*", "备注:textarea"]),
    ("邮箱→删，姓名→必填", ["姓名*", PHONE, CAMPUS, COURSE]),
    ("年龄忘加了", [*ALL, "年龄:number"]),
    ("邮箱应该在电话前头", [NAME, EMAIL, PHONE, CAMPUS, COURSE]),
    ("加个性别，男女", [*ALL, "性别:radio[男|女]"]),
    ("加个学校，以防万一", [*ALL, "学校"]),
    ("只要姓名、学校这两项", [NAME, "学校"]),
]


@pytest.mark.parametrize(("text", "fields"), EDITS)
def test_a_roundabout_request_changes_the_draft(chat, text, fields):
    assert chat.say(DRAFT).say(text).outline == "; ".join(fields)
    assert not chat.reading.leftovers


@pytest.mark.parametrize("text", ["课程里补一个", "校区改成让他们看着办"])
def test_an_unclear_change_is_reported(chat, text):
    assert chat.say(DRAFT).say(text).outline == "; ".join(ALL)
    assert chat.reading.leftovers


def test_a_wish_that_is_not_understood_does_not_become_a_label(chat):
    assert chat.say(DRAFT).say("加个年龄").say("改成从小到大").outline == "; ".join([*ALL, "年龄:number"])
    assert chat.reading.leftovers
