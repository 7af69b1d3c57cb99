"""Which questions a repeating group holds, chosen by tick boxes in its editor. Every list here is flat."""

from typing import Any

from django.http import QueryDict

from forms_backend.definition.edits import Operation
from forms_backend.fields import Element, field_type

FIELD = "members"


def offered(elements: list[Element], group: str | None, posted: QueryDict) -> list[dict[str, Any]]:
    """Its own questions, and those outside any group that could repeat."""
    fitting = (item for item in elements if item.get("group") in (None, group) and field_type(item).can_be_in_a_row)
    ticked = _ticked(elements, group, posted)
    return [{"key": item["key"], "label": item["label"], "is_ticked": item["key"] in ticked} for item in fitting]


def moves(elements: list[Element], group: str, posted: QueryDict) -> list[Operation]:
    """A question that leaves goes below the group."""
    ticked, keys = _ticked(elements, group, posted), [item["key"] for item in elements]
    own = [item["key"] for item in elements if item.get("group") == group]
    joining = [key for key in keys if key in ticked and key not in own]
    leaving: list[Operation] = [{"op": "move", "key": key, "after": group} for key in own[::-1] if key not in ticked]
    first = next((key for key in own if key in ticked), None)
    return leaving + [
        {"op": "move", "key": key, "before": first}
        if first and keys.index(key) < keys.index(group)
        else {"op": "move", "key": key, "into": group}
        for key in joining
    ]


def wrapping(addition: Operation, elements: list[Element], posted: QueryDict) -> list[Operation]:
    """A new group takes the place of its first question, if it starts with any."""
    keys = [item["key"] for item in elements if item["key"] in posted.getlist(FIELD)]
    return [{"op": "wrap", "keys": keys, "element": addition["element"]} if keys else addition]


def place_in(elements: list[Element], above: int | None, into: str | None) -> tuple[int, Element]:
    """A new element's position, and its `group` if it has one. It goes below `above` and all that this holds."""
    if above is None:
        above = next((n for n, item in enumerate(elements) if item["key"] == into and "elements" in item), None)
        if above is None:
            return len(elements), {}
    else:
        into = elements[above].get("group")
    return above + 1 + len(elements[above].get("elements", ())), {"group": into} if into else {}


def _ticked(elements: list[Element], group: str | None, posted: QueryDict) -> set[str]:
    if FIELD in posted:
        return set(posted.getlist(FIELD))
    return {item["key"] for item in elements if group and item.get("group") == group}
