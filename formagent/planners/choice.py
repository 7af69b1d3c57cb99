"""Which planner answers, and the cases in which there are no words to read yet."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import Plan, Planner, PlannerError
from formagent.agent.situation import Situation
from formagent.model_settings.config import configured_model
from formagent.planners import attached_rosters, dependent_lists
from formagent.planners.builtin_planner import BuiltinPlanner
from formagent.planners.llm.planner import ModelPlanner, StandIn
from formagent.planners.reading import Call, Reading
from formagent.planners.steps import plan_from


def choose_planner(wanted: str = "", helped: bool = True, is_over_budget: bool = False) -> Planner:
    """`wanted` is "builtin", "model", or empty for the model if there is one."""
    config = None if wanted == "builtin" else configured_model()
    if config and is_over_budget:
        return StandIn(_("You have used today's budget for the model. It starts again at midnight UTC."))
    if config:
        return ModelPlanner(config, helped and settings.FORMAGENT_BUILTIN_HELP)
    if wanted == "model":
        raise PlannerError(_("No model is set up. Set OPENAI_BASE_URL, or choose one under Settings."))
    return BuiltinPlanner()


@dataclass(frozen=True)
class ButtonPlanner:
    """A button names its call."""

    tool: str
    arguments: Json

    def plan(self, situation: Situation) -> Plan:
        if situation.failures:
            return Plan("builtin")
        return plan_from(Reading("edit", calls=[Call(self.tool, self.arguments)]), situation, "builtin")


@dataclass(frozen=True)
class AttachmentsFirst:
    """Has the message's documents read before any planner is asked."""

    then: Planner

    def plan(self, situation: Situation) -> Plan:
        if any("definition" in document for document in situation.found("read_document")):
            return BuiltinPlanner().plan(situation)  # The form is ready made, and a model could only lose parts of it.
        if not situation.attachments or situation.found("read_document"):
            return self.then.plan(situation)
        more = {"with_table": True} if dependent_lists.is_asked(situation) else {}
        more = {"as_roster": True} if attached_rosters.is_asked(situation) else more
        calls = [Call("read_document", {"attachment_id": attachment, **more}) for attachment in situation.attachments]
        return plan_from(Reading("look", calls=calls), situation, "builtin")
