"""Schemathesis makes up requests from the OpenAPI document, valid and not. They are served in this process."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from formagent.accounts.tokens import issue_token
from tests.forms_backend.samples import EMAIL, NAME, definition

CALLS_OUT = "/webhooks|/email/test|/resend"
SIZE = {"key": "size", "type": "radio", "label": "Size", "options": ["Small", "Large"]}
SEEDED = settings(
    max_examples=8,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def real_ids(api, stranger):
    form_id = api.post("/forms", definition(NAME, EMAIL, SIZE)).json()["form_id"]
    api.post(f"/forms/{form_id}/publish")
    return {
        "form_id": form_id,
        "response_id": api.post(f"/forms/{form_id}/responses", {"answers": {"name": "Ada"}}).json()["id"],
        "conversation_id": api.post(f"/forms/{form_id}/conversation").json()["conversation_id"],
        "number": 1,
        "extension": "csv",
        "username": stranger.username,
    }


def restate_elements(document):
    """Schemathesis cannot generate from a chain of if/then. Each case fixes its type, so oneOf says the same."""
    elements = document["components"]["schemas"]["Definition"]["properties"]["elements"]
    elements["items"] = {"oneOf": [case["then"] for case in elements["items"]["allOf"]]}


def try_out(operation, real_ids, headers):
    """The statuses that came back."""
    statuses = set()

    @SEEDED
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]), st.integers(0, 3))
    def send(case, made_up_ids):
        if made_up_ids < 3:
            case.path_parameters = {name: real_ids.get(name, value) for name, value in case.path_parameters.items()}
        reply = case.call(headers=headers)
        assert reply.status_code < 500, (operation.label, case.path_parameters, case.query, case.body)
        statuses.add(reply.status_code)

    send()
    return statuses


@pytest.mark.django_db(transaction=True)
def test_no_request_gets_a_server_error(owner, real_ids, subtests):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    restate_elements(schema.raw_schema)
    schema.config.generation.update(with_security_parameters=False)
    operations = [found.ok() for found in schema.exclude(path_regex=CALLS_OUT).get_all_operations()]
    # What deletes goes last, from the parts to the whole, so that the others have something to work on.
    operations.sort(key=lambda operation: (operation.method.lower() == "delete", -len(operation.path)))
    headers, statuses = {"Authorization": f"Bearer {issue_token(owner)}"}, {}
    for operation in operations:
        with subtests.test(operation.label):
            statuses[operation.label] = try_out(operation, real_ids, headers)
    assert 200 in statuses["GET /api/v1/forms/{form_id}/responses"]
