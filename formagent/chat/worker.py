"""Executes runs. A run is a row under a lease, so it outlives its socket, and its process too."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings
from django.db import DatabaseError, connections, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from formagent.accounts.models import User
from formagent.agent.budget import Budget
from formagent.agent.contracts import Json, without_nul
from formagent.agent.memory import RunEnded
from formagent.agent.plan import PlannerError
from formagent.chat import confirmations, replies, token_quota, wiring
from formagent.chat.memory import announce
from formagent.chat.models import Run, Step
from forms_backend import leases
from forms_backend.errors import BackendError

logger = logging.getLogger(__name__)
LEASE_SECONDS = 10
POLL_SECONDS = 0.1
WATCH_SECONDS = 1
MOST_RUNS_AT_ONCE = 32

_places = threading.BoundedSemaphore(MOST_RUNS_AT_ONCE)


def resume_runs() -> None:
    """Start every run whose turn has come: new ones, and those that a dead process left behind."""
    for run_id in _ready().values_list("pk", flat=True):
        if _places.acquire(blocking=False):
            threading.Thread(target=_work_in_background, args=(run_id,), name=f"run-{run_id}", daemon=True).start()


def finish(run: Run) -> Run:
    """Return the run once it has ended. Does the work on this thread, unless another got there first."""
    pause = POLL_SECONDS
    while (run := Run.objects.get(pk=run.pk)).ended_at is None:
        ahead = _ready().filter(Q(conversation=run.conversation_id) | Q(form=run.form_id, form__isnull=False)).first()
        if not (ahead and _work_on(ahead.pk)):
            time.sleep(pause)
            pause = min(pause * 1.2, WATCH_SECONDS)  # A slow model must not keep the processor from respondents.
    return run


def stop(runs: QuerySet[Run]) -> None:
    """Every write of a run first checks that it has not ended, so nothing more is applied."""
    for run in runs.filter(ended_at=None):
        with translation.override(run.language):
            outcome = {"reply": _("Stopped. Nothing more was changed."), "failed": True, "unmet": [run.text]}
        _end(run, Run.objects.filter(pk=run.pk, ended_at=None), outcome)
    resume_runs()


def stop_runs_of(person: User, **_signal: object) -> None:
    stop(Run.objects.filter(conversation__user=person))


def _ready() -> QuerySet[Run]:
    unfinished = Run.objects.filter(ended_at=None)
    same_thread = Q(conversation=OuterRef("conversation")) | Q(form=OuterRef("form"))
    return unfinished.filter(leases.unleased(), ~Exists(unfinished.filter(same_thread, pk__lt=OuterRef("pk"))))


def _work_in_background(run_id: int) -> None:
    try:
        if _work_on(run_id):
            resume_runs()
    finally:
        _places.release()
        connections.close_all()


def _work_on(run_id: int) -> bool:
    token = leases.claim(_ready(), run_id, LEASE_SECONDS)
    if token is None:
        return False
    ours = Run.objects.filter(pk=run_id, lease_token=token, ended_at=None)
    ours.filter(started_at=None).update(started_at=timezone.now())
    if run := ours.select_related("conversation__user").first():
        announce(run)
        budget = Budget(settings.FORMAGENT_RUN_SECONDS, settings.FORMAGENT_RUN_TOKENS)
        with _keeping_lease(run_id, token, lost=budget.stopped), translation.override(run.language):
            outcome = _outcome(run, budget)
        token_quota.charge(run.conversation.user, budget.tokens_used)
        if outcome:
            _end(run, ours, {**outcome, "tokens": budget.tokens_used})
    return True


@transaction.atomic
def _end(run: Run, row: QuerySet[Run], outcome: Json) -> None:
    if row.update(**without_nul(outcome), ended_at=timezone.now()):
        Step.objects.filter(plan__run=run, report__isnull=True).update(report={"status": "skipped"})
        announce(run)


def _outcome(run: Run, budget: Budget) -> Json | None:
    try:
        confirmations.check_again(run)
        attempts = wiring.agent_for(run, budget).answer()
        confirmations.offer(run)
        return replies.conclude(run.text, attempts)
    except RunEnded:
        return None
    except (PlannerError, BackendError) as error:
        reply = str(error)
    except Exception:
        logger.exception("Run %s crashed", run.pk)
        reply = _("Something went wrong on the server, and its log has the details. Your draft is safe.")
    return {"reply": reply, "failed": True, "unmet": [run.text]}


@contextmanager
def _keeping_lease(run_id: int, token: UUID, lost: threading.Event) -> Iterator[None]:
    done = threading.Event()

    def keep() -> None:
        while not done.wait(WATCH_SECONDS):
            try:
                ours = Run.objects.filter(pk=run_id, lease_token=token, ended_at=None)
                until = ours.values_list("lease_until", flat=True).first()
                if until is None:
                    lost.set()
                elif (until - timezone.now()).total_seconds() < LEASE_SECONDS * 0.75:
                    leases.renew(Run, run_id, token, LEASE_SECONDS)
            except DatabaseError:
                logger.warning("The lease of run %s could not be renewed", run_id)
            finally:
                connections.close_all()

    threading.Thread(target=keep, name=f"lease-{run_id}", daemon=True).start()
    try:
        yield
    finally:
        done.set()
