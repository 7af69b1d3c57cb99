"""What is wrong with a reading, by the validator, by the person's own words, and by what another reading found."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.llm.cues import says
from formagent.planners.llm.grounding import likeness, stems, support, written_by_person
from formagent.planners.outcome import form_after, form_before
from formagent.planners.reading import Edit, Reading
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.checks import validate
from forms_backend.definition.references import find
from forms_backend.errors import InvalidEdit
from forms_backend.fields import Element

WEIGHTS = {"invalid": 10, "missing": 2, "doubtful": 0.5, "ungrounded": 1, "type": 1}
OBVIOUS_TYPES = ("email", "phone", "url", "date", "file", "password")
HALF = 0.5
LONGEST_NAME = 6  # words


@dataclass(frozen=True)
class Fault:
    kind: str  # one of WEIGHTS
    message: str  # fit for the person, and for the model
    hint: str = ""  # for the model
    words: str = ""  # the person's, which go unmet while the fault stands
    key: str | None = None  # of the element


@dataclass(frozen=True)
class Preview:
    """A reading with the form that it would make."""

    reading: Reading
    situation: Situation

    @cached_property
    def form(self) -> Definition | None:
        try:
            return form_after(self.reading, self.situation)
        except InvalidEdit:
            return None

    @cached_property
    def elements(self) -> list[Element]:
        return self.form["elements"] if self.form else []

    @cached_property
    def old_elements(self) -> list[Element]:
        return (form_before(self.reading, self.situation) or {}).get("elements", [])

    @cached_property
    def new_questions(self) -> list[Element]:
        old = {element["key"] for element in self.old_elements}
        return [element for element in self.elements if element["key"] not in old and answer_kind(element)]

    @cached_property
    def written(self) -> str:
        return written_by_person(self.situation)

    @cached_property
    def quotes(self) -> list[str]:
        """Every stretch of the message that the reading accounts for."""
        reading = self.reading
        used = [*(edit.words for edit in reading.edits), *(call.words for call in reading.calls)]
        return [*used, *reading.leftovers, *reading.ignored]

    @cached_property
    def own_faults(self) -> list[Fault]:
        return [*self._invalid(), *self._ungrounded()]

    def words_for(self, element: Element) -> str:
        for edit in self.reading.edits:
            name = edit.operation.get("element", {}).get("label") or edit.operation.get("key", "")
            if edit.words and find([element], name):
                return edit.words
        return element["label"]

    def _invalid(self) -> Iterator[Fault]:
        if not self.reading.edits:
            return
        if self.form is None:
            yield Fault("invalid", _("The edits do not fit the form."))
            return
        errors = [problem for problem in validate(self.form).problems if problem.severity == "error"]
        before = form_before(self.reading, self.situation)
        known = {(problem.code, problem.element) for problem in validate(before).problems} if errors and before else ()
        for problem in errors:
            if (problem.code, problem.element) not in known:
                words = next((self.words_for(e) for e in self.elements if e["key"] == problem.element), "")
                yield Fault("invalid", problem.message, problem.hint, words, problem.element)

    def _ungrounded(self) -> Iterator[Fault]:
        """Where most is the planner's own design, that was the task. A stray among the person's words is not."""
        for label in self._strays([question["label"] for question in self.new_questions]):
            message = _("The message does not mention “%(label)s”.") % {"label": label}
            yield Fault("ungrounded", message, "Keep it only if it was asked for.")
        for question in self.new_questions:
            for label in self._strays([option["label"] for option in question.get("options", [])]):
                message = _("The message does not mention the option “%(label)s”.") % {"label": label}
                yield Fault("ungrounded", message, "Keep it only if it was asked for.")

    def _strays(self, labels: list[str]) -> list[str]:
        quoted = {e.operation["element"]["label"] for e in self.reading.edits if e.words and "element" in e.operation}
        strays = [label for label in labels if label not in quoted and not support(label, self.written)]
        return strays if 3 * len(strays) <= len(labels) else []


def faults_against(mine: Preview, other: Preview) -> list[Fault]:
    """What the other reading found in the person's words, and this one does not account for."""
    lacking = {
        edit.words: _is_beyond_doubt(edit, mine.written)
        for edit in other.reading.edits
        if edit.words and _lacks(mine, edit)
    }
    made = {call.tool for call in mine.reading.calls}
    for call in other.reading.calls:
        words = call.words or ("" if mine.reading.edits else mine.situation.text)
        if words and call.tool not in made and not _covers(mine, words):
            lacking[words] = True
    hint = 'Add what it asks for. If it asks for nothing, quote it in "ignored".'
    faults = [
        Fault(
            "missing" if sure else "doubtful", _("Nothing was done about “%(words)s”.") % {"words": words}, hint, words
        )
        for words, sure in lacking.items()
    ]
    obvious = [theirs for theirs in other.new_questions if theirs["type"] in OBVIOUS_TYPES]
    for question in mine.new_questions:
        theirs = next((theirs for theirs in obvious if likeness(theirs["label"], question["label"]) == 1), None)
        if theirs and question["type"] == "text" and not question.keys() & {"format", "validation_regex"}:
            message = _("“%(label)s” would take any text.") % question
            faults.append(Fault("type", message, f"Its type may be {theirs['type']}."))
    return faults


def agree(one: Preview, other: Preview) -> bool:
    """Whether the two would do the same, but for wording."""
    calls = [[(call.tool, call.arguments) for call in preview.reading.calls] for preview in (one, other)]
    if calls[0] != calls[1] or one.reading.intent != other.reading.intent or len(one.elements) != len(other.elements):
        return False
    if one.form and other.form and one.form["settings"] != other.form["settings"]:
        return False
    return all(
        likeness(a["label"], b["label"]) >= HALF and _substance(a, one) == _substance(b, other)
        for a, b in zip(one.elements, other.elements, strict=True)
    )


def _substance(element: Element, preview: Preview) -> Json:
    facts = {name: value for name, value in element.items() if name not in ("key", "label")}
    if "options" in facts:
        facts["options"] = [option | {"label": option["label"].casefold()} for option in element["options"]]
    if isinstance(rule := facts.get("show_if"), dict) and "field" in rule:
        keys = [other["key"] for other in preview.elements]
        facts["show_if"] = rule | {"field": keys.index(rule["field"]) if rule["field"] in keys else None}
    return facts


def _lacks(mine: Preview, edit: Edit) -> bool:
    operation = edit.operation
    if operation["op"] == "set":
        asked = operation["changes"].get("settings", {}).keys() - {"language", "region", "time_zone", "currency"}
        return bool(asked - (mine.form or {}).get("settings", {}).keys()) and not _covers(mine, edit.words)
    if operation["op"] != "add":
        untouched = find(mine.old_elements, operation["key"]) == find(mine.elements, operation["key"])
        moves = operation["op"] == "move" and mine.elements != mine.old_elements
        return untouched and not moves and not _covers(mine, edit.words)
    label = operation["element"].get("label", "")
    if operation["element"].get("type") in ("heading", "paragraph") or support(label, mine.written) < HALF:
        return False
    parts = [part for element in mine.elements for part in (element, *element.get("options", []))]
    is_quoted = _covers(mine, label) or (_covers(mine, edit.words) and support(edit.words, label) <= HALF)
    return not is_quoted and all(likeness(label, part["label"]) <= HALF for part in parts)


def _is_beyond_doubt(edit: Edit, written: str) -> bool:
    """A field may be no field if it reads like a remark, or if the person came back to it, perhaps to withdraw it."""
    element = edit.operation.get("element")
    if element is None:
        return True
    label = element.get("label", "")
    if written.casefold().count(label.casefold()) > 1 or says("negation", edit.words):
        return False
    return len(stems(edit.words)) <= LONGEST_NAME or "options" in element or label.endswith(("?", "？"))


def _covers(preview: Preview, words: str) -> bool:
    return any(support(words, quote) > HALF or (quote and quote in words) for quote in preview.quotes)
