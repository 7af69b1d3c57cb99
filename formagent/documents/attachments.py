"""Keeps what was attached until a run reads it."""

from datetime import timedelta
from pathlib import PureWindowsPath
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.base import ContentFile
from django.utils.translation import gettext as _

from formagent.documents import refusals
from formagent.documents.limits import DAYS_KEPT, MAX_FILE_MB, MEMORY_MB
from formagent.documents.models import LONGEST_NAME, Attachment
from formagent.model_settings.config import configured_model
from forms_backend import clock, isolation, rate_limits
from forms_backend.errors import NotFound, TooLarge
from forms_backend.limits import MEGABYTE
from forms_backend.name_lists import Listed
from forms_backend.services.forms.images import add_image
from forms_backend.themes.formats import TELLING_BYTES, format_of


def store(user: Any, uploaded_file: File) -> Attachment:
    """Reads the file at once, so that one which cannot be read is refused before a message is sent."""
    name = PureWindowsPath(uploaded_file.name or "").name[-LONGEST_NAME:]  # takes either kind of slash
    is_image = format_of(uploaded_file.read(TELLING_BYTES)) is not None
    uploaded_file.seek(0)
    if is_image:
        return Attachment.objects.create(user=user, name=name, image=add_image(user, uploaded_file))
    hint = _("Attach only the part with the questions.")
    try:
        found = _read(user, "imports.attached", name, uploaded_file, hint)
    except refusals.Unreadable as refusal:
        uploaded_file.seek(0)
        if refusal.code != "scan" or not configured_model() or uploaded_file.read(4) != b"%PDF":
            raise
        uploaded_file.seek(0)
        picture = ContentFile(_read(user, "documents.scans", name, uploaded_file, hint))
        return Attachment.objects.create(user=user, name=name, image=add_image(user, picture))
    return Attachment.objects.create(user=user, name=name, **found)


def people_in(user: Any, uploaded_file: File) -> list[Listed]:
    """The file is not kept: a class list often has much more in it than names."""
    hint = _("Save only the names and addresses in a new sheet, or paste them.")
    try:
        return _read(user, "documents.rosters", uploaded_file.name or "", uploaded_file, hint)
    except (refusals.Unreadable, TooLarge) as refusal:
        if refusal.code in ("broken", "too_large"):  # Their own hints speak of questions.
            refusal.hint = hint
        raise


def _read(user: Any, module: str, name: str, uploaded_file: File, hint: str) -> Any:
    rate_limits.require("attachment", user.pk)
    if uploaded_file.size > MAX_FILE_MB * MEGABYTE:
        raise refusals.too_large()
    return isolation.run(f"formagent.{module}:read", name, uploaded_file.read(), megabytes=MEMORY_MB, hint=hint)


def find(user: Any, attachment_id: str) -> Attachment:
    try:
        return Attachment.objects.get(user=user, pk=attachment_id)
    except (Attachment.DoesNotExist, ValidationError):
        raise NotFound(_("That file is no longer here."), hint=_("Attach it again.")) from None


def sweep_old() -> None:
    Attachment.objects.filter(created_at__lt=clock.trusted_now() - timedelta(days=DAYS_KEPT)).delete()
