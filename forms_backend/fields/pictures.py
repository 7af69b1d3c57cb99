"""A picture between the questions, and what options with pictures need."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forms_backend.errors import Problem
from forms_backend.fields.base import Element, FieldType, error_in
from forms_backend.fields.properties import declared

STYLES = "respond/pictures.css"


def has_pictures(element: Element) -> bool:
    return any("image" in option for option in element.get("options", ()))


class Picture(FieldType):
    name = "picture"
    answer_kind = None
    title = gettext_lazy("Picture")
    description = "Shows an image. Its label is the alternative text, and its help the caption."
    other_names = ("figure", "illustration", "img")
    properties = declared("image", "help")
    template = "fields/picture.html"
    is_input = False

    def assets(self, element: Element) -> tuple[str, ...]:
        return (STYLES,)

    def problems(self, element: Element) -> Iterator[Problem]:
        if "image" not in element:
            hint = _("Upload one in its editor, or remove it.")
            yield error_in(element, "no_image", _("The picture “%(label)s” has no image."), hint)
