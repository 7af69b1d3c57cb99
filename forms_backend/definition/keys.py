"""Keys for elements and values for options, made from their labels."""

import hashlib
import re
import unicodedata

_LONGEST_STEM = 40
_WORD = re.compile(r"[a-z0-9]+")
_IGNORED = re.compile(r"['’\u0300-\u036f]")  # apostrophes and accents


def claim_name(label: str, fallback: str, taken: set[str]) -> str:
    """A name of ASCII letters, digits and inner underscores that is not in `taken`; it is added there."""
    name = stem = _stem(label, fallback)
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    taken.add(name)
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
