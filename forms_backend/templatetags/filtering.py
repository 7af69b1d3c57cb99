from urllib.parse import urlencode

from django import template

from forms_backend.models import Form
from forms_backend.services.reports.filters import ResponseFilter

register = template.Library()


@register.filter
def chips(chosen: ResponseFilter, form: Form) -> list[dict[str, str]]:
    """Each part of the filter in words, with the query string that leaves it out."""
    pairs = chosen.as_pairs()
    return [
        {"words": words, "without": urlencode(pairs[:place] + pairs[place + 1 :])}
        for place, words in enumerate(chosen.phrases(form))
    ]
