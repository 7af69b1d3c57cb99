from typing import Any

from django import template

from forms_backend import links
from forms_backend.models import Form

register = template.Library()


@register.simple_tag
def sharing_of(form: Form) -> dict[str, Any] | None:
    """What the share card shows, or None while the form has no link."""
    url = links.share_url(form)
    if url is None:
        return None
    return {"url": url, "embed_code": links.embed_code(form), "reach": links.reach()}
