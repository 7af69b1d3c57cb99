"""Who may answer: the access code, the roster, and one response for each person or browser."""

from django.utils.crypto import constant_time_compare

from forms_backend import rate_limits
from forms_backend.fields.characters import folded, storable
from forms_backend.models import Form, Person, Response
from forms_backend.services.live.state import Barrier, LiveForm, frozen_version
from forms_backend.services.responding.visits import Visit


def is_the_code(form: LiveForm, typed: str, address: str) -> bool:
    """Raises `TooOften` after too many wrong guesses, even for a right one. Right ones do not count: a class shares
    one address."""
    guesser = f"{form.id}/{address}"
    rate_limits.require_unspent("access_code", guesser)
    if constant_time_compare(_plain(typed), _plain(form.live.definition["settings"]["access_code"])):
        return True
    rate_limits.allow("access_code", guesser)
    return False


def barrier_to(form: LiveForm, visit: Visit) -> Barrier | None:
    """Why this visit may not send a new response. A version's token is given only to those who know its code."""
    settings = form.live.definition["settings"]
    if (code := settings.get("access_code")) and visit.version != form.live.number:
        known = frozen_version(form.id, visit.version).definition["settings"].get("access_code", "")
        if _plain(known) != _plain(code):
            return Barrier.NEW_CODE
    if visit.person_id is None:
        if settings.get("roster_only"):
            return Barrier.NOT_LISTED
        return Barrier.ANSWERED if visit.browser_has_answered else None
    person = Person.objects.filter(form_id=form.id, pk=visit.person_id).first()
    if person is None:
        return Barrier.NOT_LISTED
    return Barrier.ANSWERED if person.responded else None


def tick_off(person_id: int, response: Response) -> None:
    """Call this while the form is locked, once the response is saved."""
    person = Person.objects.get(pk=person_id)
    if response.is_anonymous:
        person.responded_anonymously = True
    else:
        # A held response may be accepted after they have answered again.
        person.response_id, response.person_name = person.response_id or response.pk, person.name
        response.save(update_fields=["person_name"])
        Form.objects.filter(pk=response.form_id, has_names=False).update(has_names=True)
    person.save()


def _plain(code: str) -> str:
    """Codes are read from a board and typed on phones."""
    return "".join(folded(storable(code)).split())
