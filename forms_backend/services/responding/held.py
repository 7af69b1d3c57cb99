"""The owner's side of spam screening: reading what is held, and accepting or deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.errors import InvalidAnswers
from forms_backend.models import HeldResponse, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import LiveForm, lock_live
from forms_backend.services.reports.responses import no_such_response
from forms_backend.services.responding import eligibility, screening, uploads
from forms_backend.services.responding.admission import AnswersRefused, Barred, admit


def held_of(user: User, form_id: FormId) -> QuerySet[HeldResponse]:
    """Oldest first, the order in which they would have had seats."""
    form = get_form(user, form_id, Need.READ_RESPONSES)
    return form.held_responses.defer("password_hashes").prefetch_related("version").order_by("id")


def accept(user: User, form_id: FormId, held_id: int) -> Response:
    """Make it a response as of the time it was sent. The form may be closed, but seats and unique answers apply."""
    with _deciding(user, form_id, held_id) as (form, held):
        # Its sender may have tried again and got through.
        if twin := Response.objects.filter(fingerprint=held.fingerprint).first():
            return twin
        response = Response(
            form_id=form.id,
            version=held.version,
            answers=held.answers,
            password_hashes=held.password_hashes,
            fingerprint=held.fingerprint,
            submitted_at=held.submitted_at,
            language=held.language,
        )
        hint = _("It stays held. Make room for it and accept it again, or delete it.")
        try:
            admit(form, response)
        except AnswersRefused as refusal:
            raise InvalidAnswers(" ".join(dict.fromkeys(refusal.errors.values())), hint=hint) from None
        except Barred:
            raise InvalidAnswers(_("This form is full"), hint=hint) from None
        if held.person_id:
            eligibility.tick_off(held.person_id, response)
        uploads.attach(response)
        return response


def delete(user: User, form_id: FormId, held_id: int) -> None:
    with _deciding(user, form_id, held_id) as (_form, held):
        screening.discard(HeldResponse.objects.filter(pk=held.pk))


@contextmanager
def _deciding(user: User, form_id: FormId, held_id: int) -> Iterator[tuple[LiveForm, HeldResponse]]:
    """Locks the form. Unless the decision fails, the response is no longer held afterwards."""
    with transaction.atomic():
        form = lock_live(get_form(user, form_id, Need.EDIT).pk)
        row = HeldResponse.objects.filter(form_id=form_id, pk=held_id)
        held = row.first()
        if form is None or held is None:
            raise no_such_response()
        yield form, held
        row.delete()
        events.announce(events.form_group(form.id), what="response")
