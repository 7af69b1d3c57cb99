import json
from datetime import time, timedelta
from zoneinfo import ZoneInfo

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import DateTimeField
from django.utils import timezone

from forms_backend.delivery import services
from forms_backend.delivery.models import Delivery
from forms_backend.models import Response
from forms_backend.services.reports.summary import summarise
from tests.forms_backend.respond.test_who_may_answer import WHY, put_roster, responded, send
from tests.forms_backend.samples import EMAIL, NAME, definition, hidden_inputs, open_page

ZONE = "Asia/Shanghai"
TEAM = {"key": "team", "type": "radio", "label": "Team", "options": [{"value": v, "label": v} for v in "ab"]}


def test_only_those_who_have_not_answered_are_invited_and_reminded(deliver, inbox, client, api, publish):
    form = publish(WHY, language="zh-hans")
    links = put_roster(
        api, form, *({"name": name, "email": f"{name}@example.org"} for name in ("ada", "bo", "cy")), "di"
    )
    send(client, form, client.get(links["ada"]))

    def write():
        return api.post(f"/forms/{form.pk}/roster/invitations", {}).json()

    assert write() == {"count": 2, "without_address": 1, "too_soon": 0}
    send(client, form, client.get(links["bo"]))
    deliver()
    assert inbox.recipients == ["cy@example.org"]
    assert links["cy"] in inbox.letters[0].get_content()
    assert write() == {"count": 0, "without_address": 1, "too_soon": 1}
    Delivery.objects.update(created_at=timezone.now() - timedelta(days=1))
    write()
    deliver()
    assert [letter["Subject"] for letter in inbox.letters] == ["请填写“Pottery day”", "提醒：请填写“Pottery day”"]


def test_nothing_stored_has_a_name_a_time_or_the_order(
    deliver, inbox, receiver, client, api, owner, publish, settings, tmp_path
):
    settings.MEDIA_ROOT, photo = tmp_path, {"key": "photo", "type": "file", "label": "Photo"}
    form = publish(WHY, EMAIL, photo, anonymous=True, roster_only=True, allow_corrections=True, time_zone=ZONE)
    services.set_mail(owner, form.pk, when="each", address="me@example.org", receipts=True)
    services.add_webhook(owner, form.pk, receiver.url)
    names, began = [f"Zed {letter}" for letter in "abcdefghijkl"], timezone.now()
    for place, link in enumerate(put_roster(api, form, *names).values()):
        page = client.get(link)
        assert "This form is anonymous." in page.text
        send(client, form, page, why=f"n{place:02}", email="x@example.org", photo=SimpleUploadedFile("a.txt", b"a"))
        assert summarise(owner, form.pk).total == place + 1
    private = f"/f/{form.slug}/r/{form.responses.get(answers__why='n11').fingerprint}"
    assert client.post(private, {**hidden_inputs(client.get(private)), "why": "n12"}).status_code == 303
    assert "/r/" not in client.get(link).text
    assert responded(api, form) == names

    assert not form.people.exclude(response=None)
    for name in ("forms_backend.Response", "forms_backend.Upload", "forms_backend.Person", "delivery.Delivery"):
        model = apps.get_model(name)
        times = [
            field.name for field in model._meta.fields if isinstance(field, DateTimeField) and field.name != "due_at"
        ]
        moments = [row[field] for row in model.objects.values() for field in times if row[field]]
        assert all(moment.astimezone(ZoneInfo(ZONE)).time() == time.min for moment in moments), name
    created = Delivery.objects.filter(kind="response.created")
    for rows, order in [(form.responses, "id"), (created, "id"), (created, "due_at")]:
        whys = list(
            rows.order_by(order).values_list("answers__why" if rows is not created else "response__answers__why")
        )
        assert len(whys) == 12 and whys != sorted(whys)
    deliver(wait=False)
    assert not (inbox.letters or receiver.posts)
    deliver()
    assert (inbox.recipients, len(receiver.posts)) == (["me@example.org"], 13)
    exported = api.get(f"/forms/{form.pk}/export.csv").getvalue().decode()
    assert "Zed" not in exported + str(receiver.posts) + str(list(form.responses.values()))
    days = [moment.astimezone(ZoneInfo(ZONE)).date() for moment in (began, timezone.now())]
    assert exported.splitlines()[1].startswith(tuple(f'"{day}",' for day in days))


def test_other_forms_never_get_a_reserved_id(db, client, publish):
    secret, plain = publish(WHY, anonymous=True), publish(WHY)
    for form in (secret, plain, secret):
        open_page(client, form)(why="a")
    assert Response.objects.order_by("id").last().form == plain


def test_a_filter_that_leaves_fewer_than_five_shows_nothing(client, api, signed_in, publish, republish):
    form = publish(TEAM, WHY, anonymous=True)
    for team in "aaaaabbbb":
        open_page(client, form)(team=team, why=f"zebra-{team}")
    old_tab = open_page(client, form)
    republish(form, TEAM, WHY)

    def seen(team):
        query = {"where": json.dumps({"field": "team", "op": "equals", "value": team})}
        rest = [api.get(f"/forms/{form.pk}/{path}", data=query) for path in ("responses", "summary", "export.csv")]
        pages = [signed_in.get(f"/forms/{form.pk}/{path}/", query) for path in ("responses", "summary")]
        return {b"zebra" in reply.getvalue() for reply in rest + pages}

    assert (seen("a"), seen("b")) == ({True}, {False})
    assert api.get(f"/forms/{form.pk}/responses?q=zebra-b").json()["count"] == 0
    old_tab(team="b", why="zebra-b")  # Its page promised.
    open_page(client, form)(team="a")
    assert (seen("b"), form.responses.filter(is_anonymous=False).count()) == ({True}, 1)


def test_a_held_response_has_only_its_day(client, api, publish, settings):
    settings.RATE_LIMITS, form = True, publish(WHY, anonymous=True)
    open_page(client, form)(why="a", _leave_empty="spam")
    (held,) = api.get(f"/forms/{form.pk}/held").json()["items"]
    accepted = api.post(f"/forms/{form.pk}/held/{held['id']}/accept").json()
    assert "T00:00:00" in held["submitted_at"] and accepted["is_anonymous"]


def test_the_check_names_what_would_undo_anonymity(api):
    best = {"key": "best", "type": "text", "label": "Best tournament"}
    body = definition(NAME, WHY, best, anonymous=True, waiting_list=True, max_responses=3)
    problems = api.post(f"/forms/{api.post('/forms', body).json()['form_id']}/validate").json()["problems"]
    found = [(problem["severity"], problem["code"], problem["element"]) for problem in problems]
    assert found == [("error", "anonymous_queue", None), ("warning", "not_anonymous", "name")]


def test_anonymous_responses_are_paged_but_after_is_refused(client, api, publish):
    form = publish(TEAM, anonymous=True)
    for _each in range(3):
        open_page(client, form)(team="a")
    first = api.get(f"/forms/{form.pk}/responses?limit=2").json()
    last = api.client.get(first["next"]).json()
    assert len({item["id"] for item in first["items"] + last["items"]}) == 3
    refusal = api.get(f"/forms/{form.pk}/responses?after={first['items'][0]['id']}")
    assert (refusal.status_code, refusal.json()["code"]) == (422, "unordered_responses")
