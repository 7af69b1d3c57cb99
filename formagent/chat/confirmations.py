"""A confirmation is a grant for exactly what was shown. It works once, until the next message or a change to that."""

import json
from typing import Any

from django.db.models import Q
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json, ToolError
from formagent.chat.models import Conversation, Run, Step
from forms_backend.errors import BackendError


class NotOnOffer(BackendError):
    status = 422


def offer(run: Run) -> None:
    """Notes, beside each call that waits, the state of what it would act on."""
    for step in Step.objects.filter(plan__run=run, report__status="waiting"):
        if not (step.declaration and step.declaration.has_button):
            _note(step, subject=_subject(step))


def open_steps(run: Run | None) -> list[Step]:
    """Those whose choices can still be confirmed. Only the last run of a thread has any."""
    return list(filter(_is_open, run.steps_to_confirm)) if run else []


def _is_open(step: Step) -> bool:
    run = step.plan.run
    since = Run.objects.filter(Q(conversation=run.conversation_id) | Q(form=run.form_id, form__isnull=False))
    is_spent = "confirmed" in (step.report or {}) or since.filter(pk__gt=run.pk).exists()
    return run.ended_at is not None and not is_spent and _is_as_shown(step)


def take(choice_id: str, conversation: Conversation) -> tuple[Step, Json]:
    """Spends the choice "STEP.PLACE". The caller's transaction must go on to store the message that confirms it."""
    step_id, _dot, place = choice_id.partition(".")
    hint = _("Ask for it again, then confirm.")
    try:
        step = Step.objects.select_for_update(of=["self"]).get(pk=int(step_id), plan__run__in=conversation.thread())
        choice = step.choices[int(place or 0)]
    except (ValueError, IndexError, Step.DoesNotExist):
        raise NotOnOffer(_("This conversation offers no such choice."), code="unknown_choice", hint=hint) from None
    if not _is_open(step):
        cause = _("That is no longer on offer: it was used, or something has changed or been said since.")
        raise NotOnOffer(cause, code="choice_lapsed", hint=hint)
    _note(step, confirmed=True)
    return step, choice


def check_again(run: Run) -> None:
    """A confirmed run may start much later, as after a restart."""
    if run.confirms and not run.plans.exists() and not _is_as_shown(run.confirms):
        raise NotOnOffer(_("Something changed after you confirmed, so I did nothing. Ask for it again."))


def _is_as_shown(step: Step) -> bool:
    shown = (step.report or {}).get("subject")
    return shown is not None and shown == _subject(step)


def _subject(step: Step) -> str | None:
    """A keyed digest, because the state may hold answers and reports reach the trace."""
    tool, run = step.declaration, step.plan.run
    if tool is None:
        return None
    state: Any = run.form and (run.form.revision, run.form.status, run.form.live_id)
    if tool.subject:
        asked = (step.report or {})["arguments"]
        try:
            state = [tool.subject(run.conversation.user, **asked | choice["arguments"]) for choice in step.choices]
        except (BackendError, ToolError):
            return None
    return salted_hmac("confirmation", json.dumps(state, sort_keys=True, default=str), algorithm="sha256").hexdigest()


def _note(step: Step, **more: Any) -> None:
    step.report = {**(step.report or {}), **more}
    step.save(update_fields=["report"])
