from random import Random

import pytest

from formagent.imports import reading
from forms_backend.definition.marking import is_right
from forms_backend.errors import BackendError
from tests.imports.conftest import Result, upload, workbook

COLUMNS = ["type", "name", "label::English (en)", "label::Français", "required", "relevant", "constraint"]
COLUMNS += ["calculation", "choice_filter", "repeat_count", "constraint_message::English (en)"]


def xlsform(*lines):
    survey = [
        COLUMNS,
        *([line.get(column.partition(":")[0] if "Fr" not in column else "fr") for column in COLUMNS] for line in lines),
    ]
    choices = [
        ["list_name", "name", "label::English (en)", "label::Français", "land"],
        *(["yn", *option] for option in (["y", "Yes", "Oui"], ["n", "No", "Non"])),
        *(["often", number, label] for number, label in enumerate(["Never", "Sometimes", "Always"])),
        *(["pets", name, name.title()] for name in ("cat", "dog", "none")),
        *(["lands", name, name.upper()] for name in ("fr", "uk")),
        *(["towns", name, name.title(), None, land] for name, land in (("paris", "fr"), ("leeds", "uk"))),
    ]
    return workbook(survey=survey, choices=choices, settings=[["form_title"], ["Household"]])


def line(kind, name, **more):
    return {"type": kind, "name": name, "label": name.title(), **more}


def test_an_xlsform_keeps_its_logic():
    form = Result(
        xlsform(
            {"type": "start", "name": "start"},
            line("integer", "age", fr="Âge", required="yes", constraint=". > 0 and 120 >= ."),
            line("select_one yn", "works", relevant="${adult} = 'yes'", label="At ${age}, do you work?"),
            line("calculate", "adult", calculation="if(${age} >= 18, 'yes', 'no')", label=None),
            line("begin group", "job", relevant="${works} != 'n'"),
            line(
                "select_multiple pets or_other", "pets", constraint="not(selected(., 'none') and count-selected(.) > 1)"
            ),
            line("text", "dog", relevant="selected(../pets, 'dog') and not(selected(${pets}, 'cat'))"),
            {"type": "end group"},
            line("select_one lands", "land"),
            line("select_one towns", "town", choice_filter="land = ${land}"),
            line("begin_repeat", "trips", repeat_count=2),
            line("decimal", "cost"),
            line("text", "why", relevant="${cost} > 10"),
            {"type": "end_repeat"},
            line("calculate", "spent", calculation="sum(${cost})"),
            line("select_one often", "sad"),
            line("calculate", "score", calculation="${sad} * 2 + if(${land} = 'uk', 5, 1)"),
            line("note", "help", relevant="${score} < 6"),
        )
    )
    assert (form.format, form.definition["name"], form.named) == ("xlsform", "Household", {"adult", "Score", "Spent"})
    assert form.definition["settings"]["translations"]["fr"] == {"Age": "Âge", "Yes": "Oui", "No": "Non"}
    assert (form["age"]["min"], form["age"]["max"], form["works"]["label"]) == (1, 120, "At {{age}}, do you work?")
    assert {"works", "pets"} & form.shown(age=17) == {"pets"}  # A blank is not “n”.
    assert {"works", "pets"} & form.shown(age=18, works="n") == {"works"}
    assert ["dog" in form.shown(pets=pets) for pets in (["dog"], ["dog", "cat"], [])] == [True, False, False]
    errors = form.outcome(age=9, pets=["none", "cat"], land="uk", town="paris").errors
    assert errors.keys() == {"pets", "town", "trips"}
    trips = {"trips.0.cost": 4, "trips.0.why": "hidden", "trips.1.cost": 11, "trips.1.why": "far"}
    answers = form.outcome(age=9, sad=2, land="uk", **trips).answers
    assert (answers["trips"], answers["spent"], answers["score"]) == ([{"cost": 4}, {"cost": 11, "why": "far"}], 15, 9)
    assert ["help" in form.shown(**answers) for answers in ({"sad": 2}, {"sad": 2, "land": "uk"}, {})] == [
        True,
        False,
        False,
    ]


def test_a_rule_comes_whole_or_is_named():
    form = Result(
        xlsform(
            line("integer", "age", constraint=". >= 0 and . mod 2 = 0"),
            line("integer", "rooms", constraint=". < 9", constraint_message="No more than 8"),
            line("geopoint", "place"),
            line("text", "half", required="yes", relevant="${age} > 3 and starts-with(${age}, '1')"),
            line("begin group", "near", relevant="${place} != ''"),
            line("text", "inside", required="yes", relevant="${age} = 1"),
            {"type": "end group"},
            line("text", "garbled", relevant="${age} >"),
            line("text", "never", relevant="${age} > 3 and ${age} < 2"),
            line("text", "unless", relevant="${never} != 'x'"),
            line("text", "deep", relevant="(" * 500 + "1" + ")" * 500),
        )
    )
    assert form.named == {"Age", "Rooms", "Place", "Half", "Near", "Garbled", "Never", "Deep"}
    assert ("min" in form["age"], form["rooms"]["max"]) == (False, 8)
    assert not any("show_if" in form[key] or form[key]["required"] for key in ("half", "garbled", "unless"))
    assert (form["inside"]["show_if"]["field"], form["inside"]["required"]) == ("age", False)


def test_a_surveyjs_form_keeps_its_logic():
    size = {
        "type": "radiogroup",
        "name": "size",
        "choices": [{"value": "S", "text": {"default": "Small", "de": "Klein"}}, "L"],
    }
    lines = [
        {"type": "text", "inputType": "number", "name": "n"},
        {"type": "comment", "name": "why", "visibleIf": "{panel.n} > 1"},
    ]
    first = [
        size | {"correctAnswer": "L", "hasOther": True},
        {"type": "boolean", "name": "stop"},
        {"type": "text", "name": "city", "validators": [{"type": "regex", "regex": "[A-Z]"}]},
        {"type": "text", "name": "loose", "isRequired": True, "visibleIf": "{city} = 'Paris' and {size} = 'L'"},
        {"type": "matrixdropdown", "name": "grid"},
    ]
    second = [
        {
            "type": "panel",
            "name": "p",
            "visibleIf": "{SIZE} = 's'",
            "elements": [{"type": "rating", "name": "stars", "title": "Is {size} good?"}],
        },
        {"type": "paneldynamic", "name": "lines", "maxPanelCount": 3, "templateElements": lines},
        {"type": "expression", "name": "total", "expression": "sumInArray({lines}, 'n') + iif({size} = 'L', 10, 0)"},
    ]
    pages = [{"questions": first}, {"elements": second, "visibleIf": "{size} notempty"}]
    form = Result({"title": "Shop", "pages": pages, "triggers": [{"type": "complete", "expression": "{stop}"}]})
    assert (form.format, form.named) == ("surveyjs", {"loose", "grid"})
    assert form.definition["settings"]["translations"] == {"de": {"Small": "Klein"}}
    assert (form["stars"]["label"], form["size"]["correct"], form["loose"]["required"]) == (
        "Is {{size}} good?",
        ["L"],
        False,
    )
    cases = ({"size": "S"}, {"size": "L"}, {}, {"size": "S", "stop": "yes"})
    assert [form.shown(**case) & {"stars", "lines"} for case in cases] == [{"stars", "lines"}, {"lines"}, set(), set()]
    assert form.outcome(size="L", city="in Paris", **{"lines.0.n": 1, "lines.1.n": 2}).answers["total"] == 13
    assert form.outcome(city="paris").errors.keys() == {"city"}


def choice(ref, **more):
    choices = [{"ref": name, "label": name.upper()} for name in "abc"]
    return {"ref": ref, "title": ref.title(), "type": "multiple_choice", "properties": {"choices": choices}, **more}


def when(ref, answer, op="is"):
    return {"op": op, "vars": [{"type": "field", "value": ref}, {"type": "choice", "value": answer}]}


def jump(target, condition=None):
    to = {"type": "thankyou" if target in ("bye", "sorry") else "field", "value": target}
    return {"action": "jump", "details": {"to": to}, "condition": condition or {"op": "always", "vars": []}}


def typeform(fields, **actions):
    logic = [{"type": "field", "ref": ref, "actions": listed} for ref, listed in actions.items()]
    screens = [{"ref": ref, "title": ref.title()} for ref in ("bye", "sorry", "default_tys")]
    return {"title": "Quiz", "fields": fields, "logic": logic, "thankyou_screens": screens, "variables": {"score": 0}}


@pytest.mark.parametrize("seed", range(25))
def test_conditions_lead_through_a_form_as_its_jumps_did(seed):
    chance, refs = Random(seed), [f"q{number}" for number in range(9)]
    actions = {
        ref: [
            jump(chance.choice([*refs[place + 1 :], "bye", "sorry"]), None if chance.random() < 0.2 else condition)
            for _jump in range(chance.choice([0, 1, 2]))
            for condition in [
                when(
                    chance.choice(refs[max(place - 1, 0) : place + 1]),
                    chance.choice("abc"),
                    chance.choice(["is", "is_not"]),
                )
            ]
        ]
        for place, ref in enumerate(refs)
    }
    required = {ref: chance.random() < 0.5 for ref in refs}
    form = Result(typeform([choice(ref, validations={"required": required[ref]}) for ref in refs], **actions))
    assert all(note.endswith("It is never shown.") for note in form.notes)

    def holds(condition, answers):
        field, value = [part["value"] for part in condition["vars"]] or (None, None)
        return condition["op"] == "always" or (answers.get(field) == value) == (condition["op"] == "is")

    for _round in range(40):
        answers, at = {}, refs[0]
        while at in refs:
            answers[at] = chance.choice(["a", "b", "c", *[""] * (not required[at])])
            taken = (action["details"]["to"]["value"] for action in actions[at] if holds(action["condition"], answers))
            at = next(taken, [*refs, "bye"][refs.index(at) + 1])
        shown = form.shown(**dict.fromkeys(refs, "a") | answers)
        assert (shown & set(refs), any(key.startswith("sorry") for key in shown)) == (set(answers), at == "sorry")


def add(points, condition):
    details = {"target": {"type": "variable", "value": "score"}, "value": {"type": "constant", "value": points}}
    return {"action": "add", "details": details, "condition": condition}


def test_typeforms_scores_and_jumps_back():
    fields = [choice("one"), choice("two"), choice("three", validations={"required": True}), choice("four")]
    quiz = Result(typeform(fields, one=[add(2, when("one", "b"))], two=[jump("four", when("two", "a")), jump("one")]))
    assert (quiz["one"]["correct"], quiz["one"]["points"], quiz.named) == (["b"], 2, {"Two"})
    assert ("show_if" in quiz["three"], quiz["three"]["required"]) == (False, False)

    is_low = {"op": "lower_than", "vars": [{"type": "variable", "value": "score"}, {"type": "constant", "value": 4}]}
    points = {
        "one": [add(1, when("one", "a")), add(3, when("one", "b"))],
        "two": [add(1, when("two", "c")), jump("sorry", is_low)],
    }
    scored = Result(typeform(fields, **points))
    assert (scored.outcome(one="b", two="c").answers["score"], scored.notes) == (
        4,
        ["“score”: This total was hidden there, and here respondents see it."],
    )
    assert ["sorry" in scored.shown(one=answer, two="c") for answer in "ab"] == [True, False]


def test_a_google_form_keeps_its_sections_and_its_key():
    def asked(name, **question):
        return {
            "itemId": f"i{name}",
            "title": name.title(),
            "questionItem": {"question": {"questionId": name, **question}},
        }

    ways = [{"value": "Bus", "goToSectionId": "end"}, {"value": "Car"}, {"isOther": True, "goToAction": "SUBMIT_FORM"}]
    grading = {"pointValue": 3, "correctAnswers": {"answers": [{"value": "Paris"}]}}
    grid = {
        "questions": [{"questionId": "r", "rowQuestion": {"title": "Food"}}],
        "grid": {"columns": {"type": "RADIO", "options": [{"value": "Good"}]}},
    }
    items = [
        asked("way", required=True, choiceQuestion={"type": "RADIO", "options": ways}),
        {"itemId": "cars", "title": "Cars", "pageBreakItem": {}},
        asked("capital", textQuestion={}, grading=grading),
        {"itemId": "end", "pageBreakItem": {}},
        asked("mood", scaleQuestion={"high": 4}),
        {"itemId": "grid", "title": "Rate", "questionGroupItem": grid},
        {"itemId": "film", "title": "Film", "videoItem": {}},
    ]
    form = Result({"formId": "x", "info": {"title": "Trip"}, "items": items})
    assert (form.format, form.named) == ("google_forms", {"Trip", "Film"})
    assert [form.shown(way=way) & {"capital", "mood"} for way in ("Bus", "Car", "other")] == [
        {"mood"},
        {"capital", "mood"},
        set(),
    ]
    assert (is_right(form["capital"], "paris"), form["capital"]["points"], form["mood"]["min"]) == (True, 3, 0)
    assert form["grid"]["rows"] == [{"value": "r", "label": "Food"}]


def test_wording_loses_tags_only_where_a_tool_shows_them_as_html():
    item = {"title": "What is <p> for?", "questionItem": {"question": {"questionId": "q", "textQuestion": {}}}}
    assert Result({"info": {"title": "Quiz"}, "items": [item]})["q"]["label"] == "What is <p> for?"
    title = '<span class="big">If</span> a<b and b>c,<br/><b>then</b>?'
    label = Result({"elements": [{"name": "q", "title": title}]})["q"]["label"]
    assert " ".join(label.split()) == "If a<b and b>c, then?"


WENJUANXING = """食堂调查
请如实填写

1. 用餐时长[单选题]
A. 0.5 小时
1.5 小时
J.K. Rowling

=== 分页 ===
2. 满意度[量表题]（选填）
1~7
3. 请评价[矩阵单选题]
好 差
口味
价格
4. 地区[多级下拉题]
5. 建议
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_wenjuanxings_text(encoding):
    form = Result(WENJUANXING.replace("\n", "\r\n").encode(encoding), "问卷.txt")
    assert (form.format, form.definition["name"], form.named) == ("wenjuanxing", "食堂调查", {"地区"})
    assert [
        (
            each["type"],
            each["required"],
            each.get("max"),
            [one["label"] for one in each.get("rows", []) + each.get("options", [])],
        )
        for each in form.definition["elements"]
    ] == [
        ("radio", True, None, ["0.5 小时", "1.5 小时", "J.K. Rowling"]),
        ("page_break", False, None, []),
        ("scale", False, 7, []),
        ("matrix", True, None, ["口味", "价格", "好", "差"]),
        ("text", True, None, []),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", b'{"pages": [', "not a form definition in JSON"),
        ("a.json", b"[" * 100_000, "not a form definition in JSON"),
        ("a.json", b'{"colour": "red"}', "not a form of any tool"),
        ("a.json", b'{"pages": [3]}', "damaged"),
        ("a.json", b'{"pages": []}', "no question"),
        ("a.xlsx", xlsform(line("text", "a"))[:900], "damaged"),
        ("a.exe", b"MZ\x90\0\3" + bytes(range(256)), "that kind of file"),
        ("a.csv", b"Timestamp,A\n" + b"1,2\n" * 30_000, "more than 20000 rows"),
        ("a.txt", "1. 好[填空题]\n".encode() * 3_000, "more than 1000 questions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_cause(name, content, cause):
    with pytest.raises(BackendError, match=cause):
        reading.read(name, content)


def test_over_rest_the_format_is_recognised_whatever_the_name(api):
    content = xlsform(
        line("select_one often", "sad"), line("calculate", "n", calculation="${sad} + 1"), line("osm", "map")
    )
    reply = upload(api, "/imports", "download", content)
    assert (reply.status_code, reply.json()["format"], len(reply.json()["not_imported"])) == (201, "xlsform", 2)
    assert "“N”: This total was hidden there, and here respondents see it." in reply.json()["not_imported"]
    link = api.post(f"/forms/{reply.json()['form_id']}/publish").json()["share_url"]
    page = api.client.get(link[link.index("/f/") :]).text
    assert ("Sometimes" in page, "2.00" in page) == (True, False)  # Points are no prices.


def test_a_document_goes_to_the_reader_of_documents(api):
    reply = upload(
        api, "/imports", "picnic.txt", "Picnic\n1. Your name: ____\n2. Meal\n○ Fish\n○ Beans\n".encode()
    ).json()
    elements = api.get(f"/forms/{reply['form_id']}").json()["definition"]["elements"]
    assert (reply["format"], [element["type"] for element in elements]) == ("document", ["text", "radio"])
