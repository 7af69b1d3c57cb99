import re
from datetime import datetime, time

from django import template
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from forms_backend.definition.wording import zone_in_words
from forms_backend.fields import FIELD_TYPES, FieldType

register = template.Library()
register.filter(zone_in_words)


@register.simple_tag
def icon(name: str) -> str:
    """Inline templates/icons/NAME.svg. Icons are hidden from screen readers, so put words beside them."""
    return render_to_string(f"icons/{name}.svg")


@register.filter
def field_type(name: str | None) -> FieldType | None:
    return FIELD_TYPES.get(name or "")


@register.filter
def when_sent(moment: datetime) -> str:
    """An anonymous response has only its day, which is stored as midnight."""
    return f"{moment:%Y-%m-%d}" if moment.time() == time.min else f"{moment:%Y-%m-%d %H:%M}"


@register.filter
def code_spans(text: str) -> SafeString:
    """Shows what stands between backticks as code."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
