"""A quiz from its key to its marks, through the share link, REST and the owner's pages."""

import csv
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from forms_backend.definition.checks import validate
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.normal_form import normalise
from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import close_form
from tests.forms_backend.samples import NAME, definition, hidden_inputs, open_page

CITY = {"key": "city", "type": "radio", "label": "Capital?", "options": ["Lyon", "Paris"], "correct": ["Paris"]}
RIVERS = {"key": "rivers", "type": "checkboxes", "label": "Rivers?", "options": ["Nile", "Alps", "Po"], "points": 2}
RIVERS["correct"] = ["Po", "nile"]
POET = {"key": "poet", "type": "text", "label": "Poet?", "correct": ["Li Bai", "李白"], "explanation": "Of the Tang."}
SUM = {"key": "sum", "type": "number", "label": "1 / 2?", "correct": ["0.5"], "points": 0.1}
ROUND = {"key": "round", "type": "yes_no", "label": "Flat?", "correct": [False], "points": 0.2}
ESSAY = {"key": "essay", "type": "textarea", "label": "Why?", "points": 4}
PAPER = [NAME, CITY, RIVERS, POET, SUM, ROUND]
RIGHT = {"name": "Ada", "city": "paris", "rivers": ["nile", "po"], "poet": " ＬＩ bai ", "sum": ".50", "round": "no"}


def scores(api, form):
    return [(item["score"], item["max_score"]) for item in api.get(f"/forms/{form.pk}/responses").json()["items"]]


def words(page):
    return " ".join(re.sub("<[^>]+>", " ", page.text).split())


@pytest.fixture
def wait(monkeypatch):
    def let_pass(**time):
        later = timezone.now() + timedelta(**time)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return let_pass


def test_each_kind_of_answer_is_marked(client, api, publish):
    form = publish(*PAPER)
    open_page(client, form)(**RIGHT)
    open_page(client, form)(**RIGHT | {"rivers": ["nile"], "poet": "Du Fu", "city": "lyon"})
    open_page(client, form)(name="Cy")
    assert scores(api, form) == [(4.3, 4.3), (0.3, 4.3), (0, 4.3)]


def test_a_form_without_a_key_has_no_marks(client, api, published):
    open_page(client, published)(name="Ada")
    assert scores(api, published) == [(None, None)]
    assert api.get(f"/forms/{published.pk}/summary").json()["quiz"] is None
    assert "_sitting" not in client.get(f"/f/{published.slug}").text


def test_mending_the_key_marks_everyone_again_on_what_they_were_asked(client, api, publish, republish):
    form = publish(NAME, CITY, POET | {"show_if": {"field": "city", "op": "equals", "value": "Paris"}})
    open_page(client, form)(**RIGHT)
    open_page(client, form)(**RIGHT | {"city": "lyon"})
    assert scores(api, form) == [(2, 2), (0, 1)]
    republish(form, NAME, CITY | {"correct": ["Lyon"], "points": 3}, POET, SUM)
    assert scores(api, form) == [(1, 4), (3, 3)]


@pytest.mark.parametrize(
    ("rule", "while_open", "once_closed"),
    [("never", 0, 0), (None, 1, 1), ("answers", 2, 2), ("after_close", 0, 2)],
)
def test_the_key_is_shown_only_when_it_may_be(client, owner, publish, rule, while_open, once_closed):
    def shown(page):
        return ("Your score: 0 / 1" in words(page)) + ("Li Bai" in page.text or "Tang" in page.text)

    form = publish(NAME, POET, show_marks=rule)
    send = open_page(client, form, sees_thanks=False)
    assert shown(client.get(f"/f/{form.slug}")) == shown(send(poet="?")) == 0
    thanks = send(name="Ada", poet="Du Fu").url
    # Neither of these confirms the response, so its page could still replace it.
    assert shown(client.get(thanks, headers={"X-Requested-With": "fetch"})) == 0
    assert shown(client.get(thanks.removesuffix("/thanks"))) == 0
    assert shown(client.get(thanks)) == while_open
    close_form(owner, form.pk)
    assert shown(client.get(thanks)) == once_closed


def test_marking_by_hand(client, signed_in, api, publish):
    form = publish(NAME, CITY, ESSAY, pass_mark=60)
    for name in ("Ada", "Bo"):
        open_page(client, form)(name=name, city="paris", essay="Because.")
    first, second = form.responses.order_by("pk").values_list("pk", flat=True)
    path, page = f"/forms/{form.pk}/responses/{first}", f"/forms/{form.pk}/responses/{first}/mark/"
    assert api.get(f"{path}/marks").json()["passed"] is None
    assert page in signed_in.get(f"/forms/{form.pk}/summary/").text
    refused = signed_in.post(page, {"points.essay": "4.5"})
    assert refused.status_code == 422 and 'value="4.5"' in refused.text and "from 0 to 4 points" in refused.text
    assert signed_in.post(page, {"points.essay": "2", "points.city": ""}).url.endswith(f"/{second}/mark/")
    assert api.get(f"{path}/marks").json()["passed"] is True
    assert api.patch(f"{path}/marks", {"points": {"city": 0}}).json()["passed"] is False
    assert api.patch(f"{path}/marks", {"points": {"name": 1}}).status_code == 422
    assert api.patch(path, {"answers": {"essay": "Another reason."}}).json()["score"] == 0
    assert api.get(f"/forms/{form.pk}/summary").json()["quiz"]["to_mark"] == [first, second]


def test_the_summary_the_table_and_the_exports_have_the_marks(client, signed_in, api, publish):
    form = publish(NAME, CITY, RIVERS, pass_mark=50)
    for changes in ({"name": "Bo", "rivers": []}, {}, {"name": "Cy", "rivers": [], "city": "lyon"}):
        open_page(client, form)(**RIGHT | changes)
    quiz = api.get(f"/forms/{form.pk}/summary").json()["quiz"]
    assert (quiz["average"], quiz["median"], quiz["passed"]) == (1.33, 1, 1)
    assert {bar["label"] for bar in quiz["bars"] if bar["count"]} == {"0–9%", "30–39%", "90–100%"}
    assert [(item["key"], item["percent"]) for item in quiz["hardest"]] == [("rivers", 33.3), ("city", 66.7)]
    table = words(signed_in.get(f"/forms/{form.pk}/responses/?sort=-@score"))
    assert re.findall(r"(\d) / 3", table) == ["3", "1", "0"]
    headings, first, *_rest = csv.reader(api.get(f"/forms/{form.pk}/export.csv").getvalue().decode().splitlines())
    assert headings[-5:] == ["Score", "Out of", "Passed", "Points: Capital?", "Points: Rivers?"]
    assert first[-5:] == ["1", "3", "No", "1", "0"]
    assert b'"score": 3, "max_score": 3' in api.get(f"/forms/{form.pk}/export.json").getvalue()


def test_a_shuffled_order_is_one_respondents_own(publish):
    options = [*"abcdef", {"label": "Other", "other": True}]
    marked = [POET | {"key": f"q{number}", "label": f"Q{number}"} for number in range(6)]
    follow_up = POET | {"show_if": {"field": "city", "op": "answered"}}
    choice = CITY | {"options": options, "correct": ["a"], "shuffle": True}
    form = publish(NAME, choice, *marked, follow_up, shuffle_questions=True)

    def order(page):
        return tuple(re.findall(r'data-key="(\w+)"', page.text)), tuple(
            re.findall(r'name="city"[^>]* value="(\w+)"', page.text)
        )

    pages = [Client().get(f"/f/{form.slug}") for _respondent in range(6)]
    questions, choices = zip(*map(order, pages), strict=True)
    assert len(set(questions)) > 1 and len(set(choices)) > 1
    assert {(one[0], one[1], one[-1]) for one in questions} == {("name", "city", "poet")}
    assert {one[-1] for one in choices} == {"other"}
    again, sent = Client(), hidden_inputs(pages[0])
    assert order(again.post(f"/f/{form.slug}", sent)) == order(pages[0])
    again.cookies["_sitting"] = sent["_sitting"]
    assert order(again.get(f"/f/{form.slug}")) == order(pages[0])


def test_the_servers_clock_keeps_the_time_limit(client, api, publish, wait):
    form = publish(NAME, CITY, SUM, time_limit=10)
    path = f"/f/{form.slug}"
    on_time, late = (hidden_inputs(client.get(path)) for _candidate in range(2))
    wait(minutes=9)
    assert client.post(path, on_time | {"city": "paris"}).status_code == 422
    assert client.post(path, {"_token": late["_token"], **RIGHT}).status_code == 400
    wait(seconds=65)
    unfinished = on_time | {"city": "paris", "sum": "1/"}
    thanks = client.post(path, unfinished).url
    wait(seconds=30)
    assert client.post(path, unfinished).url == thanks
    refused = client.post(path, late | RIGHT)
    assert refused.status_code == 409 and "Time is up" in refused.text and 'value="Ada"' in refused.text
    assert scores(api, form) == [(1, 1.1)]
    assert api.post(f"/forms/{form.pk}/held/{form.held_responses.get(sign='late').pk}/accept").status_code < 300
    assert scores(api, form) == [(1, 1.1), (1.1, 1.1)]


def test_a_late_paper_keeps_its_name_on_the_roster(client, api, publish, wait):
    form = publish(CITY, time_limit=1)
    person, other = api.put(f"/forms/{form.pk}/roster", {"people": [{"name": "Ada"}, {"name": "Bo"}]}).json()["items"]
    sent = hidden_inputs(client.get(person["link"])) | {"city": "paris"}
    wait(minutes=2)
    reply = client.post(f"/f/{form.slug}", sent, headers={"X-Requested-With": "fetch"}, follow=True)
    assert "too late to count" in reply.text and not form.responses.exists()
    api.post(f"/forms/{form.pk}/held/{form.held_responses.get().pk}/accept")
    assert form.responses.get().person_name == "Ada" and form.people.get(name="Ada").responded
    client.cookies["_sitting"] = sent["_sitting"]  # The next pupil on the same tablet has the whole minute.
    assert float(re.search('data-seconds="(.+?)"', client.get(other["link"]).text)[1]) > 58


@pytest.mark.parametrize(
    ("element", "settings", "code"),
    [
        (CITY | {"correct": ["Rome"]}, {}, "impossible_key"),
        (RIVERS | {"max": 1}, {}, "impossible_key"),
        (SUM | {"min": 1}, {}, "impossible_key"),
        (SUM | {"correct": ["half"]}, {}, "impossible_key"),
        (ROUND | {"correct": ["maybe"]}, {}, "impossible_key"),
        (POET | {"max_length": 3}, {}, "impossible_key"),
        (NAME | {"label": "Capital? Answer: B"}, {}, "key_shown"),
        (CITY, {"public_results": ["city"]}, "key_shown"),
        (NAME, {"pass_mark": 50}, "nothing_marked"),
        (CITY, {"allow_corrections": True}, "second_try"),
    ],
)
def test_the_checks(element, settings, code):
    assert [problem.code for problem in validate(normalise(definition(element, **settings))).problems] == [code]


def test_the_key_follows_its_question():
    def changed(**changes):
        edit = {"op": "update", "key": "city", "changes": changes}
        return apply_edits(normalise(definition(CITY)), [edit])["elements"][0]["correct"]

    assert changed(options=["Lyon", {"value": "paris", "label": "Paname"}]) == ["paris"]
    assert changed(type="text") == ["Paris"]


def test_setting_the_key_in_the_editor(owner, signed_in):
    form = create_form(owner, definition(CITY, POET, ROUND))
    for revision, (element, entry) in enumerate([(CITY, "lyon"), (POET, "Du Fu\r\n杜甫"), (ROUND, "yes")], 1):
        path = f"/forms/{form.pk}/questions/edit/?key={element['key']}"
        assert 'name="correct"' in signed_in.get(path).text
        typed = {"revision": revision, "type": element["type"], "drawn_as": element["type"], "label": "Q", "points": 5}
        rows = {"options": ["0", "1"], "options.0.value": "lyon", "options.0.label": "Lyon"}
        signed_in.post(path, typed | rows | {"options.1.value": "paris", "options.1.label": "Paris", "correct": entry})
    form.refresh_from_db()
    stored = [(element["correct"], element["points"]) for element in form.definition["elements"]]
    assert stored == [(["lyon"], 5), (["Du Fu", "杜甫"], 5), ([True], 5)]
