"""Checking a draft, freezing it as a version, and opening or closing the form to responses."""

from django.utils import timezone
from django.utils.translation import gettext as _

from forms_backend.definition.checks import Verdict, validate
from forms_backend.errors import BackendError, NotPublishable
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, changing, get_form


class NotPublished(BackendError):
    status = 409
    code = "not_published"


def validate_form(user: User, form_id: FormId) -> Verdict:
    return validate(get_form(user, form_id).definition)


def publish_form(user: User, form_id: FormId, revision: int | None = None) -> Form:
    """Make the draft what visitors see. Versions are made only here, so none can be invalid."""
    with changing(user, form_id, Need.EDIT, revision) as form:
        _refuse_if_invalid(validate(form.definition))
        if form.live is None or form.has_unpublished_changes:
            number = form.live.number + 1 if form.live else 1
            form.live = form.versions.create(number=number, definition=form.definition)
            form.save()
    return form


def close_form(user: User, form_id: FormId) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        _refuse_if_unpublished(form)
        form.closed_at = form.closed_at or timezone.now()
        form.save()
    return form


def reopen_form(user: User, form_id: FormId) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        _refuse_if_unpublished(form)
        form.closed_at = None
        form.save()
    return form


def _refuse_if_invalid(verdict: Verdict) -> None:
    if verdict.valid:
        return
    first = next(problem for problem in verdict.problems if problem.severity == "error")
    message = _("The form cannot be published yet. %(problem)s") % {"problem": first.message}
    raise NotPublishable(message, hint=first.hint, problems=verdict.problems)


def _refuse_if_unpublished(form: Form) -> None:
    if form.live_id is None:
        raise NotPublished(_("This form has not been published yet."), hint=_("Publish it first."))
