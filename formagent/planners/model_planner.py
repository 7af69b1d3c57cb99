"""The planner that asks a language model, with the built-in planner as a check on it and as a fallback."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from formagent.agent.plan import Plan, PlannerError
from formagent.agent.situation import Situation
from formagent.planners import llm
from formagent.planners.builtin_planner import BuiltinPlanner, builtin_reading
from formagent.planners.candidates import Contest, instead_of_model
from formagent.planners.faults import Preview
from formagent.planners.images import asking_about_unused
from formagent.planners.llm.record import record_of
from formagent.planners.steps import plan_from


@dataclass(frozen=True)
class ModelPlanner:
    config: llm.ModelConfig
    helped: bool = True

    def plan(self, situation: Situation) -> Plan:
        if situation.images and not situation.text.strip():  # There is nothing for a model to read.
            return BuiltinPlanner().plan(situation)
        record, dialogue = record_of(self.config), llm.Dialogue(situation, self.config)
        # The parser cannot correct itself: reading the same words again would make the same edits twice.
        is_repair = bool(situation.draft and situation.draft.changed_in_run)
        if self.helped and is_repair and not record.is_good:
            return BuiltinPlanner().plan(situation)
        builtin = Preview(builtin_reading(situation), situation) if self.helped and not is_repair else None
        try:
            kept = Contest(dialogue, builtin, record).best()
        except PlannerError as error:
            if dialogue.slips:
                record.add(dialogue.slips)
            if builtin is None or situation.halted():
                raise
            plan = plan_from(builtin.reading, situation, "builtin")
            return replace(plan, remarks=[instead_of_model(error), *plan.remarks])
        if builtin and builtin.reading.only_asks_about_responses and not kept.reading.only_asks_about_responses:
            remark = instead_of_model(_("The model did not look at the responses."))
            return replace(plan_from(builtin.reading, situation, "builtin"), remarks=[remark])
        reading = kept.reading if is_repair else asking_about_unused(kept.reading, situation)
        return plan_from(reading, situation, "builtin" if kept.source == "builtin" else "model")
