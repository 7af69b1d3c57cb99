"""Wording for names that were not recognised."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from django.utils.translation import gettext as _

_LONGEST_QUOTE = 60


def shorten(value: Any) -> str:
    text = str(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"


def suggest(given: Any, known: Iterable[str], *, other_names: dict[str, str] | None = None, otherwise: str = "") -> str:
    """Name the nearest of `known`; failing that, say `otherwise` or list them all."""
    names = list(known)
    spellings = {name.casefold(): name for name in names} | (other_names or {})
    if near := get_close_matches(shorten(given).casefold(), spellings, n=1, cutoff=0.75):
        return _("Did you mean “%(name)s”?") % {"name": spellings[near[0]]}
    return otherwise or _("Use one of these: %(names)s.") % {"names": ", ".join(names)}
