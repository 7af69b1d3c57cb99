"""Chinese requests that list their own fields, and what is said about the list as a whole."""

import pytest

LISTS = [
    ("投稿表，标题，摘要最多500字", "标题; 摘要:textarea"),
    ("招新表，姓名，年级（大一、大二、大三、大四）", "姓名; 年级:radio[大一|大二|大三|大四]"),
    ("转成表单：\n“参会回执：单位名称____，参会人数____人，联系电话____”", "单位名称; 参会人数:number; 联系电话:phone"),
    ("场地预约：使用日期、开始时间、结束时间", "使用日期:date; 开始时间:time; 结束时间:time"),
    ("签到表，姓名、电话，其他的不用", "姓名; 电话:phone"),
    ("签到表，姓名、电话，每一栏都得填", "姓名*; 电话:phone*"),
    ("做个登记，除邮箱外都必填：姓名、邮箱", "姓名*; 邮箱:email"),
    ("问卷\n1.姓名\n2.电话\n3.建议\n以上1、2题必答", "姓名*; 电话:phone*; 建议:textarea"),
    ("观影登记，姓名、想看的场次（早场、晚场）", "姓名; 想看的场次:radio[早场|晚场]"),
    ("旧机回收：【型号】【购买日期】【手机号】", "型号; 购买日期:date; 手机号:phone"),
    ("按照局里要求，现需报送设备情况，填报内容为：单位、数量", "单位; 数量:number"),
    ("入库单，除了备注，品名、数量都必填", "品名*; 数量:number*; 备注:textarea"),
    ("做个借车申请，借用人、用车日期必填，备注选填", "借用人*; 用车日期:date*; 备注:textarea"),
    ("做个登记表，姓名、邮箱，两项皆为必填", "姓名*; 邮箱:email*"),
    ("能帮我做个征文投稿表吗？需要笔名、邮箱", "笔名; 邮箱:email"),
    ("体检登记，姓名、血型，血型有A型、B型、O型", "姓名; 血型:radio[A型|B型|O型]"),
    ("徒步报名，姓名，路线有5公里和10公里两条", "姓名; 路线:radio[5公里|10公里]"),
    ("做个统计表：工龄、用电量、阅读时长、费用明细", "工龄:number; 用电量:number; 阅读时长:number; 费用明细:textarea"),
    ("茶叶试喝申请，地址1个，手机号1个", "地址:address; 手机号:phone"),
    ("入住登记，姓名、电话，护照照片也传一下，完事", "姓名; 电话:phone; 护照照片:file"),
    (
        "通勤问卷\n(1) 您怎么上班？ (A)步行 (B)骑车\n(2) 其他建议",
        "您怎么上班？:radio[步行|骑车]; 其他建议:textarea",
    ),
]


@pytest.mark.parametrize(("text", "outline"), LISTS)
def test_a_list_becomes_its_form(chat, text, outline):
    assert chat.say(text).outline == outline
    assert not chat.reading.leftovers


def test_a_label_that_is_a_scrap_of_a_sentence_is_reported(chat, rules_alone):
    chat.say("报名表：姓名、电话、兵种步兵骑兵里选一个")
    assert chat.reading.leftovers == ["兵种步兵骑兵里选一个"]
