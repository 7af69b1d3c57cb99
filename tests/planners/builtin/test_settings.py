from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from formagent.agent.situation import Draft, Situation
from formagent.planners.builtin import read
from forms_backend.definition.edits import apply_edits, build

WEDNESDAY = datetime(2030, 5, 8, 10, tzinfo=ZoneInfo("Europe/London"))
FORM = "Form with name, email, number of guests, workshop (pottery, painting)"


def talk(*texts):
    form = None
    for text in texts:
        reading = read(Situation(text, draft=form and Draft("form", 1, form, "draft"), now=WEDNESDAY))
        operations = [edit.operation for edit in reading.edits]
        start = reading.base or (form if reading.intent != "create" else None)
        form = apply_edits(start, operations) if start else build(operations)
    return form, reading


@pytest.mark.parametrize(
    ("text", "setting", "value"),
    [
        ("limited to 50 people", "max_responses", 50),
        ("limit it to twenty-five places", "max_responses", 25),
        ("限40人", "max_responses", 40),
        ("最多收一百二十份回复", "max_responses", 120),
        ("close it on Friday, at 6 pm", "closes_at", "2030-05-10T18:00"),
        ("deadline is 3 June", "closes_at", "2030-06-03"),
        ("closes in two weeks", "closes_at", "2030-05-22"),
        ("下周五18点截止", "closes_at", "2030-05-17T18:00"),
        ("截止時間改為明晚八點半", "closes_at", "2030-05-09T20:30"),
        ("opens tomorrow at noon", "opens_at", "2030-05-09T12:00"),
        ("count the guests against the seats", "seats_field", "number_of_guests"),
        ("let people edit their answers later", "allow_corrections", True),
        ("thank-you message: See you there!", "thank_you_message", "See you there!"),
        ("满了就显示“下次再来”", "full_message", "下次再来"),
        ('when it closes, say "Too late"', "closed_message", "Too late"),
        ("redirect to https://example.org/a?b=1", "redirect_url", "https://example.org/a?b=1"),
        ("the button should say Book now", "submit_label", "Book now"),
        ("use Tokyo time", "time_zone", "Asia/Tokyo"),
        ("set the region to Germany", "region", "DE"),
        ("货币改成欧元", "currency", "EUR"),
    ],
)
def test_a_setting_is_read_in_a_new_form_and_as_an_edit(text, setting, value):
    for turns in ([FORM, text], [f"{FORM}. {text}"]):
        form, reading = talk(*turns)
        assert (form["settings"].get(setting), len(form["elements"]), reading.leftovers) == (value, 4, [])


@pytest.mark.parametrize("text", ["remove the deadline, no seat limit", "取消截止时间，不限名额"])
def test_settings_are_cleared(text):
    assert talk(FORM, "80 seats, closes Friday", text)[0]["settings"].keys().isdisjoint({"closes_at", "max_responses"})


def test_payment_is_named_and_the_rest_is_set():
    form, reading = talk("Form with name and CV. 80 seats, closes Friday at 6 pm, PDF only, and take payment by card")
    assert (form["settings"]["max_responses"], form["settings"]["closes_at"]) == (80, "2030-05-10T18:00")
    assert (len(form["elements"]), reading.leftovers) == (2, ["take payment by card"])
    assert "Europe/London" in reading.assumptions[0]


@pytest.mark.parametrize("text", ["text them a reminder", "支持微信支付", "closes on 1 May 2020"])
def test_what_cannot_be_done_is_named(text):
    form, reading = talk(f"{FORM}, {text}")
    assert (len(form["elements"]), reading.leftovers) == (4, [text])


@pytest.mark.parametrize(
    ("turns", "seats"),
    [
        (["Form with name and one of four time slots with ten seats each", "add a fifth slot"], [10] * 5),
        (
            ["家长会报名表：学生姓名、班级、家长电话，四个时段选一个，每个时段限10人，周五18点截止", "加第五个时段"],
            [10] * 5,
        ),
        (["Form with name, workshop (Pottery (12 seats), Painting (8 seats))"], [12, 8]),
        ([FORM, "each workshop has 15 places", "limit pottery to 6 seats"], [6, 15]),
    ],
)
def test_options_get_seats(turns, seats):
    form, reading = talk(*turns)
    assert ([option.get("capacity") for option in form["elements"][-1]["options"]], reading.leftovers) == (seats, [])


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("move the email to the top", "ENPA"),
        ("put name at the end", "EPAN"),
        ("move the last two before email", "NPAE"),
        ("swap name and phone", "PENA"),
        ("move age up", "NEAP"),
        ("reorder: age, phone, email, name", "APEN"),
        ("把第三题挪到最前面", "PNEA"),
        ("第一题和第二题对调一下", "ENPA"),
    ],
)
def test_questions_are_moved(text, order):
    form, _reading = talk("Form with name, email, phone, age", text)
    assert "".join(element["label"][0] for element in form["elements"]) == order


@pytest.mark.parametrize(
    "text",
    [
        "a conference form with name, workshop (AI, Design) with 20 seats each, number of tickets",
        "会议报名表：姓名，工作坊（AI、设计）各20个名额，票数",
    ],
)
def test_the_list_goes_on_after_the_seats_of_a_question(text):
    form, reading = talk(text)
    assert [element["type"] for element in form["elements"]] == ["text", "radio", "number"]
    assert ([option["capacity"] for option in form["elements"][1]["options"]], reading.leftovers) == ([20, 20], [])


@pytest.mark.parametrize(
    ("text", "seats"),
    [("limited to 50 people", 50), ("this is limited to 12 people", 12), ("限30人", 30), ("这次限15人", 15)],
)
def test_a_limit_on_people_is_not_a_limit_on_a_number_question(text, seats):
    form, _reading = talk("Form with name", "add age", text)
    assert form["settings"]["max_responses"] == seats
    assert not form["elements"][-1].keys() & {"min", "max"}


@pytest.mark.parametrize(
    ("text", "unmet"),
    [
        ("80 seats, closes Friday at 6 pm, PDF only, and take payment by card", "take payment by card"),
        ("80个名额，周五下午6点截止，只收PDF，并且用银行卡收款", "用银行卡收款"),
    ],
)
def test_three_wishes_are_met_and_the_fourth_is_named(text, unmet):
    form, reading = talk("Form with name, CV upload", text)
    assert (form["settings"]["max_responses"], form["settings"]["closes_at"]) == (80, "2030-05-10T18:00")
    assert (form["elements"][-1]["accept"], reading.leftovers) == (["pdf"], [unmet])
