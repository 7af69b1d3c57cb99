"""Options that each come with a price or with seats, however those are written.

Such a list is full of the marks at which sentences are cut, so it is reworded first, with each option in quotation
marks: `Tickets are $90 for members and $40 for students` becomes `Ticket type ("members ($90)", "students ($40)")`.
"""

import re
from dataclasses import dataclass

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_SENTENCE
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.layout.punctuation import punctuated
from formagent.planners.builtin.sketch import Sketch, option_label
from formagent.planners.builtin.text import Span, fold, in_script_of
from formagent.planners.builtin.wording import Match

KINDS = ("priced", "seated")
MOST_LINES = 200
MOST_LISTS = 8  # in a line
LONGEST_ITEM = 120  # characters

_BULLET = re.compile(r"\s*(?:[-*•]|[a-h][.)])\s+(.+)")


@dataclass
class _Offer:
    options: list[str]  # in the wording that `rules.prices` and `wishes.seats` read
    names: list[str]
    end: int  # of the list, in its line


def reword_offers(text: str, sketch: Sketch) -> str:
    lines = text.split("\n")
    head = _with_bullets_joined(punctuated(lines[:MOST_LINES], "shorthand"))
    for kind in KINDS:
        head = [_reworded(line, kind, sketch) if len(line) <= LONGEST_SENTENCE else line for line in head]
    return "\n".join(head + lines[MOST_LINES:])


def _with_bullets_joined(lines: list[str]) -> list[str]:
    """A heading such as "Workshop" takes the offers that are listed under it onto its own line."""
    joined, rest = [], list(lines)
    while rest:
        line = rest.pop(0)
        heading = Span.open(line[-LONGEST_ITEM:].rstrip(" :：") + ":")
        for kind in (kind for kind in KINDS if wording.match(f"offers.{kind}.lead", heading, "end")):
            items = _bulleted(rest, kind)
            if len(items) > 1:
                line = f"{line.rstrip(' :：')}: {', '.join(items)}"
                del rest[: len(items)]
        joined.append(line)
    return joined


def _bulleted(lines: list[str], kind: str) -> list[str]:
    items = []
    for line in lines:
        bullet = _BULLET.fullmatch(line[:LONGEST_ITEM].rstrip())
        if not bullet or not wording.match(f"offers.{kind}.item", Span.open(bullet[1])):
            break
        items.append(bullet[1])
    return items


def _reworded(line: str, kind: str, sketch: Sketch) -> str:
    if not wording.has("offers.cue", Span.open(line)):
        return line
    known = {fold(option_label(option)) for field in sketch.fields for option in field.options}
    for lead in reversed(wording.find_all(f"offers.{kind}.lead", Span.open(line))[:MOST_LISTS]):
        start, words = lead.found.start(), Span.open(line)
        offer = _paired(words, lead, kind) or _itemised(words, lead, kind)
        # Options that are there already are being changed, and are not offered anew.
        if not offer or any(fold(name) in known for name in offer.names):
            continue
        if not lead["label"] and all(fold(name) in words.surface[:start] for name in offer.names):
            continue
        is_closed = lead.words.surface.rstrip().endswith("(")
        if is_closed and not words.surface[offer.end :].startswith(")"):
            continue
        opening = lead.words.raw if lead["opening"] else ""  # the end of the sentence before
        label = lead["label"].raw or opening + in_script_of(line, wording.say("ticket_label", words))
        options = ", ".join(f'"{option}"' for option in offer.options)
        ours, end = f"{label} ({options})", offer.end + is_closed
        sketch.reworded[ours] = line[start:end]
        line = line[:start] + ours + line[end:]
    return line


def _paired(line: Span, lead: Match, kind: str) -> _Offer | None:
    """Names first and figures after: "Go and Elm, with 20 and 10 seats respectively"."""
    start = lead.found.end()
    fit = wording.match(f"offers.{kind}.respectively", line[start : start + 3 * LONGEST_ITEM].trim(" "), "start")
    if not fit:
        return None
    names, figures = (split_items(Span.of(fit[slot].raw)) for slot in ("names", "figures"))
    if len(names) != len(figures):
        return None
    options = [_option(name, figure, kind) for name, figure in zip(names, figures, strict=True)]
    return _Offer(options, [name.raw for name in names], line.raw.index(fit.words.raw, start) + len(fit.words))


def _itemised(line: Span, lead: Match, kind: str) -> _Offer | None:
    offer, start, is_last = _Offer([], [], 0), lead.found.end(), False
    while fit := _item_at(line, start, kind):
        name = wording.strip("offers.padding", fit["name"]).unquoted()
        if not name or wording.has("offers.not_a_name", name):
            break
        offer.options.append(_option(name, fit["figure"], kind))
        offer.names.append(name.raw)
        offer.end = line.raw.index(fit.words.raw, start) + len(fit.words)
        if is_last or not (joint := wording.longest("offers.joint", line[offer.end :], "start")):
            break
        start, is_last = offer.end + len(joint.words), bool(joint["last"])
    return offer if len(offer.options) > 1 else None


def _item_at(line: Span, start: int, kind: str) -> Match | None:
    words = line[start : start + LONGEST_ITEM]
    words = words[len(words) - len(words.surface.lstrip()) :]
    return wording.match(f"offers.{kind}.item", words, "start")


def _option(name: Span, figure: Span, kind: str) -> str:
    is_bare_price = kind == "priced" and wording.match("offers.bare_figure", figure)
    template = wording.say("bare_price" if is_bare_price else kind, Span.open(name.raw))
    return template.format(name=name.raw, figure=figure.raw)
