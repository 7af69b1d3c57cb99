"""Sets a document beside the form as it is now, and says how each difference or doubt can be mended."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from django.utils.translation import gettext as _

from formagent.documents import wording
from formagent.documents.layout import Document
from formagent.documents.layout.elements import Json, TypeOf, question_of
from formagent.documents.layout.lines import Item
from forms_backend.definition import Definition
from forms_backend.definition.wording import condition_in_words
from forms_backend.fields import FIELD_TYPES

_WANTS_OPTIONS = wording.pattern(r"\b(?:select|choose|tick|circle|rank|of the following)\b|[单多]选|排序")


@dataclass
class Mend:
    label: str
    operations: list[Json]


@dataclass
class Row:
    """One part of the document, and what stands for it in the form."""

    item: Item
    elements: list[Any] = field(default_factory=list)
    place: str = ""  # "title", "description" or "option", if it has become one of those
    doubt: str = ""
    mends: dict[str, Mend] = field(default_factory=dict)

    @property
    def is_left_out(self) -> bool:
        return not (self.elements or self.place)

    @property
    def shown(self) -> list[Json]:
        return [{**element, "type_title": FIELD_TYPES[element["type"]].title} for element in self.elements]


def compare(document: Document, form: Definition, type_of: TypeOf) -> list[Row]:
    rows = _matched(document, form)
    above: Any = None  # the last element before this row
    first = {"before": form["elements"][0]["key"]} if form["elements"] else {}
    for row in rows:
        where = {"after": above["key"]} if above else first
        made = document.made.get(row.item) or []
        if row.is_left_out or row.place == "description":
            _offer_adding(row, made, where, form, type_of)
        elif row.elements:
            _offer_changes(row, made, above, form, type_of)
        above = row.elements[-1] if row.elements else above
    return rows


def _matched(document: Document, form: Definition) -> list[Row]:
    """By key where this reader made the form, and else by wording, so that a model's form is compared too."""
    rows = [Row(item) for item in document.items]
    free: dict[str, Any] = {element["key"]: element for element in form["elements"]}
    for row in rows:
        row.elements = [free.pop(made["key"]) for made in document.made.get(row.item, []) if made["key"] in free]
    for cutoff in (1, 0.75):
        for row in (row for row in rows if not row.elements):
            made = document.made.get(row.item) or [{"label": row.item.stem}]
            gists = {_gist(element["label"]): key for key, element in reversed(free.items())}
            found = get_close_matches(_gist(made[-1]["label"]), gists, 1, cutoff)
            row.elements = [free.pop(gists[gist]) for gist in found if gist]
    options = {_gist(option["label"]) for element in form["elements"] for option in element.get("options", [])}
    for row in (row for row in rows if not row.elements and _gist(row.item.stem)):
        if _gist(row.item.stem) == _gist(form["name"]) or (row.item.lines[0].role == "title" and row is rows[0]):
            row.place = "title"
        elif row.item.stem in form.get("description", ""):
            row.place = "description"
        elif _gist(row.item.stem) in options:
            row.place = "option"
    return rows


def _gist(words: str) -> str:
    return re.sub(r"[\W_]", "", words.casefold())[:100]


def _offer_adding(row: Row, made: list[Json], where: Json, form: Definition, type_of: TypeOf) -> None:
    item, taken = row.item, []
    if row.place:
        rest = form.get("description", "").replace(item.stem, "").replace("\n\n", "\n").strip()
        taken = [{"op": "set", "changes": {"description": rest or None}}]
    is_asked = made and FIELD_TYPES[made[-1]["type"]].is_input
    question = made[-1] if is_asked else question_of(item, type_of, has_round_boxes=False)
    question = {name: value for name, value in question.items() if name != "show_if"}
    if question["label"]:
        row.mends["ask"] = Mend(_("Make it a question"), [*taken, {"op": "add", "element": question, **where}])
    if not row.place and item.stem:
        text = {"type": "paragraph", "label": item.stem}
        row.mends["keep"] = Mend(_("Add as text"), [{"op": "add", "element": text, **where}])


def _offer_changes(row: Row, made: list[Json], above: Any, form: Definition, type_of: TypeOf) -> None:
    element, item = row.elements[-1], row.item
    kind, key = element["type"], element["key"]
    remove = {"op": "remove", "key": key}

    def change(label: str, /, **changes: Any) -> Mend:
        return Mend(label, [{"op": "update", "key": key, "changes": changes}])

    if "show_if" in element:
        by_key, condition = {each["key"]: each for each in form["elements"]}, element["show_if"]
        sentence = _("Skipped if %s.") if "not" in condition else _("Shown only if %s.")
        row.doubt = sentence % condition_in_words(condition.get("not", condition), by_key)
        row.mends["everyone"] = change(_("Ask everyone"), show_if=None)
    if not FIELD_TYPES[kind].is_input:
        asked = question_of(item, type_of, has_round_boxes=False)
        row.mends["ask"] = Mend(_("Make it a question"), [{"op": "add", "element": asked, "after": key}, remove])
    elif "options" in element and "rows" not in element and "correct" not in element:
        if kind == "checkboxes":
            row.mends["one"] = change(_("One answer"), type="radio")
        else:
            row.mends["several"] = change(_("Several answers"), type="checkboxes")
        if item.is_guess and item.options:
            row.mends["split"] = Mend(_("These are questions"), _as_questions(item, key, type_of))
        if len(item.lines) == 1:  # Its options may be the clauses of a sentence.
            row.mends["text"] = change(_("Just text"), type="paragraph", label=item.lines[0].words)
    elif "options" not in element and "elements" not in element:
        if kind == "yes_no":
            row.mends["write"] = change(_("Let them write"), type="text")
        if above and "options" in above and "rows" not in above:
            options = {"options": [*above["options"], element["label"]]}
            joined = [{"op": "update", "key": above["key"], "changes": options}, remove]
            row.mends["option"] = Mend(_("An option of the one above"), joined)
        row.mends["text"] = change(_("Just text"), type="paragraph")
    row.mends["remove"] = Mend(_("Remove"), [remove])
    if made and made[-1]["type"] == kind and FIELD_TYPES[kind].is_input:  # Once its type is changed, it has been seen.
        row.doubt = row.doubt or _doubt(item)


def _doubt(item: Item) -> str:
    if item.is_guess:
        return _("These may not be its options.") if item.options else _("This may not be a question.")
    wants_options = not item.is_answered and _WANTS_OPTIONS.search(" ".join([item.stem, *item.notes]))
    return _("I found no options for it.") if wants_options else ""


def _as_questions(item: Item, key: str, type_of: TypeOf) -> list[Json]:
    asked = [question_of(Item("question", label, item.lines[:1]), type_of, False) for label in reversed(item.options)]
    added = [{"op": "add", "element": element, "after": key} for element in asked]
    return [{"op": "update", "key": key, "changes": {"type": "text"}}, *added]
