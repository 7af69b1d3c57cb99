"""Spam screening. What looks suspect is held apart from the responses, for the owner to decide."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from django.conf import settings
from django.db.models import QuerySet

from forms_backend import anonymity, rate_limits
from forms_backend.fields import Posted
from forms_backend.languages import reader_language
from forms_backend.models import HeldResponse, Person, Response, Upload
from forms_backend.services.responding import uploads
from forms_backend.services.responding.visits import Visit
from forms_backend.services.responding.write_lock import write_lock

TRAP_FIELD = "_leave_empty"


def sign_of_spam(visit: Visit, posted: Posted, address: str) -> str:
    """A `HeldResponse.Sign`, or "". Speed is no sign, and neither is a crowd: a class answers at once."""
    if not settings.RATE_LIMITS or visit.person_id:  # Someone on the roster answers only once.
        return ""
    if any(posted.get(TRAP_FIELD, ())):
        return HeldResponse.Sign.TRAP
    # Nearly every page is sent once. Skipping that send spares the limiter a counter for each respondent.
    if next(_earlier_sends(visit.nonce)) and not rate_limits.allow("reuse", visit.nonce):
        return HeldResponse.Sign.REUSE
    if not rate_limits.allow("response", f"{visit.form_id}/{address}"):
        return HeldResponse.Sign.FLOOD
    return ""


def hold(response: Response, sign: str, person_id: int | None = None) -> None:
    """Keep an unsaved response, once, with its files. Call it while the form is locked."""
    sender: dict[str, object] = {"person_id": person_id, "language": reader_language()}
    if response.is_anonymous:
        # Nothing will say whose it is when it is accepted, so they are ticked off now.
        Person.objects.filter(pk=person_id or 0).update(responded_anonymously=True)
        day = anonymity.today_in(response.version.definition)
        sender = {"id": anonymity.random_id(HeldResponse, response.form_id), "submitted_at": day}
    visit = "" if sign == HeldResponse.Sign.LATE else response.visit  # Still later answers must not replace late ones.
    held, _is_new = HeldResponse.objects.get_or_create(
        fingerprint=response.fingerprint,
        defaults={
            **sender,
            "form_id": response.form_id,
            "version": response.version,
            "answers": response.answers,
            "password_hashes": response.password_hashes,
            "sign": sign,
            "visit": visit,
        },
    )
    held.uploads.add(*Upload.objects.filter(form_id=response.form_id, pk__in=uploads.named_by(response)))
    if response.is_anonymous:
        held.uploads.update(created_at=held.submitted_at)
    if visit:
        discard(HeldResponse.objects.filter(visit=visit).exclude(pk=held.pk))


def confirm(visit_digest: str) -> None:
    """Its sender has seen that it arrived, so other answers from the same page are someone else's."""
    unconfirmed = HeldResponse.objects.filter(visit=visit_digest)
    if unconfirmed.exists():
        with write_lock():
            unconfirmed.update(visit="")


def discard(held: QuerySet[HeldResponse]) -> None:
    """Delete held responses, and the files that only they had."""
    others = HeldResponse.objects.exclude(pk__in=held)
    Upload.objects.filter(held_responses__in=held, response=None).exclude(held_responses__in=others).delete()
    held.delete()


@lru_cache(maxsize=10_000)
def _earlier_sends(nonce: str) -> Iterator[int]:
    return count()
