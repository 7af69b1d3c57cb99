from django import template

from formagent.hosting import refreshing
from formagent.hosting.models import Reach
from forms_backend import hosting

register = template.Library()


@register.simple_tag
def network_switch() -> str:
    """On, off, or on with no network to be reached on. Empty where the environment decides."""
    if not refreshing.has_switch():
        return ""
    if hosting.chosen.network_urls:
        return "on"
    return "stranded" if Reach.saved().lets_network_in else "off"
