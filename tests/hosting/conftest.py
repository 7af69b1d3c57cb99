import ifaddr
import pytest

from forms_backend import hosting
from forms_backend.services.forms import drafts, publishing
from tests.forms_backend.samples import NAME, definition


@pytest.fixture(autouse=True)
def _forget_choices(monkeypatch, settings):
    monkeypatch.setattr(hosting, "chosen", hosting.chosen)
    settings.ALLOWED_HOSTS = list(settings.ALLOWED_HOSTS)


@pytest.fixture
def adapters(monkeypatch):
    """Sets this computer's addresses, by adapter. Without a running server, nothing listens at them."""

    def set_to(**addresses):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return set_to


@pytest.fixture
def form(owner):
    return publishing.publish_form(owner, drafts.create_form(owner, definition(NAME)).pk)
