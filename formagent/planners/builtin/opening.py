"""Reads the words that come before a list of fields: the form's name, and how the list is introduced."""

import re
from dataclasses import dataclass

from formagent.planners.builtin import clauses, lexicon, wording
from formagent.planners.builtin.labels import capitalised
from formagent.planners.builtin.phrases import read_phrase
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span

LONGEST_NAME = 120

_COLON = re.compile(r"(?<!\d):|:(?!\d)| -+ |—+")


@dataclass
class Introduction:
    """A sentence cut at the colon of "Bake sale form: name, cake"."""

    head: Span
    rest: Span
    required: bool | None = None  # of everything in the list


def introduction_of(sentence: Span, sketch: Sketch) -> Introduction | None:
    colon = _COLON.search(sentence.surface, 1, clauses.LONGEST_PIECE)
    if not colon:
        return None
    head, rest = sentence[: colon.start()].trim(" "), sentence[colon.end() :].trim(" ")
    if fit := wording.longest("marked_list", head, "end"):
        last = (clauses.pieces(fit.before) or [fit.before])[-1]
        if not lexicon.is_familiar(last):
            return Introduction(fit.before, rest, read_phrase(fit["mark"]).traits.required)
    if fit := wording.longest("list_introduction", head, "end"):
        return Introduction(fit.before, rest)
    return Introduction(head, rest) if sketch.is_blank and _is_title(head, rest) else None


def _is_title(head: Span, rest: Span) -> bool:
    last = wording.strip("filler", (clauses.pieces(head) or [head])[-1])
    if split_at_lead(last)[1] or lexicon.is_question(last):
        return False
    if wording.match("form_name", last):
        return True
    first = wording.strip("lead", (clauses.pieces(rest[: clauses.LONGEST_PIECE]) or [rest])[0])
    has_fields = lexicon.is_question(first) or any(map(lexicon.is_familiar, clauses.pieces(rest)))
    return has_fields and not lexicon.concept(last) and not read_phrase(last).describes


def split_at_lead(piece: Span) -> tuple[Span, Span]:
    """What comes before and after words such as "that asks for". Without them, the piece and nothing."""
    if not wording.match("opens_question", piece, "start"):
        for fit in wording.find_all("lead.within", piece):
            if fit.before and fit.after and not wording.match("lead.start", fit.before):
                return fit.before, fit.after
    return piece, piece[:0]


def take_name(words: Span, sketch: Sketch, *, is_title: bool = False) -> bool:
    """Name the form, if the words speak of one or stand where a title would. The first name given stays."""
    words = wording.strip("filler", words.trim().trim(" ?"))
    fit = wording.match("form_name", words)
    if not fit and not (is_title and lexicon.is_name_like(words) and not lexicon.concept(words)):
        return False
    name = wording.strip("name_padding", fit["name"] if fit else words)
    if fit and fit["title"]:
        sketch.name = fit["title"].unquoted().raw[:LONGEST_NAME]
    elif not sketch.name and not wording.match("nameless", name):
        sketch.name = capitalised(wording.rewrite("rename_form", name.unquoted()))[:LONGEST_NAME]
    sketch.has_opened |= bool(fit or sketch.name)
    return True
