"""Finds lists of options, and splits them."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.text import HAN, LISTED, Span

BOXES = "☐□☑☒■◻▢○◯●◉⚪"
LONGEST_OPTION = 12  # words

_GRADE = rf"[{HAN}][、/,]"  # a letter with one character after it, as in a blood group, is part of the option
_MARKED = [
    re.compile(rf"[{BOXES}]|\(\x01?\)(?= *\w)"),
    re.compile("[①-⑳]"),
    re.compile(rf"(?<![a-z])[a-h](?:[.)、:]| ?(?=[{HAN}])(?!{_GRADE})) *"),
]
_COMMAS = re.compile(r"[;、|]|,(?!\d{3}\b)")
_SLASHES = [re.compile(" / "), re.compile("/")]
_SPACES = [re.compile(" {2,}"), re.compile(rf"(?<=[{HAN}]) | (?=[{HAN}])")]
STARTS_MARKED = re.compile(
    rf"[{BOXES}①]|\(\x01?\)(?= *\w.{{1,80}}\(\x01?\))"
    rf"|(?<![a-z])a(?:[.)、]| ?(?=[{HAN}])(?!{_GRADE}))(?=.{{1,80}}(?<![a-z])b[.)、 {HAN}])"
)


def split_options(words: Span) -> list[Span]:
    """The options in a list; none, if the words are not a list."""
    words = Span.of(words.raw).trim(" ,.。:;-—")
    for parts in _ways_to_split(words):
        if len(parts) > 1:
            options = [wording.strip("option_padding", part.trim(" ,;、_。")).unquoted() for part in parts]
            return [option for option in options if option] if max(o.size for o in options) <= LONGEST_OPTION else []
    return []


def _ways_to_split(words: Span) -> list[list[Span]]:
    marked = [words.split(mark) for mark in _MARKED if mark.match(words.surface)]
    by_commas = words.split(_COMMAS)
    if len(by_commas) > 1 and not wording.match("last_option", by_commas[-1], "start"):
        last = by_commas.pop()
        by_commas += _split_alternatives(last) or _split_pair(last)
    spaced = words.split(re.compile(" ")) if wording.match("spaced_options", words) else []
    return [
        *marked,
        by_commas,
        *(words.split(slash) for slash in _SLASHES),
        _split_alternatives(words),
        *(words.split(space) for space in _SPACES),
        spaced,
    ]


def _split_alternatives(words: Span) -> list[Span]:
    parts = wording.split("alternative", words)
    if len(parts) == 2 and wording.match("spaced_options", parts[0]):
        return [*parts[0].split(re.compile(" ")), parts[1]]
    return parts if len(parts) > 1 else []


def _split_pair(words: Span) -> list[Span]:
    joints = wording.find_all("conjunction", words)
    return [joints[-1].before, joints[-1].after] if joints else [words]


def split_items(words: Span) -> list[Span]:
    """The things named, be they one or many."""
    return split_options(words) or [part.trim().unquoted() for part in _split_pair(Span.of(words.raw)) if part.trim()]


def shield_options(sentence: Span) -> Span:
    """Blank out each list of options, so that its commas are not taken for those between fields."""
    for rule in ("inline_options.certain", "inline_options.likely"):
        for fit in wording.find_all(rule, sentence):
            listed = fit["list"] if rule.endswith("certain") else _before_next_field(fit["list"])
            listed = _without_closing_note(listed)
            items = split_items(listed)
            are_fields = (
                rule.endswith("likely") and lexicon.mostly_familiar(items) and not wording.has("alternative", listed)
            )
            if LISTED not in listed.surface and len(items) > 1 and not are_fields:
                start = fit.found.start("list")
                sentence = sentence.blank(start, start + len(listed), LISTED)
    return sentence


def _without_closing_note(listed: Span) -> Span:
    """Leave out a last bracket that says how to choose: "red/green/blue (tick any)"."""
    bracket = listed.surface.rfind("(")
    is_note = bracket > 0 and wording.has("not_an_option", Span.open(listed.raw[bracket:]))
    return listed[:bracket].trim(" ") if is_note else listed


def _before_next_field(listed: Span) -> Span:
    """Cut the list where it runs on into fields: "S, M, L, phone"."""
    if alternatives := wording.find_all("alternative", listed):
        end = listed.surface.find("、", alternatives[-1].found.end())
        return listed[:end] if end > 0 else listed
    joints = wording.find_all("separator", listed)
    items = listed.between([joint.found.span() for joint in joints])
    for item, end in zip(items, [0, *(joint.found.start() for joint in joints)], strict=True):
        name = wording.strip("padding", item.trim())
        if lexicon.concept(name) or wording.match("next_field", item.trim(), "start"):
            return listed[:end].trim(" ")
    return listed
