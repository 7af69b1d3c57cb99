import pytest

from forms_backend.definition.answers import read_answers


def post(definition, **values):
    return read_answers(definition, {key: [value] for key, value in values.items()})


def test_blanks_are_null_and_passwords_are_kept_apart(sign_up):
    outcome = post(sign_up, name=" Ann ", password="hunter2", again="hunter2", size="m", stray="x")
    assert outcome.errors == {}
    assert outcome.answers == {"name": "Ann", "phone": None, "size": "m"}
    assert outcome.secrets == {"password": "hunter2"}
    assert "hunter2" not in repr(outcome)


def test_a_blank_password_is_no_secret(sign_up):
    outcome = post(sign_up, name="Ann")
    assert (outcome.errors, outcome.secrets) == ({}, {})


def test_every_error_is_reported_in_the_order_of_the_form(sign_up):
    outcome = post(sign_up, size="xl", password="a", again="b", phone="123")
    assert list(outcome.errors) == ["name", "phone", "again", "size"]


@pytest.mark.parametrize(("password", "again"), [("a", "A"), ("a", "a "), ("a", ""), ("", "a")])
def test_passwords_must_match_exactly(sign_up, password, again):
    outcome = post(sign_up, name="Ann", password=password, again=again)
    assert outcome.errors == {"again": "The two passwords don’t match."}


def test_a_repeated_answer_is_compared_after_cleaning(form_of):
    form = form_of({"type": "email", "label": "Email"}, {"type": "email", "label": "Again", "match_field": "Email"})
    assert post(form, email="a@example.com", again=" a@EXAMPLE.com").errors == {}
    assert list(post(form, email="a@example.com", again="b@example.com").errors) == ["again"]
    assert list(post(form, email="nobody", again="b@example.com").errors) == ["email"]


def test_headings_take_no_answer(form_of):
    assert post(form_of({"type": "heading", "label": "Intro"}), intro="x").answers == {}
