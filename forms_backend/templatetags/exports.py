from django import template

from forms_backend.exports import FORMATS
from forms_backend.fields import Element
from forms_backend.models import Form

register = template.Library()


@register.filter
def can_be_written(extension: str) -> bool:
    return not FORMATS[extension].obstacle()


@register.filter
def repeating_groups(form: Form) -> list[Element]:
    return [element for element in form.live.definition["elements"] if "elements" in element] if form.live else []
