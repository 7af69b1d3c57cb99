"""Everything that a Planner may know when it plans."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from formagent.agent.contracts import Json, Tool


@dataclass(frozen=True)
class Turn:
    """An earlier message and its reply."""

    text: str
    reply: str
    asked: bool = False  # the reply was a question, so the next message may be its answer
    touched: Sequence[str] = ()  # keys of the elements that it added or changed
    images: Sequence[str] = ()
    answers: Sequence[str] = ()  # that its question offered as buttons
    unmet: Sequence[str] = ()
    before: Json | None = None  # the draft as it found it, if it is a recent turn that changed the draft


@dataclass(frozen=True)
class Draft:
    """The form that the conversation is about."""

    form_id: str
    revision: int
    definition: Any  # the backend's `Definition`, a dict
    status: str  # draft, published or closed
    created_in_run: bool = False
    changed_in_run: bool = False  # an earlier attempt at this same message created or edited it
    share_url: str | None = None


@dataclass(frozen=True)
class Failure:
    """A step of this run that went wrong, with its error report: code, message and hint."""

    tool: str | None
    arguments: Json
    report: Json


@dataclass(frozen=True)
class Finding:
    """What a call returned that this run made in order to look before planning."""

    tool: str
    arguments: Json
    report: Json


@dataclass(frozen=True)
class Situation:
    text: str
    language: str = "en"  # of the message: en or zh-hans
    draft: Draft | None = None
    seen_revision: int | None = None  # of the draft that was on the person's screen
    expected_revision: int | None = None  # that one, plus the edits of their own messages that were still under way
    history: Sequence[Turn] = ()  # oldest first
    tools: Sequence[Tool] = ()
    failures: Sequence[Failure] = ()  # empty on the first attempt
    requirements: Sequence[Json] = ()  # of the attempt before
    findings: Sequence[Finding] = ()
    attachments: Sequence[str] = ()  # ids of the documents that came with the message
    images: Sequence[str] = ()  # names of the images that came with it
    image_files: Mapping[str, str] = field(default_factory=dict)  # what their files, and recent ones, were called
    defaults: Json = field(default_factory=dict)  # the settings that a new form starts with
    halted: Callable[[], bool] = lambda: False  # the person pressed Stop, or the run's time or tokens are spent
    now: datetime = field(default_factory=lambda: datetime.now(UTC))  # in the person's time zone
    note: Callable[[str, Json], None] = lambda kind, content: None  # adds an entry to the run's trace
    show: Callable[[str], None] = lambda words: None  # puts the reply so far on the page

    def found(self, tool: str) -> list[Json]:
        return [finding.report for finding in self.findings if finding.tool == tool]
