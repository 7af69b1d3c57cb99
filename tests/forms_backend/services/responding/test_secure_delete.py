from pathlib import Path

import pytest
from django.db import connection

from forms_backend.services.forms.bin import delete_for_good
from forms_backend.services.responding import held, secure_delete
from forms_backend.services.responding.screening import TRAP_FIELD
from tests.forms_backend.samples import NAME, open_page, token_in

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite]

STORY = {"key": "story", "type": "textarea", "label": "Story"}
SECRET = "lives-at-7-kiln-lane"
ANSWERS = {"name": SECRET, "story": f"{SECRET} " * 1000}  # Long enough for pages of its own.


def is_on_disk():
    database = Path(connection.settings_dict["NAME"])
    return any(SECRET.encode() in path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


@pytest.fixture
def form(publish):
    return publish(NAME, STORY, allow_corrections=True)


@pytest.fixture
def private_link(client, form):
    link = open_page(client, form)(**ANSWERS).url.removesuffix("/thanks")
    assert is_on_disk()
    return link


def test_a_withdrawn_response(client, private_link):
    client.post(f"{private_link}/withdraw")
    assert not is_on_disk()


def test_a_form_that_is_deleted_for_good(owner, form, private_link):
    delete_for_good(owner, form.pk)
    assert not is_on_disk()


def test_a_held_response(client, owner, form, settings):
    settings.RATE_LIMITS = True
    open_page(client, form)(**ANSWERS, **{TRAP_FIELD: "x"})
    assert is_on_disk()
    held.delete(owner, form.pk, form.held_responses.get().pk)
    assert not is_on_disk()


def test_a_corrected_answer_goes_with_the_next_round(client, private_link):
    client.post(private_link, {"_token": token_in(client.get(private_link).text), "name": "Ada"})
    secure_delete.tidy()
    assert not is_on_disk()
