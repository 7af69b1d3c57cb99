"""A form's wording, and the same form in another language.

Translations are kept by source text. A text that changes is therefore untranslated again, and shows as it was written.
"""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from forms_backend.definition import Definition
from forms_backend.definition.piping import MENTION
from forms_backend.fields import field_type
from forms_backend.languages import reader
from forms_backend.schema import SETTINGS

# Of a form, an element, an option or a setting. Answers, such as a default, are the same in every language.
_WORDING = (
    *("name", "description", "label", "help", "alt", "placeholder", "min_label", "max_label", "explanation"),
    *(name for name, setting in SETTINGS.items() if setting.format == "wording"),
)
_LISTS = ("elements", "rows", "options")


def translated(definition: Definition) -> Definition:
    """As the current reader sees it. Keys and values stay, so it takes the same answers. Never store it."""
    settings, who = definition["settings"], reader.get()
    if who is None or who.language == settings["language"]:
        return definition
    # An old version keeps the translation that it had, and takes the rest from today's.
    texts = {**who.texts, **settings.get("translations", {}).get(who.language, {})}
    copy = _reworded(definition, texts) | {"settings": _reworded(settings, texts) | {"language": who.language}}
    return cast(Definition, copy)


def source_texts(definition: Definition) -> dict[str, str | None]:
    """What respondents may read, in order, with the key of its first question. Numbers and signs are left out."""
    found: dict[str, str | None] = {}
    for key, part in worded_parts(definition):
        for text in (*(part[name] for name in _WORDING if name in part), *part.get("statuses", ())):
            if any(map(str.isalpha, MENTION.sub("", text))):
                found.setdefault(text, key)
    return found


def worded_parts(part: Any, key: str | None = None) -> Iterator[tuple[str | None, Any]]:
    """The form, each element that people see, its rows and options, and then the settings."""
    if "type" in part and field_type(part).is_hidden:
        return
    key = key or part.get("key")
    yield key, part
    for inner in (one for name in _LISTS for one in part.get(name, ())):
        yield from worded_parts(inner, key)
    if "settings" in part:
        yield None, part["settings"]


def translations_of(definition: Definition) -> dict[str, dict[str, str]]:
    """By tag. One into the form's own language, which has since changed, is never shown."""
    settings = definition["settings"]
    return {tag: texts for tag, texts in settings.get("translations", {}).items() if tag != settings["language"]}


def untranslated(definition: Definition, tag: str) -> list[str]:
    known = translations_of(definition).get(tag, {})
    return [text for text in source_texts(definition) if text not in known]


def with_texts(definition: Definition, tag: str, texts: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """The `translations` setting with these texts too. A blank one is taken out.

    Translations of wording that has since changed are a help to the translator, so they stay until nothing is missing.
    """
    translations, sources = definition["settings"].get("translations", {}), source_texts(definition)
    known = {source: text for source, text in {**translations.get(tag, {}), **texts}.items() if text}
    if sources.keys() <= known.keys():
        known = {source: known[source] for source in sources}
    return translations | {tag: known}


def mentions_in(text: str) -> set[str]:
    return {name.strip() for name in MENTION.findall(text)}


def _reworded(part: Mapping[str, Any], texts: Mapping[str, str]) -> dict[str, Any]:
    return {
        **part,
        **{name: texts.get(part[name], part[name]) for name in _WORDING if name in part},
        **{name: [_reworded(one, texts) for one in part[name]] for name in _LISTS if name in part},
    }
