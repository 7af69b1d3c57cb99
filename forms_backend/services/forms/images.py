"""Logos, cover images and pictures.

A new image belongs to its uploader alone until a draft names it. It then lasts as long as that form, because Undo and
earlier versions can bring it back. A copy of the form has its own row for the same stored files.
"""

import secrets
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from forms_backend import clock, isolation, rate_limits
from forms_backend.definition.intake import check_size
from forms_backend.errors import InvalidImage, TooLarge
from forms_backend.limits import IMAGE_MEMORY_MB, MAX_IMAGE_MB, MEGABYTE
from forms_backend.models import Form, Image
from forms_backend.services.access import Need, User, forms_of
from forms_backend.themes.names import PLACES, THEME_PLACES, ImageName, Picture

KEPT_UNUSED = timedelta(days=7)
_HOLDERS = {"settings", "elements", "options"}


def add_image(user: User, file: File | None) -> str:
    """Store an image, and return the name by which a definition can use it."""
    rate_limits.require("attachment", user.pk)
    if file is None or not file.size:
        raise InvalidImage(_("No image arrived, or the file is empty."), code="no_image", hint=_("Choose it again."))
    hint = _("Scale it down and try again.")
    if file.size > MAX_IMAGE_MB * MEGABYTE:
        cause = _("This image is larger than %(most)d MB.") % {"most": MAX_IMAGE_MB}
        raise TooLarge(cause, hint=hint)
    reader = "forms_backend.themes.pictures:read"
    picture: Picture = isolation.run(reader, file.read(), megabytes=IMAGE_MEMORY_MB, hint=hint)
    name = str(ImageName(secrets.token_hex(12), *picture.size, picture.ink))
    # The row comes first, so that the sweep finds whatever a failure leaves behind.
    Image.objects.create(name=name, uploader=user)
    for place, content in picture.files.items():
        default_storage.save(_stored_name(name, place), ContentFile(content))
    return name


def hold_named(user: User, form: Form) -> None:
    """Make the images that the draft names the form's own. Call it inside the transaction that saves the draft."""
    named = dict(_named_in(form.definition))
    for name in named.keys() - form.images.values_list("name", flat=True) if named else ():
        source = _usable_by(user).select_for_update().filter(name=name).first()
        if source is None:
            cause = _("“%(name)s” names an image that is not here, or is not yours.") % {"name": named[name]}
            raise InvalidImage(cause, code="unknown_image", hint=_("Upload the image again, or leave it out."))
        form.images.create(name=name)
        if source.form_id is None:
            source.delete()


def without_unknown(user: User, raw: Any) -> Any:
    """A definition from a file, less the images that stayed behind on another server or with another owner."""
    check_size(raw)
    usable = set(_usable_by(user).values_list("name", flat=True))

    def tidied(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(tidied, part))
        if not isinstance(part, dict):
            return part
        unknown = {key for key in (*THEME_PLACES, "image") if part.get(key) and str(part[key]) not in usable}
        return {key: tidied(item) if key in _HOLDERS else item for key, item in part.items() if key not in unknown}

    return tidied(raw)


def stored_bytes(name: str, place: str) -> bytes | None:
    """For anyone who knows the name, which cannot be guessed."""
    try:
        with default_storage.open(_stored_name(name, place)) as file:
            return file.read()
    except FileNotFoundError:
        return None


def sweep_unused() -> None:
    Image.objects.filter(form=None, created_at__lt=clock.trusted_now() - KEPT_UNUSED).delete()


def delete_stored_files(instance: Image, **signal: Any) -> None:
    """Runs whenever a row is deleted, also along with its form."""
    name = instance.name

    def delete_if_unused() -> None:
        if not Image.objects.filter(name=name).exists():
            for place in PLACES:
                default_storage.delete(_stored_name(name, place))

    transaction.on_commit(delete_if_unused, robust=True)


def _named_in(part: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each image in a definition, with what to call its place."""
    for key in part.keys() & {*THEME_PLACES, "image"}:
        yield part[key], part.get("label", key)
    for holder in part.keys() & _HOLDERS:
        for inner in part[holder] if isinstance(part[holder], list) else [part[holder]]:
            yield from _named_in(inner)


def _usable_by(user: User) -> QuerySet[Image]:
    return Image.objects.filter(Q(uploader=user) | Q(form__in=forms_of(user, Need.EDIT).values("pk")))


def _stored_name(name: str, place: str) -> str:
    return f"uploads/{place}-{name}.webp"
