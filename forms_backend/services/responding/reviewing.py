"""Giving responses a status and a private note. Neither touches their answers or their seats."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend import events, limits
from forms_backend.definition.hints import shorten, suggest
from forms_backend.delivery import outbox
from forms_backend.delivery.models import Kind
from forms_backend.errors import InvalidSetting
from forms_backend.fields.characters import storable
from forms_backend.models import Form, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.seats import SeatPlan
from forms_backend.services.live.state import LiveForm, lock_live
from forms_backend.services.reports.collation import comparable

AT_ONCE = 200  # Respondents wait while the form is locked.


class Reviewed(NamedTuple):
    changed: int
    told: int | None  # None if nobody was to be told

    @property
    def message(self) -> str:
        if not self.changed:
            return _("Nothing was changed.")
        done = ngettext("%(count)s response was updated.", "%(count)s responses were updated.", self.changed)
        sentences = [done % {"count": self.changed}]
        if self.told is not None:
            sentences.append(outbox.on_its_way(self.told))
        return " ".join(sentences)


def status_named(form: Form, name: str) -> str:
    """As the form spells it."""
    fitting = (status for status in form.statuses if comparable(status) == comparable(name))
    if status := name if name in form.statuses else next(fitting, None):
        return status
    hint = suggest(name, form.statuses) if form.statuses else _("Name its statuses in its settings, and publish it.")
    message = _("This form has no status “%(name)s”.") % {"name": shorten(name)}
    raise InvalidSetting(message, code="unknown_status", hint=hint)


def seats_notice(form: Form) -> str:
    """Statuses are the owner's own words, so nothing can tell which of them is a refusal."""
    if form.live and SeatPlan.of(form.live.definition).limits:
        return _("A status frees no seat. To free the seat of someone you turn down, delete their response.")
    return ""


def checked(form: Form, status: str | None, note: str | None) -> tuple[str | None, str | None]:
    """As they would be stored."""
    return None if status is None else status_named(form, status), None if note is None else _cleaned(note)


def review(
    user: User,
    form_id: FormId,
    ids: Collection[int],
    *,
    status: str | None = None,
    note: str | None = None,
    tell: bool = False,
) -> Reviewed:
    """None leaves a part as it is. With `tell`, those whose status changes get an e-mail if they gave an address."""
    form = get_form(user, form_id, Need.REVIEW)
    status, note = checked(form, status, note)
    changed, told, rest = 0, 0, iter(sorted(set(ids)))
    while some := list(islice(rest, AT_ONCE)):
        with transaction.atomic():
            live = lock_live(form.pk)
            if live is None:
                break
            for response in form.responses.filter(pk__in=some).prefetch_related("version").order_by("id"):
                is_news = status not in (None, response.status)
                changed += _change(live, response, status, note)
                told += tell and is_news and outbox.tell_respondent(response, Kind.STATUS)
            if note and changed:
                Form.objects.filter(pk=form.pk).update(has_notes=True)
            events.announce(events.form_group(form.pk), what="response")
    return Reviewed(changed, told if tell else None)


@transaction.atomic
def take_back(user: User, form_id: FormId, response_id: int, status: str) -> None:
    """Returns a response to the status that it had before this one. A second call changes nothing more."""
    form = get_form(user, form_id, Need.REVIEW)
    live = lock_live(form.pk)
    response = form.responses.filter(pk=response_id, status=status).first()
    if live and response and form.statuses:
        _change(live, response, response.earlier_status or form.statuses[0], None)
        events.announce(events.form_group(form.pk), what="response")


def _change(form: LiveForm, response: Response, status: str | None, note: str | None) -> bool:
    before = response.status, response.note
    if status is not None and status != response.status:
        response.status, response.earlier_status = status, response.status
    if note is not None:
        response.note = note
    if (response.status, response.note) == before:
        return False
    response.save(update_fields=["status", "earlier_status", "note"])
    if form.notifies:
        outbox.response_saved(response, is_new=False)
    return True


def _cleaned(note: str) -> str:
    note = storable(note.replace("\r\n", "\n")).strip()
    if len(note) > limits.MAX_PROSE_LENGTH:
        message = _("A note can have at most %(most)s characters.") % {"most": limits.MAX_PROSE_LENGTH}
        raise InvalidSetting(message, code="note_too_long")
    return note
