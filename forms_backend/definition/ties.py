"""Answers that an earlier one limits: a date by `not_before`, and a list's options by `depends_on`."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition.hints import shorten
from forms_backend.fields import Element, Posted, Refusal, Settings, field_type
from forms_backend.schema import as_json

TIES = ("not_before", "depends_on")
MOST_IN_THE_PAGE = 200  # options of a dependent drop-down list


def is_fetched(element: Element) -> bool:
    """Whether the page asks for this list's options as it needs them. Seats are counted only in the page."""
    is_long = "depends_on" in element and len(element["options"]) > MOST_IN_THE_PAGE
    return is_long and field_type(element).is_a_menu and all("capacity" not in item for item in element["options"])


def tied_to(element: Element) -> list[str]:
    return [as_json(element)[name] for name in TIES if name in element]


def narrowed(element: Element, answer: Any) -> Element:
    """A dependent list as it is offered after this earlier answer. It asks for no more than it then holds."""
    options = [option for option in element["options"] if option.get("parent", answer) == answer]
    offered = element | {"options": options, "required": element["required"] and bool(options)}
    if "min" in element:
        offered["min"] = min(element["min"], sum(not option.get("exclusive") for option in options))
    return offered


def loosened(element: Element) -> Element:
    """It accepts whatever it does after any earlier answer. A list with nothing on offer may be left blank."""
    if "depends_on" not in element:
        return element
    return element | {"required": False} | ({"min": 0} if "min" in element else {})


def read_tied(
    element: Element, posted: Posted, earlier: Mapping[str, Any], elements: Mapping[str, Element], settings: Settings
) -> Any:
    """Like the field type's `read`, given the `earlier` answers. Raises `Refusal`."""
    kind = field_type(element)
    if above := element.get("depends_on"):
        offered = narrowed(element, earlier.get(above))
        withheld = {option["value"] for option in element["options"]} - {item["value"] for item in offered["options"]}
        if withheld.intersection(posted.get(element["key"], ())):
            raise Refusal(_("Choose an option that goes with your answer to “%(label)s”.") % _named(above, elements))
        return kind.read(offered, posted, settings)
    answer = kind.read(element, posted, settings)
    if answer and (start := element.get("not_before")) and answer < str(earlier.get(start) or ""):
        raise Refusal(_("This cannot be before your answer to “%(label)s”.") % _named(start, elements))
    return answer


def _named(key: str, elements: Mapping[str, Element]) -> dict[str, str]:
    return {"label": shorten(elements[key]["label"] if key in elements else key)}
