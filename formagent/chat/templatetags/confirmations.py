from django import template

from formagent.chat.models import Step

register = template.Library()


@register.filter
def fetches(step: Step) -> bool:
    """A template cannot ask this itself: it would call `fetch`."""
    return bool(step.declaration and step.declaration.fetch)
