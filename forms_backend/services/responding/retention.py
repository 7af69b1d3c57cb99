"""A form's retention period: responses older than it are deleted, as if by hand, so their seats and files go too."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from forms_backend import clock, events
from forms_backend.errors import InvalidSetting
from forms_backend.models import Form, HeldResponse, Response
from forms_backend.services.access import FormId, Need, User, changing, get_form
from forms_backend.services.live import waiting_list
from forms_backend.services.live.state import lock_live
from forms_backend.services.responding import screening
from forms_backend.services.responding.admission import release

LONGEST_DAYS = 3650
DELETED_AT_ONCE = 50  # Respondents wait while the form is locked.


def set_retention(user: User, form_id: FormId, days: int | None) -> Form:
    """None keeps responses until someone deletes them."""
    with changing(user, form_id, Need.OWN) as form:
        form.retention_days = None if days is None else _checked(days)
        form.save(update_fields=["retention_days"])
    return form


def count_older(user: User, form_id: FormId, days: int) -> int:
    """How many responses a period of that many days would delete straight away."""
    form, cutoff = get_form(user, form_id, Need.OWN), timezone.now() - timedelta(days=_checked(days))
    return sum(rows.filter(submitted_at__lt=cutoff).count() for rows in (form.responses, form.held_responses))


def delete_expired() -> None:
    now = clock.trusted_now()
    for form_id in list(Form.objects.filter(retention_days__isnull=False).values_list("pk", flat=True)):
        while _delete_some(form_id, now):
            pass


def bad_period() -> InvalidSetting:
    message = _("Enter a whole number of days, from 1 to %(most)d.") % {"most": LONGEST_DAYS}
    return InvalidSetting(message, code="bad_retention")


def _checked(days: int) -> int:
    if not 1 <= days <= LONGEST_DAYS:
        raise bad_period()
    return days


@transaction.atomic
def _delete_some(form_id: UUID, now: datetime) -> bool:
    # Read under the lock, because the owner may just have changed the period.
    locked = Form.objects.select_for_update().filter(pk=form_id, binned_at=None)
    days = locked.values_list("retention_days", flat=True).first()
    if days is None:
        return False
    older = {"form_id": form_id, "submitted_at__lt": now - timedelta(days=days)}
    screening.discard(HeldResponse.objects.filter(**older))
    expired = list(Response.objects.filter(**older)[:DELETED_AT_ONCE])
    for response in expired:
        form = lock_live(form_id)  # Afresh each time, since the last deletion freed seats.
        assert form is not None
        release(form, response, passes_seats_on=False)
    # Only once all that has expired is gone, and not after closing, when the event is long past.
    is_done = len(expired) < DELETED_AT_ONCE
    if is_done and (form := lock_live(form_id)) and form.has_queue and not form.is_closed:
        waiting_list.move_up(form.id, form.live.definition, form.seats_taken)
    if expired:
        events.announce(events.form_group(form_id), what="response")
    return bool(expired)
