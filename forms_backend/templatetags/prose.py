"""An owner's wording in templates, with its links, bold and lists."""

from django import template
from django.utils.safestring import SafeString

from forms_backend.fields import prose

register = template.Library()
register.filter("prose_label", prose.as_label)


@register.filter(name="prose")
def blocks(text: str) -> SafeString:
    return prose.as_blocks(str(text))


@register.filter
def unmarked(text: str) -> str:
    return prose.as_text(str(text))
