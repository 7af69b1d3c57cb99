import pytest

from formagent.agent.situation import Situation
from formagent.planners.builtin.marks import Mark
from formagent.planners.builtin.repairs import mend_spans, settle_overlaps
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after
from formagent.planners.usual_rules import with_usual_rules
from forms_backend.definition.checks import validate
from forms_backend.definition.endings import screening_keys
from training.markup import read_example

STAY = (
    "{Name|a text}, {age|b number}, {attending|c yes_no}, {arrival|d date}, {departure|e date}, "
    "{extras|f checkboxes}: {Tea|option f}, {Nothing for me|option f}, and {How was it?|g rating}"
)


def test_endings_wording_and_rules_are_asked_for_and_taken_back(marked_chat):
    chat = marked_chat.say(STAY)
    before = chat.definition
    chat.say("[[ending stop them if {age|on} is under {18|if below} and say {adults only|new}]]")
    chat.say("[[thanks_if if {attending|on} is {no|if no} say {We'll miss you|new}]]")
    assert chat.elements[2]["show_if"] == {"field": "age", "op": "lt", "value": 18}
    assert (screening_keys(chat.elements), chat.elements[-1]["label"]) == ({"adults_only"}, "We'll miss you")
    chat.say("[[pipe use their {name|on} in {how was it|it}]], and [[pipe_thanks thank them personally]]")
    assert chat["{{name}}: How was it?"] and chat.definition["settings"]["thank_you_message"] == "Thank you, {{name}}!"
    chat.say("[[exclusive {Nothing for me|it} goes alone]], [[limit no {past|min} dates for {arrival|it}]]")
    assert chat["Extras"]["options"][1]["exclusive"] and chat["Arrival"]["min"] == "today"
    chat.say("[[days work out the {nights|new}]]")
    assert chat["Nights"]["formula"] == {"difference": [{"field": "departure"}, {"field": "arrival"}]}
    assert chat["Departure"]["not_before"] == "arrival" and not validate(chat.definition).problems
    for line in (
        "[[ending:off let everyone through]]",
        "[[thanks_if:off the same thanks for all]]",
        "[[pipe:off no name in {how was it|it}]]",
        "[[exclusive:off {Nothing for me|it} goes with others]]",
        "[[days:off drop the {nights|it}]]",
        "[[not_before:off any {departure|it} will do]]",
        "[[limit:off any day for {arrival|it}]]",
    ):
        assert chat.say(line).changes, line
    assert chat.elements == before["elements"]


def test_lists_are_tied_by_lines_under_the_request_or_by_chinas_divisions(marked_chat):
    chat = marked_chat.say("{姓名|a text}、{科室|b text}、{籍贯|c text !}")
    chat.say("[[depends_on {医生|it}随{科室|on}联动]]⏎内科：王医生、李医生⏎外科：赵医生")
    assert [option["parent"] for option in chat["医生"]["options"]] == [
        chat["科室"]["options"][place]["value"] for place in (0, 0, 1)
    ]
    chat.say("[[divisions {籍贯|it}改成省市区联动]]")
    sizes = {element["label"]: len(element["options"]) for element in chat.elements if element["required"]}
    assert sizes.keys() == {"籍贯（省份）", "籍贯（城市）", "籍贯（区县）"}
    assert sizes["籍贯（省份）"] == 34 and sizes["籍贯（区县）"] > 2_500
    assert not validate(chat.definition).problems


@pytest.mark.parametrize(
    ("labels", "rules"),
    [
        (["Date of birth"], {"max": "today"}),
        (["孩子的出生日期"], {"max": "today"}),
        (["Baby's expected date of birth"], {}),
        (["Leave start date", "Leave end date"], {"not_before": "q0"}),
        (["Check-in", "Check-out date"], {"not_before": "q0"}),
        (["Departure date", "Return date"], {"not_before": "q0"}),
        (["请假开始日期", "结束日期"], {"not_before": "q0"}),
        (["入营日期", "离营日期"], {"not_before": "q0"}),
        (["入学时间", "毕业时间"], {"not_before": "q0"}),
        (["Start date of your new job", "End date of your last job"], {}),
        (["Departure date", "Arrival date"], {}),
    ],
)
def test_a_date_gets_the_rule_that_its_label_takes_for_granted(labels, rules):
    dates = [{"key": f"q{place}", "type": "date", "label": label} for place, label in enumerate(labels)]
    reading = Reading("create", [Edit({"op": "add", "element": element}) for element in dates])
    made = form_after(with_usual_rules(reading, Situation("")), Situation(""))
    assert made["elements"][-1] == dates[-1] | {"required": False} | rules


def test_dates_in_a_repeating_group_get_their_rules_too():
    dates = [{"type": "date", "label": label} for label in ("Born", "Start", "End")]
    reading = Reading("create", [Edit({"op": "add", "element": {"type": "group", "label": "Jobs", "elements": dates}})])
    made = form_after(with_usual_rules(reading, Situation("")), Situation(""))
    born, _start, end = made["elements"][0]["elements"]
    assert (born["max"], end["not_before"], validate(made).problems) == ("today", "start", [])


def test_an_ending_in_a_first_message_is_about_the_question_before_it(marked_chat):
    chat = marked_chat.say(
        "{Own your home?|a yes_no} [[ending {no|if no} stops]] {Gas boiler?|b yes_no} [[ending so does {no|if no}]] "
        "{Name|c text}"
    )
    assert [element.get("show_if", {}).get("field") for element in chat.elements[1::2]] == [
        "own_your_home",
        "gas_boiler",
    ]
    assert not chat.reading.leftovers


def test_an_ending_finds_the_question_that_is_only_implied(marked_chat):
    chat = marked_chat.say("{Age|a number}, {Do you work night shifts|b yes_no}, {Dose|c number}")
    chat.say("[[required make {dose|it} required]]")
    chat.say("[[ending stop anyone younger than {18|if below}]]")
    assert chat.elements[1]["show_if"] == {"field": "age", "op": "lt", "value": 18}
    chat.say("[[thanks_if {night shift|it} workers should see {We will not phone early|new}]]")
    assert len(chat.elements) == 4
    chat.say("Yes, do that")
    assert chat.elements[-1]["show_if"] == {"field": "do_you_work_night_shifts", "op": "equals", "value": True}


def test_a_question_word_is_no_label_for_the_days(marked_chat):
    assert marked_chat.say(STAY).say("[[days show {how|new} many days they stay]]")["Days"]


@pytest.mark.parametrize("wording", ["**Five minutes**", "Read [our notice](https://example.org/a)"])
def test_wording_never_ends_within_bold_text_or_a_link(wording):
    (mark,) = mend_spans(f"Say {wording} on top", [Mark("new", 4, len(wording) + 3)])
    assert mark.text == wording


@pytest.mark.parametrize(
    ("lead", "acts", "wording"),
    [("Read", 1, "Hello. Read [this](https://a.org)"), ("Afterwards send them to", 2, "Hello")],
)
def test_a_link_beside_a_description_is_part_of_it(lead, acts, wording):
    message = read_example(
        f"[[description say {{Hello|new}}]]. [[redirect_url {lead} (this)({{https://a.org|value}})]]"
    )
    message.text = message.text.replace("(this)", "[this]")
    settle_overlaps(message, has_form=True)
    assert (len(message.acts), message.acts[0].words("new")) == (acts, wording)
