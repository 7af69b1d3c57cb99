"""Keys for elements and values for options, made from their labels."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

_LONGEST_STEM = 40
_WORD = re.compile(r"[a-z0-9]+")
_IGNORED = re.compile(r"['’\u0300-\u036f]")  # apostrophes and accents


class Names:
    """Hands out names of ASCII letters, digits and inner underscores, each only once."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = set(taken)
        self._last_number: dict[str, int] = {}

    def claim(self, label: str, fallback: str) -> str:
        name = stem = _stem(label, fallback)
        while name in self.taken:
            self._last_number[stem] = self._last_number.get(stem, 1) + 1
            name = f"{stem}_{self._last_number[stem]}"
        self.taken.add(name)
        return name


def _stem(label: str, fallback: str) -> str:
    plain = _IGNORED.sub("", unicodedata.normalize("NFKD", label).casefold())
    words = "_".join(_WORD.findall(plain))
    loses_meaning = any(unicodedata.category(char)[0] in "LNS" for char in _WORD.sub("", plain))
    if words and len(words) <= _LONGEST_STEM and not loses_meaning:
        return words
    # A digest, not a count: responses are merged by key, so a new question must not inherit a removed one's.
    digest = hashlib.sha256(label.encode("utf-8")).hexdigest()[:6]
    start = words if len(words) <= _LONGEST_STEM else words[:_LONGEST_STEM].rsplit("_", 1)[0]
    return f"{start or fallback}_{digest}"
