"""Tells a visitor who sits at this computer from one whom a proxy or a tunnel passes on."""

from urllib.parse import urlsplit

from django.http import HttpRequest
from django.http.request import split_domain_port

from formagent.config.addresses import is_loopback

PROXY_HEADERS = ("forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip")


def is_at_this_computer(request: HttpRequest) -> bool:
    """Whether the request came from loopback, asked for a loopback name, and shows no trace of a proxy."""
    if any(name in PROXY_HEADERS or name.startswith("x-forwarded-") for name in map(str.lower, request.headers)):
        return False
    host, _port = split_domain_port(request.headers.get("Host") or request.META["SERVER_NAME"])
    return is_loopback(request.META.get("REMOTE_ADDR", "")) and is_loopback(host) and _has_local_origin(request)


def _has_local_origin(request: HttpRequest) -> bool:
    # A bare proxy rewrites Host and adds nothing, but the browser's Origin still names the outside address.
    try:
        return is_loopback(urlsplit(request.headers.get("Origin", "http://localhost")).hostname or "")
    except ValueError:
        return False
