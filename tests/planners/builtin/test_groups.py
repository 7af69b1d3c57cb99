"""What the `group` act does, and totals over a group's rows."""

import pytest

from forms_backend.definition.checks import validate
from forms_backend.definition.groups import flat

CLAIM = "{Claim|title}: {name|a text}, {item|b text}, {amount|c number}, {total|d total}"
MORE_ROWS = "[[group let them add more rows of {item|it} and {amount|it}, up to {10|max}, called {Expenses|new}]]"


def outline(chat):
    assert validate(chat.definition).valid and not chat.reading.leftovers
    return "; ".join(("- " if "group" in each else "") + each["label"] for each in flat(chat.elements))


@pytest.mark.parametrize(
    ("messages", "expected", "most"),
    [
        ([CLAIM, MORE_ROWS], "Name; Expenses; - Item; - Amount; Total", 10),
        ([CLAIM, MORE_ROWS, "[[group:off stop {item|it} repeating]]"], "Name; Item; Amount; Total", None),
        ([CLAIM, MORE_ROWS, "[[group cap the rows at {six|max}]]"], "Name; Expenses; - Item; - Amount; Total", 6),
        (
            [CLAIM, MORE_ROWS, "[[group each {expense|it} also needs a {date|a date}]]", "[[remove drop {item|it}]]"],
            "Name; Expenses; - Amount; - Date; Total",
            10,
        ),
        (
            ["{Name|a text}", "[[group for each {child|new}: {name|b text}, {age|c number}, at most {4|max}]]"],
            "Name; Child; - Name; - Age",
            4,
        ),
        (
            ["{家长|a text}，[[group 每个孩子填{姓名|b text}和{年龄|c number}，最多{4|max}个]]"],
            "家长; 明细; - 姓名; - 年龄",
            4,
        ),
        (
            [
                "{Name|a text}, [[group {pets|new}: {kind|b text}, {age|c number}]]",
                "[[last put {name|it} last]]",
                "[[first {age|it} first]]",
            ],
            "Pets; - Age; - Kind; Name",
            None,
        ),
        (
            [CLAIM, MORE_ROWS, "{reason|a text}", "[[show only ask {reason|it} if {amount|on} is over {50|if above}]]"],
            "Name; Expenses; - Item; - Amount; - Reason; Total",
            10,
        ),
        (
            [CLAIM, MORE_ROWS, "[[remove drop {item|it}]]", "[[restore put it back]]"],
            "Name; Expenses; - Item; - Amount; Total",
            10,
        ),
        (["{Name|a text}", "[[group let them add as many {links|new} as they like]]"], "Name; Links; - Links", None),
    ],
)
def test_questions_are_made_to_repeat(marked_chat, messages, expected, most):
    for message in messages:
        marked_chat.say(message)
    assert outline(marked_chat) == expected
    assert next((each.get("max") for each in marked_chat.elements if "elements" in each), None) == most
    assert all("max" not in child for each in marked_chat.elements for child in each.get("elements", ()))


def test_a_later_act_of_the_message_finds_the_question_in_its_group(marked_chat):
    marked_chat.say(CLAIM).say(f"{MORE_ROWS}, [[required and make them both required]]")
    assert [child["required"] for child in marked_chat["Expenses"]["elements"]] == [True, True]


def test_a_total_adds_up_a_column_or_each_rows_price_times_quantity(marked_chat):
    marked_chat.say("[[group for each {activity|new} {what|b text}, {hours|c number}]], {total hours|e total}")
    assert marked_chat["Total hours"]["formula"] == {"field": "activity.hours"}
    assert "money" not in marked_chat["Total hours"]
    marked_chat.definition = None
    marked_chat.say("[[group {lines|new} of {unit price|b number} and {quantity|c number}]], and the {total|d total}")
    assert outline(marked_chat) == "Lines; - Unit price; - Quantity; - Subtotal; Total"
    assert marked_chat["Total"]["formula"] == {"field": "lines.subtotal"}


def test_a_new_total_adds_up_the_column_that_is_named(marked_chat):
    marked_chat.say("[[group for each {medicine|new} {dose|b number}, {days|c number}]]")
    marked_chat.say("add a {total|a total} [[formula of the {doses|it}]]")
    assert marked_chat["Total"]["formula"] == {"field": "medicine.dose"}
