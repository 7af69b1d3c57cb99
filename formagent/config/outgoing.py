"""Reads the settings for what the server sends: e-mail and webhooks."""

from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from forms_backend.hosting import MailServer

PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def mail_server(url: str) -> MailServer:
    if not url:
        return MailServer()
    try:
        parts = urlsplit(url)
        port = parts.port or PORTS[parts.scheme]
        if parts.scheme in PORTS and parts.hostname:
            user, password = unquote(parts.username or ""), unquote(parts.password or "")
            return MailServer(parts.scheme, parts.hostname, port, user, password)
    except (KeyError, ValueError):
        pass
    # The value is not repeated, since it may hold a password.
    raise ImproperlyConfigured(
        "EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:PORT, or smtp+ssl:// or smtp://."
    )


def sender(given: str) -> str:
    if given and "@" not in parseaddr(given)[1]:
        raise ImproperlyConfigured(f"EMAIL_FROM must look like Forms <forms@example.org>, not {given!r}.")
    return given


def networks(texts: list[str]) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(text.strip(), strict=False) for text in texts]
    except ValueError as error:
        raise ImproperlyConfigured(f"FORMAGENT_WEBHOOK_NETWORKS must list networks like 10.0.0.0/8: {error}") from None
