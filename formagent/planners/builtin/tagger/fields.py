"""Turns the tagger's marks into the fields of a sketch."""

import re
from collections import defaultdict
from itertools import pairwise

from formagent.agent.contracts import Json
from formagent.planners.builtin.elements import MOST_RADIO_BUTTONS, USUAL_RANGE
from formagent.planners.builtin.grammar.labels import capitalised, field_from
from formagent.planners.builtin.grammar.phrases import Phrase
from formagent.planners.builtin.rules.amounts import Amount, amounts_in
from formagent.planners.builtin.rules.answers import Test, joined
from formagent.planners.builtin.rules.limits import CHARACTERS_PER_WORD, TEXTS
from formagent.planners.builtin.sketch import CHOICES, SCALES, Field, Traits
from formagent.planners.builtin.tagger.features import likeness
from formagent.planners.builtin.tagger.marks import Mark
from formagent.planners.builtin.text import HAN, Span, fold

COUNTED = ("number", "checkboxes", *SCALES)
_COMPARISONS = {"min": "gte", "max": "lte", "above": "gt", "below": "lt", "is": "equals", "not": "not_equals"}
_LAST_NOUN = re.compile(rf"( \w+|[{HAN}]{{2}})$")
_UNIT_REACH = 12  # characters after a number


def fields_of(text: str, marks: list[Mark]) -> list[Field]:
    """A mark that cannot be used loses its sureness."""
    questions = [mark for mark in marks if mark.role == "question"]
    fields = {mark: _field(text, mark, marks) for mark in questions if "unwanted" not in mark.flags}
    _share_ranges(list(fields.values()))
    _add_conditions(text, marks, fields)
    ordered = sorted(fields, key=lambda mark: ("last" in mark.flags) - ("first" in mark.flags))
    for condition in (mark for mark in marks if mark.role == "condition" and mark.about[0] in fields):
        for shown in (mark for mark in condition.shows if mark in fields):
            if ordered.index(shown) < ordered.index(condition.about[0]):
                ordered.remove(shown)
                ordered.insert(ordered.index(condition.about[0]) + 1, shown)
    return [fields[mark] for mark in ordered]


def _field(text: str, question: Mark, marks: list[Mark]) -> Field:
    own = [mark for mark in marks if question in mark.about]
    options: list[str | Json] = [capitalised(said) for m in own if m.role == "option" and (said := _said(text, m).raw)]
    traits = Traits(_type(question, len(options)), required="required" in question.flags or None)
    traits.options = options if traits.type in CHOICES and options else None
    traits.twice = (traits.type == "password" and "twice" in question.flags) or None
    traits.several = (traits.type == "checkboxes") or None
    subject = _said(text, question)
    following = next((mark for mark in marks if mark.role == "question" and mark.start > question.start), None)
    if "shares_noun" in question.flags and following and (noun := _LAST_NOUN.search(_said(text, following).raw)):
        subject = Span.of(subject.raw + noun[0])
    field = field_from(Phrase(_said(text, question), subject, traits))
    _add_bounds(text, [mark for mark in own if mark.role == "bound"], field)
    return field


def _said(text: str, mark: Mark) -> Span:
    """Without the marks around it, and without half a pair of brackets."""
    words = Span.open(text[mark.start : mark.end].partition("\n")[0]).trim(' ,;:.。、*"')
    if words.surface.count("(") != words.surface.count(")"):
        words = max(words.split(re.compile("[()]")), key=len, default=words)
    return Span.of(words.raw)


def _type(question: Mark, options: int) -> str | None:
    if options == 1 or (question.kind in CHOICES and not options):
        question.sureness = 0
    if options < 2:
        return None if question.kind in CHOICES else question.kind
    if question.kind in ("yes_no", *SCALES) and options == 2:  # its answers, or the words at its ends
        return question.kind
    if question.kind in CHOICES and question.kind != "radio":
        return question.kind
    return "radio" if options <= MOST_RADIO_BUTTONS else "select"


def _amount(text: str, mark: Mark) -> Amount | None:
    number = amounts_in(Span.open(text[mark.start : mark.end]))
    if not number:
        mark.sureness = 0
        return None
    with_unit = amounts_in(Span.open(text[mark.start : mark.end + _UNIT_REACH]))
    return Amount(number[0].value, with_unit[0].unit if with_unit else "", "")


def _add_bounds(text: str, bounds: list[Mark], field: Field) -> None:
    """Those of dates and files are left to the rules."""
    if field.traits.type not in (*COUNTED, *TEXTS):
        return
    limits: Json = {}
    amounts = [(mark, amount) for mark in bounds if (amount := _amount(text, mark))]
    is_text = field.traits.type in TEXTS
    factor = CHARACTERS_PER_WORD if is_text and any(amount.unit == "words" for _, amount in amounts) else 1
    for mark, amount in amounts:
        value = 1 if (mark.kind, amount.value) == ("above", 0) else amount.value * factor
        sides = {"exact": ("min", "max"), "above": ("min",), "below": ("max",)}.get(mark.kind, (mark.kind,))
        limits |= dict.fromkeys(sides, value)
    if field.traits.type in SCALES and limits:
        field.traits.range = (limits.get("min", USUAL_RANGE[0]), limits.get("max", USUAL_RANGE[1]))
    else:
        field.properties |= {f"{side}_length" if is_text else side: value for side, value in limits.items()}


def _share_ranges(fields: list[Field]) -> None:
    """In "rate food and service from 1 to 10", the range is marked on the last alone."""
    for later, field in pairwise(reversed(fields)):
        if field.traits.type == later.traits.type == "scale" and not field.traits.range:
            field.traits.range = later.traits.range


def _add_conditions(text: str, marks: list[Mark], fields: dict[Mark, Field]) -> None:
    """Several answers to one question are alternatives. Tests of different questions must all hold."""
    tests: dict[Field, dict[Field, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for mark in (mark for mark in marks if mark.role == "condition"):
        test = _test(text, mark, fields[mark.about[0]]) if mark.about[0] in fields else None
        governed = [question for question in mark.shows if question in fields]
        if not test or not governed or any(_is_out_of_reach(question, mark, marks) for question in governed):
            mark.sureness = 0
            continue
        for question in governed:
            tests[fields[question]][test.field].append(test.condition)
    for shown, by_question in tests.items():
        shown.properties["show_if"] = joined("all", [joined(_joint(parts), parts) for parts in by_question.values()])


def _is_out_of_reach(question: Mark, condition: Mark, marks: list[Mark]) -> bool:
    """The network links every condition to some question, but "email, age. Reject anyone under 18" hides no email."""
    is_named_again = any(mark.role == "reference" and question in mark.about for mark in marks)
    return question.start < condition.about[0].start < condition.start and not is_named_again


def _joint(conditions: list[Json]) -> str:
    return "all" if any(part.get("op", "not_equals") == "not_equals" for part in conditions) else "any"


def _test(text: str, mark: Mark, question: Field) -> Test | None:
    kind = question.traits.type
    if kind in ("yes_no", "consent"):
        test = Test(question, [("equals", True)])
        return test.opposite() if mark.kind in ("no", "not") else test
    if mark.kind == "answered" or (mark.kind == "yes" and not question.options):
        return Test(question, [("answered", None)])
    if question.options:
        said = _said(text, mark).surface
        fit, option = max(
            (likeness(said, fold(str(o))) + likeness(fold(str(o)), said), str(o)) for o in question.options
        )
        test = Test(question, [("includes" if kind == "checkboxes" else "equals", option)])
        return None if fit < 1 else test.opposite() if mark.kind in ("no", "not") else test
    amount = _amount(text, mark) if kind in ("number", *SCALES) and mark.kind in _COMPARISONS else None
    return Test(question, [(_COMPARISONS[mark.kind], amount.value)]) if amount else None
