"""Whether a tool's contract says enough for a planner to call it rightly."""

import inspect
import re
from collections.abc import Iterator, Sequence

from jsonschema import Draft202012Validator, SchemaError

from formagent.agent.contracts import Json, Tool

NEEDS_A_FORMAT = re.compile(r"(^|_)(id|url|date|at|email|since|until)$")


def audit(tool: Tool, tools: Sequence[Tool]) -> Iterator[str]:
    if sum(other.name == tool.name for other in tools) > 1:
        yield "Another tool has the same name."
    if len(tool.description.split()) < 4:
        yield "The description does not say what the tool does."
    yield from _of_schema("argument", tool.arguments)
    yield from _of_schema("result", tool.result)
    if "message" not in tool.result.get("required", []):
        yield "The result does not promise a message for the reply."
    yield from _of_signature(tool)
    if not tool.failures:
        yield "No failure is listed."
    for code, meaning in tool.failures.items():
        if ". " not in meaning:
            yield f"The failure {code!r} needs two sentences: what it means, and what to try."
    if tool.fallback and tool.fallback not in (other.name for other in tools):
        yield f"The fallback {tool.fallback!r} is not a tool."
    for phrase in tool.phrases:
        yield from _of_phrase(phrase, tool.arguments)


def _of_schema(role: str, schema: Json) -> Iterator[str]:
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        yield f"The {role} schema is not valid: {error.message}"
        return
    for name, part in schema.get("properties", {}).items():
        if not part.get("description"):
            yield f"The {role} {name!r} does not say what it means."
        if not part.keys() & {"type", "enum", "const", "anyOf"}:
            yield f"The {role} {name!r} has no type."
        if part.get("type") == "string" and NEEDS_A_FORMAT.search(name) and not part.keys() & {"format", "pattern"}:
            yield f"The {role} {name!r} has no format."


def _of_signature(tool: Tool) -> Iterator[str]:
    if tool.map_arguments:
        return
    try:
        for names in (tool.arguments.get("properties", {}), tool.arguments.get("required", [])):
            inspect.signature(tool.run).bind("user", **dict.fromkeys(names))
    except TypeError as error:
        yield f"The code does not take the arguments that the contract lists: {error}."


def _of_phrase(phrase: str, arguments: Json) -> Iterator[str]:
    try:
        groups = {group.partition("__")[0] for group in re.compile(phrase).groupindex}
    except re.error as error:
        yield f"The phrase {phrase!r} is not a pattern: {error}."
        return
    for name in groups - arguments.get("properties", {}).keys():
        yield f"The phrase {phrase!r} captures {name!r}, which is not an argument."
