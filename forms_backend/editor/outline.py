"""The list of every element, hidden ones included, from which they are moved, duplicated and deleted."""

from collections.abc import Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend.definition.diff import changes
from forms_backend.definition.edits import Operation, end_of_group
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.groups import flat
from forms_backend.definition.hints import shorten
from forms_backend.definition.piping import readable
from forms_backend.definition.wording import condition_in_words
from forms_backend.editor.saving import Panel
from forms_backend.fields import Element, field_type
from forms_backend.schema import Json
from forms_backend.views.guard import owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def outline(request: HttpRequest, form_id: UUID) -> HttpResponse:
    """A post does `action` to the element `key`. A move goes `onto` another element, or `by` a number of places."""
    panel = Panel(request, form_id)
    if request.method == "GET":
        return show_outline(panel)
    key, action = request.POST.get("key", ""), request.POST.get("action")
    position = panel.position_of(key)
    if position is None:
        return show_outline(panel, [_("That question is no longer in the form.")])
    elements, before = panel.elements, panel.form.definition
    key = elements[position]["key"]
    operations: list[Operation]
    if action == "duplicate":
        operations = [{"op": "add", "element": _copy_of(elements[position], elements), "after": key}]
    elif action == "delete":
        operations = [{"op": "remove", "key": key}]
    elif action == "unwrap":
        operations = [{"op": "unwrap", "key": key}]
    elif (onto := panel.position_of(request.POST.get("onto", ""))) is not None:
        operations = _move(elements, position, str(onto - position))
    else:
        operations = _move(elements, position, request.POST.get("by", ""))
    if not panel.save_if_sound(operations):
        return show_outline(panel, key=key)
    made = changes(before, panel.draft)
    if action in ("duplicate", "delete", "unwrap"):
        added = next((change.key for change in made if change.kind == "added"), None)
        return show_outline(panel, [change.description for change in made], added or "")
    return show_outline(panel, key=key, announcement=_place_in_words(panel, key))


def show_outline(panel: Panel, news: Sequence[str] = (), key: str = "", announcement: str = "") -> HttpResponse:
    """`key` is the element that was just acted on."""
    panel.address = reverse("forms:questions_panel", args=[panel.form.pk])
    worded = flat(readable(panel.draft)["elements"])
    elements, screening = {element["key"]: element for element in worded}, screening_keys(worded)
    items = [
        {
            "element": element,
            "kind": field_type(element),
            "condition": condition_in_words(element["show_if"], elements) if "show_if" in element else "",
            "screens_out": element["key"] in screening,
        }
        for element in worded
    ]
    return panel.show("editor/outline.html", items=items, news=news, key=key, announcement=announcement)


def _move(elements: list[Element], position: int, by: str) -> list[Operation]:
    try:
        target = position + int(by)
    except ValueError:
        return []
    if target > position:  # Its follow-ups go with it, so it must pass the first element that is not one.
        target = max(target, end_of_group(elements, position))
    reached = elements[max(0, min(target, len(elements) - 1))]
    if group := elements[position].get("group"):  # It stays in its group, and others stay out.
        siblings = [element for element in elements if element.get("group") == group]
        neighbour = (reached if reached in siblings else siblings[-1 if target > position else 0])["key"]
    else:
        neighbour = reached.get("group", reached["key"])
    move: Operation = {"op": "move", "key": elements[position]["key"]}
    return [move | {"after": neighbour} if target > position else move | {"before": neighbour}]


def _copy_of(element: Element, elements: list[Element]) -> Json:
    """Under a label of its own, so that the chat and the export can tell the two apart."""
    labels, stem = {item["label"] for item in elements}, element["label"][: field_type(element).longest_label - 8]
    label = next(label for number in range(2, len(labels) + 3) if (label := f"{stem} ({number})") not in labels)
    return {**element, "key": None, "label": label}


def _place_in_words(panel: Panel, key: str) -> str:
    elements, position = panel.elements, panel.position_of(key)
    if position is None:
        return ""
    place = {"label": shorten(elements[position]["label"]), "place": position + 1, "count": len(elements)}
    return _("“%(label)s” is now at place %(place)s of %(count)s.") % place
