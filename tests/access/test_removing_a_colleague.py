import pytest
from django.urls import reverse

from formagent.tools.unshare_form import unshare_form
from forms_backend.delivery import services as delivery


@pytest.fixture
def forwarded(form, people):
    editor = people["editor"]
    delivery.set_mail(editor, form.pk, when="each", address="editor@home.test")
    delivery.add_webhook(editor, form.pk, "https://hooks.test/secret")
    delivery.switch_webhook(editor, form.pk, delivery.add_webhook(editor, form.pk, "https://off.test/").pk, False)
    return form


def test_the_page_names_where_responses_still_go(forwarded, signed_in):
    signed_in.post(reverse("forms:unshare", args=[forwarded.pk]), {"username": "editor"})
    page = signed_in.get(reverse("forms:share", args=[forwarded.pk])).text
    assert "Responses still go to editor@home.test, hooks.test." in page


def test_the_tool_names_them(forwarded, owner):
    assert "still go to editor@home.test, hooks.test." in unshare_form(owner, str(forwarded.pk), "editor")["message"]


def test_rest_names_them(forwarded, api):
    reply = api.delete(f"/forms/{forwarded.pk}/collaborators/editor")
    assert reply.json() == {"still_sent_to": ["editor@home.test", "hooks.test"]}


@pytest.mark.parametrize(("when", "address"), [("each", ""), ("never", "editor@home.test")])
def test_mail_to_the_owner_or_to_nobody_needs_no_warning(form, owner, when, address):
    delivery.set_mail(owner, form.pk, when=when, address=address)
    assert "still go to" not in unshare_form(owner, str(form.pk), "editor")["message"]
