from typing import Any

from django import template
from django.db.models import QuerySet

from forms_backend.models import Form

register = template.Library()

SHOWN = 12


@register.simple_tag
def latest_forms(forms: QuerySet[Form], current: Any) -> dict[str, Any]:
    """The forms that were changed last, and the open one however old it is."""
    forms = forms.defer("definition")
    latest = list(forms[: SHOWN + 1])
    shown = latest[:SHOWN]
    if len(latest) > SHOWN and isinstance(current, Form) and current not in shown:
        shown = [*forms.filter(pk=current.pk), *shown]
    return {"shown": shown, "has_more": len(latest) > SHOWN}
