"""A model's readings, scored by what the validator says of the forms that they would make."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after, form_before
from forms_backend.definition import Definition
from forms_backend.definition.checks import validate
from forms_backend.definition.groups import flat
from forms_backend.definition.references import find
from forms_backend.errors import InvalidEdit, Problem
from forms_backend.fields import Element

# What each costs a candidate: an error, and a property that was given up with or without saying so.
ERROR, ADMITTED_LOSS, SILENT_LOSS = 10, 1, 2
RULES = ("show_if", "validation_regex", "match_field", "default", "min", "max", "min_length", "max_length")


@dataclass(frozen=True)
class Candidate:
    source: str  # model, repair or pruned
    reading: Reading
    situation: Situation

    @cached_property
    def before(self) -> Definition | None:
        return form_before(self.reading, self.situation)

    @cached_property
    def form(self) -> Definition | None:
        return form_after(self.reading, self.situation)

    @cached_property
    def errors(self) -> list[Problem]:
        """Those that the reading would bring in."""
        found = _errors(self.form) if self.reading.edits else []
        known = {(problem.code, problem.element) for problem in _errors(self.before)} if found else ()
        return [problem for problem in found if (problem.code, problem.element) not in known]

    @property
    def size(self) -> int:
        return sum(map(len, [self.form["settings"], *flat(self.form["elements"])])) if self.form else 0

    def score(self, first: "Candidate") -> int:
        admits = len(self.reading.leftovers) > len(first.reading.leftovers)
        return -ERROR * len(self.errors) - max(first.size - self.size, 0) * (ADMITTED_LOSS if admits else SILENT_LOSS)

    def pruned(self) -> "Candidate":
        """Backs out of the rules that the validator refuses, says so, and keeps the rest."""
        reading, elements = self.reading, flat(self.form["elements"]) if self.form else []
        faulty = [element for element in elements if any(problem.element == element["key"] for problem in self.errors)]
        cures = [(element, cure) for element in faulty if (cure := self._cure(element))]
        cured = {element["key"] for element, _cure in cures}
        why = [problem.message for problem in self.errors if problem.element in cured]
        reading = replace(
            reading,
            edits=[*reading.edits, *(cure for _element, cure in cures)],
            leftovers=[*reading.leftovers, *(self._words_for(element) for element, _cure in cures)],
            assumptions=[*reading.assumptions, *(_("A rule was left out. %(why)s") % {"why": text} for text in why)],
        )
        return Candidate("pruned", reading, self.situation)

    def _cure(self, element: Element) -> Edit | None:
        """Puts back one rule if that is enough, or else all of them."""
        key = element["key"]
        [old] = (find(flat(self.before["elements"]), key) if self.before else [])[:1] or [Element()]
        changed = {rule: old.get(rule) for rule in RULES if element.get(rule) != old.get(rule)}
        for changes in [*({rule: value} for rule, value in changed.items()), changed]:
            edit = Edit({"op": "update", "key": key, "changes": changes})
            tried = replace(self, reading=replace(self.reading, edits=[*self.reading.edits, edit]))
            try:
                if all(problem.element != key for problem in tried.errors):
                    return edit
            except InvalidEdit:
                continue
        return None

    def _words_for(self, element: Element) -> str:
        for edit in self.reading.edits:
            name = edit.operation.get("element", {}).get("label") or edit.operation.get("key", "")
            if edit.words and find([element], name):
                return edit.words
        return element["label"]


def best_of(candidates: list[Candidate], note: Callable[[str, Json], None]) -> Candidate:
    """Of equals, the earliest."""
    first = candidates[0]
    if not first.errors:
        return first
    candidates = [*candidates, *(candidate.pruned() for candidate in candidates if candidate.errors)]
    best = max(candidates, key=lambda candidate: candidate.score(first))
    for candidate in candidates:
        scored = {"source": candidate.source, "score": candidate.score(first), "kept": candidate is best}
        note("candidate", scored | {"faults": [problem.message for problem in candidate.errors]})
    return best


def _errors(form: Definition | None) -> list[Problem]:
    return [problem for problem in validate(form).problems if problem.severity == "error"] if form else []
