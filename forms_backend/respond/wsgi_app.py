"""A WSGI application for everything under /f/, to be run on a fixed pool of threads.

A share page needs no session, user, CSRF cookie or choice of language. Leaving that middleware out, and keeping each
thread's database connection, lets one core serve several times as many people.
"""

from django.core.handlers.exception import convert_exception_to_response
from django.core.handlers.wsgi import WSGIHandler
from django.db import DEFAULT_DB_ALIAS, connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.urls import resolve


class RespondentHandler(WSGIHandler):
    def load_middleware(self, is_async: bool = False) -> None:
        # Errors get the project's own pages, as they do everywhere else.
        self._middleware_chain = _CompressText(convert_exception_to_response(_serve))


class _CompressText(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        kind = response.get("Content-Type", "")
        if kind.startswith("text/css"):
            return _UNPADDED.process_response(request, response)
        return response if kind.startswith("image/") else super().process_response(request, response)


class _CompressWithoutPadding(GZipMiddleware):
    """Random padding hides the length of secrets, and a theme's colours hold none."""

    max_random_bytes = 0


_UNPADDED = _CompressWithoutPadding(lambda request: HttpResponseBase())


def _serve(request: HttpRequest) -> HttpResponseBase:
    request.get_host()  # Refuses a host that is not allowed.
    _keep_connection()
    view, args, kwargs = resolve(request.path_info, "forms_backend.respond.urls")
    return view(request, *args, **kwargs)


def _keep_connection() -> None:
    """Only this thread's connection lasts; under ASGI each must close. Django still drops one that has broken."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.settings_dict["CONN_MAX_AGE"] is not None:
        connection.settings_dict = {**connection.settings_dict, "CONN_MAX_AGE": None}


application = RespondentHandler()
