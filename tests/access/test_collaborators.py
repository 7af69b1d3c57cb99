import pytest
from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.urls import reverse

from forms_backend import events
from forms_backend.services.forms import collaborators
from tests.conftest import ApiClient


def test_a_role_is_given_changed_and_taken_away(form, api, stranger_api):
    path = f"/forms/{form.pk}/collaborators"
    for role, may_edit in [("reader", False), ("editor", True)]:
        assert api.put(f"{path}/stranger", {"role": role}).json() == {"username": "stranger", "role": role}
        (listed,) = stranger_api.get("/forms").json()["items"]
        assert (listed["is_own"], listed["may_edit"]) == (False, may_edit)
    assert [item["username"] for item in api.get(path).json()] == ["editor", "reader", "reviewer", "stranger"]
    assert [api.delete(f"{path}/stranger").status_code for _ in range(2)] == [200, 404]
    assert stranger_api.get("/forms").json()["count"] == 0


@pytest.mark.parametrize("name", ["nobody", "owner", "stranger", "a%00b"])
def test_only_an_active_colleague_can_be_named(form, api, stranger, name):
    stranger.is_active = False
    stranger.save()
    reply = api.put(f"/forms/{form.pk}/collaborators/{name}", {"role": "reader"})
    assert (reply.status_code, reply.json()["code"]) == (422, "unknown_colleague")


def test_a_refusal_says_whom_to_ask(form, people):
    refusal = ApiClient(people["reader"]).post(f"/forms/{form.pk}/close").json()
    assert (refusal["code"], refusal["hint"]) == ("forbidden", "Ask its owner, owner.")


@pytest.mark.parametrize("role", ["reader", "editor", "owner"])
def test_pages_offer_only_what_the_role_may_use(form, people, client, role):
    client.force_login(people[role])
    response_id = form.responses.get().pk
    visited = [("chat:build",), ("forms:responses",), ("forms:summary",), ("forms:response", response_id)]
    visited += [("forms:share",)] if role != "reader" else []
    shown = "".join(client.get(reverse(name, args=[form.pk, *more]), follow=True).text for name, *more in visited)

    def offers(name, *more):
        return f'"{reverse(name, args=[form.pk, *more])}"' in shown

    changes = [offers(name) for name in ("forms:share", "delivery:page", "forms:add_response", "forms:rename")]
    assert {*changes, offers("forms:correct_response", response_id)} == {role != "reader"}
    assert {offers(name) for name in ("forms:delete", "forms:share_with", "forms:retention")} == {role == "owner"}


def test_a_reader_lands_on_responses(form, people, client):
    client.force_login(people["reader"])
    assert client.get(reverse("chat:build", args=[form.pk])).url == reverse("forms:responses", args=[form.pk])


@pytest.mark.django_db(transaction=True)
def test_an_open_socket_closes_when_the_form_is_taken_away(form, people, owner, open_socket):
    async def last_message():
        async with open_socket(f"/ws/forms/{form.pk}/responses/", people["reader"]) as socket:
            await socket.receive_output(timeout=20)
            await database_sync_to_async(collaborators.unshare)(owner, form.pk, "reader")
            await get_channel_layer().group_send(events.form_group(form.pk), {"type": "announced", "what": "form"})
            return await socket.receive_output(timeout=20)

    assert async_to_sync(last_message)()["type"] == "websocket.close"
