"""Keeps webhooks out of the server's own network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.utils.translation import gettext as _

from forms_backend.delivery.failures import Refused, Undelivered

NAT64 = ip_network("64:ff9b::/96")


def checked_addresses(host: str, port: int) -> list[str]:
    """Connect to these and never to the name, which may give another answer when it is looked up again."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Undelivered(_("The name %(host)s was not found.") % {"host": host}) from None
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not all(map(is_allowed, addresses)):
        message = _("%(host)s is a private address. Whoever runs this server can allow it: FORMAGENT_WEBHOOK_NETWORKS.")
        raise Refused(message % {"host": host})
    return addresses


def is_allowed(text: str) -> bool:
    address = _unwrapped(ip_address(text))
    if any(address in network for network in settings.FORMAGENT_WEBHOOK_NETWORKS):
        return True
    is_site_local = isinstance(address, IPv6Address) and address.is_site_local
    return address.is_global and not (address.is_multicast or address.is_reserved or is_site_local)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Some IPv6 addresses are only a way to reach an IPv4 one."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
