"""The flat reading of a message that both planners make, and from which `steps` derives a plan."""

from dataclasses import dataclass, field
from typing import Literal

from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from forms_backend.schema import Definition


@dataclass
class Edit:
    operation: Json  # as `forms_backend.definition.edits` takes it
    words: str = ""  # the stretch of the message that asked for it


@dataclass
class Call:
    """A tool to call after the edits. `form_id` is filled in for tools that take one."""

    tool: str
    arguments: Json = field(default_factory=dict)
    words: str = ""


@dataclass
class Reading:
    """`create` applies its edits to `base`, and `edit` to the draft. `talk` only asks or replies.

    `look` makes its calls, and then the message is read again with what they found.
    """

    intent: Literal["create", "edit", "talk", "look"]
    edits: list[Edit] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)  # asked for, and not understood or not possible; verbatim
    ignored: list[str] = field(default_factory=list)  # greetings and background; shown only in the trace
    assumptions: list[str] = field(default_factory=list)
    question: Question | None = None
    reply: str = ""
    reasoning: str = ""
    base: Definition | None = None  # a starter or an earlier form; by default an empty one
    help: str = ""  # the id of the help entry whose screen the reply should link to
    needs_model: bool = False  # a language model could do what was asked
    has_document: bool = False  # its questions come from a file, or from what was pasted
