"""Small adjustments to responses. Both classes work in Django's sync and async handlers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from formagent.web.visitors import is_at_this_computer


class PlainCookiesOnLoopback(MiddlewareMixin):
    """An https public address makes cookies Secure, which would stop the host signing in at http://127.0.0.1."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.cookies and not request.is_secure() and is_at_this_computer(request):
            for cookie in response.cookies.values():
                cookie["secure"] = False
        return response


class WholePageSignIn(MiddlewareMixin):
    """When a session has ended, htmx would swap the sign-in page into a corner of the old one."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if "HX-Request" in request.headers and response.status_code == 302:
            sign_in = resolve_url(settings.LOGIN_URL)
            if response["Location"].startswith(sign_in):
                return HttpResponseClientRedirect(sign_in)
        return response
