import pytest
from django.urls import reverse

from formagent.accounts.people import disable
from formagent.tools.unshare_form import unshare_form
from forms_backend.delivery import services as delivery


@pytest.fixture
def forwarded(form, people, owner):
    editor = people["editor"]
    delivery.set_mail(editor, form.pk, when="each", address="editor@home.test")
    delivery.add_webhook(editor, form.pk, "https://editor.test/secret")
    delivery.add_webhook(owner, form.pk, "https://hooks.test/secret")
    return form


def test_the_page_names_where_responses_still_go(forwarded, signed_in):
    signed_in.post(reverse("forms:unshare", args=[forwarded.pk]), {"username": "editor"})
    assert "Responses still go to hooks.test." in signed_in.get(reverse("forms:share", args=[forwarded.pk])).text


def test_the_tool_names_them(forwarded, owner):
    assert "still go to hooks.test." in unshare_form(owner, str(forwarded.pk), "editor")["message"]


def test_rest_names_them(forwarded, api):
    assert api.delete(f"/forms/{forwarded.pk}/collaborators/editor").json() == {"still_sent_to": ["hooks.test"]}


def test_a_disabled_colleague_gets_nothing_and_is_marked(forwarded, people, owner, signed_in):
    disable(people["editor"])
    assert delivery.destinations(owner, forwarded.pk) == ["hooks.test"]
    assert signed_in.get(reverse("forms:share", args=[forwarded.pk])).text.count("Account disabled") == 1


def test_an_address_from_their_profile_stops_whoever_typed_it(form, people, owner, api):
    people["reader"].email = "reader@home.test"
    people["reader"].save()
    delivery.set_mail(owner, form.pk, when="daily", address="Reader@home.test")
    assert api.delete(f"/forms/{form.pk}/collaborators/reader").json() == {"still_sent_to": []}


@pytest.mark.parametrize(("when", "address"), [("each", ""), ("never", "editor@home.test")])
def test_mail_to_the_owner_or_to_nobody_needs_no_warning(form, owner, when, address):
    delivery.set_mail(owner, form.pk, when=when, address=address)
    assert "still go to" not in unshare_form(owner, str(form.pk), "editor")["message"]
