"""Finds the fields, or the option, that some words point at."""

import re
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.phrases import Phrase, number
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import HAN, Span, fold

_TOKEN = re.compile(f"[{HAN}]|[^\\W{HAN}]+")
_LIST_COMMA = re.compile("、")  # between bare digits, no language's separators would see it


class Ambiguous(Exception):
    """The words fit several fields, and only the person can say which."""

    def __init__(self, words: Span, candidates: list[Field]) -> None:
        super().__init__(words.raw)
        self.words, self.candidates = words, candidates


def resolve(words: Span, sketch: Sketch) -> list[Field]:
    """The fields meant by one reference; none, if it fits nothing."""
    words = words.trim(" ,.。:?")
    if exact := labelled(words.unquoted(), sketch.fields):
        return exact[-1:]
    if placed := by_place(words, sketch):
        return placed
    name = wording.strip("reference_padding", words)
    candidates = by_name(name.unquoted(), sketch.fields)
    if not candidates and sketch.removed and wording.match("the_other", words):  # "drop the mobile, rename the other"
        return by_name(Span.of(sketch.removed[-1].label.split(" ")[-1]), sketch.fields)[:1]
    if not candidates and not sketch.is_new and not lexicon.is_familiar(name):
        return spelt_like(name.unquoted(), sketch.fields)
    if len(candidates) > 1 and not wording.has("plural_reference", words):
        if sketch.is_new:  # nothing is lost by a guess
            return candidates[-1:]
        raise Ambiguous(name, candidates)
    return candidates


def resolve_all(words: Span, sketch: Sketch) -> list[Field]:
    """The fields meant by a list of references; none, unless each of them fits."""
    if found := resolve(words, sketch):
        return found
    parts = [name for part in wording.split("separator", words) for name in lexicon.split_run_on(part)]
    each = [resolve(part, sketch) for part in parts]
    return [target for found in each for target in found] if all(each) else []


def by_place(words: Span, sketch: Sketch) -> list[Field]:
    """Fields meant by a pronoun, a quantifier or a position."""
    questions = sketch.questions
    for kind in wording.names("references"):
        if not (fit := wording.match(f"references.{kind}", words)):
            continue
        if fit["anchor"]:
            return _beside(fit["anchor"], questions, is_after=kind == "following")
        count = number(fit["count"]) or 1
        listed = [part for run in fit["numbers"].split(_LIST_COMMA) for part in wording.split("separator", run)]
        numbers = [number(part) or 0 for part in listed]
        return {
            "recent": sketch.recent[-1:],
            "both": sketch.recent if len(sketch.recent) > 1 else questions[-2:],
            "those": sketch.recent if len(sketch.recent) > 1 or _is_plural(sketch) else questions,
            "all": questions,
            "rest": [f for f in questions if f.traits.required is None],
            "first": questions[:count],
            "last": questions[-count:],
            "from_end": questions[-(number(fit["count"]) or 2) :][:1],
            "numbered": [questions[n - 1] for n in numbers if 0 < n <= len(questions)],
        }[kind]
    return []


def _beside(anchor: Span, questions: list[Field], *, is_after: bool) -> list[Field]:
    """The fields of "everything after phone"."""
    found = by_name(wording.strip("reference_padding", anchor).unquoted(), questions)
    if len(found) != 1:
        return []
    position = questions.index(found[0])
    return questions[position + 1 :] if is_after else questions[:position]


def _is_plural(sketch: Sketch) -> bool:
    """Whether "them" is the one field last spoken of, as in "add comments", then "make them optional"."""
    return not sketch.is_new and any(f.label.endswith("s") for f in sketch.recent)


def placed_in(words: Span, sketch: Sketch) -> list[Field]:
    """Fields meant by a position somewhere in a remark: "the last two are a bit nosy"."""
    each = (by_place(fit.words, sketch) for fit in wording.find_all("gist_place", words))
    return next(filter(None, each), [])


def by_name(name: Span, fields: list[Field]) -> list[Field]:
    """The best of: the same label, a label with all of the words, another name for the same thing."""
    wanted = _tokens(name.raw)
    if not wanted:
        return []
    if same := labelled(name, fields):
        return same[-1:]
    if containing := [f for f in fields if not f.is_heading and _contains(_tokens(f.label), wanted)]:
        ending = [f for f in containing if _tokens(f.label)[-len(wanted) :] == wanted]
        return ending or containing
    concept = lexicon.concept(name)
    return [f for f in fields if concept and wording.match(f"concepts.{concept}", Span.of(f.label), "end")]


def spelt_like(name: Span, fields: list[Field], likeness: float = 0.85) -> list[Field]:
    """The field whose label is the name but for a slip of the keys."""
    by_label = {fold(f.label): f for f in fields}
    return [by_label[label] for label in get_close_matches(fold(name.raw), by_label, n=1, cutoff=likeness)]


def labelled(name: Span, fields: list[Field]) -> list[Field]:
    wanted = _tokens(name.raw)
    return [f for f in fields if wanted and _tokens(f.label) == wanted]


@lru_cache(maxsize=1024)
def _tokens(text: str) -> list[str]:
    return [_singular(token) if len(token) > 3 else token for token in _TOKEN.findall(fold(text))]


def _singular(word: str) -> str:
    return re.sub("(?<=..)ies$", "y", word).removesuffix("s")


def _contains(label: list[str], wanted: list[str]) -> bool:
    """Whether the words come in the label in this order. One Chinese character or letter says too little."""
    remaining = iter(label)
    return len("".join(wanted)) > 1 and all(token in remaining for token in wanted)


def obvious(traits: Traits, sketch: Sketch) -> list[Field]:
    """The fields that a remark with no subject is about. One on how to choose is about a field with options."""
    recent = sketch.recent or ([] if sketch.is_new and sketch.leftovers else sketch.questions[-1:])
    is_about_choice = traits.several is not None or traits.type in ("select", "radio", "checkboxes")
    awaits_options = sketch.is_new and any(_may_be_choice(f) for f in sketch.recent)
    if is_about_choice and not traits.options and not awaits_options:
        return ([f for f in recent if f.options] or [f for f in sketch.fields if f.options] or recent)[-1:]
    return recent if len(recent) < 3 else []


def _may_be_choice(field: Field) -> bool:
    return bool(field.options) or lexicon.implied_type(field.label) in (None, "text", "yes_no")


def mentioned_in(words: Span, fields: list[Field]) -> list[Field]:
    """The one field that a sentence speaks of, by the most words of its label."""
    said = _terms(words.raw)
    shared = [(len(_terms(f.label) & said), f) for f in fields if not f.is_heading and _is_named(f.label, said)]
    most = max((count for count, _ in shared), default=0)
    best = [f for count, f in shared if count == most]
    return best if most and len(best) == 1 else []


def is_remark(phrase: Phrase, sketch: Sketch) -> bool:
    """Whether the phrase opens with the name of an existing field and then says something that is no name."""
    subject = phrase.subject
    if phrase.is_literal or phrase.traits.options or lexicon.is_familiar(subject) or lexicon.is_question(subject):
        return False
    opening = _terms(" ".join(_tokens(subject.raw)[:2]))
    return any(opening & _terms(f.label) for f in sketch.questions) and not phrase.traits.type


def talked_about(phrase: Phrase, sketch: Sketch) -> list[Field]:
    """The field that a loosely worded remark describes: "I think the phone had better be optional"."""
    is_new_field = phrase.traits.options or phrase.traits.type or lexicon.is_question(phrase.subject)
    if sketch.is_new and (is_new_field or lexicon.is_name_like(phrase.subject)) and not is_remark(phrase, sketch):
        return []
    if lexicon.is_familiar(phrase.subject):
        return []
    is_about_choice = phrase.traits.several is not None
    return mentioned_in(phrase.subject, sketch.fields) or (obvious(phrase.traits, sketch) if is_about_choice else [])


def _is_named(label: str, said: frozenset[str]) -> bool:
    """A label is named by its last word, or by most of its words: "full" does not name "Full name"."""
    terms = _terms(label)
    return bool(_terms(" ".join(_tokens(label)[-1 if label.isascii() else -2 :])) & said) or 2 * len(
        terms & said
    ) > len(terms)


@lru_cache(maxsize=1024)
def _terms(text: str) -> frozenset[str]:
    """The words that carry meaning; in Chinese, each pair of neighbouring characters."""
    tokens = _tokens(text)
    pairs = {one + other for one, other in pairwise(tokens) if len(one + other) == 2}
    words = pairs | {token for token in tokens if len(token) > 2}
    return frozenset(word for word in words if not wording.match("stop_word", Span.open(word)))


def find_option(words: Span, fields: list[Field], topic: Span) -> tuple[Field, int] | None:
    """The one option that the words name, or that the topic does if they only say "it": its field and position."""
    name = wording.strip("option_reference", words.trim()).unquoted()
    every = [(f, n, option_label(option)) for f in fields for n, option in enumerate(f.options)]
    if not name or wording.match("references.recent", name):
        found = [(f, n) for f, n, label in every if _terms(label) & _terms(topic.raw)]
    else:
        found = [(f, n) for f, n, label in every if _tokens(label) == _tokens(name.raw)]
        found = found or [(f, n) for f, n, label in every if _contains(_tokens(label), _tokens(name.raw))]
    return found[0] if len(found) == 1 else None
