"""From a reading to a plan: the steps, their order, what passes between them, and the checklist."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import Plan, Step, result_of
from formagent.agent.situation import Situation
from formagent.planners.reading import Call, Reading
from formagent.planners.requirements import carried_over, requirements_of
from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits, build
from forms_backend.errors import InvalidEdit

EMPTY: Definition = {"name": "", "elements": [], "settings": {}}


def plan_from(reading: Reading, situation: Situation, planner: str) -> Plan:
    steps = _Steps(situation)
    if reading.intent == "look":
        looks = [replace(steps.call(call), depends_on=()) for call in reading.calls]
        return Plan(planner, reading.reasoning, looks, looks=True, requirements=situation.requirements)
    changes_form = bool(reading.edits or reading.base)
    requirements = steps.change_form(reading) if changes_form else []
    proposing = {tool.name for tool in situation.tools if tool.propose}
    form_step = steps.made[-1:]
    for call in reading.calls:
        if call.tool not in ("publish_form", *proposing):
            steps.call(call)
    if changes_form or (steps.form and any(call.tool == "publish_form" for call in reading.calls)):
        steps.check_and_publish(has_requirements=bool(requirements))
    for call in reading.calls:
        if call.tool in proposing:  # These wait for a click, so nothing may wait for them.
            steps.call(call, after=form_step)
    if not steps.made and not situation.failures:
        steps.add(Step("reply", _("Ask a question") if reading.question else _("Reply")))
    if reading.ignored:
        situation.note("background", {"words": reading.ignored})
    return Plan(
        planner,
        reasoning=reading.reasoning,
        steps=steps.made,
        requirements=requirements,
        question=reading.question,
        reply=reading.reply,
        unmet=reading.leftovers,
        remarks=reading.assumptions,
        help=reading.help,
        needs_model=reading.needs_model,
        has_document=changes_form and (reading.has_document or _has_an_original(situation)),
    )


def _has_an_original(situation: Situation) -> bool:
    """A form that came ready made has no text to be compared with."""
    found = situation.found("read_document")
    return bool(found) and not any("definition" in document for document in found)


def form_before(reading: Reading, situation: Situation) -> Definition | None:
    return situation.draft.definition if situation.draft and reading.intent != "create" else reading.base


def form_after(reading: Reading, situation: Situation) -> Definition | None:
    """The form that a reading would make, without storing anything. Raises `InvalidEdit` if its edits do not apply."""
    before, operations = form_before(reading, situation), [edit.operation for edit in reading.edits]
    if not operations:
        return before
    return apply_edits(before, operations) if before else build(operations)


class _Steps:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.made: list[Step] = []
        self.is_changed = False  # by one of these steps
        draft = situation.draft
        # How later steps name the form: as it stands now, or by the result of the step that changes it.
        self.form: Json = {"form_id": draft.form_id} if draft else {}
        self.revision: Json = {"revision": situation.seen_revision or draft.revision} if draft else {}

    def add(self, step: Step, after: Sequence[Step] | None = None) -> Step:
        """By default a step waits for the one before it."""
        self.made.append(replace(step, depends_on=[other.id for other in (self.made[-1:] if after is None else after)]))
        return self.made[-1]

    def change_form(self, reading: Reading) -> list[Json]:
        """Returns the requirements."""
        operations = [edit.operation for edit in reading.edits]
        draft = self.situation.draft
        if draft and reading.intent != "create":
            before = draft.definition
            self._edit(operations)
            try:
                meant = apply_edits(before, operations)
            except InvalidEdit:
                return []  # The tool will refuse it too, and its report goes back to the Planner.
        else:
            before = reading.base or EMPTY
            meant = apply_edits(reading.base, operations) if reading.base else build(operations)
            self._create(meant)
        self._follow("form")
        earlier = carried_over(self.situation.requirements) if draft and draft.changed_in_run else []
        return [*earlier, *requirements_of(reading.edits, before, meant)]

    def _create(self, definition: Definition) -> None:
        draft = self.situation.draft
        if not (draft and draft.created_in_run):
            self.add(
                Step("form", _("Create the form"), "create_form", {"form_definition": definition}, _("A new draft"))
            )
            return
        # A repair that starts over must not leave a second form behind.
        heading = {name: definition[name] for name in ("name", "description", "settings") if name in definition}
        self._edit(
            [
                *({"op": "remove", "key": element["key"]} for element in reversed(draft.definition["elements"])),
                *({"op": "add", "element": element} for element in definition["elements"]),
                {"op": "set", "changes": heading},
            ]
        )

    def _edit(self, operations: list[Json]) -> None:
        assert self.situation.draft is not None
        arguments = {**self.form, "revision": self.situation.draft.revision, "operations": operations}
        self.add(Step("form", _("Change the form"), "edit_form", arguments, _("A new revision of the draft")))

    def _follow(self, step_id: str) -> None:
        self.is_changed = True
        self.form = {"form_id": result_of(step_id, "form_id")}
        self.revision = {"revision": result_of(step_id, "revision")}

    def call(self, call: Call, after: Sequence[Step] | None = None) -> Step:
        tool = next((tool for tool in self.situation.tools if tool.name == call.tool), None)
        form = self.form if tool and "form_id" in tool.arguments.get("properties", {}) else {}
        description = str(tool.title) if tool and tool.title else call.tool
        if tool and (addresses := tool.addresses_in(call.arguments)):  # Whoever confirms the step must see them.
            description = f"{description}: {', '.join(addresses)}"
        if call.tool in ("undo_edit", "redo_edit") and self.situation.expected_revision:
            form = form | (self.revision if self.is_changed else {"revision": self.situation.expected_revision})
        step = self.add(Step(f"call{len(self.made)}", description, call.tool, {**call.arguments, **form}), after)
        if tool and tool.writes and {"form_id", "revision"} <= set(tool.result.get("required", [])):
            self._follow(step.id)
        return step

    def check_and_publish(self, has_requirements: bool) -> None:
        done = self.made[-1:]
        checks = [Step("check", _("Check the structure"), "validate_form_structure", self.form, _("No errors"))]
        if has_requirements:
            expected = _("Every requirement is met")
            checks.append(Step("compare", _("Compare with the request"), expected=expected, checks_requirements=True))
        checks = [self.add(check, after=done) for check in checks]
        self.add(Step("publish", _("Publish"), "publish_form", self.form | self.revision, _("A share link")), checks)
