import pytest

ENGLISH = "Camp form: name, email, phone, meal (fish, tofu)"
CHINESE = "营地报名表：姓名、邮箱、电话、套餐（鱼、豆腐）"
MEAL = "Meal:radio[Fish|Tofu]"


@pytest.mark.parametrize(
    ("messages", "outline"),
    [
        (["add a date of birth"], f"Name; Email:email; Phone:phone; {MEAL}; Date of birth:date"),
        (
            ["Add these:\n- age\n- Vegan?"],
            f"Name; Email:email; Phone:phone; {MEAL}; Age:number; Vegan?",
        ),
        (["add age after name"], f"Name; Age:number; Email:email; Phone:phone; {MEAL}"),
        (["remove email and the mobile number"], f"Name; {MEAL}"),
        (["Could you delete the last question?"], "Name; Email:email; Phone:phone"),
        (["The phone feels nosy, take it out"], f"Name; Email:email; {MEAL}"),
        (["change Name to Camper"], f"Camper; Email:email; Phone:phone; {MEAL}"),
        (["rename name to Camper and phone to Mobile"], f"Camper; Email:email; Mobile:phone; {MEAL}"),
        (["replace phone with a website"], f"Name; Email:email; Website:url; {MEAL}"),
        (["make name and email required"], f"Name*; Email:email*; Phone:phone; {MEAL}"),
        (["add age", "make it required"], f"Name; Email:email; Phone:phone; {MEAL}; Age:number*"),
        (["add Lamb to the meal options"], "Name; Email:email; Phone:phone; Meal:radio[Fish|Tofu|Lamb]"),
        (["rename tofu to Tempeh"], "Name; Email:email; Phone:phone; Meal:radio[Fish|Tempeh]"),
        (["add Lamb as an option", "remove fish"], "Name; Email:email; Phone:phone; Meal:radio[Tofu|Lamb]"),
        (["make meal a dropdown"], "Name; Email:email; Phone:phone; Meal:select[Fish|Tofu]"),
    ],
)
def test_english_edits(chat, messages, outline):
    chat.say(ENGLISH)
    for message in messages:
        assert chat.say(message).reading.leftovers == []
    assert chat.outline == outline


@pytest.mark.parametrize(
    ("message", "outline"),
    [
        ("把电话改成手机，再加一个年龄", "姓名; 邮箱:email; 手机:phone; 套餐:radio[鱼|豆腐]; 年龄:number"),
        ("刪除郵箱和電話", "姓名; 套餐:radio[鱼|豆腐]"),
        ("第二题不要了", "姓名; 电话:phone; 套餐:radio[鱼|豆腐]"),
        ("姓名和电话设为必填", "姓名*; 邮箱:email; 电话:phone*; 套餐:radio[鱼|豆腐]"),
        ("套餐加一个牛肉选项", "姓名; 邮箱:email; 电话:phone; 套餐:radio[鱼|豆腐|牛肉]"),
        ("套餐改成多选", "姓名; 邮箱:email; 电话:phone; 套餐:checkboxes[鱼|豆腐]"),
    ],
)
def test_chinese_edits(chat, message, outline):
    assert chat.say(CHINESE).say(message).outline == outline
    assert chat.reading.leftovers == []


def test_an_edit_states_only_what_changes(chat):
    phone = chat.say(ENGLISH).elements[2]["key"]
    reading = chat.say("Rename phone to Mobile and add a T-shirt size: S, M, L").reading
    assert [edit.operation for edit in reading.edits] == [
        {"op": "update", "key": phone, "changes": {"label": "Mobile"}},
        {"op": "add", "element": {"type": "radio", "label": "T-shirt size", "options": ["S", "M", "L"]}},
    ]


def test_a_renamed_option_keeps_its_value(chat):
    value = chat.say(ENGLISH).elements[3]["options"][1]["value"]
    assert chat.say("rename tofu to Tempeh").elements[3]["options"][1] == {"value": value, "label": "Tempeh"}


@pytest.mark.parametrize("message", ["Rename the form to Summer camp", "把表单名称改成Summer camp"])
def test_renames_the_form(chat, message):
    assert chat.say(ENGLISH).say(message).definition["name"] == "Summer camp"


def test_a_password_can_go_along_with_its_confirmation(chat):
    chat.say("Form with email and a password typed twice")
    assert chat.say("remove the password and confirm password").outline == "Email:email"


@pytest.mark.parametrize("answer", [lambda question: question.answers[1], lambda question: "the parent one"])
def test_asks_which_field_is_meant_and_then_goes_on(chat, answer):
    chat.say("Form with child name, parent name and email").say("remove the name")
    assert chat.reading.edits == []
    assert chat.say(answer(chat.reading.question)).outline == "Child name; Email:email"


@pytest.mark.parametrize(
    "message", ["remove the fax number", "move the fax to the top", "give it a fancy font", "把传真挪到最前面"]
)
def test_an_edit_that_it_cannot_make_is_reported_and_changes_nothing(chat, message):
    reading = chat.say(ENGLISH).say(message).reading
    assert (reading.edits, reading.leftovers) == ([], [message])


def test_a_request_for_another_form_starts_afresh(chat):
    chat.say(ENGLISH).say("Create a new feedback form with comments")
    assert (chat.reading.intent, chat.outline) == ("create", "Comments:textarea")
