"""The columns that a quiz adds at the end of a sheet."""

from django.utils.translation import gettext as _

from forms_backend.fields.base import Cell
from forms_backend.services.reports.marks import Key, Marks


def headings(key: Key) -> list[str]:
    each = (_("Points: %(label)s") % element for element in key.elements.values())
    return [_("Score"), _("Out of"), *([_("Passed")] if key.pass_mark is not None else []), *each]


def cells(key: Key, marks: Marks) -> list[Cell | None]:
    """Empty for a question that was not shown, or has yet to be marked by hand."""
    passed = [{True: _("Yes"), False: _("No"), None: None}[marks.passed]] if key.pass_mark is not None else []
    each = (marks.by_key[name].points if name in marks.by_key else None for name in key.elements)
    return [marks.score, marks.max_score, *passed, *each]
