from django import template

from forms_backend.exports import FORMATS

register = template.Library()


@register.filter
def can_be_written(extension: str) -> bool:
    return not FORMATS[extension].obstacle()
