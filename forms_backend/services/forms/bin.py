"""Deleting forms. One waits in the bin, out of everyone's reach, until its owner restores it or its time is up."""

from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from forms_backend import clock, disk, events
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, bin_of, changing, get_form

KEPT_FOR = timedelta(days=30)
DELETED_AT_ONCE = 100


def move_to_bin(user: User, form_id: FormId) -> Form:
    with changing(user, form_id, Need.OWN) as form:
        form.binned_at = timezone.now()
        form.save(update_fields=["binned_at"])
        events.form_binned.send(Form, form=form)
    return form


def restore(user: User, form_id: FormId) -> Form:
    """With its link, its responses and its colleagues. A form that is not in the bin stays as it is."""
    with changing(user, form_id, Need.DISPOSE) as form:
        form.binned_at = None
        form.save(update_fields=["binned_at", "changed_at"])
    return form


def delete_for_good(user: User, form_id: FormId) -> None:
    """From the bin, or without passing through it. Responses, files and the chat's history go too."""
    if not connection.in_atomic_block and not disk.fits_the_database_twice():
        _delete_responses_in_steps(get_form(user, form_id, Need.DISPOSE))
    with changing(user, form_id, Need.DISPOSE) as form:
        form.delete()


def contents(user: User) -> QuerySet[Form]:
    return bin_of(user).defer("definition").annotate(response_count=Count("responses"))


def empty_overdue() -> None:
    overdue = Form.objects.filter(binned_at__lt=clock.trusted_now() - KEPT_FOR)
    for form_id in list(overdue.values_list("pk", flat=True)):
        with transaction.atomic():
            # Asked again under the lock, because its owner may just have restored it.
            if form := overdue.select_for_update().filter(pk=form_id).first():
                form.delete()


def _delete_responses_in_steps(form: Form) -> None:
    """SQLite needs as much free space as one transaction deletes. If this is cut short, the bin finishes it."""
    Form.objects.filter(pk=form.pk).update(binned_at=timezone.now() - KEPT_FOR)
    for rows in (form.held_responses, form.responses):
        while some := list(rows.values_list("pk", flat=True)[:DELETED_AT_ONCE]):
            rows.filter(pk__in=some).delete()
