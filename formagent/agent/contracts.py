"""What a tool promises, and how it says that it could not deliver."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Json = dict[str, Any]

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def without_nul(value: Any) -> Any:
    """Nor lone surrogates, which databases refuse too. Other control characters stay: Word breaks lines with them."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("", value)
    if isinstance(value, dict):
        return {without_nul(name): without_nul(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [without_nul(item) for item in value]
    return value


class Fault(StrEnum):
    """Who can do something about a failure."""

    TRANSIENT = "transient"  # the Executor, by trying again
    CORRECTABLE = "correctable"  # the Planner, by planning differently
    NEEDS_PERSON = "needs_person"


class ToolError(Exception):
    def __init__(self, code: str, message: str, hint: str, fault: Fault = Fault.CORRECTABLE, **details: Any) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.fault, self.details = code, message, hint, fault, details

    def report(self) -> Json:
        core = {"status": "error", "code": self.code, "message": self.message, "hint": self.hint}
        return {**core, "fault": self.fault.value, **self.details}


@dataclass(frozen=True)
class Tool:
    """A contract beside its code. `run` takes the acting user, then the arguments by name."""

    name: str
    description: str
    arguments: Json  # JSON Schema
    result: Json  # JSON Schema
    run: Callable[..., Json]
    title: Any = ""  # how a step that calls it is described; may be translated lazily
    failures: Mapping[str, str] = field(default_factory=dict)  # code -> what it means and what to try
    writes: bool = False
    needs_consent: bool = False
    # Is called like `run` when consent is lacking, and changes nothing. Returns a `message`, and the `choices` that
    # the person may confirm, each a `label` and exact `arguments`.
    propose: Callable[..., Json] | None = None
    phrases: Sequence[str] = ()  # patterns that make the built-in planner call it; named groups are arguments
    timeout: float = 30  # seconds
    fallback: str | None = None  # a tool that takes the same arguments, called if this one fails
    map_arguments: Callable[[Json], Json] | None = None  # from an accepted shorthand to `run`'s arguments
    examples: Mapping[str, Sequence[str]] = field(default_factory=dict)  # "en" and "zh" -> requests that mean it
    click_only: bool = False  # no words in a message count as consent
    standing_consent: Callable[..., bool] | None = None  # is called like `run`: whether earlier consent still holds
    chat_only: bool = False  # its result is of use only in formagent's own chat, so MCP does not offer it
    destroys: bool = False  # what it removes cannot be brought back by Undo
    # Is called like `run`, and returns the state of what it would act on. A confirmation lapses when that changes.
    subject: Callable[..., Any] | None = None
    publishes: bool = False  # it shows the draft to visitors
    has_button: bool = False  # the page always offers it, so it needs no confirmation of its own
    about_responses: bool = False  # a message that calls it may name a respondent
    template: str = ""  # shown under the reply, with the `step`
    as_text: Callable[[Json], str] | None = None  # from a report to what stands for the template where there is no page
    # From the user, the arguments and the report to a template and its context, for what must never be stored.
    fetch: Callable[[Any, Json, Json], tuple[str, Json]] | None = None

    def addresses_in(self, arguments: Json) -> list[str]:
        """Where a call would send something. Only the person may choose that."""
        schemas = self.arguments.get("properties", {})
        return [str(value) for n, value in arguments.items() if schemas.get(n, {}).get("format") in ("email", "uri")]

    def contract(self) -> Json:
        terms = ("name", "description", "arguments", "result", "needs_consent", "timeout", "fallback")
        return {term: getattr(self, term) for term in terms} | {"failures": dict(self.failures)}
