"""Questions whose answer is a boolean, posted as "yes" or "no"."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend.fields.base import Element, Posted, Refusal, Settings
from forms_backend.fields.choices import Choice
from forms_backend.fields.properties import HELP
from forms_backend.schema import Option


class YesNo(Choice):
    name = "yes_no"
    answer_kind = "boolean"
    title = gettext_lazy("Yes or no")
    description = "A choice of Yes or No. It takes no options."
    other_names: tuple[str, ...] = ("boolean", "bool", "toggle", "switch")
    properties = HELP | {"default": {"type": "boolean", "description": "Chosen at the start."}}
    attributes = {"type": "radio"}
    missing = gettext_lazy("Please choose Yes or No.")

    def options(self, element: Element) -> list[Option]:
        return [{"value": "yes", "label": _("Yes")}, {"value": "no", "label": _("No")}]

    def clean(self, element: Element, entry: str, settings: Settings) -> bool:
        if entry not in ("yes", "no"):
            raise Refusal(str(self.missing))
        return entry == "yes"

    def sample(self, element: Element, settings: Settings) -> bool:
        return True

    def as_posted(self, element: Element, answer: Any) -> dict[str, list[str]]:
        return super().as_posted(element, "yes" if answer else "no")


class Consent(YesNo):
    name = "consent"
    can_prefill = False
    is_never_blank = True
    label_has_marks = True
    title = gettext_lazy("Consent")
    description = "One box to tick, labelled with the statement agreed to. If required, it must be ticked."
    other_names = ("agree", "agreement", "terms")
    properties = HELP  # no default: a box that was ticked beforehand is not consent
    template = "fields/consent.html"
    attributes = {"type": "checkbox"}
    missing = gettext_lazy("Please tick this box to continue.")

    def read(self, element: Element, posted: Posted, settings: Settings) -> bool:
        """A box has no blank state, so unticked is False."""
        agreed = bool(super().read(element, posted, settings))
        if element["required"] and not agreed:
            raise Refusal(str(self.missing))
        return agreed
