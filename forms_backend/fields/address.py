"""A postal address. The answer is an object of the lines that were filled in."""

from typing import Any

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.characters import narrow
from forms_backend.fields.properties import HELP, PLACEHOLDER, text

# The label of each line, and the name by which browsers fill it in.
LINES = {
    "line1": (gettext_lazy("Street address"), "address-line1"),
    "line2": (gettext_lazy("Flat, floor or building"), "address-line2"),
    "city": (gettext_lazy("Town or city"), "address-level2"),
    "state": (gettext_lazy("State, province or county"), "address-level1"),
    "postcode": (gettext_lazy("Postal code"), "postal-code"),
    "country": (gettext_lazy("Country or region"), "country-name"),
}
_LARGEST_FIRST = ("country", "state", "city", "postcode", "line1", "line2")
_NEEDED = ("line1", "city")  # many places have no state or no postcode


def _order() -> tuple[str, ...]:
    return _LARGEST_FIRST if get_language() in ("zh-hans", "zh-hant", "ja", "ko") else tuple(LINES)


class Address(FieldType):
    name = "address"
    answer_kind = "compound"
    title = gettext_lazy("Address")
    description = "A postal address in several lines. If required, the street and the town are."
    other_names = ("postal_address", "location", "street")
    properties = {
        **HELP,
        **PLACEHOLDER,
        "default": {
            "type": "object",
            "description": "Lines filled in at the start: line1, line2, city, state, postcode, country.",
            "properties": {line: text(limits.MAX_NAME_LENGTH, "One line.") for line in LINES},
            "additionalProperties": False,
        },
    }
    template = "fields/address.html"
    missing = gettext_lazy("Please enter the street address and the town or city.")

    def parts(self, element: Element) -> list[str]:
        return list(LINES)

    def lines(self, element: Element, posted: Posted) -> dict[str, str]:
        return {line: self.typed({"key": f"{element['key']}.{line}"}, posted) for line in LINES}

    def entry(self, element: Element, posted: Posted) -> dict[str, str]:
        return {line: " ".join(typed.split()) for line, typed in self.lines(element, posted).items() if typed.strip()}

    def clean(self, element: Element, entry: dict[str, str], settings: Settings) -> dict[str, str]:
        if element["required"] and not all(line in entry for line in _NEEDED):
            raise Refusal(str(self.missing))
        if any(len(typed) > limits.MAX_NAME_LENGTH for typed in entry.values()):
            raise Refusal(_("Use at most %(most)s characters in each line.") % {"most": limits.MAX_NAME_LENGTH})
        return {line: narrow(typed).upper() if line == "postcode" else typed for line, typed in entry.items()}

    def sample(self, element: Element, settings: Settings) -> dict[str, str]:
        return {"line1": "1 Sample Street", "city": "Sample Town"}

    def as_posted(self, element: Element, answer: dict[str, str]) -> dict[str, list[str]]:
        return {f"{element['key']}.{line}": [typed] for line, typed in answer.items()}

    def display(self, element: Element, answer: Any) -> str:
        if not isinstance(answer, dict):
            return super().display(element, answer)
        return ", ".join(answer[line] for line in _order() if line in answer)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        return {"type": "text"}

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        typed = self.lines(element, posted)
        lines = [
            {
                "name": line,
                "label": LINES[line][0],
                "autocomplete": LINES[line][1],
                "value": typed[line],
                "required": element["required"] and line in _NEEDED,
            }
            for line in _order()
        ]
        return {"lines": lines}

    def assets(self, element: Element) -> tuple[str, ...]:
        return ("respond/widgets.css",)
