"""Lets the core word its failures in the person's language, without knowing who translates."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(text: str) -> str:
    return _translate(text)
