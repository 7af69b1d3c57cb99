"""Answers that are saved to be finished later. They are no response, and nothing on the owner's side reads them.

The link holds the visit's nonce, and the row only a digest of it. So nothing stored says who on a roster saved them.
"""

import json
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac

from forms_backend import clock, disk
from forms_backend.definition import Definition
from forms_backend.fields import Posted, field_type
from forms_backend.fields.characters import storable
from forms_backend.limits import MEGABYTE
from forms_backend.models import Form, Unfinished
from forms_backend.services.live.state import LiveForm, lock_live
from forms_backend.services.responding import uploads
from forms_backend.services.responding.sittings import Sitting
from forms_backend.services.responding.visits import Visit
from forms_backend.services.responding.write_lock import write_lock

KEPT_DAYS = 30  # since the last save
MAX_UNFINISHED_MB = 50  # of one form, without files
LEAST_BYTES = 4096  # What a few answers count as, so that the number of rows is bounded too.
SWEPT_AT_ONCE = 500


class NoRoom(Exception):
    """The form holds as many unfinished answers as it may. Nobody's are dropped to make way."""


def key_of(visit: Visit) -> str:
    """The secret in the link. In hex, it is as long as what the log hides."""
    return visit.nonce.encode().hex()


def find(form: LiveForm, key: str) -> tuple[Unfinished, Visit] | None:
    """The answers, and the visit that saved them."""
    nonce = bytes.fromhex(key).decode(errors="replace")
    saved = _of(Visit(form.id, form.live.number, nonce)).first()
    if saved is None or expiry_of(saved) <= timezone.now():
        return None
    return saved, Visit(form.id, saved.version_number, nonce)


def expiry_of(saved: Unfinished) -> datetime:
    days = Form.objects.filter(pk=saved.form_id).values_list("retention_days", flat=True).first()
    return saved.saved_at + timedelta(days=min(days or KEPT_DAYS, KEPT_DAYS))


@write_lock()
@transaction.atomic
def save(visit: Visit, definition: Definition, posted: Posted, sitting: Sitting | None, page: int) -> None:
    """In place of what this visit saved before. Nothing is checked until it is sent."""
    typed = _without_secrets(definition, posted)
    size = max(len(json.dumps(typed)), LEAST_BYTES)
    disk.require_room(settings.DATA_DIR, size)
    lock_live(visit.form_id)
    others = Unfinished.objects.filter(form_id=visit.form_id).exclude(digest=_digest(visit))
    if size + (others.aggregate(all=Sum("size"))["all"] or 0) > MAX_UNFINISHED_MB * MEGABYTE:
        raise NoRoom
    files = list(uploads.of_visit(visit))
    row = {
        "form_id": visit.form_id,
        "version_number": visit.version,
        "typed": typed,
        "file_ids": [str(file.pk) for file in files],
        "sitting": [sitting.started, sitting.seed] if sitting else [],
        "page": page,
        "size": size,
        "saved_at": timezone.now(),
    }
    saved, _is_new = Unfinished.objects.update_or_create(digest=_digest(visit), defaults=row)
    saved.uploads.set(files)


def restored(saved: Unfinished) -> tuple[Posted, bool]:
    """What was typed, less the files that have had to make way since; and whether any has."""
    lost = set(saved.file_ids) - {str(pk) for pk in saved.uploads.values_list("pk", flat=True)}
    typed = {
        name: [text for text in texts if not any(file_id in text for file_id in lost)]
        for name, texts in saved.typed.items()
    }
    return typed, typed != saved.typed


def forget(visit: Visit) -> None:
    if _of(visit).exists():
        with write_lock():
            _discard(_of(visit))


def sweep_expired() -> None:
    now = clock.trusted_now()
    shorter = Form.objects.filter(retention_days__lt=KEPT_DAYS).values_list("pk", "retention_days")
    periods: list[tuple[dict[str, Any], int]] = [({"form_id": pk}, days or 0) for pk, days in shorter]
    for of_form, days in [({}, KEPT_DAYS), *periods]:
        expired = Unfinished.objects.filter(saved_at__lt=now - timedelta(days=days), **of_form)
        while some := list(expired.values_list("pk", flat=True)[:SWEPT_AT_ONCE]):
            _discard(expired.filter(pk__in=some))


@transaction.atomic
def _discard(rows: QuerySet[Unfinished]) -> None:
    uploads.delete_unsent(rows.values("uploads"))
    rows.delete()


def _of(visit: Visit) -> QuerySet[Unfinished]:
    return Unfinished.objects.filter(digest=_digest(visit))


def _digest(visit: Visit) -> str:
    """Not the digest that a response keeps, which would join the two in a backup."""
    return salted_hmac("unfinished", f"{visit.form_id}/{visit.nonce}", algorithm="sha256").hexdigest()[:32]


def _without_secrets(definition: Definition, posted: Posted) -> dict[str, list[str]]:
    """An input's name starts with its question's key."""
    keys = {element["key"] for element in definition["elements"] if field_type(element).is_stored}
    names = (name for name in posted if name.partition(".")[0] in keys)
    return {key: [] for key in keys} | {storable(name): list(map(storable, posted[name])) for name in names}
