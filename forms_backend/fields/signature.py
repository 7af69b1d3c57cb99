"""A signature: {"name": typed text}, {"drawing": strokes}, or both.

A drawing is never an image file. It is the `d` of an SVG path on a pad of 600 by 200, which holds only M, L and digits.
"""

import re
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.charts import Chart
from forms_backend.fields.properties import HELP, PLACEHOLDER

_STROKES = re.compile(r"(M[0-9]{1,3} [0-9]{1,3}(L[0-9]{1,3} [0-9]{1,3})+)+")


def _is_drawing(strokes: str) -> bool:
    return len(strokes) <= limits.MAX_DRAWING_LENGTH and _STROKES.fullmatch(strokes) is not None


def _names(element: Element) -> dict[str, str]:
    return {"name": element["key"], "drawing": f"{element['key']}.drawing"}


class Signature(FieldType):
    name = "signature"
    answer_kind = "compound"
    can_prefill = False
    has_drawing = True
    title = gettext_lazy("Signature")
    description = "A signature, drawn or typed as a name."
    other_names = ("sign", "autograph", "e_signature")
    properties = HELP | PLACEHOLDER  # no default: nobody signs for someone else
    template = "fields/signature.html"
    chart = Chart()
    missing = gettext_lazy("Please sign, or type your name.")

    def parts(self, element: Element) -> list[str]:
        return ["drawing"]

    def entry(self, element: Element, posted: Posted) -> dict[str, str]:
        parts = {part: " ".join(self.typed({"key": name}, posted).split()) for part, name in _names(element).items()}
        return {part: text for part, text in parts.items() if text}

    def clean(self, element: Element, entry: dict[str, str], settings: Settings) -> dict[str, str]:
        if "drawing" in entry and not _is_drawing(entry["drawing"]):
            raise Refusal(_("The drawing could not be read. Sign again, or type your name."))
        if (used := len(entry.get("name", ""))) > limits.MAX_NAME_LENGTH:
            message = _("Use at most %(most)s characters. You have %(used)s.")
            raise Refusal(message % {"most": limits.MAX_NAME_LENGTH, "used": used})
        return entry

    def sample(self, element: Element, settings: Settings) -> dict[str, str]:
        return {"name": "Sample"}

    def as_posted(self, element: Element, answer: dict[str, str]) -> dict[str, list[str]]:
        return {name: [answer[part]] for part, name in _names(element).items() if part in answer}

    def display(self, element: Element, answer: Any) -> str:
        if not isinstance(answer, dict):
            return super().display(element, answer)
        return answer.get("name") or _("Signed by hand")

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # Never `required`, since a drawing will do, and never filled in by the browser.
        return {
            "name": element["key"],
            "type": "text",
            "autocomplete": "off",
            "placeholder": element.get("placeholder"),
        }

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        drawing = self.entry(element, posted).get("drawing", "")
        return {
            "value": self.typed(element, posted),
            "drawing": drawing if _is_drawing(drawing) else "",
            "longest": str(limits.MAX_DRAWING_LENGTH),
        }

    def assets(self, element: Element) -> tuple[str, ...]:
        return "respond/widgets.css", "respond/widgets-signature.css", "respond/widgets-signature.js"
