from datetime import UTC, datetime

import pytest

from forms_backend import limits
from forms_backend.definition.answers import read_answers
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.pages import pages_of
from forms_backend.definition.rows import column_of, unrolled
from forms_backend.definition.schedule import closing, opening
from forms_backend.errors import InvalidDefinition
from forms_backend.fields.regional import currency_of, date_order
from tests.forms_backend.logic_cases import CASES, YES, ask, when
from tests.forms_backend.samples import open_page

GUEST = (ask("a", "yes_no"), ask("guest", required=True, show_if=YES))


def nested(depth, joint, innermost):
    return innermost if depth == 1 else {joint: [nested(depth - 1, joint, innermost)]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_server_follows_the_table(case):
    definition = case.definition
    outcome = read_answers(definition, case.posted)
    assert {element["key"] for element in unrolled(definition["elements"], case.posted)} - set(
        outcome.shown
    ) == case.hidden
    assert not case.hidden & (outcome.answers | outcome.errors | outcome.secrets).keys()
    stored = {key: pair[0] for key, pair in case.totals.items() if column_of(key) == key}
    assert {key: outcome.answers[key] for key in stored} == stored
    assert normalise(definition) == definition


def test_a_follow_up_is_required_only_while_it_is_shown(client, publish):
    form = publish(*GUEST)
    assert open_page(client, form)(a="no").status_code == 303
    refused = open_page(client, form)(a="yes", guest="")
    assert refused.status_code == 422
    assert 'id="error-guest"' in refused.text
    assert form.responses.count() == 1


def test_what_was_typed_before_a_change_of_mind_is_kept_nowhere(client, publish):
    form = publish(*GUEST)
    thanks = client.get(open_page(client, form)(a="no", guest="AB12 CDE")["Location"])
    assert form.responses.get().answers == {"a": False}
    assert "AB12" not in thanks.text


def test_a_posted_total_is_ignored_and_a_hidden_field_never_refuses(form_of):
    form = form_of(ask("source", "hidden"), ask("total", "calculated", formula=7), ask("unfinished", "calculated"))
    outcome = read_answers(form, {"source": ["x" * 5000], "total": ["0"]})
    assert outcome.answers == {"source": "x" * limits.MAX_LINE_LENGTH, "total": 7, "unfinished": None}


def test_labels_become_keys_and_values(form_of):
    form = form_of(
        {"type": "radio", "label": "Main dish", "options": ["Fish pie"]},
        {"type": "number", "label": "How many?"},
        ask("b", "calculated", formula={"field": "how many?"}, show_if=when("Main dish", "equals", "fish pie")),
        seats_field="How many?",
        unique_together=["Main dish", "main_dish"],
    )
    assert form["elements"][2]["show_if"] == when("main_dish", "equals", "fish_pie")
    assert form["elements"][2]["formula"] == {"field": "how_many"}
    assert form["settings"] == {"language": "en", "seats_field": "how_many", "unique_together": ["main_dish"]}


@pytest.mark.parametrize(
    ("properties", "code"),
    [
        ({"show_if": "a == 1"}, "invalid_value"),
        ({"show_if": {}}, "invalid_value"),
        ({"show_if": {"all": []}}, "invalid_value"),
        ({"show_if": {"not": [YES]}}, "invalid_value"),
        ({"show_if": YES | {"any": [YES]}}, "invalid_value"),
        ({"show_if": when("a", "is", 1)}, "invalid_value"),
        ({"show_if": when("a", ["equals"], 1)}, "invalid_value"),
        ({"show_if": when("a", "equals")}, "invalid_value"),
        ({"show_if": when("a", "equals", [1])}, "invalid_value"),
        ({"show_if": nested(limits.MAX_RULE_DEPTH + 1, "all", YES)}, "too_deep"),
        ({"show_if": nested(limits.MAX_RULE_DEPTH, "all", when("a", "answered", False))}, "too_deep"),
        ({"show_if": {"any": [YES] * limits.MAX_RULE_PARTS}}, "too_large"),
        ({"formula": {"sum": [True]}}, "invalid_value"),
        ({"formula": {"quotient": [1]}}, "invalid_value"),
        ({"formula": nested(limits.MAX_RULE_DEPTH + 1, "sum", 1)}, "too_deep"),
        ({"unique": True}, "unknown_property"),
    ],
)
def test_a_misshapen_rule_is_refused(form_of, properties, code):
    with pytest.raises(InvalidDefinition) as caught:
        form_of(ask("total", "calculated", **properties))
    assert caught.value.code == code
    assert "“Total”" in caught.value.message


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("deadline", "2030-05-10"),
        ("closes_at", "next Friday"),
        ("closes_at", "9999-12-31"),
        ("opens_at", "2030-02-30"),
        ("currency", "pounds"),
        ("max_responses", 0),
        ("redirect_url", "javascript:alert(1)"),
        ("redirect_url", "https://example.org/\nnext"),
    ],
)
def test_a_bad_setting_is_refused_by_name(form_of, name, value):
    with pytest.raises(InvalidDefinition, match=name):
        form_of(**{name: value})


def test_a_page_break_starts_a_page(form_of):
    form = form_of(ask("p", "page_break"), ask("a"), ask("q", "page_break"), ask("b"))
    assert [[element["key"] for element in page] for page in pages_of(form)] == [["p", "a"], ["q", "b"]]


def test_times_are_in_the_zone_of_the_form():
    settings = {"time_zone": "Asia/Shanghai", "opens_at": "2030-05-10", "closes_at": "2030-05-10"}
    assert opening(settings) == datetime(2030, 5, 9, 16, tzinfo=UTC)
    assert closing(settings) == datetime(2030, 5, 10, 15, 59, 59, 999999, tzinfo=UTC)
    assert closing(settings | {"closes_at": "2030-05-10T09:00Z"}).hour == 17
    assert opening({}) is closing({}) is None


@pytest.mark.parametrize(
    ("settings", "currency", "order"),
    [
        ({"region": "GB"}, "GBP", "DMY"),
        ({"region": "US"}, "USD", "MDY"),
        ({"region": "CN", "currency": "EUR"}, "EUR", "YMD"),
        ({}, None, "YMD"),
    ],
)
def test_currency_and_date_order_follow_the_region(settings, currency, order):
    assert (currency_of(settings), date_order(settings)) == (currency, order)
