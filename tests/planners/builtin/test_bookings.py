"""A teacher's ways of setting up, and then running, the bookings for a parents' evening."""

import pytest

from formagent.agent.situation import Draft, Situation
from formagent.planners.builtin import asks_to_publish, read
from tests.planners.builtin.test_settings import WEDNESDAY, talk

FORM = "家长会报名表：学生姓名、班级、家长手机号"
BOOKED = f"{FORM}、时间段（14:00、14:30、15:00、15:30），每个时段10个名额"
BOOKED_EN = "Form with pupil, class, phone, time slot (14:00, 14:30, 15:00, 15:30) with ten seats each"
HALF_HOURS = "14:00-14:30 14:30-15:00 15:00-15:30 15:30-16:00"


def slots(form):
    options = form["elements"][-1]["options"]
    return " ".join(option["label"] for option in options), [option.get("capacity") for option in options]


@pytest.mark.parametrize(
    "conversation",
    [
        "家长会报名表：学生姓名、班级、家长手机号、时间段（14:00、14:30、15:00、15:30，"
        "每个时段10个名额），每个学生加手机号只能报一次，周五18:00截止",
        "你好，我是三年级的班主任，下周要开家长会，想请你帮我做个预约表。需要家长填一下孩子的姓名、"
        "所在班级和家长的手机号，然后从四个时间段里选一个：14:00-14:30、14:30-15:00、"
        "15:00-15:30、15:30-16:00，每个时间段最多10人。同一个学生和手机号只能提交一次，"
        "这周五下午六点截止，谢谢！",
        "帮我做一个家长会报名表要填学生姓名班级家长电话还有时间段从两点开始每半小时一场共四场每场十个人每个学"
        "生加手机号只能报一次周五下午六点截止",
        "【家长会通知】\n各位家长：\n大家好！我校定于下周一召开家长会，为避免拥挤，分四个时段进行，"
        "每个时段限10人：\n1. 14:00-14:30\n2. 14:30-15:00\n3. "
        "15:00-15:30\n4. 15:30-16:00\n请填写学生姓名、班级、家长手机号，"
        "并选择一个时段。每位学生同一手机号限报一次。请于本周五18:00前完成报名。\n感谢您的配合！",
        "做个家长会报名表 | 只要学生姓名、班级和家长手机号 | 再加一个时间段，"
        "从两点开始每半小时一场共四场 | 每场10个名额 | 每个学生加手机号只能报一次 | "
        "周五下午六点截止",
        "家长会预约 学生姓名 班级 家长手机 时段四选一 14:00 14:30 15:00 15:30 "
        "每段限10人 姓名+手机号不能重复 周五18点截止",
        "新建家长会登记表，收集学生姓名、班级、家长联系电话。分四场，下午2点、2点半、3点、3点半，"
        "各10个座位。按学生姓名和电话去重。截止时间是周五晚上6点。",
        "家长会时段预约\n1、学生姓名\n2、班级\n3、家长手机号\n4、预约时段（单选）：A.18:00 "
        "B.18:30 C.19:00 D.19:30\n每个时段名额10个\n同一学生同一手机号不能重复报名\n"
        "报名截止：本周五18:00",
        "我要统计家长会谁来，问学生姓名、班级、家长电话，下午两点到四点每半小时一个时段，"
        "每个时段只能约十位家长，约满为止，一个学生一个手机号只能填一次，星期五下午6点以后就不能填了",
        "家长会报名，包括学生姓名、班级、家长手机号 | 加一道单选题“场次”，选项是第一场、第二场、第三场、"
        "第四场，每个选项限10人 | 学生姓名和手机号都一样的不能再报 | 到礼拜五傍晚六点自动关闭",
        "麻烦弄个家长会的表，孩子叫什么、几班的、家长电话多少，再让他们选个时间，晚上六点开始，每场二十分钟，"
        "一共四场，一场十个人，同一个孩子同一个电话别重复报，周五六点截止",
        "Parents' evening sign-up: pupil name, class, parent's phone, and one of four time slots (16:00, "
        "16:30, 17:00, 17:30) with ten seats each. One response per pupil and phone. Close on Friday at "
        "18:00.",
        "I need a booking form for parents' evening. Ask for the pupil's name, their class and a parent's "
        "mobile number. There are four half-hour slots starting at 4pm, 10 places per slot. Don't let the "
        "same pupil and phone book twice. Bookings close this Friday 6pm.",
        "parents evening form with pupil, class, parent phone | add time slots every 30 minutes from 4pm to "
        "6pm | max 10 people in each | only one response per pupil and phone number | deadline friday 6pm",
        "Parents' evening: pupil, class, parent's phone, one of four time slots with ten seats each, one "
        "response per pupil and phone, closing on Friday at 18:00",
        "五年级家长会预约表，字段有学生姓名、班级、家长电话、参会时段。时段从下午3点到5点，每30分钟一场，"
        "每场最多10位家长。同一学生和同一电话只能预约一次。本周五18点截止。",
        "老师想做个家长会的预约表家长要填孩子姓名班级和手机号时间从晚上七点开始每十五分钟一个一共四个时段每个"
        "时段十个名额同一个孩子同一个号码只能约一次这周五晚上六点截止",
        "各位家长好！\n本学期家长会定于下周三举行，分以下四场，每场限10位家长：\n第一场：8:30-9:00\n"
        "第二场：9:00-9:30\n第三场：9:30-10:00\n第四场：10:00-10:30\n"
        "请填写孩子姓名、班级、联系电话，每个孩子每个电话限填一次。\n报名截止时间：周五下午6点。\n谢谢配合！",
        "家长会登记：姓名、班级、家长手机、场次（一场、二场、三场、四场）。每场10人。"
        "姓名和手机号相同的只能提交一次。周五18:00关闭。",
        "帮我建个家长会预约，要学生姓名、班级、家长手机号 | 时间有四个：两点、两点半、三点、三点半 | "
        "每个时间最多十个人 | 同一个学生同一个手机号不能报两次 | 截止到周五下午六点",
        "家长会报名 学生姓名/班级/家长电话 4个时段 每个10人 学生+电话唯一 周五18:00截止",
        "请生成家长面谈预约表。填写内容：学生姓名、班级、家长手机号码。面谈时间：13:30-14:00、"
        "14:00-14:30、14:30-15:00、15:00-15:30，每个时间段限额10名。"
        "一名学生一个手机号限约一次，周五18时前完成预约。",
        "做一个家长会报名表，学生姓名、班级、家长电话都必填，上午九点到十一点分四批，每批十人，报满为止，"
        "不要让同一个学生用同一个电话重复报名，周五下午六点停止报名",
        "家長會預約表：學生姓名、班級、家長手機，從兩點開始每半小時一場共四場，每場10個名額，"
        "每個學生加手機只能報一次，週五下午六點截止",
        "我们班要开家长会了，想让家长自己选时间，学生姓名、班级、家长手机号要填，时间是4点、4点半、5点、"
        "5点半四个，一个时间十个人，学生姓名加手机号不能重复，周五晚6点截止",
        "Parent-teacher meetings: student name, class, parent phone. Slots run from 3pm to 5pm, 30 minutes "
        "each, 10 parents per slot. Each student and phone can only book once. Closes Friday at 6pm.",
        "Create a parents' evening form asking for child's name, class and parent's phone number, with 4 "
        "slots of 15 minutes starting at 17:00, limited to 10 people each, no duplicate bookings for the same "
        "child and phone, deadline Friday 18:00",
        "parents' evening booking with pupil name, class and parent's phone | the slots are 4pm, 4:30pm, 5pm "
        "and 5:30pm | ten seats each | one booking per pupil and phone | stop taking bookings on Friday at 6",
        "Parents' evening\n- Pupil\n- Class\n- Parent's phone\n- Time slot: 16:00 / 16:20 / 16:40 / 17:00 (10 "
        "places each)\nOne entry per pupil and phone. Closes Friday 18:00.",
        "家长会：学生姓名，班级，家长电话，时间段（1点、2点、3点、4点），每个时间段10个位子，"
        "学生加电话去重，周五18点结束报名",
        "我要做家长会预约 | 问题就三个：学生姓名、班级、家长电话 | 加上四个时段，下午三点开始，"
        "二十分钟一个 | 每个时段限十人 | 学生姓名和家长电话一样的只算一次 | 周五晚上六点关闭",
        "家长会预约表。学生姓名、班级、家长手机。预约时间单选：14:00/15:00/16:00/17:00，"
        "各限10人。每个学生每个手机号只能预约一次。周五18点后不再接受报名。",
        "请帮我创建家长会报名表，包含学生姓名、班级和家长联系电话，设置四个时间段供家长选择，"
        "每个时间段10个名额，相同学生和相同电话不可重复提交，截止时间为本周五18:00",
        "弄个家长会登记，孩子姓名，班级，手机号，上午八点到十点，半小时一批，一批最多十个，"
        "同一个娃同一个电话只能登记一次，周五下午六点就截止",
        "二年级家长面谈预约，学生姓名 班级 家长手机号，16:00-18:00每半小时一场，每场10人，"
        "学生+手机号限一次，周五18:00截止",
        "parents evening - pupil name, class, parents mobile, time slot (4pm, 5pm, 6pm, 7pm) max 10 per slot, "
        "one per pupil and mobile, closes fri 18:00",
        "Parents' evening form with pupil name, class and parent's phone | they pick one of four slots "
        "between 4pm and 6pm | each slot holds ten | allow one response per pupil and phone | it closes on "
        "Friday at 18:00",
    ],
)
def test_the_whole_form_is_understood(conversation):
    form, reading = talk(*conversation.split(" | "))
    kinds = {element["key"]: element["type"] for element in form["elements"]}
    assert (sorted(kinds.values()), reading.leftovers) == (["phone", "radio", "text", "text"], [])
    assert [option["capacity"] for element in form["elements"] for option in element.get("options", [])] == [10] * 4
    pupil, phone = (next(key for key in kinds if kinds[key] == kind) for kind in ("text", "phone"))
    assert (form["settings"]["unique_together"], form["settings"]["closes_at"]) == ([pupil, phone], "2030-05-10T18:00")


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("从两点开始每半小时一场共四场", HALF_HOURS),
        ("下午两点到四点分四批", HALF_HOURS),
        ("时间段（14:00到16:00，每30分钟一个）", HALF_HOURS),
        ("晚上七点到九点，每场一小时", "19:00-20:00 20:00-21:00"),
        ("九点起每场一个半小时，一共两场", "09:00-10:30 10:30-12:00"),
        ("分三场，两点、两点半、三点", "两点 两点半 三点"),
        ("add four half-hour slots starting at 2pm", HALF_HOURS),
        ("add time slots every 30 minutes from 2 to 4pm", HALF_HOURS),
    ],
)
def test_slots_are_worked_out(text, labels):
    form, reading = talk(FORM, text)
    assert (len(form["elements"]), slots(form)[0], reading.leftovers) == (4, labels, [])


@pytest.mark.parametrize("text", ["从两点开始每半小时一场", "两点到四点每半小时一场共九场"])
def test_a_timetable_that_does_not_add_up_is_named(text):
    form, reading = talk(FORM, text)
    assert reading.leftovers and not any("options" in element for element in form["elements"])


@pytest.mark.parametrize(
    "text",
    [
        "再加一个时段16:00",
        "人太多了再加一场四点的",
        "加第五个时段，16:00，也是10个名额",
        "增加一个16:00的场次",
        "名额不够了，麻烦在最后再加一个时间段",
        "加一场16:00限10人然后发布",
        "把16:00也加到时间段里",
        "add a fifth slot at 16:00",
        "We need one more slot, 4pm, same number of seats",
        "add 16:00 to the time slots",
        "add another slot",
        "再增加一个时间段，四点开始",
        "加个16:00的",
        "前面都约满了，再开一个四点的时段",
        "时段再加一个16:00，名额10个",
        "帮我多加一场，时间是下午4点，人数跟前面一样",
        "新增时段：16:00",
        "家长反映时间不够选再加一场吧",
        "后面再排一场",
        "还要一个四点的场次，也是十个人",
        "open a 4pm slot too",
        "Add a fifth time slot with 10 seats",
        "They're filling up, can you add one more slot at 4?",
        "add a 16:00 slot",
        "四点再加一场",
        "增开16:00场次",
        "麻烦再添一场，四点的",
        "加一个新的时间段 16:00 名额同上",
        "put a 16:00 slot at the end",
    ],
)
def test_a_fifth_slot_is_like_its_neighbours(text):
    form, reading = talk(BOOKED_EN if text.isascii() else BOOKED, text)
    assert slots(form) == ("14:00 14:30 15:00 15:30 16:00", [10] * 5)
    assert (form["settings"].get("max_responses"), reading.leftovers) == (None, [])


def test_seats_said_with_a_new_slot_are_its_own():
    form, _reading = talk(f"{FORM}，晚上七点到八点每半小时一场，每场10人", "再加一场八点的，限5人")
    assert slots(form) == ("19:00-19:30 19:30-20:00 20:00-20:30", [10, 10, 5])


def test_a_new_slot_that_has_no_seats_to_inherit_says_so():
    form, reading = talk(BOOKED, "14:00限5人", "再加一场")
    assert slots(form)[1] == [5, 10, 10, 10, None]
    assert "no limit on seats" in reading.assumptions[-1]


@pytest.mark.parametrize(
    "text",
    [
        "没问题就这样发出去吧",
        "给我链接我发到家长群",
        "好的发布一下我要发群里",
        "Looks good, send it out",
        "可以了给我链接吧",
        "我要二维码发家长群",
        "正式发布",
    ],
)
def test_the_link_is_asked_for(text):
    assert asks_to_publish(text)


def calls_for(text):
    form, _reading = talk(BOOKED_EN if text.isascii() else BOOKED)
    reading = read(Situation(text, draft=Draft("form", 1, form, "published"), now=WEDNESDAY))
    return form, [(call.tool, call.arguments) for call in reading.calls]


@pytest.mark.parametrize(
    "text",
    [
        "每个班来了多少人",
        "各班报名人数",
        "按班级统计一下",
        "帮我看看每个班有几个家长报名了",
        "现在各个班分别报了多少",
        "哪个班报的人最多",
        "分班级汇总人数",
        "统计下各班级的报名情况",
        "每班几人？",
        "how many have come from each class?",
        "count by class",
        "breakdown per class please",
        "How many sign-ups does each class have?",
        "各班来了几个人",
        "每个班级的报名人数是多少",
        "按班统计人数",
        "看下每个班报了几个",
        "各班级分别有多少家长预约了",
        "给我各班的人数",
        "帮我数数每个班多少人",
        "班级人数分布",
        "每个班都有多少人填了",
        "现在各班报名情况怎么样",
        "how many per class?",
        "number of bookings by class",
        "What's the count for each class?",
        "show me totals by class",
    ],
)
def test_counting_by_class(text):
    form, calls = calls_for(text)
    assert calls == [("query_responses", {"group_by": form["elements"][1]["key"]})]


@pytest.mark.parametrize(
    "text",
    [
        "导出表格",
        "下载Excel",
        "把报名名单导出来",
        "给我一份excel表",
        "我要下载报名表",
        "能不能把结果发我一个表格",
        "帮我把数据整理成表格下载下来我要打印",
        "名单下载一下",
        "把所有家长填的信息导成电子表格",
        "download the sheet",
        "export to Excel",
        "can I get a spreadsheet of the bookings?",
        "send me the list as a file",
        "下载表格",
        "导出excel",
        "把报名结果导出成Excel发给我",
        "我想下载名单",
        "生成一个Excel",
        "表格导出一下",
        "导出全部报名数据",
        "怎么下载报名名单",
        "给我导个表",
        "把预约名单存成表格",
        "export the responses",
        "download as Excel",
        "I need the spreadsheet",
        "give me the bookings in Excel",
    ],
)
def test_asking_for_the_sheet(text):
    assert calls_for(text)[1] == [("export_responses", {"format": "xlsx"})]
