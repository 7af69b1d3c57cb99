import pytest

from forms_backend.definition.checks import validate
from forms_backend.fields import FIELD_TYPES
from forms_backend.fields.formats import FORMATS


def ask(key, type_name="text", **properties):
    return {"key": key, "type": type_name, "label": key.upper(), **properties}


def when(key, op="answered", value=None):
    return {"field": key, "op": op} | ({} if value is None else {"value": value})


def both(*conditions):
    return {"all": list(conditions)}


def total(operation, *parts, key="t"):
    return ask(key, "calculated", formula={operation: [{"field": p} if isinstance(p, str) else p for p in parts]})


def found(definition, **options):
    return [(problem.severity, problem.code, problem.element) for problem in validate(definition, **options).problems]


YES_NO = ask("a", "yes_no")
BOXES = [f"box{number}" for number in range(20)]
PRICED = [{"label": box, "price": 5} for box in BOXES]


@pytest.mark.parametrize(
    ("elements", "code"),
    [
        ([ask("q", show_if=when("gone"))], "unknown_reference"),
        ([ask("q", show_if={"not": when("q")})], "self_reference"),
        ([ask("q", show_if=when("a")), YES_NO], "forward_reference"),
        ([ask("a", "heading"), ask("q", show_if=when("a"))], "wrong_reference"),
        ([ask("a", "password"), ask("q", show_if=when("a", "equals", "secret"))], "wrong_operator"),
        ([YES_NO, ask("q", show_if=when("a", "gt", 1))], "wrong_operator"),
        ([YES_NO, ask("q", show_if=when("a", "equals", "maybe"))], "wrong_value"),
        ([ask("a", "radio", options=["S"]), ask("q", show_if=when("a", "not_equals", "XL"))], "wrong_value"),
        ([ask("a", "number"), ask("q", show_if=when("a", "gt", "many"))], "wrong_value"),
        ([ask("a", "date"), ask("q", show_if=when("a", "gt", "soon"))], "wrong_value"),
        ([YES_NO, ask("q", "calculated")], "no_formula"),
        ([YES_NO, total("sum", "a", "q", key="q")], "self_reference"),
        ([total("sum", "a", 1, key="q"), YES_NO], "forward_reference"),
        ([ask("a"), total("sum", "a", 1, key="q")], "wrong_reference"),
        ([ask("q", validation_regex=r"^\d{11}$", max_length=10)], "unsatisfiable"),
        ([ask("q", validation_regex=r"\d{5}", min_length=6)], "unsatisfiable"),
        ([ask("q", validation_regex=r"\d{5}|\d{9}", min_length=6, max_length=8)], "unsatisfiable"),
        ([ask("q", validation_regex="(ab)+", min_length=3, max_length=3)], "unsatisfiable"),
        ([ask("q", validation_regex="^$")], "unsatisfiable"),
        ([ask("q", format="cn_resident_id", max_length=15)], "unsatisfiable"),
        ([ask("q", "email", validation_regex=r"\d+")], "unsatisfiable"),
        ([ask("q", "email", max_length=4)], "unsatisfiable"),
        ([ask("q", "url", validation_regex=r"www\.[a-z]+\.com")], "unsatisfiable"),
        ([ask("q", "phone", validation_regex=r"\d{3}-\d{4}")], "unsatisfiable"),
        ([ask("a", "password", min_length=8), ask("q", "password_confirm", max_length=6)], "unsatisfiable"),
    ],
)
def test_a_proved_fault_is_an_error_even_on_an_optional_question(form_of, elements, code):
    assert found(form_of(*elements)) == [("error", code, "q")]


@pytest.mark.parametrize(
    ("before", "impossible", "possible"),
    [
        ([ask("a", "number", max=10)], when("a", "gt", 10), when("a", "gte", 10)),
        ([ask("a", "rating")], when("a", "gt", 5), when("a", "gt", 4)),
        (
            [ask("a", "number")],
            both(when("a", "gt", 2), when("a", "lt", 2)),
            both(when("a", "gt", 1), when("a", "lt", 2)),
        ),
        (
            [ask("a", "time", max="17:00")],
            when("a", "gt", "17:00"),
            both(when("a", "gt", "16:59"), when("a", "lt", "17:00")),
        ),
        ([ask("a", "datetime", min="2030-05-10T00:00")], when("a", "lt", "2030-05-10"), when("a", "lt", "2030-05-11")),
        ([ask("a", "file", required=True)], {"not": when("a")}, when("a")),
        ([ask("a", "hidden", default="web")], {"not": when("a")}, when("a", "not_equals", "web")),
        ([ask("a", validation_regex=r"\d+")], when("a", "equals", "x"), when("a", "includes", "42")),
        (
            [YES_NO, ask("b", "yes_no", show_if=when("a", "equals", True))],
            both(when("b"), when("a", "equals", False)),
            both({"not": when("b")}, when("a", "equals", False)),
        ),
        (
            [YES_NO, ask("p", "page_break", show_if=when("a", "equals", True))],
            when("a", "equals", False),
            when("a", "equals", True),
        ),
        (
            [ask("a", "checkboxes", options=BOXES, max=2), *(ask(b, show_if=when("a", "includes", b)) for b in BOXES)],
            both(*(when(box) for box in BOXES[5:8])),
            both(when("box3"), when("box17")),
        ),
        (
            [ask("a", "number", min=0, max=1000), total("product", "a", 2.5)],
            when("t", "gt", 2500),
            when("t", "gt", 2499),
        ),
        ([ask("a", "checkboxes", options=PRICED), total("sum", "a", 1)], when("t", "gt", 101), when("t", "gt", 100)),
        (
            [ask("a", "email"), ask("b", "email", match_field="a")],
            both(when("a", "equals", "x@example.com"), {"not": when("b")}),
            when("a", "equals", "x@example.com"),
        ),
    ],
)
def test_a_condition_is_refused_only_if_nothing_can_meet_it(form_of, before, impossible, possible):
    assert found(form_of(*before, ask("q", show_if=impossible))) == [("error", "unreachable", "q")]
    assert found(form_of(*before, ask("q", show_if=possible))) == []


@pytest.mark.parametrize(
    "question",
    [
        ask("q", validation_regex=r"^[A-Z]{2}\d{6}$"),
        ask("q", validation_regex=r"^[\u4e00-\u9fa5]{2,4}$"),
        ask("q", validation_regex=r"(?i)\p{Han}+[[:digit:]]{2}\x{263A}[]x]\b"),
        ask("q", validation_regex=r"(?P<part>\d{3}-)+x{,2}", min_length=30),
        ask("q", validation_regex=r"\d{500}"),
        ask("q", validation_regex=r"\Qa.b\E", placeholder="a.b"),
        ask("q", format="us_zip", min_length=10),
        ask("q", "email", validation_regex=r".+@school\.edu"),
        ask("q", "email", validation_regex=r".*\.edu\.cn"),
        ask("q", "email", max_length=8),
        ask("q", "url", validation_regex=r".*github\.com/.+"),
        ask("q", "phone", validation_regex=r"^1[3-9]\d{9}$"),
        *(ask("q", format=name) for name in FORMATS),
    ],
)
def test_an_answer_is_made_up_for_patterns_and_formats(form_of, question):
    assert found(form_of(question | {"required": True})) == []


def test_the_trial_fills_in_every_type_of_question(form_of):
    lists = {"options": ["A", "B"], "rows": ["C", "D"], "elements": [ask("inner")]}
    questions = [
        ask(name, name, required=True, **{part: lists[part] for part in lists if part in kind.properties})
        for name, kind in FIELD_TYPES.items()
        if kind.is_input
    ]
    verdict = validate(form_of(*questions))
    assert verdict.problems == []
    assert verdict.summary == f"Tried 1 way through the form; all {len(questions) + 1} questions can be reached."


def test_each_branch_gets_a_way_of_its_own(form_of):
    branches = [ask(size, show_if=when("size", "equals", size)) for size in "sml"]
    verdict = validate(form_of(ask("size", "radio", options=list("sml")), *branches))
    assert verdict.summary == "Tried 3 ways through the form; all 4 questions can be reached."


def test_failing_to_make_up_an_answer_only_warns(form_of):
    form = form_of(ask("a", validation_regex=r"\Qa.b\E", required=True), ask("q", show_if=when("a")))
    assert found(form) == [("warning", "no_sample", "a"), ("warning", "undecided", "q")]


@pytest.mark.parametrize("steps", range(0, 200, 20))
def test_running_out_of_steps_never_blocks_a_sound_form(form_of, steps):
    form = form_of(ask("a", "number"), total("sum", "a", 1), ask("q", show_if=when("t", "gt", 50)))
    verdict = validate(form, steps=steps)
    assert verdict.valid and "undecided" in {problem.code for problem in verdict.problems}


def test_a_chain_as_long_as_a_form_can_be_is_followed_to_its_end(form_of):
    chain = [ask(f"q{n}", "yes_no", show_if=when(f"q{n - 1}", "equals", True)) for n in range(1, 999)]
    last = ask("last", show_if=both(when("q998"), when("q0", "equals", False)))
    assert found(form_of(ask("q0", "yes_no"), *chain, last)) == [("error", "unreachable", "last")]


def test_one_fault_does_not_hide_another(form_of):
    never = ask("q", show_if=both(when("a"), {"not": when("a")}))
    form = form_of(YES_NO, ask("b", "radio"), ask("c", show_if=when("b")), never)
    assert found(form) == [("error", "no_options", "b"), ("error", "unreachable", "q")]


@pytest.mark.parametrize(
    ("settings", "severity", "code"),
    [
        ({"closes_at": "2001-01-01"}, "warning", "past_deadline"),
        ({"opens_at": "2901-01-02", "closes_at": "2901-01-01"}, "error", "crossed_dates"),
        ({"seats_field": "gone"}, "error", "unknown_reference"),
        ({"seats_field": "a"}, "error", "wrong_reference"),
        ({"unique_together": ["a", "gone"]}, "error", "unknown_reference"),
    ],
)
def test_settings_are_checked(form_of, settings, severity, code):
    assert found(form_of(YES_NO, **settings)) == [(severity, code, None)]
