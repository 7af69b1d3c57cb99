"""The tool registry over the Model Context Protocol. The client plans; calls go through the agent's Tool Handler."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connections, transaction
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from formagent.accounts.users import user_for_command
from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.agent.memory import CallRecord
from formagent.chat.wiring import handler_for
from formagent.gateway.protocol import Receive, Scope, Send
from formagent.hosting.refreshing import refresh
from formagent.tools.registry import all_tools
from forms_backend.links import absolute

INSTRUCTIONS = (
    "Makes, publishes and reads web forms. Changes go to a draft; visitors see them only after publish_form. "
    "A failed call reports a code, a message and a hint at what to try next."
)
# Some model providers refuse a tool whose schema has these at its top. The Tool Handler still checks them.
COMBINATIONS = ("oneOf", "anyOf", "allOf")
ASK_FIRST = " Call this only when the person has asked for it."


class CallsWithoutARun:
    """The client keeps the conversation, so there is nothing to record here."""

    def record_call(self, step_id: str, call: CallRecord) -> None:
        pass

    @contextmanager
    def on_this_thread(self) -> Iterator[None]:
        try:
            yield
        finally:
            connections.close_all()

    def atomic(self) -> AbstractContextManager[None]:
        return transaction.atomic()


async def serve(tools: list[Tool], user_name: str | None) -> None:
    """Answers on standard input and output until the client leaves."""
    server = _server(tools, user_name)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def answer_request(user_name: str, scope: Scope, receive: Receive, send: Send) -> None:
    """Streamable HTTP. No session is kept, so any process can answer, and each request brings its token."""
    manager = StreamableHTTPSessionManager(
        _server(all_tools(), user_name),
        json_response=True,
        stateless=True,
        max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)  # type: ignore[arg-type]


def _server(tools: list[Tool], user_name: str | None) -> Server[Any]:
    tools = [tool for tool in tools if not tool.chat_only]

    async def list_tools(context: Any, parameters: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_offer(tool) for tool in tools])

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        if any(tool.name == call.name for tool in tools):
            report = await asyncio.to_thread(_call, tools, user_name, call.name, call.arguments or {})
        else:
            report = ToolError("unknown_tool", f"No tool called {call.name!r} is offered.", "List the tools.").report()
        text = types.TextContent(type="text", text=json.dumps(report, ensure_ascii=False))
        # Clients check structured content against the result's schema, which a failure does not fit.
        failed = report["status"] == "error"
        return types.CallToolResult(content=[text], structured_content=None if failed else report, is_error=failed)

    return Server("formagent", instructions=INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool)


def _offer(tool: Tool) -> types.Tool:
    changes = tool.writes or tool.needs_consent
    only_adds = "created" in tool.result.get("required", []) and not tool.needs_consent
    return types.Tool(
        name=tool.name,
        title=str(tool.title) or None,
        description=tool.description + (ASK_FIRST if tool.needs_consent else ""),
        input_schema={term: part for term, part in tool.arguments.items() if term not in COMBINATIONS},
        output_schema=tool.result,
        annotations=types.ToolAnnotations(read_only_hint=not changes, destructive_hint=changes and not only_adds),
    )


def _call(tools: list[Tool], user_name: str | None, name: str, arguments: Json) -> Json:
    memory = CallsWithoutARun()
    with memory.on_this_thread():
        refresh()  # `formagent mcp` has no background work to do it.
        try:
            # Found for each call: the owner's account may be made, or the user disabled, while the client is connected.
            user = user_for_command(user_name)
        except CommandError as error:
            return ToolError("user_disabled", str(error), "Ask the administrator.", Fault.NEEDS_PERSON).report()
        # In MCP it is the client that asks the person; the annotations tell it when to.
        report = handler_for(user, memory, consented=[tool.name for tool in tools]).call(name, name, arguments)
    results: Json = next((tool.result.get("properties", {}) for tool in tools if tool.name == name), {})
    paths = [key for key in report if results.get(key, {}).get("format") == "uri-reference"]
    return report | {key: absolute(report[key]) for key in paths if report[key].startswith("/")}
