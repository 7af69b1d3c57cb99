"""What a run needs to know of the draft's history besides the messages: edits by hand, and what the sender had seen."""

from datetime import datetime

from django.db.models import Q, QuerySet

from formagent.agent.situation import Turn
from formagent.chat.models import Run, Step
from forms_backend.definition.diff import changes
from forms_backend.models import Form

REMEMBERED_EDITS = 5
BY_HAND = "(edited the form by hand)"


def with_hand_edits(turns: list[tuple[datetime, Turn]], form: Form) -> list[Turn]:
    """Oldest first. A question that awaits its answer stays last, since the next message may be that answer."""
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


def _hand_edits(form: Form) -> list[tuple[datetime, Turn]]:
    by_chat = _revisions_made(Step.objects.filter(plan__run__form=form))
    edits = []
    for revision in form.revisions.exclude(number__in={1, *by_chat}).order_by("-number")[:REMEMBERED_EDITS]:
        made = changes(form.revisions.get(number=revision.number - 1).definition, revision.definition)
        touched = list(dict.fromkeys(item.key for item in made if item.key and item.kind != "removed"))
        edits.append(
            (revision.created_at, Turn(BY_HAND, "\n".join(item.description for item in made), touched=touched))
        )
    return edits[::-1]


def _revisions_made(steps: QuerySet[Step]) -> set[int]:
    return set(steps.filter(report__has_key="changed").values_list("report__revision", flat=True))
