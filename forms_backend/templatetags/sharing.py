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
    return {"url": url, "query": links.example_query(links.hidden_keys(form)), "reach": links.reach()}


@register.simple_tag
def embedding_of(form: Form) -> dict[str, str]:
    return {"code": links.embed_code(form), "query": links.example_query(links.hidden_keys(form))}
