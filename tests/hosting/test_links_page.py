import asyncio

import httpx2
import pytest
from django.test import Client

from formagent import asgi
from formagent.accounts.resets import reset_link
from formagent.hosting import refreshing, trials
from formagent.hosting.models import Reach
from forms_backend import links
from forms_backend.services.forms import collaborators
from tests.servers import PASSWORD, free_port

PAGE, SWITCH = "/settings/links/", "/settings/links/network/"
HERE = "http://127.0.0.1:8000"


def test_the_switch_moves_only_respondents_links(signed_in, owner, stranger, client, form, adapters):
    share = f"/forms/{form.pk}/share/"
    collaborators.share(owner, form.pk, stranger.username, "editor")
    client.force_login(stranger)
    assert "The administrator can let others in" in client.get(share).text and SWITCH not in client.get(share).text

    adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", eth0="93.184.216.34")
    signed_in.post(SWITCH, {"state": "on"})
    assert "not on a local network" in signed_in.get(share).text
    assert not Reach.saved().lets_network_in

    adapters(eth0="10.0.0.5", wlan0="192.168.1.20")
    signed_in.post(SWITCH, {"state": "on"})
    page = signed_in.get(share).text
    assert f'value="http://192.168.1.20:8000/f/{form.slug}"' in page and "QR code of the share link" in page
    assert 'aria-checked="true"' in page
    assert links.embed_code(form).count("http://192.168.1.20:8000/") == 2
    assert reset_link(owner).startswith(HERE)

    assert "http://10.0.0.5:8000" in signed_in.get(PAGE).text
    signed_in.post(PAGE, {"public_url": "http://10.0.0.5:8000"})
    assert links.share_url(form).startswith("http://10.0.0.5:8000/") and reset_link(owner).startswith(HERE)
    signed_in.post(PAGE, {"public_url": ""})

    adapters()
    refreshing.refresh()
    assert "cannot be reached on a local network just now" in signed_in.get(share).text
    assert links.share_url(form).startswith(HERE)


def test_the_networks_application_has_no_page_for_owners():
    async def statuses(*paths):
        transport = httpx2.ASGITransport(asgi.for_the_network)
        async with httpx2.AsyncClient(transport=transport, base_url=HERE) as visitor:
            return {(await visitor.get(path)).status_code for path in paths}

    shut = "/ /sign-in/ /api/v1/forms /api/v1/docs /mcp /healthz /settings/links/ /static/chat/build.js /forms/"
    assert asyncio.run(statuses(*shut.split())) == {404}
    assert asyncio.run(statuses("/static/respond/bundle.respond.js", "/static/embed.js")) == {200}


def test_a_public_address_works_at_once_and_locks_nobody_out(signed_in, owner, form):
    outside = Client(headers={"Host": "forms.example.org"})
    assert "Settings → Links" in outside.get("/sign-in/").text
    assert f"cloudflared tunnel --url {HERE}<" in signed_in.get(PAGE).text
    signed_in.post(PAGE, {"public_url": " Forms.Example.org/ "})
    assert links.share_url(form) == f"https://forms.example.org/f/{form.slug}"
    assert reset_link(owner).startswith("https://forms.example.org/")

    account = {"username": "owner", "password": PASSWORD}
    assert outside.post("/sign-in/", account, secure=True).cookies["formagent_session"]["secure"]
    assert not Client().post("/sign-in/", account, REMOTE_ADDR="10.0.0.9").cookies["formagent_session"]["secure"]

    for wrong in ("https://example.org/forms", "ftp://example.org", "https://*", "http://localhost:9", "https://[x"):
        reply = signed_in.post(PAGE, {"public_url": wrong})
        assert reply.status_code == 400 and f'value="{wrong}"' in reply.text
    assert links.reach() == "anyone"

    signed_in.post(PAGE, {"public_url": ""})
    assert links.share_url(form).startswith(HERE)
    assert outside.get("/sign-in/").status_code == 400


@pytest.mark.parametrize("name", ["PUBLIC_URL", "HOST"])
def test_the_environment_wins_and_the_page_says_so(signed_in, settings, form, adapters, name):
    adapters(wlan0="192.168.1.20")
    Reach.change(lets_network_in=True, public_url="https://old.example.org" if name == "PUBLIC_URL" else "")
    settings.BASE_URL = "http://10.0.0.5:8000"
    setattr(settings, name, {"PUBLIC_URL": settings.BASE_URL, "HOST": "10.0.0.5"}[name])
    refreshing.refresh()
    assert links.share_url(form).startswith(settings.BASE_URL)
    page = signed_in.get(PAGE).text
    assert "wins over this page" in page and SWITCH not in page
    assert ('name="public_url"' in page) == (name == "HOST")


def test_the_trial_tells_this_server_from_another_and_from_none(live_server, monkeypatch):
    assert trials.try_address(live_server.url)[0] == "success"
    assert "no answer" in trials.try_address(f"http://127.0.0.1:{free_port()}")[1]
    monkeypatch.setattr(trials, "own_mark", iter(["theirs", "ours"]).__next__)
    assert "not this formagent" in trials.try_address(live_server.url)[1]
