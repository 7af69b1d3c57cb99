from datetime import UTC, date, datetime
from itertools import product

import pytest
from django.http import QueryDict

from forms_backend import limits
from forms_backend.definition.conditions import holds
from forms_backend.errors import InvalidFilter, NotFound
from forms_backend.services.reports.filters import ResponseFilter, Selection, matching
from forms_backend.services.reports.table import ids_in_order, table_columns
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


@pytest.mark.parametrize(
    ("key", "op", "value", "expected"),
    [
        ("name", "includes", "EMI", "Émile"),
        ("name", "equals", " Ａda", "ada"),
        ("name", "not_equals", "emile", "李小雨 ada Bo"),
        ("age", "gt", 1, "Émile 李小雨"),
        ("age", "equals", 9.0, "Émile"),
        ("age", "equals", True, ""),
        ("age", "lte", "ada", ""),
        ("meal", "equals", "fish pie", "Émile"),
        ("meal", "not_equals", "zz2", "李小雨"),
        ("days", "includes", "d1", "Émile"),
        ("days", "not_equals", "d1", "李小雨 ada Bo"),
        ("guest", "equals", True, "Émile ada"),
        ("guest", "equals", 1, ""),
        ("who", "not_equals", "x", "ada"),
        ("born", "lt", "2000-01-01", "ada"),
        ("home", "equals", "zurich", "Bo"),
    ],
)
def test_a_condition_compares_as_people_do(form, key, op, value, expected):
    condition = {"field": key, "op": op, "value": value}
    assert names(form, where=(condition,)) == set(expected.split())
    assert names(form, where=({"not": condition},)) == names(form) - set(expected.split())


def test_a_condition_in_the_form_itself_stays_exact():
    assert not holds({"field": "name", "op": "includes", "value": "smith"}, {"name": "Smith"})
    assert not holds({"field": "days", "op": "not_equals", "value": "d1"}, {"days": None})


def test_a_phone_number_and_a_price_are_found_however_they_are_written(client, publish):
    phone, seats = {"key": "tel", "type": "phone", "label": "Phone"}, {"key": "n", "type": "number", "label": "Seats"}
    formula = {"product": [{"field": "n"}, 1250]}
    total = {"key": "total", "type": "calculated", "label": "Total", "money": True, "formula": formula}
    form = publish(QUESTIONS[0], phone, seats, total, region="GB")
    open_page(client, form)(name="José O’Neil", tel="07400 123456", n="1")
    open_page(client, form)(name="Zoe", tel="+33 6 12 34 56 78", n="2")
    for search in ("jose o'neil", "07400-123456", "+44 (0)7400 123456", "jose 0044 7400123456", "£1,250.00", "£1250"):
        assert names(form, search=search) == {"José O’Neil"}, search
    for search in ("06.12.34.56.78", "+33 6 12 34 56 78", "2,500", "2500"):
        assert names(form, search=search) == {"Zoe"}, search
    for op in ("equals", "includes"):
        assert names(form, where=({"field": "tel", "op": op, "value": "+44 7400 123456"},)) == {"José O’Neil"}


def test_text_sorts_as_in_a_register(client, publish):
    form, expected = publish(QUESTIONS[0]), ["adam", "Émile", "Øyvind", "Room 2", "room 10", "Zoe", "陈", "李", "张"]
    for name in sorted(expected):
        open_page(client, form)(name=name)
    ids = ids_in_order(Selection(form, ResponseFilter()), table_columns(form)[0], descending=False)
    assert [form.responses.get(pk=pk).answers["name"] for pk in ids] == expected


def test_unanswered_means_shown_and_left_blank(form):
    assert names(form, where=({"field": "who", "op": "unanswered"},)) == {"Émile"}
    assert names(form, where=({"field": "terms", "op": "unanswered"},)) == {"Émile", "ada", "Bo"}


def test_days_are_in_the_form_s_zone(form):
    form.responses.update(submitted_at=datetime(2026, 3, 1, 15, 59, 59, tzinfo=UTC))
    form.responses.filter(answers__name="Bo").update(submitted_at=datetime(2026, 3, 1, 16, tzinfo=UTC))
    assert names(form, since=date(2026, 3, 2), until=date(2026, 3, 2)) == {"Bo"}
    assert names(form, until=date(2026, 3, 1)) == {"Émile", "李小雨", "ada"}


def test_sorting_suits_the_question_and_puts_blanks_last(form):
    columns = {column.key: column for column in table_columns(form)}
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
        ids = ids_in_order(Selection(form, ResponseFilter()), columns.get(key), descending=descending)
        assert " ".join(form.responses.get(pk=pk).answers["name"] for pk in ids) == expected, key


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


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("meal", ["fish", "Fish", "1", "yes", '50% "off"', "鱼"]),
        ("meal", ["yes", "true", "null"]),
        ("main.meal", ["fish"]),
        ("2030", ["fish"]),
        ("主菜", ["fish"]),
    ],
)
def test_an_option_is_found_only_in_its_own_question(publish, key, values):
    listed = [{"value": value, "label": f"Dish {place}"} for place, value in enumerate([*values, "other"])]
    form = publish(
        {"key": key, "type": "radio", "label": "Meal", "options": listed},
        {"key": f"own_{key}", "type": "radio", "label": "Own meal", "options": listed},
        {"key": "grid", "type": "matrix", "label": "Grid", "options": listed, "rows": options(meal="Meal")},
    )
    for meal, other in product([None, *values], values):
        form.responses.create(version=form.live, answers={key: meal, f"own_{key}": other, "grid": {"meal": other}})
    for value in values:
        selection = Selection(form, ResponseFilter(where=({"field": key, "op": "equals", "value": value},)))
        assert [response.answers[key] for response in selection.responses()] == [value] * len(values)
        assert [row.answers[key] for row in selection.rows()] == [value] * len(values)
