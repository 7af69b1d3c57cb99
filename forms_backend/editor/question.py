"""The editors of a question, of a new question and of the form's title."""

from typing import Any, cast
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.definition.edits import Operation
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.groups import flat
from forms_backend.editor import lists, members
from forms_backend.editor.controls import changes_in, controls_for
from forms_backend.editor.outline import show_outline
from forms_backend.editor.question_form import QuestionForm
from forms_backend.editor.saving import Panel
from forms_backend.fields import FIELD_TYPES, Element, FieldType, field_type
from forms_backend.schema import FORM_PROPERTIES
from forms_backend.schema.declaration import schemas_of
from forms_backend.views.guard import owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def edit(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """`?key=` names the question."""
    panel = Panel(request, form_id)
    position = panel.position_of(request.GET.get("key", ""))
    if position is None:
        return show_outline(panel, [_("That question is no longer in the form.")])
    element = panel.elements[position]
    if "table" in request.GET and "options" in element and "group" not in element:
        return lists.table(panel, element)
    panel.address = _address_of(panel, element)
    question = QuestionForm(panel.draft, element, position, request.POST)
    if _is_saving(request):
        changes, panel.problems = changes_in(question.controls)
        if question.kind.name != element["type"]:
            changes["type"] = question.kind.name
        operations = [_update(panel, question.retyped, position, changes)] if changes else []
        if question.kind.has_rows:
            operations += members.moves(panel.elements, element["key"], request.POST)
        if not panel.problems and panel.save_if_sound(operations):
            return _show_saved(panel, element["key"])
    return _show(panel, question, element)


@require_http_methods(["GET", "POST"])
@owner_view
def add(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """Asks for a `?type=`, then for the question. Nothing is added until it is saved.

    `?after=` names its place, or `?into=` its repeating group.
    """
    panel = Panel(request, form_id)
    panel.address = request.get_full_path()
    position, home = members.place_in(
        panel.elements, panel.position_of(request.GET.get("after", "")), request.GET.get("into")
    )
    if "table" in request.GET:
        return lists.table(panel, after=request.GET.get("after", ""))
    if request.GET.get("type") not in FIELD_TYPES:
        return render(request, "editor/types.html", {"panel": panel, "groups": _type_groups(home), "home": home})
    element: Element = {"type": request.GET["type"]} | home
    if not (home or request.GET.get("after")):
        position = _end_for(element, panel.elements)
    question = QuestionForm(panel.draft, element, position, request.POST)
    if _is_saving(request):
        changes, panel.problems = changes_in(question.controls)
        new = {"type": question.kind.name, **changes}
        before = {item["key"] for item in flat(panel.form.definition["elements"])}
        operations = [_addition(panel, position, new | home)]
        if question.kind.has_rows:
            operations = members.wrapping(operations[0], panel.elements, request.POST)
        if not panel.problems and panel.save_if_sound(operations):
            return _show_saved(panel, next(item["key"] for item in panel.elements if item["key"] not in before))
    return _show(panel, question, element)


@require_http_methods(["GET", "POST"])
@owner_view
def title(request: HttpRequest, form_id: UUID) -> HttpResponse:
    panel = Panel(request, form_id)
    properties = schemas_of(FORM_PROPERTIES)
    controls = controls_for(properties, cast(Element, panel.draft), [])
    if request.method == "POST":
        for control in controls:
            control.take(request.POST)
        changes, panel.problems = changes_in(controls)
        if not panel.problems and panel.save([{"op": "set", "changes": changes}]):
            controls = controls_for(properties, cast(Element, panel.draft), [])
    return panel.show("editor/title.html", controls=controls)


def _end_for(new: Element, elements: list[Element]) -> int:
    """Below a different thank-you, a question would turn it into being screened out."""
    end, screening = len(elements), screening_keys(elements)
    while end and field_type(elements[end - 1]).ends_form and elements[end - 1]["key"] not in screening:
        end -= 1
    return len(elements) if field_type(new).ends_form else end


def _is_saving(request: HttpRequest) -> bool:
    """A change of type, or of a condition's question, posts too, but only to get other controls."""
    return request.method == "POST" and "redraw" not in request.POST


def _update(panel: Panel, element: Element, position: int, changes: dict[str, Any]) -> Operation:
    is_gone = all(item["key"] != element["key"] for item in flat(panel.form.definition["elements"]))
    if is_gone and "despite" in panel.request.POST:  # To apply it anyway is to bring the question back.
        return _addition(panel, position, {**element, **changes})
    return {"op": "update", "key": element["key"], "changes": changes}


def _addition(panel: Panel, position: int, element: dict[str, Any]) -> Operation:
    """Below the nearest question above that is still in the form."""
    group = element.get("group")
    present = [item["key"] for item in flat(panel.form.definition["elements"]) if item.get("group") == group]
    above = [item["key"] for item in panel.elements[:position] if item["key"] in present]
    addition: Operation = {"op": "add", "element": element}
    if group and not present:
        return addition | {"into": group}
    return addition | {"after": above[-1]} if above else addition | {"before": present[0]} if present else addition


def _address_of(panel: Panel, element: Element) -> str:
    return f"{reverse('forms:edit_question', args=[panel.form.pk])}?{urlencode({'key': element['key']})}"


def _show_saved(panel: Panel, key: str) -> HttpResponse:
    position = panel.position_of(key)
    if position is None:
        return show_outline(panel, [_("That question is no longer in the form.")])
    element = panel.elements[position]
    panel.address = _address_of(panel, element)
    return _show(panel, QuestionForm(panel.draft, element, position, QueryDict()), element)


def _show(panel: Panel, question: QuestionForm, element: Element) -> HttpResponse:
    context = {
        "element": element,
        "kind": question.kind,
        "groups": _type_groups(element),
        "members": members.offered(panel.elements, element.get("key"), panel.request.POST)
        if question.kind.has_rows
        else None,
        "has_table": "depends_on" in element and "group" not in element,
        "set_aside": question.set_aside,
        **question.sections(),
    }
    if "redraw" in panel.request.POST:
        return render(panel.request, "editor/question.html", {"panel": panel, **context})
    return panel.show("editor/question.html", **context)


def _type_groups(element: Element) -> list[dict[str, Any]]:
    """The registry's types, by the kind of answer that they take."""
    choices, more = (_("Choices"), "choice"), (_("Files and more"), "paperclip")
    headings: dict[Any, tuple[str, str]] = {
        "text": (_("Text and contact"), "text"),
        **dict.fromkeys(("choice", "choices", "boolean"), choices),
        "number": (_("Numbers and ratings"), "hash"),
        "moment": (_("Dates and times"), "calendar"),
        "compound": more,
        "unasked": (_("Layout and automatic"), "layout"),
    }
    groups: dict[tuple[str, str], list[FieldType]] = {heading: [] for heading in headings.values()}
    for kind in (kind for kind in FIELD_TYPES.values() if kind.can_be_in_a_row or "group" not in element):
        groups[headings.get(kind.answer_kind if kind.is_input else "unasked", more)].append(kind)
    return [{"title": title, "icon": icon, "kinds": kinds} for (title, icon), kinds in groups.items()]
