"""Colours and colour schemes, from words."""

import re

from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from forms_backend.themes.palette import BLACK, WHITE, mix

_CODE = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})\b|^([0-9a-f]{6})$")
_RGB = re.compile(r"rgb ?\( ?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) ?\)")
SHADES = {"dark": (BLACK, 0.35), "light": (WHITE, 0.55)}


def colour_in(words: Span) -> str | None:
    """A code counts for more than a name beside it."""
    text = fold(words.raw)
    if code := _CODE.search(text):
        digits = code[1] or code[2]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    if (rgb := _RGB.search(text)) and max(channels := [int(part) for part in rgb.groups()]) < 256:
        return "#" + bytes(channels).hex()
    colour = next(iter(wording.look_up("colour_names", words)), None)
    shade = wording.classify("colour_shades", words, "start")
    return mix(colour, *SHADES[shade]) if colour and shade else colour


def scheme_in(words: Span) -> str | None:
    """ "light", "dark", or None for the device's own."""
    return next(iter(wording.look_up("scheme_names", words)), None)
