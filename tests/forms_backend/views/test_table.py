import re
from datetime import UTC, datetime
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from forms_backend.services.forms.publishing import close_form
from tests.forms_backend.samples import CONFIRM, EMAIL, NAME, PASSWORD, hidden_inputs, open_page


def meal(label, **extras):
    options = [{"value": "veg", "label": label, **extras}, {"value": "fish", "label": "Fish"}]
    return {"key": "meal", "type": "radio", "label": "Meal", "options": options}


def address(form, rest=""):
    return f"/forms/{form.pk}/responses/{rest}"


def test_a_respelt_option_is_still_one_option(client, signed_in, publish, republish):
    form = publish(meal("Vegitarian"))
    for choice in ["veg"] * 4 + ["fish"]:
        open_page(client, form)(meal=choice)
    republish(form, meal("Vegetarian"))
    for _person in range(3):
        open_page(client, form)(meal="veg")
    added = signed_in.get(address(form, "filter/"), {"apply": "", "field": "meal", "op": "equals", "value": "veg"})
    for page in (signed_in.get(added["HX-Redirect"]), signed_in.get(address(form), {"q": "vegetarian"})):
        assert "7 responses" in page.text
        assert page.text.count("<div>Vegetarian</div>") == 7
        assert "Vegitarian" not in page.text


def test_times_are_in_the_form_s_zone(client, signed_in, publish):
    form = publish(NAME, time_zone="Asia/Shanghai")
    open_page(client, form)(name="Ada")
    form.responses.update(submitted_at=datetime(2026, 3, 1, 17, 30, tzinfo=UTC))
    for page in ("?since=2026-03-02", f"{form.responses.get().pk}/"):
        html = signed_in.get(address(form, page)).text
        assert "2026-03-02 01:30" in html
        assert "Asia/Shanghai" in html


def test_removed_questions_are_marked_and_money_keeps_its_currency(client, signed_in, publish, republish):
    total = {"key": "total", "type": "calculated", "label": "Total", "money": True, "formula": {"field": "meal"}}
    form = publish(meal("Pie", price=1250), total, currency="GBP")
    open_page(client, form)(meal="veg")
    republish(form, meal("Pie"), currency="EUR")
    for page in ("", f"{form.responses.get().pk}/"):
        html = signed_in.get(address(form, page)).text
        assert "£1,250.00" in html
        assert html.count('<span class="badge">Removed</span>') == 1


def test_the_filter_carries_over_and_a_bad_one_is_reported(client, signed_in, published):
    open_page(client, published)(name="Ada")
    html = signed_in.get(address(published), {"q": "ada", "sort": "-name"}).text
    assert re.search(r'summary/\?q=ada"', html)
    assert re.search(r'csv/?\?q=ada"', html)
    assert "No responses match" in signed_in.get(address(published), {"q": "bo"}).text
    assert "is not a date" in signed_in.get(address(published), {"since": "soon", "sort": "?", "page": "x"}).text
    blank = signed_in.get(address(published, "filter/"), {"apply": "", "field": "name", "op": "equals"})
    assert "Enter what to compare" in blank.text


def test_the_owner_adds_to_a_closed_form_under_the_same_rules(owner, signed_in, publish):
    form = publish(NAME, EMAIL | {"unique": True}, meal("Pie", capacity=1), max_responses=2)
    close_form(owner, form.pk)
    token = re.search(r'name="_token" value="(.*?)"', signed_in.get(address(form, "add/")).text)[1]

    def add(**answers):
        return signed_in.post(address(form, "add/"), {"_token": token, **answers})

    ada = {"name": "Ada", "email": "ada@example.org", "meal": "veg"}
    assert add(**ada).url == add(**ada).url
    signed_in.get(add(**ada).url)
    assert add(name="Bo", email="nonsense").status_code == 422
    assert "already a response" in add(name="Bo", email="ada@example.org").text
    assert "is full" in add(name="Bo", meal="veg").text
    assert signed_in.get(add(name="Bo").url).status_code == 200
    full = add(name="Cy")
    assert (full.status_code, 'value="Cy"' in full.text) == (409, True)
    assert signed_in.get(address(form)).text.count("Added by owner") == form.responses.count() == 2


def test_a_correction_moves_the_seat_and_keeps_password_and_file(client, signed_in, publish):
    form = publish(meal("Pie", capacity=1), PASSWORD, CONFIRM, {"key": "cv", "type": "file", "label": "CV"})
    secrets = {PASSWORD["key"]: "a long password 1", CONFIRM["key"]: "a long password 1"}
    signed_in.post(address(form, "add/"), {"meal": "veg", "cv": SimpleUploadedFile("cv.pdf", b"%PDF"), **secrets})
    before = form.responses.get()
    sheet = signed_in.get(address(form, f"{before.pk}/correct/")).text
    assert 'type="password"' not in sheet
    kept = re.search(r'name="cv.kept" value="(.*?)"', sheet)[1].replace("&quot;", '"')
    saved = signed_in.post(address(form, f"{before.pk}/correct/"), {"meal": "fish", "cv.kept": kept}, follow=True)
    after = form.responses.get()
    assert "Corrected by owner" in saved.text
    assert after.answers == before.answers | {"meal": "fish"}
    assert after.password_hashes == before.password_hashes != {}
    assert after.uploads.count() == 1
    assert open_page(client, form)(meal="veg", **secrets).status_code == 303


@pytest.mark.parametrize("page", ["add/", "filter/", "{}/", "{}/correct/"])
def test_pages_are_the_owner_s_alone(client, stranger, published, page):
    open_page(client, published)(name="Ada")
    url = address(published, page.format(published.responses.get().pk))
    assert client.get(url).status_code == 302
    client.force_login(stranger)
    assert client.get(url).status_code == 404


def test_adding_needs_the_csrf_token(owner, published):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(owner)
    url = address(published, "add/")
    token = re.search(r'name="csrfmiddlewaretoken" value="(.*?)"', browser.get(url).text)[1]
    assert browser.post(url, {"name": "Ada"}).status_code == 403
    assert browser.post(url, {"name": "Ada", "csrfmiddlewaretoken": token}).status_code == 303


def test_a_grid_has_a_column_a_row_and_what_was_removed_unanswered_has_none(signed_in, client, publish, republish):
    grid = {
        "key": "grid",
        "type": "matrix",
        "label": "Rate",
        "rows": ["Food", "Hall", "Bar"],
        "options": ["Poor", "Good"],
    }
    form = publish(NAME, EMAIL, grid)
    open_page(client, form)(name="Ada", **{"grid.food": "good", "grid.hall": "poor"})
    open_page(client, form)(name="Bo", **{"grid.food": "poor"})
    republish(form, grid | {"rows": ["Food"]})
    html = signed_in.get(address(form, "?sort=-grid.food")).text
    assert re.findall('heading-label">(.*?)<', html)[1:] == ["Food", "Hall", "Name"]
    assert re.findall("<td><div>(.*?)</div>", html) == ["Good", "Poor", "Ada", "Poor", "", "Bo"]


def test_a_response_is_numbered_within_its_form_and_leads_back_to_the_same_view(signed_in, client, publish):
    open_page(client, publish(NAME))(name="Elsewhere")
    form = publish(NAME)
    for name in ("Ada", "Bo"):
        open_page(client, form)(name=name)
    table = address(form, "?q=bo&sort=name")
    link = re.search('<th scope="row">\\s*<a href="(.*?)"', signed_in.get(table).text)[1]
    page = unescape(signed_in.get(unescape(link)).text)
    assert "Response 2 ·" in page
    assert f'back-link" href="{table}"' in page
    correction = re.search('href="([^"]*/correct/[^"]*)"', page)[1]
    sheet = signed_in.get(correction)
    assert f'href="{table}"' in unescape(sheet.text)
    carried = {name: unescape(value) for name, value in hidden_inputs(sheet).items()}
    saved = signed_in.post(correction.partition("?")[0], carried | {"name": "Bob"}, follow=True)
    assert f'back-link" href="{table}"' in unescape(saved.text)
    assert signed_in.post(re.search('hx-get="([^"]*leave[^"]*)"', page)[1])["HX-Redirect"] == table
