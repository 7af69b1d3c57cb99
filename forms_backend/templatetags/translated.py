"""A form's several languages, in respondents' templates."""

from django import template
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from forms_backend.languages import interface_for, own_name_of, reader_language, worded
from forms_backend.respond.language import in_same_language

register = template.Library()
register.filter(in_same_language)
register.filter("own_name", own_name_of)


@register.filter("worded")
def worded_labels(text: str) -> str:
    """A label, or a list of them, from a report. Reports are shared, so they keep the owner's wording."""
    if (whole := worded(text)) != text:
        return whole
    language = get_language() or "en"
    if not reader_language() and language == interface_for(language):
        return text
    with override(interface_for(language)):
        yes, no = _("Yes"), _("No")
    return "; ".join(worded(label, {yes: _("Yes"), no: _("No")}) for label in str(text).split("; "))
