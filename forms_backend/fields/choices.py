"""Questions that are answered by choosing among options. Answers hold the options' values."""

from collections.abc import Iterator
from typing import Any, cast

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields import pictures
from forms_backend.fields.base import AnswerKind, Element, FieldType, Posted, Refusal, Settings, error_in, warning_in
from forms_backend.fields.charts import Bars
from forms_backend.fields.options import Option, option_problems
from forms_backend.fields.properties import HELP, OPTION_NAME, OPTIONS, PLACEHOLDER, count, option_names
from forms_backend.fields.regional import in_money
from forms_backend.schema import as_json

_LONG_LIST = 15  # with more options than this, a list can be searched
_ONE_DEFAULT = {"default": OPTION_NAME | {"description": "Value or label of the option chosen at the start."}}


class Choice(FieldType):
    template = "fields/choices.html"
    answer_kind: AnswerKind = "choice"
    chart = Bars()
    search_script = "respond/widgets-filter.js"
    missing = gettext_lazy("Please choose an option.")

    def options(self, element: Element) -> list[Option]:
        return element["options"]

    def clean(self, element: Element, entry: Any, settings: Settings) -> Any:
        if not any(option["value"] == entry for option in self.options(element)):
            raise Refusal(_("Choose from the options shown."))
        return entry

    def parts(self, element: Element) -> list[str]:
        return ["other"] if any(option.get("other") for option in self.options(element)) else []

    def extra_answers(self, element: Element, answer: Any, posted: Posted) -> dict[str, Any]:
        """The text of "Other". The page always posts its box; a program that leaves it out is not asked for it."""
        name, chosen = _other_name(element), answer if isinstance(answer, list) else [answer]
        other = next((item for item in self.options(element) if item.get("other") and item["value"] in chosen), None)
        if other is None or name not in posted:
            return {}
        said = " ".join(self.typed({"key": name}, posted).split())
        if not said:
            raise Refusal(_("You chose “%(label)s”. Please say what it is.") % other)
        if len(said) > limits.MAX_LINE_LENGTH:
            message = _("Use at most %(most)s characters. You have %(used)s.")
            raise Refusal(message % {"most": limits.MAX_LINE_LENGTH, "used": len(said)})
        return {name: said}

    def sample(self, element: Element, settings: Settings) -> Any:
        return self.options(element)[0]["value"]

    def display(self, element: Element, answer: Any) -> str:
        label = next((option["label"] for option in self.options(element) if option["value"] == answer), None)
        return label or super().display(element, answer)

    def render(self, element: Element, *, posted: Posted, error: str | None, settings: Settings) -> SafeString:
        dressed = element | {"options": [_dressed(option, element, settings) for option in self.options(element)]}
        return super().render(dressed, posted=posted, error=error, settings=settings)

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        options = self.options(element)
        return {
            "options": options,
            "chosen": set(posted.get(element["key"], ())),
            "is_long": self.is_searched(element),
            "has_pictures": pictures.has_pictures(element),
            "needs_clearing": self.needs_clearing(element),
            "has_other": any(option.get("other") for option in options),
            "other": self.typed({"key": _other_name(element)}, posted),
        }

    def assets(self, element: Element) -> tuple[str, ...]:
        options = self.options(element)
        clearing = ("respond/widgets-clear.js",) if self.needs_clearing(element) else ()
        pictured = (pictures.STYLES,) if pictures.has_pictures(element) else ()
        if self.is_searched(element):
            return "respond/widgets.css", "respond/widgets-search.css", self.search_script, *clearing, *pictured
        has_extras = any(option.keys() & {"price", "capacity", "other"} for option in options)
        return (("respond/widgets.css", *clearing) if has_extras else clearing) + pictured

    def is_searched(self, element: Element) -> bool:
        if "depends_on" in element:
            return self.is_a_menu and as_json(element).get("most_offered", 0) > _LONG_LIST
        return len(self.options(element)) > _LONG_LIST

    def needs_clearing(self, element: Element) -> bool:
        """A radio button cannot be unticked."""
        return self.attributes.get("type") == "radio" and not element["required"]

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        yield from option_problems(element, self.options(element))
        if self.is_a_menu and pictures.has_pictures(element):
            message = _("“%(label)s” is a drop-down list, which cannot show its options’ pictures.")
            yield warning_in(element, "unseen_pictures", message, _("Make it a single choice."))


def _other_name(element: Element) -> str:
    return f"{element['key']}.other"


def _dressed(option: Option, element: Element, settings: Settings) -> Option:
    price = in_money(option["price"], settings) if "price" in option and not element.get("hide_prices") else None
    return cast(Option, {**option, "price_text": price, "has_seats": "capacity" in option})  # for the template


class Select(Choice):
    name = "select"
    title = gettext_lazy("Drop-down list")
    description = "One choice from a drop-down list; best for many options."
    other_names = ("dropdown", "drop_down", "list", "enum")
    properties = HELP | PLACEHOLDER | OPTIONS | _ONE_DEFAULT
    template = "fields/select.html"
    is_a_menu = True
    search_script = "respond/widgets-combobox.js"


class Radio(Choice):
    name = "radio"
    title = gettext_lazy("Single choice")
    description = "One choice, with every option in view; best for a few options."
    other_names = ("choice", "single_choice", "multiple_choice", "radio_group")
    properties = HELP | OPTIONS | _ONE_DEFAULT
    attributes = {"type": "radio"}


class Checkboxes(Choice):
    name = "checkboxes"
    answer_kind = "choices"
    title = gettext_lazy("Multiple choice")
    description = "Any number of choices."
    other_names = ("checkbox", "multiselect", "multi_select", "checkbox_group")
    properties = {
        **HELP,
        **OPTIONS,
        "default": option_names(limits.MAX_OPTIONS, "Values or labels of the options ticked at the start."),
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
        alone = next((item for item in self.options(element) if item.get("exclusive") and item["value"] in entry), None)
        if alone and len(ticked) > 1:
            raise Refusal(_("“%(label)s” cannot be chosen together with other options.") % alone)
        if len(ticked) < element.get("min", 0) and not alone:
            raise Refusal(_("Choose at least %(min)s.") % element)
        if len(ticked) > element.get("max", len(ticked)):
            raise Refusal(_("Choose at most %(max)s.") % element)
        return ticked

    def sample(self, element: Element, settings: Settings) -> list[str]:
        fewest, options = element.get("min") or 1, self.options(element)
        plain = [option["value"] for option in options if not option.get("exclusive")]
        alone = [option["value"] for option in options if option.get("exclusive")]
        return plain[:fewest] if len(plain) >= fewest else alone[:1] or plain

    def assets(self, element: Element) -> tuple[str, ...]:
        has_exclusive = any(option.get("exclusive") for option in self.options(element))
        return super().assets(element) + (("respond/widgets-exclusive.js",) if has_exclusive else ())

    def as_posted(self, element: Element, answer: list[str]) -> dict[str, list[str]]:
        return {element["key"]: list(answer)}

    def cell(self, element: Element, answer: list[str]) -> str:
        labels = (self.display(element, value) for value in answer)
        return "; ".join(f"“{label}”" if ";" in label else label for label in labels)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # On a checkbox, `required` would demand that very box.
        return super().control_attributes(element) | {"required": False}

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        if 0 < (boxes := len(self.options(element))) < element.get("min", 0):
            message = _("“%(label)s” asks for %(fewest)s choices but offers only %(boxes)s.")
            hint = _("Lower the minimum or add options.")
            yield error_in(element, "unsatisfiable", message, hint, fewest=element["min"], boxes=boxes)
