import pytest

from formagent.planners.builtin import elements

PROSE = [
    (
        "A sign-up form with name, email, phone and a password that is typed twice. Check the email and phone formats.",
        "Name; Email:email; Phone:phone; Password:password; Confirm password:password_confirm",
    ),
    (
        "做一个用户注册表单：姓名、邮箱、电话和密码，密码输两遍确认，邮箱和电话要检查格式。",
        "姓名; 邮箱:email; 电话:phone; 密码:password; 确认密码:password_confirm",
    ),
    ("請做一份會員註冊表：帳號、密碼，密碼要輸入兩次", "帳號; 密碼:password; 確認密碼:password_confirm"),
    ("Poll: Which season? Spring, Summer or Winter.", "Which season?:radio[Spring|Summer|Winter]"),
    ("Ask for name and if they have sailed before", "Name; Have you sailed before?:yes_no"),
    ("Form with email. They must agree to the rules.", "Email:email; I agree to the rules:consent*"),
    ("name email phone", "Name; Email:email; Phone:phone"),
    ("姓名电话邮箱", "姓名; 电话:phone; 邮箱:email"),
    ("Collect first and last name, and a website", "First name; Last name; Website:url"),
    (
        "Hi! Could you make a camping form that asks for age, arrival date and whether they need a tent?",
        "Age:number; Arrival date:date; Do you need a tent?:yes_no",
    ),
    ("Lunch form: name, soup (tomato, leek, miso), notes", "Name; Soup:radio[Tomato|Leek|Miso]; Notes:textarea"),
    (
        "Create a form with a dropdown for campus: North, South or Online, and an email",
        "Campus:select[North|South|Online]; Email:email",
    ),
    (
        "Choir form with name and rehearsal days (Mon/Wed/Fri, tick all that apply)",
        "Name; Rehearsal days:checkboxes[Mon|Wed|Fri]",
    ),
    ("A form with email and a checkbox to agree to the rules", "Email:email; I agree to the rules:consent"),
    ("Ask for name, T-shirt size: S, M, L, phone", "Name; T-shirt size:radio[S|M|L]; Phone:phone"),
    ("合唱团报名，姓名、声部（高音、中音、低音）、是否识谱", "姓名; 声部:radio[高音|中音|低音]; 是否识谱:yes_no"),
    ("帮我做个订餐表，填姓名，从米饭、面条、包子中选一种主食", "姓名; 主食:radio[米饭|面条|包子]"),
    ("活动报名表：姓名、兴趣。兴趣可多选，选项有书法、围棋、篮球", "姓名; 兴趣:checkboxes[书法|围棋|篮球]"),
    ("做个联系表，要姓名、Email、LINE ID", "姓名; Email:email; LINE ID"),
]
MARKS = [
    ("Form with name (required), email*, phone (optional)", "Name*; Email:email*; Phone:phone"),
    ("Form with name, email and phone. All required except phone.", "Name*; Email:email*; Phone:phone"),
    ("Form with name, email and phone. The first two are required.", "Name*; Email:email*; Phone:phone"),
    ("Form with name, email and phone. Name and phone are mandatory.", "Name*; Email:email; Phone:phone*"),
    ("Form with name, phone (optional) and email, all required", "Name*; Phone:phone; Email:email*"),
    ("Required: name, email. Optional: phone", "Name*; Email:email*; Phone:phone"),
    ("登记表：姓名、电话、备注，除了备注都必填", "姓名*; 电话:phone*; 备注:textarea"),
    ("登记表：姓名、电话、备注，前两项必填", "姓名*; 电话:phone*; 备注:textarea"),
    ("登记表：姓名、电话、备注。备注选填，其余必填", "姓名*; 电话:phone*; 备注:textarea"),
]
CORRECTIONS = [
    ("Form with name, phone, no wait, email, and age", "Name; Email:email; Age:number"),
    ("Form with name, phone and email, actually drop the phone", "Name; Email:email"),
    ("Form with name and email. We don't need a phone number.", "Name; Email:email"),
    ("报名表：姓名、电话，哦不对，邮箱", "姓名; 邮箱:email"),
]
PASTED = [
    ("Trip form\n- name *\n- seat: window / aisle\n- age", "Name*; Seat:radio[Window|Aisle]; Age:number"),
    (
        "Cafe survey\n1. How often do you come?\n  a) Daily\n  b) Weekly\n2. Do you take sugar? Yes / No\n3. Comments",
        "How often do you come?:radio[Daily|Weekly]; Do you take sugar?:yes_no; Comments:textarea",
    ),
    (
        "Gym survey\nSection 1: You\nName: ______\n"
        "Section 2: Habits\nWhat do you train? (tick all that apply)\n☐ Legs ☐ Arms",
        "You:heading; Name; Habits:heading; What do you train?:checkboxes[Legs|Arms]",
    ),
    ("Field | Type | Required\nBadge | text | yes\nIssued | date | no", "Badge*; Issued:date"),
    ("Loan form 1) name 2) due date 3) email", "Name; Due date:date; Email:email"),
    (
        "食堂问卷\n1、你常去哪个窗口？\nA.面食 B.快餐 C.小炒\n2、你喜欢的口味（多选）\n□甜\n□辣\n3、其他建议：____",
        "你常去哪个窗口？:radio[面食|快餐|小炒]; 你喜欢的口味:checkboxes[甜|辣]; 其他建议:textarea",
    ),
]


@pytest.mark.parametrize(("message", "outline"), PROSE + MARKS + CORRECTIONS + PASTED)
def test_builds_the_form_with_nothing_left_over(chat, message, outline):
    assert chat.say(message).outline == outline
    assert chat.reading.leftovers == []


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("Please create a book club sign-up form with name and email", "Book club sign-up form"),
        ('Make a form called "Spring Fair" with name and email', "Spring Fair"),
        ("Pottery day: name, email", "Pottery day"),
        ("Name and email. Call it Pottery day", "Pottery day"),
        ("請幫我做一份讀書會報名表，要有姓名、電話", "讀書會報名表"),
    ],
)
def test_names_the_form(chat, message, name):
    assert chat.say(message).definition["name"] == name


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("Form with name and email, and take payment by card", "payment by card"),
        ("Form with name and a dropdown for team", "a dropdown for team"),
        ("报名表：姓名、电话。提交后发短信通知我", "发短信通知我"),
    ],
)
def test_reports_what_it_did_not_do_in_the_persons_words(chat, message, left):
    leftovers = chat.say(message).reading.leftovers
    assert any(left in words for words in leftovers)
    assert all(words in message for words in leftovers)


def test_greetings_and_background_are_only_ignored(chat):
    reading = chat.say("Hello! Our club turned ten last week. I need a form with name and email. Thanks!").reading
    assert chat.outline == "Name; Email:email"
    assert reading.leftovers == []
    assert "Our club turned ten last week" in reading.ignored


@pytest.mark.parametrize(
    "message", ["hello", "make a form", "What can you do?", "你好", "帮我做个表单", "publish", "???"]
)
def test_asks_when_there_is_nothing_to_build_from(chat, message):
    reading = chat.say(message).reading
    assert (reading.intent, reading.edits, reading.calls) == ("talk", [], [])
    assert reading.question


def test_the_answer_to_its_question_keeps_the_name(chat):
    chat.say("Make a survey").say("name, string count")
    assert (chat.definition["name"], chat.outline) == ("Survey", "Name; String count:number")


def test_a_type_that_the_registry_lacks_falls_back_to_the_nearest(chat, monkeypatch):
    monkeypatch.setattr(elements, "FIELD_TYPES", {"text", "number"})
    chat.say("Form with a rating from 1 to 7 and a signature")
    assert chat.outline == "Rating:number; Signature"
    assert (chat.elements[0]["min"], chat.elements[0]["max"]) == (1, 7)
    assert chat.reading.leftovers == ["a signature"]


def test_options_that_it_supplies_are_stated_as_an_assumption(chat):
    assert chat.say("報名表：姓名、性別").outline == "姓名; 性別:radio[男|女]"
    assert "性別" in chat.reading.assumptions[0]
