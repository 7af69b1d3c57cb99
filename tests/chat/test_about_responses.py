"""Figures come from the database, and what respondents wrote reaches the page and nothing else."""

import json
import re

import pytest
from django.core import serializers
from django.test import Client

from formagent.chat import models
from forms_backend.models import Form, Response

TRIP = (
    "A trip form with name, class (text), meal (Vegan or Fish), tickets (number) and a CV upload. 30 seats. Publish it."
)
PEOPLE = [("Zebedee", "Otters", 0, 2), ("Quillon", "otters ", 0, 3), ("Xanthe", "Herons", 1, None)]
TYPED = re.compile("Zebedee|Quillon|Xanthe|Otters|Herons", re.IGNORECASE)


@pytest.fixture
def trip(say):
    form = Form.objects.get(pk=say(TRIP)["form_id"])
    questions = form.live.definition["elements"]
    for name, group, meal, tickets in PEOPLE:
        given = [name, group, questions[2]["options"][meal]["value"], tickets, None]
        answers = {question["key"]: answer for question, answer in zip(questions, given, strict=True)}
        Response.objects.create(form=form, version=form.live, answers=answers)
    return form


def rows_path():
    return f"/steps/{models.Step.objects.filter(tool='query_responses').last().pk}/rows/"


def calling(words, tool="query_responses", intent="talk", **arguments):
    return {"intent": intent, "calls": [{"words": words, "tool": tool, "arguments": json.dumps(arguments)}]}


def test_replies_state_the_figure_and_the_filter(trip, say):
    for text, expected in {
        "how many responses?": "3 responses.\nNo filter",
        "how many vegans?": "2 responses.\nFilter: “Meal” is “Vegan”\nThat is 67% of all 3.",
        "how many for each meal": "Vegan: 2 · Fish: 1",
        "total tickets": "Total of “Tickets”: 5, from 2 answers.",
        "average tickets by meal": "Vegan: 2.5 · Fish: –",
        "who hasn't uploaded a CV?": "3 responses.",
        "how many seats are left?": "of 30 seats left.",
        "responses per day": "By day",
        "average name": "needs a question whose answer is a number",
    }.items():
        result = say(text)
        assert expected in result["reply"]
        assert result["definition"] == trip.definition


def test_the_links_lead_to_the_filtered_responses(trip, say, signed_in):
    for text in ("how many vegans?", "export the vegans as csv"):
        link = say(text)["reply"].splitlines()[-1]
        content = signed_in.get(link).getvalue().decode()
        assert "Zebedee" in content
        assert "Xanthe" not in content
    assert "Download CSV" in signed_in.get(f"/forms/{trip.pk}/").text


def test_rows_are_fetched_afresh_and_only_by_who_may_read_them(trip, say, signed_in, stranger):
    say("who chose vegan?")
    assert TYPED.findall(signed_in.get(rows_path()).text) == ["Quillon", "otters", "Zebedee", "Otters"]
    trip.responses.order_by("id").first().delete()
    assert "Zebedee" not in signed_in.get(rows_path()).text
    other = Client()
    assert other.get(rows_path()).status_code == 302
    other.force_login(stranger)
    assert other.get(rows_path()).status_code == 404


def test_a_count_includes_the_parties_that_take_seats(trip, say):
    assert say("count the tickets against the seats. Publish.")["definition"]["settings"]["seats_field"] == "tickets"
    assert say("how many are coming?")["reply"].startswith("3 responses.\nTotal of “Tickets”: 5")


def test_an_unpublished_form_says_that_it_has_no_responses(say):
    say("A form with name and email")
    assert "not published yet" in say("how many responses?")["reply"]


@pytest.fixture
def model_alone(trip, model, settings):
    settings.FORMAGENT_BUILTIN_HELP = False
    return model


def test_a_model_makes_the_same_calls_and_never_sees_what_was_typed(model_alone, say, signed_in):
    vegan = [{"question": "Meal", "op": "equals", "value": "vegan"}]
    model_alone.script(calling("each class", intent="look", group_by="Class"))
    assert "2 groups" in say("how many from each class")["reply"]
    assert re.findall("<td>(.*?)</td>", signed_in.get(rows_path()).text) == ["Otters", "2", "Herons", "1"]
    model_alone.script(calling("who chose vegan", measure="list", where=vegan))
    assert say("who chose vegan?")["reply"].startswith("2 responses.")
    assert "Zebedee" in signed_in.get(rows_path()).text
    model_alone.script(calling("export those", "export_responses", format="csv", where=vegan))
    result = say("export those")
    assert (result["planner"], result["reply"].splitlines()[0]) == ("model", "2 responses are ready as CSV.")
    kept = [serializers.serialize("json", kind.objects.all()) for kind in (models.Run, models.Call, models.Note)]
    assert "2 groups" in model_alone.prompts[-1]
    assert not TYPED.search(" ".join([*model_alone.prompts, *kept]))


@pytest.mark.parametrize(
    ("wrong", "hint"),
    [
        ({"where": [{"question": "Meals", "op": "answered"}]}, "Did you mean “Meal”?"),
        ({"where": [{"question": "Meal", "op": "equals", "value": "Beef"}]}, "Vegan, Fish"),
        ({"where": [{"question": "Tickets", "op": "gt", "value": "nan"}]}, "Its answer is a number."),
        ({"where": [{"question": "Meal", "op": "gt", "value": 1}]}, "cannot be compared"),
        ({"until": "9999-12-31"}, "not a date to filter by"),
    ],
)
def test_a_model_mends_its_call_from_the_hint(model_alone, say, wrong, hint):
    right = {"question": "Meal", "op": "equals", "value": ["Fish"]}
    model_alone.script(calling("how many", **wrong), calling("how many", where=[right]))
    assert say("how many want fish?")["reply"].startswith("1 response.")
    assert hint in model_alone.prompts[-1]
