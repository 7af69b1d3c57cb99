"""Controls for text, numbers, ticks and choices."""

import math
import re
import unicodedata
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.hints import shorten
from forms_backend.definition.references import repeated_type
from forms_backend.editor.controls.base import Choices, Control, Unreadable, including, labels_of
from forms_backend.editor.controls.labels import CHOICE_LABELS
from forms_backend.fields.address import LINES
from forms_backend.fields.file_kinds import KINDS
from forms_backend.fields.properties import Schema

_INPUT_TYPES = {r"\d{4}-\d\d-\d\d": "date", r"\d\d:\d\d": "time", r"\d{4}-\d\d-\d\dT\d\d:\d\d": "datetime-local"}


def input_type_for(example: str) -> str:
    return next((name for shape, name in _INPUT_TYPES.items() if re.fullmatch(shape, example)), "text")


def yes_or_no() -> Choices:
    return [("yes", _("Yes")), ("no", _("No"))]


def read_number(entry: str, label: str, schema: Schema) -> int | float | None:
    if not entry.strip():
        return None
    try:
        number = float(unicodedata.normalize("NFKC", entry))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        message = _("“%(label)s” needs a number, not “%(entry)s”.")
    elif schema.get("type") == "integer" and not number.is_integer():
        message = _("“%(label)s” needs a whole number, not “%(entry)s”.")
    elif "maximum" in schema and not schema["minimum"] <= number <= schema["maximum"]:
        message = _("“%(label)s” must be between %(minimum)s and %(maximum)s.")
    else:
        return int(number) if number.is_integer() else number
    raise Unreadable(message % {**schema, "label": label, "entry": shorten(entry)})


class Text(Control):
    @property
    def input_type(self) -> str:
        return input_type_for(self.schema.get("examples", [""])[0])

    @property
    def is_prose(self) -> bool:
        return self.schema.get("maxLength", 0) > limits.MAX_LINE_LENGTH

    @property
    def wraps(self) -> bool:
        return self.is_prose or self.name == "label" or "\n" in (self.stored or "")

    def value_of(self, entry: str) -> str | None:
        text, longest = re.sub(r"\r\n?", "\n", entry), self.schema.get("maxLength", limits.MAX_LINE_LENGTH)
        if self.schema.get("minLength") and not text.strip():
            raise Unreadable(_("“%(label)s” cannot be empty.") % {"label": self.label})
        if len(text) > longest:
            message = _("“%(label)s” can have at most %(most)s characters.")
            raise Unreadable(message % {"label": self.label, "most": longest})
        return text or None

    def change(self) -> dict[str, Any]:
        value = self.value_of(self.entry)
        is_same = (value or "").splitlines() == (self.stored or "").splitlines()
        return {} if is_same else {self.name: value}


class Number(Control):
    """A text box, because a number box would post a slip of the finger as a blank."""

    template = "number"

    def value_of(self, entry: str) -> int | float | None:
        return read_number(entry, self.label, self.schema)


class Tick(Control):
    template = "tick"

    def entry_for(self, value: Any) -> str:
        return "on" if value else ""

    def value_of(self, entry: str) -> bool | None:
        return bool(entry) or None


class OneOf(Control):
    template = "one_of"

    def offered(self) -> Choices:
        return [(value, CHOICE_LABELS.get(value, value)) for value in self.schema["enum"]]

    def choices(self) -> Choices:
        return including(self.entry, self.offered())


class OneOption(OneOf):
    def offered(self) -> Choices:
        return labels_of(self.element["options"], "value")


class EarlierTwin(OneOf):
    def offered(self) -> Choices:
        return labels_of((item for item in self.in_reach if item["type"] == repeated_type(self.element)), "key")


class EarlierList(OneOf):
    def offered(self) -> Choices:
        return labels_of((item for item in self.in_reach if answer_kind(item) == "choice"), "key")


class YesOrNo(OneOf):
    def offered(self) -> Choices:
        return yes_or_no()

    def entry_for(self, value: Any) -> str:
        return {True: "yes", False: "no"}.get(value, "")

    def value_of(self, entry: str) -> bool | None:
        return {"yes": True, "no": False}.get(entry)


class SomeOptions(Control):
    template = "some_of"

    def choices(self) -> Choices:
        return labels_of(self.element["options"], "value")

    def entry_for(self, value: Any) -> list[str]:
        return [name for name, _label in self.choices() if name in (value or ())]

    def take(self, posted: QueryDict) -> None:
        self.entry = posted.getlist(self.name)


class Words(Control):
    """A list of short words, typed with commas or spaces between them."""

    def entry_for(self, value: Any) -> str:
        return ", ".join(map(str, value or ()))

    def value_of(self, entry: str) -> list[str] | None:
        return re.findall(r"[^\s,;，、；]+", entry) or None


class FileKinds(Words):
    """A tick for each kind, and a box for other extensions."""

    template = "file_kinds"

    def choices(self) -> Choices:
        return [(name, label) for name, (label, _extensions) in KINDS.items()]

    def entry_for(self, value: Any) -> Any:
        names = value or ()
        others = super().entry_for([name for name in names if name not in KINDS])
        return {"kinds": [name for name in KINDS if name in names], "others": others}

    def take(self, posted: QueryDict) -> None:
        self.entry = {"kinds": posted.getlist(self.name), "others": posted.get(f"{self.name}.others", "")}

    def value_of(self, entry: Any) -> list[str] | None:
        return [*entry["kinds"], *(super().value_of(entry["others"]) or ())] or None


class Lines(Control):
    """An object of named lines of text."""

    template = "lines"

    def lines(self) -> list[tuple[str, Any, str]]:
        return [(name, LINES[name][0] if name in LINES else name, text) for name, text in self.entry.items()]

    def entry_for(self, value: Any) -> dict[str, str]:
        return {name: (value or {}).get(name, "") for name in self.schema["properties"]}

    def take(self, posted: QueryDict) -> None:
        self.entry = {name: posted.get(f"{self.name}.{name}", "") for name in self.schema["properties"]}

    def value_of(self, entry: dict[str, str]) -> dict[str, str] | None:
        return {name: text for name, text in entry.items() if text} or None


class Picture(Control):
    template = "picture"
