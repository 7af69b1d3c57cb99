"""Conditions, limits, pages and totals. Messages are separated by " >> "."""

import pytest

SIGNS = {"equals": "=", "not_equals": "≠", "includes": "∋", "gt": ">", "gte": "≥", "lt": "<", "lte": "≤"}
RSVP = "RSVP form: name, attending (yes/no), meal (fish, pie), allergies"
JOB = "Job form: name, email, phone, address, start date, CV upload"
TOPPINGS = "Pizza form: name, toppings (ham, egg, cheese, olives)"


def talk(chat, messages):
    for message in messages.split(" >> "):
        chat.say(message)
        assert chat.reading.leftovers == []
    return {element["label"]: element for element in chat.elements}


def spelt_out(condition, elements):
    if "not" in condition:
        return f"not {spelt_out(condition['not'], elements)}"
    for joint, word in (("all", " and "), ("any", " or ")):
        if joint in condition:
            return word.join(spelt_out(part, elements) for part in condition[joint])
    question = next(element for element in elements if element["key"] == condition["field"])
    labels = {option["value"]: option["label"] for option in question.get("options", [])}
    return f"{question['label']} {SIGNS[condition['op']]} {labels.get(condition['value'], condition['value'])}"


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (
            'Picnic form with name and "Coming?" If yes, ask for a dish, otherwise ask for a reason.',
            {"Dish": "Coming? = True", "Reason": "Coming? = False"},
        ),
        (
            "Trip form: name, email. For those who need parking, ask for the number plate.",
            {"Number plate": "Do you need parking? = True"},
        ),
        (
            "Form: name, role (Student, Staff), age. If they are a student and under 18, ask for a parent's phone.",
            {"Parent's phone": "Role = Student and Age < 18"},
        ),
        (
            "Travel form: name, transport (Car, Bus, Train). If they pick bus or train, ask for the arrival time.",
            {"Arrival time": "Transport = Bus or Transport = Train"},
        ),
        (
            "Order form: name, handover (Pickup, Courier). Ask for the address unless they choose pickup.",
            {"Address": "Handover ≠ Pickup"},
        ),
        (
            "Hotel form: name, a rating from 1 to 5. When the rating is 2 or less, ask for a phone number.",
            {"Phone number": "Rating ≤ 2"},
        ),
        ("Form with source (Flyer, Poster), if other please say, email", {"Please specify": "Source = Other"}),
        ("Gym form: name, plan (Basic, Family), partner name (family only)", {"Partner name": "Plan = Family"}),
        (
            "1. Name\n2. Do you smoke? Yes / No (if no, go to question 4)\n3. How many a day?\n4. Comments",
            {"How many a day?": "Do you smoke? = True"},
        ),
        (
            "RSVP\nName\nAre you coming?\nIf yes:\n- Meal (fish, pie)\n- Song\n\nComments",
            {"Meal": "Are you coming? = True", "Song": "Are you coming? = True"},
        ),
        (
            f"{RSVP} >> Only show meal and allergies if they're attending >> always show allergies",
            {"Meal": "Attending = True"},
        ),
        (f"{RSVP} >> hide the meal when they aren't attending", {"Meal": "Attending = True"}),
        (f"{RSVP} >> add a reason field that only appears if they say no", {"Reason": "Attending = False"}),
        (
            "回执：姓名、是否参加。如果参加，填写人数，否则填写原因",
            {"人数": "是否参加 = True", "原因": "是否参加 = False"},
        ),
        ("登记表：姓名、交通方式（自驾、公交），选了自驾的再填车牌号", {"车牌号": "交通方式 = 自驾"}),
        ("报名表：姓名、年龄，未满16岁的还要填家长电话", {"家长电话": "年龄 < 16"}),
        ("報名表：姓名、是否住宿、房型（單人、雙人） >> 房型只在選擇住宿時顯示", {"房型": "是否住宿 = True"}),
        ("報名表：姓名、是否住宿、房型（單人、雙人） >> 房型只給要住宿的人看 >> 房型改成始終顯示", {}),
        ("1. 您是否养猫？\nA. 是\nB. 否（跳至第3题）\n2. 猫的名字\n3. 您的建议", {"猫的名字": "您是否养猫？ = True"}),
        (
            "报名表，报名形式分单人和双人，双人对应填写搭档姓名",
            {"搭档姓名": "报名形式 = 双人"},
        ),
        ("登记表，出行方式骑车、打车、自驾，除了骑车的以外都要填车费", {"车费": "出行方式 ≠ 骑车"}),
        ("体检登记 姓名 是否空腹 空腹的填抽血时间", {"抽血时间": "是否空腹 = True"}),
        (
            "登记表：姓名、是否校友。校友填毕业年份，否则填单位",
            {"毕业年份": "是否校友 = True", "单位": "是否校友 = False"},
        ),
        ("登记表：姓名、是否续费，续费→续费金额", {"续费金额": "是否续费 = True"}),
        ("登记表：姓名、是否住校 >> 添加宿舍号，只有住校才显示", {"宿舍号": "是否住校 = True"}),
        ("登记表：姓名、是否请假、请假原因（请假才填，且必填）", {"请假原因": "是否请假 = True"}),
        ("登记表：姓名、是否开车，车牌号默认隐藏，除非开车", {"车牌号": "是否开车 = True"}),
        ("登记表：姓名、是否住校、宿舍号，其中宿舍号仅当住校时显示", {"宿舍号": "是否住校 = True"}),
        ("Form with name, email and phone if they have one", {}),
    ],
)
def test_conditions(chat, messages, expected):
    elements = talk(chat, messages)
    found = {label: spelt_out(e["show_if"], chat.elements) for label, e in elements.items() if "show_if" in e}
    assert found == expected


@pytest.mark.parametrize(
    ("messages", "label", "expected"),
    [
        ("Form with name and a bio (at most 200 characters)", "Bio", {"max_length": 200}),
        ("Form with name and bio (max 200 characters) >> raise the limit to 1,000", "Bio", {"max_length": 1000}),
        ("Form with name and bio (max 200 characters) >> remove the limit on bio", "Bio", {"max_length": None}),
        ("Form with name and age >> age must be at least 18", "Age", {"min": 18}),
        ("Form with name, quantity (whole numbers only, 1 to 10)", "Quantity", {"min": 1, "max": 10, "integer": True}),
        ("Form with name and a 6-digit staff ID", "Staff ID", {"min_length": 6, "validation_regex": "[0-9]+"}),
        ("登记表：姓名、身份证号（校验格式）", "身份证号", {"format": "cn_resident_id"}),
        ("登记表：姓名、身份证号（必填，验证格式）", "身份证号", {"format": "cn_resident_id", "required": True}),
        ("Form with name, postcode in UK format", "Postcode", {"format": "uk_postcode"}),
        (f"{TOPPINGS} >> let them choose at most 3 toppings", "Toppings", {"type": "checkboxes", "max": 3}),
        (f"{TOPPINGS} >> default the toppings to cheese", "Toppings", {"default": ["cheese"]}),
        (f"{JOB} >> The CV must be PDF only, at most 5 MB", "CV", {"accept": ["pdf"], "max_size_mb": 5}),
        ("Form with name, photo (JPG or PNG, up to 3 files)", "Photo", {"accept": ["jpg", "png"], "max_files": 3}),
        (f'{JOB} >> add help to phone saying "Daytime"', "Phone", {"help": "Daytime"}),
        (f'{JOB} >> set the placeholder for name to "Jo"', "Name", {"placeholder": "Jo"}),
        (f"{JOB} >> one response per email", "Email", {"unique": True}),
        (f"{JOB} >> email must be unique >> allow duplicate responses", "Email", {"unique": None}),
        (
            "Form with name, arrival date between 1 May 2031 and 30 June 2031",
            "Arrival date",
            {"min": "2031-05-01", "max": "2031-06-30"},
        ),
        ("Form with name, mood 1 to 7 (1 = awful, 7 = great)", "Mood", {"max": 7, "min_label": "Awful"}),
        (f"{JOB} >> add a hidden source from the link", "Source", {"type": "hidden", "key": "source"}),
        ("报名表：姓名、简介（不超过三百字）", "简介", {"max_length": 300}),
        ("报名表：姓名、预算，预算最高两万五", "预算", {"max": 25000}),
        ("报名表：姓名、人数（最少2位最多6位）", "人数", {"type": "number", "min": 2, "max": 6}),
        ("报名表：姓名、爱好（读书、跑步、游泳）最多选两项", "爱好", {"type": "checkboxes", "max": 2}),
        ("應徵表：姓名、履歷附件 >> 履歷只能傳PDF，不超過5MB", "履歷附件", {"accept": ["pdf"], "max_size_mb": 5}),
        ("报名表：姓名、手机号 >> 手机号不能重复", "手机号", {"unique": True}),
    ],
)
def test_properties(chat, messages, label, expected):
    element = talk(chat, messages)[label]
    assert {name: element.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    "message",
    [
        "Parents' evening form: pupil name, class, parent's phone, one response per pupil and phone",
        "家长会报名：学生姓名、班级、家长电话，每个学生和电话只能提交一次",
    ],
)
def test_answers_that_are_unique_together(chat, message):
    talk(chat, message)
    assert chat.definition["settings"]["unique_together"] == [chat.elements[0]["key"], chat.elements[2]["key"]]


@pytest.mark.parametrize(
    ("messages", "breaks"),
    [
        (f"{JOB} >> make it three pages", [2, 5]),
        (f"{JOB} >> put the CV on a new page", [5]),
        (f"{JOB} >> make it two pages >> back to one page", []),
        ("Page 1: name, email. Page 2: age and comments.", [2]),
        ("应聘表：姓名、电话、邮箱、地址 >> 分成两页", [2]),
    ],
)
def test_pages(chat, messages, breaks):
    talk(chat, messages)
    assert [place for place, element in enumerate(chat.elements) if element["type"] == "page_break"] == breaks


@pytest.mark.parametrize(
    "messages",
    [
        "Gala form: ticket (Standard £50, VIP £120), number of tickets, a live total",
        "Gala form: ticket (Standard, VIP), quantity >> Standard costs $50 and VIP costs $120 >> show a running total",
        "晚会报名：票种（普通票50元、贵宾票120元）、购票数量，自动计算总价",
    ],
)
def test_a_total_is_the_price_times_the_quantity(chat, messages):
    ticket, quantity, total = talk(chat, messages).values()
    assert [option["price"] for option in ticket["options"]] == [50, 120]
    assert total["formula"] == {"product": [{"field": ticket["key"]}, {"field": quantity["key"]}]}


def test_bands_of_money_are_not_prices(chat):
    talk(chat, "Form with name and budget (Under $50, Over $50)")
    assert chat.outline == "Name; Budget:radio[Under $50|Over $50]"


def test_a_grid(chat):
    (grid,) = talk(chat, "Survey: a grid rating food and service as Poor, OK, Good >> add a row for parking").values()
    assert [row["label"] for row in grid["rows"]] == ["Food", "Service", "Parking"]
    assert [option["label"] for option in grid["options"]] == ["Poor", "OK", "Good"]


def test_a_question_moves_below_the_one_that_it_depends_on(chat):
    elements = talk(chat, "Form with name, meal (fish, pie), attending (yes/no) >> show meal only if attending")
    assert list(elements) == ["Name", "Attending", "Meal"]


@pytest.mark.parametrize(
    "message",
    ["name max 99999 characters", "show the phone only if the moon is full tonight", "put the salary on a new page"],
)
def test_a_rule_that_fits_nothing_is_reported(chat, message):
    before = chat.say(JOB).elements
    assert chat.say(message).elements == before
    assert any(words in message for words in chat.reading.leftovers)


@pytest.mark.parametrize(
    "messages",
    [
        "Form with name, age between 65 and 18",
        "Form with name, age (65-18)",
        "Form with name, bio (500 to 100 characters)",
        "Form with name, age >> age must be between 65 and 18",
        "报名表：姓名、年龄（65到18岁）",
        "报名表：姓名、年龄 >> 年龄在65到18之间",
    ],
)
def test_a_range_that_runs_backwards_is_reported(chat, messages):
    for message in messages.split(" >> "):
        chat.say(message)
    assert chat.reading.leftovers
    assert not chat.elements[-1].keys() & {"min", "max", "min_length", "max_length"}


CLUB = "Club form: name, role (Player, Coach), renewing (yes/no), guests (number). "


@pytest.mark.parametrize(
    ("sentence", "label", "expected"),
    [
        ("Coach requires a certificate upload.", "Certificate", "Role = Coach"),
        ("Players give a shirt size and coaches provide a phone number.", "Phone number", "Role = Coach"),
        ("Skip the shirt size question for coaches.", "Shirt size", "Role ≠ Coach"),
        ("Ask for a licence number in the case of a coach.", "Licence number", "Role = Coach"),
        ("Shirt size, but not for coaches.", "Shirt size", "Role ≠ Coach"),
        ("Don't show the card number if they say no.", "Card number", "Renewing = True"),
        ("In that case, ask for the card number.", "Card number", "Renewing = True"),
        ("Should they say no, follow up with a reason.", "Reason", "Renewing = False"),
        ("If no, what make of racket do you use?", "What make of racket do you use?", "Renewing = False"),
        ("When guests is 0 ask for a reason.", "Reason", "Guests = 0"),
    ],
)
def test_more_ways_to_word_a_condition(chat, sentence, label, expected):
    assert spelt_out(talk(chat, CLUB + sentence)[label]["show_if"], chat.elements) == expected


def test_a_condition_left_in_a_label_is_reported(chat):
    assert chat.say("Form with name, email, a voucher code depending on the season").reading.leftovers


@pytest.mark.parametrize(
    ("message", "label", "expected"),
    [
        (
            "Form with name, ticket type day or weekend. If weekend, ask for a tent size.",
            "Tent size",
            "Ticket type = Weekend",
        ),
        (
            'Form asking "Are you a donor?" Hide the donor number unless they say yes.',
            "Donor number",
            "Are you a donor? = True",
        ),
    ],
)
def test_the_question_behind_a_condition_is_kept(chat, message, label, expected):
    assert spelt_out(chat.say(message).elements[-1]["show_if"], chat.elements) == expected
    assert chat.elements[-1]["label"] == label


def test_a_follow_up_in_brackets_is_a_question(chat):
    elements = talk(chat, "Form with name, do you have pets (if yes, list them), phone")
    assert spelt_out(elements["Please list them"]["show_if"], chat.elements) == "Do you have pets = True"
    assert "show_if" not in elements["Phone"]


def test_an_unfamiliar_question_for_everyone_is_not_dropped_in_silence(chat):
    chat.say("Form with name, income. essay is for everyone")
    assert chat.reading.leftovers or "Essay" in chat.outline
