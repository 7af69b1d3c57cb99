"""Statuses and notes, writing to respondents, and the door list."""

import csv
import io
import json
import re

import pytest

from formagent.accounts.models import User
from formagent.tools.set_status import set_status
from forms_backend.delivery import services
from forms_backend.delivery.models import Delivery, Kind
from forms_backend.services.forms import collaborators, drafts
from forms_backend.views import reviewing
from tests.conftest import ApiClient
from tests.forms_backend.samples import EMAIL, NAME, hidden_inputs, open_page

STATUSES = ["New", "Approved", "Refused", "Arrived"]
HTMX = {"HX-Request": "true"}


@pytest.fixture
def form(client, publish):
    """Zoë and Ada share an address, Bo has none, and Di waits."""
    form = publish(NAME, EMAIL, statuses=STATUSES, max_responses=4, waiting_list=True)
    for name, box in [("Zoë", "home"), ("Ada", "HOME"), ("Bo", ""), ("Cy", "cy"), ("Di", "di")]:
        open_page(client, form)(name=name, email=box and f"{box}@example.org")
    return form


def of(form, name):
    return form.responses.get(answers__name=name)


def statuses(form):
    return [response.status for response in form.responses.order_by("id")]


def patch(api, form, name, **body):
    return api.patch(f"/forms/{form.pk}/responses/{of(form, name).pk}", body)


def test_a_status_and_a_note_reach_filters_exports_and_webhooks(form, api, owner, client, receiver, inbox, deliver):
    services.add_webhook(owner, form.pk, receiver.url)
    item = patch(api, form, "Cy", status="approved", note="=paid cash", tell=True).json()
    assert (item["status"], item["note"], item["corrected_at"]) == ("Approved", "=paid cash", None)
    patch(api, form, "Cy", status="Approved", tell=True)  # no news
    deliver()

    assert api.get(f"/forms/{form.pk}/responses?status=Approved").json()["items"] == [item]
    assert api.get(f"/forms/{form.pk}/summary").json()["statuses"] == dict(zip(STATUSES, [3, 1, 0, 0], strict=True))
    exported = api.get(f"/forms/{form.pk}/export.csv?status=Approved").getvalue().decode()
    assert [row[-2:] for row in csv.reader(io.StringIO(exported))] == [["Status", "Note"], ["Approved", "'=paid cash"]]
    (post,), (letter,) = receiver.posts, inbox.letters
    assert json.loads(post.body)["data"].items() >= {"status": "Approved", "note": "=paid cash"}.items()
    assert letter["To"] == "cy@example.org" and letter["Subject"].endswith("“Pottery day”: Approved")
    link = re.search(r"/f/\S+", letter.get_content())[0]
    for seen in (letter.get_content(), client.get(link).text, client.get(link.removesuffix("/thanks")).text):
        assert "Approved" in seen and "paid cash" not in seen


@pytest.mark.parametrize("body", [{"status": "Maybe"}, {"note": "x" * 10_001}], ids=["status", "note"])
def test_a_refused_status_or_note_saves_no_answer_either(form, api, body):
    assert patch(api, form, "Cy", answers={"name": "Cyril"}, **body).status_code == 422
    assert (of(form, "Cy").status, of(form, "Cy").note) == ("New", "")


def test_a_reviewer_sets_statuses_over_rest_and_changes_no_answer(form, owner):
    for role, status in [("reader", 403), ("reviewer", 200)]:
        colleague = ApiClient(User.objects.create_user(role))
        collaborators.share(owner, form.pk, role, role)
        assert patch(colleague, form, "Cy", status="Refused").status_code == status
        assert patch(colleague, form, "Bo", status="Refused", answers={"name": "B"}).status_code == 403
    assert statuses(form) == ["New", "New", "New", "Refused", "New"]


def test_statuses_outlast_corrections_and_new_versions(client, api, publish, republish):
    form = publish(NAME)
    open_page(client, form)(name="Ada"), open_page(client, form)(name="Bo")
    assert api.get(f"/forms/{form.pk}/responses").json()["items"][0]["status"] is None
    republish(form, NAME, statuses=["New", "Approved"])
    patch(api, form, "Bo", status="Approved"), patch(api, form, "Bo", answers={"name": "Bob"})
    republish(form, NAME, statuses=["Open", "Done"])
    open_page(client, form)(name="Cy")
    assert statuses(form) == ["New", "Approved", "Open"]


def test_the_dialog_saves_only_what_was_changed_in_it(form, api, signed_in):
    patch(api, form, "Cy", status="Approved")  # by a colleague, while the dialog is open
    typed = {"shown_status": "New", "status": "New", "shown_note": "", "note": "Late"}
    signed_in.post(f"/forms/{form.pk}/responses/{of(form, 'Cy').pk}/status/", typed, headers=HTMX)
    assert (of(form, "Cy").status, of(form, "Cy").note) == ("Approved", "Late")


def test_many_get_a_status_at_once(form, signed_in, monkeypatch):
    path = f"/forms/{form.pk}/responses/status/?status=New"
    signed_in.post(path, {"status": "Refused", "response": [of(form, "Bo").pk]}, headers=HTMX)
    monkeypatch.setattr(reviewing, "MOST_LISTED", 2)
    assert 'name="count" value="3"' in signed_in.get(path).text
    assert signed_in.post(path, {"status": "Arrived", "count": 4}, headers=HTMX).status_code == 422
    signed_in.post(path, {"status": "Approved", "count": 3}, headers=HTMX)
    assert statuses(form) == ["Approved", "Approved", "Refused", "Approved", "New"]


def test_a_message_goes_once_to_each_address_that_its_preview_showed(form, api, owner, inbox, deliver):
    User.objects.update(email="owner@example.org")
    services.set_mail(owner, form.pk, address="office@example.org")
    path, draft = f"/forms/{form.pk}/messages", {"subject": "Bring\nBcc: x@example.org", "body": "An <b>apron</b>"}
    shown = api.post(f"{path}/preview", draft).json()
    assert (shown["recipients"], shown["without_address"]) == (["home@example.org", "cy@example.org"], 1)
    assert api.post(f"{path}/preview?waiting=true", draft).json()["recipients"] == ["di@example.org"]
    confirmed = draft | {"confirmation": shown["confirmation"]}
    assert api.post(path, confirmed | {"body": "Other words"}).status_code == 409
    assert api.post(f"{path}?waiting=true", confirmed).status_code == 409
    assert [api.post(path, confirmed).json() for _twice in range(2)] == [{"count": 2}] * 2
    deliver()
    assert inbox.recipients == shown["recipients"]
    assert inbox.letters[0]["Reply-To"] == "owner@example.org"
    assert inbox.letters[0].get_content().startswith("An <b>apron</b>")


def test_the_page_keeps_the_text_and_sends_nothing_when_the_filter_or_the_people_changed(
    form, api, signed_in, mail_port
):
    path, draft = f"/forms/{form.pk}/responses/write/", {"subject": "Hello", "body": "Doors open at 7"}
    confirmation = re.search(r'name="confirmation" value="(\w+)"', signed_in.post(path, draft).text)[1]
    api.delete(f"/forms/{form.pk}/responses/{of(form, 'Bo').pk}")  # so Di moves up
    for query, cause in [("", "have changed since the preview"), ("?since=never", "is not a date")]:
        page = signed_in.post(path + query, draft | {"confirmation": confirmation}).text
        assert cause in page and "Doors open at 7" in page
    assert not Delivery.objects.filter(kind=Kind.MESSAGE).exists()


def test_without_a_mail_server_the_addresses_are_there_to_copy(form, signed_in):
    page = signed_in.get(f"/forms/{form.pk}/responses/write/").text
    assert "no mail server" in page and "home@example.org, cy@example.org<" in page


def test_the_door_list_without_scripts(form, api, signed_in):
    def listed(query=""):
        return re.findall(r'door-name"><strong>(\w+)', signed_in.get(f"/forms/{form.pk}/door/{query}").text)

    assert (listed(), listed("?q=zoe")) == (["Ada", "Bo", "Cy", "Zoë"], ["Zoë"])
    patch(api, form, "Cy", status="Approved")
    tick = f"/forms/{form.pk}/door/{of(form, 'Cy').pk}/"
    for _twice in range(2):
        signed_in.post(tick, {"mark": "Arrived"})
    assert (of(form, "Cy").status, listed("?status=Approved")) == ("Arrived", ["Cy"])
    page = signed_in.get(f"/forms/{form.pk}/door/").text
    assert "a tick replaces “Approved" in page and "was Approved" in page
    for _twice in range(2):
        signed_in.post(tick, {"mark": "Arrived", "undo": 1})
    assert of(form, "Cy").status == "Approved"


def test_starting_the_door_list_publishes_its_status_and_nothing_else(client, owner, signed_in, published):
    open_page(client, published)(name="Ada")
    drafts.edit_draft(owner, published.pk, [{"op": "set", "changes": {"name": "Not ready"}}])
    signed_in.post(f"/forms/{published.pk}/door/start/")
    published.refresh_from_db()
    assert published.statuses == published.definition["settings"]["statuses"] == ["Signed up", "Arrived"]
    assert (published.live.definition["name"], published.name) == ("Pottery day", "Not ready")
    assert statuses(published) == ["Signed up"]


def test_people_on_a_roster_are_listed_and_written_to_without_being_asked_who_they_are(
    client, api, signed_in, publish, inbox, deliver
):
    form = publish({"key": "car", "type": "yes_no", "label": "By car?"}, statuses=STATUSES)
    roster = api.put(f"/forms/{form.pk}/roster", {"people": [{"name": "Ada", "email": "ada@example.org"}]}).json()
    link = roster["items"][0]["link"]
    client.post(link, hidden_inputs(client.get(link)) | {"car": "yes"})
    api.patch(f"/forms/{form.pk}/responses/{form.responses.get().pk}", {"status": "Approved", "tell": True})
    deliver()
    assert inbox.recipients == ["ada@example.org"]
    assert "<strong>Ada</strong>" in signed_in.get(f"/forms/{form.pk}/door/").text


def test_whoever_sets_a_status_is_told_that_it_frees_no_seat(form, owner, signed_in, publish):
    assert "frees no seat" in signed_in.get(f"/forms/{form.pk}/responses/{of(form, 'Cy').pk}/status/").text
    assert "frees no seat" in set_status(owner, form.pk, "refuse", search="Cy")["message"]
    assert "frees no seat" not in set_status(owner, form.pk, "approve", search="Cy")["message"]
    unlimited = publish(NAME, statuses=STATUSES)
    assert "frees no seat" not in signed_in.get(f"/forms/{unlimited.pk}/responses/status/").text
