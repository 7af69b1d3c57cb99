"""Every page, REST route, socket and tool, tried as a stranger, a reader, a reviewer, an editor and the owner.

The doors are found, not listed. A new one fails here until the tables below say who may use it.
"""

import re
from uuid import uuid4

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from formagent import asgi
from formagent.api import api
from formagent.chat.models import Conversation, Step
from formagent.mcp_server import _call as call_over_mcp
from formagent.tools.registry import all_tools
from forms_backend.delivery import services as delivery
from tests.conftest import ApiClient
from tests.forms_backend.samples import NAME, definition

RANKS = ["stranger", "reader", "reviewer", "editor", "owner"]

# Each table gives the least role that a door lets in. "formless" doors lead to no existing form.
PAGES = {
    "reader": """
        chat:build forms:preview forms:qr forms:definition forms:responses forms:response forms:add_filter
        forms:summary forms:upload forms:export forms:door forms:held forms:roster forms:public_results""",
    "reviewer": "forms:set_status forms:set_statuses forms:tick_off",
    "editor": """
        forms:translations forms:write forms:start_door forms:mark
        forms:add_to_roster forms:remove_from_roster forms:clear_roster forms:write_to_roster forms:roster_cards
        documents:roster imports:responses
        chat:conversation chat:trace chat:stop chat:rows chat:themes chat:source
        forms:share forms:add_response forms:correct_response
        forms:delete_response forms:publish forms:review forms:history forms:restore forms:rename forms:duplicate
        forms:close forms:reopen forms:accept_held forms:delete_held delivery:page delivery:set_mail
        delivery:add_webhook delivery:switch_webhook delivery:remove_webhook delivery:test_webhook delivery:log
        delivery:send_missed delivery:stop_subscription delivery:resend forms:settings_panel forms:upload_image
        forms:upload_picture
        forms:questions_panel forms:add_question forms:edit_question forms:edit_title""",
    "owner": "forms:delete forms:restore_form forms:retention forms:share_with forms:unshare",
    "administrator": """
        model_settings:page model_settings:test model_settings:models
        hosting:links hosting:network hosting:test_address hosting:mail hosting:test_mail
        accounts:people accounts:revoke_invitation accounts:disable_person
        accounts:enable_person accounts:hand_over""",
    "formless": """
        accounts:first_visit accounts:sign_in accounts:sign_out accounts:profile accounts:tokens accounts:revoke_token
        accounts:change_password accounts:join accounts:forgot_password accounts:reset_password
        chat:home chat:starters documents:upload imports:form forms:bin healthz set_language
        forms:all chat:starter chat:starter_preview hosting:mark api:api-root api:openapi-json api:openapi-view""",
    "public": """
        respond:form respond:thanks respond:correct respond:withdraw respond:withdrawn respond:held respond:^f/
        respond:resume respond:saved respond:delete_saved
        respond:personal respond:late respond:results respond:colours respond:image""",
}
ROUTES = {
    "reader": """
        get_form validate_form list_responses read_response get_share_link get_qr_code list_versions get_summary
        download_file export_responses get_retention list_held list_roster read_marks compare_responses""",
    "editor": """
        preview_message write_to_respondents replace_roster invite_roster set_marks import_responses
        replace_draft publish_form close_form reopen_form add_response correct_response delete_response edit_draft
        add_picture
        set_image rename_form undo_edit redo_edit duplicate_form restore_version review_changes accept_held discard_held
        get_email set_email send_test_email
        list_webhooks add_webhook switch_webhook remove_webhook send_test_event list_deliveries resend
        join_conversation list_messages send_message stop_conversation get_trace""",
    "owner": "delete_form restore_form set_retention list_collaborators share_form unshare_form",
    "formless": "list_forms create_form list_bin start_conversation attach import_form get_profile change_profile",
}
SOCKETS = {"reader": "ws/forms/<uuid:form_id>/responses/", "editor": "ws/chat/<uuid:conversation_id>/"}
TOOLS = {
    "reader": """
        get_form validate_form_structure query_responses export_responses show_list find_themes query_roster
        quiz_results""",
    "reviewer": "set_status",
    "editor": """
        write_to_respondents add_to_roster remind_roster
        edit_form publish_form undo_edit redo_edit restore_version close_form reopen_form duplicate_form
        notify_by_email send_receipts add_webhook remove_webhook get_embed_code delete_response""",
    "owner": "share_form unshare_form delete_form delete_form_for_good",
    "formless": "create_form find_forms read_document",
}

# Enough for any door to get as far as asking who is there. Nothing is sent to the webhook: no worker runs.
INPUT = {
    "revision": 1,
    "number": 1,
    "name": "Renamed",
    "username": "reader",
    "role": "editor",
    "days": 30,
    "text": "show me the form",
    "answers": {"name": "Bo"},
    "operations": [{"op": "remove", "key": "cv"}],
    "url": "http://127.0.0.1:9/hook",
    "enabled": True,
    "when": "each",
    "state": "on",
    "people": [{"name": "Eve"}],
    "subject": "Reminder",
    "body": "See you soon.",
    "confirmation": "none",
}


POSTED = {name: INPUT[name] for name in ("revision", "name", "username", "role", "days", "url")}


def pages(patterns=None, namespace="", parameters=()):
    """The names of each page's parameters, by the page's name."""
    found, operations = {}, routes()
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        names = (*parameters, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            found |= pages(entry.url_patterns, f"{entry.namespace}:" if entry.namespace else namespace, names)
        elif not (namespace == "api:" and entry.name in operations):
            found[f"{namespace}{entry.name or entry.pattern}"] = names
    return found


def routes():
    return {
        operation.view_func.__name__: (operation.methods[0], path)
        for _prefix, router in api._routers
        for path, view in operations_of(router)
        for operation in view.operations
    }


def operations_of(router):
    yield from router.path_operations.items()
    for _prefix, child, *_options in router._routers:
        yield from operations_of(child)


def sockets():
    return [str(route.pattern) for route in asgi.sockets.routes if str(route.pattern)]


def least_roles(table, roles=RANKS):
    return {door: role for role in roles for door in table.get(role, "").split()}


def expected(actor, least):
    if RANKS.index(actor) >= RANKS.index(least):
        return "allowed"
    return "not_found" if actor == "stranger" else "forbidden"


def outcome(reply):
    assert reply.status_code < 500
    reply.getvalue()
    return {403: "forbidden", 404: "not_found"}.get(reply.status_code, "allowed")


def stored():
    models = [model for app in ("forms_backend", "delivery") for model in apps.get_app_config(app).get_models()]
    return [list(model.objects.order_by("pk").values()) for model in models]


def try_and_undo(send, *arguments):
    """A refusal must itself leave everything as it was."""
    with transaction.atomic():
        before, reply = stored(), send(*arguments)
        result = None if reply.status_code == 405 else outcome(reply)
        assert result == "allowed" or stored() == before
        transaction.set_rollback(True)
    return result


@pytest.fixture(params=RANKS)
def actor(request, people):
    return people[request.param]


@pytest.fixture
def ids(form, owner, actor):
    """Real things to ask for. The actor has a conversation about the form, as a former editor would."""
    webhook = delivery.add_webhook(owner, form.pk, INPUT["url"])
    conversation = Conversation.objects.create(user=actor, form=form)
    run = conversation.runs.create(form=form, text="How many?", language="en", ended_at=timezone.now())
    report = {"status": "success", "form_id": str(form.pk), "filter": ""}
    step = Step.objects.create(plan=run.plans.create(content={}), tool="query_responses", arguments={}, report=report)
    themes = Step.objects.create(plan=step.plan, tool="find_themes", report=report)
    held = form.held_responses.create(version=form.live, answers={"name": "Cy"}, fingerprint=uuid4().hex, sign="trap")
    return INPUT | {
        "form_id": str(form.pk),
        "response_id": form.responses.get().pk,
        "held_id": held.pk,
        "person_id": form.people.create(position=0, name="Di").pk,
        "people": "Eve",
        "upload_id": form.uploads.get().pk,
        "webhook_id": webhook.pk,
        "delivery_id": delivery.send_test_event(owner, form.pk, webhook.pk).pk,
        "conversation_id": conversation.pk,
        "run_id": run.pk,
        "step_id": step.pk,
        "themes_step_id": themes.pk,
        "question": "Why?",
        "place": "logo",
        "format": "csv",
        "extension": "csv",
    }


def test_every_door_is_in_a_table():
    tools = [tool.name for tool in all_tools()]
    for table, found in [(PAGES, pages()), (ROUTES, routes()), (SOCKETS, sockets()), (TOOLS, tools)]:
        assert set(least_roles(table, table)) == set(found)
    assert len(routes()) == sum(map(len, api.get_openapi_schema()["paths"].values()))


def test_no_formless_door_takes_a_form():
    takes = pages() | {name: re.findall(r"{(\w+)}", path) for name, (_method, path) in routes().items()}
    for door in (PAGES["formless"] + " " + ROUTES["formless"]).split():
        assert not {"form_id", "conversation_id", "run_id", "step_id", "themes_step_id"} & set(takes[door])
    assert all("form_id" not in t.arguments["properties"] for t in all_tools() if t.name in TOOLS["formless"].split())


def test_pages(actor, ids):
    browser, parameters, seen, wanted = Client(), pages(), {}, {}
    browser.force_login(actor)
    for name, least in least_roles(PAGES).items():
        url = reverse(name, kwargs={part: ids[part] for part in parameters[name]})
        seen[name] = {try_and_undo(browser.get, url), try_and_undo(browser.post, url, POSTED)}
        wanted[name] = {expected(actor.username, least)}
    assert {name: results - {None} for name, results in seen.items()} == wanted


@pytest.mark.parametrize("role", RANKS[:-1])
def test_the_administrators_pages_exist_for_nobody_else(people, role, client):
    client.force_login(people[role])
    for name in PAGES["administrator"].split():
        url = reverse(name, kwargs=dict.fromkeys(pages()[name], people["editor"].pk))
        assert {try_and_undo(client.get, url), try_and_undo(client.post, url)} - {None} == {"not_found"}, name


def test_rest(actor, ids):
    program, seen, wanted = ApiClient(actor), {}, {}
    for name, least in least_roles(ROUTES).items():
        method, path = routes()[name]
        body = definition(NAME) if name == "replace_draft" else INPUT
        if name == "send_message":
            body = {"text": ""}  # Refused after the question of access, and before a run needs a thread.
        seen[name] = try_and_undo(program._send, method, path.format(**ids), body)
        wanted[name] = expected(actor.username, least)
    assert seen == wanted


@pytest.mark.django_db(transaction=True)
def test_sockets(actor, ids, open_socket):
    async def connects(path):
        async with open_socket(path, actor) as socket:
            return socket is not None

    for route, least in least_roles(SOCKETS).items():
        path = re.sub(r"<\w+:(\w+)>", lambda part: str(ids[part[1]]), route)
        assert async_to_sync(connects)(f"/{path}") == (expected(actor.username, least) == "allowed"), route


@pytest.mark.django_db(transaction=True)
def test_tools(actor, ids):
    """Called as MCP calls them, which is through the Tool Handler that the chat uses."""
    tools = {tool.name: tool for tool in all_tools()}
    for name, least in least_roles(TOOLS).items():
        before, arguments = stored(), {part: ids[part] for part in tools[name].arguments["required"]}
        code = call_over_mcp(list(tools.values()), actor.username, name, arguments).get("code")
        assert code not in ("bad_arguments", "crashed"), name
        assert (code if code in ("not_found", "forbidden") else "allowed") == expected(actor.username, least), name
        assert expected(actor.username, least) == "allowed" or stored() == before, name
