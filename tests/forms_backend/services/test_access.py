import inspect
import uuid

import pytest
from django.contrib.auth.models import AnonymousUser

from forms_backend.errors import Forbidden, NotFound
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.forms import drafts, publishing
from forms_backend.services.reports import responses
from tests.forms_backend.samples import NAME, definition

ARGUMENTS = {
    "raw": definition(NAME),
    "operations": [{"op": "remove", "key": "email"}],
    "name": "Taken",
    "response_id": 1,
    "seen": 1,
    "place": "logo",
    "file": None,
    "status": "Arrived",
    "first": "New",
}

# Found, not listed, so that a new service is covered from its first day.
SERVICES = [
    function
    for module in (drafts, publishing, responses)
    for _, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and "form_id" in inspect.signature(function).parameters
]


@pytest.mark.parametrize("service", SERVICES, ids=lambda service: service.__name__)
def test_a_form_out_of_reach_is_not_found_and_not_touched(service, owner, stranger, published):
    before = list(Form.objects.values())
    arguments = {name: ARGUMENTS[name] for name in inspect.signature(service).parameters if name in ARGUMENTS}
    attempts = [
        (stranger, published.pk),
        (AnonymousUser(), published.pk),
        *[(owner, form_id) for form_id in (uuid.uuid4(), "not-an-id", "", None, 7)],
    ]
    for user, form_id in attempts:
        with pytest.raises(NotFound):
            service(user, form_id, **arguments)
    assert list(Form.objects.values()) == before


def test_a_disabled_owner_can_do_nothing(owner, draft):
    owner.is_active = False
    with pytest.raises(NotFound):
        access.get_form(owner, draft.pk)
    with pytest.raises(Forbidden):
        drafts.create_form(owner, definition(NAME))


def test_the_list_holds_only_ones_own_forms_with_the_latest_change_first(owner, stranger, draft):
    later = drafts.create_form(owner, definition(NAME))
    drafts.create_form(stranger, definition(NAME))
    drafts.rename_form(owner, draft.pk, "Renamed")
    assert list(access.forms_of(owner)) == [draft, later]
