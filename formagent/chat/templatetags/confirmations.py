from django import template

from formagent.chat.confirmations import is_open
from formagent.chat.models import Step

register = template.Library()
register.filter(is_open)


@register.filter
def fetches(step: Step) -> bool:
    """A template cannot ask this itself: it would call `fetch`."""
    return bool(step.declaration and step.declaration.fetch)
