"""Answers "can people fill this in as meant?" for a definition in normal form."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.definition.groups import flattened
from forms_backend.definition.hints import shorten
from forms_backend.definition.piping import readable
from forms_backend.definition.proof import wiring
from forms_backend.definition.proof.answerable import find_samples
from forms_backend.definition.proof.budget import Budget
from forms_backend.definition.proof.groups import with_free_sums, with_like_rows
from forms_backend.definition.proof.reach import Reach
from forms_backend.definition.proof.structure import questions_of, structure_problems
from forms_backend.definition.proof.translations import translation_problems
from forms_backend.definition.proof.trial import Trial, try_ways
from forms_backend.errors import Problem
from forms_backend.fields import Element
from forms_backend.fields.base import error_in, warning_in
from forms_backend.languages import for_owner_of

STEPS = 1_000_000  # for making up answers, and as many again for the logic


@dataclass(frozen=True)
class Verdict:
    problems: list[Problem]  # errors first
    summary: str

    @property
    def valid(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def validate(definition: Definition, *, steps: int = STEPS) -> Verdict:
    """Errors are proved, and block publishing. Warnings do not. Both are worded in the form's language."""
    as_written, definition = definition, readable(definition)
    with for_owner_of(definition):
        problems, definition = structure_problems(definition), flattened(definition)
        samples, unanswered = find_samples(with_like_rows(_sound_part(definition, problems)), Budget(steps))
        problems += unanswered
        sound = _sound_part(definition, problems)
        reach = Reach(with_like_rows(sound), samples, Budget(steps))
        reach.explore()
        excused = {element["key"] for element in sound["elements"]} - samples.keys()
        trial = try_ways(sound, reach.ways, excused)
        problems += _reach_problems(sound["elements"], _for_any_rows(sound, reach.unreachable, steps), trial.reached)
        problems += translation_problems(as_written)
        problems.sort(key=lambda problem: problem.severity != "error")
        return Verdict(problems, _summary(definition, problems, trial))


def _sound_part(definition: Definition, problems: list[Problem]) -> Definition:
    """Each layer goes on with what the one before has passed, so that one fault hides no unrelated one."""
    faulty = {problem.element for problem in problems if problem.severity == "error"}
    return definition | {"elements": wiring.without(definition["elements"], faulty)}


def _for_any_rows(sound: Definition, unreachable: set[str], steps: int) -> set[str]:
    """Rows that differ may add up to what like rows cannot."""
    if not unreachable or (form := with_free_sums(sound)) is None:
        return unreachable
    reach = Reach(form, find_samples(form, Budget(steps))[0], Budget(steps))
    reach.explore()
    return unreachable & reach.unreachable


def _reach_problems(elements: list[Element], unreachable: set[str], reached: set[str]) -> Iterator[Problem]:
    labels = {element["key"]: element["label"] for element in elements}
    sources, endings = wiring.sources(elements), wiring.endings_by_key(elements)
    certain = {key for key, named in sources.items() if not named}
    for element in elements:
        if element["key"] in reached:
            continue
        if element["key"] not in unreachable:
            message = _("The check could not tell whether “%(label)s” is ever shown.")
            yield warning_in(element, "undecided", message, _("Try it in the preview, or simplify its conditions."))
        elif cause := next((key for key in sources[element["key"]] if key in unreachable), None):
            message = _("“%(label)s” is never shown, and neither is “%(target)s”, on which it depends.")
            hint = _("Start with the condition of “%(target)s”.") % {"target": labels[cause]}
            yield error_in(element, "unreachable", message, hint, target=labels[cause])
        elif ending := next((key for key in endings[element["key"]] if key in certain), None):
            message = _("“%(label)s” is never shown, because the form always ends before it, at “%(target)s”.")
            hint = _("Give that ending a condition, or move it below the last question.")
            yield error_in(element, "unreachable", message, hint, target=shorten(labels[ending]))
        elif endings[element["key"]]:
            message = _("“%(label)s” is never shown: no answers that would bring it up get past the endings above it.")
            hint = _("Change its condition, or those of the endings above it.")
            yield error_in(element, "unreachable", message, hint)
        else:
            message = _("“%(label)s” is never shown: no answers that the form accepts meet its condition.")
            hint = _("Change its condition, or the limits of the questions that the condition names.")
            yield error_in(element, "unreachable", message, hint)


def _summary(definition: Definition, problems: list[Problem], trial: Trial) -> str:
    if count := sum(problem.severity == "error" for problem in problems):
        line = ngettext(
            "%(count)s problem to fix before publishing.", "%(count)s problems to fix before publishing.", count
        )
        return line % {"count": count}
    keys = {question["key"] for question in questions_of(definition)}
    facts = {"ways": trial.ways, "count": len(keys), "reached": len(keys & trial.reached)}
    tried = ngettext("Tried %(ways)s way through the form", "Tried %(ways)s ways through the form", trial.ways) % facts
    if not keys <= trial.reached:
        line = _("%(tried)s; reached %(reached)s of its %(count)s questions.")
    elif len(keys) == 1:
        line = _("%(tried)s; its one question can be reached.")
    else:
        line = _("%(tried)s; all %(count)s questions can be reached.")
    return line % (facts | {"tried": tried})
