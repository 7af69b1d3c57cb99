"""Tells what a line is: a title, a field, an option or a note."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import clauses, lexicon, references
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.grammar.opening import introduction_of
from formagent.planners.builtin.grammar.options import LONGEST_OPTION, STARTS_MARKED
from formagent.planners.builtin.grammar.phrases import Phrase, read_answers, read_note, read_phrase
from formagent.planners.builtin.layout.lines import Line
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span

LONGEST_TITLE = 12  # words


def is_title(line: Line, sketch: Sketch, *, listing: bool) -> bool:
    words = without_aside(line.words)
    if not sketch.is_blank or line.has_blank or lexicon.concept(words.trim(" *")):
        return False
    if line.marker == "section" and sketch.name and not sketch.name_is_guessed:
        return False  # the first section, such as "Personal details"
    if line.marker not in ("", "section") and not (line.marker == "bullet" and wording.match("dated", words)):
        return False
    is_shouted = (
        words.raw.isupper()
        and words.size > (2 if sketch.name or lexicon.is_familiar(words) else 1)
        and words.raw.isascii()
        and not wording.classify("concepts", words, "anywhere")
    )
    is_doubtful = (sketch.name or listing or lexicon.is_familiar(words)) and not is_shouted
    if is_doubtful and not wording.match("form_name", words) and not wording.match("title", words):
        return False
    if (fit := wording.match("title_with_colon", words)) and not lexicon.is_familiar(fit["topic"]):
        return not read_phrase(fit["topic"]).describes
    if has_any(words, ":;,?。、*_") or " - " in words.surface[:12] or words.size > LONGEST_TITLE:
        return False
    is_request = wording.has("lead.within", words) or wording.match("lead.start", words, "start")
    is_sentence = wording.has("sentence_like", words) or wording.has("rates_following", words)
    return not (is_request or is_sentence or read_phrase(words).traits.required)


def announces_list(line: Line, sketch: Sketch) -> bool:
    is_open_ended = line.words.surface.endswith(":") and not line.marker
    is_field = lexicon.is_familiar(line.words) or wording.match("signed_by", line.words.trim())
    is_heading = wording.match("list_heading", line.words.trim())
    return is_open_ended and sketch.is_blank and bool(is_heading or not is_field)


def is_one_field(line: Line, sketch: Sketch, *, adding: bool) -> bool:
    words = line.words.trim(" ,;.。")
    head = read_phrase(words).subject
    may_add = sketch.is_new or adding or (line.marker and is_spoken(words))
    if wording.match("pleasantry", words) or not may_add:
        return False
    if "?" in words.surface:
        return bool(line.marker or sketch.fields) or not wording.has("put_to_us", words)
    if line.has_blank or STARTS_MARKED.search(words.surface):
        return True
    if wording.match("condition", head) or (wording.match("form_name", head) and sketch.is_blank):
        return False
    if is_spoken(words):
        return bool(line.marker) or len(clauses.pieces(head)) == 1
    if wording.match("lead.start", words, "start"):
        return False
    return _is_listed_field(head) if line.marker else _is_field_on_its_own_line(words, head, sketch)


def _is_field_on_its_own_line(words: Span, head: Span, sketch: Sketch) -> bool:
    if len(clauses.pieces(head)) != 1 or len(clauses.sentences(words)) > 1 or introduction_of(words, sketch):
        return False
    if references.by_place(head, sketch) or references.labelled(head, sketch.fields):
        return False
    is_list = ":" not in words.surface and sum(map(lexicon.is_familiar, clauses.pieces(words))) > 1
    return not is_list and lexicon.is_name_like(head)


def labelled_note(words: Span) -> Phrase | None:
    """A line such as "Type: dropdown"."""
    fit = wording.match("labelled_note", words)
    note = read_answers(fit["note"]) if fit else None
    return note if note and note.describes and not note.traits.options else None


def may_be_heading(field: Field) -> bool:
    """Whether an unmarked line, taken for a field, may only be the title of the list of fields under it."""
    label = Span.of(field.label)
    is_field = field.traits or lexicon.concept(label) or lexicon.is_question(label)
    return not is_field and label.size <= 4


def has_any(words: Span, marks: str) -> bool:
    return any(mark in words.surface for mark in marks)


def _is_listed_field(head: Span) -> bool:
    """An item of a list is a field, unless it is a list itself or states a rule."""
    pieces = clauses.pieces(head)
    return not (len(pieces) > 1 and lexicon.mostly_familiar(pieces)) and not wording.has("rule_like", head)


def may_be_option(line: Line, is_nested: bool) -> bool:
    words = line.words
    if not words or words.size > LONGEST_OPTION or len(words) > LONGEST_PIECE or "?" in words.surface:
        return False
    if line.marker in ("box", "letter", "enclosed") or wording.match("other_option", words):
        return True
    if read_phrase(words).traits.options:
        return False
    if words.surface.endswith((":", "*")) or (wording.match("lead.start", words, "start") and words.size > 4):
        return False
    if line.marker and is_nested:
        return line.marker != "number" or not lexicon.is_question(words)
    if wording.match("next_field", words, "start") and words.size > 2 and wording.has("addresses_respondent", words):
        return False
    return not (line.has_blank or wording.match("preamble", words, "start") or read_note(words))


def without_aside(words: Span) -> Span:
    bracket = words.surface.find("(")
    return words[:bracket].trim(" ") if bracket > 0 and not read_phrase(words).traits.required else words


def is_question(words: Span) -> bool:
    has_answers = has_any(words, "?_") or bool(STARTS_MARKED.search(words.surface))
    return has_answers or is_spoken(words) or lexicon.is_question(words) or bool(lexicon.concept(words.trim()))


def is_spoken(words: Span) -> bool:
    """Whether the line is already worded for the respondent, and so is its own label."""
    return "?" in words.surface or wording.match("spoken_to_respondent", words, "start") is not None
