"""What the routes share: the acting user, and a draft's revision as an ETag."""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from forms_backend.errors import StaleRevision
from forms_backend.models import Form
from forms_backend.services import access

TAKES_IF_MATCH = {
    "parameters": [
        {
            "name": "If-Match",
            "in": "header",
            "schema": {"type": "string"},
            "description": "The draft's `revision`. If it has changed since, the request is refused.",
        }
    ]
}


class ApiRequest(HttpRequest):
    auth: access.User


def tagged(response: HttpResponse, form: Form) -> Form:
    response["ETag"] = f'"{form.revision}"'
    return form


def if_match(request: HttpRequest) -> int | None:
    """The revision that the client expects. Proxies weaken ETags and people leave off the quotes; both pass."""
    header = request.headers.get("If-Match", "*").strip()
    if header == "*":
        return None
    if match := re.fullmatch(r'(?:W/)?"?([0-9]{1,10})"?', header):
        return int(match[1])
    raise StaleRevision(_("If-Match names no revision of this form."), hint=_("Send the form's ETag or its revision."))
