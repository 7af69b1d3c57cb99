"""Sharing a form with colleagues. What each role may do is decided in access.py."""

from django.contrib.auth import get_user_model
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend.delivery.outbox import stop_sending_for
from forms_backend.errors import InvalidSetting, NotFound
from forms_backend.models import Collaborator, Form, Role
from forms_backend.services.access import FormId, Need, User, changing, get_form


def collaborators_of(user: User, form_id: FormId) -> QuerySet[Collaborator]:
    form = get_form(user, form_id, Need.OWN)
    # A form may have been handed over to one of its collaborators.
    return form.collaborators.exclude(user=form.owner_id).select_related("user").order_by("user__username")


def candidates(user: User, form_id: FormId) -> list[str]:
    """The names of the colleagues who do not have the form yet."""
    form = get_form(user, form_id, Need.OWN)
    others = _colleagues(form).exclude(pk__in=form.collaborators.values("user"))
    return list(others.order_by("username").values_list("username", flat=True))


def share(user: User, form_id: FormId, username: str, role: str) -> Collaborator:
    """Gives a colleague a role, in place of any that they had."""
    with changing(user, form_id, Need.OWN) as form:
        if role not in Role.values:
            raise InvalidSetting(_("Choose editor, reviewer or reader."), code="unknown_role")
        colleague = _colleagues(form).filter(username=username).first() if username.isprintable() else None
        if colleague is None:
            hint = _("Use the name that they sign in with. The administrator can invite someone new.")
            raise InvalidSetting(_("No colleague has that name."), code="unknown_colleague", hint=hint)
        return form.collaborators.update_or_create(user=colleague, defaults={"role": role})[0]


def unshare(user: User, form_id: FormId, username: str) -> None:
    with changing(user, form_id, Need.OWN) as form:
        if not (username.isprintable() and form.collaborators.filter(user__username=username).delete()[0]):
            raise NotFound(_("The form is not shared with anyone of that name."))
        stop_sending_for(get_user_model().objects.get(username=username), Form.objects.filter(pk=form.pk))


def stop_notifying(person: User) -> None:
    """For someone whose account is disabled. The forms that they own go on as before."""
    stop_sending_for(person, Form.objects.exclude(owner=person))


def _colleagues(form: Form) -> QuerySet[User]:
    return get_user_model().objects.filter(is_active=True).exclude(pk=form.owner_id)
