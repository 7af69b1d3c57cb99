import pytest

from forms_backend import links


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
