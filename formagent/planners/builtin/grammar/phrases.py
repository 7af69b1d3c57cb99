"""Reads one phrase, such as "a required dropdown for size (S, M, L)", as a subject and what is said about it."""

import re
from dataclasses import dataclass, field

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.options import STARTS_MARKED, split_items, split_options
from formagent.planners.builtin.sketch import Rule, Traits
from formagent.planners.builtin.text import ENCLOSED, Span
from formagent.planners.builtin.wording import Match

# What each rule under `traits` sets. One that is not here is named after a type, or is handled in `_take`.
EFFECTS = {
    "required": Traits(required=True),
    "optional": Traits(required=False),
    "several": Traits(several=True),
    "one": Traits(several=False),
    "twice": Traits(twice=True),
    "must_consent": Traits(type="consent", required=True),
    "rate": Traits(type="rating"),
    "choice": Traits(),
    "range": Traits(),
    "checked": Traits(),
    "remark": Traits(),
    "unmet": Traits(),
}

_TAIL = re.compile(r"(?<!\d):|:(?!\d)| -+ |—+|<-|(?<![\d ])=|(?<!\d) =| \| |_{2,}|\.{4,}")
_COMMA = re.compile("[,;]")
_BRACKETED = re.compile(rf"\({ENCLOSED}*\)")
_QUOTED = re.compile(f'"{ENCLOSED}+"')
_ALL_QUOTED = re.compile(f'("{ENCLOSED}+"(, |$))+')
_EDGES = " ,;:.。、!-—~…=|_`"
_MOST_TRAITS = 8


@dataclass
class Phrase:
    words: Span
    subject: Span = field(default_factory=lambda: Span.of(""))
    traits: Traits = field(default_factory=Traits)
    said: set[str] = field(default_factory=set)  # the trait rules that matched
    unmet: list[Span] = field(default_factory=list)
    unit: str = ""  # a short aside that belongs in the label: "(kg)"
    is_literal: bool = False  # the subject is the label as the person wants it
    has_asides: bool = False

    @property
    def describes(self) -> bool:
        return bool(self.traits or self.said - {"remark"})

    @property
    def wants_options(self) -> bool:
        return bool(self.said & {"choice", "one", "several", "select", "radio", "checkboxes", "ranking"})


def read_phrase(words: Span, *, literal: bool = False) -> Phrase:
    phrase = Phrase(words)
    head, asides = _separate_asides(_after_stated_type(phrase, words.trim(" ,;.。、!")))
    head = _take_star(phrase, head)
    if literal or (head.surface.endswith("?") and lexicon.is_question(head[:-1])):
        phrase.subject, phrase.is_literal = head.unquoted(), True
    else:
        phrase.subject = _take_quotation(phrase, _peel(phrase, head))
    for aside in asides[:_MOST_TRAITS]:
        _read_aside(phrase, aside)
    phrase.unmet += [words] if asides[_MOST_TRAITS:] else []
    phrase.has_asides = bool(asides)
    if not phrase.traits.range and (fit := wording.match("scale_in_label", phrase.subject, "anywhere")):
        _take_range(phrase, fit)
    return phrase


def read_note(words: Span) -> Phrase | None:
    """Words that only describe the field before them, such as "Choose one only"."""
    if wording.match("band", words):  # "over 65" is an option
        return None
    phrase = Phrase(words)
    inner = Span.of(words.raw[1:-1]) if _BRACKETED.fullmatch(words.surface) else words
    if inner is not words and _take_rule_aside(phrase, inner.trim()):
        return phrase
    return phrase if not _peel(phrase, _take_star(phrase, inner.trim())) and phrase.describes else None


def read_answers(words: Span) -> Phrase:
    """A line of options, with whatever notes stand beside them."""
    phrase = Phrase(words)
    for aside in _split_tail(words):
        _read_aside(phrase, aside)
    return phrase


def _after_stated_type(phrase: Phrase, words: Span) -> Span:
    """What follows the colon of "a yes/no question: Are you coming?"."""
    colon = words.surface.find(":")
    rest = words[colon + 1 :].trim(" ")
    note = read_note(words[:colon]) if 0 < colon < words.surface.find("?") else None
    if not note:
        return words
    phrase.traits, phrase.said = note.traits, note.said
    return rest


def _separate_asides(words: Span) -> tuple[Span, list[Span]]:
    """The head, then whatever is in brackets, or follows a colon, a dash or a question mark."""
    asides = []
    while opening := _BRACKETED.match(words.surface):
        asides.append(words[: opening.end()])
        words = words[opening.end() :].trim(" ")
    breaks = (pattern.search(words.surface, 1) for pattern in (_TAIL, _BRACKETED, STARTS_MARKED))
    end = min((found.start() for found in breaks if found), default=len(words))
    question_end = words.surface.find("?") + 1
    if question_end and (question_end < end or not STARTS_MARKED.search(words.surface, 0, question_end)):
        bracket_only = _BRACKETED.fullmatch(words.surface[end : question_end - 1].strip())
        end = end if bracket_only else question_end
    return words[:end].trim(" "), asides + _split_tail(words[end:])


def _split_tail(words: Span) -> list[Span]:
    asides = []
    is_piped = words.surface.count(" | ") > 1 and not wording.has("not_an_option", words.trim())
    for tail in [words.trim(" :-")] if is_piped and "(" not in words.surface else words.split(_TAIL):
        cuts = [cut for cut in _BRACKETED.finditer(tail.surface) if tail.raw[cut.start() + 1 : cut.end() - 1].strip()]
        if not _BRACKETED.match(tail.surface) and split_options(tail):  # brackets belong to options, unless a note
            cuts = [cut for cut in cuts if read_note(tail[cut.start() : cut.end()])][-1:]
        asides += [tail[cut.start() : cut.end()] for cut in cuts]
        asides += tail.between([cut.span() for cut in cuts])
    return [aside.trim(" ") for aside in asides if aside.trim(_EDGES + "?")]


def _take_star(phrase: Phrase, words: Span) -> Span:
    bare = words.trim(" *")
    if len(bare) < len(words.trim(" ")):
        phrase.traits.required = True
    return bare


def _peel(phrase: Phrase, words: Span) -> Span:
    """Take traits off both ends, the longest first, and return what is left."""
    for _ in range(_MOST_TRAITS):
        words = words.trim(_EDGES)
        fits = [
            (name, fit)
            for name in wording.names("traits")
            for fit in (*wording.matches(f"traits.{name}.start", words, "start"),
                        *wording.matches(f"traits.{name}.end", words, "end"))
        ]  # fmt: skip
        fits = [*_rule_fits(words), *fits]
        if not fits:
            bare = wording.strip("padding", words)
            if len(bare) == len(words):
                break
            words = bare
            continue
        name, fit = max(fits, key=lambda named: len(named[1].words) - len(named[1]["subject"]))
        _take(phrase, name, fit)
        is_question = name in ("scale", "range") and lexicon.is_question(fit.before)  # "how happy they are"
        words = fit["subject"] or fit.after or (fit.before if is_question else wording.strip("link", fit.before))
    return words.trim(_EDGES)


def _rule_fits(words: Span) -> list[tuple[str, Match]]:
    return [
        (f"rules.{kind}", fit)
        for kind in (wording.names("rules") if wording.has("rule_sign", words) else ())
        for fit in (*wording.matches(f"rules.{kind}.start", words, "start"),
                    *wording.matches(f"rules.{kind}.end", words, "end"))
    ]  # fmt: skip


def _take_rule_aside(phrase: Phrase, words: Span) -> bool:
    """Take an aside that is one rule and nothing else: "(drivers only)", "(PDF or Word)"."""
    if (check := wording.match("format_check", words)) and wording.classify("formats", phrase.subject, "anywhere"):
        _take(phrase, "rules.format", check)  # the label says which format
        return True
    for kind in wording.names("rules"):
        fit = wording.match(f"rules.{kind}.aside", words) or wording.match(f"rules.{kind}.end", words)
        if fit and not wording.match("not_a_test", fit["test"]):
            _take(phrase, f"rules.{kind}", fit)
            return True
    return False


def _are_remarks(parts: list[Span]) -> bool:
    """Whether the parts of an aside describe the field, as "number, 1-14" does, and are not its options."""
    return any(wording.match("plain_rule", part) or wording.match("plain_type", part) for part in parts)


def _take(phrase: Phrase, name: str, fit: Match) -> None:
    if name.startswith("rules."):
        phrase.traits.update(Traits(rules=(Rule(name.removeprefix("rules."), fit),)))
        return
    phrase.said.add(name)
    effect = EFFECTS.get(name, Traits(type=name))
    if not (phrase.traits.type and name in ("text", "consent", "rate")):  # "box" adds nothing to a type
        phrase.traits.update(effect)
    if name == "unmet" and wording.has("rules.limit.end", fit.words) and not wording.has("conditional_word", fit.words):
        _take(phrase, "rules.limit", fit)
    elif name == "unmet":
        phrase.unmet.append(fit.words)
    if fit["options"]:
        phrase.traits.options = [option.raw for option in split_items(fit["options"])]
    if fit["high"]:
        _take_range(phrase, fit)


def _take_range(phrase: Phrase, fit: Match) -> None:
    low, high = number(fit["low"]) if fit["low"] else 1, number(fit["high"])
    if low is not None and high is not None and low < high:
        phrase.traits.range = (low, high)
    elif low is not None and high is not None:
        phrase.unmet.append(fit.words)  # back to front: either number may be the slip


def _take_range_below_zero(phrase: Phrase, words: Span) -> bool:
    """Elsewhere the minus sign would be trimmed as a dash."""
    if fit := wording.match("range_below_zero", words):
        _take_range(phrase, fit)
    return bool(fit)


def number(words: Span) -> int | None:
    if re.fullmatch("-?[0-9]{1,9}", words.surface):
        return int(words.surface)
    name = wording.classify("numbers", words, "whole")
    return int(name) if name else None


def _take_quotation(phrase: Phrase, subject: Span) -> Span:
    """A quotation is the label; the words around it can only describe the field."""
    quoted = _QUOTED.search(subject.surface)
    if not quoted:
        return subject
    before, after = subject[: quoted.start()], subject[quoted.end() :]
    if before.trim() and after.trim():
        return subject
    if _peel(phrase, wording.strip("link", before.trim() or after.trim())) and not before.trim():
        return subject  # it is the subject of a sentence
    phrase.is_literal = True
    return subject[quoted.start() : quoted.end()].unquoted().trim(" ,")


def _read_aside(phrase: Phrase, aside: Span) -> None:
    bracketed = bool(_BRACKETED.fullmatch(aside.surface))
    words = _take_star(phrase, Span.of(aside.raw[1:-1]) if bracketed else aside.trim(_EDGES + "?"))
    if _take_range_below_zero(phrase, words if bracketed else aside) or _take_rule_aside(phrase, words):
        if ends := wording.match("scale_ends", words):
            _take_range(phrase, ends)
            phrase.traits.type = phrase.traits.type or "scale"
    elif len(remarks := words.split(_COMMA)) > 1 and _are_remarks(remarks):
        for remark in remarks:
            _read_aside(phrase, remark)
    elif wording.match("example", words, "start") and not phrase.wants_options:
        phrase.traits.help = words.raw
    elif ends := wording.match("scale_ends", words):
        _take_range(phrase, ends)
        phrase.traits.update(Traits(type="scale", help=words.raw))
    elif wording.match("unit", words):
        phrase.unit = aside.raw if bracketed else ""
        phrase.traits.type = phrase.traits.type or wording.classify("implies_by_unit", words, "whole")
    elif len(parts := words.split(_TAIL)) > 1:
        is_piped = words.surface.count(" | ") == len(parts) - 1
        for part in [] if is_piped and _take_options(phrase, words) else parts:
            _read_aside(phrase, part)
    elif not _take_type_name(phrase, words) and not _take_options(phrase, words):
        rest = _peel(phrase, words)
        if rest and not _take_type_name(phrase, rest) and not _take_options(phrase, rest):
            _read_remainder(phrase, rest, aside if bracketed and len(rest) == len(words) else rest[:0])


def _read_remainder(phrase: Phrase, rest: Span, whole_bracket: Span) -> None:
    """What is left of an aside is several asides, a wish that we cannot meet, part of the label, or help."""
    if len(parts := rest.split(_COMMA)) > 1:
        for part in parts:
            _read_aside(phrase, part)
    elif lexicon.concept(rest) or wording.has("may_ask", rest) or wording.has("beyond_us", rest):
        phrase.unmet.append(rest)
    elif whole_bracket and rest.size <= 2:
        phrase.unit = whole_bracket.raw
    else:
        phrase.traits.help = rest.raw


def _take_type_name(phrase: Phrase, words: Span) -> bool:
    stated = wording.classify("type_names", wording.strip("padding", words), "whole")
    phrase.traits.type = stated or phrase.traits.type
    return bool(stated)


def _take_options(phrase: Phrase, words: Span) -> bool:
    """Take the words as options, unless they are remarks with commas between them."""
    options = [] if wording.has("not_a_list", words) else split_options(words)
    is_marked = bool(STARTS_MARKED.match(words.surface) or _ALL_QUOTED.fullmatch(words.surface))
    if not is_marked and any(wording.has("not_an_option", option) for option in options):
        return False
    is_pair = len(options) == 2 and _COMMA.search(words.surface) and not is_marked
    if is_pair and any(read_note(option) or wording.has("statement", option) for option in options):
        return False
    is_odd_one_out = len(options) > 2 and read_note(options[-1]) and not read_note(options[0])
    if is_odd_one_out and not is_marked and _peel(Phrase(words), words).size < words.size:
        return False  # the last is a note on how to choose
    if options:
        phrase.traits.options = [option.raw for option in options]
    return bool(options)
