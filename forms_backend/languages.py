"""A form may be in any language, named by its BCP 47 tag. Our own texts are in the nearest one that we have."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

import langcodes
from babel import Locale, UnknownLocaleError
from django.conf import settings as django_settings
from django.utils import translation

from forms_backend.places import active_locale, alphabetical

_RIGHT_TO_LEFT = {"Adlm", "Arab", "Aran", "Hebr", "Mand", "Mend", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi"}
_SIMPLIFIED_CHINESE = {"zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-CN", "zh-Hans-SG"}
LONGEST_TAG = 64
# The languages of our own texts for respondents. Each but English has a folder in formagent/locale.
CATALOGUES = (
    *("en", "zh-hans", "zh-hant", "ar", "de", "es", "fr", "hi"),
    *("id", "it", "ja", "ko", "pt", "ru", "tr", "vi"),
)


class Reader(NamedTuple):
    """A respondent to a form in several languages."""

    language: str
    texts: Mapping[str, str]  # today's translations into it
    offered: tuple[str, ...]


reader: ContextVar[Reader | None] = ContextVar("reader", default=None)


def is_language(tag: str) -> bool:
    return len(tag) <= LONGEST_TAG and langcodes.tag_is_valid(tag)


def canonical(tag: str) -> str:
    """Such as pt-BR. Simplified Chinese is zh-hans, as in Django. What is no tag comes back as it is."""
    if not is_language(tag):
        return tag
    standard = langcodes.standardize_tag(tag)
    return "zh-hans" if standard in _SIMPLIFIED_CHINESE else standard


def nearest(wishes: Iterable[str], offered: tuple[str, ...]) -> str | None:
    """The first wish that is offered, if need be in another region's variety or another script."""
    return next(filter(None, (_nearest(wish, offered) for wish in wishes if 0 < len(wish) <= LONGEST_TAG)), None)


@lru_cache(maxsize=1024)
def _nearest(wish: str, offered: tuple[str, ...]) -> str | None:
    if not is_language(wish) or (wish := canonical(wish)) in offered:
        return wish if wish in offered else None
    alike = [tag for tag in offered if tag.partition("-")[0] == wish.partition("-")[0]]
    return min(alike, key=lambda tag: langcodes.tag_distance(wish, tag), default=None)


def languages_of(definition: Mapping[str, Any]) -> tuple[str, ...]:
    """Its own comes first."""
    settings = definition["settings"]
    return tuple(dict.fromkeys([settings["language"], *sorted(settings.get("translations", ()))]))


def catalogue_for(tag: str) -> str:
    """The one of `CATALOGUES` that is the same language, or else English."""
    return nearest((tag,), CATALOGUES) or "en"


def interface_for(tag: str) -> str:
    """The same among the few languages that the owners' texts are in."""
    return nearest((tag,), tuple(dict(django_settings.LANGUAGES))) or "en"


@contextmanager
def reading_in(tag: str | None, definition: Mapping[str, Any]) -> Iterator[None]:
    """Meanwhile, what is said to the respondent is in this language of the form's, or else in its own."""
    offered, settings = languages_of(definition), definition["settings"]
    tag = tag if tag in offered else offered[0]
    texts = settings["translations"][tag] if tag != offered[0] else {}
    earlier = reader.set(Reader(tag, texts, offered) if len(offered) > 1 else None)
    try:
        yield
    finally:
        reader.reset(earlier)


def reader_language() -> str:
    """Empty for a form that has only one."""
    return who.language if (who := reader.get()) else ""


def worded(text: str, otherwise: Mapping[str, str] | None = None) -> str:
    """One of the form's texts, as the current reader sees it."""
    return (who.texts.get(text) if (who := reader.get()) else None) or (otherwise or {}).get(text, text)


def in_language_of(definition: Mapping[str, Any]) -> translation.override:
    """For respondents. Activating the tag itself would mix in Django's words for a language that we lack."""
    return translation.override(catalogue_for(reader_language() or definition["settings"]["language"]))


@contextmanager
def for_owner_of(definition: Mapping[str, Any]) -> Iterator[None]:
    """Checks, exports and webhooks keep the form's own wording, whoever is reading it just now."""
    earlier = reader.set(None)
    try:
        with translation.override(interface_for(definition["settings"]["language"])):
            yield
    finally:
        reader.reset(earlier)


@lru_cache(maxsize=256)
def own_name_of(tag: str) -> str:
    """As its speakers write it, such as Español."""
    parts = langcodes.Language.get(tag)
    try:
        name = Locale(parts.language or "und", parts.territory, parts.script).display_name
    except UnknownLocaleError:
        name = None
    if name is None and parts.language and tag != parts.language:
        return f"{own_name_of(parts.language)} ({tag})"
    return name[0].upper() + name[1:] if name else tag


def name_of(tag: str) -> str:
    """In the active language; the tag itself if it has no name there."""
    parts, locale = langcodes.Language.get(tag), active_locale()
    if parts.language not in locale.languages:
        return tag
    details = ", ".join(filter(None, (locale.scripts.get(parts.script), locale.territories.get(parts.territory))))
    return locale.languages[parts.language] + (f" ({details})" if details else "")


def language_names(also: str) -> list[tuple[str, str]]:
    """For a list: ours, then the languages that have a two-letter code, a few common others, and `also`."""
    ours = dict(django_settings.LANGUAGES)
    short = (code for code in map(str, active_locale().languages) if len(code) == 2 and canonical(code) == code)
    others = {*short, "fil", "pt-BR", "yue", "zh-Hant", also} - ours.keys()
    return [*ours.items(), *sorted(((tag, name_of(tag)) for tag in others), key=alphabetical)]


@lru_cache(maxsize=256)
def direction_of(tag: str) -> str:
    return "rtl" if langcodes.Language.get(tag).maximize().script in _RIGHT_TO_LEFT else "ltr"
