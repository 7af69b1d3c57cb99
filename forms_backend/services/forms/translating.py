"""Changing a draft's translations text by text, so that two translators do not overwrite one another."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from forms_backend.definition.hints import shorten
from forms_backend.definition.translations import with_texts
from forms_backend.errors import InvalidEdit
from forms_backend.languages import canonical, is_language, name_of
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, changing
from forms_backend.services.forms.drafts import edit_draft


def translate(user: User, form_id: FormId, tag: str, texts: Mapping[str, str]) -> Form:
    """Adds the language if it is new. `texts` are by source text, and a blank takes one out."""
    if not is_language(tag):
        message = _("“%s” is not a language’s tag.") % shorten(tag) if tag else _("Choose a language.")
        raise InvalidEdit(message, hint=_("Write it like “%(example)s”.") % {"example": "pt-BR"})
    with changing(user, form_id, Need.EDIT) as form:
        if canonical(tag) == form.definition["settings"]["language"]:
            raise InvalidEdit(_("The form is written in %s.") % name_of(tag), hint=_("Choose another language."))
        return _set(user, form, with_texts(form.definition, canonical(tag), texts))


def remove_language(user: User, form_id: FormId, tag: str) -> Form:
    with changing(user, form_id, Need.EDIT) as form:
        translations = form.definition["settings"].get("translations", {})
        return _set(user, form, {other: texts for other, texts in translations.items() if other != tag})


def _set(user: User, form: Form, translations: dict[str, dict[str, str]]) -> Form:
    return edit_draft(user, form.pk, [{"op": "set", "changes": {"settings": {"translations": translations}}}])
