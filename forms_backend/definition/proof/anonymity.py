"""What would undo an anonymous form's promise."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.errors import Problem
from forms_backend.fields import Element, field_type
from forms_backend.fields.base import warning_in

_NAME = re.compile("names?(?![a-z])|姓名|名字|学号|工号")  # "surname", but not "tournament"


def anonymity_problems(definition: Definition) -> Iterator[Problem]:
    settings = definition["settings"]
    if not settings.get("anonymous"):
        return
    if settings.get("waiting_list"):
        message = _("An anonymous form cannot have a waiting list, which keeps the order in which people came.")
        yield Problem("error", "anonymous_queue", None, message, _("Turn one of them off."))
    for element in filter(_may_identify, definition["elements"]):
        message = _("The form is anonymous, but the answer to “%(label)s” may say who sent it.")
        yield warning_in(element, "not_anonymous", message, _("Remove the question, unless you need it."))


def _may_identify(element: Element) -> bool:
    kind, label = field_type(element), element["label"].casefold()
    is_name = kind.may_be_a_name and bool(_NAME.search(label))
    return is_name or kind.is_contact or kind.takes_files or kind.has_drawing or kind.is_hidden
