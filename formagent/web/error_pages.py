"""What a visitor sees when a request is refused or fails before, or outside, any view of ours."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from forms_backend.api.problems import as_outage, problem_document
from forms_backend.errors import Unavailable
from forms_backend.limits import MAX_UPLOAD_MB, SMALL_BODY_BYTES


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _refused_host(request)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return too_large(request)
    return _explain(request, 400, "bad_request", _("That request could not be read"), _("Go back and try again."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _explain(request, 403, "forbidden", _("That is not allowed"), _("Your account is not allowed to do this."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Go back, reload the page and try again. Cookies must be allowed for this site.")
    note = _(
        "If you run this server behind a proxy, check the address under Settings → Links, "
        "and that the proxy passes on Host and X-Forwarded-Proto."
    )
    return _explain(request, 403, "csrf_failure", _("That page has expired"), advice, note=note)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address. If it was a form, it may have been deleted.")
    return _explain(request, 404, "not_found", _("There is nothing here"), advice)


def only_forms_here(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        advice = _("Use the whole link that you were given. To sign in, use the computer that runs formagent.")
        return _explain(request, 404, "only_forms", _("Only forms open at this address"), advice)


def too_large(request: HttpRequest, most_bytes: int | None = None) -> HttpResponse:
    # This is also called from outside Django's middleware, where no language has been chosen yet.
    with translation.override(translation.get_language_from_request(request)):
        limit = filesizeformat(most_bytes or settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        advice = _("The limit is %(size)s. Go back, shorten what you wrote and send it again.") % {"size": limit}
        return _explain(request, 413, "too_large", _("That is too large to send"), advice)


def too_large_for_a_stranger(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        advice = _("The limit is %(size)s unless you are signed in. Sign in in another tab, then send it again.")
        advice %= {"size": filesizeformat(SMALL_BODY_BYTES)}
        return _explain(request, 413, "too_large", _("That is too large to send"), advice)


def files_too_large(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        advice = _("Files can be up to %(size)s MB together. Go back, choose smaller ones and send again.")
        return _explain(request, 413, "too_large", _("That is too large to send"), advice % {"size": MAX_UPLOAD_MB})


def unavailable(request: HttpRequest, outage: Unavailable) -> HttpResponse:
    response = _explain(request, 503, outage.code, outage.message, outage.hint)
    response["Retry-After"] = outage.retry_after
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := as_outage(sys.exception()):
        return unavailable(request, outage)
    advice = _("It was nothing you did. Go back and try again in a moment.")
    note = _("If you run this server, its console shows the cause.")
    return _explain(request, 500, "server_error", _("Something went wrong on the server"), advice, note=note)


def _refused_host(request: HttpRequest) -> HttpResponse:
    if settings.PUBLIC_URL:  # It wins over the page.
        advice = _("If you run this server and this address is right, put it in FORMAGENT_PUBLIC_URL and restart.")
    else:
        advice = _("If you run this server, sign in as you usually do and save this address under Settings → Links.")
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
    example = f"{scheme}://{request.headers.get('Host', '')[:260]}"
    return _explain(request, 400, "refused_host", _("This address is not set up yet"), advice, example=example)


def _explain(request: HttpRequest, status: int, code: str, heading: str, advice: str, **extras: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem_document(status, code, heading, advice)
    # Rendered without the request, so that it needs neither a session nor the database.
    context = {"status": status, "heading": heading, "advice": advice, **extras}
    context["offer_home"] = code not in ("refused_host", "only_forms") and not request.path.startswith("/f/")
    return HttpResponse(render_to_string("error.html", context), status=status)
