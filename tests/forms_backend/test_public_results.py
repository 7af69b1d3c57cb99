"""The page that everyone sees, and the summary compared by one question."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from forms_backend.definition.checks import validate
from forms_backend.definition.normal_form import normalise
from forms_backend.services.forms.drafts import edit_draft
from forms_backend.services.forms.publishing import publish_form
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, definition, open_page

DAY = {"key": "day", "type": "radio", "label": "Day", "options": ["Sat", "Sun", {"label": "Other", "other": True}]}
PARTY = {"key": "party", "type": "number", "label": "People"}
STARS = {"key": "stars", "type": "rating", "label": "Stars"}
GRID = {"key": "grid", "type": "matrix", "label": "Rate", "rows": ["Food"], "options": ["Bad", "Good"]}


def listed(page):
    entries = re.search(r'<ol class="entries".*?</ol>', page.text, re.DOTALL)
    return [re.sub("</?bdi>", "", entry) for entry in re.findall("<li>(.*?)</li>", entries[0])] if entries else []


def test_without_the_setting_there_is_no_page(client, published):
    assert client.get(f"/f/{published.slug}/results").status_code == 404
    assert "results" not in client.get(f"/f/{published.slug}").text


def test_a_vote_shows_counts_and_nothing_typed(client, publish):
    form = publish(NAME, DAY, public_results=["Day"])
    results = f"/f/{form.slug}/results"
    assert "totals, without names, for: <strong>Day" in client.get(f"/f/{form.slug}").text
    open_page(client, form)(name="Ada", day="sat")
    thanks = open_page(client, form)(name="Bob", day="other", **{"day.other": "Monday"}).url
    assert f'href="{results}"' in client.get(thanks).text
    page = client.get(results).text
    assert re.findall(r"<strong>(\d)</strong>", page) == ["1", "0", "1"]
    assert not any(typed in page for typed in ("Ada", "Bob", "Monday"))


def test_a_list_has_only_what_people_were_told_would_show(client, api, publish, republish):
    elements = NAME, EMAIL, PARTY, DAY
    form = publish(*elements)
    results, untold = f"/f/{form.slug}/results", open_page(client, form)
    republish(form, *elements, public_results=["name"])
    untold(name="Old tab", party="9")
    open_page(client, form)(name="<b>Ada</b>", party="7", email="ada@example.org")
    republish(form, *elements, public_results=["name", "party", "day"])
    assert "your answers to: <strong>Name · People · Day" in client.get(f"/f/{form.slug}").text
    for name in ("Bo", "Cy"):
        open_page(client, form)(name=name, party="2", day="other", **{"day.other": "Monday"})
    page = client.get(results)
    assert listed(page) == ["&lt;b&gt;Ada&lt;/b&gt;", "Bo · 2 · Other", "Cy · 2 · Other"]
    assert "adds up to 4." in page.text and "example.org" not in page.text
    api.delete(f"/forms/{form.pk}/responses/{form.responses.get(answers__name='Bo').pk}")
    republish(form, *elements, public_results=["party"])
    assert listed(client.get(results)) == ["2"]


def test_those_who_wait_are_not_listed(client, publish):
    form = publish(NAME, public_results=["name"], max_responses=1, waiting_list=True)
    for name in ("Ada", "Bo"):
        open_page(client, form)(name=name)
    assert listed(client.get(f"/f/{form.slug}/results")) == ["Ada"]


def test_imported_and_screened_out_responses_are_counted_but_not_listed(client, api, publish):
    ending = {"type": "ending", "label": "Sorry", "show_if": {"field": "day", "op": "equals", "value": "sun"}}
    form = publish(NAME, DAY, ending, PARTY, public_results=["name", "day"])
    sheet = SimpleUploadedFile("old.csv", b"Name,Day\nZed,Sat\n")
    assert api.client.post(f"/api/v1/forms/{form.pk}/responses/import", {"file": sheet}).json()["imported"] == 1
    open_page(client, form)(name="Ada", day="sat")
    open_page(client, form)(name="Bo", day="sun")
    page = client.get(f"/f/{form.slug}/results")
    assert listed(page) == ["Ada · Sat"]
    assert "3 responses" in page.text and "Of these, 1 ended early." in page.text


def test_a_description_for_the_roster_stays_off_the_page(client, owner, publish):
    form = publish(DAY, public_results=["day"], roster_only=True)
    edit_draft(owner, form.pk, [{"op": "set", "changes": {"description": "The gate opens with 4711."}}])
    publish_form(owner, form.pk)
    page = client.get(f"/f/{form.slug}/results").text
    assert "Sat" in page and "The gate" not in page


def test_the_owner_sees_it_before_it_is_public(client, signed_in, owner, publish):
    form = publish(NAME, DAY)
    open_page(client, form)(name="Ada", day="sun")
    edit_draft(owner, form.pk, [{"op": "set", "changes": {"settings": {"public_results": ["name", "day"]}}}])
    preview = signed_in.get(f"/forms/{form.pk}/results/").text
    assert "100%" in preview and "Ada" not in preview
    assert "will count in the public charts" in signed_in.get(f"/forms/{form.pk}/changes/").text
    assert client.get(f"/f/{form.slug}/results").status_code == 404


@pytest.mark.parametrize(
    "element", [PASSWORD, *({"key": kind, "type": kind, "label": "X"} for kind in ("file", "signature"))]
)
def test_files_and_passwords_cannot_be_made_public(element):
    assert not validate(normalise(definition(element, public_results=[element["key"]]))).valid


def test_comparing_by_one_question(client, signed_in, api, publish):
    form = publish(NAME, DAY, PARTY, STARS, GRID)
    for name, day, stars in [("Sales", "sun", 5), ("sales", "sat", 4), ("IT", "sat", 1), ("IT", "", 2), ("IT", "", 3)]:
        open_page(client, form)(name=name, day=day, stars=stars, party=stars, **{"grid.food": "good"})

    def compared(query):
        groups = api.get(f"/forms/{form.pk}/summary/comparison?{query}").json()["groups"]
        return [(group["label"], group["total"], group["questions"][-2]["figures"]["average"]) for group in groups]

    assert compared("by=name") == [("IT", 3, 2), ("Sales", 2, 4.5)]
    assert compared("by=day") == [("Sat", 2, 2.5), ("Sun", 1, 5), ("No answer", 2, 2.5)]
    assert compared("by=day&q=sales") == [("Sat", 1, 4), ("Sun", 1, 5)]
    assert api.get(f"/forms/{form.pk}/summary/comparison?by=grid").status_code in (400, 422)
    page = signed_in.get(f"/forms/{form.pk}/summary/?by=name").text
    assert all(part in page for part in ("Compared by “Name”", "Rate: Food", "<strong>4.5</strong>"))


def test_an_access_code_guards_the_results(client, publish):
    results = f"/f/{publish(DAY, public_results=['day'], access_code='hill').slug}/results"
    assert "Sat" not in client.get(results).text + client.get(f"{results}?pass=guess").text
    assert client.post(results, {"access_code": "dale"}).status_code == 403
    assert "Sat" in client.post(results, {"access_code": "Hill"}, follow=True).text


def test_small_anonymous_groups_are_not_compared(client, api, publish):
    form = publish(DAY, STARS, anonymous=True)
    for day in ["sat"] * 5 + ["sun"] * 4:
        open_page(client, form)(day=day, stars=3)
    compared = api.get(f"/forms/{form.pk}/summary/comparison?by=day").json()
    assert ([group["label"] for group in compared["groups"]], compared["left_out"]) == (["Sat"], 1)
