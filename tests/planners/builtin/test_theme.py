import pytest

from forms_backend.definition.normal_form import normalise

THEME = ("accent_color", "color_scheme", "logo", "cover")
GREEN, DARK_GREEN, RED, BLUE = "#15803d", "#0e5328", "#dc2626", "#2563eb"
IMAGE = f"{'a' * 24}-300x100-solid"
NAME = {"type": "text", "label": "Name"}
SHIRT = {"type": "radio", "label": "T-shirt colour", "options": ["Red", "Green", "Blue"]}
SHIRT_ZH = {"type": "radio", "label": "衣服颜色", "options": ["红色", "绿色"]}


def theme(chat):
    return [chat.definition["settings"][name] for name in THEME if name in chat.definition["settings"]]


def start(chat, *elements, **settings):
    chat.definition = normalise({"name": "Camp", "elements": [NAME, *elements], "settings": settings})
    return chat


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("make it green", [GREEN]),
        ("Can you make the form dark green please?", [DARK_GREEN]),
        ("use our colour #0a7", ["#00aa77"]),
        ("Our brand colour is #FF6600.", ["#ff6600"]),
        ("#123456", ["#123456"]),
        ("set the accent to rgb(0, 128, 255)", ["#0080ff"]),
        ("change the colour to blue", [BLUE]),
        ("the form should be red", [RED]),
        ("I'd like a blue theme", [BLUE]),
        ("make the submit button red", [RED]),
        ("use green as the main color", [GREEN]),
        ("could the buttons be red?", [RED]),
        ("I want it in our school colours, blue", [BLUE]),
        ("set color to red", [RED]),
        ("dark theme", ["dark"]),
        ("switch to dark mode", ["dark"]),
        ("make it dark", ["dark"]),
        ("turn off dark mode", ["light"]),
        ("give it a black background", ["dark"]),
        ("dark theme with green buttons", [GREEN, "dark"]),
        ("make it dark and red", [RED, "dark"]),
        ("Make it red. Actually, make it blue", [BLUE]),
        ("主题色改成红色", [RED]),
        ("请把表单换成深绿色吧", [DARK_GREEN]),
        ("主題色改成藍色", [BLUE]),
        ("主题色用#0a7", ["#00aa77"]),
        ("换成深色", ["dark"]),
        ("换成深色模式，按钮用绿色", [GREEN, "dark"]),
        ("颜色改成蓝色", [BLUE]),
        ("改成浅色", ["light"]),
    ],
)
def test_a_wish_about_the_look_changes_only_the_theme(chat, text, wanted):
    start(chat).say(text)
    assert (theme(chat), chat.outline, chat.reading.leftovers) == (wanted, "Name", [])


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("remove the logo", [RED, "dark", IMAGE]),
        ("get rid of the cover image", [RED, "dark", IMAGE]),
        ("go back to the default colour", ["dark", IMAGE, IMAGE]),
        ("follow the system theme", [RED, IMAGE, IMAGE]),
        ("reset the theme", [IMAGE, IMAGE]),
        ("去掉logo和封面", [RED, "dark"]),
        ("remove the logo and the cover", [RED, "dark"]),
        ("封面不要了", [RED, "dark", IMAGE]),
        ("主题跟随系统", [RED, IMAGE, IMAGE]),
        ("恢复默认颜色", ["dark", IMAGE, IMAGE]),
    ],
)
def test_parts_of_a_theme_are_taken_away(chat, text, left):
    start(chat, accent_color=RED, color_scheme="dark", logo=IMAGE, cover=IMAGE).say(text)
    assert (theme(chat), chat.reading.leftovers) == (left, [])


@pytest.mark.parametrize(
    ("text", "plain", "wanted"),
    [
        ("a dark green RSVP form with name and email", "a RSVP form with name and email", [DARK_GREEN]),
        ("Make a blue contact form", "Make a contact form", [BLUE]),
        ("A contact form in red with name and phone", "A contact form with name and phone", [RED]),
        ("A contact form with name, phone and a dark theme", "A contact form with name, phone", ["dark"]),
        ("Sign-up form: name, email. Use our colour #0a7.", "Sign-up form: name, email.", ["#00aa77"]),
        ("做一个蓝色的报名表，包含姓名和电话", "做一个报名表，包含姓名和电话", [BLUE]),
        ("做一个报名表，包含姓名、电话，主题色用红色", "做一个报名表，包含姓名、电话", [RED]),
    ],
)
def test_a_new_form_is_the_same_but_for_its_theme(chat, text, plain, wanted):
    unthemed = type(chat)().say(plain)
    chat.say(text)
    assert (theme(chat), chat.reading.leftovers) == (wanted, [])
    assert (chat.definition["name"], chat.outline) == (unthemed.definition["name"], unthemed.outline)


@pytest.mark.parametrize(
    "text",
    [
        "A survey with name and favourite colour: red, green",
        "A survey with name, colour: red, green or blue",
        "A survey with name and theme: dark, light",
        "A survey with name and theme colour: red, green, blue",
        "App survey\n1. Name\n2. Which do you use?\n- Dark mode\n- Light mode",
        "A poll with name and display setting (dark mode, light mode)",
        "A green energy survey with name and email",
        "A Black Friday order form with name and email",
        "A light lunch order form with name and email",
        "A sponsor form with company name, logo and cover letter",
        "做一个绿色出行问卷，包含姓名和电话",
        "做一个问卷：姓名，喜欢的颜色：红色、绿色",
        "做一个问卷：姓名，主题：深色、浅色",
        "做一个红色教育基地参观报名表，包含姓名和电话",
    ],
)
def test_a_colour_in_a_new_forms_content_is_no_theme(chat, text):
    chat.say(text)
    assert (theme(chat), chat.reading.assumptions) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "make the T-shirt green option the default",
        "make the T-shirt green",
        "change the colour to green",
        "change Red to Yellow",
        "add yellow to the T-shirt colours",
        "add a cap colour question and make it green",
        "add favourite colour: red, green",
        "remove green",
        "衣服颜色改成蓝色",
        "颜色改成蓝色",
        "把红色改成蓝色",
        "衣服颜色加一个选项，黑色",
    ],
)
def test_a_colour_in_an_edit_of_a_question_is_no_theme(chat, text):
    assert theme(start(chat, SHIRT, SHIRT_ZH).say(text)) == []


def test_a_form_with_a_colour_question_can_still_be_themed(chat):
    start(chat, SHIRT).say("add email and make it green")
    assert (theme(chat), chat.outline) == ([GREEN], "Name; T-shirt colour:radio[Red|Green|Blue]; Email:email")


def test_a_question_called_logo_is_removed_when_the_form_has_no_logo(chat):
    assert start(chat, {"type": "file", "label": "Logo"}).say("remove the logo").outline == "Name"


@pytest.mark.parametrize(
    "text", ["Add a logo", "put our logo at the top", "add a cover image", "加个logo", "换一张封面"]
)
def test_asking_for_an_image_without_one_says_how_to_attach_it(chat, text):
    start(chat).say(text)
    assert (chat.outline, chat.reading.leftovers) == ("Name", [text])
    assert "paperclip" in chat.reading.assumptions[0]


def test_a_wish_waits_for_the_answer_to_a_question(chat):
    assert chat.say("dark theme please").reading.question
    assert (theme(chat.say("Name, email and phone")), len(chat.elements)) == (["dark"], 3)
