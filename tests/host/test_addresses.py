import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured

from formagent.config import addresses


def adapters(**addresses_by_name):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses_by_name.items()]


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "eth0": "172.20.0.9"}, "172.20.0.9"),
        ({"utun3": "10.8.0.2", "en0": "10.9.1.5"}, "10.9.1.5"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "203.0.113.5", "eth1": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "203.0.113.5", "docker0": "172.17.0.1"}, "203.0.113.5"),
        ({"eth0": ("fe80::1", 0, 2), "eth1": "169.254.3.3", "tailscale0": "100.70.1.1"}, "100.70.1.1"),
        ({"lo": "127.0.0.1"}, "127.0.0.1"),
    ],
)
def test_listening_everywhere_links_to_the_address_that_neighbours_reach(monkeypatch, found, expected):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(**found))
    site = addresses.locate("0.0.0.0", 8000, "")
    assert site.base_url == f"http://{expected}:8000"
    assert {expected, "localhost", "127.0.0.1"} <= set(site.allowed_hosts)


@pytest.mark.parametrize(
    ("host", "public_url", "base_url", "other_hosts"),
    [
        ("127.0.0.1", "", "http://127.0.0.1:81", set()),
        ("::1", "", "http://[::1]:81", set()),
        ("192.168.1.20", "", "http://192.168.1.20:81", {"192.168.1.20"}),
        ("0.0.0.0", "https://forms.test", "https://forms.test", {"forms.test"}),
        ("192.168.1.20", "https://forms.test", "https://forms.test", {"forms.test", "192.168.1.20"}),
    ],
)
def test_links_and_allowed_hosts(host, public_url, base_url, other_hosts):
    site = addresses.locate(host, 81, public_url)
    assert site.base_url == base_url
    assert set(site.allowed_hosts) == {*addresses.LOOPBACK_HOSTS, *other_hosts}


@pytest.mark.parametrize(
    ("typed", "cleaned"),
    [
        (" ", ""),
        ("HTTPS://Forms.Test:443/", "https://forms.test"),
        ("http://forms.test:8080", "http://forms.test:8080"),
        ("https://表单.test", "https://xn--4krz84j.test"),
        ("http://[::1]:81", "http://[::1]:81"),
    ],
)
def test_the_public_url_is_written_as_a_browser_writes_an_origin(typed, cleaned):
    assert addresses.clean_public_url(typed) == cleaned


@pytest.mark.parametrize(
    "typed",
    [
        "forms.test",
        "ftp://forms.test",
        "https://",
        "https://a.test/forms",
        "https://a.test:x",
        "https://a b",
        "http://[",
    ],
)
def test_a_bad_public_url_names_the_setting(typed):
    with pytest.raises(ImproperlyConfigured, match="FORMAGENT_PUBLIC_URL"):
        addresses.clean_public_url(typed)
