"""The agent's memory: a message and its reply are a run, which has plans, which have steps, which make calls."""

import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone, translation

from formagent import help
from formagent.agent.contracts import Tool
from formagent.tools.registry import find_tool
from forms_backend.delivery.outbox import no_mail_server
from forms_backend.events import form_binned
from forms_backend.leases import Leased
from forms_backend.models import Form


class Conversation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="conversations")
    form = models.ForeignKey(Form, null=True, on_delete=models.SET_NULL, related_name="conversations")
    in_tab = models.BooleanField(default=False)  # It is one browser tab's own, and is handed to nobody else.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def group(self) -> str:
        return f"conversation.{self.pk}"

    def chosen_planner(self) -> str:
        """What the person last switched to: builtin or auto."""
        last = self.thread().filter(conversation__user=self.user_id).values_list("planning", flat=True).last()
        return "builtin" if last and last.get("wanted") == "builtin" else "auto"

    def thread(self) -> "models.QuerySet[Run]":
        """A form has one history, whichever conversations it was changed through."""
        return Run.objects.filter(form_id=self.form_id) if self.form_id else self.runs.filter(form=None)


def cascade_to_ended(collector: Any, field: Any, runs: "models.QuerySet[Run]", using: str) -> None:
    """A form takes its history with it, apart from a run that must still answer, such as the one that deletes it."""
    models.CASCADE(collector, field, runs.exclude(ended_at=None), using)
    models.SET_NULL(collector, field, runs.filter(ended_at=None), using)


@receiver(form_binned)
def leave_binned_form(form: Form, **signal: Any) -> None:
    """Its history waits in the bin with it. Conversations go on without it, and so does a run that must answer."""
    form.conversations.update(form=None)
    form.runs.filter(ended_at=None).update(form=None)


class Run(Leased):
    conversation = models.ForeignKey(Conversation, on_delete=models.CASCADE, related_name="runs")
    form = models.ForeignKey(Form, null=True, on_delete=cascade_to_ended, related_name="runs")
    client_id = models.CharField(max_length=64)  # made by the sender, so that a message sent twice counts once
    text = models.TextField()
    language = models.CharField(max_length=10)
    attachments = models.JSONField(default=list)  # {"id", "name"} of each
    planning = models.JSONField(default=dict)  # arguments for `choose_planner`
    button = models.JSONField(null=True)  # {"tool", "arguments"}, if a click stands behind the text
    confirms = models.ForeignKey("Step", null=True, on_delete=models.SET_NULL, related_name="+")  # which offered it
    consented = models.JSONField(default=list)  # names of the tools that the person agreed to
    seen_revision = models.PositiveIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    planner = models.CharField(max_length=100, default="builtin")
    reply = models.TextField(blank=True)
    failed = models.BooleanField(default=False)
    tokens = models.PositiveIntegerField(default=0)
    checklist = models.JSONField(default=list)  # {"description", "words", "met"} of each requirement
    unmet = models.JSONField(default=list)
    question = models.JSONField(null=True)  # {"text", "answers"}
    touched = models.JSONField(default=list)  # keys of the elements that it added or changed

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["conversation", "client_id"], name="a_message_counts_once")]
        indexes = [models.Index(fields=["id"], condition=models.Q(ended_at=None), name="unfinished_runs")]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    @property
    def steps(self) -> "list[Step]":
        return [step for plan in self.plans.all() for step in plan.steps.all()]

    @property
    def publish_step(self) -> "Step | None":
        return next((s for s in reversed(self.steps) if s.declaration and s.declaration.publishes), None)

    @property
    def steps_to_confirm(self) -> "list[Step]":
        return [s for s in self.steps if s.status == "waiting" and not (s.declaration and s.declaration.has_button)]

    @property
    def words(self) -> str:
        """The start of the reply, as far as it is a planner's own."""
        said = self._planned("reply") or ""
        return said if self.reply.startswith(said) else ""

    @property
    def statement(self) -> list[str]:
        """The lines of the reply that code wrote, but for those that the page sets apart."""
        apart = {*self.removals, *(self.question["text"].splitlines() if self.question else ())}
        return [line for line in self.reply.removeprefix(self.words).splitlines() if line and line not in apart]

    @property
    def removals(self) -> list[str]:
        """Not those of Undo and Redo themselves."""
        reports = (s.report for s in self.steps if s.report and not (s.declaration and s.declaration.has_button))
        return [line for report in reports for line in report.get("removals", [])]

    @property
    def last_revision(self) -> int | None:
        """Of the draft, as this run left it."""
        return max((step.report.get("revision", 0) for step in self.steps if step.report), default=None)

    @property
    def help_link(self) -> str | None:
        with translation.override(self.language):
            if no_mail_server() in self.reply and self.conversation.user.is_owner:
                return reverse("hosting:mail")
        entry = help.entries().get(self._planned("help"))
        return entry.link(str(self.form_id or "")) if entry else None

    @property
    def needs_model(self) -> bool:
        return bool(self._planned("needs_model"))

    @property
    def has_document(self) -> bool:
        return bool(self._planned("has_document"))

    @property
    def is_recent(self) -> bool:
        return timezone.now() - (self.ended_at or self.created_at) < timedelta(minutes=5)

    def _planned(self, name: str) -> Any:
        """From the latest plan that has it."""
        return next(filter(None, [plan.content.get(name) for plan in self.plans.all()][::-1]), None)

    @property
    def met_count(self) -> int:
        return sum(item["met"] for item in self.checklist)

    @property
    def seconds(self) -> float | None:
        return (self.ended_at - self.started_at).total_seconds() if self.started_at and self.ended_at else None


class Plan(models.Model):
    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="plans")
    content = models.JSONField()  # `agent.plan.Plan`, apart from its steps
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Plan {self.pk}"


class Step(models.Model):
    plan = models.ForeignKey(Plan, on_delete=models.CASCADE, related_name="steps")
    name = models.TextField()  # its id within the plan
    description = models.TextField()
    tool = models.TextField(blank=True)
    arguments = models.JSONField(default=dict)
    expected = models.TextField(blank=True)
    depends_on = models.JSONField(default=list)
    checks_requirements = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    report = models.JSONField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.description

    @property
    def declaration(self) -> Tool | None:
        return find_tool(self.tool)

    @property
    def status(self) -> str:
        if self.report:
            return str(self.report["status"])
        return "running" if self.started_at else "pending"

    @property
    def choices(self) -> list[dict[str, Any]]:
        """The calls that the person may confirm, each a label and its arguments."""
        if not self.report or self.status != "waiting":
            return []
        return list(self.report.get("choices") or [{"label": self.description, "arguments": self.report["arguments"]}])

    @property
    def milliseconds(self) -> int | None:
        if self.started_at and self.ended_at:
            return round((self.ended_at - self.started_at).total_seconds() * 1000)
        return None


class Call(models.Model):
    step = models.ForeignKey(Step, on_delete=models.CASCADE, related_name="calls")
    tool = models.TextField()
    arguments = models.JSONField()
    verdict = models.TextField()
    report = models.JSONField()
    milliseconds = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.tool


class Note(models.Model):
    """Something that a planner wants in the trace, such as a prompt and its raw reply."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="notes")
    kind = models.CharField(max_length=50)
    content = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.kind


class DailySpend(models.Model):
    """The model tokens that a user spent on one day. Runs cannot tell, because they are deleted with their form."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    day = models.DateField()
    tokens = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "day"], name="one_spend_a_day")]

    def __str__(self) -> str:
        return f"Spend of user {self.user_id} on {self.day}"
