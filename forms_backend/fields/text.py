"""Answers that are typed and stay text."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.errors import Problem
from forms_backend.fields import patterns
from forms_backend.fields.base import Element, FieldType, Refusal, Settings, error_in
from forms_backend.fields.characters import folded, narrow
from forms_backend.fields.formats import named_format
from forms_backend.fields.properties import HELP, PLACEHOLDER, Schema, declared, lengths, match_field, pattern, text

_LINE_BREAK = re.compile(r"\r\n?|\n")

# Browsers can fill these in. Whole labels only: "Child's name" is not the visitor's.
_AUTOCOMPLETE = {
    "name": ("name", "full name", "your name", "姓名", "您的姓名", "你的姓名"),
    "given-name": ("first name", "given name"),
    "family-name": ("last name", "family name", "surname"),
    "organization": ("company", "organisation", "organization", "公司", "单位"),
    "postal-code": ("postcode", "postal code", "zip code", "邮编", "邮政编码"),
}


def text_properties(subject: str, longest: int = limits.MAX_LINE_LENGTH) -> dict[str, Schema]:
    default = {"default": text(longest, "Filled in at the start.")}
    return HELP | PLACEHOLDER | default | lengths(longest) | pattern(subject)


class TypedText(FieldType):
    """Checks the length and the pattern of whatever `parse` makes of the entry."""

    longest = limits.MAX_LINE_LENGTH
    example = "Sample"

    # For the checks, which make up answers and prove that there are none.
    shortest_example = "a"
    needed_signs = ""  # characters that every answer holds
    frames: tuple[str, ...] = ("{}",)  # a wildcard in a pattern often stands for what makes the text an address
    dialled_length: int | None = None  # if it is a number to dial: at most, with its country code

    def clean(self, element: Element, entry: str, settings: Settings) -> str:
        answer = self.parse(entry, settings)
        self.check_length(element, answer)
        return self.match(element["validation_regex"], answer, settings) if "validation_regex" in element else answer

    def parse(self, entry: str, settings: Settings) -> str:
        return _LINE_BREAK.sub(" ", entry)

    def check_length(self, element: Element, answer: str) -> None:
        fewest, most = element.get("min_length", 0), element.get("max_length", self.longest)
        if len(answer) > most:
            raise Refusal(
                _("Use at most %(most)s characters. You have %(used)s.") % {"most": most, "used": len(answer)}
            )
        if len(answer) < fewest:
            raise Refusal(_("Use at least %(fewest)s characters.") % {"fewest": fewest})

    def spellings(self, answer: str) -> tuple[str, ...]:
        """Ways to write the answer, of which the first that the pattern allows is stored."""
        return answer, narrow(answer)

    def match(self, regex: str, answer: str, settings: Settings) -> str:
        for spelling in self.spellings(answer):
            if patterns.allows(regex, spelling):
                return spelling
        raise Refusal(_("This isn’t in the expected format. Please check it."))

    def sample(self, element: Element, settings: Settings) -> str:
        return self.example.ljust(element.get("min_length", 0), "x")[: element.get("max_length")]

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # No maxlength: browsers would cut pasted text short without a word.
        return super().control_attributes(element) | {"placeholder": element.get("placeholder")}

    def problems(self, element: Element) -> Iterator[Problem]:
        yield from super().problems(element)
        if "validation_regex" in element and (fault := patterns.fault_in(element["validation_regex"])):
            message = _("The pattern of “%(label)s” is broken: %(fault)s")
            hint = _("Correct or remove it. Patterns use RE2, which has no lookarounds or backreferences.")
            yield error_in(element, "broken_pattern", message, hint, fault=fault)


class Text(TypedText):
    name = "text"
    title = gettext_lazy("Short text")
    description = "One line of text."
    other_names = ("string", "input", "short_text", "name")
    properties = text_properties("the line") | match_field("text") | declared("format")
    is_free_text = may_be_a_name = True
    attributes = {"type": "text"}

    def clean(self, element: Element, entry: str, settings: Settings) -> str:
        if "format" in element:
            entry = named_format(element["format"], settings).clean(entry)
        return super().clean(element, entry, settings)

    def sample(self, element: Element, settings: Settings) -> str:
        if "format" in element:
            return named_format(element["format"], settings).example
        return super().sample(element, settings)

    def control_attributes(self, element: Element) -> dict[str, Any]:
        label = folded(element["label"])
        purpose = next((token for token, labels in _AUTOCOMPLETE.items() if label in labels), None)
        return super().control_attributes(element) | {"autocomplete": purpose}


class Textarea(TypedText):
    name = "textarea"
    title = gettext_lazy("Long text")
    description = "Several lines of text."
    other_names = ("long_text", "multiline", "comment")
    longest = limits.MAX_TEXT_LENGTH
    properties = text_properties("the text", longest)
    template = "fields/textarea.html"
    is_free_text = True
    attributes = {"rows": "4"}

    def parse(self, entry: str, settings: Settings) -> str:
        return _LINE_BREAK.sub("\n", entry)
