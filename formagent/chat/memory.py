"""The agent's memory of one run, as rows. Each write tells the open pages."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict
from zoneinfo import ZoneInfo

from django.db import connection, connections, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from formagent.agent.contracts import Json, without_nul
from formagent.agent.memory import Attempt, CallRecord, RunEnded
from formagent.agent.plan import Plan, Question, Step
from formagent.agent.situation import Draft, Situation, Turn
from formagent.chat import models, notes
from formagent.chat.hand_edits import expected_revision, with_hand_edits
from formagent.tools import create_form, edit_form
from forms_backend import events, links
from forms_backend.models import Form
from forms_backend.services import access

REMEMBERED_TURNS = 40


def announce(run: models.Run) -> None:
    events.announce(run.conversation.group, what="run", run=run.pk)
    if run.form_id:
        events.announce(events.form_group(run.form_id), what="run", run=run.pk)


def _images(run: models.Run) -> list[str]:
    return [attachment["image"] for attachment in run.attachments if "image" in attachment]


def _as_turn(run: models.Run) -> Turn:
    answers = run.question["answers"] if run.question else ()
    return Turn(run.text, run.reply, run.question is not None, run.touched, _images(run), answers, run.unmet)


def _free_connection() -> None:
    """The Planner may now wait minutes for a model, and PostgreSQL has only so many connections."""
    if not connection.in_atomic_block:
        connection.close()


class StoredMemory:
    def __init__(self, run: models.Run) -> None:
        self.run = run
        self.plan_id = run.plans.values_list("pk", flat=True).last()

    def recall(self) -> Situation:
        run = self.run
        user = run.conversation.user
        run.form_id = run.conversation.form_id = models.Run.objects.values_list("form", flat=True).get(pk=run.pk)
        form = access.get_form(user, run.form_id) if run.form_id else None
        earlier = run.conversation.thread().filter(pk__lt=run.pk).reverse()[:REMEMBERED_TURNS]
        turns = [(turn.ended_at or turn.created_at, _as_turn(turn)) for turn in list(earlier)[::-1]]
        files = [attachment for turn in (*earlier, run) for attachment in turn.attachments]
        zone = form.time_zone if form else user.form_defaults["time_zone"]
        situation = Situation(
            run.text,
            run.language,
            draft=self._draft(form) if form else None,
            attachments=[attachment["id"] for attachment in run.attachments if "image" not in attachment],
            images=_images(run),
            image_files={file["image"]: file["name"] for file in files if "image" in file},
            defaults=user.form_defaults,
            seen_revision=run.seen_revision,
            expected_revision=expected_revision(run),
            history=with_hand_edits(turns, form) if form else [turn for _time, turn in turns],
            now=run.created_at.astimezone(ZoneInfo(zone)),
            show=self._show,
        )
        _free_connection()
        return situation

    def attempts(self) -> list[Attempt]:
        return [_as_attempt(plan) for plan in self.run.plans.prefetch_related("steps")]

    def record_plan(self, plan: Plan) -> None:
        content = without_nul(asdict(plan))
        steps = content.pop("steps")
        with self._writing():
            row = self.run.plans.create(content=content)
            models.Step.objects.bulk_create(
                models.Step(plan=row, name=step.pop("id"), tool=step.pop("tool") or "", **step) for step in steps
            )
        self.plan_id = row.pk

    def record_start(self, step_id: str) -> None:
        with self._writing():
            self._step(step_id).update(started_at=timezone.now())

    def record_call(self, step_id: str, call: CallRecord) -> None:
        with self._writing():
            self._step(step_id).get().calls.create(**without_nul(asdict(call)))
            if call.report["status"] == "success":
                self._end(step_id, call.report)
                if call.report.get("created"):
                    self._turn_to(call.report["form_id"])

    def record_end(self, step_id: str, report: Json) -> None:
        if self._step(step_id).filter(ended_at=None).exists():
            with self._writing():
                self._end(step_id, report)

    def note(self, kind: str, content: Json) -> None:
        with self._writing():
            notes.add(self.run, kind, without_nul(content))

    @contextmanager
    def on_this_thread(self) -> Iterator[None]:
        try:
            with translation.override(self.run.language):
                yield
        finally:
            connections.close_all()

    def atomic(self) -> AbstractContextManager[None]:
        return transaction.atomic()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with transaction.atomic():
            # An UPDATE, so that the row stays ours until this transaction ends.
            ours = models.Run.objects.filter(pk=self.run.pk, lease_token=self.run.lease_token, ended_at=None)
            if not ours.update(started_at=self.run.started_at):
                raise RunEnded
            yield
            announce(self.run)

    def _show(self, words: str) -> None:
        with self._writing():
            models.Run.objects.filter(pk=self.run.pk).update(reply=without_nul(words))
        _free_connection()

    def _step(self, step_id: str) -> QuerySet[models.Step]:
        return models.Step.objects.filter(plan=self.plan_id, name=step_id)

    def _end(self, step_id: str, report: Json) -> None:
        self._step(step_id).update(report=without_nul(report), ended_at=timezone.now())

    def _turn_to(self, form_id: str) -> None:
        """The conversation is now about this form. Turns about an earlier form stay with that one."""
        announce(self.run)  # to the pages of the form that it leaves
        notes.detach(self.run)
        conversation = self.run.conversation
        following = conversation.runs.filter(Q(form=None) | Q(pk__gte=self.run.pk))
        # A click that waits its turn was meant for the form that was on the screen.
        following.exclude(pk__gt=self.run.pk, button__isnull=False).update(form=form_id)
        conversation.form_id = self.run.form_id = form_id
        conversation.save(update_fields=["form"])

    def _draft(self, form: Form) -> Draft:
        succeeded = models.Step.objects.filter(plan__run=self.run, report__status="success")
        tools = set(succeeded.values_list("tool", flat=True))
        return Draft(
            str(form.pk),
            form.revision,
            form.definition,
            form.status,
            share_url=links.share_url(form),
            created_in_run=create_form.tool.name in tools,
            changed_in_run=bool(tools & {create_form.tool.name, edit_form.tool.name}),
        )


def _as_attempt(row: models.Plan) -> Attempt:
    rows = row.steps.all()
    steps = [
        Step(s.name, s.description, s.tool or None, s.arguments, s.expected, s.depends_on, s.checks_requirements)
        for s in rows
    ]
    question = row.content["question"] and Question(**row.content["question"])
    plan = Plan(**{**row.content, "steps": steps, "question": question})
    return Attempt(plan, {step.name: step.report for step in rows if step.report})
