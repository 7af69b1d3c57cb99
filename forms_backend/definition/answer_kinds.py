"""What conditions and formulas take an element's answer to be."""

from forms_backend.fields import FIELD_TYPES, Element
from forms_backend.fields.base import AnswerKind


def answer_kind(element: Element) -> AnswerKind | None:
    """None for an element that is only read, or whose type is unknown."""
    kind = FIELD_TYPES.get(element["type"])
    return kind.answer_kind if kind else None
