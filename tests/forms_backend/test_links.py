import pytest

from forms_backend import links
from forms_backend.services.forms import drafts, publishing


def test_links_follow_the_address_of_the_server(settings, draft, published):
    settings.BASE_URL = "https://forms.example.org"
    assert links.share_url(published) == f"https://forms.example.org/f/{published.slug}"
    assert links.share_url(draft) is None
    code = links.qr_png(published)
    settings.BASE_URL = "https://moved.example.org"
    assert code.startswith(b"\x89PNG") and code != links.qr_png(published)


def test_a_name_cannot_break_the_embed_code(published):
    published.name = 'The "big" <day>'
    assert 'title="The &quot;big&quot; &lt;day&gt;"' in links.embed_code(published)


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("127.0.0.1:8000", "computer"),
        ("localhost", "computer"),
        ("[::1]:8000", "computer"),
        ("192.168.1.20:8000", "network"),
        ("office-pc", "network"),
        ("office-pc.local", "network"),
        ("forms.example.org", "anyone"),
    ],
)
def test_reach(settings, host, reach):
    settings.BASE_URL = f"http://{host}"
    assert links.reach() == reach


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(("description", "shown"), [('A "day" out', "A &quot;day&quot; out"), ("", "An online form")])
def test_a_pasted_link_has_a_title_and_a_description(client, owner, draft, is_closed, description, shown):
    drafts.edit_draft(owner, draft.pk, [{"op": "set", "changes": {"name": "<Trip>", "description": description}}])
    publishing.publish_form(owner, draft.pk)
    if is_closed:
        publishing.close_form(owner, draft.pk)
    page = client.get(f"/f/{draft.slug}").text
    assert '"og:title" content="&lt;Trip&gt;"' in page
    assert f'"og:description" name="description" content="{shown}' in page
