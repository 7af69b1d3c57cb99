"""Turns the "go to question 5" of a paper questionnaire into conditions on the questions that it skips."""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.rules.answers import Test, find_test, joined
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.text import Span, fold


def numbered(name: Span, sketch: Sketch, message: str) -> Field | None:
    """The question that the message numbers so, or else the one in that place."""
    amounts = amounts_in(name)
    number = re.escape(str(amounts[0].value) if amounts else name.surface)
    if line := re.search(rf"(?m)^\W*q?{number}(?![0-9a-z])(.*)", fold(message)):
        on_line = [f for f in sketch.questions if not f.original and fold(f.label).rstrip("?") in line[1]]
        if on_line:
            return max(on_line, key=lambda f: len(f.label))
    questions = sketch.questions
    return questions[int(amounts[0].value) - 1] if amounts and 1 <= amounts[0].value <= len(questions) else None


def take_jumps(field: Field) -> list[tuple[Span, Span]]:
    """Each answer that leads elsewhere, with the words that say where. They are taken off the options."""
    jumps = [(rule.fit["test"], rule.fit.words) for rule in field.traits.rules or () if rule.kind == "jump"]
    for position, option in enumerate(field.options):
        if isinstance(option, str) and (fit := wording.match("option_jump", Span.open(option), "end")) and fit.before:
            field.options[position] = fit.before.trim().raw
            jumps.append((fit.before.trim(), fit.words))
    return jumps


def settle_jumps(jumps: list[tuple[Field, Span, Span]], sketch: Sketch, message: str) -> None:
    landings = [
        (field, find_test(answer, [field]), _landing(where, sketch, message), where) for field, answer, where in jumps
    ]
    for field, test, end, where in landings:
        start = sketch.fields.index(field) + 1
        if not test or (end is not None and end < start) or (end is None and not wording.has("carries_on", where)):
            sketch.leave(where)
        elif end is not None:
            _skip(sketch.fields[start:end], test)


def _landing(where: Span, sketch: Sketch, message: str) -> int | None:
    where = Span.open(where.raw)
    if place := wording.match("jump_section", where, "anywhere"):
        titled = (n for n, f in enumerate(sketch.fields) if f.is_heading and place.words.surface in fold(f.label))
        return next(titled, None)
    if place := wording.match("jump_question", where, "anywhere"):
        target = numbered(place["name"], sketch, message)
        return sketch.fields.index(target) if target else None
    return len(sketch.fields) if wording.has("jump_end", where) else None


def _skip(fields: list[Field], test: Test) -> None:
    for field in fields:
        earlier = [field.properties["show_if"]] if field.properties.get("show_if") else []
        if (condition := test.opposite().condition) not in earlier:
            field.properties["show_if"] = joined("all", [*earlier, condition])
