"""The messages that the model sees. What never changes comes first, so that servers can cache it."""

import json
from functools import cache
from importlib.resources import files
from string import Template

import yaml

from formagent.agent.contracts import Json, Tool
from formagent.agent.situation import Situation, Turn
from formagent.planners.llm.reply import storable
from formagent.planners.llm.schema import (
    callable_tools,
    field_properties,
    nested_properties,
    option_properties,
    setting_properties,
)
from forms_backend.fields import FIELD_TYPES

HISTORY_CHARACTERS = 2_400
PAST_REPLY_CHARACTERS = 200
QUOTED_CHARACTERS = 2_000
SUPPLIED_BY_CODE = {"form_id", "revision"}


def opening_messages(situation: Situation) -> list[Json]:
    messages = [{"role": "system", "content": _instructions() + _tools(callable_tools(situation))}]
    for example in _examples().get(situation.language) or _examples()["en"]:
        if situation.draft or "form" not in example:
            asked = [*_form(example.get("form")), _line("Message", example["message"])]
            messages.append({"role": "user", "content": "\n".join(asked)})
            messages.append({"role": "assistant", "content": _compact(example["reply"])})
    return [*messages, {"role": "user", "content": "\n".join(_request(situation))}]


def repair_messages(reply: str, errors: list[str]) -> list[Json]:
    listed = "\n".join(f"- {error}" for error in errors)
    return [
        {"role": "assistant", "content": reply[:QUOTED_CHARACTERS].strip() or "(empty)"},
        {"role": "user", "content": f"Nothing was applied. Correct this and send the whole JSON again:\n{listed}"},
    ]


@cache
def _examples() -> Json:
    return yaml.safe_load(files(__package__).joinpath("examples.yaml").read_text(encoding="utf-8"))


def _instructions() -> str:
    template = Template(files(__package__).joinpath("prompt.md").read_text(encoding="utf-8"))
    return template.substitute(
        types="\n".join(f"- {name}: {field_type.description}" for name, field_type in FIELD_TYPES.items()),
        properties=", ".join(field_properties()),
        option=", ".join(f'"{name}"' for name in option_properties()),
        nested="\n".join(f"- {name}: {description}" for name, description in nested_properties().items()),
        settings=", ".join(f'"{name}"' for name in setting_properties()),
    )


def _tools(tools: list[Tool]) -> str:
    lines = ["\nTools, to call only when asked:"] if tools else []
    for tool in tools:
        offered = tool.arguments.get("properties", {}).items()
        properties = {name: schema for name, schema in offered if name not in SUPPLIED_BY_CODE}
        required = [name for name in tool.arguments.get("required", []) if name in properties]
        arguments = f" Arguments: {_compact({'properties': properties, 'required': required})}" if properties else ""
        lines.append(f"- {tool.name}: {tool.description}{arguments}")
    return "\n".join(lines)


def _request(situation: Situation) -> list[str]:
    draft = situation.draft
    lines = [f"Now: {situation.now:%A %Y-%m-%d %H:%M} ({situation.now.tzinfo})", *_history(situation)]
    if draft:
        lines += [*_form(draft.definition), f"Status: {draft.status}"]
    for failure in situation.failures:
        report = {name: part for name, part in failure.report.items() if name not in ("status", "fault")}
        attempt = {"tool": failure.tool, **report, "arguments": failure.arguments}
        lines.append(_line("Failed, so do not repeat it", attempt)[:QUOTED_CHARACTERS])
    if draft and draft.changed_in_run:
        lines.append("The form above already has your edits for this message. Use intent edit, with corrections only.")
    return [*lines, _line("Message", situation.text)]


def _history(situation: Situation) -> list[str]:
    """The newest turns that fit. The last one always does: the message may answer its question."""
    lines: list[str] = []
    for turn in reversed(situation.history):
        line = _turn(turn)
        if lines and sum(map(len, lines)) + len(line) > HISTORY_CHARACTERS:
            break
        lines.append(line)
    return lines[::-1]


def _turn(turn: Turn) -> str:
    text = turn.text if turn.asked else turn.text[:HISTORY_CHARACTERS]
    said: Json = {"person": text, "you asked" if turn.asked else "result": turn.reply[:PAST_REPLY_CHARACTERS]}
    return _line("Earlier", {**said, "changed": list(turn.touched)} if turn.touched else said)


def _form(definition: Json | None) -> list[str]:
    if definition is None:
        return []
    about = {name: part for name, part in definition.items() if name not in ("format", "elements")}
    elements = enumerate(definition["elements"], start=1)
    return [_line("Current form", about), *(f"{number}. {_compact(_brief(element))}" for number, element in elements)]


def _brief(element: Json) -> Json:
    """An element in the shape in which the model writes one."""
    brief = {name: part for name, part in element.items() if name != "required" or part}
    if "options" in element:
        brief["options"] = [_brief_option(option) for option in element["options"]]
    return brief


def _brief_option(option: Json) -> Json | str:
    shown = {name: part for name, part in option.items() if name != "value"}
    return shown if len(shown) > 1 else option["label"]


def _line(heading: str, content: object) -> str:
    """As JSON, people's text cannot end its line and pose as another heading."""
    return f"{heading}: {_compact(content)}"


def _compact(content: object) -> str:
    return storable(json.dumps(content, ensure_ascii=False, separators=(",", ":"), default=str))
