from datetime import UTC, date, datetime

import pytest

from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.services.reports.summary import summarise
from forms_backend.services.reports.timeline import timeline_of
from forms_backend.services.responding.corrections import delete_response
from tests.forms_backend.samples import CONFIRM, NAME, PASSWORD, open_page


def listed(**labels):
    return [{"value": value, "label": label} for value, label in labels.items()]


def ask(kind, **more):
    return {"key": "q", "type": kind, "label": "Question", **more}


def questions(form):
    return summarise(form.owner, form.pk).questions


def bars(figures):
    return [(bar["label"], bar["count"], bar["percent"]) for bar in figures["bars"]]


@pytest.fixture
def answer(client):
    def send_each(form, *answers):
        for given in answers:
            assert open_page(client, form)(**(given if isinstance(given, dict) else {"q": given})).status_code < 400
        return form

    return send_each


def test_a_corrected_spelling_stays_one_option(publish, republish, answer):
    form = answer(publish(ask("radio", options=listed(veg="Vegitarian", fish="Fish"))), *["veg"] * 4, "fish")
    republish(form, ask("select", options=listed(veg="Vegetarian", beef="Beef")))
    (meal,) = questions(answer(form, *["veg"] * 3))
    assert bars(meal.figures) == [("Vegetarian", 7, 87.5), ("Beef", 0, 0), ("Fish", 1, 12.5)]
    assert [bar["removed"] for bar in meal.figures["bars"]] == [False, False, True]


def test_percentages_are_of_those_who_answered(publish, answer):
    guest = {"key": "guest", "type": "yes_no", "label": "Guest?"}
    days = ask("checkboxes", options=listed(a="A", b="B"), show_if={"field": "guest", "op": "equals", "value": True})
    form = publish(guest, days)
    answer(form, {"guest": "yes", "q": ["a", "b"]}, {"guest": "yes"}, {"guest": "no", "q": "a"}, {"guest": "no"})
    first, second = questions(form)
    assert bars(first.figures) == [("Yes", 2, 50), ("No", 2, 50)]
    assert (second.answered, second.skipped, bars(second.figures)) == (1, 1, [("A", 1, 100), ("B", 1, 100)])


@pytest.mark.parametrize("successor", [NAME, ask("text"), ask("scale", min=0, max=10)])
def test_answers_that_the_live_form_cannot_hold_are_marked_as_removed(publish, republish, answer, successor):
    form = answer(publish(ask("rating")), "4")
    republish(form, successor)
    new, old = questions(form)
    assert (new.removed, new.shown, old.removed, old.figures["average"]) == (False, 0, True, 4)


@pytest.mark.parametrize("label", ["How bad is the pain?", "Did you keep to the recommended dose?"])
def test_other_scales_have_no_promoters(publish, answer, label):
    assert "nps" not in questions(answer(publish(ask("scale", label=label, min=0, max=10)), "9"))[0].figures


@pytest.mark.parametrize("label", ["Would you recommend us?", "您有多大可能向朋友推荐我们？"])
def test_a_recommendation_from_0_to_10_has_a_net_promoter_score(publish, answer, label):
    (scale,) = questions(
        answer(publish(ask("scale", label=label, min=0, max=10)), "0", "6", "7", "8", "9", "10", "10", "")
    )
    assert scale.figures["nps"] == {"score": 14, "detractors": 2, "passives": 2, "promoters": 3}
    assert scale.figures["average"] == 7.14


@pytest.mark.parametrize(
    ("numbers", "average", "first", "last"),
    [
        ([0, 0, 3], 1, ("0", 2), ("3", 1)),
        ([0.1, 0.2], 0.15, ("0.1", 1), ("0.2", 1)),
        (range(1990, 2010), 1999.5, ("1990 – 1991", 2), ("2008 – 2009", 2)),
        ([-12.345, 10, 99.99], 32.55, ("-20 – <-10", 1), ("90 – <100", 1)),
        ([123456], 123456, ("123000 – <124000", 1), ("123000 – <124000", 1)),
    ],
)
def test_numbers_have_an_exact_average_and_round_ranges(publish, answer, numbers, average, first, last):
    (number,) = questions(answer(publish(ask("number")), *map(str, numbers)))
    drawn = bars(number.figures)
    assert (number.figures["average"], drawn[0][:2], drawn[-1][:2]) == (average, first, last)


def test_a_row_added_to_a_grid_counts_only_those_who_answered_it(publish, republish, answer):
    columns = listed(good="Good", bad="Bad")
    form = answer(publish(ask("matrix", rows=listed(food="Food"), options=columns)), {"q.food": "good"})
    republish(form, ask("matrix", rows=listed(food="Food", hall="Hall"), options=columns))
    food, hall = questions(answer(form, {"q.hall": "bad"}))[0].figures["rows"]
    assert (bars(food), bars(hall)) == ([("Good", 1, 100), ("Bad", 0, 0)], [("Good", 0, 0), ("Bad", 1, 100)])


def test_a_ranking_is_ordered_by_average_place(publish, answer):
    form = answer(publish(ask("ranking", options=listed(a="A", b="B"))), ["b", "a"], ["b", "a"], ["a", "b"])
    places = questions(form)[0].figures["places"]
    assert [(place["label"], place["average"]) for place in places] == [("B", 1.33), ("A", 1.67)]


def test_the_newest_texts_are_quoted_and_passwords_never(publish, answer):
    (text,) = questions(answer(publish(ask("text"), PASSWORD, CONFIRM), *"abcdef", ""))
    assert text.figures["recent"] == list("fedcb")


def test_days_are_those_of_the_forms_zone_even_after_it_changes(publish, republish, answer):
    form = answer(publish(ask("text"), time_zone="Asia/Shanghai"), "a")
    form.responses.update(submitted_at=datetime(2030, 3, 1, 17, 30, tzinfo=UTC))
    assert summarise(form.owner, form.pk).timeline.periods[0].start == date(2030, 3, 2)
    republish(form, ask("text"), time_zone="Europe/London")
    assert summarise(form.owner, form.pk).timeline.periods[0].start == date(2030, 3, 1)


@pytest.mark.parametrize(
    ("last", "unit", "length"), [("2030-01-10", "day", 4), ("2030-04-01", "week", 13), ("2032-01-01", "month", 25)]
)
def test_a_long_timeline_has_longer_periods(last, unit, length):
    timeline = timeline_of({"2030-01-07": 2, last: 1}, "UTC")
    assert (timeline.unit, [period.count for period in timeline.periods]) == (unit, [2, *[0] * (length - 2), 1])


def test_a_filter_narrows_the_counts_but_not_the_seats(publish, answer):
    options = [{"value": "a", "label": "A", "capacity": 3}, {"value": "b", "label": "B"}]
    form = answer(publish(ask("radio", options=options), max_responses=10), "a", "a", "b")
    summary = summarise(form.owner, form.pk, ResponseFilter(where=({"field": "q", "op": "equals", "value": "b"},)))
    assert (summary.total, bars(summary.questions[0].figures)) == (1, [("A", 0, 0), ("B", 1, 100)])
    assert [(seat.label, seat.left) for seat in summary.seats] == [("Whole form", 7), ("Question · A", 1)]


@pytest.mark.parametrize("key", ["q", "1", "姓名"])
def test_recent_answers_are_found_again_after_a_deletion(client, publish, key):
    form = publish(ask("text", key=key))
    for answer in ("Ada", "Bo", "Cy", "", "", "", "", ""):
        open_page(client, form)(**{key: answer})
    assert questions(form)[0].figures["recent"] == ["Cy", "Bo", "Ada"]
    delete_response(form.owner, form.pk, form.responses.order_by("id")[2].pk)
    assert questions(form)[0].figures["recent"] == ["Bo", "Ada"]


def test_a_recent_answer_is_worded_by_the_type_that_took_it(client, publish, republish):
    form = publish(ask("address"))
    open_page(client, form)(**{"q.line1": "1 Elm Road", "q.city": "Leeds"})
    assert questions(republish(form, ask("text")))[0].figures["recent"] == ["1 Elm Road, Leeds"]
