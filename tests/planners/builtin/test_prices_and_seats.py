"""Prices, seats, totals, hidden fields and borrowed options, in the many ways that people write them."""

import pytest

from formagent.agent.situation import Draft, Finding, Situation
from formagent.planners.builtin import read
from forms_backend.definition.edits import apply_edits, build


def figures(chat, name):
    return {o["label"]: o[name] for element in chat.elements for o in element.get("options", []) if name in o}


@pytest.mark.parametrize(
    ("words", "prices", "currency"),
    [
        ("ticket (regular 100, student 50)", {"Regular": 100, "Student": 50}, None),
        ("ticket: VIP 1,500 / general 600", {"VIP": 1500, "General": 600}, None),
        ("ticket — $50 basic, $120 premium", {"Basic": 50, "Premium": 120}, "USD"),
        ("tickets 40€ normal / 20€ reduced", {"Normal": 40, "Reduced": 20}, "EUR"),
        ("a ticket (Standard - 300 CHF, Reduced - 150 CHF)", {"Standard": 300, "Reduced": 150}, "CHF"),
        ("ticket types with prices (Adult = $60, Child = $25.50)", {"Adult": 60, "Child": 25.5}, "USD"),
        ("a ticket type (Day pass at 75 euros, Max pass at 190 euros)", {"Day pass": 75, "Max pass": 190}, "EUR"),
        ("registration type (Member USD 220, Non-member USD 320)", {"Member": 220, "Non-member": 320}, "USD"),
        ("a choice of ticket (in person for €80 or online for €25)", {"In person": 80, "Online": 25}, "EUR"),
        ("a ticket type (Basic: $40; Plus: $70)", {"Basic": 40, "Plus": 70}, "USD"),
        ("phone. Ticket types are Adult ($25) and Youth ($10)", {"Adult": 25, "Youth": 10}, "USD"),
        ("ticket: Delegate (£250), Speaker (free)", {"Delegate": 250, "Speaker": 0}, "GBP"),
        ("phone. Tickets are £90 for members and £40 for students", {"Members": 90, "Students": 40}, "GBP"),
        ("phone. A full ticket costs 150 USD and a youth ticket costs 50 USD", {"Full": 150, "Youth": 50}, "USD"),
        ("phone\n- Ticket type\n  - General: $299.00\n  - Team: $1,200", {"General": 299, "Team": 1200}, "USD"),
    ],
)
def test_prices(chat, words, prices, currency):
    chat.say(f"A conference form with name, email, {words}")
    assert (figures(chat, "price"), chat.definition["settings"].get("currency")) == (prices, currency)
    assert not chat.reading.leftovers


@pytest.mark.parametrize(
    "words",
    [
        "Workshops: Clay (20 seats), Ink (15 seats)",
        "Workshop (Clay max 20, Ink max 15)",
        "Workshops with seats (Clay: 20, Ink: 15)",
        "Workshops are Clay (20 places) and Ink (15 places)",
        "Workshop (Clay, 20 people; Ink, 15 people)",
        "Session: clay limit 20 / ink limit 15",
        "Offer workshops on Clay and Ink with 20 and 15 seats respectively",
        "\n- Workshop\n  - Clay: 20 places\n  - Ink: 15 places",
    ],
)
def test_seats_of_each_option(chat, words):
    chat.say(f"A conference form with name and email. {words}")
    assert figures(chat, "capacity") == {"Clay": 20, "Ink": 15}
    assert "max_responses" not in chat.definition["settings"]
    assert not chat.reading.leftovers


@pytest.mark.parametrize("words", ["Clay has 20 seats, Ink has 15", "Limit Clay to 20 people and Ink to 15 people"])
def test_seats_given_later(chat, words):
    chat.say("A conference form with name and email").say("add workshops Clay and Ink").say(words)
    assert figures(chat, "capacity") == {"Clay": 20, "Ink": 15}


@pytest.mark.parametrize(
    "text",
    [
        "会议报名，姓名，票种：会员200，非会员350，工作坊：写作限10人、演讲限15人",
        "会议报名表：姓名、票型（会员200元/人，非会员350元/人）、分论坛（写作10席、演讲15席）",
        "做个报名表，要姓名。门票分两种，会员每张200元，非会员每张350元。工作坊二选一：写作（限10人）、演讲（限15人）。",
    ],
)
def test_prices_and_seats_in_chinese(chat, text):
    chat.say(text)
    assert figures(chat, "price") == {"会员": 200, "非会员": 350}
    assert figures(chat, "capacity") == {"写作": 10, "演讲": 15}


@pytest.mark.parametrize(
    "words",
    [
        "amount due",
        "total cost (calculated automatically)",
        "order total (live)",
        "total = ticket price x number of tickets",
        "and work out what they owe",
        "and add up the price",
    ],
)
def test_totals(chat, words):
    chat.say(f"A form with name, ticket type (Adult $9, Child $5), number of tickets, {words}")
    assert chat.elements[-1]["formula"] == {"product": [{"field": "ticket_type"}, {"field": "number_of_tickets"}]}
    assert not chat.reading.leftovers


@pytest.mark.parametrize(("region", "currency"), [("AU", "AUD"), ("GB", "USD")])
def test_a_plain_dollar_is_the_local_one_if_there_is_one(region, currency):
    reading = read(Situation("A form with name and ticket type (Adult $9, Child $5)", defaults={"region": region}))
    assert build([edit.operation for edit in reading.edits])["settings"]["currency"] == currency


def test_a_quantity_cannot_make_the_bill_negative(chat):
    quantity = chat.say("A form with ticket type (Adult $9, Child $5), number of tickets and a live total").elements[1]
    assert (quantity["min"], quantity["integer"]) == (1, True)


@pytest.mark.parametrize(
    "words",
    [
        "hidden source",
        "hidden field: source",
        "Source (hidden, from URL)",
        "Capture the source from the URL without showing it",
        "I'd like to track where they came from with a hidden source in the link",
        "Record which link they came from in a hidden field called source",
        "I want to know which link people came from",
        "加一个隐藏的来源字段",
        "来源（隐藏，从链接带入）",
        "我想通过链接记录报名来源，不要让填表人看到",
    ],
)
def test_a_hidden_source_comes_with_an_example(chat, words):
    chat.say("A form with name and email").say(words)
    assert [(element["key"], element["type"]) for element in chat.elements[2:]] == [("source", "hidden")]
    assert "?source=newsletter" in chat.reading.assumptions[0]
    assert not chat.reading.leftovers


@pytest.mark.parametrize(
    "words",
    [
        "Attendees should be able to change workshop through a private link",
        "give people a link to edit their registration",
        "I want people to be able to edit their answers",
        "turn on the private edit link",
        "参会者可以用专属链接更换工作坊",
        "开启修改链接",
    ],
)
def test_corrections(chat, words):
    assert chat.say("A form with name and email").say(words).definition["settings"]["allow_corrections"]
    assert chat.outline == "Name; Email:email"


def test_a_stray_address_is_named_and_becomes_no_question(chat):
    chat.say("A form with name and email").say("wire it into https://crm.example.org/in")
    assert (chat.outline, chat.reading.leftovers) == ("Name; Email:email", ["wire it into https://crm.example.org/in"])


def registration(label):
    element = {"type": "checkboxes", "label": label, "options": [{"label": "Clay", "capacity": 5, "price": 9}, "Ink"]}
    return build([{"op": "add", "element": element}])


@pytest.mark.parametrize("is_same_conversation", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "a feedback survey for the same workshops",
        "I also need a feedback form about those workshops",
        "feedback form, reuse the workshop list",
        "After the event I want to collect feedback on these workshops. Can you make a separate form?",
        "Next: a post-event survey with the same workshop options, a rating and comments",
        "Create a feedback form with the same workshops as the conference registration",
        "Can you do a follow-up survey for the workshops above?",
        "再做一份反馈调查，工作坊和刚才一样",
        "为这几个工作坊做一份满意度问卷",
        "针对这些工作坊新建一个满意度调查",
        "用报名表里的工作坊做个评价表",
    ],
)
def test_feedback_on_the_same_workshops_is_a_new_form(text, is_same_conversation):
    earlier = registration("Workshop" if text.isascii() else "工作坊")
    if is_same_conversation:
        reading = read(Situation(text, draft=Draft("f", 1, earlier, "published")))
    else:
        assert [call.tool for call in read(Situation(text)).calls] == ["find_forms"]
        reading = read(Situation(text, findings=[Finding("find_forms", {}, {"forms": [{"definition": earlier}]})]))
    assert (reading.intent, reading.leftovers) == ("create", [])
    operations = [edit.operation for edit in reading.edits]
    first, second, *_rest = (apply_edits(reading.base, operations) if reading.base else build(operations))["elements"]
    assert first["options"] == [{"value": "clay", "label": "Clay"}, {"value": "ink", "label": "Ink"}]
    assert (first["type"], second["type"]) == ("radio", "rating")


def test_workshops_that_no_form_has_are_named():
    found = [Finding("find_forms", {}, {"forms": []})]
    assert read(Situation("a feedback survey for the same workshops", findings=found)).leftovers == [
        "for the same workshops"
    ]
