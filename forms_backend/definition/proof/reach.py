"""Analysis of the logic: for each element, answers that reveal it, or a proof that there are none."""

from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.proof import wiring
from forms_backend.definition.proof.budget import Budget, Undecided
from forms_backend.definition.proof.model import Model
from forms_backend.definition.proof.samples import posted_samples
from forms_backend.definition.proof.search import Search
from forms_backend.fields import Posted

_STEPS_PER_SEARCH = 60_000
_STEPS_PER_DETOUR = 2_000
_WAYS_KEPT_OPEN = 30
_MOST_ELEMENTS_TRIED = 100_000  # over all the ways, each of which the trial must read in full


class Reach:
    """An element that none of `ways` reveals, and that is not proved `unreachable`, is undecided."""

    def __init__(self, definition: Definition, samples: dict[str, Any], budget: Budget) -> None:
        self.elements, self.settings = definition["elements"], definition["settings"]
        self.samples, self.budget = samples, budget
        endings = wiring.endings_by_key(self.elements)
        self.sources = {key: named + endings[key] for key, named in wiring.sources(self.elements).items()}
        self.ways: list[Posted] = []
        self.unreachable: set[str] = set()

    def explore(self) -> None:
        try:
            model = Model(self.elements, self.samples, self.settings, self.budget)
        except Undecided:
            self.ways.append(posted_samples(self.elements, self.samples))
            return
        searches = [Search(model.rules)]
        for key in model.elements:
            # Few ways make a quick trial, so one that is already planned gets the first chance.
            if any(self._reveals(model, search, key, _STEPS_PER_DETOUR) for search in searches[-_WAYS_KEPT_OPEN:]):
                continue
            if self._reveals(model, search := Search(model.rules), key):
                searches.append(search)
            elif self._is_ruled_out(model, key) or self._is_ruled_out_alone(key):
                self.unreachable.add(key)
                model.rule_out(key)
        most = _MOST_ELEMENTS_TRIED // max(len(self.elements), 1)
        self.ways = [*map(model.posted, searches[:most]), *self.ways][:most]

    def _reveals(self, model: Model, search: Search, key: str, steps: int = _STEPS_PER_SEARCH) -> bool | None:
        """None if the steps ran out."""
        try:
            return search.meet(model.to_show(key, search), self.budget.part(steps))
        except Undecided:
            return None

    def _is_ruled_out(self, model: Model, key: str) -> bool:
        return self._reveals(model, Search(model.rules, hopeful=True), key) is False

    def _is_ruled_out_alone(self, key: str) -> bool:
        """With only the rules that bear on the element, fewer cases may cover every answer. A way may turn up too."""
        try:
            self.budget.spend(len(self.elements))
            keys = wiring.with_sources([key], self.sources)
            part = [element for element in self.elements if element["key"] in keys]
            model = Model(part, self.samples, self.settings, self.budget)
        except Undecided:
            return False
        if not self._reveals(model, search := Search(model.rules), key):
            return self._is_ruled_out(model, key)
        rest = [element for element in self.elements if element["key"] not in keys]
        self.ways.append(posted_samples(rest, self.samples) | model.posted(search))
        return False
