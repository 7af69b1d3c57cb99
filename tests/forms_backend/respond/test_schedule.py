from datetime import datetime

import pytest
from django.utils import timezone

from forms_backend.services.forms.drafts import edit_draft, rename_form
from forms_backend.services.forms.publishing import close_form, reopen_form
from tests.forms_backend.samples import NAME, open_page


@pytest.fixture
def set_clock(monkeypatch):
    return lambda text: monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(text))


@pytest.fixture
def form(publish, set_clock):
    set_clock("2040-05-01T12:00Z")
    return publish(NAME, closes_at="2040-05-10", time_zone="Asia/Shanghai", closed_message="See you <next> year.")


def test_a_form_is_open_to_the_end_of_its_day_by_the_servers_clock_alone(client, form, set_clock):
    client.defaults["HTTP_DATE"] = "Sun, 13 May 2040 12:00:00 GMT"
    send = open_page(client, form)
    set_clock("2040-05-10T23:59:59+08:00")
    assert send(name="Ada").status_code == 303

    client.defaults["HTTP_DATE"] = "Mon, 07 May 2040 12:00:00 GMT"
    set_clock("2040-05-11T00:00+08:00")
    late, page = send(name="Bo"), client.get(f"/f/{form.slug}").text
    assert late.status_code == 409 and 'value="Bo"' in late.text and "See you &lt;next&gt; year." in late.text
    assert "See you &lt;next&gt; year." in page and "23:59 (Asia/Shanghai)" in page and "<form" not in page
    assert send(name="Ada").status_code == 303
    assert form.responses.count() == 1 and form.status == "closed"


def test_a_form_says_when_it_opens_and_an_old_tab_must_wait_too(client, form, republish, set_clock):
    old_tab = open_page(client, form)
    republish(form, NAME, opens_at="2040-05-02T09:00", time_zone="Asia/Shanghai")
    page, early = client.get(f"/f/{form.slug}").text, old_tab(name="Ada")
    assert "not open yet" in page and "09:00 (Asia/Shanghai)" in page and "<form" not in page
    assert early.status_code == 409 and "not open yet" in early.text and 'value="Ada"' in early.text
    set_clock("2040-05-02T01:00Z")
    assert old_tab(name="Ada").status_code == 303


def test_reopening_clears_a_lapsed_deadline_and_publishes_nothing_else(client, owner, form, set_clock):
    old_tab = open_page(client, form)
    rename_form(owner, form.pk, "Not ready")
    set_clock("2040-06-01T00:00Z")
    reopened = reopen_form(owner, form.pk)
    assert f"{reopened.cleared_deadline:%F %R %Z}" == "2040-05-10 15:59 UTC" and "cleared" in reopened.message
    draft, live = reopened.form.definition, reopened.form.live.definition
    assert (draft["name"], live["name"], reopened.form.status) == ("Not ready", "Pottery day", "published")
    assert "closes_at" not in draft["settings"] and draft["settings"] == live["settings"]
    assert old_tab(name="Ada").status_code == 303


def test_reopening_keeps_deadlines_that_lie_ahead(owner, form, set_clock):
    close_form(owner, form.pk)
    reopened = reopen_form(owner, form.pk)
    assert reopened.cleared_deadline is None and reopened.form.closes_at and "cleared" not in reopened.message

    edit_draft(owner, form.pk, [{"op": "set", "changes": {"settings": {"closes_at": "2040-07-01"}}}])
    set_clock("2040-06-01T00:00Z")
    assert reopen_form(owner, form.pk).form.definition["settings"]["closes_at"] == "2040-07-01"


def test_reopening_a_full_form_says_that_it_is_full(client, owner, publish):
    form = publish(NAME, max_responses=1)
    open_page(client, form)(name="Ada")
    assert "full" in reopen_form(owner, form.pk).message
