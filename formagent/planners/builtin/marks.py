"""What the reader can say about a message: spans, and the acts that its clauses ask for."""

from dataclasses import dataclass, field

TYPES = (
    *("text", "textarea", "email", "phone", "url", "number", "password", "password_confirm", "date", "time"),
    *("datetime", "radio", "select", "checkboxes", "yes_no", "consent", "rating", "scale", "ranking", "file"),
    *("signature", "address", "matrix", "heading", "paragraph", "page_break", "hidden", "total"),
)
BOUNDS = ("min", "max", "exact", "above", "below")
TESTS = ("yes", "no", "is", "not", "min", "max", "above", "below", "answered")
FLAGS = {"!": "required", "-": "dropped", "2": "twice", "+": "shares", "^": "first", "$": "last"}
# Spans that describe new questions, and spans that are the arguments of acts.
FORM_ROLES = ("title", "question", "reference", "option", "row", "bound", "condition")
ARGUMENT_ROLES = ("it", "on", "but", "new", "value", "as", "price", "seats")
ROLES = (*FORM_ROLES, *ARGUMENT_ROLES)
MODES = ("set", "off", "up", "down", "ask")


@dataclass(eq=False)
class Mark:
    """A span of the message, such as a label, an option or a number."""

    role: str
    start: int
    end: int
    text: str = ""
    tail: str = ""  # the words just after it, which may hold its unit
    kind: str = ""  # a type, a bound or a test
    flags: set[str] = field(default_factory=set)
    about: list["Mark"] = field(default_factory=list, repr=False)  # the new questions that it belongs to or tests
    shows: list["Mark"] = field(default_factory=list, repr=False)  # those that a condition reveals
    confidence: float = 1.0  # that it is such a span, and belongs where it was linked
    kind_confidence: float = 1.0  # in its kind and flags


@dataclass(eq=False)
class Act:
    """A stretch of the message that asks for one thing."""

    name: str
    start: int
    end: int
    text: str = ""
    mode: str = "set"
    confidence: float = 1.0
    marks: list[Mark] = field(default_factory=list)
    certainty: float = 1.0  # that the stretch asks for anything at all
    readings: dict[tuple[str, str], float] = field(default_factory=dict)  # likely names and modes, with their chances

    def all(self, *roles: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.role in roles]

    def words(self, *roles: str) -> str:
        return next((mark.text for mark in self.all(*roles)), "")


@dataclass
class Marked:
    text: str = ""
    marks: list[Mark] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    near_misses: list[Mark] = field(default_factory=list)  # each with the confidence that it asks for nothing

    def all(self, *roles: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.role in roles]


# What each column of the network's "kinds" output stands for.
KINDS = {"question": TYPES, "as": TYPES, "bound": BOUNDS, "condition": TESTS}
OUTPUTS = [*((role, kind) for role, kinds in KINDS.items() for kind in kinds), *(("flag", f) for f in FLAGS.values())]
# A word's tag is 0 outside any mark, 2n + 1 at the start of one with role n, and 2n + 2 further in.
TAGS = 1 + 2 * len(ROLES)
