import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.contrib.auth.hashers import check_password
from django.db import connection
from django.test import Client

from forms_backend.models import Response
from forms_backend.services.forms.drafts import replace_draft
from forms_backend.services.forms.publishing import close_form, publish_form
from forms_backend.services.responding.visits import Visit
from tests.forms_backend.samples import CONFIRM, EMAIL, NAME, PASSWORD, definition, open_page, token_in

SECRET = "correct horse battery"


@pytest.fixture
def client():
    return Client(enforce_csrf_checks=True)


def test_an_accepted_response_leads_to_thanks(client, published):
    reply = open_page(client, published)(name=" Ada ", email="", unasked="ignored")
    assert reply.status_code == 303
    assert "Thank you" in client.get(reply.url).text
    assert Response.objects.get().answers == {"name": "Ada", "email": None}


def test_the_page_stands_alone(client, published):
    page = client.get(f"/f/{published.slug}")
    policy = page["Content-Security-Policy"]
    assert not page.cookies and "X-Frame-Options" not in page
    assert "default-src 'none'" in policy and "frame-ancestors" not in policy and "unsafe" not in policy


def test_a_refusal_links_to_each_error_and_keeps_what_was_typed(client, publish):
    form = publish(NAME, EMAIL, PASSWORD, CONFIRM)
    reply = open_page(client, form)(name="Ada <b>", email="ada@", password=SECRET, again="something else")
    assert reply.status_code == 422
    assert 'value="Ada &lt;b&gt;"' in reply.text and 'value="ada@"' in reply.text
    assert SECRET not in reply.text and "something else" not in reply.text
    assert "passwords are cleared" in reply.text
    targets = re.findall(r'<a href="#([^"]+)"', reply.text)
    controls = [re.search(rf'<input[^>]* id="{target}"[^>]*>', reply.text)[0] for target in targets]
    assert [re.search(r' name="(\w+)"', control)[1] for control in controls] == ["email", "again"]
    assert not Response.objects.exists()


@pytest.mark.parametrize(
    ("label", "browser", "language", "button"), [("姓名", "en", "zh-hans", "提交"), ("Name", "zh-CN", "en", "Submit")]
)
def test_pages_are_in_the_forms_language_whatever_the_browser_asks(publish, label, browser, language, button):
    form = publish({**NAME, "label": label}, name=label)
    client = Client(headers={"Accept-Language": browser})
    send = open_page(client, form)
    blank, refused, thanks = client.get(f"/f/{form.slug}"), send(name=""), client.get(send(name="Ada").url)
    assert all(f'<html lang="{language}">' in page.text for page in (blank, refused, thanks))
    assert button in blank.text
    error = re.search(r"</a> <span>([^<]+)</span>", refused.text)[1]
    assert bool(re.search("[一-龥]", error)) == (language == "zh-hans")


def test_an_owners_text_stays_text(client, publish):
    markup = '<b>{{ token }} name="_token" value="'
    form = publish({**NAME, "label": markup}, name=markup)
    send = open_page(client, form)
    assert "<b>" not in client.get(f"/f/{form.slug}").text + send(name="").text
    assert send(name="Ada").status_code == 303


def test_a_repeat_needs_the_same_view_and_the_same_answers(client, published):
    send = open_page(client, published)
    replies = [send(name="Ada"), send(name="Ada"), send(name="Bo"), open_page(client, published)(name="Ada")]
    assert [reply.status_code for reply in replies] == [303] * 4
    assert [response.answers["name"] for response in Response.objects.order_by("id")] == ["Ada", "Bo", "Ada"]


@pytest.mark.django_db(transaction=True)
def test_repeats_that_arrive_together_count_once(client, published):
    path = f"/f/{published.slug}"
    body = {"_token": token_in(client.get(path).text), "name": "Ada"}

    def send(_):
        try:
            return Client().post(path, body).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(send, range(8))) == [303] * 8
    assert Response.objects.count() == 1


def test_after_closing_a_repeat_is_thanked_and_anything_new_is_handed_back(client, owner, published):
    send = open_page(client, published)
    send(name="Ada")
    close_form(owner, published.pk)
    assert send(name="Ada").status_code == 303
    for late in (send(name="Bo"), send(name="Bo", email="not an address")):
        assert late.status_code == 409
        assert "This form is closed" in late.text and 'value="Bo"' in late.text
    page = client.get(f"/f/{published.slug}").text
    assert "This form is closed" in page and "<form" not in page
    assert Response.objects.count() == 1


def test_visitors_see_the_live_version_and_an_old_tab_keeps_its_own(client, owner, published):
    replace_draft(owner, published.pk, definition({**EMAIL, "required": True}))
    old_tab = open_page(client, published)
    publish_form(owner, published.pk)
    new_tab = open_page(client, published)
    assert 'name="name"' in old_tab(name="").text
    assert [old_tab(name="Ada").status_code, new_tab(name="Ada").status_code] == [303, 422]
    assert Response.objects.get().version.number == 1


def test_a_token_that_is_not_ours_costs_one_more_click(client, publish, published):
    path = f"/f/{published.slug}"
    of_another_form = token_in(client.get(f"/f/{publish(NAME).slug}").text)
    for token in ("", "1.a:b", "雨", of_another_form):
        reply = client.post(path, {"_token": token, "name": "Ada"})
        assert reply.status_code == 400 and 'value="Ada"' in reply.text
    assert not Response.objects.exists()
    assert client.post(path, {"_token": token_in(reply.text), "name": "Ada"}).status_code == 303


def test_passwords_are_kept_only_as_salted_hashes(client, publish):
    form = publish(PASSWORD, CONFIRM)
    send = open_page(client, form)
    for sender, password in [(send, SECRET), (send, SECRET), (open_page(client, form), SECRET), (send, "another one")]:
        assert sender(password=password, again=password).status_code == 303
    first, second, third = Response.objects.order_by("id")
    assert SECRET not in str(list(Response.objects.values()))
    assert (first.answers, list(first.password_hashes)) == ({}, ["password"])
    assert first.password_hashes != second.password_hashes
    assert check_password(SECRET, second.password_hashes["password"])
    assert check_password("another one", third.password_hashes["password"])


def test_a_link_to_nothing_gets_a_page_that_says_so(client, draft):
    for path in (f"/f/{draft.slug}", f"/f/{draft.slug}/thanks", "/f/unknown", "/f/%00", "/f/a/b"):
        reply = client.get(path)
        assert reply.status_code == 404 and "find this form" in reply.text


@pytest.mark.parametrize(
    ("body", "content_type", "status"),
    [
        ("name=" + "a" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE, "application/x-www-form-urlencoded", 413),
        ("a=1&" * (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS + 1), "application/x-www-form-urlencoded", 413),
        ("name=Ada", "multipart/form-data", 400),
    ],
    ids=["huge", "too many fields", "damaged"],
)
def test_an_unreadable_send_is_explained(published, body, content_type, status):
    reply = Client().generic("POST", f"/f/{published.slug}", body, content_type)
    assert reply.status_code == status and "were not saved" in reply.text


def test_a_tab_from_after_a_restored_backup_gets_its_answers_back(client, published):
    reply = client.post(f"/f/{published.slug}", {"_token": Visit.start(published.pk, 2).token, "name": "Ada"})
    assert reply.status_code == 400
    assert 'value="Ada"' in reply.text


def test_a_link_fills_in_a_dotted_key_and_a_part_of_a_question(client, publish):
    source = {"key": "utm.source", "type": "hidden", "label": "Source"}
    form = publish(source, {"key": "home", "type": "address", "label": "Home"})
    page = client.get(f"/f/{form.slug}?utm.source=poster&home.city=Leeds").text
    assert 'value="poster"' in page and 'value="Leeds"' in page
