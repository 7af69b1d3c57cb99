"""Elements that are only read. Their text is their label."""

from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.fields.base import FieldType
from forms_backend.fields.properties import HELP


class Heading(FieldType):
    name = "heading"
    answer_kind = None
    title = gettext_lazy("Heading")
    description = "A title above a group of questions. Its text is its label."
    other_names = ("title", "header", "section")
    properties = HELP
    template = "fields/heading.html"
    is_input = False


class Paragraph(FieldType):
    name = "paragraph"
    answer_kind = None
    title = gettext_lazy("Paragraph")
    description = (
        "Text to read, which takes no answer. Its text is its label. "
        "Like help and messages, it may hold **bold**, [links](https://…) and lists."
    )
    other_names = ("note", "info", "description", "statement")
    properties = HELP
    longest_label = limits.MAX_PROSE_LENGTH
    template = "fields/paragraph.html"
    is_input = False


class PageBreak(FieldType):
    name = "page_break"
    answer_kind = None
    title = gettext_lazy("New page")
    description = "Starts a page. Its label is the page's title, and its show_if governs the whole page."
    other_names = ("page", "step", "new_page")
    properties = HELP
    template = "fields/heading.html"
    is_input = False
    starts_page = True


class Ending(FieldType):
    name = "ending"
    answer_kind = None
    title = gettext_lazy("Ending")
    description = (
        "While its show_if holds, the form ends here, and its label is the thank-you message. "
        "Before other questions it screens people out; after the last, it only changes the thanks."
    )
    other_names = ("end", "exit", "screen_out", "disqualify", "thank_you")
    longest_label = limits.MAX_PROSE_LENGTH
    template = "fields/ending.html"
    is_input = False
    ends_form = True
