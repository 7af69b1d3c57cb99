"""Works out which answer to which question the words of a condition mean."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.sketch import SCALES, Field, option_label
from formagent.planners.builtin.text import HAN, Span, fold

_OPERATORS = {"least": "gte", "most": "lte", "above": "gt", "below": "lt"}
_OPPOSITES = {"gte": "lt", "lt": "gte", "lte": "gt", "gt": "lte", "equals": "not_equals", "not_equals": "equals"}


@dataclass
class Test:
    """Comparisons with one question's answer, of which any or all must hold."""

    field: Field
    parts: list[tuple[str, object]]
    joint: str = "any"
    is_inverted: bool = False

    def opposite(self) -> "Test":
        """Where it can be, this too is false until the question is answered."""
        kind = wanted_type(self.field)
        if kind == "yes_no":
            return Test(self.field, [("equals", not self.parts[0][1])])
        if kind == "consent" or any(op not in _OPPOSITES for op, _ in self.parts):
            return Test(self.field, self.parts, self.joint, not self.is_inverted)
        parts = [(_OPPOSITES[op], value) for op, value in self.parts]
        return Test(self.field, parts, "all" if self.joint == "any" else "any")

    @property
    def condition(self) -> Json:
        name = self.field.reference
        parts = [{"field": name, "op": op} | ({} if value is None else {"value": value}) for op, value in self.parts]
        whole = joined(self.joint, parts)
        return {"not": whole} if self.is_inverted else whole


def joined(joint: str, conditions: list[Json]) -> Json:
    return conditions[0] if len(conditions) == 1 else {joint: conditions}


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    """The words that carry meaning; in Chinese, each pair of neighbouring characters."""
    words = Span.open(text)
    gaps = [fit.found.span() for fit in wording.find_all("empty_word", words)]
    plain = " ".join(part.surface for part in words.between(gaps))
    runs = re.findall(f"[{HAN}]+", plain)
    pairs = {one + other for run in runs for one, other in pairwise(run)} | {run for run in runs if len(run) == 1}
    return frozenset(
        pairs | {wording.rewrite("same_meaning", Span.open(word)) for word in re.findall("[a-z0-9]+", plain)}
    )


def _is_akin(one: str, other: str) -> bool:
    if not (one + other).isascii():
        return one in other or other in one
    shared = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    is_inflected = shared >= max(3, min(len(one), len(other)) - 2) and not one[:1].isdigit()
    return one == other or (
        is_inflected and (shared > 3 or one.rstrip("s") == other.rstrip("s") or "ing" in one + other)
    )


def overlap(words: str, label: str) -> float:
    """The share of the label's meaningful words that the words have too."""
    said, stems = _stems(words), _stems(label)
    return sum(any(_is_akin(stem, word) for word in said) for stem in stems) / len(stems) if stems else 0


def is_denied(words: Span) -> bool:
    return len(wording.find_all("negation", wording.strip("test_padding", words))) % 2 == 1


def find_test(words: Span, candidates: list[Field]) -> Test | None:
    """The test that the words state. The nearest question comes first among the candidates, and wins a tie."""
    words = Span.open(words.raw)
    chosen, asked = _option_test(words, candidates), _yes_no_test(words, candidates)
    if chosen and chosen[0] >= 1 and not (asked and asked[0] >= 1 and len(asked[1].field.label) > chosen[0]):
        return chosen[1]
    if counted := _number_test(words, candidates):
        return counted
    scored = [found for found in (asked, chosen) if found]
    return max(scored, key=lambda found: found[0])[1] if scored else _answered_test(words, candidates)


def _named_span(words: Span, label: str) -> tuple[int, int] | None:
    name = re.sub(r" ?\(.*\)$", "", fold(label)).strip() or fold(label)
    found = re.search(rf"(?<![a-z0-9']){re.escape(name)}(?:e?s)?(?![a-z0-9'])", words.surface)
    return found.span() if found and not (name == "a" and words.raw[found.start()] == "a") else None


def _option_test(words: Span, candidates: list[Field]) -> tuple[float, Test] | None:
    """With a score: the length of the options named in full, or else the share of one that is named."""
    tests = [_options_named(words, f) for f in candidates if wanted_type(f) in ("radio", "select", "checkboxes")]
    return max(
        filter(None, tests),
        key=lambda found: (found[0] >= 1, overlap(words.raw, found[1].field.label), min(found[0], 2)),
        default=None,
    )


def _options_named(words: Span, field: Field) -> tuple[float, Test] | None:
    labels = [option_label(option) for option in field.options]
    if (start := words.surface.find(fold(field.label))) >= 0 and not any(fold(o) in fold(field.label) for o in labels):
        words = words.blank(start, start + len(field.label), " ")
    rest, named = words, []
    for label in sorted(labels, key=len, reverse=True):
        if place := _named_span(rest, label):
            rest = rest.blank(*place, " ")
            named.append(label)
    score: float = sum(map(len, named))
    if not named:
        named, score = _options_hinted(words, labels)
    if not named:
        return None
    op = "includes" if wanted_type(field) == "checkboxes" else "equals"
    is_all = op == "includes" and wording.has("test_and", rest)
    test = Test(field, [(op, _option_reference(field, o)) for o in labels if o in named], "all" if is_all else "any")
    is_negative_option = score < 1 and is_denied(Span.open(named[0]))
    return score, test.opposite() if is_denied(rest) != is_negative_option else test


def _options_hinted(words: Span, labels: list[str]) -> tuple[list[str], float]:
    for end, step in (("first", 1), ("last", -1)):
        if fit := wording.match(f"options_by_place.{end}", words, "anywhere"):
            count = next((int(amount.value) for amount in amounts_in(fit["count"])), 1)
            return labels[::step][:count], 0.9
    scores = {label: overlap(words.raw, label) for label in labels}
    best = max(scores.values(), default=0)
    named = [label for label in labels if scores[label] == best and best > 0]
    alike = [label for label in named if is_denied(Span.open(label)) == is_denied(words)] or named
    return (alike if len(alike) < len(labels) else []), best * 0.9


def _option_reference(field: Field, label: str) -> str:
    option = next(option for option in field.options if option_label(option) == label)
    return capitalised(option) if isinstance(option, str) else option.get("value", label)


def is_yes_or_no(field: Field) -> bool:
    denials = [is_denied(Span.open(option_label(option))) for option in field.options]
    return wanted_type(field) in ("yes_no", "consent") or (len(denials) in (2, 3) and any(denials) and not denials[0])


def answer_test(field: Field, answer: bool) -> Test:
    if wanted_type(field) in ("yes_no", "consent"):
        test = Test(field, [("equals", True)])
        return test if answer else test.opposite()
    labels = map(option_label, field.options)
    alike = [label for label in labels if is_denied(Span.open(label)) != answer]
    is_denial_second = is_denied(Span.open(option_label(field.options[1])))  # "Yes, No, Maybe"
    return Test(
        field, [("equals", _option_reference(field, label)) for label in alike[: 1 if is_denial_second else None]]
    )


def is_bare(words: Span) -> bool:
    """Whether the words give an answer, such as "they say yes", and no sign of the question."""
    return not _stems(words.raw)


def _yes_no_test(words: Span, candidates: list[Field]) -> tuple[float, Test] | None:
    asked = [f for f in candidates if is_yes_or_no(f)]
    if is_bare(words):
        is_ticked = wording.has("about_ticks", words)
        field = next((f for f in asked if is_ticked or wanted_type(f) != "consent"), next(iter(asked), None))
    else:
        field = max(asked, key=lambda f: overlap(f.label, words.raw) + overlap(words.raw, f.label), default=None)
    if not field or not (score := overlap(words.raw, field.label) or 0.1 * is_bare(words)):
        return None
    if (start := words.surface.find(fold(field.label).rstrip("?"))) >= 0:
        words = words.blank(start, start + len(field.label.rstrip("?？")), " ")
    return score, answer_test(field, not is_denied(words))


def _number_test(words: Span, candidates: list[Field]) -> Test | None:
    amounts = amounts_in(words)
    counted = [f for f in candidates if wanted_type(f) in ("number", *SCALES)]
    if not amounts:
        return _mood_test(words, counted)
    if any(amount.side for amount in amounts):
        counted += [
            f for f in candidates if wanted_type(f) == "text" and not f.original and overlap(words.raw, f.label) == 1
        ]
    hinted = f"{words.raw} {wording.rewrite('measured_by', words)}"
    field = max(counted, key=lambda f: overlap(hinted, f.label), default=None)
    if not field or (
        not overlap(hinted, field.label)
        and any(overlap(words.raw, f.label) >= 0.5 for f in candidates if is_yes_or_no(f))
    ):
        return None
    if wording.has("is_pronoun_one", words) or (
        wording.has("about_age", words)
        and not wording.has("age_label", Span.open(field.label))
        and not overlap(words.raw, field.label)
    ):
        return None
    field.traits.type = "number" if wanted_type(field) == "text" else field.traits.type
    parts: list[tuple[str, object]] = [(_OPERATORS.get(amount.side, "equals"), amount.value) for amount in amounts]
    return Test(
        field,
        parts,
        "all"
        if parts[0][0] in ("gt", "gte") and parts[-1][0] in ("lt", "lte") and amounts[0].value < amounts[-1].value
        else "any",
    )


def _mood_test(words: Span, counted: list[Field]) -> Test | None:
    """A low score is one below the middle of the scale."""
    field = next((f for f in counted if wanted_type(f) in SCALES), None)
    if not field or not (mood := wording.classify("moods", words, "anywhere")):
        return None
    low, high = field.traits.range or (field.original.get("min", 1), field.original.get("max", 5))
    return Test(field, [("lt" if mood == "low" else "gt", (low + high) // 2)])


def _answered_test(words: Span, candidates: list[Field]) -> Test | None:
    field = max(candidates, key=lambda f: overlap(words.raw, f.label), default=None)
    if not field or not overlap(words.raw, field.label):
        return None
    if wanted_type(field) == "number":
        return Test(field, [("lte" if is_denied(words) else "gt", 0)])
    is_blank = is_denied(words) != wording.has("left_blank", words)
    is_stated = wording.has("was_answered", words) or wording.has("left_blank", words)
    return Test(field, [("answered", None)], is_inverted=is_blank) if is_stated else None
