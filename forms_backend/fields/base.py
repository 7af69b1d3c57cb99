"""What every field type provides."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, time
from typing import TYPE_CHECKING, Any, Literal

from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields.characters import storable
from forms_backend.fields.charts import Chart, Quotes
from forms_backend.schema import Element, Schema, Settings, as_json

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Posted = Mapping[str, list[str]]
Cell = str | int | float | date | time
# A moment is ISO text, which sorts by time. A compound can only be answered or not.
AnswerKind = Literal["text", "number", "boolean", "choice", "choices", "moment", "compound"]


class Refusal(Exception):
    """An answer cannot be accepted. The message tells the respondent what to do."""


def error_in(element: Element, code: str, message: str, hint: str, **values: Any) -> Problem:
    """The message may name `%(label)s` and any of `values`."""
    return Problem("error", code, element["key"], message % {"label": element["label"], **values}, hint)


def warning_in(element: Element, code: str, message: str, hint: str, **values: Any) -> Problem:
    """Unlike an error, it does not block publishing."""
    return replace(error_in(element, code, message, hint, **values), severity="warning")


class FieldType:
    """One type of element: its schema, widget, cleaning, cell and sample answer.

    Instances hold no state. Each method takes an element in normal form.
    """

    name: str
    title: "StrOrPromise"  # for people
    description: str  # for models and API clients
    other_names: tuple[str, ...] = ()  # what the type gets mistaken for, to hint at the right name
    properties: dict[str, Schema] = {}  # beyond key, type, label and required
    longest_label = limits.MAX_LABEL_LENGTH
    template = "fields/input.html"
    attributes: dict[str, str] = {}  # of the control
    missing: "StrOrPromise" = gettext_lazy("Please answer this question.")

    chart: Chart = Quotes()  # how the summary shows the answers

    answer_kind: AnswerKind | None = "text"  # to conditions, formulas and filters; None if it is only read
    can_prefill = True  # False where a link would agree, sign or attach something on someone's behalf
    is_input = True
    is_automatic = False  # has an answer, though nobody is asked for it
    is_secret = False  # never among the answers, and never sent back to the page
    repeats: str | None = None  # the type that `match_field` must name, if not this one

    # Other code asks for traits such as these, and never for a type's name.
    is_hidden = False  # its answer comes with the link, and the respondent never sees it
    is_calculated = False  # its answer is worked out from its `formula`
    starts_page = False
    ends_form = False  # while it is shown, no later question is
    is_a_menu = False  # its options are out of sight until it is opened
    is_a_day = False  # two such answers are a number of days apart
    takes_files = False
    has_rows = False  # its answer is a list of rows, each with answers to its own `elements`
    has_drawing = False  # its answer holds a drawing, a typed name, or both
    is_ordered = False  # its answer is all of its options, in an order that matters
    is_stepped = False  # its answer is one of a row of whole numbers
    is_never_blank = False  # left alone, its answer is False
    is_respelt = False  # its text is stored in one spelling, however it was typed
    is_contact = False  # its answer is a way to reach the respondent
    receives_mail = False  # its answer is an e-mail address
    is_free_text = False  # its answer is in the respondent's own words
    label_has_marks = False  # its label may hold links, bold and lists
    may_be_a_name = False  # of a person

    @property
    def is_stored(self) -> bool:
        """Whether responses hold an answer to it."""
        return (self.is_input or self.is_automatic) and not self.is_secret

    @property
    def can_be_unique(self) -> bool:
        return self.answer_kind in ("text", "number", "choice", "moment") and self.is_stored and not self.is_calculated

    @property
    def can_be_marked(self) -> bool:
        """Whether it can earn points in a quiz."""
        is_unfit = self.is_contact or self.is_never_blank or self.has_drawing or self.has_rows
        return self.is_input and self.is_stored and not is_unfit

    @property
    def can_have_a_key(self) -> bool:
        """Whether a right answer can be stated for it. Others are marked by hand."""
        return self.can_be_marked and self.answer_kind != "compound" and not self.is_ordered

    @property
    def can_be_public(self) -> bool:
        return self.is_stored and not (self.takes_files or self.has_drawing or self.has_rows)

    @property
    def can_be_imported(self) -> bool:
        """Whether a cell of a sheet can give its answer."""
        return self.is_stored and not (self.is_calculated or self.takes_files or self.has_drawing or self.has_rows)

    @property
    def can_be_in_a_row(self) -> bool:
        return not (self.is_secret or self.is_hidden or self.starts_page or self.ends_form or self.has_rows)

    def implied(self, element: Element) -> dict[str, Any]:
        """Properties that the normal form states even if they were left out."""
        return {}

    # Reading an answer

    def read(self, element: Element, posted: Posted, settings: Settings) -> Any:
        """The answer as it is stored, or None for a blank. Raises `Refusal`."""
        entry = self.entry(element, posted)
        if entry:
            return self.clean(element, entry, settings)
        if element["required"]:
            raise Refusal(str(self.missing))
        return None

    def parts(self, element: Element) -> list[str]:
        """The inputs that it has beside or in place of its own. Each is named `KEY.PART`."""
        return []

    def input_names(self, element: Element) -> list[str]:
        return [element["key"], *(f"{element['key']}.{part}" for part in self.parts(element))]

    def extra_answers(self, element: Element, answer: Any, posted: Posted) -> dict[str, Any]:
        """What is stored beside the answer, such as `KEY.other`. Raises `Refusal`."""
        return {}

    def entry(self, element: Element, posted: Posted) -> Any:
        """What the respondent entered; falsy if nothing."""
        return self.typed(element, posted).strip()

    def typed(self, element: Element, posted: Posted) -> str:
        values = posted.get(element["key"])
        return storable(values[-1]) if values else ""

    def clean(self, element: Element, entry: Any, settings: Settings) -> Any:
        """Turn an entry that is not blank into an answer, or raise `Refusal`."""
        raise NotImplementedError

    def sample(self, element: Element, settings: Settings) -> Any:
        """A made-up answer within the element's limits. It takes no account of a pattern."""
        raise NotImplementedError

    def neighbours(self, answer: str) -> list[str]:
        """Of a moment: itself and the nearest answers before and after it. Empty if it cannot be read."""
        return []

    def as_posted(self, element: Element, answer: Any) -> dict[str, list[str]]:
        """What a browser would post to give this answer."""
        return {element["key"]: [str(answer)]}

    # Showing an answer

    def display(self, element: Element, answer: Any) -> str:
        """The answer in words. It may have been given while the element had another type."""
        if isinstance(answer, bool):
            return _("Yes") if answer else _("No")
        if isinstance(answer, list):
            return "; ".join(self.display(element, part) for part in answer)
        return "" if answer is None else str(answer)

    def cell(self, element: Element, answer: Any) -> Cell:
        """The answer as a spreadsheet holds it."""
        return self.display(element, answer)

    # Drawing the question

    def render(self, element: Element, *, posted: Posted, error: str | None, settings: Settings) -> SafeString:
        """The whole block of the question. While nothing at all is posted, it shows its default."""
        if not posted and "default" in element:
            posted = self.as_posted(element, element["default"])
        notes = {"help": element.get("help"), "error": error}
        state = {
            "aria-describedby": " ".join(f"{note}-{element['key']}" for note, text in notes.items() if text) or None,
            "aria-invalid": "true" if error else None,
        }
        if element.get("is_repeated"):  # A browser would put the respondent's own name into every row.
            state["autocomplete"] = "off"
        context = {
            "element": element,
            **notes,
            "attributes": flatatt(self.control_attributes(element) | state),
            **self.widget_context(element, posted),
        }
        return SafeString(render_to_string(self.template, context))

    def assets(self, element: Element) -> tuple[str, ...]:
        """The static files that the widget needs."""
        return ()

    def control_attributes(self, element: Element) -> dict[str, Any]:
        """None and False leave an attribute out."""
        return {"name": element["key"], "required": element["required"], **self.attributes}

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        return {"value": "" if self.is_secret else self.typed(element, posted)}

    # Checking the element

    def problems(self, element: Element) -> Iterator[Problem]:
        """What is wrong with the element, looked at alone."""
        stated = as_json(element)
        for low, high in (("min", "max"), ("min_length", "max_length")):
            if low in stated and high in stated and stated[low] > stated[high]:
                message = _("“%(label)s” has a minimum of %(low)s, which is above its maximum of %(high)s.")
                hint = _("Lower the minimum or raise the maximum.")
                yield error_in(element, "crossed_limits", message, hint, low=stated[low], high=stated[high])
