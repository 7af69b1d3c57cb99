"""The planners that ship with formagent."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import Plan, Planner, PlannerError
from formagent.agent.situation import Situation
from formagent.planners import builtin, llm
from formagent.planners.reading import Call, Reading
from formagent.planners.steps import plan_from


class BuiltinPlanner:
    def plan(self, situation: Situation) -> Plan:
        if situation.draft and situation.draft.changed_in_run:
            # Reading the same words again would only make the same edits twice.
            return Plan("builtin")
        return plan_from(builtin.read(situation), situation, "builtin")


@dataclass(frozen=True)
class ModelPlanner:
    config: llm.ModelConfig
    fallback: Planner | None = None

    def plan(self, situation: Situation) -> Plan:
        try:
            return plan_from(llm.read(situation, self.config), situation, "model")
        except PlannerError as error:
            if self.fallback is None:
                raise
            plan = self.fallback.plan(situation)
            why = _("The built-in planner answered instead of the model. %(cause)s") % {"cause": error}
            return replace(plan, remarks=[why, *plan.remarks])


@dataclass(frozen=True)
class ButtonPlanner:
    """A button names its call, so there are no words to read."""

    tool: str
    arguments: Json

    def plan(self, situation: Situation) -> Plan:
        if situation.failures:
            return Plan("builtin")
        return plan_from(Reading("edit", calls=[Call(self.tool, self.arguments)]), situation, "builtin")


def configured_planner() -> Planner:
    config = llm.configured_model()
    return ModelPlanner(config, fallback=BuiltinPlanner()) if config else BuiltinPlanner()
