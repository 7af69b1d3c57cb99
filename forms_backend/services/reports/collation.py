"""Comparing and ordering text as people do. Conditions in a published form are stricter, and do not use this."""

import re
import unicodedata

import phonenumbers

_ACCENTS = re.compile("[\u0300-\u036f]")
_DIGITS = re.compile("[0-9]+")
# What Unicode does not take apart, and what a phone's keyboard puts in by itself.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "‘": "'", "’": "'", "“": '"', "”": '"'}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")


def fold(text: str) -> str:
    """Without capitals, accents or full-width forms."""
    if text.isascii():
        return text.lower()
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))
    return _NOT_PLAIN.sub(lambda letter: _PLAIN[letter[0]], bare)


def comparable(text: str) -> str:
    """The same for two texts that a person would call the same."""
    return " ".join(fold(text).split())


def has_words(text: str, words: str) -> bool:
    """Whether each of the words is somewhere in the text."""
    folded = fold(text)
    return all(word in folded for word in fold(words).split())


def sort_key(text: str) -> bytes:
    """Room 2 comes before Room 10. GB 18030 numbers the common Chinese characters in pinyin order."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), fold(text)).encode("gb18030")


def significant_digits(typed: str) -> str:
    """What every way of writing a phone number ends with: no punctuation, country code or leading zero."""
    dialled = re.sub("^00", "+", re.sub("[^0-9+]", "", fold(typed)))
    try:
        return str(phonenumbers.parse(dialled).national_number)
    except phonenumbers.NumberParseException:
        return dialled.lstrip("+0")
