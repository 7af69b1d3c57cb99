"""What a run needs to know of the draft's history besides the messages: edits by hand, and what the sender had seen."""

from dataclasses import replace
from datetime import datetime

from django.db.models import Q, QuerySet

from formagent.agent.contracts import Json
from formagent.agent.situation import Turn
from formagent.chat.models import Run, Step
from forms_backend.definition.diff import changes
from forms_backend.models import Form

REMEMBERED_EDITS = 5
BY_HAND = "(edited the form by hand)"


def with_hand_edits(turns: list[tuple[datetime, Turn]], form: Form) -> list[Turn]:
    """Oldest first. A question that awaits its answer stays last, since the next message may be that answer."""
    before = _drafts_before(form)
    turns = [(time, replace(turn, before=before.get(time))) for time, turn in turns]
    waiting = [turn for _time, turn in turns[-1:] if turn.asked]
    dated = [*turns[: len(turns) - len(waiting)], *_hand_edits(form)]
    return [turn for _time, turn in sorted(dated, key=lambda pair: pair[0])] + waiting


def expected_revision(run: Run) -> int | None:
    """The revision that was on the screen, carried past the edits of messages that were then still under way."""
    revision = run.seen_revision
    if revision is not None:
        under_way = run.conversation.runs.filter(Q(ended_at=None) | Q(ended_at__gte=run.created_at))
        made = _revisions_made(Step.objects.filter(plan__run__in=under_way, plan__run__form=run.form_id))
        while revision + 1 in made:
            revision += 1
    return revision


def _drafts_before(form: Form) -> dict[datetime, Json]:
    """The draft as each of the last runs that changed it found it, by the time at which that run ended."""
    steps = Step.objects.filter(plan__run__form=form, report__has_key="changed").order_by("-pk")[:REMEMBERED_EDITS]
    first_made = dict(steps.values_list("plan__run__ended_at", "report__revision"))
    numbers = [revision - 1 for revision in first_made.values()]
    drafts = {revision.number: revision.definition for revision in form.revisions.filter(number__in=numbers)}
    return {time: drafts[revision - 1] for time, revision in first_made.items() if time and revision - 1 in drafts}


def _hand_edits(form: Form) -> list[tuple[datetime, Turn]]:
    by_chat = _revisions_made(Step.objects.filter(plan__run__form=form))
    edits = []
    for revision in form.revisions.exclude(number__in={1, *by_chat}).order_by("-number")[:REMEMBERED_EDITS]:
        before = form.revisions.get(number=revision.number - 1).definition
        made = changes(before, revision.definition)
        touched = list(dict.fromkeys(item.key for item in made if item.key and item.kind != "removed"))
        reply = "\n".join(item.description for item in made)
        edits.append((revision.created_at, Turn(BY_HAND, reply, touched=touched, before=before)))
    return edits[::-1]


def _revisions_made(steps: QuerySet[Step]) -> set[int]:
    return set(steps.filter(report__has_key="changed").values_list("report__revision", flat=True))
