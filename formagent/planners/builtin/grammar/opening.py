"""Reads the words that come before a list of fields: the form's name, and how the list is introduced."""

import re
from dataclasses import dataclass

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import clauses, lexicon
from formagent.planners.builtin.grammar.evidence import is_plainly_a_field
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span

_COLON = re.compile(r"(?<!\d):|:(?!\d)| -+ |—+")


@dataclass
class Introduction:
    """A sentence cut at the colon of "Bake sale form: name, cake"."""

    head: Span
    rest: Span
    required: bool | None = None  # of everything in the list
    is_title: bool = False


def introduction_of(sentence: Span, sketch: Sketch) -> Introduction | None:
    colon = _COLON.search(sentence.surface, 1, clauses.LONGEST_PIECE)
    if not colon:
        return None
    head, rest = sentence[: colon.start()].trim(" "), sentence[colon.end() :].trim(" ")
    if fit := wording.longest("marked_list", head, "end"):
        last = (clauses.pieces(fit.before) or [fit.before])[-1]
        if not lexicon.is_familiar(last):
            return Introduction(fit.before, rest, required_by(fit))
    is_own_field = sketch.fields and rest and head.size <= 1 and not lexicon.mostly_familiar(clauses.pieces(rest))
    if not is_own_field and (fit := wording.longest("list_introduction", head, "end")):
        return Introduction(fit.before if fit.before.size > 1 else head[:0], rest)
    if sketch.is_blank and _is_title(head, rest):
        return Introduction(head, rest, is_title=len(clauses.pieces(head)) == 1)
    return None


def after_aim(sentences: list[Span], sketch: Sketch) -> list[Span]:
    """In "I need to know who is coming. Just ask for a name", the first sentence asks for no field."""
    if len(sentences) < 2 or not sketch.is_blank:
        return sentences
    first, second = (sentence[: clauses.LONGEST_PIECE].trim() for sentence in sentences[:2])
    if wording.match("aim", first) and wording.match("starts_the_list", second, "start"):
        sketch.ignored.append(first.raw)
        return sentences[1:]
    return sentences


def required_by(marked_list: wording.Match) -> bool | None:
    """Only a heading that says "optional" in other words has no mark."""
    return read_phrase(marked_list["mark"]).traits.required if marked_list["mark"] else False


def _is_title(head: Span, rest: Span) -> bool:
    last = wording.strip("filler", (clauses.pieces(head) or [head])[-1])
    asked = split_at_lead(last)[1]
    is_field = asked and not errand_in(asked) and not wording.match("not_a_field", read_phrase(asked).subject)
    if is_field or lexicon.is_question(last) or (not rest.trim() and lexicon.is_familiar(last)):
        return False
    if wording.match("form_name", last) or wording.match("title", last):
        return True
    first = wording.strip("lead", (clauses.pieces(rest[: clauses.LONGEST_PIECE]) or [rest])[0])
    listed = clauses.pieces(rest)
    if len(clauses.pieces(head)) > 1 and wording.match("terse_name", last) and not lexicon.is_familiar(first):
        return False  # the colon brings the options of the first field
    if lexicon.is_familiar(last) or any(is_plainly_a_field(read_phrase(p)) for p in clauses.pieces(head)[:-1]):
        has_fields = lexicon.mostly_familiar(listed)
    else:
        has_fields = lexicon.is_question(first) or any(map(lexicon.is_familiar, listed))
    return has_fields and not lexicon.concept(last) and not read_phrase(last).describes


def split_at_lead(piece: Span) -> tuple[Span, Span]:
    """What comes before and after words such as "that asks for". Without them, the piece and nothing."""
    if not wording.match("opens_question", piece, "start"):
        for fit in wording.find_all("lead.within", piece):
            if fit.before and fit.after and not wording.match("lead.start", fit.before):
                return fit.before, fit.after
    return piece, piece[:0]


def split_before_name(piece: Span) -> tuple[Span, Span]:
    """As `split_at_lead`, by weaker signs: "the things I am after are | surname"."""
    for fit in wording.find_all("name_opener", piece):
        is_opening = wording.has("sentence_like", fit.before) or wording.has("purpose_given", fit.before)
        if is_opening and lexicon.is_familiar(read_phrase(fit.after).subject):
            return fit.before, fit.after
    return piece, piece[:0]


def errand_in(words: Span) -> wording.Match | None:
    """Words that say what people come to the form for, as against what it asks them."""
    fit = wording.match("errand", words)
    is_errand = fit and fit["object"] and not lexicon.is_familiar(fit["object"]) and not lexicon.is_familiar(words)
    has_answers = read_phrase(words).describes and not (fit and fit["rest"])
    return fit if fit and (is_errand or fit["rest"] or not fit["object"]) and not has_answers else None


def take_name(words: Span, sketch: Sketch, *, is_title: bool = False) -> bool:
    """Name the form, if the words speak of one or stand where a title would. The first real name stays."""
    words = wording.strip("filler", words.trim().trim(" ?"))
    fit = wording.match("form_name", words)
    if not fit and not (is_title and lexicon.is_name_like(words) and not lexicon.concept(words)):
        return False
    name = wording.strip("name_padding", fit["name"] if fit else words)
    is_free = not sketch.name or (bool(fit) and sketch.name_is_guessed)
    if fit and fit["title"]:
        sketch.name, sketch.name_is_guessed = fit["title"].unquoted().raw, False
    elif is_free and name and not wording.match("nameless", name):
        sketch.name, sketch.name_is_guessed = capitalised(wording.rewrite("rename_form", name.unquoted())), not fit
    sketch.has_opened |= bool(fit or sketch.name)
    return True
