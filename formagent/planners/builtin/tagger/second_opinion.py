"""Chooses between the rules' reading of a request for a new form, and the tagger's."""

from collections.abc import Callable
from dataclasses import replace
from operator import gt

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin.tagger.features import likeness
from formagent.planners.builtin.tagger.marks import TYPES
from formagent.planners.builtin.tagger.revision import BeyondTheTagger, Revision
from formagent.planners.builtin.text import fold
from formagent.planners.builtin.wishes.dispatch import FieldReader
from formagent.planners.reading import Reading
from forms_backend.definition.checks import validate
from forms_backend.definition.edits import build
from forms_backend.errors import InvalidEdit

# Of the tagger's sureness: enough to replace a doubted reading, and enough to do so without a warning.
LIKELY, CERTAIN = 0.3, 0.9
SAME_LABEL = 0.5
_ALIKE = {"textarea": "text", "select": "radio", "rating": "scale"}
_LIMITS = ("min", "max", "min_length", "max_length")


def with_second_opinion(first: Reading, doubts: list[str], read_again: Callable[[FieldReader], Reading]) -> Reading:
    """`doubts` are the words to name if the tagger finds more than a reading that had no warning of its own."""
    revision = Revision()
    try:
        second = read_again(revision.read_fields)
    except BeyondTheTagger:
        return first
    if second.intent != "create" or second.base or not _extras(first) <= _extras(second):
        return first
    if revision.sureness < LIKELY or not _is_sound(second):
        return first
    if not first.leftovers:
        return replace(first, leftovers=doubts) if _finds_more(second, first) else first
    if not (_agree(first, second) or second.leftovers or revision.sureness >= CERTAIN):
        weakest = revision.least_sure_words()
        is_named = any(weakest in words or words in weakest for words in first.leftovers)
        second.leftovers = first.leftovers if is_named else [first.leftovers[0], weakest]
    return replace(second, reasoning=_("The rules were unsure, so a small trained model read the message too."))


def _elements(reading: Reading) -> list[Json]:
    return [edit.operation["element"] for edit in reading.edits if edit.operation["op"] == "add"]


def _agree(first: Reading, second: Reading) -> bool:
    return len(_elements(first)) == len(_elements(second)) and all(
        _substance(one) == _substance(other) and likeness(fold(one["label"]), fold(other["label"])) >= SAME_LABEL
        for one, other in zip(_elements(first), _elements(second), strict=True)
    )


def _finds_more(reading: Reading, other: Reading) -> bool:
    def counts(elements: list[Json]) -> list[int]:
        options = sum(len(element.get("options", [])) for element in elements)
        return [len(elements), options, *(sum(name in e for e in elements) for name in ("show_if", *_LIMITS))]

    return any(map(gt, counts(_elements(reading)), counts(_elements(other))))


def _substance(element: Json) -> tuple[object, ...]:
    kind, limits = _ALIKE.get(element["type"], element["type"]), [element.get(name) for name in _LIMITS]
    return kind, bool(element.get("required")), len(element.get("options", [])), "show_if" in element, limits


def _extras(reading: Reading) -> set[str]:
    """What only the rules can read, such as totals, pages, seats and settings. The tagger must not lose any."""
    elements = _elements(reading)
    options = [option for element in elements for option in element.get("options", []) if isinstance(option, dict)]
    settings = [edit.operation.get("changes", {}).get("settings", {}) for edit in reading.edits]
    types = {element["type"] for element in elements if element["type"] not in TYPES}
    return types.union(*options, *settings, (["unique"] if any(element.get("unique") for element in elements) else []))


def _is_sound(reading: Reading) -> bool:
    try:
        return validate(build([edit.operation for edit in reading.edits])).valid
    except InvalidEdit:
        return False
