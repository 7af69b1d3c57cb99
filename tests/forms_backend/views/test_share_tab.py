import pytest
from django.urls import reverse

from forms_backend import links, name_lists
from forms_backend.services.forms import drafts, publishing, roster
from tests.forms_backend.samples import NAME, open_page


@pytest.fixture
def draft(owner):
    return drafts.create_form(owner, {"name": '春游 "报名"', "elements": [{"type": "text", "label": "姓名"}]})


@pytest.mark.parametrize(
    ("base_url", "who", "has_qr"),
    [
        ("http://127.0.0.1:8000", "Only this computer", False),
        ("http://192.168.1.20:8000", "People on this network", True),
        ("https://forms.example.org", "Anyone with this link", True),
    ],
)
def test_the_card_says_who_can_open_the_link(signed_in, settings, owner, draft, base_url, who, has_qr):
    settings.BASE_URL = base_url
    publishing.publish_form(owner, draft.pk)
    page = signed_in.get(reverse("forms:share", args=[draft.pk])).text
    assert f'value="{base_url}/f/{draft.slug}"' in page
    assert f"&lt;iframe src=&quot;{base_url}/f/{draft.slug}" in page
    assert who in page
    assert (reverse("forms:qr", args=[draft.pk]) in page) is has_qr
    assert ("Get a link that opens anywhere" in page) is not base_url.startswith("https")

    roster.add(owner, draft.pk, name_lists.people_in_text("Ada"))
    for name in ("forms:roster", "forms:roster_cards"):
        page = signed_in.get(reverse(name, args=[draft.pk])).text
        assert (f"{who} can open these links".lower() in page.lower()) is not base_url.startswith("https")


def test_a_draft_has_no_link_and_no_qr_code(signed_in, draft):
    page = signed_in.get(reverse("forms:share", args=[draft.pk])).text
    assert "Publish to get a link" in page
    assert draft.slug not in page
    assert signed_in.get(reverse("forms:qr", args=[draft.pk])).status_code == 404


def test_the_qr_code_is_a_png_named_after_the_form(signed_in, owner, draft):
    form = publishing.publish_form(owner, draft.pk)
    reply = signed_in.get(reverse("forms:qr", args=[form.pk]))
    assert reply["Content-Type"] == "image/png"
    assert reply.content == links.qr_png(form)
    assert reply["Content-Disposition"].endswith("%E6%98%A5%E6%B8%B8-%E6%8A%A5%E5%90%8D-qr.png")


def test_unpublished_changes_are_pointed_out(signed_in, owner, draft):
    address = reverse("forms:share", args=[draft.pk])
    publishing.publish_form(owner, draft.pk)
    assert "not published yet" not in signed_in.get(address).text
    drafts.rename_form(owner, draft.pk, "秋游报名")
    assert "not published yet" in signed_in.get(address).text


@pytest.mark.parametrize(
    ("limits", "said"),
    [
        ({}, "Taking responses"),
        ({"max_responses": 1}, "This form is full"),
        ({"opens_at": "2099-05-10"}, "Not open yet"),
    ],
)
def test_the_tab_says_whether_visitors_can_respond(signed_in, client, publish, republish, limits, said):
    form = publish(NAME)
    open_page(client, form)(name="Ada")
    page = signed_in.get(reverse("forms:share", args=[republish(form, NAME, **limits).pk])).text
    assert f"<strong>{said}</strong>" in page
    assert ("Taking responses" in page) == (not limits)
