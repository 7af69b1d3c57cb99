"""What conditions and formulas take each type's answer to be."""

from typing import Literal

from forms_backend.fields import Element

AnswerKind = Literal["text", "number", "boolean", "choice", "choices", "moment", "compound"]

_TYPES: dict[AnswerKind, str] = {
    "text": "text textarea email phone url password password_confirm hidden",
    "number": "number rating scale calculated",
    "boolean": "yes_no consent",
    "choice": "select radio",
    "choices": "checkboxes ranking",
    "moment": "date time datetime",  # ISO text, which sorts by time
    "compound": "matrix file signature address",  # can only be answered or not
}
_KINDS = {name: kind for kind, names in _TYPES.items() for name in names.split()}


def answer_kind(element: Element) -> AnswerKind | None:
    """None for an element that is only read."""
    return _KINDS.get(element["type"])
