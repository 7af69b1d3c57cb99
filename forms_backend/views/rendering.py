"""The pages that respondents see. They stand alone: no request, no cookie, and always the form's own language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

from forms_backend.definition import Definition
from forms_backend.fields import Posted, field_type

POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; form-action 'self'; base-uri 'none'"
)


@dataclass(frozen=True)
class Attempt:
    """What was sent and what was wrong with it, by element key."""

    posted: Posted
    errors: Mapping[str, str] = field(default_factory=dict)


def render_form(
    template: str, definition: Definition, attempt: Attempt | None = None, changed: Collection[str] = (), **context: Any
) -> str:
    posted, errors = (attempt.posted, attempt.errors) if attempt else ({}, {})
    with translation.override(definition["settings"]["language"]):
        blocks = [
            {
                "element": element,
                "html": field_type(element).render(
                    element, posted=posted, error=errors.get(element["key"]), settings=definition["settings"]
                ),
                "error": errors.get(element["key"]),
                "is_changed": element["key"] in changed,
            }
            for element in definition["elements"]
        ]
    refused = [block for block in blocks if block["error"]]
    dropped_password = any(
        field_type(element).is_secret and any(posted.get(element["key"], ())) for element in definition["elements"]
    )
    return render_page(
        template, definition, blocks=blocks, refused=refused, dropped_password=dropped_password, **context
    )


def render_page(template: str, definition: Definition, **context: Any) -> str:
    language = definition["settings"]["language"]
    with translation.override(language):
        return render_to_string(f"respond/{template}.html", {"form": definition, "language": language, **context})


def page_response(html: str, status: int = 200, policy: str = POLICY) -> HttpResponse:
    headers = {
        "Content-Security-Policy": policy,
        # Every visit needs its own token. Not no-store, under which Back would forget what was typed.
        "Cache-Control": "private, no-cache",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    response = HttpResponse(html, status=status, headers=headers)
    response["Content-Length"] = len(response.content)
    return response
