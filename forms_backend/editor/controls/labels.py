"""The editor's words for properties and their values. A property that is not here goes by its schema's title."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

LABELS: dict[str, Any] = {
    "accept": _("Allowed kinds of file"),
    "capacity": _("Seats"),
    "decimals": _("Decimal places"),
    "default": _("Default answer"),
    "description": _("Description"),
    "format": _("Format"),
    "formula": _("Formula"),
    "help": _("Help text"),
    "integer": _("Whole numbers only"),
    "label": _("Wording"),
    "match_field": _("Must match the answer to"),
    "max": _("Maximum"),
    "max_files": _("Most files"),
    "max_label": _("Label of the high end"),
    "max_length": _("Most characters"),
    "max_size_mb": _("Largest file (MB)"),
    "min": _("Minimum"),
    "min_label": _("Label of the low end"),
    "min_length": _("Fewest characters"),
    "money": _("An amount of money"),
    "name": _("Form title"),
    "options": _("Options"),
    "other": _("Asks for details"),
    "placeholder": _("Placeholder"),
    "price": _("Price"),
    "required": pgettext_lazy("editor", "Required"),
    "rows": _("Rows"),
    "show_if": _("When to show it"),
    "unique": _("No two responses may give the same answer"),
    "validation_regex": _("Pattern (regular expression)"),
}

# By kind of answer, where that makes a property mean something else.
LABELS_BY_KIND: dict[Any, dict[str, Any]] = {
    "moment": {"min": _("Earliest"), "max": _("Latest")},
    "choices": {"min": _("Fewest ticked"), "max": _("Most ticked")},
    "compound": {"options": _("Columns")},
}

CHOICE_LABELS: dict[str, Any] = {
    "postcode": _("Postal code of the form’s region"),
    "uk_postcode": _("UK postcode"),
    "us_zip": _("US ZIP code"),
    "ca_postcode": _("Canadian postal code"),
    "cn_postcode": _("Chinese postal code"),
    "cn_resident_id": _("Chinese resident ID number"),
    "cn_credit_code": _("Chinese unified social credit code"),
    "iban": "IBAN",
    "isbn": "ISBN",
}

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
