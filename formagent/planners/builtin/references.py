"""Finds the fields, or the option, that some words point at."""

import re

from formagent.planners.builtin import lexicon, wording
from formagent.planners.builtin.phrases import number
from formagent.planners.builtin.sketch import Field, Sketch, option_label
from formagent.planners.builtin.text import HAN, Span, fold

_TOKEN = re.compile(f"[{HAN}]|[^\\W{HAN}]+")


class Ambiguous(Exception):
    """The words fit several fields, and only the person can say which."""

    def __init__(self, words: Span, candidates: list[Field]) -> None:
        super().__init__(words.raw)
        self.words, self.candidates = words, candidates


def resolve(words: Span, sketch: Sketch) -> list[Field]:
    """The fields meant by one reference; none, if it fits nothing."""
    words = words.trim(" ,.。:?")
    if exact := _labelled(words.unquoted(), sketch.fields):
        return exact[-1:]
    if placed := by_place(words, sketch):
        return placed
    name = wording.strip("reference_padding", words)
    candidates = by_name(name.unquoted(), sketch.fields)
    if len(candidates) > 1 and not wording.has("plural_reference", words):
        if sketch.is_new:  # nothing is lost by a guess
            return candidates[-1:]
        raise Ambiguous(name, candidates)
    return candidates


def resolve_all(words: Span, sketch: Sketch) -> list[Field]:
    """The fields meant by a list of references; none, unless each of them fits."""
    if found := resolve(words, sketch):
        return found
    each = [resolve(part, sketch) for part in wording.split("separator", words)]
    return [target for found in each for target in found] if all(each) else []


def by_place(words: Span, sketch: Sketch) -> list[Field]:
    """Fields meant by a pronoun, a quantifier or a position."""
    questions = sketch.questions
    for kind in wording.names("references"):
        if not (fit := wording.match(f"references.{kind}", words)):
            continue
        count = number(fit["count"]) or 1
        numbers = [number(part) or 0 for part in wording.split("separator", fit["numbers"])]
        return {
            "recent": sketch.recent[-1:] or questions[-1:],
            "both": sketch.recent if len(sketch.recent) > 1 else questions[-2:],
            "those": sketch.recent if len(sketch.recent) > 1 else questions,
            "all": questions,
            "rest": [f for f in questions if f.traits.required is None],
            "first": questions[:count],
            "last": questions[-count:],
            "from_end": questions[-(number(fit["count"]) or 2) :][:1],
            "numbered": [questions[n - 1] for n in numbers if 0 < n <= len(questions)],
        }[kind]
    return []


def by_name(name: Span, fields: list[Field]) -> list[Field]:
    """The best of: the same label, a label with all of the words, another name for the same thing."""
    wanted = _tokens(name.raw)
    if not wanted:
        return []
    if same := _labelled(name, fields):
        return same[-1:]
    if containing := [f for f in fields if not f.is_heading and _contains(_tokens(f.label), wanted)]:
        ending = [f for f in containing if _tokens(f.label)[-len(wanted) :] == wanted]
        return ending or containing
    concept = lexicon.concept(name)
    return [f for f in fields if concept and wording.match(f"concepts.{concept}", Span.of(f.label), "end")]


def _labelled(name: Span, fields: list[Field]) -> list[Field]:
    wanted = _tokens(name.raw)
    return [f for f in fields if wanted and _tokens(f.label) == wanted]


def _tokens(text: str) -> list[str]:
    return [token.removesuffix("s") if len(token) > 3 else token for token in _TOKEN.findall(fold(text))]


def _contains(label: list[str], wanted: list[str]) -> bool:
    """Whether the words come in the label in this order. One Chinese character or letter says too little."""
    remaining = iter(label)
    return len("".join(wanted)) > 1 and all(token in remaining for token in wanted)


def find_option(words: Span, fields: list[Field]) -> tuple[Field, int] | None:
    """The one option that the words name, as its field and its position there."""
    wanted = _tokens(wording.strip("option_reference", words.trim()).unquoted().raw)
    every = [(f, n, _tokens(option_label(option))) for f in fields for n, option in enumerate(f.options)]
    found = [(f, n) for f, n, label in every if label == wanted]
    found = found or [(f, n) for f, n, label in every if _contains(label, wanted)]
    return found[0] if len(found) == 1 else None
