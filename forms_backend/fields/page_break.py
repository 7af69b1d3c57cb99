"""The element that starts a page."""

from django.utils.translation import gettext_lazy

from forms_backend.fields.base import FieldType
from forms_backend.fields.properties import HELP


class PageBreak(FieldType):
    name = "page_break"
    answer_kind = None
    title = gettext_lazy("New page")
    description = "Starts a page. Its label is the page's title, and its show_if governs the whole page."
    other_names = ("page", "step", "new_page")
    properties = HELP
    template = "fields/heading.html"
    is_input = False
