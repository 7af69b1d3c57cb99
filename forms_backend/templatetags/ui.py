from django import template
from django.template.loader import render_to_string

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    """Inline templates/icons/NAME.svg. Icons are hidden from screen readers, so put words beside them."""
    return render_to_string(f"icons/{name}.svg")
