"""Carries what the administrator saved into this process. Every worker does so each second."""

import threading
import time
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port

from formagent.config import addresses
from formagent.gateway.network_door import door
from formagent.hosting.models import MailAccount, Reach
from forms_backend import hosting

SECONDS_BETWEEN_ROUNDS = 1

_lock = threading.Lock()  # A round that began before a change must not end after it.
_added_hosts: list[str] = []


def refresh() -> None:
    with _lock:
        reach, account = Reach.saved(), MailAccount.objects.first()
        # Looked up each time, since a laptop's address changes with its Wi-Fi.
        wanted = local_addresses() if reach.lets_network_in and has_switch() else []
        network_urls = tuple(addresses.clean_public_url(f"http://{ip}:{settings.PORT}") for ip in door.open_at(wanted))
        public_url = "" if settings.PUBLIC_URL else reach.public_url
        _allow_hosts([url for url in (public_url, *network_urls) if url])
        hosting.chosen = hosting.Choices(public_url, network_urls, account.server if account else hosting.MailServer())


def refresh_everywhere() -> None:
    """The next page may come from another worker, so those get time to follow."""
    refresh()
    if settings.REDIS_URL:
        time.sleep(2 * SECONDS_BETWEEN_ROUNDS)


def has_switch() -> bool:
    """Not where the environment has already said who is let in."""
    return addresses.is_loopback(settings.HOST) and not settings.PUBLIC_URL


def local_addresses() -> list[str]:
    return addresses.local_network_addresses(ifaddr.get_adapters())


def _allow_hosts(urls: list[str]) -> None:
    """The hosts that the server started with always stay, so a wrong address locks nobody out."""
    at_start = [host for host in settings.ALLOWED_HOSTS if host not in _added_hosts]
    hosts = (split_domain_port(urlsplit(url).netloc)[0] for url in urls)
    _added_hosts[:] = [host for host in hosts if host not in at_start]
    settings.ALLOWED_HOSTS = at_start + _added_hosts  # Django offers no other way to allow a host.
