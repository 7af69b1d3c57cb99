"""Works out where this server can be reached, from its settings and the machine's network adapters."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
EVERY_ADAPTER = ("0.0.0.0", "::")
DEFAULT_PORTS = {"http": 80, "https": 443}

# Containers, virtual machines and VPNs have addresses that a phone on the same Wi-Fi cannot reach.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|ppp|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|tailscale|virtualbox|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
LOCAL_NETWORKS = [ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Site:
    base_url: str
    allowed_hosts: list[str]


def locate(host: str, port: int, public_url: str) -> Site:
    """The base of share links, and the host names to answer to, for a server bound to `host` and `port`."""
    if public_url:
        bound = [] if host in EVERY_ADAPTER else [host]
        names = [_url_host(name) for name in (urlsplit(public_url).hostname or "", *bound)]
    elif host in EVERY_ADAPTER:
        machine = socket.gethostname().lower().removesuffix(".local")
        names = [*(network_addresses(ifaddr.get_adapters()) or ["127.0.0.1"]), machine, f"{machine}.local"]
    else:
        names = [_url_host(host)]
    base_url = public_url or f"http://{names[0]}:{port}"
    return Site(base_url, list(dict.fromkeys([*names, *LOOPBACK_HOSTS])))


def local_url(host: str, port: int) -> str:
    """The address to open on the computer that runs the server."""
    return f"http://{'127.0.0.1' if host in EVERY_ADAPTER else _url_host(host)}:{port}"


def network_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The machine's IPv4 addresses, starting with the one that its neighbours most likely reach."""
    ranked = []
    for adapter in adapters:
        is_virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                elsewhere = [address not in network for network in LOCAL_NETWORKS]
                ranked.append((is_virtual, elsewhere, str(address)))
    return [address for *_rank, address in sorted(ranked)]


def local_network_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Those on a Wi-Fi or office network: none that the internet reaches, and none of a VPN or a container."""
    real = [adapter for adapter in adapters if not VIRTUAL_ADAPTER.search(adapter.nice_name)]
    return [address for address in network_addresses(real) if not ipaddress.ip_address(address).is_global]


def clean_public_url(text: str) -> str:
    """`text` as a browser writes an origin (lower case, ASCII, no default port), or "" if it is blank."""
    if not text.strip():
        return ""
    try:
        return _origin(text.strip())
    except ValueError as error:
        raise ImproperlyConfigured(
            f"FORMAGENT_PUBLIC_URL is {text!r}. It must be an address with no path, such as https://forms.example.org"
        ) from error


def trusted_proxies(text: str) -> list[str]:
    """The networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    try:
        return [str(ipaddress.ip_network(part.strip(), strict=False)) for part in text.split(",")]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"FORMAGENT_TRUSTED_PROXIES is {text!r}. It must list addresses or networks, such as 10.0.0.5,172.18.0.0/16"
        ) from error


def is_loopback(host: str) -> bool:
    """Whether a host name or IP address, without a port, can only mean this computer."""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def _origin(url: str) -> str:
    parts = urlsplit(url)
    host = _url_host((parts.hostname or "").encode("idna").decode())
    has_extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in DEFAULT_PORTS or has_extras or not split_domain_port(host)[0]:
        raise ValueError(url)
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def _url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host
