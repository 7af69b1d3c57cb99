"""Signs that a stretch of a message was misread, found by comparing it with what came of it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.sketch import SCALES, is_pleasantry, option_label
from formagent.planners.builtin.text import HAN, Span, fold
from formagent.planners.builtin.wishes.times import IN_FIGURES
from formagent.planners.reading import Reading

LONGEST_STRETCH = 300  # characters
MOST_STRETCHES = 60
LONGEST_NAME = 4  # words; a longer label that is no question may be a scrap of a sentence
MOST_LOST = 3  # words of one stretch that count
STEM = 5  # letters of a word that are compared

# For each cue, the properties and types that would show that it was heeded.
ANSWERS = {
    "condition": {"show_if", "settings"},
    "required": {"required"},
    "several": {"checkboxes"},
    "limit": {"min", "max", "min_length", "max_length", "min_choices", "max_choices", "max_files", "settings"},
    "scale": {"rating", "scale", "matrix"},
    "choice": {"options", "yes_no", "select", "radio", "checkboxes", "max_choices", "file"},
}
# The words that ask for these types say how they work, and rightly stay out of the form.
EXCUSED = {"hidden": ("lost_word", "unheeded_condition", "unasked_addition"), "calculated": ("lost_word",)}
# A long form is not doubtful for being long.
ONCE = {"label_unfamiliar", "label_unfamiliar_text", "help"}

_BREAK = re.compile(r"[\n。;!]|,(?!\d{3})|(?:(?<=\D\D)|(?<=\.\d\d))\.(?= |$)|(?<=\?)")
_PADDING = re.compile(r"\.00\b|(?<=\.\d)0\b|(?<=\d),(?=\d{3})")  # that a stored price does not keep
_WORD = re.compile(f"[{HAN}]|[a-z]{{2,}}")


@dataclass
class Stretch:
    words: Span
    signs: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Vocabulary:
    plain: frozenset[str]  # words that right readings often leave out of the form
    labels: frozenset[str]  # words that their labels have


def stems(text: str) -> set[str]:
    """English words, cut short, and Chinese characters."""
    return {word.removesuffix("s")[:STEM] for word in _WORD.findall(fold(text))}


class Outcome:
    """What a reading makes of the form."""

    def __init__(self, reading: Reading, draft: Json | None) -> None:
        self.reading = reading
        self.is_edit = reading.intent == "edit"
        self.operations = [edit.operation for edit in reading.edits]
        self.said = set(_atoms(self.operations))
        self.text = fold(" ".join([*self.said, *_atoms(draft if self.is_edit else reading.base)]))
        self.stems = stems(self.text)
        self.labels = [fold(e["element"].get("label", "")) for e in self.operations if "element" in e]
        whole_form = (edit for edit in reading.edits if {"settings", "page_break"} & set(_atoms(edit.operation)))
        worked_out = (edit for edit in reading.edits if any(map(IN_FIGURES.fullmatch, _atoms(edit.operation))))
        uploads = (edit for edit in reading.edits if {"accept", "max_size_mb"} <= set(_atoms(edit.operation)))
        self.about_uploads = [edit.words for edit in uploads if self.is_edit]
        self.spent = stems(" ".join(edit.words for edit in (*whole_form, *worked_out)))


def _atoms(value: object) -> Iterator[str]:
    """Every name and value in a piece of JSON."""
    if isinstance(value, dict):
        yield from _atoms([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from _atoms(item)
    else:
        yield str(value)


def stretches_of(text: str, outcome: Outcome, vocabulary: Vocabulary) -> list[Stretch]:
    """The clauses of a message, without greetings, each with its signs."""
    clauses = Span.of(text[: MOST_STRETCHES * LONGEST_STRETCH]).split(_BREAK)[:MOST_STRETCHES]
    stretches = [Stretch(clause[:LONGEST_STRETCH].trim()) for clause in clauses]
    retractions = [n for n, stretch in enumerate(stretches) if _has("second_thoughts", stretch.words.raw)]
    for n, stretch in enumerate(stretches):
        stretch.signs.update(_signs_in_words(stretch.words, n < max(retractions, default=0), outcome, vocabulary))
    stretches = [stretch for stretch in stretches if not is_pleasantry(stretch.words)]
    folded = fold(text[: MOST_STRETCHES * LONGEST_STRETCH])
    seen: set[str] = set()
    for edit in outcome.reading.edits[:MOST_STRETCHES] if stretches else []:
        signs = set(_signs_in_edit(edit.operation, folded, outcome, vocabulary))
        source = _source(edit.words, stretches)
        source.signs.update(signs - seen)
        for sign in EXCUSED.get(edit.operation.get("element", {}).get("type"), ()):
            del source.signs[sign]
        seen |= signs & ONCE
    return stretches


def _source(words: str, stretches: list[Stretch]) -> Stretch:
    wanted = stems(words[:LONGEST_STRETCH])
    return max(stretches, key=lambda stretch: len(wanted & stems(stretch.words.raw)))


def _has(cue: str, text: str) -> bool:
    return wording.has(f"doubt.{cue}", Span.open(text[:LONGEST_STRETCH]))


def _signs_in_words(words: Span, is_retracted: bool, outcome: Outcome, vocabulary: Vocabulary) -> Iterator[str]:
    is_aside = any(aside in words.raw and len(aside) > len(words) / 2 for aside in outcome.reading.ignored)
    if is_aside and wording.match("background", wording.strip("filler", words), "start"):
        return
    if any(words.raw in said for said in outcome.about_uploads):  # "must be a PDF" and "PDF only for" set no rule
        return
    for cue, answers in ANSWERS.items():
        if _has(cue, words.raw) and not answers & outcome.said:
            yield f"unheeded_{cue}"
    # A retraction, a setting, a timetable or a page break rightly leaves its words out of the form.
    if _has("retraction", words.raw) or stems(words.raw) & outcome.spent:
        return
    opened = Span.open(words.raw)
    named = () if is_retracted else wording.find_all("doubt.common_field", opened)
    if any(not fit.found.re.search(outcome.text) for fit in named):
        yield "lost_field_aside" if is_aside else "lost_field"
    numbers = [] if is_aside and not outcome.is_edit else re.findall(r"(?<=..)\d+", _PADDING.sub("", opened.surface))
    if any(number not in outcome.text for number in numbers) and not _has("counter", words.raw):
        yield "lost_number"
    if not is_aside:
        denials = wording.find_all("negation", opened) if "show_if" in outcome.said else []  # went into the condition
        spent = stems(" ".join(fit.words.raw for fit in denials))
        lost = len(stems(words.raw) - outcome.stems - vocabulary.plain - spent)
        yield from ["lost_word"] * min(MOST_LOST, lost if words.raw.isascii() else (lost + 1) // 2)


def _signs_in_edit(operation: Json, text: str, outcome: Outcome, vocabulary: Vocabulary) -> Iterator[str]:
    element = operation.get("element") or operation.get("changes") or {}
    if outcome.is_edit and operation["op"] == "remove" and not _has("removal", text):
        yield "unasked_removal"
    if outcome.is_edit and operation["op"] == "add":
        yield "late_addition" if _has("addition", text) else "unasked_addition"
    if (name := element.get("name")) and fold(name) in text:
        yield from (f"title_{cue}" for cue in ("talk", "joint", "common_field") if _has(cue, name))
    if element.get("label") and element.get("type") not in ("heading", "page_break", "consent"):
        is_quoted = f'"{fold(element["label"])}"' in text
        yield from () if is_quoted else _signs_in_label(element, outcome, vocabulary)
    if element.get("options"):
        yield from _signs_in_options([option_label(option) for option in element["options"][:MOST_STRETCHES]])
    if element.get("help") and element.get("type") not in SCALES:
        yield "help"


def _signs_in_label(element: Json, outcome: Outcome, vocabulary: Vocabulary) -> Iterator[str]:
    label, is_text = Span.of(element["label"][:LONGEST_STRETCH]), element.get("type") == "text"
    if is_text and _has("quantity", label.raw):
        yield "quantity_as_text"
    if outcome.labels.count(label.surface) > 1:
        yield "label_twice"
    if label.surface.endswith("?") or lexicon.is_question(label):
        return
    yield from (f"label_{cue}" for cue in ("instruction", "talk", "joint", "condition") if _has(cue, label.raw))
    if label.size > LONGEST_NAME:
        yield "label_long"
    if re.search(r"\d", label.surface):
        yield "label_number"
    if len(wording.find_all("doubt.common_field", label)) > 1:
        yield "label_two_fields"
    if stems(label.raw) - vocabulary.labels:
        yield "label_unfamiliar_text" if is_text else "label_unfamiliar"


def _signs_in_options(options: list[str]) -> Iterator[str]:
    for cue in ("instruction", "talk", "joint", "common_field"):
        if 0 < sum(_has(cue, option) for option in options) < len(options):
            yield f"option_{cue}"
    sizes = sorted(Span.of(option[:LONGEST_STRETCH]).size for option in options)
    if len(sizes) < 2 or sizes[-1] > 2 * sizes[-2]:
        yield "option_odd"
