"""When the model's reading fails its checks: gather other readings, score them all, and keep the best."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from formagent.agent.plan import PlannerError
from formagent.planners.faults import WEIGHTS, Fault, Preview, agree, faults_against
from formagent.planners.llm import Dialogue
from formagent.planners.llm.record import Record
from formagent.planners.reading import Edit, Reading

# The parser cannot tell a correction from a request as surely as a good model, nor a poor model as the parser.
LEAD_OF_A_TRUSTED_MODEL, LEAD_OF_THE_PARSER = 1.5, 3.5
RULES = ("show_if", "validation_regex", "match_field", "default", "min", "max", "min_length", "max_length")
MOST_FAULTS_SAID = 3


@dataclass(frozen=True)
class Candidate:
    source: str  # model, repair, pruned or builtin
    reading: Reading
    faults: list[Fault]
    score: float


@dataclass
class Contest:
    dialogue: Dialogue
    builtin: Preview | None
    record: Record
    trusted: bool = False

    def best(self) -> Candidate:
        """Raises `PlannerError` if the model gives no reading at all."""
        first = self._preview(self.dialogue.read())
        self.trusted = self.record.add(max(self.dialogue.slips, len(first.own_faults)))
        candidates = [self._of_model("model", first)]
        if first.reading.intent == "look" and self.trusted:
            return candidates[0]
        if candidates[0].faults and (self.record.is_good or not self.builtin):
            candidates += self._repaired(candidates[0])
        candidates += self._pruned(_top(candidates))
        rival = self._preview(_top(candidates).reading) if len(candidates) > 1 else first
        if self.builtin and not agree(rival, self.builtin):
            candidates.insert(0, self._of_builtin(self.builtin, rival))
        kept = _top(candidates)
        for candidate in candidates if len(candidates) > 1 else ():
            self._note(candidate, candidate is kept)
        return self._explained(kept, _top([c for c in candidates if c.source != "builtin"]))

    def _preview(self, reading: Reading) -> Preview:
        return Preview(reading, self.dialogue.situation)

    def _of_model(self, source: str, preview: Preview, cost: float = 0) -> Candidate:
        faults = preview.own_faults
        if self.builtin and self.builtin.reading.base:  # The message gives a purpose, and leaves the design open.
            faults = [fault for fault in faults if fault.kind != "ungrounded"]
        if self.builtin:  # Where the parser may have misread, its word alone is nothing against the model.
            faults = faults + [fault for fault in faults_against(preview, self.builtin) if fault.kind != "doubtful"]
        return Candidate(source, preview.reading, faults, -_weight(faults) - cost)

    def _of_builtin(self, preview: Preview, rival: Preview) -> Candidate:
        faults = [fault for fault in preview.own_faults if fault.kind == "invalid"]
        if self.trusted or not (preview.reading.edits or preview.reading.base or preview.reading.calls):
            faults += faults_against(preview, rival)
        lead = -LEAD_OF_A_TRUSTED_MODEL if self.trusted else LEAD_OF_THE_PARSER
        return Candidate("builtin", preview.reading, faults, lead - _weight(faults))

    def _repaired(self, candidate: Candidate) -> list[Candidate]:
        try:
            reading = self.dialogue.revise([f"{fault.message} {fault.hint}".strip() for fault in candidate.faults])
        except PlannerError as error:
            dead_end = {"source": "repair", "score": None, "faults": [str(error)], "kept": False}
            self.dialogue.situation.note("candidate", dead_end)
            return []
        if reading is None or (candidate.reading.edits and not reading.edits):  # Giving up mends nothing.
            return []
        return [self._of_model("repair", self._preview(reading))]

    def _pruned(self, candidate: Candidate) -> list[Candidate]:
        """Backs out of the rules that the validator refuses, and keeps the rest of the form."""
        refused = [fault for fault in candidate.faults if fault.kind == "invalid" and fault.key]
        if not refused:
            return []
        preview = self._preview(candidate.reading)
        reading = replace(
            preview.reading,
            edits=[*preview.reading.edits, *_undoing(preview, refused)],
            leftovers=[*preview.reading.leftovers, *dict.fromkeys(fault.words for fault in refused)],
            assumptions=[_("A rule was left out. %(why)s") % {"why": fault.message} for fault in refused],
        )
        return [self._of_model("pruned", self._preview(reading), cost=1)]

    def _explained(self, kept: Candidate, best_of_model: Candidate) -> Candidate:
        """What is still in dispute is told to the person, and so is why the model's reading was not used."""
        reading = kept.reading
        disputed = [fault.words for fault in kept.faults if fault.kind in ("missing", "doubtful")]
        remarks = [fault.message for fault in kept.faults if fault.kind == "ungrounded"][:MOST_FAULTS_SAID]
        if kept.source == "builtin":
            said = [fault.message for fault in best_of_model.faults[:MOST_FAULTS_SAID]]
            if best_of_model.source == "pruned":
                said = best_of_model.reading.assumptions
            cause = _("The model's plan failed its checks: %(faults)s") % {"faults": " ".join(said)}
            remarks = [
                instead_of_model(cause if said else _("The two disagreed, and this model has not proved reliable."))
            ]
        leftovers = list(dict.fromkeys([*reading.leftovers, *disputed]))
        return replace(
            kept, reading=replace(reading, leftovers=leftovers, assumptions=[*remarks, *reading.assumptions])
        )

    def _note(self, candidate: Candidate, kept: bool) -> None:
        faults = [fault.message for fault in candidate.faults]
        content = {"source": candidate.source, "score": candidate.score, "faults": faults, "kept": kept}
        self.dialogue.situation.note("candidate", content)


def instead_of_model(cause: object) -> str:
    return _("The built-in planner answered instead of the model. %(cause)s") % {"cause": cause}


def _undoing(preview: Preview, refused: list[Fault]) -> list[Edit]:
    """For each faulty element, puts back the first rule without which the validator accepts it."""
    edits: list[Edit] = []
    for element in preview.elements:
        key = element["key"]
        if all(fault.key != key for fault in refused):
            continue
        old = next((old for old in preview.old_elements if old["key"] == key), {})
        changed = {rule: old.get(rule) for rule in RULES if element.get(rule) != old.get(rule)}
        tries = [{rule: value} for rule, value in changed.items()] if len(changed) > 1 else []
        undo = [Edit({"op": "update", "key": key, "changes": changes}) for changes in [*tries, changed] if changes]
        edits += [next((edit for edit in undo[:-1] if _cures(preview, edit)), undo[-1])] if undo else []
    return edits


def _cures(preview: Preview, edit: Edit) -> bool:
    tried = Preview(replace(preview.reading, edits=[*preview.reading.edits, edit]), preview.situation)
    return tried.form is not None and all(fault.key != edit.operation["key"] for fault in tried.own_faults)


def _weight(faults: list[Fault]) -> float:
    return sum(WEIGHTS[fault.kind] for fault in faults)


def _top(candidates: list[Candidate]) -> Candidate:
    """Of equals, the earliest."""
    return max(candidates, key=lambda candidate: candidate.score)
