import pytest

from forms_backend.definition.checks import validate

PASSWORD = {"type": "password", "label": "Password"}


def question(type_name, **properties):
    return {"type": type_name, "label": "Q", **properties}


@pytest.mark.parametrize(
    ("elements", "code"),
    [
        ([question("text", validation_regex="(")], "broken_pattern"),
        ([question("password", validation_regex=r"(?=.*\d).+")], "broken_pattern"),
        ([question("text", min_length=5, max_length=4)], "crossed_limits"),
        ([question("number", min=5, max=4, default=4)], "crossed_limits"),
        ([question("date", min="2030-01-02", max="2030-01-01")], "crossed_limits"),
        ([question("date", max="2030-02-30")], "invalid_limit"),
        ([question("number", min=1.2, max=1.8, integer=True)], "unsatisfiable"),
        ([question("checkboxes", options=["A"], min=2)], "unsatisfiable"),
        ([question("select")], "no_options"),
        ([question("radio", options=["A", "A"])], "duplicate_option"),
        ([question("radio", options=[{"value": 1, "label": "A"}, {"value": 1, "label": "B"}])], "duplicate_option"),
        ([question("radio", options=["A"], default="B")], "invalid_default"),
        ([question("email", default="nobody")], "invalid_default"),
        ([question("text", key="q"), question("text", key="q", label="Q2")], "duplicate_key"),
        ([question("password_confirm")], "missing_reference"),
        ([PASSWORD, question("password_confirm", match_field="Gone")], "unknown_reference"),
        ([question("email", match_field="Q")], "self_reference"),
        ([PASSWORD, question("email", match_field="Password")], "wrong_reference"),
        ([question("password_confirm", match_field="Password"), PASSWORD], "forward_reference"),
    ],
)
def test_an_error_names_its_element_and_blocks_publishing(form_of, elements, code, capfd):
    verdict = validate(form_of(*elements))
    (problem,) = verdict.problems
    assert (verdict.valid, problem.severity, problem.code, problem.element) == (False, "error", code, "q")
    assert "“Q" in problem.message and problem.hint
    assert verdict.summary == "1 problem to fix before publishing."
    assert capfd.readouterr().err == ""


def test_a_form_needs_a_question(form_of):
    assert [problem.code for problem in validate(form_of(question("heading"))).problems] == ["no_input"]


def test_a_repeated_label_only_warns(form_of):
    verdict = validate(form_of(question("text"), question("email")))
    assert verdict.valid
    assert [(problem.severity, problem.code) for problem in verdict.problems] == [("warning", "duplicate_label")]


def test_a_sound_form_is_summed_up(sign_up):
    assert validate(sign_up).summary == "Tried 1 way through the form; all 5 questions can be reached."


def test_problems_are_in_the_language_of_the_form(form_of):
    assert validate(form_of({"type": "radio", "label": "尺码"})).problems[0].message == "“尺码”还没有选项。"


@pytest.mark.parametrize(("key", "codes"), [("home.city", ["duplicate_key"]), ("home.phone", [])])
def test_a_key_may_not_name_a_part_of_another_question(form_of, key, codes):
    verdict = validate(form_of(question("address", key="home"), question("text", key=key, label="Q2")))
    assert [problem.code for problem in verdict.problems] == codes
