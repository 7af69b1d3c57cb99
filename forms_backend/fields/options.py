"""What choices, grids and rankings do alike with their lists of options."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.errors import Problem
from forms_backend.fields.base import Element, error_in
from forms_backend.schema import Option


def label_of(options: list[Option], value: Any) -> str:
    """The value itself, if its option has since been removed."""
    return next((option["label"] for option in options if option["value"] == value), str(value))


def repeated_in(options: list[Option]) -> str | None:
    counts = Counter((option["label"], option.get("parent")) for option in options)  # two cities may each have a North
    values = Counter(option["value"] for option in options)
    labels = (label for (label, _parent), times in counts.items() if times > 1)
    return next(labels, None) or next((value for value, times in values.items() if times > 1), None)


def option_problems(element: Element, options: list[Option]) -> Iterator[Problem]:
    if not options:
        yield error_in(element, "no_options", _("“%(label)s” has no options."), _("Add the options to choose from."))
    if repeated := repeated_in(options):
        message = _("“%(label)s” has the option “%(option)s” more than once.")
        yield error_in(element, "duplicate_option", message, _("Remove or rename one of them."), option=repeated)
