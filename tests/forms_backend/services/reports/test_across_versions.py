"""Summary, filter, search, sort, export and chat agree with a count of what each respondent meant."""

import csv
import io
import random
from collections import Counter
from statistics import fmean

import pytest

from formagent.tools.query_responses import query_responses
from forms_backend.services.reports import rows, tallies
from forms_backend.services.reports.filters import ResponseFilter, Selection, matching
from forms_backend.services.reports.summary import summarise
from forms_backend.services.reports.table import ids_in_order, table_columns
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import open_page

LABELS = ["Yes", "No", "Café", "素食"]
TYPED = {"Yes": ["yes", "YES", "是"], "No": ["no"], "Café": ["cafe", "CAFÉ"], "素食": ["素食"], "Unsure": ["Unsure"]}


def some_choice(chance, kind, version):
    """The question, and a way to answer it that returns what is posted and the labels that are meant."""
    element = {"key": "pick", "type": kind, "label": "Pick"}
    if kind == "text":
        return element, lambda: (chance.choice(TYPED[label := chance.choice(list(TYPED))]), [label])
    values = {"Yes": "yes", "No": "no"}
    if kind != "yes_no":
        values = {label: f"v{version}_{LABELS.index(label)}" for label in chance.sample(LABELS, chance.randint(2, 4))}
        element["options"] = [{"value": value, "label": label} for label, value in values.items()]

    def answer():
        labels = chance.sample(list(values), chance.randint(1, 2) if kind == "checkboxes" else 1)
        return [values[label] for label in labels], labels

    return element, answer


def some_amount(chance):
    """The question, and its unit: the top of a rating, or None for a plain number."""
    kind, top = chance.choice([("text", None), ("number", None), ("rating", 5), ("scale", 5), ("rating", 10)])
    return {"key": "amount", "type": kind, "label": "Amount", **({"min": 1, "max": top} if top else {})}, top


@pytest.fixture
def history(client, publish, republish, monkeypatch):
    """A form of several versions, and by id what each response meant: labels, a number and its unit."""
    monkeypatch.setattr(rows, "BATCH", 7)

    def make(chance):
        form, meant = None, {}
        kinds = [*chance.choices(["yes_no", "radio", "checkboxes", "text"], k=3), chance.choice(["yes_no", "select"])]
        for version, kind in enumerate(kinds[: chance.choice([4, 4, 3])]):
            pick, answer = some_choice(chance, kind, version)
            amount, unit = some_amount(chance)
            form = republish(form, pick, amount) if form else publish(pick, amount)
            for _response in range(6):
                posted, labels = answer() if chance.random() < 0.8 else ("", [])
                number = chance.randint(1, unit or 5)
                assert open_page(client, form)(pick=posted, amount=str(number)).status_code == 303
                meant[form.responses.latest("id").pk] = (labels, number, unit)
            tallies.catch_up_all()
            gone = chance.choice(list(meant))
            delete_response(form.owner, form.pk, gone)
            del meant[gone]
        return form, meant

    return make


def found(form, **parts):
    return set(matching(form.owner, form.pk, ResponseFilter(**parts)).values_list("pk", flat=True))


def exported(api, form):
    text = b"".join(api.get(f"/forms/{form.pk}/export.csv").streaming_content).decode("utf-8-sig")
    return {int(row["Response number"]): row for row in csv.DictReader(io.StringIO(text))}


@pytest.mark.parametrize("seed", range(20))
def test_every_figure_equals_a_count_by_brute_force(history, api, seed):
    form, meant = history(random.Random(seed))
    summary, sheet = summarise(form.owner, form.pk), exported(api, form)
    assert sum(each.answered for each in summary.questions if each.key == "pick") == sum(
        bool(m[0]) for m in meant.values()
    )
    pick, amount = summary.questions[:2]
    if pick.type != "text":
        check_choices(form, meant, pick, sheet)
    if amount.type != "text":
        check_numbers(form, meant, amount, sheet)


def check_choices(form, meant, pick, sheet):
    in_chat = Counter({g["label"]: g["count"] for g in query_responses(form.owner, form.pk, group_by="pick")["groups"]})
    for bar in pick.figures["bars"]:
        label = bar["label"]
        chose = {pk for pk, (labels, _number, _unit) in meant.items() if label in labels}
        said_something = {pk for pk, (labels, _number, _unit) in meant.items() if labels or pick.type == "checkboxes"}
        condition = {"field": "pick", "value": bar["value"]}
        assert bar["count"] == len(chose)
        assert found(form, where=(condition | {"op": "equals"},)) == chose
        assert found(form, where=(condition | {"op": "not_equals"},)) == said_something - chose
        assert found(form, search=label.upper()) == chose
        assert {pk for pk, row in sheet.items() if label in row["Pick"].split("; ")} == chose
        asked = query_responses(form.owner, form.pk, where=[{"question": "Pick", "op": "equals", "value": label}])
        assert asked["count"] == len(chose)
        assert not in_chat or in_chat[label] == len(chose)  # Groups that a respondent named are not said.
        narrowed = summarise(form.owner, form.pk, ResponseFilter(where=(condition | {"op": "equals"},)))
        assert narrowed.total == narrowed.questions[0].answered == len(chose)


def check_numbers(form, meant, amount, sheet):
    live_unit = form.live.definition["elements"][1].get("max")
    numbers = {pk: number for pk, (_labels, number, unit) in meant.items() if unit in (None, live_unit)}
    average = round(fmean(numbers.values()), 2)
    assert (amount.answered, amount.figures["average"]) == (len(numbers), average)
    assert query_responses(form.owner, form.pk, "average", "amount")["value"] == average
    assert {pk: int(row["Amount"]) for pk, row in sheet.items() if row["Amount"].isdigit()} == numbers
    at_least_3 = {"field": "amount", "op": "gte", "value": 3}
    assert found(form, where=(at_least_3,)) == {pk for pk, number in numbers.items() if number >= 3}
    ordered = ids_in_order(Selection(form, ResponseFilter()), table_columns(form)[1], descending=False)
    assert ordered[: len(numbers)] == sorted(numbers, key=lambda pk: (numbers[pk], -pk))


def test_currencies_are_named_and_never_added(client, publish, republish, api):
    seats = {"key": "seats", "type": "number", "label": "Seats"}
    total = {"key": "total", "type": "calculated", "label": "Total", "money": True, "formula": {"field": "seats"}}
    form = publish(seats, total, region="GB")
    open_page(client, form)(seats="30")
    form = republish(form, seats, total, region="JP")
    open_page(client, form)(seats="2000")
    _seats, yen, pounds = summarise(form.owner, form.pk).questions
    assert [(each.figures["currency"], each.figures["sum"]) for each in (yen, pounds)] == [("JPY", 2000), ("GBP", 30)]
    said = query_responses(form.owner, form.pk, "sum", "total")
    assert (said["value"], "¥2,000" in said["message"], "£30.00" in said["message"]) == (2000, True, True)
    assert [row["Total"] for row in exported(api, form).values()] == ["£30.00", "2000"]


@pytest.mark.parametrize(
    ("kind", "typed", "cells", "counted"),
    [
        ("number", ["1,000", "007", "about 3"], ["1000", "007", "about 3"], [1, 2]),
        ("date", ["10 May 2030", "soon"], ["2030-05-10", "soon"], [1, 1]),
        ("checkboxes", ["b, A", "A or B"], ["B; A", "A or B"], [1, 1]),
    ],
)
def test_text_joins_a_new_type_only_if_it_reads_as_one(client, publish, republish, api, kind, typed, cells, counted):
    question = {"key": "q", "type": "text", "label": "Q"}
    form = publish(question)
    for text in typed:
        open_page(client, form)(q=text)
    republish(form, question | {"type": kind} | ({"options": ["A", "B"]} if kind == "checkboxes" else {}))
    assert [row["Q"] for row in exported(api, form).values()] == cells
    now, before = summarise(form.owner, form.pk).questions
    assert ([now.answered, before.answered], before.figures["recent"]) == (counted, typed[:0:-1])


def test_an_option_that_comes_back_under_another_value_is_still_one_option(client, publish, republish, api):
    def grid(value):
        return {
            "key": "g",
            "type": "matrix",
            "label": "G",
            "rows": ["Food"],
            "options": [{"value": value, "label": "Good"}],
        }

    form = publish(grid("old"))
    open_page(client, form)(**{"g.food": "old"})
    open_page(client, republish(form, grid("new")))(**{"g.food": "new"})
    (row,) = summarise(form.owner, form.pk).questions[0].figures["rows"]
    assert [(bar["label"], bar["count"]) for bar in row["bars"]] == [("Good", 2)]
    assert [row["G: Food"] for row in exported(api, form).values()] == ["Good", "Good"]


def test_a_correction_to_a_later_option_is_counted(client, publish, republish, api):
    form = publish({"key": "q", "type": "radio", "label": "Q", "options": ["A"]})
    open_page(client, form)(q="a")
    republish(form, {"key": "q", "type": "radio", "label": "Later", "options": ["A", "B"]})
    tallies.catch_up_all()
    assert (
        api.patch(f"/forms/{form.pk}/responses/{form.responses.get().pk}", {"answers": {"q": "b"}}).status_code == 200
    )
    (question,) = summarise(form.owner, form.pk).questions
    assert (question.label, [bar["count"] for bar in question.figures["bars"]]) == ("Later", [0, 1])
    assert found(form, search="b") == set(exported(api, form))
