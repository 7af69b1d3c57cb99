"""Dependent lists, made and changed as one table."""

import csv
from io import StringIO

from django.http import HttpResponse
from django.utils.translation import gettext as _

from forms_backend.definition import list_tables
from forms_backend.definition.edits import Operation
from forms_backend.editor.outline import show_outline
from forms_backend.editor.saving import Panel
from forms_backend.fields import Element
from forms_backend.schema import Json


def table(panel: Panel, element: Element | None = None, after: str = "") -> HttpResponse:
    """Of the lists above and below `element`, or else of new ones."""
    panel.address = panel.request.get_full_path()
    chain = _whole_chain(element, panel.draft["elements"]) if element else []
    if panel.request.method != "POST":
        return panel.show("editor/lists.html", table=_as_text(chain))
    text = panel.request.POST.get("table", "")
    headings, *paths = list_tables.paths_in(list_tables.rows_in(text)) or [()]
    if not 2 <= len(headings) <= list_tables.MOST_COLUMNS or max(map(len, paths), default=0) != len(headings):
        message = _("The first line must name 2 to %s lists, and the lines below must fill as many columns.")
        panel.problems = [message % list_tables.MOST_COLUMNS]
    elif panel.save_if_sound(_operations(panel.draft["elements"], chain, headings, paths, after)):
        return show_outline(panel, [_("Saved the lists: %s") % " → ".join(headings)])
    return panel.show("editor/lists.html", table=text)


def _operations(
    elements: list[Element], chain: list[Element], headings: list_tables.Path, paths: list[list_tables.Path], after: str
) -> list[Operation]:
    lists: list[Json] = [{"key": element["key"]} for element in chain[: len(headings)]]
    lists += [{"label": heading} for heading in headings[len(lists) :]]
    renamed = (pair for pair in zip(chain, headings, strict=False) if pair[0]["label"] != pair[1])
    renaming: list[Operation] = [{"op": "update", "key": old["key"], "changes": {"label": new}} for old, new in renamed]
    return list_tables.operations_for(elements, paths, lists, after) + renaming


def _whole_chain(element: Element, elements: list[Element]) -> list[Element]:
    for later in elements[elements.index(element) + 1 :]:
        if later.get("depends_on") == element["key"]:
            element = later
    return list_tables.chain_of(element, elements)


def _as_text(chain: list[Element]) -> str:
    """A row for each way down, in the order of the lists. An option that is always offered has no place in it."""
    below: dict[list_tables.Path, list[list_tables.Path]] = {}
    for depth in range(1, len(chain) + 1):
        for path in list_tables.paths_of(chain[:depth]).values():
            if len(path) == depth:
                below.setdefault(path[:-1], []).append(path)

    def ends(path: list_tables.Path) -> list[list_tables.Path]:
        return [end for child in below[path] for end in ends(child)] if path in below else [path]

    text = StringIO()
    if chain:
        csv.writer(text, delimiter="|", lineterminator="\n").writerows([[one["label"] for one in chain], *ends(())])
    return text.getvalue()
