"""Questions that are answered by choosing among options. Answers hold the options' values."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings, error_in
from forms_backend.fields.properties import HELP, OPTIONS, PLACEHOLDER, count

_OPTION_NAME = {"type": ["string", "number"], "maxLength": limits.MAX_OPTION_LENGTH}
_ONE_DEFAULT = {"default": _OPTION_NAME | {"description": "Value or label of the option chosen at the start."}}


class Choice(FieldType):
    template = "fields/choices.html"
    missing = gettext_lazy("Please choose an option.")

    def options(self, element: Element) -> list[dict[str, str]]:
        return element["options"]

    def clean(self, element: Element, entry: Any, settings: Settings) -> Any:
        if not any(option["value"] == entry for option in self.options(element)):
            raise Refusal(_("Choose from the options shown."))
        return entry

    def sample(self, element: Element, settings: Settings) -> Any:
        return self.options(element)[0]["value"]

    def display(self, element: Element, answer: Any) -> str:
        label = next((option["label"] for option in self.options(element) if option["value"] == answer), None)
        return label or super().display(element, answer)

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        return {"options": self.options(element), "chosen": set(posted.get(element["key"], ()))}

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        options = self.options(element)
        if not options:
            yield error_in(
                element, "no_options", _("“%(label)s” has no options."), _("Add the options to choose from.")
            )
        counts = (Counter(option[part] for option in options) for part in ("label", "value"))
        repeated = next((name for counted in counts for name, times in counted.items() if times > 1), None)
        if repeated:
            message = _("“%(label)s” has the option “%(option)s” more than once.")
            yield error_in(element, "duplicate_option", message, _("Remove or rename one of them."), option=repeated)


class Select(Choice):
    name = "select"
    title = gettext_lazy("Drop-down list")
    description = "One choice from a drop-down list; best for many options."
    other_names = ("dropdown", "drop_down", "list", "enum")
    properties = HELP | PLACEHOLDER | OPTIONS | _ONE_DEFAULT
    template = "fields/select.html"


class Radio(Choice):
    name = "radio"
    title = gettext_lazy("Single choice")
    description = "One choice, with every option in view; best for a few options."
    other_names = ("choice", "single_choice", "multiple_choice", "radio_group")
    properties = HELP | OPTIONS | _ONE_DEFAULT
    attributes = {"type": "radio"}


class Checkboxes(Choice):
    name = "checkboxes"
    title = gettext_lazy("Multiple choice")
    description = "Any number of choices."
    other_names = ("checkbox", "multiselect", "multi_select", "checkbox_group")
    properties = {
        **HELP,
        **OPTIONS,
        "default": {
            "type": "array",
            "items": _OPTION_NAME,
            "maxItems": limits.MAX_OPTIONS,
            "description": "Values or labels of the options ticked at the start.",
        },
        "min": count(limits.MAX_OPTIONS, "Fewest boxes ticked."),
        "max": count(limits.MAX_OPTIONS, "Most boxes ticked.", lowest=1),
    }
    attributes = {"type": "checkbox"}
    missing = gettext_lazy("Please choose at least one option.")

    def entry(self, element: Element, posted: Posted) -> set[str]:
        return set(posted.get(element["key"], ())) - {""}

    def clean(self, element: Element, entry: set[str], settings: Settings) -> list[str]:
        ticked = [option["value"] for option in self.options(element) if option["value"] in entry]
        if len(ticked) < len(entry):
            raise Refusal(_("Choose from the options shown."))
        if len(ticked) < element.get("min", 0):
            raise Refusal(_("Choose at least %(min)s.") % element)
        if len(ticked) > element.get("max", len(ticked)):
            raise Refusal(_("Choose at most %(max)s.") % element)
        return ticked

    def sample(self, element: Element, settings: Settings) -> list[str]:
        return [option["value"] for option in self.options(element)[: element.get("min") or 1]]

    def as_posted(self, element: Element, answer: list[str]) -> dict[str, list[str]]:
        return {element["key"]: list(answer)}

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # On a checkbox, `required` would demand that very box.
        return super().control_attributes(element) | {"required": False}

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        if 0 < (boxes := len(self.options(element))) < element.get("min", 0):
            message = _("“%(label)s” asks for %(fewest)s choices but offers only %(boxes)s.")
            hint = _("Lower the minimum or add options.")
            yield error_in(element, "unsatisfiable", message, hint, fewest=element["min"], boxes=boxes)
