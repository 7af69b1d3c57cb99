from datetime import UTC, date, datetime

import pytest
from django.http import QueryDict

from forms_backend import limits
from forms_backend.definition.conditions import holds
from forms_backend.errors import InvalidFilter, NotFound
from forms_backend.services.reports.filters import ResponseFilter, matching
from forms_backend.services.reports.ordering import in_order
from forms_backend.services.reports.responses import columns_of
from tests.forms_backend.samples import open_page


def options(**labels):
    return [{"value": value, "label": label} for value, label in labels.items()]


QUESTIONS = [
    {"key": "name", "type": "text", "label": "Name"},
    {"key": "age", "type": "number", "label": "Age"},
    {"key": "meal", "type": "radio", "label": "Meal", "options": options(zz1="素食", zz2="Fish pie")},
    {"key": "days", "type": "checkboxes", "label": "Days", "options": options(d1="Monday", d2="Friday")},
    {"key": "guest", "type": "yes_no", "label": "Guest?"},
    {"key": "who", "type": "text", "label": "Who", "show_if": {"field": "guest", "op": "equals", "value": True}},
    {"key": "born", "type": "date", "label": "Born"},
    {"key": "home", "type": "address", "label": "Home"},
    {"key": "terms", "type": "consent", "label": "Terms"},
]
PEOPLE = [
    {"name": "Émile", "age": "9", "meal": "zz2", "days": ["d1", "d2"], "guest": "yes", "born": "2001-05-10"},
    {"name": "李小雨", "age": "30", "meal": "zz1", "days": ["d2"], "guest": "no", "terms": "yes"},
    {"name": "ada", "age": "1", "guest": "yes", "who": '100% [a*] "b_c"!', "born": "1990-01-01"},
    {"name": "Bo", "home.line1": "1 High St", "home.city": "Zürich"},
]


@pytest.fixture
def form(client, publish):
    form = publish(*QUESTIONS, time_zone="Asia/Shanghai")
    for person in PEOPLE:
        assert open_page(client, form)(**person).status_code == 303
    return form


def names(form, **parts):
    return {response.answers["name"] for response in matching(form.owner, form.pk, ResponseFilter(**parts))}


def test_search_finds_what_the_table_shows_and_nothing_else(form):
    cases = {
        "小雨": {"李小雨"},
        "éMILE": {"Émile"},
        "素": {"李小雨"},
        "fish": {"Émile"},
        "friday": {"Émile", "李小雨"},
        "friday 30": {"李小雨"},
        "ZÜRICH": {"Bo"},
        "yes ada": {"ada"},
        "2001-05": {"Émile"},
        **{sign: {"ada"} for sign in ("%", "_", "*", "[a", '"', "!")},
        **{unseen: set() for unseen in ("zz1", "meal", "null", "u674e", "?", "\\")},
    }
    assert {search: names(form, search=search) for search in cases} == cases


def test_the_database_agrees_with_the_form_s_own_logic(form):
    values = ["ada", "d", "d2", "zz1", "2000-01-01", 1, 9.0, True, False]
    kinds = {
        "name": values[:2],
        "age": values,
        "meal": ["zz1", 1],
        "days": values,
        "guest": values,
        "who": ["%", 1],
        "born": values,
    }
    stored = [response.answers for response in form.responses.all()]
    for key, tried in kinds.items():
        tests = [
            {"op": op, "value": value} for op in ("equals", "not_equals", "includes", "gt", "lte") for value in tried
        ]
        for test in [*tests, {"op": "answered"}]:
            condition = {"field": key, **test}
            for whole in (condition, {"not": {"any": [condition, {"field": "age", "op": "gt", "value": 20}]}}):
                assert names(form, where=(whole,)) == {a["name"] for a in stored if holds(whole, a)}, whole


def test_unanswered_means_shown_and_left_blank(form):
    assert names(form, where=({"field": "who", "op": "unanswered"},)) == {"Émile"}
    assert names(form, where=({"field": "terms", "op": "unanswered"},)) == {"Émile", "ada", "Bo"}


def test_days_are_in_the_form_s_zone(form):
    form.responses.update(submitted_at=datetime(2026, 3, 1, 15, 59, 59, tzinfo=UTC))
    form.responses.filter(answers__name="Bo").update(submitted_at=datetime(2026, 3, 1, 16, tzinfo=UTC))
    assert names(form, since=date(2026, 3, 2), until=date(2026, 3, 2)) == {"Bo"}
    assert names(form, until=date(2026, 3, 1)) == {"Émile", "李小雨", "ada"}


def test_sorting_suits_the_question_and_puts_blanks_last(form):
    columns = {column["key"]: column for column in columns_of(form)}
    cases = {
        ("age", False): "ada Émile 李小雨 Bo",
        ("age", True): "李小雨 Émile ada Bo",
        ("meal", False): "李小雨 Émile Bo ada",
        ("days", False): "Émile 李小雨 Bo ada",
        ("born", True): "Émile ada Bo 李小雨",
        ("name", False): "ada Bo Émile 李小雨",
        (None, False): "Émile 李小雨 ada Bo",
    }
    for (key, descending), expected in cases.items():
        ordered = in_order(form.responses.all(), columns.get(key), descending=descending)
        assert " ".join(response.answers["name"] for response in ordered) == expected, key


def test_a_filter_survives_the_address_and_can_be_said(form):
    where = ({"field": "meal", "op": "equals", "value": "zz1"}, {"field": "who", "op": "unanswered"})
    chosen = ResponseFilter("a&b", since=date(2026, 3, 2), where=where)
    assert ResponseFilter.from_query(QueryDict(chosen.as_query())) == chosen
    assert chosen.in_words(form) == (
        "mentions “a&b” and sent on or after 2026-03-02 and “Meal” is “素食” and “Who” is not answered"
    )
    assert not ResponseFilter.from_query(QueryDict("q=+&since=&page=2"))


def test_a_bad_filter_is_refused(form, stranger):
    queries = [
        "since=soon",
        "until=9999-12-31",
        "q=" + "a" * 201,
        "where={",
        "where=[]",
        "where=" + "[" * 5000,
        'where={"field":"age","op":"near","value":1}',
        'where={"field":"age","op":"gt","value":NaN}',
        'where={"field":"age","op":"gt","value":' + "9" * 400 + "}",
        'where={"field":"name","op":"equals","value":"\\ud800"}',
        'where={"field":"shoe","op":"answered"}',
        "&".join(['where={"field":"age","op":"answered"}'] * 101),
    ]
    for query in queries:
        with pytest.raises(InvalidFilter):
            matching(form.owner, form.pk, ResponseFilter.from_query(QueryDict(query)))
    with pytest.raises(NotFound):
        matching(stranger, form.pk, ResponseFilter())


def test_a_word_that_every_question_offers_can_be_searched_for(client, publish):
    form = publish(*({"key": f"q{n}", "type": "yes_no", "label": f"Q{n}"} for n in range(limits.MAX_ELEMENTS)))
    send = open_page(client, form)
    send(q7="yes")
    send(q7="no")
    assert [r.answers["q7"] for r in matching(form.owner, form.pk, ResponseFilter(search="yes"))] == [True]
