"""Text as people type it, made fit to store and to compare."""

import re
import unicodedata

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_SURROGATES = re.compile(r"[\ud800-\udfff]")
_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")

# Not NFKC, which would also read "10²" as "102".
_TO_ASCII: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " "),
    # Invisible marks, which come along when a number is copied from a contact card.
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2069\ufeff")),
    ord("。"): ".",
}


def storable(text: str) -> str:
    """Without what databases, spreadsheets and UTF-8 refuse: control characters and lone surrogates."""
    return _SURROGATES.sub("\ufffd", _CONTROLS.sub("", text))


def narrow(text: str) -> str:
    """With the digits, letters and punctuation of other keyboards as their ASCII equals."""
    if text.isascii():
        return text
    return _FOREIGN_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_TO_ASCII)).strip()


def folded(text: str) -> str:
    """The same for two labels that differ only in case, width or spacing."""
    return " ".join(narrow(text).casefold().split())
