"""Rewrites a pasted HTML form, or a JSON list of fields, as the list that it stands for."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

_CONTROL = re.compile(r"<(?:input|select|textarea)[ >]", re.IGNORECASE)
_ENTRIES = re.compile(r'\[\s*\{\s*"')
_BUTTONS = ("submit", "reset", "button", "image", "hidden")
_NOT_LABELS = ("button", "script", "style", "textarea", "title", "h1", "h2")
_TYPE_WORDS = {"select": "dropdown", "datetime-local": "datetime", "range": "scale", "text": "", "search": ""}
_LIMIT_WORDS = {"min": "min {}", "max": "max {}", "minlength": "min {} characters", "maxlength": "max {} characters"}


@dataclass
class _Control:
    label: str
    kind: str
    attributes: dict[str, str | None]
    options: list[str] = field(default_factory=list)

    def as_item(self) -> str:
        label, options = self.label, self.options
        if self.kind == "checkbox" and len(options) == 1:
            label, options = options[0], []
        kind = "checkboxes" if self.kind == "checkbox" and options else _TYPE_WORDS.get(self.kind, self.kind)
        limits = [words.format(value) for name, words in _LIMIT_WORDS.items() if (value := self.attributes.get(name))]
        asides = [kind, "; ".join(options), "required" * ("required" in self.attributes), *limits]
        label = label or self.attributes.get("placeholder") or (self.attributes.get("name") or "").replace("_", " ")
        return f"- {label.strip(': ')} " + " ".join(f"({aside})" for aside in asides if aside)


class _FormParser(HTMLParser):
    """A control is labelled by the text before it; a box or a radio button, by the text after it."""

    def __init__(self) -> None:
        super().__init__()
        self.controls: list[_Control] = []
        self.text = ""
        self.awaiting = ""  # the tag whose text comes next

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        kind = (attributes.get("type") or "text") if tag == "input" else tag
        if tag in ("input", "select", "textarea") and kind not in _BUTTONS:
            last = self.controls[-1] if self.controls else None
            is_same_group = last and last.options and kind == last.kind != "select"
            if not (last and is_same_group and attributes.get("name") == last.attributes.get("name")):
                self.controls.append(_Control(self.text, kind, attributes))
            self.text = ""
        if kind in ("radio", "checkbox", *_NOT_LABELS) or (tag == "option" and attributes.get("value") != ""):
            self.awaiting = kind
        elif tag == "option":
            self.awaiting = "title"  # "Choose one…"

    def handle_endtag(self, tag: str) -> None:
        if tag == self.awaiting:
            self.awaiting = ""

    def handle_data(self, data: str) -> None:
        if not (words := " ".join(data.split())):
            return
        if not self.awaiting:
            self.text = words
        elif self.awaiting not in _NOT_LABELS and self.controls:
            self.controls[-1].options.append(words)
        self.awaiting = ""


def _from_html(source: str) -> list[_Control]:
    parser = _FormParser()
    parser.feed(source)
    return parser.controls


def _from_json(source: str) -> list[_Control]:
    try:
        entries = json.loads(source)
    except (ValueError, RecursionError):
        return []
    controls = []
    for entry in (entry for entry in entries if isinstance(entry, dict)):
        attributes: dict[str, str | None] = {name.lower(): str(value) for name, value in entry.items() if value}
        options = entry.get("options") or entry.get("choices")
        label = attributes.get("label") or attributes.get("title") or attributes.get("question") or ""
        labels = (
            [str(o.get("label", "") if isinstance(o, dict) else o) for o in options]
            if isinstance(options, list)
            else []
        )
        controls.append(_Control(label, attributes.get("type") or "", attributes, labels))
    return controls


def without_markup(message: str) -> str:
    if _CONTROL.search(message):
        start, end = message.find("<"), f"{message}\n".index("\n", message.rfind(">") + 1)
        controls = _from_html(message[start:end])
    elif entries := _ENTRIES.search(message):
        start, end = entries.start(), message.rfind("]") + 1
        controls = _from_json(message[start:end])
    else:
        return message
    items = [control.as_item() for control in controls]
    return "\n".join([message[:start], *items, "", message[end:]]) if items else message
