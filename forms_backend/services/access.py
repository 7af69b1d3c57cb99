"""The one place that decides who may do what with a form. Every other service asks here."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NoReturn
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from forms_backend import events
from forms_backend.errors import Forbidden, NotFound, StaleRevision
from forms_backend.models import Collaborator, Form, Role

# An instance of AUTH_USER_MODEL, which this app does not import.
User = Any
FormId = UUID | str


class Need(Enum):
    VIEW = auto()
    READ_RESPONSES = auto()
    REVIEW = auto()  # To set statuses and notes.
    EDIT = auto()
    OWN = auto()
    DISPOSE = auto()  # To restore or finally delete. No other need reaches a form in the bin.


# An owner meets every need.
ROLES_THAT_MEET: dict[Need, list[Role]] = {
    Need.VIEW: [Role.EDITOR, Role.REVIEWER, Role.READER],
    Need.READ_RESPONSES: [Role.EDITOR, Role.REVIEWER, Role.READER],
    Need.REVIEW: [Role.EDITOR, Role.REVIEWER],
    Need.EDIT: [Role.EDITOR],
    Need.OWN: [],
    Need.DISPOSE: [],
}


def forms_of(user: User, need: Need = Need.VIEW) -> QuerySet[Form]:
    """The forms on which the user has what is needed, newest change first."""
    if not user.is_active:
        return Form.objects.none()
    forms = Form.objects.all() if need is Need.DISPOSE else Form.objects.filter(binned_at=None)
    rights = {
        "may_edit": _meets(user, Need.EDIT),
        "may_review": _meets(user, Need.REVIEW),
        "is_own": _meets(user, Need.OWN),
    }
    return forms.filter(_meets(user, need)).annotate(**rights).order_by("-changed_at")


def bin_of(user: User) -> QuerySet[Form]:
    return forms_of(user, Need.DISPOSE).exclude(binned_at=None).order_by("-binned_at")


def get_form(user: User, form_id: FormId, need: Need = Need.VIEW) -> Form:
    return _find(forms_of(user, need), form_id) or _refuse(user, form_id)


@contextmanager
def changing(user: User, form_id: FormId, need: Need, revision: int | None = None) -> Iterator[Form]:
    """Lock a form for one change, and announce it afterwards. `revision` is the draft that the user last saw."""
    with transaction.atomic():
        form = _find(forms_of(user, need).select_for_update(), form_id) or _refuse(user, form_id)
        if revision is not None and revision != form.revision:
            raise StaleRevision(
                _("The form has changed since you last saw it."),
                hint=_("Load the latest draft and try again."),
            )
        events.announce(events.form_group(form.pk), what="form")
        yield form


def _meets(user: User, need: Need) -> Q:
    # A subquery, because PostgreSQL cannot lock rows that are found through an outer join.
    shared = Collaborator.objects.filter(user=user, role__in=ROLES_THAT_MEET[need])
    return Q(owner=user) | Q(pk__in=shared.values("form"))


def _find(forms: QuerySet[Form], form_id: FormId) -> Form | None:
    try:
        return forms.get(pk=UUID(str(form_id)))
    except (ValueError, Form.DoesNotExist):
        return None


def _refuse(user: User, form_id: FormId) -> NoReturn:
    """A colleague is told why not. To anyone else, the form looks exactly like one that does not exist."""
    form = _find(forms_of(user), form_id)
    if form is None:
        raise NotFound(_("There is no such form."), hint=_("Check the form's ID. It may have been deleted."))
    if form.may_edit:
        message = _("Only the form’s owner can do that.")
    elif form.may_review:
        message = _("You can set statuses and notes on this form’s responses, but not change anything else.")
    else:
        message = _("You can read this form’s responses, but not change anything.")
    raise Forbidden(message, hint=_("Ask its owner, %(name)s.") % {"name": form.owner.get_username()})
