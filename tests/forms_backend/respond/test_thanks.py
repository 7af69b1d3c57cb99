import re

from forms_backend.models import Response
from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, open_page

SOURCE = {"key": "source", "type": "hidden", "label": "Source"}
SIZE = {"key": "size", "type": "radio", "label": "Size", "options": [{"value": "s", "label": "Small"}, "Large"]}


def test_the_page_shows_what_was_sent_and_offers_another_from_the_same_link(client, publish):
    form = publish(NAME, SIZE, PASSWORD, SOURCE, thank_you_message="Bring an <apron>.")
    page = client.get(open_page(client, form)(name="<Ada>", size="s", password="hunter2", source="poster").url).text
    assert re.findall("<dd>(.*)</dd>", page) == ["&lt;Ada&gt;", "Small"]
    assert "Bring an &lt;apron&gt;." in page and "hunter2" not in page and "withdraw" not in page
    assert f'href="/f/{form.slug}?source=poster"' in page


def test_the_address_works_only_whole_and_for_its_own_form(client, publish, published):
    address = open_page(client, published)(name="Ada").url
    fingerprint = Response.objects.get().fingerprint
    for wrong in (address.replace(fingerprint, "0" * 32), address.replace(published.slug, publish(NAME).slug)):
        reply = client.get(wrong)
        assert reply.status_code == 404 and "Ada" not in reply.text


def test_a_redirect_waits_while_there_is_a_private_link_to_keep(client, publish):
    form = publish(NAME, redirect_url="http://127.0.0.1/next", allow_corrections=True)
    page = client.get(open_page(client, form)(name="Ada").url).text
    assert 'href="http://127.0.0.1/next"' in page and "refresh" not in page and "onward.js" not in page


def test_a_link_fills_in_answers_for_that_visit_only(client, publish):
    agree = {"key": "agree", "type": "consent", "label": "I agree"}
    form = publish(NAME, {**EMAIL, "default": "a@example.com"}, SIZE, PASSWORD, agree, SOURCE)
    query = {"name": '"Ada"', "size": "small", "password": "hunter2", "agree": "yes", "source": "poster", "x": "y"}
    page = client.get(f"/f/{form.slug}", query).text
    assert all(f'value="{value}"' in page for value in ("&quot;Ada&quot;", "a@example.com", "poster"))
    assert re.findall(r'value="(\w+)" checked', page) == ["s"] and "hunter2" not in page
    assert "Ada" not in client.get(f"/f/{form.slug}").text
