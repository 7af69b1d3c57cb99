from datetime import UTC, datetime

import pytest
from django.urls import reverse

from forms_backend.services.forms import drafts, publishing
from forms_backend.views.responses import PAGE_SIZE

ELEMENTS = [
    {"key": "name", "type": "text", "label": "Name"},
    {"key": "size", "type": "radio", "label": "Size", "options": [{"value": "m", "label": "Medium"}, "Large"]},
    {"key": "secret", "type": "password", "label": "Passphrase"},
]


@pytest.fixture
def form(owner):
    draft = drafts.create_form(owner, {"name": "Shirts", "elements": ELEMENTS})
    return publishing.publish_form(owner, draft.pk)


def table(client, form, **query):
    return client.get(reverse("forms:responses", args=[form.pk]), query).text


def test_with_no_responses_the_page_points_to_the_link(signed_in, form):
    page = table(signed_in, form)
    assert "No responses yet" in page
    assert "Get the link" in page


def test_choices_show_as_labels_text_stays_text_and_passwords_are_absent(signed_in, form):
    answers = {"name": "<i>Mei</i>", "size": "m"}
    form.responses.create(version=form.live, answers=answers, password_hashes={"secret": "the-stored-hash"})
    page = table(signed_in, form)
    assert "Medium" in page
    assert "&lt;i&gt;Mei&lt;/i&gt;" in page
    assert "Passphrase" not in page
    assert "the-stored-hash" not in page


@pytest.mark.parametrize(
    ("time_zone", "heading", "time"),
    [(None, "(UTC)", "2026-03-01 23:30"), ("Asia/Shanghai", "(Asia/Shanghai)", "2026-03-02 07:30")],
)
def test_times_come_with_their_zone(signed_in, owner, form, time_zone, heading, time):
    drafts.edit_draft(owner, form.pk, [{"op": "set", "changes": {"settings": {"time_zone": time_zone}}}])
    form.responses.create(version=form.live, answers={}, submitted_at=datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    page = table(signed_in, form)
    assert heading in page
    assert time in page


@pytest.mark.parametrize(("asked", "shows_oldest"), [("1", False), ("2", True), ("999", True), ("x", False)])
def test_pages_run_from_newest_to_oldest(signed_in, form, asked, shows_oldest):
    for name in ["Earliest", *["Later"] * PAGE_SIZE]:
        form.responses.create(version=form.live, answers={"name": name})
    page = table(signed_in, form, page=asked)
    assert f"{PAGE_SIZE + 1} responses" in page
    assert ("Earliest" in page) is shows_oldest
    assert ('href="?page=2"' in page) is not shows_oldest
