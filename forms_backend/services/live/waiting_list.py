"""The queue for seats, in order of arrival.

Whatever frees or adds a seat calls `move_up` under the same lock. So nobody who waits ever fits the seats that are
left, and a newcomer who does fit them passes nobody who could have had them.
"""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import F, QuerySet

from forms_backend.definition import Definition
from forms_backend.delivery import outbox
from forms_backend.models import Form, Response, Tally
from forms_backend.services.live import seats
from forms_backend.services.live.seats import WHOLE_FORM, SeatPlan, Seats
from forms_backend.services.live.state import LiveForm, version_by_id

BATCH = 200


def queue_of(form_id: UUID) -> QuerySet[Response]:
    return Response.objects.filter(form_id=form_id, waiting=True).order_by("id")


def count_waiting(form: Form) -> int:
    return queue_of(form.pk).count() if form.has_queue else 0


def seats_held(form: LiveForm, response: Response | None) -> Seats:
    if response is None or response.waiting or response.screened_out:
        return {}
    return form.live.seats.needed_by(response.answers)


def may_wait(form: LiveForm, earlier: Response | None) -> bool:
    """Whoever has a seat is refused a change that does not fit, so that no correction costs them the seat."""
    return earlier.waiting if earlier else form.live.takes_a_queue


def place_of(form: LiveForm, response: Response) -> int:
    """Counted from 1, among those who want a seat that this response lacks."""
    plan, ahead = form.live.seats, queue_of(form.id).filter(id__lt=response.pk)
    lacking = seats.lacking(plan.needed_by(response.answers), form.seats_left())
    if not lacking or WHOLE_FORM in lacking:
        return ahead.count() + 1
    wants = map(plan.needed_by, ahead.values_list("answers", flat=True).iterator())
    return sum(not lacking.isdisjoint(needed) for needed in wants) + 1


def move_up(form_id: UUID, definition: Definition, taken: Seats) -> Seats:
    """Seats everyone who fits `definition`, first come first, and returns what is taken then. Lock the form first."""
    plan, moved = SeatPlan.of(definition), False
    for response in _in_turn(form_id):
        needed, left = plan.needed_by(response.answers), plan.left(taken)
        if left.get(WHOLE_FORM) == 0:
            break
        if seats.lacking(needed, left) or _wants_a_removed_option(response, definition):
            continue
        taken, moved = seats.moved(taken, {}, needed), True
        response.waiting = False
        response.save(update_fields=["waiting"])
        outbox.moved_up(response)
    if moved:
        Form.objects.filter(pk=form_id).update(seats_taken=taken)
        Tally.objects.filter(form_id=form_id).update(counts={}, counted_to=0, revision=F("revision") + 1)
    return taken


def _in_turn(form_id: UUID) -> Iterator[Response]:
    last = 0
    while batch := list(queue_of(form_id).filter(id__gt=last)[:BATCH]):
        for response in batch:
            response.version = version_by_id(form_id, response.version_id)
            yield response
        last = batch[-1].pk


def _wants_a_removed_option(response: Response, today: Definition) -> bool:
    """It has no limit any more, but no seats either."""
    asked = response.version.definition
    offered = {(item["key"], option["value"]) for item in today["elements"] for option in item.get("options", ())}
    wanted = SeatPlan.of(asked).needed_by(response.answers)
    limited = seats.options_by_limit(asked).items()
    return any(name in wanted and (item["key"], option["value"]) not in offered for name, (item, option) in limited)
