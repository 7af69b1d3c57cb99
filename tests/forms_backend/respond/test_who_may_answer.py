from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connections
from django.test import Client
from openpyxl import Workbook

from forms_backend.services.forms import collaborators
from tests.forms_backend.samples import token_in

WHY = {"key": "why", "type": "text", "label": "Secret question"}


def put_roster(api, form, *people):
    """The personal links' paths, by name."""
    people = [{"name": person} if isinstance(person, str) else person for person in people]
    items = api.put(f"/forms/{form.pk}/roster", {"people": people}).json()["items"]
    return {item["name"]: urlsplit(item["link"]).path for item in items}


def responded(api, form):
    return [item["name"] for item in api.get(f"/forms/{form.pk}/roster?responded=true").json()["items"]]


def send(client, form, page, **answers):
    return client.post(f"/f/{form.slug}?send", {"_token": token_in(page.text), **answers}, follow=True)


def test_no_way_shows_the_questions_without_the_code(client, publish):
    form = publish(WHY, access_code="Maple 42")
    path = f"/f/{form.slug}"
    replies = [client.get(path), client.post(path, {"access_code": "oak"}), client.post(f"{path}/r/{'0' * 32}")]
    replies += [client.post(path + query, {"_token": "x", "why": "a"}) for query in ("", "?check=0", "?restored")]
    assert [reply.status_code for reply in replies] == [200, 403, 404, 403, 403, 403]
    assert not any(word in reply.text for reply in replies for word in ("Secret question", "_token", "Maple"))
    page = client.post(f"{path}?why=linked", {"access_code": " ｍａｐｌｅ42"})
    assert 'value="linked"' in page.text
    assert "Thank you" in send(client, form, page, why="a").text


def test_only_wrong_guesses_are_throttled(client, publish, settings):
    settings.RATE_LIMITS = True
    path = f"/f/{publish(WHY, access_code='maple').slug}"

    def guess(code, address="127.0.0.1"):
        return client.post(path, {"access_code": code}, REMOTE_ADDR=address).status_code

    assert {guess("maple") for _ in range(35)} == {200}
    assert {guess("oak") for _ in range(30)} == {403}
    assert (guess("maple"), guess("maple", "127.0.0.2")) == (429, 200)


def test_a_page_from_before_the_code_keeps_its_answers_and_is_refused(client, publish, republish):
    form = publish(WHY)
    before = client.get(f"/f/{form.slug}")
    republish(form, WHY, access_code="maple")
    let_in = client.post(f"/f/{form.slug}", {"access_code": "maple"})
    republish(form, WHY, access_code="maple", submit_label="Go")
    refused = send(client, form, before, why="typed with care")
    assert (refused.status_code, form.responses.count()) == (409, 0)
    assert "new access code" in refused.text and "typed with care" in refused.text
    assert send(client, form, let_in, why="a").status_code == 200


def test_a_personal_link_takes_one_response(client, api, publish):
    form = publish(WHY, roster_only=True)
    links = put_roster(api, form, "Ada <b>", "Bo")
    assert client.get(f"/f/{form.slug}").status_code == client.post(f"/f/{form.slug}", {"why": "a"}).status_code == 403
    first, second = client.get(links["Ada <b>"]), client.get(links["Ada <b>"])
    assert "You are answering as Ada &lt;b&gt;." in first.text
    assert "Submit another" not in send(client, form, first, why="a").text
    assert send(client, form, first, why="a").status_code == 200  # A repeat is thanked.
    assert [send(client, form, page, why="b").status_code for page in (first, second)] == [409, 409]
    assert "already answered" in client.get(links["Ada <b>"]).text
    (item,) = api.get(f"/forms/{form.pk}/responses?q=ada").json()["items"]
    assert (item["person_name"], responded(api, form)) == ("Ada <b>", ["Ada <b>"])
    assert api.get(f"/forms/{form.pk}/export.csv").getvalue().decode().splitlines()[1].endswith(',"Ada <b>"')
    api.delete(f"/forms/{form.pk}/responses/{item['id']}")
    assert send(client, form, second, why="b").status_code == 200


def test_an_unconfirmed_send_on_a_shared_device_is_not_replaced_by_the_next_person(client, api, publish):
    form = publish(WHY, roster_only=True)
    links = put_roster(api, form, "Ada", "Bo")
    earlier = token_in(client.get(links["Ada"]).text)
    client.post(f"/f/{form.slug}", {"_token": earlier, "why": "a"})
    send(client, form, client.get(links["Bo"]), why="b", _earlier=earlier)
    assert dict(form.responses.values_list("person_name", "answers__why")) == {"Ada": "a", "Bo": "b"}


def test_replacing_the_roster_keeps_the_links_of_those_who_stay(client, api, publish):
    form, parent = publish(WHY), "parent@example.org"
    before = put_roster(
        api, form, {"name": "Ada", "email": parent}, "Bo", {"name": "Cyy", "email": "c@example.org"}, "Di"
    )
    send(client, form, client.get(before["Ada"]), why="a")
    open_page = client.get(before["Di"])
    after = put_roster(api, form, "bo", {"name": "Cy", "email": "c@example.org"}, {"name": "Eve", "email": parent})
    assert list(after) == ["bo", "Cy", "Eve"]
    assert (after["bo"], after["Cy"], responded(api, form)) == (before["Bo"], before["Cyy"], [])
    assert (client.get(before["Di"]).status_code, send(client, form, open_page).status_code) == (404, 409)
    assert form.responses.get().person_name == "Ada"
    page = api.get(f"/forms/{form.pk}/roster?limit=2").json()
    assert [item["name"] for item in api.client.get(page["next"]).json()["items"]] == ["Eve"]


def test_a_reader_sees_who_has_answered_but_no_link(api, stranger_api, stranger, owner, client, publish):
    form = publish(WHY)
    key = put_roster(api, form, "Ada")["Ada"].rpartition("/")[2]
    collaborators.share(owner, form.pk, stranger.username, "reader")
    client.force_login(stranger)
    page = client.get(f"/forms/{form.pk}/roster/").text
    assert "Ada" in page and key not in page
    assert stranger_api.get(f"/forms/{form.pk}/roster").json()["items"][0]["link"] is None


def test_a_name_is_picked_after_the_code(client, api, publish):
    form = publish(WHY, roster_only=True, pick_name=True, access_code="maple")
    links, path = put_roster(api, form, "Ada", "Bo"), f"/f/{form.slug}"
    pick = {"access_code": "maple", "_person": form.people.get(name="Ada").pk}
    assert "Ada" not in client.get(path).text + client.post(path, pick | {"access_code": ""}).text
    assert client.post(path, pick | {"_person": "none"}).status_code == 409
    page = client.post(path, pick)
    assert links["Ada"] not in page.text
    send(client, form, page, why="a")
    again = client.post(path, pick)
    assert (again.status_code, "Ada" in again.text, "Bo" in again.text) == (409, False, True)
    assert responded(api, form) == ["Ada"]


def test_one_response_per_browser(client, api, publish):
    form = publish(WHY, one_per_browser=True)
    path = f"/f/{form.slug}"
    first, other_tab = client.get(path), client.get(path)
    assert send(client, form, first, why="a").status_code == send(client, form, first, why="a").status_code == 200
    assert send(client, form, other_tab, why="b").status_code == 409
    assert "already answered" in client.get(path).text
    assert "Secret question" in Client().get(path).text
    api.delete(f"/forms/{form.pk}/responses/{form.responses.get().pk}")
    assert "Secret question" in client.get(path).text


def book(*sheets):
    workbook, saved = Workbook(), BytesIO()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    workbook.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", ["class.xlsx", "class.csv"])
def test_a_roster_from_a_sheet(signed_in, draft, name):
    first = [["三年二班花名册"], [], ["学号", "姓名", "性别", "家长邮箱"], [301, "张 三", "男", "zhang@example.org"]]
    second = [["学号", "姓名"], [302, "李四"], ["合计", 2]]
    as_csv = "\r\n".join(";".join(map(str, row)) for row in first + second).encode("gb18030")
    content = book(first, [["请勿外传"]], second) if name.endswith("xlsx") else as_csv
    for _twice in range(2):
        reply = signed_in.post(f"/forms/{draft.pk}/roster/sheet/", {"file": SimpleUploadedFile(name, content)})
    assert reply.status_code == 302
    assert list(draft.people.order_by("position").values_list("name", "email")) == [
        ("张三", "zhang@example.org"),
        ("李四", ""),
    ]


def test_a_refused_paste_is_handed_back(signed_in, draft):
    reply = signed_in.post(f"/forms/{draft.pk}/roster/add/", {"people": "Ada\nBo bo@nowhere"})
    assert (reply.status_code, draft.people.count()) == (422, 0)
    assert "Ada\nBo bo@nowhere</textarea>" in reply.text


@pytest.mark.parametrize("anonymous", [False, True])
def test_tabs_that_race_for_one_person_store_one_response(transactional_db, client, api, publish, anonymous):
    form = publish(WHY, anonymous=anonymous)
    link = put_roster(api, form, "Ada")["Ada"]

    def race(token):
        with closing(connections["default"]):
            return Client().post(link, {"_token": token, "why": token}).status_code

    with ThreadPoolExecutor(8) as threads:
        statuses = threads.map(race, [token_in(client.get(link).text) for _ in range(8)])
    assert (sorted(statuses), form.responses.count()) == ([303] + [409] * 7, 1)
