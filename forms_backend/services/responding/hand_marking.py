"""The owner gives points to answers that no key can mark, or overrules the key for one answer."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.definition.hints import shorten
from forms_backend.delivery import outbox
from forms_backend.errors import InvalidAnswers
from forms_backend.models import Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.live.state import lock_live
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.marks import Key, digest_of, marks_of
from forms_backend.services.reports.responses import get_response


@transaction.atomic
def mark_by_hand(user: User, form_id: FormId, response_id: int, points: Mapping[str, float | None]) -> Response:
    """By key. None takes a mark back, and questions that are left out keep theirs."""
    form = get_form(user, form_id, Need.EDIT)
    lock_live(form.pk)
    response = get_response(user, form_id, response_id, Need.EDIT)
    marks, by_hand = marks_of(response), dict(response.hand_marks or {})
    for key, given in points.items():
        if not (mark := marks and marks.by_key.get(key)):
            message = _("This response has no marked question “%(key)s”.") % {"key": shorten(key)}
            raise InvalidAnswers(message, hint=_("Nothing was saved."))
        if given is None:
            by_hand.pop(key, None)
        elif 0 <= given <= mark.most:
            by_hand[key] = [round(given, 2), digest_of(response.answers[key])]
        else:
            message = _("“%(label)s” earns from 0 to %(most)s points.")
            values = {"label": shorten(mark.element["label"]), "most": mark.most}
            raise InvalidAnswers(message % values, hint=_("Nothing was saved."))
    if by_hand != (response.hand_marks or {}):
        response.hand_marks = by_hand or None
        response.save(update_fields=["hand_marks"])
        events.announce(events.form_group(form.pk), what="response")
        if form.notifies:
            outbox.response_saved(response, is_new=False)
    return response


def next_to_mark(user: User, form_id: FormId, after: int) -> int | None:
    """The id of another response that waits to be marked by hand, going round from `after`."""
    selection = Selection(get_form(user, form_id, Need.EDIT), ResponseFilter())
    waiting = [pk for pk, marks in Key(selection.questions).marks_for(selection) if marks.unmarked and pk != after]
    return min(waiting, key=lambda pk: (pk < after, pk), default=None)
