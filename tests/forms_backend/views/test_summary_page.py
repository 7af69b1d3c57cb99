from django.urls import reverse

from forms_backend.fields import FIELD_TYPES
from forms_backend.models import Response
from tests.forms_backend.samples import NAME, open_page

OPTIONS = [{"value": "a", "label": "<b>A</b>"}, {"value": "b", "label": "B"}]


def page_of(client, form):
    return client.get(reverse("forms:summary", args=[form.pk]))


def test_every_type_that_is_answered_has_a_chart_and_text_stays_text(signed_in, publish):
    kinds = [kind for kind in FIELD_TYPES.values() if kind.is_stored]
    extras = {"options": OPTIONS, "rows": OPTIONS, "formula": 2, "elements": [{"type": "text", "label": "<b>"}]}
    form = publish(
        *(
            {"key": kind.name, "type": kind.name, "label": f"<b>{kind.name}</b>"}
            | {name: value for name, value in extras.items() if name in kind.properties}
            for kind in kinds
        )
    )
    elements, settings = form.live.definition["elements"], form.live.definition["settings"]
    answers = {each["key"]: FIELD_TYPES[each["type"]].sample(each, settings) for each in elements[:-1]}
    Response.objects.create(form=form, version=form.live, answers=answers | {"text": "<b>Ada</b>", "calculated": 2})
    page = page_of(signed_in, form).text
    assert page.count("1 answered, 0 skipped") == len(kinds) + 1
    assert "&lt;b&gt;Ada" in page
    assert "<b>" not in page
    assert "style=" not in page


def test_a_draft_has_an_empty_summary(signed_in, draft):
    assert "No responses yet" in page_of(signed_in, draft).text


def test_the_api_gives_the_figures_and_takes_filters(client, api, publish):
    form = publish(NAME, max_responses=5)
    for name in ("Ada", "Bo"):
        open_page(client, form)(name=name)
    summary = api.get(f"/forms/{form.pk}/summary?q=ada").json()
    assert (summary["total"], summary["seats"][0]["left"]) == (1, 3)
    assert summary["questions"][0]["figures"] == {"recent": ["Ada"]}
    assert api.get(f"/forms/{form.pk}/summary?where=soon").status_code == 422


def test_a_stranger_sees_no_summary(client, stranger, stranger_api, published):
    client.force_login(stranger)
    assert page_of(client, published).status_code == 404
    assert stranger_api.get(f"/forms/{published.pk}/summary").status_code == 404
