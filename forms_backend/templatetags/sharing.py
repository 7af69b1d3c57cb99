from datetime import datetime
from typing import Any

from django import template
from django.db.models import Q

from forms_backend import clock, links
from forms_backend.models import Form
from forms_backend.services.access import Need, User, forms_of
from forms_backend.services.live.state import find_live

register = template.Library()


@register.simple_tag
def sharing_of(form: Form) -> dict[str, Any] | None:
    """What the share card shows, or None while the form has no link."""
    url = links.share_url(form)
    if url is None:
        return None
    query = links.example_query(links.hidden_keys(form))
    return {"url": url, "query": query, "reach": links.reach(), "barrier": barrier_of(form)}


@register.filter
def barrier_of(form: Form) -> str:
    """Why visitors are turned away, as they would be told now. Empty if they are not."""
    live = find_live(form.slug)
    return live.barrier or "" if live else ""


@register.filter
def results_url(form: Form) -> str:
    """Empty unless the published form has public results."""
    is_public = form.live and "public_results" in form.live.definition["settings"]
    return links.absolute(links.results_path(form.slug)) if is_public else ""


@register.simple_tag
def clock_jump_for(user: User) -> dict[str, datetime] | None:
    """A jump of the server's clock, for someone who has something that would be deleted by it."""
    jump = clock.pending_jump()
    if not (jump and jump.jumped_from and jump.jumped_to):
        return None
    at_stake = Q(retention_days__isnull=False) | Q(binned_at__isnull=False)
    if not forms_of(user, Need.DISPOSE).filter(at_stake).exists():
        return None
    return {"before": jump.jumped_from, "after": jump.jumped_to, "until": jump.jumped_to + clock.MUST_LAST}


@register.simple_tag
def embedding_of(form: Form) -> dict[str, str]:
    return {"code": links.embed_code(form), "query": links.example_query(links.hidden_keys(form))}
