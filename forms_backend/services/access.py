"""The one place that decides who may do what with a form. Every other service asks here."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.errors import NotFound, StaleRevision
from forms_backend.models import Form

# An instance of AUTH_USER_MODEL, which this app does not import.
User = Any
FormId = UUID | str


class Need(Enum):
    VIEW = auto()
    READ_RESPONSES = auto()
    EDIT = auto()
    OWN = auto()


def forms_of(user: User, need: Need = Need.VIEW) -> QuerySet[Form]:
    """The forms on which the user has what is needed, newest change first. An owner meets every need."""
    if not user.is_active:
        return Form.objects.none()
    return Form.objects.filter(owner=user).order_by("-changed_at")


def get_form(user: User, form_id: FormId, need: Need = Need.VIEW) -> Form:
    return _find(forms_of(user, need), form_id)


@contextmanager
def changing(user: User, form_id: FormId, need: Need, revision: int | None = None) -> Iterator[Form]:
    """Lock a form for one change, and announce it afterwards. `revision` is the draft that the user last saw."""
    with transaction.atomic():
        form = _find(forms_of(user, need).select_for_update(), form_id)
        if revision is not None and revision != form.revision:
            raise StaleRevision(
                _("The form has changed since you last saw it."),
                hint=_("Load the latest draft and try again."),
            )
        events.announce(events.form_group(form.pk), what="form")
        yield form


def _find(forms: QuerySet[Form], form_id: FormId) -> Form:
    """Someone else's form looks exactly like one that does not exist."""
    try:
        return forms.get(pk=UUID(str(form_id)))
    except (ValueError, Form.DoesNotExist):
        raise NotFound(_("There is no such form."), hint=_("Check the form's ID. It may have been deleted.")) from None
