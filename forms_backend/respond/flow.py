"""What earlier answers change in a drawn page: its wording, the options of its lists, and its endings."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from secrets import token_hex
from typing import Any, cast

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from forms_backend.definition import Definition, piping
from forms_backend.definition.answers import read_answers
from forms_backend.definition.endings import cutting_keys
from forms_backend.definition.ties import is_fetched, narrowed
from forms_backend.definition.translations import translated
from forms_backend.fields import Element, Posted, field_type
from forms_backend.models import Response

# Stands for an answer while templates escape and format the wording around it. Nobody can type it.
_MARK = f"z{token_hex(8)}z"
_MARKS = re.compile(rf"{_MARK}(\d+)z")
_SEALED = re.compile(rf"{_MARK}([0-9a-f]*)z")
_TAGS = re.compile(r"(<[^>]*>)")


class Flow:
    """Draw `definition`, and pass the page through `finish`."""

    def __init__(self, definition: Definition, posted: Posted, shows_endings: bool) -> None:
        self.settings = definition["settings"]
        self.elements = {element["key"]: element for element in definition["elements"]}
        self.quoted: list[Element] = []
        marked = piping.reworded(definition, self._mark)
        self.has_lists = any("depends_on" in element for element in definition["elements"])
        self.answers = _answers(definition, posted) if self.quoted or self.has_lists else {}
        self.updates = self._updates(definition["elements"]) if self.quoted or self.has_lists else set()
        drawn, cutting = [], cutting_keys(definition["elements"])
        for element in marked["elements"]:
            if "depends_on" in element:
                drawn.append(as_offered(element, self.answers.get(element["depends_on"]), self.elements))
            elif shows_endings or not field_type(element).ends_form:
                drawn.append(element)
            elif element["key"] in cutting:  # Its message is for those who have sent the form.
                drawn.append(element | {"label": ""})
        self.definition: Definition = marked | {"elements": drawn}

    def finish(self, html: str) -> str:
        if not self.quoted:
            return html
        parts = enumerate(_TAGS.split(html))
        return "".join(_MARKS.sub(self._in_a_tag if place % 2 else self._in_text, part) for place, part in parts)

    def _mark(self, question: Element) -> str:
        self.quoted.append(question)
        return f"{_MARK}{len(self.quoted) - 1}z"

    def _in_a_tag(self, found: re.Match[str]) -> str:
        """An answer never gets into an attribute, where it could steer a link."""
        return escape(piping.in_brackets(self.quoted[int(found[1])]))

    def _in_text(self, found: re.Match[str]) -> SafeString:
        question = self.quoted[int(found[1])]
        text = piping.quoted(question, self.answers, self.settings) or piping.in_brackets(question)
        return format_html('<bdi data-answer="{}">{}</bdi>', question["key"], text)

    def _updates(self, elements: list[Element]) -> set[str]:
        """Without scripts, a button draws the page again. It stands wherever a newer answer is first needed."""
        keys, unseen = set[str](), set[str]()
        for element in elements:
            needed = piping.names_in(element) if self.quoted and not field_type(element).ends_form else []
            if unseen.intersection([*needed, *([element["depends_on"]] if is_fetched(element) else [])]):
                keys.add(element["key"])
                unseen.clear()
            if not field_type(element).is_hidden:
                unseen.add(element["key"])
        return keys


def sealed(definition: Definition, response: Response) -> Definition:
    """Translated, and like `piping.filled` once its HTML is `unsealed`. No answer can then make a link or a list."""
    asked = translated(response.version.definition)
    quotable = {element["key"]: element for element in asked["elements"] if piping.can_be_quoted(element)}

    def seal(question: Element) -> str:
        own = quotable.get(question["key"])  # It may have become another kind of question since.
        text = piping.quoted(own, response.answers, asked["settings"]) if own else ""
        return f"{_MARK}{text.encode().hex()}z"

    return piping.reworded(translated(definition), seal)


def unsealed(html: SafeString) -> SafeString:
    parts = _TAGS.split(html)
    parts[::2] = [_SEALED.sub(lambda found: escape(bytes.fromhex(found[1]).decode()), part) for part in parts[::2]]
    parts[1::2] = [_SEALED.sub("", tag) for tag in parts[1::2]]
    return SafeString("".join(parts))


def as_offered(element: Element, answer: Any, elements: Mapping[str, Element]) -> Element:
    """A short list holds every option, under its parent's label. A long one holds only those after `answer`."""
    above = {option["value"]: option["label"] for option in elements.get(element["depends_on"], {}).get("options", ())}
    places = {value: place for place, value in enumerate(above)}
    options = narrowed(element, answer)["options"] if is_fetched(element) else element["options"]
    in_order = sorted(options, key=lambda option: places.get(option.get("parent", ""), len(places)))
    grouped: list[dict[str, Any]] = []
    for parent, run in groupby(in_order, lambda option: option.get("parent", "")):
        items: list[dict[str, Any]] = [{**option, "under": above.get(parent)} for option in run]
        items[0]["opens"] = items[-1]["closes"] = parent in above
        grouped += items
    most = max(Counter(option.get("parent") for option in element["options"]).values(), default=0)
    return cast(Element, {**element, "options": grouped, "is_fetched": is_fetched(element), "most_offered": most})


def _answers(definition: Definition, posted: Posted) -> dict[str, Any]:
    defaults: dict[str, list[str]] = {}
    for element in definition["elements"]:
        if "default" in element and "_token" not in posted:
            defaults |= field_type(element).as_posted(element, element["default"])
    return read_answers(definition, {**defaults, **posted}).answers
