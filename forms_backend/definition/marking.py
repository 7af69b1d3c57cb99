"""A quiz's key: how right answers are spelt, and what an answer earns."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.fields import FIELD_TYPES, Element, Refusal, field_type
from forms_backend.fields.characters import folded

_BOOLEANS = dict.fromkeys(["yes", "true", "是", "对"], True) | dict.fromkeys(["no", "false", "否", "错"], False)


def is_marked(element: Element) -> bool:
    """With points and no right answer, it is marked by hand."""
    return "correct" in element or "points" in element


def is_quiz(definition: Definition) -> bool:
    return any(map(is_marked, definition["elements"]))


def points_of(element: Element) -> Decimal:
    """Decimal, so that ten questions of 0.1 make 1."""
    return Decimal(str(element.get("points", 1)))


def is_right(element: Element, answer: Any) -> bool:
    accepted = element["correct"]
    if isinstance(answer, list):
        return set(answer) == set(accepted)
    if isinstance(answer, str) and "options" not in element:
        return folded(answer) in {folded(str(text)) for text in accepted}
    return answer in accepted


def key_in_words(element: Element) -> str:
    kind = field_type(element)
    joint = _("; ") if kind.answer_kind == "choices" else _(" or ")
    return joint.join(kind.display(element, answer) for answer in element.get("correct", ()))


def normal_key(element: Element) -> list[Any]:
    """`correct` as answers are stored. What cannot be read so is left for `validate` to report."""
    return list(dict.fromkeys(_as_stored(element, given) for given in element["correct"]))


def _as_stored(element: Element, given: Any) -> Any:
    text, kind = str(given), field_type(element).answer_kind
    if options := element.get("options"):
        named = [option for option in options if text == option["value"]]
        named += [option for option in options if text == option["label"]]
        named += [option for option in options if folded(text) == folded(option["label"])]
        return named[0]["value"] if named else text
    if kind == "boolean":
        return _BOOLEANS.get(folded(text), text)
    if kind == "number":
        with suppress(Refusal):
            return FIELD_TYPES["number"].clean({}, text, {})
    return text
