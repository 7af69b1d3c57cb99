"""A tool may declare phrases that call it. Their named groups are its arguments.

A group named like `when__daily` gives the argument `when` the value `daily`, whatever words it matched.
"""

import re
from collections.abc import Sequence
from typing import Any

from formagent.agent.contracts import Json, Tool
from formagent.planners.reading import Call

PUNCTUATION = " \n,.;!?，。；！？"


def take_calls(text: str, tools: Sequence[Tool]) -> tuple[list[Call], str]:
    """The calls that the text asks for, and the text without their words."""
    calls = []
    for tool in tools:
        if found := next(filter(None, (re.search(phrase, text, re.IGNORECASE) for phrase in tool.phrases)), None):
            schemas = tool.arguments.get("properties", {})
            given = dict(_argument(group, words) for group, words in found.groupdict().items() if words is not None)
            calls.append(
                Call(tool.name, {n: _typed(words, schemas.get(n, {})) for n, words in given.items()}, found[0])
            )
            text = f"{text[: found.start()]}. {text[found.end() :]}"
    return calls, text.strip(PUNCTUATION)


def _argument(group: str, words: str) -> tuple[str, str]:
    name, _, fixed = group.partition("__")
    return name, fixed or words


def _typed(words: str, schema: Json) -> Any:
    convert = {"integer": int, "number": float}.get(schema.get("type", ""), str.strip)
    try:
        return convert(words)
    except ValueError:
        return words  # The check against the contract then names the argument.
