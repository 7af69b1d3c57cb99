"""The owner and the respondent correct the same response."""

import pytest
from django.urls import reverse

from forms_backend.api import responses
from tests.forms_backend.samples import EMAIL, NAME, hidden_inputs, open_page


@pytest.fixture
def response(client, publish):
    form = publish(NAME, EMAIL, allow_corrections=True)
    open_page(client, form)(name="Ada", email="old@example.org")
    return form.responses.get()


def respondent_corrects(client, response):
    link = f"/f/{response.form.slug}/r/{response.fingerprint}"
    answers = {"name": "Ada", "email": "new@example.org"}
    assert client.post(link, hidden_inputs(client.get(link)) | answers).status_code == 303


def test_a_sheet_that_was_opened_earlier_overwrites_nothing(client, signed_in, response):
    url = f"/forms/{response.form_id}/responses/{response.pk}/correct/"
    sheet = signed_in.get(url)
    respondent_corrects(client, response)
    sheet = signed_in.post(url, hidden_inputs(sheet) | {"name": "Ada L", "email": "old@"})
    refused = signed_in.post(url, hidden_inputs(sheet) | {"name": "Ada L", "email": "old@example.org"})
    assert (sheet.status_code, refused.status_code) == (422, 409)
    assert "changed in the meantime" in refused.text
    assert 'value="Ada L"' in refused.text
    response.refresh_from_db()
    assert response.answers == {"name": "Ada", "email": "new@example.org"}

    afresh = hidden_inputs(signed_in.get(url)) | {"name": "Ada L", "email": "new@example.org"}
    assert [signed_in.post(url, afresh).status_code for _send in range(2)] == [303, 303]
    response.refresh_from_db()
    assert response.answers == {"name": "Ada L", "email": "new@example.org"}


def test_a_patch_that_is_overtaken_overwrites_nothing(client, api, response, monkeypatch):
    get_response = responses.get_response

    def overtaken(*arguments):
        as_read = get_response(*arguments)
        respondent_corrects(client, response)
        return as_read

    monkeypatch.setattr(responses, "get_response", overtaken)
    refusal = api.patch(f"/forms/{response.form_id}/responses/{response.pk}", {"answers": {"name": "Ada L"}})
    assert (refusal.status_code, refusal.json()["code"]) == (409, "changed_meanwhile")
    response.refresh_from_db()
    assert response.answers == {"name": "Ada", "email": "new@example.org"}


def test_an_entry_that_is_sent_again_counts_once_until_its_page_was_seen(signed_in, published):
    url = reverse("forms:add_response", args=[published.pk])
    sheet = hidden_inputs(signed_in.get(url))
    for name, is_seen in (("Adda", False), ("Ada", True), ("Bo", True)):
        signed_in.post(url, sheet | {"name": name}, follow=is_seen)
    assert [response.answers["name"] for response in published.responses.order_by("id")] == ["Ada", "Bo"]


def test_correcting_a_deleted_response_hands_the_answers_back(signed_in, response):
    url = f"/forms/{response.form_id}/responses/{response.pk}/correct/"
    sheet = hidden_inputs(signed_in.get(url))
    response.delete()
    refused = signed_in.post(url, sheet | {"name": "Ada L"})
    assert refused.status_code == 404 and "no longer here" in refused.text and 'value="Ada L"' in refused.text
