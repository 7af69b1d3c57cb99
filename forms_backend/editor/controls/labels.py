"""The editor's words for properties and their values. A property that is not here goes by its schema's title."""

from typing import Any, get_args

from django.utils.translation import gettext_lazy, pgettext_lazy

from forms_backend.fields.base import AnswerKind
from forms_backend.schema import FORM_PROPERTIES, OPTION_PROPERTIES, PROPERTIES

LABELS: dict[str, Any] = {name: item.label for name, item in (FORM_PROPERTIES | OPTION_PROPERTIES | PROPERTIES).items()}

# By kind of answer, where that makes a property mean something else.
LABELS_BY_KIND: dict[Any, dict[str, Any]] = {
    kind: {name: item.labels_by_kind[kind] for name, item in PROPERTIES.items() if kind in item.labels_by_kind}
    for kind in get_args(AnswerKind)
}
PICTURE_LABELS: dict[str, Any] = {"label": LABELS["alt"], "help": gettext_lazy("Caption")}

CHOICE_LABELS: dict[str, Any] = {value: label for item in PROPERTIES.values() for value, label in item.choices.items()}

OPERATORS: dict[str, Any] = {
    "equals": pgettext_lazy("condition", "is"),
    "includes": pgettext_lazy("condition", "includes"),
    "not_equals": pgettext_lazy("condition", "is not"),
    "gt": pgettext_lazy("condition", "is more than"),
    "gte": pgettext_lazy("condition", "is at least"),
    "lt": pgettext_lazy("condition", "is less than"),
    "lte": pgettext_lazy("condition", "is at most"),
    "answered": pgettext_lazy("condition", "is answered"),
    "not_answered": pgettext_lazy("condition", "is not answered"),
}
MOMENT_OPERATORS: dict[str, Any] = {
    "gt": pgettext_lazy("condition", "is after"),
    "gte": pgettext_lazy("condition", "is not before"),
    "lt": pgettext_lazy("condition", "is before"),
    "lte": pgettext_lazy("condition", "is not after"),
}
