"""The planner that asks a language model. The built-in planner answers only if the model gives no reading."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from formagent.agent.plan import Plan, PlannerError
from formagent.agent.situation import Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.builtin_planner import BuiltinPlanner
from formagent.planners.images import asking_about_unused, asks_to_read_them, where_to_put_it
from formagent.planners.llm.causes import ModelFailure
from formagent.planners.llm.parts import read
from formagent.planners.llm.photos import with_photos_read
from formagent.planners.llm.translating import fill_in_translations
from formagent.planners.reading import Reading
from formagent.planners.steps import plan_from


@dataclass(frozen=True)
class ModelPlanner:
    config: ModelConfig
    falls_back: bool = True

    def plan(self, situation: Situation) -> Plan:
        if situation.images and not situation.text.strip():  # There is nothing for a model to read.
            return plan_from(Reading("talk", question=where_to_put_it(can_read=True)), situation, "builtin")
        if situation.failures and "valid" in situation.failures[-1].report:
            return Plan("model")  # It has had its tries at these errors, or they were there before the message.
        if asks_to_read_them(situation):
            try:
                situation = with_photos_read(situation, self.config)
            except ModelFailure as failure:
                advice = _(
                    "Reading a photo needs a model that takes images. "
                    "Or attach the original file, or type the questions."
                )
                return Plan("model", remarks=[str(failure.for_person(self.config)), advice], unmet=[situation.text])
        try:
            reading = read(situation, self.config)
        except PlannerError as error:
            if not self.falls_back or situation.halted():
                raise
            return StandIn(str(error)).plan(situation)
        fill_in_translations(reading, situation, self.config)
        reading = reading if situation.failures else asking_about_unused(reading, situation, can_read=True)
        return plan_from(reading, situation, "model")


@dataclass(frozen=True)
class StandIn:
    """The built-in planner, saying why it answers in the model's place."""

    cause: str

    def plan(self, situation: Situation) -> Plan:
        plan = BuiltinPlanner().plan(situation)
        remark = _("The built-in planner answered instead of the model. %(cause)s") % {"cause": self.cause}
        return replace(plan, remarks=[remark, *plan.remarks], needs_model=False)
