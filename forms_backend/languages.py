"""A form may be in any language, named by its BCP 47 tag. Our own texts are in the nearest one that we have."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import langcodes
from django.conf import settings as django_settings
from django.utils import translation

from forms_backend.places import active_locale, alphabetical

_RIGHT_TO_LEFT = {"Adlm", "Arab", "Aran", "Hebr", "Mand", "Mend", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi"}
_SIMPLIFIED_CHINESE = {"zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-CN", "zh-Hans-SG"}
LONGEST_TAG = 64


def is_language(tag: str) -> bool:
    return len(tag) <= LONGEST_TAG and langcodes.tag_is_valid(tag)


def canonical(tag: str) -> str:
    """Such as pt-BR. Simplified Chinese is zh-hans, as in Django. What is no tag comes back as it is."""
    if not is_language(tag):
        return tag
    standard = langcodes.standardize_tag(tag)
    return "zh-hans" if standard in _SIMPLIFIED_CHINESE else standard


def catalogue_for(tag: str) -> str:
    """The one of `LANGUAGES` that is the same language, or else English."""
    language = tag.partition("-")[0]
    return next((code for code, _name in django_settings.LANGUAGES if code.partition("-")[0] == language), "en")


def in_language_of(definition: Mapping[str, Any]) -> translation.override:
    """Activating the tag itself would mix in Django's words and number formats for it."""
    return translation.override(catalogue_for(definition["settings"]["language"]))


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
