import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from formagent.chat import conversations, worker
from formagent.chat.models import Run, Step
from formagent.chat.sent import read_message
from forms_backend.delivery import services as delivery
from forms_backend.delivery.worker import _due as due_deliveries
from forms_backend.models import Form
from forms_backend.services.forms import bin, drafts
from forms_backend.services.responding import retention
from tests.conftest import ApiClient
from tests.forms_backend.samples import open_page

# Stored files are deleted when a transaction commits, and tools run on threads.
pytestmark = pytest.mark.django_db(transaction=True)


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def files(tmp_path):
    return len(list(tmp_path.glob("uploads/*")))


def say(user, form, text):
    return worker.finish(conversations.add_message(conversations.about(user, form.pk), text))


def test_a_form_in_the_bin_stops_and_comes_back_whole(form, owner, people, api, client):
    delivery.send_test_event(owner, form.pk, delivery.add_webhook(owner, form.pk, "http://127.0.0.1:9/").pk)
    say(owner, form, "show me the form")
    send, editor, path = open_page(client, form), ApiClient(people["editor"]), f"/forms/{form.pk}"

    assert api.delete(path).status_code == 204
    replies = [client.get(f"/f/{form.slug}"), send(name="Bo"), api.get(path), editor.post(f"{path}/restore")]
    assert [reply.status_code for reply in replies] == [404] * 4
    assert (api.get("/forms").json()["count"], editor.get("/bin").json()["count"], due_deliveries().count()) == (0,) * 3
    assert [item["response_count"] for item in api.get("/bin").json()["items"]] == [1]

    assert api.post(f"{path}/restore").json()["status"] == "published"
    assert client.get(f"/f/{form.slug}").status_code == 200
    assert (editor.get(f"{path}/responses").json()["count"], due_deliveries().count()) == (1, 1)
    assert conversations.about(owner, form.pk).thread().count() == 1


@pytest.mark.parametrize("via_bin", [False, True])
def test_deleting_for_good_takes_files_and_chat_history(form, owner, api, tmp_path, via_bin):
    say(owner, form, "show me the form")
    if via_bin:
        bin.move_to_bin(owner, form.pk)
    assert files(tmp_path) == 1
    assert api.delete(f"/forms/{form.pk}?for_good=true").status_code == 204
    assert (Form.objects.count(), Run.objects.count(), files(tmp_path)) == (0, 0, 0)


@pytest.mark.parametrize(("days", "left"), [(29, 1), (31, 0)])
def test_the_bin_empties_itself_after_thirty_days(form, tmp_path, days, left):
    Form.objects.update(binned_at=days_ago(days))
    bin.empty_overdue()
    assert (Form.objects.count(), files(tmp_path)) == (left, left)


def test_the_pages_delete_restore_and_delete_for_good(form, signed_in):
    delete = reverse("forms:delete", args=[form.pk])
    signed_in.post(delete)
    assert "1 response ·" in signed_in.get(reverse("forms:bin")).text
    signed_in.post(reverse("forms:restore_form", args=[form.pk]))
    assert "The bin is empty" in signed_in.get(reverse("forms:bin")).text
    signed_in.post(delete, {"for_good": 1})
    assert not Form.objects.exists()


def test_the_chat_bins_a_form_and_can_still_answer(form, owner):
    run = say(owner, form, "delete this form")
    assert "in the bin with its 1 response" in run.reply and not run.failed
    assert list(conversations.find(owner, run.conversation_id).thread()) == [run]


@pytest.mark.parametrize("text", ["delete this form for good", "永久删除这个表单"])
def test_the_chat_deletes_for_good_only_on_a_click(form, owner, text):
    (step,) = say(owner, form, text).steps_to_confirm
    assert Form.objects.get().binned_at is None
    conversation = conversations.about(owner, form.pk)
    click = read_message(json.dumps({"confirm": step.pk}))
    run = worker.finish(conversations.add_message(conversation, **click))
    assert (run.failed, Form.objects.count(), Step.objects.filter(pk=step.pk).count()) == (False, 0, 0)


def test_old_responses_go_with_their_seats_and_files(form, api, client, tmp_path, monkeypatch):
    monkeypatch.setattr(retention, "DELETED_AT_ONCE", 2)
    for name in ("Bo", "Cy", "Di"):
        open_page(client, form)(name=name)
    form.responses.update(submitted_at=days_ago(29))
    form.responses.exclude(answers__name="Di").update(submitted_at=days_ago(31))
    form.held_responses.create(version=form.live, answers={}, fingerprint="f", sign="trap", submitted_at=days_ago(31))
    retention.delete_expired()
    assert form.responses.count() == 4

    assert api.put(f"/forms/{form.pk}/retention", {"days": 30}).json() == {"days": 30}
    retention.delete_expired()
    assert [response.answers["name"] for response in form.responses.all()] == ["Di"]
    assert (list(Form.objects.get().seats_taken.values()), files(tmp_path), form.held_responses.count()) == ([1], 0, 0)


@pytest.fixture
def sweep_on_day(form, owner, monkeypatch):
    """Runs the deletions with the clock that many days on. Returns how many responses and forms are left."""
    retention.set_retention(owner, form.pk, 30)
    bin.move_to_bin(owner, drafts.duplicate_form(owner, form.pk).pk)
    start = timezone.now()

    def sweep(day):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days=day))
        retention.delete_expired()
        bin.empty_overdue()
        return form.responses.count(), Form.objects.count()

    return sweep


@pytest.mark.parametrize("days", [[365, 365.5, 0, 0.5], [0, 365, 1, 730, 731], [0, 2, 365, 366], [365, 100, 102]])
def test_a_jump_of_the_clock_deletes_nothing(sweep_on_day, days):
    assert {sweep_on_day(day) for day in days} == {(1, 2)}


@pytest.mark.parametrize("days", [[365, 367, 368], [0, 40, 80], range(32)])
def test_time_that_has_lasted_does(sweep_on_day, days):
    assert [sweep_on_day(day) for day in days][-1] == (0, 1)


def test_a_jump_is_reported_until_the_clock_is_put_right(sweep_on_day, signed_in, caplog):
    sweep_on_day(10)
    assert "The clock has jumped" in caplog.text
    assert "In case that is wrong" in signed_in.get(reverse("forms:bin")).text
    sweep_on_day(0)
    assert "In case that is wrong" not in signed_in.get(reverse("forms:bin")).text


def test_the_page_asks_before_a_period_that_would_delete_something(form, signed_in):
    form.responses.update(submitted_at=days_ago(10))
    url = reverse("forms:retention", args=[form.pk])
    assert "1 response is already older" in signed_in.post(url, {"days": 7}).text
    assert Form.objects.get().retention_days is None
    for posted, days in [({"days": 7, "confirmed": 1}, 7), ({"days": 30}, 30), ({"days": ""}, None)]:
        signed_in.post(url, posted)
        assert Form.objects.get().retention_days == days


@pytest.mark.parametrize("days", [0, -1, 10**30, 1.5, "soon", True])
def test_a_period_that_makes_no_sense_is_refused(form, api, signed_in, days):
    assert api.put(f"/forms/{form.pk}/retention", {"days": days}).status_code == 422
    assert signed_in.post(reverse("forms:retention", args=[form.pk]), {"days": days}).status_code == 422
