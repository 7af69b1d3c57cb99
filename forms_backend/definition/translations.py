"""A form's wording, and the same form in another language.

Translations are kept by source text. A text that changes is therefore untranslated again, and shows as it was written.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from forms_backend.definition import Definition
from forms_backend.fields import field_type
from forms_backend.languages import reader
from forms_backend.schema import SETTINGS

# Of a form, an element, an option or a setting. Answers, such as a default, are the same in every language.
_WORDING = {
    *("name", "description", "label", "help", "placeholder", "min_label", "max_label", "explanation"),
    *(name for name, setting in SETTINGS.items() if setting.format == "wording"),
}
_PARTS = {"elements", "options", "rows", "settings"}


def translated(definition: Definition) -> Definition:
    """As the current reader sees it. Keys and values stay, so it takes the same answers. Never store it."""
    settings, who = definition["settings"], reader.get()
    if who is None or who.language == settings["language"]:
        return definition
    # An old version keeps the translation that it had, and takes the rest from today's.
    texts = {**who.texts, **settings.get("translations", {}).get(who.language, {})}
    copy = _reworded(definition, lambda text: texts.get(text, text))
    copy["settings"]["language"] = who.language
    return cast(Definition, copy)


def source_texts(definition: Definition) -> list[str]:
    """Everything that respondents may read, once each and in order. Bare numbers and signs need no translating."""
    found: dict[str, str] = {}
    _reworded(definition, lambda text: found.setdefault(text, text))
    every = dict.fromkeys([*found, *definition["settings"].get("statuses", ())])
    return [text for text in every if any(map(str.isalpha, text))]


def translations_of(definition: Definition) -> dict[str, dict[str, str]]:
    """By tag. One into the form's own language, which has since changed, is never shown."""
    settings = definition["settings"]
    return {tag: texts for tag, texts in settings.get("translations", {}).items() if tag != settings["language"]}


def untranslated(definition: Definition, tag: str) -> list[str]:
    known = translations_of(definition).get(tag, {})
    return [text for text in source_texts(definition) if text not in known]


def _reworded(part: Mapping[str, Any], word: Callable[[str], str]) -> dict[str, Any]:
    return dict(_items(part, word))


def _items(part: Any, word: Callable[[str], str]) -> Iterator[tuple[str, Any]]:
    is_seen = "type" not in part or not field_type(part).is_hidden
    # Its own texts come before those of its parts, in whatever order the database keeps an object's names.
    for name in sorted(part, key=lambda name: (name in _PARTS, name not in ("name", "label"), name)):
        value = part[name]
        if name in _WORDING and is_seen:
            value = word(value)
        elif name in _PARTS:
            value = [_reworded(one, word) for one in value] if isinstance(value, list) else _reworded(value, word)
        yield name, value
