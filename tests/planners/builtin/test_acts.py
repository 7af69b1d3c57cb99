"""What code makes of the network's marks."""

import pytest

from formagent.planners.builtin.marks import Mark
from formagent.planners.builtin.repairs import mend_spans
from forms_backend.definition.checks import validate

FORM = (
    "{Summer fair|title}: {full name|a text !}, {home phone|b phone}, {work phone|c phone}, {age|d number}, "
    "{meal|e radio} ({fish|option e} £{8|price}, {tofu|option e} £{6|price}), {days|f checkboxes} "
    "({Saturday morning|option f} {12|seats}, {Saturday afternoon|option f} {12|seats}), {need parking?|g yes_no}, "
    "if {so|if g yes > h} {car make|h text}, {comments|i textarea}, {photo|j file}"
)


@pytest.fixture
def fair(marked_chat):
    marked_chat.say(FORM).history.clear()
    return marked_chat


def labels(chat):
    return [element["label"] for element in chat.elements]


def test_marks_become_a_form(fair):
    assert fair.outline == (
        "Full name*; Home phone:phone; Work phone:phone; Age:number; Meal:radio[Fish|Tofu]; "
        "Days:checkboxes[Saturday morning|Saturday afternoon]; Need parking?:yes_no; Car make; Comments:textarea; "
        "Photo:file"
    )
    assert [option["price"] for option in fair["Meal"]["options"]] == [8, 6]
    assert [option["capacity"] for option in fair["Days"]["options"]] == [12, 12]
    assert fair["Car make"]["show_if"] == {"field": "need_parking", "op": "equals", "value": True}
    assert (fair.definition["name"], fair.definition["settings"]["currency"]) == ("Summer fair", "GBP")
    assert validate(fair.definition).valid


@pytest.mark.parametrize(
    ("line", "label", "expected"),
    [
        ("[[required {question 4|it} is a must]]", "Age", {"required": True}),
        ("[[required:off {name|it} can be blank]]", "Full name", {"required": False}),
        ("[[limit {age|it} from {18|min} to {ninety-nine|max}]]", "Age", {"min": 18, "max": 99}),
        ("[[limit {coments|it} up to {50|max} words]]", "Comments", {"max_length": 300}),
        ("[[limit {meal|it}: at most {2|max}]]", "Meal", {"type": "checkboxes", "max": 2}),
        ("[[integer whole numbers only]]", "Age", {"integer": True}),
        ("[[type make {meal|it} a {dropdown|as select}]]", "Meal", {"type": "select"}),
        ("[[rename call {the long answer|it} {Notes|new}]] and [[required require it]]", "Notes", {"required": True}),
        ("[[help under {age|it} say {in years|new}]]", "Age", {"help": "In years"}),
        (
            "[[accept {PDF or Word|value}]], [[file_size {5|value} MB]]",
            "Photo",
            {"accept": ["pdf", "word"], "max_size_mb": 5},
        ),
        ("[[format {car make|it} is {6 digits|value}]]", "Car make", {"validation_regex": "[0-9]{6}"}),
        ("[[default preselect {tofu|value}]]", "Meal", {"default": "tofu"}),
        ("[[show:off always show {car make|it}]]", "Car make", {"show_if": None}),
        (
            "[[show {photo|it} only for {tofu|if is}]]",
            "Photo",
            {"show_if": {"field": "meal", "op": "equals", "value": "tofu"}},
        ),
        (
            "[[show {photo|it} if {age|on} is under {18|if below}]]",
            "Photo",
            {"show_if": {"field": "age", "op": "lt", "value": 18}},
        ),
        ("[[one_each one each]]", "Home phone", {"unique": True}),
    ],
)
def test_an_act_changes_its_question_and_no_other(fair, line, label, expected):
    before = fair.elements
    element = fair.say(line)[label]
    assert {name: element.get(name) for name in expected} == expected
    assert [old for old in before if old["key"] != element["key"]] == [
        new for new in fair.elements if new is not element
    ]
    assert not fair.reading.leftovers


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["[[options add {beef|option} to {meal|it}]]"], "Fish 8, Tofu 6, Beef None"),
        (
            ["[[options add {beef|option} to {meal|it}]]", "[[more and {lamb|new}]]"],
            "Fish 8, Tofu 6, Beef None, Lamb None",
        ),
        (["[[options add {beef|option} to {meal|it}]]", "[[remove drop it]]"], "Fish 8, Tofu 6"),
        (["[[options_set {meal|it}: {tofu|option}, {egg|option}]]"], "Tofu 6, Egg None"),
        (["{meals|a radio}: {tofu|option a} or {egg|option a}"], "Tofu 6, Egg None"),
        (["[[remove no more {fish|it}]]"], "Tofu 6"),
        (
            ["[[remove no more {fish|it}]]", "[[required {age|it}]]", "[[restore bring {fish|it} back]]"],
            "Fish 8, Tofu 6",
        ),
        (["[[rename {fish|it} is {cod|new} now]]"], "Cod 8, Tofu 6"),
        (["[[first {tofu|it} first]]"], "Tofu 6, Fish 8"),
        (["[[price {tofu|it} {7|price} and {fish|it} {9.50|price}]]"], "Fish 9.5, Tofu 7"),
        (["[[price:up {tofu|it} up by {2|price}]]", "[[same {fish|it} too]]"], "Fish 10, Tofu 8"),
        (["[[price:up raise {tofu|it} to {9|price}]]", "[[amend no, {10|value}]]"], "Fish 8, Tofu 10"),
        (["[[price {tofu|it} is {3|price}]]", "[[instead no, the {other one|it}]]"], "Fish 3, Tofu 6"),
    ],
)
def test_options_and_their_prices(fair, lines, expected):
    for line in lines:
        fair.say(line)
    assert ", ".join(f"{option['label']} {option.get('price')}" for option in fair["Meal"]["options"]) == expected
    assert len(fair.elements) == 10


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("[[first {age|it} to the top]]", "Age, Full name, Home phone, Work phone"),
        ("[[before {meal|it} above {home phone|on}]]", "Full name, Meal, Home phone, Work phone"),
        ("[[move:up {age|it} up]]", "Full name, Home phone, Age, Work phone"),
        ("[[move:down {name|it} down {two|value}]]", "Home phone, Work phone, Full name, Age"),
        ("[[swap swap {name|it} and {age|it}]]", "Age, Home phone, Work phone, Full name"),
        ("add {email|a email} [[after after {name|on}]]", "Full name, Email, Home phone, Work phone"),
        ("[[remove drop {both phones|it}]]", "Full name, Age, Meal, Days"),
        ("[[remove drop the {first two|it}]]", "Work phone, Age, Meal, Days"),
        ("[[remove drop the {second phone|it}]]", "Full name, Home phone, Age, Meal"),
    ],
)
def test_order(fair, line, order):
    assert ", ".join(labels(fair.say(line))[:4]) == order


def test_all_but_one(fair):
    fair.say("[[required 除了{comments|but}{其他|it}都必填]]")
    assert [element["label"] for element in fair.elements if not element["required"]] == ["Comments"]


def test_a_bare_condition_hangs_on_the_question_just_added(fair):
    fair.say("ask {whether they have been before|a yes_no} [[first at the top]]").say(
        "if {yes|if yes > a}, {when?|a text}"
    )
    assert labels(fair)[:2] == ["Have you been before?", "When?"]
    assert fair["When?"]["show_if"]["field"] == fair.elements[0]["key"]


def test_a_skip_spares_the_heading_that_it_lands_on(marked_chat):
    marked_chat.say("{Drive?|a yes_no} {Make|b text} {About you|c heading} {Age|d number}")
    marked_chat.say("[[skip if {no|if no}, go to {age|it}]]")
    assert ["show_if" in element for element in marked_chat.elements] == [False, True, False, False]


def test_a_correction_takes_back_the_wrong_change(fair):
    fair.say("[[remove drop {home phone|it}]]").say("[[instead no, I meant the {work|it} one]]")
    assert labels(fair)[:3] == ["Full name", "Home phone", "Age"]


def test_what_is_brought_back_has_its_key_and_its_follow_ups(fair):
    before = fair.definition
    assert fair.say("[[remove drop {parking|it}]]").say("[[restore bring it back]]").definition == before


def test_a_correction_after_a_refusal_undoes_nothing_older(fair):
    fair.say("[[required {age|it}]]").say("[[required {passport|it}]]").say("[[instead I meant {photo|it}]]")
    assert (fair["Age"]["required"], fair["Photo"]["required"]) == (True, True)


def test_an_unclear_name_gets_buttons_and_the_answer_completes_the_change(fair):
    question = fair.say("[[required {age|it}]], [[remove and drop the {phone|it}]]").reading.question
    assert (list(question.answers), fair.changes) == (["Home phone", "Work phone"], [])
    assert fair.say("Work phone").changes == ["Made “Age” required", "Removed “Work phone”"]


@pytest.mark.parametrize(("answer", "changes"), [("Yes, do that", ["Removed “Age”"]), ("[[no No, leave it]]", [])])
def test_an_unsure_reading_waits_for_a_yes(fair, answer, changes):
    assert "Removed “Age”" in fair.say("[[remove perhaps drop {age|it}]]").reading.question.text
    assert not fair.changes
    assert fair.say(answer).changes == changes


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("[[remove drop the {passport number|it}]]", "nothing called “passport number”"),
        ("[[remove drop {question 40|it}]]", "it has 10"),
        ("[[remove drop {fish|it} and {tofu|it}]]", "no options left"),
        ("[[type make {age|it} a {dropdown|as select}]]", "has no options"),
        ("[[closes_at close it on {3 May 2020|value}]]", "not a date in the future"),
        ("[[payment take cards]]", "cannot take payments"),
        ("[[model translate it]]", "needs a language model"),
        ("[[outside book a coach]]", "cannot do that"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(fair, line, reason):
    reading = fair.say(line).reading
    assert reason in reading.assumptions[0]
    assert (len(reading.leftovers), reading.edits, reading.needs_model) == (1, [], "model" in line)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("[[required:ask which are required?]]", "Required: Full name."),
        ("[[show:ask where is {car make|it}?]]", "shown when “Need parking?” is “Yes”"),
        ("[[price:ask how much is the {fish|it}?]]", "Fish (£8.00)"),
        ("[[closes_at:ask when does it close?]]", "is not set"),
        ("[[form:ask what is on it?]]", "10 in all: 1. Full name"),
        ("[[publish:ask is it live?]]", "is a draft"),
        ("[[product how do I print the results or get them into Excel?]]", "Excel"),
        ("[[wait back in 10]]", "Take your time"),
        ("my sister likes the photo question", "I left the form as it is"),
    ],
)
def test_a_question_or_remark_gets_an_answer(fair, line, said):
    reading = fair.say(line).reading
    assert said in reading.reply
    assert (reading.edits, reading.calls, reading.leftovers) == ([], [], [])


def test_it_says_what_just_changed(fair):
    fair.say("[[required {age|it}]]").say("[[thanks ta]]")
    assert fair.say("[[changed:ask what did you do?]]").reading.reply == "Made “Age” required"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["[[closes_at close {Friday at 6 pm|value}]]"], {"closes_at": "2030-05-10T18:00"}),
        (["[[closes_at close {2 June 2032|value}]]", "[[amend no, {the 20th|value}]]"], {"closes_at": "2032-06-20"}),
        (["[[closes_at close {2 June|value}]]", "[[closes_at:up {a week|value} longer]]"], {"closes_at": "2030-06-09"}),
        (
            ["[[opens_at from {Monday|value}]] [[closes_at to {Friday|value}]]"],
            {"opens_at": "2030-05-13", "closes_at": "2030-05-17"},
        ),
        (["[[max_responses {一百二|value}人]]", "[[amend:up another {ten|value}]]"], {"max_responses": 130}),
        (["[[closes_at stop {after 2 June|value}]]"], {"closes_at": "2030-06-02"}),
        (["[[accent_color {#0a7|value}]]"], {"accent_color": "#00aa77"}),
        (["[[allow_corrections let them edit]]"], {"allow_corrections": True}),
        (["[[redirect_url go to {example.org/thanks|value}]]"], {"redirect_url": "https://example.org/thanks"}),
        (["[[unique one per {name|it} and {age|it}]]"], {"unique_together": ["full_name", "age"]}),
    ],
)
def test_settings(fair, lines, expected):
    for line in lines:
        fair.say(line)
    assert fair.definition["settings"].items() >= expected.items()


def test_an_event_goes_into_the_description(fair):
    assert (
        fair.say("[[event it is on {3 June at the Old Mill|new}]]").definition["description"]
        == "3 June at the Old Mill"
    )


def test_a_total_multiplies_price_by_quantity(marked_chat):
    marked_chat.say(
        "{ticket|a radio}: £{9|price} {adult|option a}, £{4|price} {child|option a}. "
        "{how many|b number}, {total|c total}"
    )
    assert [option["price"] for option in marked_chat["Ticket"]["options"]] == [9, 4]
    assert marked_chat["Total"]["formula"] == {"product": [{"field": "ticket"}, {"field": "how_many"}]}
    assert marked_chat["How many"]["min"] == 1


def test_a_timetable_and_one_more_slot(marked_chat):
    marked_chat.say("{name|a text}, [[slots {three half-hour slots from 4 pm|value}]], [[seats {5|seats} each]]")
    options = marked_chat.say("[[options add another {slot|it}]]").elements[1]["options"]
    assert [(option["label"], option["capacity"]) for option in options][2:] == [("17:00-17:30", 5), ("17:30-18:00", 5)]


def test_pages_keep_a_follow_up_with_its_question(fair):
    fair.say("[[pages split it into {three|value} pages]]")
    assert (fair.outline.count("page_break"), "Need parking?:yes_no; Car make" in fair.outline) == (2, True)
    assert "page_break" not in fair.say("[[pages:off one page]]").outline


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        (["[[first {age|it} first]]", "[[after put it after {home phone|it}]]"], "Full name, Home phone, Age"),
        (["[[after {age|it} after {name|on}]]", "[[no no, above it]]"], "Age, Full name, Home phone"),
        (["[[remove drop {name|it}]]", "[[keep actually keep it]]"], "Full name, Home phone, Work phone"),
        (["[[remove drop {name|it}]]", "[[instead {age|it}, not the {name|it}]]"], "Full name, Home phone, Work phone"),
        (["[[first {age|it}]]", "[[first {meal|it}]]", "[[last {both|it}]]"], "Full name, Home phone, Work phone"),
        (["[[remove drop {name|it}]]", "[[keep keep {age|it}]]"], "Home phone, Work phone, Age"),
        (["[[remove drop {name|it}]]", "wrong one, [[remove drop {work phone|it}]]"], "Full name, Home phone, Age"),
    ],
)
def test_the_last_turn_bears_on_the_next(fair, lines, order):
    for line in lines:
        fair.say(line)
    assert ", ".join(labels(fair)[:3]) == order


def test_the_last_one_is_an_option_after_adding_options(fair):
    fair.say("[[options add {beef|option} to {meal|it}]]").say("[[remove take the {last one|it} off]]")
    assert fair.changes == ["Removed from the options of “Meal”: Beef"]


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        (["[[required {passport|it} and {age|it}]]", "[[instead actually not the {age|it}]]"], []),
        (["no more fish, [[name it's {cod|new} now]]"], ["Renamed the option “Fish” of “Meal” to “Cod”"]),
        (["[[type {meal|it} as a {dropdown|as radio}]]"], ["Changed the type of “Meal” to Drop-down list"]),
    ],
)
def test_the_words_overrule_a_mark_that_contradicts_them(fair, lines, changes):
    for line in lines:
        fair.say(line)
    assert fair.changes == changes


def test_options_under_a_condition_are_a_new_question(fair):
    fair.say("ask {if they want lunch|a yes_no}").say("if they {do|if yes}, [[options {egg|option} or {ham|option}]]")
    assert fair.outline.endswith("Do you want lunch?:yes_no; Your choice:radio[Egg|Ham]")
    assert fair["Your choice"]["show_if"]["field"] == "do_you_want_lunch"


def test_a_named_question_is_meant_though_it_has_no_options(fair):
    fair.say("[[options_set change need parking to {yes|option}, {no|option}, {maybe|option}]]")
    assert "Meal:radio[Fish|Tofu]" in fair.outline
    assert "Need parking?:radio[Yes|No|Maybe]" in fair.outline


def test_options_are_not_replaced_unless_their_question_is_known(marked_chat):
    marked_chat.say("{name|a text}, {meal|b radio}: {fish|option b} or {tofu|option b}. Only 2 places")
    assert marked_chat.definition["settings"]["max_responses"] == 2
    assert marked_chat.say("[[options_set only {Amy|option} and {Ben|option}]]").reading.question
    assert not marked_chat.changes


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        (["[[seats {morning|it} has {10|seats}]]", "[[amend double it]]"], ["“Saturday morning” has 20 seats"]),
        (["[[price:ask what is {fish|it}?]]", "[[amend make it {9|value}]]"], ["“Fish” costs £9.00"]),
        (["[[limit:ask minimum {age|it}?]]", "[[amend make it {18|value}]]"], ["Set the minimum of “Age” to 18"]),
        (["Saturday morning grew, [[max_responses {30|value} places]]"], ["“Saturday morning” has 30 seats"]),
        (
            ["[[options:ask what {meals|it} are there?]]", "[[remove drop the {second one|it}]]"],
            ["Removed from the options of “Meal”: Tofu"],
        ),
        (["[[remove {tofu|it} is off, so that {meal|it} goes]]"], ["Removed from the options of “Meal”: Tofu"]),
    ],
)
def test_the_form_and_the_talk_settle_what_is_meant(fair, lines, changes):
    for line in lines:
        fair.say(line)
    assert fair.changes == changes


def test_only_the_named_words_of_a_title_change(fair):
    assert fair.say("[[name {Summer|it} should be {Autumn|new}]]").definition["name"] == "Autumn fair"


def test_a_name_that_fits_two_questions_means_the_one_that_would_change(fair):
    fair.say("[[required {home phone|it}]]").history.clear()
    assert fair.say("[[required {phone|it}]]").changes == ["Made “Work phone” required"]


def test_a_question_that_is_known_only_by_its_meaning_is_not_removed_unasked(fair):
    assert "Removed “Car make”" in fair.say("[[remove drop {vehicle brand|it}]]").reading.question.text
    assert fair.say("Yes, do that").changes == ["Removed “Car make”"]


def test_two_ends_make_a_scale(marked_chat):
    marked_chat.say(
        "{food|a radio} from {poor|option a} to {excellent|option a}, "
        "{trip|b radio}: {Leeds|option b} to {York|option b}"
    )
    assert marked_chat.outline == "Food:scale; Trip:radio[Leeds|York]"
    assert (marked_chat["Food"]["min_label"], marked_chat["Food"]["max"]) == ("Poor", 5)


def test_nothing_is_removed_while_the_rest_of_the_message_is_not_understood(fair):
    fair.say("[[remove {age|it} should not be a number]]. [[options_set Offer {young|option} and {old|option}]]")
    assert fair.reading.question and not fair.changes


def test_an_option_does_not_end_in_the_word_that_joins_it_to_the_next():
    text = "5A, 5B or 5C"
    assert [mark.text for mark in mend_spans(text, [Mark("option", 4, 9), Mark("option", 10, 12)])] == ["5B", "5C"]


def test_a_double_room_doubles_no_price(marked_chat):
    marked_chat.say("{room|a radio}: {double room|option a} £{70|price}, {half board|option a} £{50|price}")
    marked_chat.say("[[price {double room|it} is {80|price}]]").say("[[price {half board|it} is {60|price}]]")
    assert [option["price"] for option in marked_chat["Room"]["options"]] == [80, 60]
