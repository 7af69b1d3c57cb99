import pytest
from django.urls import reverse

from formagent.tools.registry import find_tool
from forms_backend.models import Response
from forms_backend.services.forms import drafts, publishing, versions
from tests.forms_backend.samples import open_page

MEAL = {"key": "meal", "type": "radio", "label": "Meal", "options": ["Vegitarian", "Fish"]}
BY_PARTY = {"seats_field": "party"}
SIZE = {"key": "size", "type": "text", "label": "Shirt size"}


def meal_options(*options):
    return {"op": "update", "key": "meal", "changes": {"options": list(options)}}


@pytest.fixture
def form(publish):
    form = publish(MEAL, SIZE)
    for size in ("S", "M", None):
        Response.objects.create(form=form, version=form.live, answers={"meal": "vegitarian", "size": size})
    return form


@pytest.mark.parametrize(
    ("operation", "impact"),
    [
        ({"op": "remove", "key": "size"}, "2 answers to “Shirt size” stay in the responses"),
        ({"op": "add", "element": {"type": "text", "label": "Cap"}}, "3 earlier responses have no answer to “Cap”"),
        ({"op": "update", "key": "size", "changes": {"type": "number"}}, "2 answers to “Shirt size” stay as they"),
        ({"op": "update", "key": "size", "changes": {"label": "Size"}}, "2 earlier answers will appear under “Size”"),
        (meal_options("Vegetarian", "Fish"), "3 responses that chose “Vegitarian” will count as “Vegetarian”"),
        (meal_options("Fish"), "3 responses chose “Vegitarian” and keep that answer"),
        (meal_options({"label": "Vegitarian", "capacity": 2}, "Fish"), "so it will be full"),
        ({"op": "set", "changes": {"settings": {"max_responses": 3}}}, "the form will be full"),
    ],
)
def test_the_review_says_how_a_change_touches_the_responses(owner, form, signed_in, api, operation, impact):
    drafts.edit_draft(owner, form.pk, [operation])
    review = api.get(f"/forms/{form.pk}/changes").json()
    [sentence] = review["impact"]
    assert impact in sentence
    dialog = signed_in.get(reverse("forms:review", args=[form.pk])).text
    assert sentence in dialog
    assert review["changes"][0]["description"] in dialog


@pytest.mark.parametrize(
    ("before", "after", "capacity", "expected"),
    [
        (BY_PARTY | {"max_responses": 9}, BY_PARTY | {"max_responses": 5}, 9, ["With 6 seats already taken"]),
        (BY_PARTY | {"max_responses": 9}, BY_PARTY | {"max_responses": 7}, 7, []),
        (BY_PARTY, BY_PARTY, 6, ["“Fish” has 6 seats taken"]),
        ({"max_responses": 5}, BY_PARTY | {"max_responses": 5}, 9, ["With 6 seats already taken"]),
    ],
)
def test_the_review_counts_seats(owner, client, publish, before, after, capacity, expected):
    party = {"key": "party", "type": "number", "label": "People", "integer": True, "min": 1, "required": True}
    form = publish(party, MEAL | {"options": ["Pie", {"label": "Fish", "capacity": 9}]}, **before)
    for size in ("2", "4"):
        open_page(client, form)(party=size, meal="fish")
    limits = [
        {"op": "set", "changes": {"settings": after}},
        meal_options("Pie", {"label": "Fish", "capacity": capacity}),
    ]
    drafts.edit_draft(owner, form.pk, limits)
    assert [sentence.split(",")[0] for sentence in versions.review(owner, form.pk).impact] == expected


def test_the_review_counts_answers_to_earlier_types_and_an_edit_reports_only_its_own(owner, publish):
    form = publish({"key": "meal", "type": "yes_no", "label": "Meal"}, SIZE)
    Response.objects.create(form=form, version=form.live, answers={"meal": True, "size": "S"})
    drafts.edit_draft(
        owner, form.pk, [{"op": "update", "key": "meal", "changes": {"type": "radio", "options": ["Yes"]}}]
    )
    form = publishing.publish_form(owner, form.pk)
    Response.objects.create(form=form, version=form.live, answers={"meal": "yes"})
    edit = find_tool("edit_form").run
    renamed = edit(owner, str(form.pk), [meal_options({"value": "yes", "label": "Oui"})])["message"]
    assert "2 responses that chose “Yes”" in renamed
    removed = edit(owner, str(form.pk), [{"op": "remove", "key": "size"}])["message"]
    assert ("1 answer to “Shirt size”" in removed, "Oui" in removed) == (True, False)


def test_a_change_that_touches_no_response_has_no_impact(owner, form):
    drafts.edit_draft(owner, form.pk, [meal_options("Vegitarian")])
    assert versions.review(owner, form.pk).impact == []


def test_an_earlier_version_is_restored_into_the_draft_only(owner, form, api, signed_in):
    first = form.definition
    drafts.edit_draft(owner, form.pk, [{"op": "remove", "key": "size"}])
    publishing.publish_form(owner, form.pk)
    listed = api.get(f"/forms/{form.pk}/versions").json()
    assert [(version["number"], version["response_count"]) for version in listed] == [(2, 0), (1, 3)]
    assert api.post(f"/forms/{form.pk}/versions/9/restore").status_code == 404

    restored = api.post(f"/forms/{form.pk}/versions/1/restore").json()
    form.refresh_from_db()
    assert (restored["definition"], form.live.number) == (first, 2)
    assert "Edits not live" in signed_in.get(reverse("forms:share", args=[form.pk])).text


def test_a_stranger_sees_no_versions_and_deletes_no_response(form, stranger_api, api):
    one_response = f"/forms/{form.pk}/responses/{form.responses.first().pk}"
    assert stranger_api.get(f"/forms/{form.pk}/versions").status_code == 404
    assert stranger_api.get(f"/forms/{form.pk}/changes").status_code == 404
    assert stranger_api.post(f"/forms/{form.pk}/versions/1/restore").status_code == 404
    assert stranger_api.delete(one_response).status_code == 404
    assert (api.delete(one_response).status_code, form.responses.count()) == (204, 2)
