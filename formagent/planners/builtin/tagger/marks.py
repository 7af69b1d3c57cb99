"""What the tagger can say about a stretch of a request."""

from dataclasses import dataclass, field

ROLES = ("title", "question", "reference", "option", "bound", "condition")
TYPES = (
    *("text", "textarea", "email", "phone", "url", "number", "password", "password_confirm", "date", "time"),
    *("datetime", "radio", "select", "checkboxes", "yes_no", "consent", "rating", "scale", "ranking", "file"),
    *("signature", "address"),
)
BOUNDS = ("min", "max", "exact", "above", "below")
TESTS = ("yes", "no", "is", "not", "min", "max", "above", "below", "answered")
FLAGS = {"!": "required", "-": "unwanted", "2": "twice", "+": "shares_noun", "^": "first", "$": "last"}
KINDS = {"question": TYPES, "bound": BOUNDS, "condition": TESTS}


@dataclass(eq=False)
class Mark:
    role: str
    start: int
    end: int
    kind: str = ""  # one of its role's KINDS
    flags: set[str] = field(default_factory=set)
    about: list["Mark"] = field(default_factory=list)  # the questions that it belongs to
    shows: list["Mark"] = field(default_factory=list)  # those that a condition governs
    sureness: float = 1  # of the least certain decision about it
