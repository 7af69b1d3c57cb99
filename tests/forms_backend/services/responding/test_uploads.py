"""Files, sent through the share link as a browser without JavaScript sends them."""

import html
import re
from datetime import timedelta
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from limits import parse

from forms_backend import rate_limits
from forms_backend.models import Upload
from forms_backend.services.forms.bin import delete_for_good
from forms_backend.services.forms.drafts import create_form
from forms_backend.services.forms.publishing import publish_form
from forms_backend.services.responding import held, uploads
from forms_backend.services.responding.corrections import delete_response
from forms_backend.services.responding.screening import TRAP_FIELD
from tests.forms_backend.samples import EMAIL, definition, open_page, token_in

# Stored files are deleted when a transaction commits.
pytestmark = pytest.mark.django_db(transaction=True)

CV = {"key": "cv", "type": "file", "label": "CV", "required": True, "accept": ["pdf", "image"], "max_size_mb": 0.5}
PHOTOS = {"key": "photos", "type": "file", "label": "Photos", "max_files": 2}


@pytest.fixture(autouse=True)
def stored(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return lambda: sorted(path.read_bytes() for path in tmp_path.glob("uploads/*"))


def file(name="cv.pdf", content=b"first"):
    return SimpleUploadedFile(name, content)


def listed(page, key="cv"):
    """The hidden inputs that carry a page's files into the next send."""
    return {f"{key}.kept": [html.unescape(text) for text in re.findall(f'name="{key}.kept" value="(.*?)"', page.text)]}


def names(form, key="cv"):
    return [[part["name"] for part in response.answers[key] or ()] for response in form.responses.order_by("pk")]


def test_a_file_survives_a_mistyped_email(client, publish, api, stored):
    form = publish(EMAIL, CV)
    send = open_page(client, form)
    refused = send(email="ann@", cv=file())
    assert refused.status_code == 422
    assert '<span class="file-name">cv.pdf</span>' in refused.text
    assert send(email="ann@example.com", cv="", **listed(refused)).status_code == 303
    [answer] = api.get(f"/forms/{form.pk}/responses").json()["items"][0]["answers"]["cv"]
    assert answer == {"id": str(form.responses.get().uploads.get().pk), "name": "cv.pdf", "size": 5}
    assert api.get(f"/forms/{form.pk}/files/{answer['id']}").getvalue() == b"first"
    assert stored() == [b"first"]


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ([], "Please attach a file."),
        ([("cv.pdf.exe", b"x")], "“cv.pdf.exe” is not a kind of file"),
        ([("pdf", b"x")], "“pdf” is not a kind of file"),
        ([("cv.pdf", b"x" * (2**19 + 1))], "“cv.pdf” is too large. Please choose a file of 512\xa0KB or less."),
        ([("cv.pdf", b"")], "“cv.pdf” is empty."),
    ],
    ids=["none", "kind", "no extension", "size", "empty"],
)
def test_a_file_outside_the_limits_is_refused_and_not_stored(client, publish, stored, sent, message):
    refused = open_page(client, publish(CV))(cv=[file(*parts) for parts in sent])
    assert refused.status_code == 422
    assert f'id="error-cv">{message}' in refused.text
    assert stored() == []


def test_files_past_the_count_are_refused_and_the_rest_stay(client, publish, stored):
    refused = open_page(client, publish(PHOTOS))(photos=[file("a.png", bytes([n])) for n in range(3)])
    assert 'id="error-photos">Please attach no more than 2 files.' in refused.text
    assert len(listed(refused, "photos")["photos.kept"]) == len(stored()) == 2


@pytest.mark.parametrize(
    "name",
    ["简历 (终稿).PDF", "🎉 party; 100%.png", "<b>&'.txt", "no extension", "长" * 250 + ".pdf", "v1." + "长" * 200],
)
def test_any_ordinary_name_works_and_twice(client, signed_in, publish, name):
    form = publish(PHOTOS)
    assert open_page(client, form)(photos=[file(name, b"one"), file(name, b"two")]).status_code == 303
    assert names(form, "photos") == [[name, name]]
    for part, content in zip(form.responses.get().answers["photos"], [b"one", b"two"], strict=True):
        download = signed_in.get(f"/forms/{form.pk}/files/{part['id']}/")
        assert download.getvalue() == content
        assert download["Content-Type"] == "application/octet-stream"
        expected = f'filename="{name}"' if name.isascii() else f"filename*=utf-8''{quote(name)}"
        assert download["Content-Disposition"] == f"attachment; {expected}"


def test_a_listed_file_can_be_replaced_or_removed(client, publish, stored):
    form = publish(EMAIL, CV, PHOTOS)
    send = open_page(client, form)
    page = send(email="ann@", cv=file(), photos=[file("a.png", b"a"), file("b.png", b"b")])
    removal = {"photos.remove": Upload.objects.get(name="a.png").pk, **listed(page, "photos")}
    assert send(cv=file("new.pdf", b"second"), **listed(page), **removal).status_code == 303
    assert (names(form), names(form, "photos")) == ([["new.pdf"]], [["b.png"]])
    assert stored() == [b"b", b"second"]


def test_a_repeated_send_counts_once(client, publish, stored):
    form = publish(CV)
    send = open_page(client, form)
    assert [send(cv=file()).status_code for _ in range(2)] == [303, 303]
    assert (names(form), stored()) == ([["cv.pdf"]], [b"first"])


def test_two_responses_from_one_visit_each_keep_the_file_until_deleted(client, owner, api, publish, stored):
    form = publish(EMAIL, CV)
    send = open_page(client, form)
    for email in ("ann@example.com", "bob@example.com", "bob@example.com"):
        send(email=email, cv=file())
    first, second = form.responses.order_by("pk")
    delete_response(owner, form.pk, first.pk)
    assert api.get(f"/forms/{form.pk}/files/{second.answers['cv'][0]['id']}").getvalue() == b"first"
    delete_for_good(owner, form.pk)
    assert stored() == []


@pytest.mark.parametrize("was_staged", [False, True])
def test_the_file_of_a_hidden_question_is_not_kept(client, publish, stored, was_staged):
    asked = {"key": "has_cv", "type": "yes_no", "label": "Do you have a CV?"}
    form = publish(EMAIL, asked, CV | {"show_if": {"field": "has_cv", "op": "equals", "value": True}})
    send = open_page(client, form)
    files = listed(send(email="ann@", has_cv="yes", cv=file())) if was_staged else {"cv": file()}
    assert send(has_cv="no", **files).status_code == 303
    assert "cv" not in form.responses.get().answers
    assert stored() == []


@pytest.mark.parametrize("name", ["cv.kept", "cv"])
def test_one_visitor_cannot_claim_anothers_file(client, publish, stored, name):
    form = publish(EMAIL, CV)
    theirs = listed(open_page(client, form)(email="ann@", cv=file()))["cv.kept"]
    assert open_page(client, form)(**{name: theirs}).status_code == 422
    assert (names(form), stored()) == ([], [b"first"])


@pytest.mark.parametrize("carried", ["", "{", "[1, 2, 3]", '["x", "a.pdf", 1]', '["x", "\\ud800.pdf", 1]', "[" * 9999])
def test_a_garbled_list_of_files_is_refused(client, publish, carried):
    assert open_page(client, publish(CV))(**{"cv.kept": carried}).status_code == 422


def test_only_a_reader_of_the_responses_can_fetch_a_file(client, stranger, api, stranger_api, publish):
    form, other = publish(EMAIL, CV), publish(CV)
    open_page(client, form)(cv=file())
    open_page(client, form)(email="ann@", cv=file())
    path = f"/forms/{form.pk}/files/{form.responses.get().uploads.get().pk}"
    assert client.get(f"{path}/").status_code == 302
    assert client.get(f"/api/v1{path}").status_code == 401
    client.force_login(stranger)
    assert client.get(f"{path}/").status_code == stranger_api.get(path).status_code == 404
    assert api.get(path.replace(str(form.pk), str(other.pk))).status_code == 404
    assert api.get(f"/forms/{form.pk}/files/{Upload.objects.get(response=None).pk}").status_code == 404
    assert api.get(f"/forms/{form.pk}/files/nonsense").status_code == 404


def test_abandoned_files_are_swept_and_a_late_sender_is_told(client, publish, stored):
    form = publish(EMAIL, CV)
    open_page(client, form)(cv=file(content=b"sent"))
    send = open_page(client, form)
    page = send(email="ann@", cv=file(content=b"abandoned"))
    Upload.objects.update(created_at=timezone.now() - uploads.KEPT_UNSENT - timedelta(minutes=1))
    open_page(client, form)(email="bob@", cv=file(content=b"recent"))
    uploads.sweep_abandoned()
    assert stored() == [b"recent", b"sent"]
    assert "“cv.pdf” is no longer here." in send(**listed(page)).text


def test_the_preview_checks_files_and_stores_none(signed_in, publish, stored):
    path = f"/forms/{publish(CV).pk}/preview/"
    assert signed_in.post(path, {"cv": file("cv.exe")}).status_code == 422
    assert signed_in.post(path, {"cv": file()}).status_code == 303
    assert stored() == []


def test_a_correction_keeps_adds_and_drops_files_and_a_withdrawal_deletes_them(client, owner, stored):
    draft = create_form(owner, definition(EMAIL, CV, PHOTOS) | {"settings": {"allow_corrections": True}})
    form = publish_form(owner, draft.pk)
    thanks = open_page(client, form)(cv=file(), photos=[file("a.png", b"a"), file("b.png", b"b")])
    link = thanks.url.removesuffix("/thanks")
    page = client.get(link)
    token = {"_token": token_in(page.text)}
    changes = {"photos.remove": Upload.objects.get(name="a.png").pk, "photos": file("c.png", b"c")}
    page = client.post(link, {"email": "ann@", **token, **listed(page), **listed(page, "photos"), **changes})
    assert (page.status_code, stored()) == (422, [b"a", b"b", b"c", b"first"])
    assert client.post(link, {**token, **listed(page), **listed(page, "photos")}).status_code == 303
    assert (names(form), names(form, "photos")) == ([["cv.pdf"]], [["b.png", "c.png"]])
    assert stored() == [b"b", b"c", b"first"]
    client.post(f"{link}/withdraw")
    assert stored() == []


def test_a_private_link_is_no_way_round_the_limit_on_uploads(client, publish, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(rate_limits.RATES, "upload", parse("1 per hour"))
    form = publish(PHOTOS, allow_corrections=True)
    link = open_page(client, form)(photos=file()).url.removesuffix("/thanks")
    assert client.post(link, {"photos": file(content=b"again")}).status_code == 429
    assert client.post(f"/f/{form.slug}/r/{'a' * 32}", {"photos": file()}).status_code == 404
    assert Upload.objects.count() == 1


def test_a_held_response_keeps_a_file_that_a_deleted_one_had_too(client, owner, publish, settings, stored):
    settings.RATE_LIMITS = True
    form = publish(EMAIL, PHOTOS)
    send = open_page(client, form)
    send(email="ada@example.org", photos=file())
    send(email="bo@example.org", photos=file(), **{TRAP_FIELD: "x"})
    delete_response(owner, form.pk, form.responses.get().pk)
    held.accept(owner, form.pk, form.held_responses.get().pk)
    assert form.responses.get().uploads.count() == 1
    assert stored() == [b"first"]


def test_unsent_files_have_a_budget_that_never_costs_a_response_its_own(client, publish, stored, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_KEPT_UNSENT_MB", 0.5)
    monkeypatch.setattr(uploads, "MAX_UNSENT_MB", 0.8)
    form = publish(EMAIL, CV)

    def send(letter, email="mistyped", kilobytes=200):
        return open_page(client, form)(email=email, cv=file(content=letter * kilobytes * 1024))

    def kept():
        return b"".join(content[:1] for content in stored())

    assert [send(letter).status_code for letter in (b"a", b"b")] == [422, 422]
    assert "Please attach it again" in send(b"c").text
    assert send(b"d", "ada@example.org").status_code == 303
    assert send(b"e", "bo@example.org", kilobytes=500).status_code == 503
    assert kept() == b"abd"

    for upload in Upload.objects.all():
        Upload.objects.filter(pk=upload.pk).update(created_at=upload.created_at - uploads.LONGEST_SEND)
    assert listed(send(b"f"))["cv.kept"]
    assert kept() == b"bdf"
