"""What the pages and REST both do with an uploaded file."""

from pathlib import PureWindowsPath
from typing import Any

from django.core.files import File
from django.utils.translation import gettext as _

from formagent.documents import refusals
from formagent.imports.draft import Imported
from formagent.imports.files import MAX_FILE_MB, MEMORY_MB
from formagent.imports.responses import matching, times
from formagent.imports.responses.importing import Reading
from formagent.planners.documents import form_in
from forms_backend import isolation, rate_limits
from forms_backend.errors import InvalidDefinition, TooLarge
from forms_backend.limits import MAX_NAME_LENGTH, MEGABYTE
from forms_backend.models import Form
from forms_backend.schema import as_json
from forms_backend.services.access import FormId, User
from forms_backend.services.forms import drafts, images
from forms_backend.services.responding import old_responses


def import_form(user: User, file: File | None) -> tuple[Form, Imported]:
    """Makes a draft."""
    try:
        imported = _read(user, "reading", file)
    except refusals.Unreadable as refusal:
        if refusal.code == "scan":
            refusal.hint = _("Import the original, or attach this in the chat, where a model can read pictures.")
        raise
    if isinstance(imported, str):
        imported = _from_document(imported, (file and file.name) or "")
    usable = images.without_unknown(user, imported.definition)
    if usable != imported.definition:
        imported.not_imported.append(_("The file does not hold the form’s images. Add the logo or cover image again."))
    return drafts.create_form(user, usable), imported


def reading_of(user: User, form_id: FormId, file: File | None, order: times.Order | None) -> Reading:
    """With the columns matched as their headings suggest."""
    form = old_responses.live_form(user, form_id)
    sheet = _read(user, "responses.sheet", file)
    return Reading(sheet, form, matching.match(sheet, form.live.definition), order)


def _from_document(text: str, name: str) -> Imported:
    document = form_in(text)
    if not document.questions:
        message = _("That file has no question that can be imported.")
        raise InvalidDefinition(message, code="no_questions", hint=_("Check that it is the right file."))
    document.name = document.name or PureWindowsPath(name).stem[:MAX_NAME_LENGTH]
    return Imported("document", as_json(document.definition()), list(document.remarks))


def _read(user: User, module: str, file: File | None) -> Any:
    rate_limits.require("attachment", user.pk)
    hint = _("Split it, and import the parts one after another.")
    if file is None or not file.size:
        raise refusals.empty()
    if file.size > MAX_FILE_MB * MEGABYTE:
        raise TooLarge(_("That file is too large: the limit is %(size)s MB.") % {"size": MAX_FILE_MB}, hint=hint)
    name = PureWindowsPath(file.name or "").name  # takes either kind of slash
    return isolation.run(f"formagent.imports.{module}:read", name, file.read(), megabytes=MEMORY_MB, hint=hint)
