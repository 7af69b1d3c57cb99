"""From a reading to a plan: the steps, their order and what passes between them."""

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import Plan, Step, result_of
from formagent.agent.situation import Situation
from formagent.planners.reading import Call, Reading
from forms_backend.definition.edits import build


def plan_from(reading: Reading, situation: Situation, planner: str) -> Plan:
    steps = _Steps(situation)
    steps.change_form(reading)
    for call in reading.calls:
        if call.tool != "publish_form":
            steps.call(call)
    if steps.changed or (steps.form and any(call.tool == "publish_form" for call in reading.calls)):
        steps.check_and_publish()
    if not steps.made and not situation.failures:
        steps.add("reply", _("Ask a question") if reading.question else _("Reply"))
    return Plan(
        planner,
        reasoning=reading.reasoning,
        steps=steps.made,
        question=reading.question,
        # Once tools run, only their reports may say what happened.
        reply="" if any(step.tool for step in steps.made) else reading.reply,
        unmet=reading.leftovers,
        remarks=reading.assumptions,
    )


class _Steps:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.made: list[Step] = []
        self.changed = False
        draft = situation.draft
        # How later steps name the form: as it stands now, or by the result of the step that changes it.
        self.form: Json = {"form_id": draft.form_id} if draft else {}
        self.revision: Json = {"revision": situation.seen_revision or draft.revision} if draft else {}

    def add(
        self, step_id: str, description: str, tool: str | None = None, expected: str = "", /, **arguments: object
    ) -> None:
        before = [self.made[-1].id] if self.made else []
        self.made.append(Step(step_id, description, tool, arguments, expected, before))

    def change_form(self, reading: Reading) -> None:
        operations = [edit.operation for edit in reading.edits]
        draft = self.situation.draft
        if not operations:
            return
        if draft is None or (reading.intent == "create" and not draft.created_in_run):
            self.add("form", _("Create the form"), "create_form", _("A new draft"), form_definition=build(operations))
        else:
            if reading.intent == "create":
                # A repair that starts over must not leave a second form behind.
                elements = reversed(draft.definition["elements"])
                operations = [{"op": "remove", "key": element["key"]} for element in elements] + operations
            arguments = {**self.form, "revision": draft.revision, "operations": operations}
            self.add("form", _("Change the form"), "edit_form", _("A new revision of the draft"), **arguments)
        self.changed = True
        self.form = {"form_id": result_of("form", "form_id")}
        self.revision = {"revision": result_of("form", "revision")}

    def call(self, call: Call) -> None:
        tool = next((tool for tool in self.situation.tools if tool.name == call.tool), None)
        form = self.form if tool and "form_id" in tool.arguments.get("properties", {}) else {}
        description = str(tool.title) if tool and tool.title else call.tool
        self.add(f"call{len(self.made)}", description, call.tool, **{**call.arguments, **form})

    def check_and_publish(self) -> None:
        self.add("check", _("Check the structure"), "validate_form_structure", _("No errors"), **self.form)
        self.add("publish", _("Publish"), "publish_form", _("A share link"), **self.form, **self.revision)
