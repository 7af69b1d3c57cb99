import random
from copy import copy
from datetime import date

import pytest

from forms_backend.models import Response, Tally
from forms_backend.services.live.state import lock_live
from forms_backend.services.reports import rows, tallies
from forms_backend.services.reports.counting import Counts
from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.services.reports.summary import summarise
from forms_backend.services.responding.admission import admit
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import open_page

EVERYTHING = ResponseFilter(since=date(2000, 1, 1))  # A filter makes the summary count afresh.
OPTIONS = [{"value": value, "label": value.upper()} for value in "abc"]
POSSIBLE = {
    "text": ["tea", "茶", "true"],
    "number": [0, -1, 0.1, 0.2, 1234.5678, 10**14],
    "rating": [1, 5],
    "yes_no": [True, False],
    "checkboxes": [["a"], ["a", "c"]],
    "ranking": [["a", "b", "c"], ["c", "a", "b"]],
    "matrix": [{"a": "b"}, {"a": "a", "c": "b"}],
}
PARTS = {"checkboxes": ["options"], "ranking": ["options"], "matrix": ["options", "rows"]}


def some_questions(chance):
    kinds = ["text", *chance.sample(list(POSSIBLE)[1:], 4)]
    return [
        {"key": f"q{place}", "type": kind, "label": kind, **dict.fromkeys(PARTS.get(kind, ()), OPTIONS)}
        for place, kind in enumerate(kinds)
    ]


def some_answers(chance, version):
    shown = [element for element in version.definition["elements"] if chance.random() < 0.9]
    return {element["key"]: chance.choice([None, *POSSIBLE[element["type"]]]) for element in shown}


def correct(response, answers):
    before, response.answers = copy(response), answers
    admit(lock_live(response.form_id), response, before)


def assert_equals_a_fresh_count(form):
    assert summarise(form.owner, form.pk) == summarise(form.owner, form.pk, EVERYTHING)


@pytest.mark.parametrize("seed", range(6))
def test_a_tally_equals_a_fresh_count_whatever_happens(publish, republish, monkeypatch, seed):
    monkeypatch.setattr(rows, "BATCH", 3)
    chance = random.Random(seed)
    form, skipped_ids = publish(*some_questions(chance)), []
    happenings = {"send": 12, "correct": 5, "delete": 3, "late": 1, "publish": 1, "background": 2, "read": 4}
    for number in range(1, 120):
        (happening,) = chance.choices(list(happenings), list(happenings.values()))
        target = chance.choice([*form.responses.order_by("id")] or [None])
        fields = {"form": form, "version": form.live, "answers": some_answers(chance, form.live)}
        if happening == "send":
            Response.objects.create(id=2 * number, **fields)
            skipped_ids.append(2 * number - 1)
        elif happening == "late" and skipped_ids:
            Response.objects.create(id=skipped_ids.pop(chance.randrange(len(skipped_ids))), **fields)
        elif happening == "correct" and target:
            correct(target, some_answers(chance, target.version))
        elif happening == "delete" and target:
            delete_response(form.owner, form.pk, target.pk)
        elif happening == "publish":
            form = republish(form, *some_questions(chance))
        elif happening == "background":
            tallies.catch_up_all()
        elif happening == "read":
            assert_equals_a_fresh_count(form)
    assert_equals_a_fresh_count(form)


def test_a_correction_made_while_counting_is_not_lost(client, publish, monkeypatch):
    form = publish({"key": "age", "type": "number", "label": "Age"})
    open_page(client, form)(age="30")
    extend = Counts.extend

    def extend_and_be_overtaken(counts, batch):
        extend(counts, batch)
        correct(form.responses.get(), {"age": 40})

    with monkeypatch.context() as patch:
        patch.setattr(Counts, "extend", extend_and_be_overtaken)
        tallies.catch_up_all()
    assert summarise(form.owner, form.pk).questions[0].figures["average"] == 40


def test_counting_waits_for_background_work_and_keeps_no_text(client, published):
    open_page(client, published)(name="Ada")
    assert not Tally.objects.exists()
    tallies.catch_up_all()
    tally = Tally.objects.get()
    assert tally.counted_to == published.responses.get().pk
    assert "Ada" not in str(tally.counts)


def test_distinct_numbers_do_not_swell_the_tally(publish):
    form = publish({"key": "pay", "type": "number", "label": "Pay"})
    Response.objects.bulk_create(
        Response(form=form, version=form.live, answers={"pay": 50_000 + n}) for n in range(999)
    )
    assert len(tallies.caught_up(form).marks["pay:numbers"]) < 20
