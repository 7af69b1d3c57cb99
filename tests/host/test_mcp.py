"""`formagent mcp` and /mcp, each in a process of its own, with the SDK's client."""

import asyncio
import json
import os
import sys

import httpx2
import pytest
from django.core.management import CommandError, call_command
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from formagent.tools.registry import all_tools
from tests.servers import MANAGE, PATIENCE

FORM = {"name": "报名", "elements": [{"type": "text", "label": "姓名"}]}


def connect(data_dir, user):
    env = {**os.environ, "FORMAGENT_DATA_DIR": str(data_dir)}
    return Client(StdioServerParameters(command=MANAGE[0], args=[*MANAGE[1:], "mcp", "--user", user], env=env))


async def report_of(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    report = json.loads(result.content[0].text)
    assert result.is_error == (report["status"] == "error")
    assert result.structured_content == (None if result.is_error else report)
    return report


async def make_and_publish(client):
    offered = {tool.name: tool for tool in (await client.list_tools()).tools}
    for tool in all_tools():
        if tool.chat_only:
            assert tool.name not in offered and (await report_of(client, tool.name))["code"] == "unknown_tool"
            continue
        assert offered[tool.name].input_schema["properties"] == tool.arguments["properties"]
        assert "oneOf" not in offered[tool.name].input_schema
    assert offered["delete_form"].annotations.destructive_hint and offered["get_form"].annotations.read_only_hint
    assert offered["edit_form"].annotations.destructive_hint and not offered["create_form"].annotations.destructive_hint

    form_id = (await report_of(client, "create_form", form_definition=FORM))["form_id"]
    published = await report_of(client, "publish_form", form_id=form_id)
    assert "/f/" in published["share_url"] and "报名" in published["message"]
    assert (await report_of(client, "export_responses", form_id=form_id))["download_url"].startswith("http://")

    assert (await report_of(client, "create_form"))["code"] == "bad_arguments"
    assert (await report_of(client, "get_form", form_id=form_id, user="bo"))["code"] == "bad_arguments"
    assert (await report_of(client, "make_tea"))["code"] == "unknown_tool"
    refusal = await report_of(client, "edit_form", form_id=form_id, operations=[{"op": "remove", "key": "age"}])
    assert refusal["hint"] and refusal["fault"] == "correctable"
    return form_id


def test_a_client_uses_the_registry_as_one_user(tmp_path):
    async def two_users():
        async with connect(tmp_path, "ada") as ada:
            form_id = await make_and_publish(ada)
        async with connect(tmp_path, "bo") as bo:
            return await report_of(bo, "delete_form", form_id=form_id)

    assert asyncio.run(two_users())["code"] == "not_found"


def test_over_http_a_token_says_who_acts(server):
    async def as_user(token, work, **options):
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=PATIENCE) as http,
            Client(streamable_http_client(f"{server.url}/mcp", http_client=http), **options) as client,
        ):
            return await work(client)

    form_id = asyncio.run(as_user(server.token("ada"), make_and_publish))
    deleting = as_user(server.token("bo"), lambda bo: report_of(bo, "delete_form", form_id=form_id), mode="legacy")
    assert asyncio.run(deleting)["code"] == "not_found"
    with server.client() as stranger:
        for headers in ({}, {"Authorization": "Bearer wrong"}):
            refusal = stranger.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"}, headers=headers)
            assert (refusal.status_code, refusal.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_a_missing_sdk_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(CommandError, match=r"pip install"):
        call_command("mcp")
