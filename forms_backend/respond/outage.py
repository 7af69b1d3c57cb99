"""What a respondent sees when the disk is full or the database cannot be reached. It needs neither of them."""

import logging
from contextlib import suppress

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from forms_backend.languages import in_language_of
from forms_backend.respond.language import of_browser
from forms_backend.respond.rendering import REVISION_FIELD, Submission, page_response, render_form
from forms_backend.services.live.state import LiveForm, frozen_version
from forms_backend.services.responding import uploads
from forms_backend.services.responding.sittings import Sitting
from forms_backend.services.responding.visits import Visit

logger = logging.getLogger(__name__)

FAULTS = (OperationalError, InterfaceError, OSError)
MOST_REMEMBERED = 256
RETRY_SECONDS = 30

_last_seen: dict[str, LiveForm] = {}


def remember(form: LiveForm) -> None:
    """Keeps the questions at hand, so that answers can be handed back without the database."""
    if len(_last_seen) >= MOST_REMEMBERED and form.slug not in _last_seen:
        _last_seen.clear()
    _last_seen[form.slug] = form


def explain(request: HttpRequest, slug: str, fault: Exception) -> HttpResponse:
    logger.error("A respondent could not be served: %s: %s", type(fault).__name__, fault)
    html = None
    if request.method == "POST" and (form := _last_seen.get(slug)):
        # An older version needs the database, and reading a body with files needs the disk.
        with suppress(*FAULTS, SuspiciousOperation, BadRequest, MultiPartParserError):
            html = _with_answers(request, form)
    response = page_response(html or _without_answers(request), 503)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _with_answers(request: HttpRequest, form: LiveForm) -> str | None:
    """A commit may have got through as the connection broke. The page keeps its token, so a repeat counts once."""
    visit = Visit.of_post(form, request.POST)
    if visit is None:
        return None
    definition = (form.live if visit.version == form.live.number else frozen_version(form.id, visit.version)).definition
    with in_language_of(definition):
        posted = uploads.pretend(definition, dict(request.POST.lists()), MultiValueDict())
        title = _("Not confirmed yet")
        lines = [_("The server cannot save answers just now. Yours are still below. Please send them again soon.")]
        if request.FILES:
            lines.append(_("Please attach any files again."))
    return render_form(
        "form",
        definition,
        Submission(posted),
        form_url=request.path,
        token=visit.token,
        sitting=Sitting.of(visit, definition, request.POST),
        revision=request.POST.get(REVISION_FIELD),
        refusal="outage",
        refusal_title=title,
        refusal_text="\n".join(lines),
    )


def _without_answers(request: HttpRequest) -> str:
    language = of_browser(request)
    with translation.override(language):
        context = {"language": language, "was_sending": request.method == "POST"}
        return render_to_string("respond/unavailable.html", context)
