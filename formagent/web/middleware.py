"""Small adjustments to responses. Both classes work in Django's sync and async handlers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from formagent.web.visitors import is_at_this_computer
from forms_backend import hosting


class CookiesFitTheConnection(MiddlewareMixin):
    """An https public address makes cookies Secure, but that must not stop the host signing in over plain http."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        for cookie in response.cookies.values():
            if request.is_secure() and hosting.chosen.public_url:
                cookie["secure"] = True
            elif not request.is_secure() and is_at_this_computer(request):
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
