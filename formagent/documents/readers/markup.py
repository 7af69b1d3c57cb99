"""The source of a web form, or a JSON list of fields."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from formagent.documents import question_table
from formagent.documents.questionnaire import BLANK, BOX, option

_CONTROL = re.compile(r"<(?:input|select|textarea)[\s>]", re.IGNORECASE)
_TAG_LINE = re.compile(r"^[ \t]*<", re.MULTILINE)
_ITEM_LINE = re.compile(r"^[ \t]*(?:\d{1,3}|[A-Ha-h])[.)、．]", re.MULTILINE)
_FIELD_LIST = re.compile(r'\[\s*\{\s*"')
_BUTTONS = ("submit", "reset", "button", "image", "hidden")
_UNSEEN = ("script", "style", "button", "textarea", "title")
_TYPES = {"datetime-local": "datetime", "range": "scale", "checkbox": "checkboxes", "search": "text"}


def lines_of(text: str) -> list[str] | None:
    """None, if the text is neither."""
    is_about_tags = len(_ITEM_LINE.findall(text)) > len(_TAG_LINE.findall(text)) + 1  # such as a quiz on HTML
    if _CONTROL.search(text) and not is_about_tags:
        page = _Page()
        page.feed(text[text.index("<") : text.rfind(">") + 1])
        page.close()
        return page.lines()
    if found := _FIELD_LIST.search(text):
        try:
            fields = [
                entry for entry in json.JSONDecoder().raw_decode(text, found.start())[0] if isinstance(entry, dict)
            ]
        except (ValueError, RecursionError):
            return None
        rows = [[_cell(_first(entry, *names)) for names in _PROPERTIES.values()] for entry in fields]
        is_fields = all(row[0] for row in rows) and any(any(row[1:]) for row in rows)
        return question_table.lines_of([list(_PROPERTIES), *rows]) if is_fields else None
    return None


_PROPERTIES = {
    "label": ("label", "title", "question", "name", "field"),
    "type": ("type",),
    "required": ("required",),
    "options": ("options", "choices"),
}


def _first(entry: dict[str, object], *names: str) -> object:
    return next((entry[name] for name in names if name in entry), "")


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return _cell(_first(value, "label", "text", "value"))
    return "\n".join(map(_cell, value)) if isinstance(value, list) else str(value or "")


@dataclass
class _Control:
    kind: str
    attributes: dict[str, str | None]
    before: list[str]  # the texts between it and the control before it
    options: list[str] = field(default_factory=list)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.controls: list[_Control] = []
        self.texts: list[str] = []
        self.title = self.inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        kind = (attributes.get("type") or "text").lower() if tag == "input" else tag
        self.inside = tag if tag in (*_UNSEEN, "option", "h1", "h2") else self.inside
        if tag in ("input", "select", "textarea") and kind not in _BUTTONS:
            self.controls.append(_Control(kind, attributes, self.texts))
            self.texts = []

    def handle_endtag(self, tag: str) -> None:
        self.inside = "" if tag in (self.inside, "select") else self.inside

    def handle_data(self, data: str) -> None:
        words = " ".join(data.split())
        if self.inside == "option" and self.controls:
            self.controls[-1].options += [words] * bool(
                words and not re.match(r"(?i)\W*(select|choose|请选择)|--", words)
            )
        elif self.inside in ("h1", "h2"):
            self.title = self.title or words
        elif any(map(str.isalnum, words)) and not self.inside:
            self.texts.append(words)

    def lines(self) -> list[str]:
        """A box's words follow it, and any other control's stand before it."""
        lines, name = [f"# {self.title}"] * bool(self.title), None
        afters = [*(control.before for control in self.controls[1:]), self.texts]
        for number, (control, after) in enumerate(zip(self.controls, afters, strict=False), 1):
            given, is_box = control.attributes, control.kind in ("radio", "checkbox")
            words = (after.pop(0) if after else given.get("value") or "") if is_box else ""
            label = control.before[-1] if control.before else given.get("placeholder") or given.get("name") or ""
            star = " *" * ("required" in given)
            if is_box and sum(other.attributes.get("name") == given.get("name") for other in self.controls) == 1:
                lines.append(f"{number}. {words or label}{star} (consent) {BLANK}".replace(BOX, ""))
                continue
            if not is_box or given.get("name") != name:
                lines.append(
                    f"{number}. {label.rstrip(':：- ')}{star} ({_TYPES.get(control.kind, control.kind)}) {BLANK}"
                )
            lines += map(option, [words] if is_box else control.options)
            name = given.get("name")
        return lines
