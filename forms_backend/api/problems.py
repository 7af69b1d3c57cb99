"""Every failure of the API is an RFC 9457 problem document."""

import logging
from collections.abc import Iterable
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from forms_backend import disk
from forms_backend.errors import BackendError, Problem, TooOften, Unavailable

logger = logging.getLogger(__name__)

CONTENT_TYPE = "application/problem+json"


def install(api: NinjaAPI) -> None:
    for error_class in (Exception, Http404, HttpError, AuthenticationError, ValidationError):
        api.add_exception_handler(error_class, _explain)  # type: ignore[arg-type]


class ProblemMiddleware(MiddlewareMixin):
    """An unknown path or method is refused before the API's handlers run; this gives it the same shape."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith("/api/") or response.get("Content-Type") == CONTENT_TYPE:
            return response
        if response.status_code == HTTPStatus.NOT_FOUND:
            return problem_document(404, "not_found", _("There is nothing at this address."))
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            refusal = problem_document(405, "method_not_allowed", _("This address does not take that method."))
            refusal["Allow"] = response["Allow"]
            return refusal
        return response


def problem_document(
    status: int, code: str, detail: str, hint: str = "", problems: Iterable[Problem] = ()
) -> JsonResponse:
    document = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        "code": code,
        "hint": hint,
        "problems": [problem.as_dict() for problem in problems],
    }
    return JsonResponse(document, status=status, content_type=CONTENT_TYPE)


def refusal_for(error: BackendError) -> JsonResponse:
    refusal = problem_document(error.status, error.code, error.message, error.hint, error.problems)
    if isinstance(error, TooOften | Unavailable):
        refusal["Retry-After"] = error.retry_after
    return refusal


def as_outage(error: BaseException | None) -> Unavailable | None:
    """What to say, if the fault lies with the machine and may pass."""
    if isinstance(error, Unavailable):
        return error
    if disk.is_full_error(error):
        return disk.no_room()
    if isinstance(error, OperationalError | InterfaceError) and _may_pass(error):
        cause = _("The database is busy or cannot be reached.")
        return Unavailable(cause, code="database_unavailable", hint=_("Try again soon."))
    return None


def _may_pass(error: Exception) -> bool:
    """SQLite reports a missing table, or a damaged disk, with the same class of error as a lock."""
    is_from_postgresql = type(error.__cause__).__module__.startswith("psycopg")
    return is_from_postgresql or "is locked" in str(error) or "unable to open" in str(error)


def _explain(request: HttpRequest, error: Exception) -> HttpResponse:
    match error:
        case BackendError():
            return refusal_for(error)
        case AuthenticationError():
            return unauthorised()
        case ValidationError():
            causes = (f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}" for cause in error.errors)
            return problem_document(422, "invalid_request", "; ".join(causes))
        case RequestDataTooBig() | HttpError(__cause__=RequestDataTooBig()):
            return problem_document(413, "too_large", _("The request is too large."))
        case HttpError(__cause__=RecursionError()):
            return problem_document(413, "too_large", _("The request is nested too deeply."))
        case HttpError(status_code=400, __cause__=ValueError() as cause):
            detail = _("The request is not valid JSON: %(cause)s") % {"cause": cause}
            return problem_document(400, "malformed_json", detail)
        case HttpError():
            return problem_document(error.status_code, HTTPStatus(error.status_code).name.lower(), str(error))
        case Http404():
            return problem_document(404, "not_found", _("There is nothing at this address."))
    logger.error("The API failed on %s %s", request.method, request.path, exc_info=error)
    if outage := as_outage(error):
        return refusal_for(outage)
    return problem_document(500, "server_error", _("Something went wrong on the server."))


def unauthorised() -> HttpResponse:
    refusal = problem_document(
        401,
        "unauthorized",
        _("The API token is missing or wrong."),
        _("Send “Authorization: Bearer TOKEN”. Make a token under Settings, API, or with “formagent token USERNAME”."),
    )
    refusal["WWW-Authenticate"] = "Bearer"
    return refusal
