"""Creating and changing forms. A change touches only the draft, and leaves a revision behind."""

from typing import Any

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _

from forms_backend import events, limits
from forms_backend.definition import Definition
from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.overlap import overlaps
from forms_backend.deltas import delta
from forms_backend.errors import Forbidden, InvalidEdit, StaleRevision
from forms_backend.models import Form
from forms_backend.schema import Operation
from forms_backend.services.access import FormId, Need, User, changing, get_form
from forms_backend.services.forms import images

WHOLE_EVERY = 100  # revisions, so that reading one never takes more deltas than this


def create_form(user: User, raw: Any) -> Form:
    if not user.is_active:
        raise Forbidden(_("Sign in to create a form."))
    definition = normalise(raw, defaults=user.form_defaults)
    with transaction.atomic():
        form = Form.objects.create(owner=user, name=definition["name"], definition=definition)
        images.hold_named(user, form)
        _record_revision(user, form)
        events.announce(events.form_group(form.pk), what="form")
    return form


def replace_draft(user: User, form_id: FormId, raw: Any, revision: int | None = None) -> Form:
    with changing(user, form_id, Need.EDIT, revision) as form:
        _save_draft(user, form, normalise(raw, defaults={"time_zone": form.time_zone}, previous=form.definition))
    return form


def edit_draft(user: User, form_id: FormId, operations: list[dict[str, Any]], revision: int | None = None) -> Form:
    with changing(user, form_id, Need.EDIT, revision) as form:
        _save_draft(user, form, apply_edits(form.definition, operations))
    return form


def draft_at(form: Form, revision: int) -> Definition:
    """The draft as it was at one of its revisions."""
    found = form.revisions.filter(number=revision).first() if 0 < revision <= form.revision else None
    if found is None:
        raise StaleRevision(_("This page did not say which draft it shows."))
    return found.definition


def merge_edit(user: User, form_id: FormId, operations: list[Operation], seen: int) -> Form:
    """An edit made on revision `seen`. It is refused only if it touches something that has changed since."""
    with changing(user, form_id, Need.EDIT) as form:
        if seen != form.revision and overlaps(draft_at(form, seen), form.definition, operations):
            raise StaleRevision(_("The form has changed since you last saw it."), code="edit_conflict")
        _save_draft(user, form, apply_edits(form.definition, operations))
    return form


def undo(user: User, form_id: FormId, seen: int | None = None) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        _require_seen(form, seen)
        target = form.revisions.filter(number=form.current_revision.undo_to or 0).first()
        if target is None:
            raise InvalidEdit(_("There is nothing to undo."), code="nothing_to_undo", hint=_("Say what to change."))
        _advance(user, form, target.definition, undo_to=target.undo_to, redo_to=form.revision)
    return form


def redo(user: User, form_id: FormId, seen: int | None = None) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        _require_seen(form, seen)
        target = form.revisions.filter(number=form.current_revision.redo_to or 0).first()
        if target is None:
            raise InvalidEdit(_("There is nothing to redo."), code="nothing_to_redo", hint=_("Say what to change."))
        _advance(user, form, target.definition, undo_to=form.revision, redo_to=target.redo_to)
    return form


def rename_form(user: User, form_id: FormId, name: str) -> Form:
    return edit_draft(user, form_id, [{"op": "set", "changes": {"name": name}}])


def set_image(user: User, form_id: FormId, place: str, file: File | None) -> Form:
    """`place` is "logo" or "cover"."""
    get_form(user, form_id, Need.EDIT)
    return edit_draft(user, form_id, [{"op": "set", "changes": {"settings": {place: images.add_image(user, file)}}}])


def duplicate_form(user: User, form_id: FormId) -> Form:
    """A new, unpublished form with the same draft and no responses."""
    original = get_form(user, form_id, Need.EDIT)
    name = _("Copy of %(name)s") % {"name": original.name}
    return create_form(user, {**original.definition, "name": name[: limits.MAX_NAME_LENGTH]})


def _require_seen(form: Form, seen: int | None) -> None:
    if seen is not None and (unseen := changes(draft_at(form, seen), form.definition)):
        message = _("Nothing was changed, because you have not seen this yet: %(changes)s")
        listed = _("; ").join(change.description for change in unseen[: limits.MAX_REPORTED_PROBLEMS])
        raise StaleRevision(message % {"changes": listed}, hint=_("Look at the form as it is now, then try again."))


def _save_draft(user: User, form: Form, definition: Definition) -> None:
    if definition != form.definition:
        _advance(user, form, definition, undo_to=form.revision)
        images.hold_named(user, form)


def _advance(user: User, form: Form, definition: Definition, **links: int | None) -> None:
    form.definition = definition
    form.name = definition["name"]
    form.revision += 1
    form.save()
    _record_revision(user, form, **links)


def _record_revision(user: User, form: Form, **links: int | None) -> None:
    before = form.revisions.filter(number=form.revision - 1).first() if form.revision % WHOLE_EVERY else None
    stored = {"delta": delta(before.definition, form.definition)} if before else {"whole": form.definition}
    form.revisions.create(number=form.revision, author=user, **stored, **links)
