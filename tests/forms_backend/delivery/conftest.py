import socket
from ipaddress import ip_address, ip_network

import pytest
from django.utils import timezone

from forms_backend.delivery.models import Delivery
from forms_backend.delivery.worker import send_due
from tests.receivers import Inbox, Receiver
from tests.servers import free_port


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """A resolver in place of the real one. Every connection passes through it, and it gives out only loopback.

    A name has a list of answers, of which the last one repeats.
    """
    known = {"127.0.0.1": ["127.0.0.1"]}

    def resolve(host, port, *more, **options):
        if host not in known:
            raise socket.gaierror(host)
        address = known[host].pop(0) if len(known[host]) > 1 else known[host][0]
        assert ip_address(address).is_loopback
        return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (address, port))]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket, "getfqdn", lambda name="": "localhost")
    return known


@pytest.fixture
def deliver(transactional_db):
    """Lets time pass until everything is due, and waits for the sending."""

    def deliver(wait=True):
        if wait:
            Delivery.objects.update(due_at=timezone.now())
        for sender in send_due():
            sender.join()

    return deliver


@pytest.fixture
def mail_port(settings):
    """The mail server's port, on which nobody listens yet."""
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    return settings.EMAIL_PORT


@pytest.fixture
def inbox(mail_port):
    with Inbox(mail_port) as inbox:
        yield inbox


@pytest.fixture
def receiver(settings):
    settings.FORMAGENT_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with Receiver() as receiver:
        yield receiver
