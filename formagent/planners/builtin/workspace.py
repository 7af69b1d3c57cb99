"""The form as the message has changed it so far, and what the reply is to say."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.reading import Call, Edit, Reading
from forms_backend.definition.edits import apply_edits, build
from forms_backend.definition.groups import flat
from forms_backend.definition.schema import properties_of
from forms_backend.errors import InvalidEdit
from forms_backend.fields import FieldType, field_type

LISTS = ("options", "rows")


class Declined(Exception):
    """Part of the message cannot be done. The text, if any, tells the person why."""


class Ambiguous(Exception):
    def __init__(self, words: str, candidates: Sequence["Target"]) -> None:
        self.words, self.candidates = words, candidates


@dataclass(frozen=True)
class Target:
    """An element, or one entry of its options or rows."""

    key: str
    part: str = ""  # one of LISTS
    value: str = ""


def kind_of(element: Json) -> FieldType:
    return field_type(cast(Any, element))


def elements_of(form: Any) -> list[Json]:
    """With the questions of each repeating group after it. No form has none."""
    return cast(list[Json], flat(form["elements"])) if form else []


def takes(element: Json, name: str) -> bool:
    return name in properties_of(kind_of(element))


def shifted(old: float | None, amount: float, mode: str) -> float:
    """The amount, or the old figure moved up or down by it."""
    if mode not in ("up", "down"):
        return amount
    if old is None:
        raise Declined(_("There is no figure yet to count from. Tell me what it should be."))
    return round(old + (amount if mode == "up" else -amount), 6)


@dataclass
class Workspace:
    situation: Situation
    message: Marked
    base: Json | None  # None for a form that starts from nothing
    reading: Reading
    chosen: Target | None = None  # the person's answer, when asked which one they meant
    form: Json = field(init=False)
    named: dict[Mark, list[Target]] = field(default_factory=dict)  # what each mark turned out to stand for

    def __post_init__(self) -> None:
        self.form = self.base or {"name": "", "elements": [], "settings": {}}

    @property
    def elements(self) -> list[Json]:
        return elements_of(self.form)

    @property
    def questions(self) -> list[Json]:
        return [element for element in self.elements if kind_of(element).is_input]

    @property
    def settings(self) -> Json:
        return {**(self.situation.defaults if self.reading.intent == "create" else {}), **self.form["settings"]}

    @property
    def sample(self) -> str:
        """Text in the form's language and script, for wording of our own."""
        return " ".join(element["label"] for element in self.elements[:5]) or self.message.text[:200]

    def place(self, key: str) -> int:
        place = next((n for n, element in enumerate(self.elements) if element["key"] == key), None)
        if place is None:
            raise Declined
        return place

    def element(self, target: Target) -> Json:
        return self.elements[self.place(target.key)]

    def entry(self, target: Target) -> Json:
        """The option or row, or else the element."""
        element = self.element(target)
        found = [entry for entry in element.get(target.part, []) if entry["value"] == target.value]
        if target.part and not found:
            raise Declined
        return found[0] if found else element

    def is_new(self, key: str) -> bool:
        return all(element["key"] != key for element in elements_of(self.base))

    def apply(self, *edits: Edit) -> None:
        """All of them or none, by the backend's own rules, so that no plan holds an edit that it would refuse."""
        operations = [edit.operation for edit in (*self.reading.edits, *edits)]
        try:
            self.form = cast(Json, apply_edits(cast(Any, self.base), operations) if self.base else build(operations))
        except InvalidEdit as error:
            raise Declined(error.message) from error
        self.reading.edits += edits

    def do(self, act: Act, op: str, **arguments: Any) -> None:
        """A place in a repeating group stands for the group, unless the person named it or the element is in it."""
        groups = {element["key"]: element["group"] for element in self.elements if "group" in element}
        home = groups.get(arguments.get("key", "")) or arguments.get("element", {}).get("group")
        for side in arguments.keys() & {"before", "after"} if act.name not in ("before", "after") else ():
            if (group := groups.get(arguments[side], home)) != home:
                arguments[side] = group
        self.apply(Edit({"op": op, **arguments}, act.text))

    def update(self, act: Act, target: Target, **changes: Any) -> None:
        """Changes the option, if the target is one."""
        if target.part:
            self.entry(target)
            entries = self.element(target)[target.part]
            changes = {target.part: [one | changes if one["value"] == target.value else one for one in entries]}
        self.do(act, "update", key=target.key, changes=changes)

    def set(self, act: Act, **settings: Any) -> None:
        self.do(act, "set", changes={"settings": settings})

    def call(self, act: Act, tool: str, **arguments: Any) -> None:
        if all((call.tool, call.arguments) != (tool, arguments) for call in self.reading.calls):
            self.reading.calls.append(Call(tool, arguments, act.text))

    def remark(self, text: str) -> None:
        self.reading.assumptions += [text] * (bool(text) and text not in self.reading.assumptions)

    def answer(self, text: str) -> None:
        if text not in self.reading.reply:
            self.reading.reply = f"{self.reading.reply}\n{text}".strip()

    def leave(self, words: str, reason: str = "") -> None:
        """Names words that asked for something that was not done."""
        if (words := words.strip(" \n,，;；")) and not any(words in other for other in self.reading.leftovers):
            self.reading.leftovers.append(words)
        self.remark(reason)
