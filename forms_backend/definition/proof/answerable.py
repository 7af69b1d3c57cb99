"""Analysis of single questions: is there an answer that each accepts?"""

from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.proof import texts
from forms_backend.definition.proof.budget import Budget, Undecided
from forms_backend.definition.proof.samples import made_up
from forms_backend.definition.proof.wiring import takes_answer, twins
from forms_backend.errors import Problem
from forms_backend.fields import Element, Settings
from forms_backend.fields.base import error_in, warning_in

_STEPS_PER_QUESTION = 50_000


def find_samples(definition: Definition, budget: Budget) -> tuple[dict[str, Any], list[Problem]]:
    """An acceptable answer by key, and a problem for each question that is left without one."""
    samples: dict[str, Any] = {}
    problems = []
    groups = twins(definition["elements"])
    for question in filter(takes_answer, definition["elements"]):
        group = groups[question["key"]]
        if question is not group[0]:
            continue
        sample = next(made_up(group, definition["settings"], budget.part(_STEPS_PER_QUESTION)), None)
        if sample is None:
            problems += _explain(group, definition["settings"], budget.part(_STEPS_PER_QUESTION))
        else:
            samples |= {twin["key"]: sample for twin in group}
    return samples, problems


def _explain(group: list[Element], settings: Settings, budget: Budget) -> list[Problem]:
    with suppress(Undecided):
        typed = list(filter(texts.is_typed, group))
        if proved := [problem for question in typed if (problem := _impossibility(question, settings, budget))]:
            return proved
        by_key = {question["key"]: question for question in typed}
        clashes = (_clash(by_key[twin["match_field"]], twin, settings, budget) for twin in typed[1:])
        if proved := list(filter(None, clashes)):
            return proved
    message = _("No test answer could be made up for “%(label)s”, so it has not been tried.")
    return [warning_in(group[0], "no_sample", message, _("Try it in the preview, or add an example as placeholder."))]


def _impossibility(question: Element, settings: Settings, budget: Budget) -> Problem | None:
    has_pattern = "validation_regex" in question
    if texts.lengths_are_impossible(question):
        message = _("No answer of the kind that “%(label)s” asks for fits its length limits.")
        hint = _("Change or remove the length limits.")
    elif has_pattern and texts.pattern_misses_type(question, budget):
        message = _("No answer of the kind that “%(label)s” asks for matches its pattern.")
        hint = _("Correct or remove the pattern. For a phone number it must match the digits alone.")
    elif has_pattern and texts.pattern_misses_lengths(question, budget):
        message = _("No answer to “%(label)s” can both match its pattern and fit its length limits.")
        hint = _("Change the pattern or the length limits.")
    elif "format" in question and texts.format_misses_lengths(question, settings, budget):
        message = _("No answer in the format that “%(label)s” asks for has a length that its other rules allow.")
        hint = _("The format is enough: remove the pattern and the length limits.")
    else:
        return None
    return error_in(question, "unsatisfiable", message, hint)


def _clash(first: Element, again: Element, settings: Settings, budget: Budget) -> Problem | None:
    limits = texts.joint_limits([first, again])
    if not any(_impossibility(question | limits, settings, budget) for question in (first, again)):
        return None
    message = _("“%(label)s” must match “%(target)s”, but no answer fits the rules of both.")
    return error_in(again, "unsatisfiable", message, _("Give both the same rules."), target=first["label"])
