"""The small operations through which every draft is changed: add, update, remove, move and set."""

from copy import deepcopy
from typing import Any, cast

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.cascade import follow, forget, hangs_on
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.hints import shorten, suggest
from forms_backend.definition.intake import take_in, without_blanks
from forms_backend.definition.keys import Names
from forms_backend.definition.normal_form import loosen_element, normal_element, normal_settings, normalise
from forms_backend.definition.options import keep_extras
from forms_backend.definition.references import find, link
from forms_backend.definition.rule_links import Linker
from forms_backend.definition.schema import properties_of
from forms_backend.definition.schema_validation import element_problems, operation_problems, refuse
from forms_backend.definition.ties import TIES
from forms_backend.errors import InvalidDefinition, InvalidEdit
from forms_backend.fields import FIELD_TYPES, Element, field_type
from forms_backend.languages import for_owner_of
from forms_backend.schema import Json, Operation, as_json

_NO_NAME_YET = "…"  # has no letters, so it does not sway the language


def apply_edits(definition: Definition, operations: Any) -> Definition:
    """A new definition with every operation applied, in order. Raises `InvalidEdit` if any one fails."""
    editor = _Editor(deepcopy(definition))
    try:
        for operation in _checked(operations):
            getattr(editor, operation["op"])(operation)
        return normalise(editor.form)
    except InvalidDefinition as error:
        raise InvalidEdit(error.message, code=error.code, hint=error.hint, problems=error.problems) from error


def build(operations: Any) -> Definition:
    """The form that the operations make of an empty one."""
    definition = apply_edits({"name": _NO_NAME_YET, "elements": [], "settings": {}}, operations)
    if definition["name"] == _NO_NAME_YET:
        with for_owner_of(definition):
            definition["name"] = _("Untitled form")
    return definition


def end_of_group(elements: list[Element], start: int) -> int:
    """A confirmation or follow-up right below moves with a question, since it must stay after it."""
    keys = {elements[start]["key"]}
    for end, element in enumerate(elements[start + 1 :], start + 1):
        if field_type(element).starts_page or not hangs_on(element, keys):
            return end
        keys.add(element["key"])
    return len(elements)


def _checked(raw: Any) -> list[Operation]:
    if not isinstance(raw, list | tuple) or len(raw) > limits.MAX_OPERATIONS:
        message = _("Edits must be a list of at most %(most)s operations.") % {"most": limits.MAX_OPERATIONS}
        raise InvalidEdit(message, hint=_("Send a shorter list."))
    operations = [without_blanks(item) if isinstance(item, dict) else item for item in take_in(raw)]
    refuse(problem for number, item in enumerate(operations, 1) for problem in operation_problems(item, number))
    return cast(list[Operation], operations)


class _Editor:
    """Has one public method per operation, and keeps the elements in normal form between them."""

    def __init__(self, form: Definition) -> None:
        self.form = form
        self.elements: list[Element] = form["elements"]
        self.keys = Names(element["key"] for element in self.elements)  # those of removed elements stay taken
        self.thanks = {element["key"] for element in self.elements if field_type(element).ends_form}
        self.thanks -= screening_keys(self.elements)

    def add(self, operation: Operation) -> None:
        position = self._place(operation)
        element = self._normal(operation["element"], position)
        if operation.keys().isdisjoint(("after", "before")) and not field_type(element).ends_form:
            # Below them, a question would turn a different thank-you into being screened out.
            while position and self.elements[position - 1]["key"] in self.thanks:
                position -= 1
        if any(other["key"] == element["key"] for other in self.elements):
            message = _("The key “%(key)s” is already in use.") % element
            raise InvalidEdit(message, code="duplicate_key", hint=_("Leave the key out, or update that question."))
        self.keys.taken.add(element["key"])
        self.elements.insert(position, element)
        self._link(position)

    def update(self, operation: Operation) -> None:
        position = self._position(operation["key"])
        old, changes = self.elements[position], operation["changes"]
        if changes.get("key", old["key"]) != old["key"]:
            message = _("The key of “%(label)s” cannot change, because responses are stored under it.") % old
            raise InvalidEdit(message, code="key_is_fixed", hint=_("Change the label instead."))
        kept = _kept_by_type(old, changes.get("type"))
        new = self.elements[position] = self._normal(kept | changes, position, old)
        if changes.get("options"):
            keep_extras(new["options"], changes["options"], kept.get("options", []))
        follow(self.form, old, new)
        self._link(position)

    def remove(self, operation: Operation) -> None:
        key = self.elements.pop(self._position(operation["key"]))["key"]
        if any(element["key"] == key for element in self.elements):  # a twin answers to the key now
            return
        gone = [key, *(element["key"] for element in self.elements if element.get("match_field") == key)]
        self.elements[:] = [element for element in self.elements if element.get("match_field") != key]
        for name in gone:
            forget(self.form, name)

    def move(self, operation: Operation) -> None:
        if "after" not in operation and "before" not in operation:
            raise InvalidEdit(_("A move needs a place to go."), hint=_("Give either “after” or “before”."))
        start, target = self._position(operation["key"]), self._place(operation)
        end = end_of_group(self.elements, start)
        if start <= target <= end:
            return
        moving = self.elements[start:end]
        del self.elements[start:end]
        target -= len(moving) if target > end else 0
        self.elements[target:target] = moving

    def set(self, operation: Operation) -> None:
        changes = operation["changes"]
        # Checked and linked at once, so that later operations can rely on the settings.
        settings = normal_settings(as_json(self.form["settings"]) | changes.get("settings", {}), self.elements)
        as_json(self.form).update(changes, settings=settings)

    def _link(self, position: int) -> None:
        link(self.elements, position)
        if self.elements[position].keys() & {"show_if", "formula", *TIES}:
            Linker(self.elements, self.form["settings"]).link_element(position)

    def _normal(self, raw: Any, position: int, previous: Element | None = None) -> Element:
        element = loosen_element(raw)
        refuse(element_problems(element, position + 1))
        return normal_element(element, self.keys, previous)

    def _place(self, operation: Operation) -> int:
        if "after" in operation and "before" in operation:
            raise InvalidEdit(_("An element can only go in one place."), hint=_("Give either “after” or “before”."))
        if "after" in operation:
            return self._position(operation["after"]) + 1
        return self._position(operation["before"]) if "before" in operation else len(self.elements)

    def _position(self, reference: str) -> int:
        found = find(self.elements, reference)
        if not found:
            message = _("The form has no question “%(name)s”.") % {"name": shorten(reference)}
            labels = (shorten(element["label"]) for element in self.elements)
            hint = suggest(reference, labels, otherwise=_("Name it by its label or its key."))
            raise InvalidEdit(message, code="unknown_element", hint=hint)
        # Two elements with one key can only be told apart by order; editing the first lets the owner mend that.
        keys = list(dict.fromkeys(element["key"] for element in found))
        if len(keys) > 1:
            message = _("More than one question is called “%(name)s”.") % {"name": shorten(reference)}
            raise InvalidEdit(message, code="ambiguous_element", hint=suggest("", keys))
        return next(position for position, element in enumerate(self.elements) if element is found[0])


def _kept_by_type(element: Element, new_type: Any) -> Json:
    """The element without the properties that the new type lacks or means differently."""
    kind = field_type(element)
    old, new = properties_of(kind), properties_of(FIELD_TYPES.get(str(new_type), kind))
    kept: Json = {name: value for name, value in element.items() if old.get(name) == new.get(name)}
    if "options" in old and "options" in new:
        allowed = new["options"]["items"]["properties"]
        kept["options"] = [
            {name: part for name, part in item.items() if name in allowed} for item in element["options"]
        ]
    return kept
