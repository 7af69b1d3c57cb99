"""The small operations through which every draft is changed: add, update, remove, move, wrap, unwrap and set."""

from copy import deepcopy
from itertools import takewhile
from typing import Any, cast

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.definition import Definition
from forms_backend.definition.cascade import follow, forget, hangs_on
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.groups import children_of, flattened, holding, nested, own_key, renamed
from forms_backend.definition.hints import shorten, suggest
from forms_backend.definition.intake import take_in, without_blanks
from forms_backend.definition.keys import Names
from forms_backend.definition.normal_form import loosen_element, normal_element, normal_settings, normalise
from forms_backend.definition.options import keep_extras
from forms_backend.definition.references import find, link
from forms_backend.definition.rule_links import Linker
from forms_backend.definition.schema import properties_of
from forms_backend.definition.schema_validation import element_problems, operation_problems, refuse, row_problems
from forms_backend.definition.ties import TIES
from forms_backend.errors import InvalidDefinition, InvalidEdit
from forms_backend.fields import FIELD_TYPES, Element, field_type
from forms_backend.languages import for_owner_of
from forms_backend.schema import SETTINGS, Json, Operation, as_json

_PLACES = ("after", "before", "into")
_NO_NAME_YET = "…"  # has no letters, so it does not sway the language


def apply_edits(definition: Definition, operations: Any) -> Definition:
    """A new definition with every operation applied, in order. Raises `InvalidEdit` if any one fails."""
    editor = _Editor(flattened(deepcopy(definition)))
    try:
        for operation in _checked(operations):
            getattr(editor, operation["op"])(operation)
        return normalise(editor.form | {"elements": nested(editor.elements)})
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
        is_apart = element.get("group") not in (elements[start].get("group"), *keys)
        if field_type(element).starts_page or is_apart or not hangs_on(element, keys):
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
    """Has one public method per operation, and keeps the elements flat and in normal form between them."""

    def __init__(self, form: Definition) -> None:
        self.form = form
        self.elements: list[Element] = form["elements"]
        self.keys = Names(map(own_key, self.elements))  # those of removed elements stay taken
        self.thanks = {element["key"] for element in self.elements if field_type(element).ends_form}
        self.thanks -= screening_keys(self.elements)

    def add(self, operation: Operation) -> None:
        position, group = self._place(operation)
        element = self._normal(operation["element"], position, group)
        if operation.keys().isdisjoint(_PLACES) and not field_type(element).ends_form:
            # Below them, a question would turn a different thank-you into being screened out.
            while position and self.elements[position - 1]["key"] in self.thanks:
                position -= 1
        self._insert(position, element)

    def update(self, operation: Operation) -> None:
        position = self._position(operation["key"])
        old, changes = self.elements[position], operation["changes"]
        if changes.get("key", old["key"]) not in (old["key"], own_key(old)):
            message = _("The key of “%(label)s” cannot change, because responses are stored under it.") % old
            raise InvalidEdit(message, code="key_is_fixed", hint=_("Change the label instead."))
        children = self.elements[position + 1 : self._end_of(position)]
        old = holding(old, children) if "elements" in old else old
        kept = _kept_by_type(old, changes.get("type"))
        new = self._normal(kept | changes | {"key": old["key"]}, position, old.get("group"), old)
        if changes.get("options"):
            keep_extras(new["options"], changes["options"], kept.get("options", []))
        family = {element["key"]: element for element in (new, *children_of(new))}
        self.elements[position : position + 1 + len(children)] = family.values()
        for before in (old, *children):
            if before["key"] in family:
                follow(self.form, before, family[before["key"]])
            else:
                forget(self.form, before["key"])
        for place, element in enumerate(self.elements):
            if element is family.get(element["key"]):
                self._link(place)

    def remove(self, operation: Operation) -> None:
        position = self._position(operation["key"])
        key, *children = (element["key"] for element in self.elements[position : self._end_of(position)])
        del self.elements[position : position + 1 + len(children)]
        if any(element["key"] == key for element in self.elements):  # a twin answers to the key now
            return
        gone = [key, *children, *(element["key"] for element in self.elements if element.get("match_field") == key)]
        self.elements[:] = [element for element in self.elements if element.get("match_field") != key]
        for name in gone:
            forget(self.form, name)

    def move(self, operation: Operation) -> None:
        if operation.keys().isdisjoint(_PLACES):
            raise InvalidEdit(_("A move needs a place to go."), hint=_("Give either “after” or “before”."))
        start, (target, group) = self._position(operation["key"]), self._place(operation)
        end, changes_group = end_of_group(self.elements, start), self.elements[start].get("group") != group
        target = start if start <= target <= end else target - (end - start if target > end else 0)
        moving = self.elements[start:end]
        del self.elements[start:end]
        self.elements[target:target] = moving
        if changes_group:
            self._regroup(range(target, target + len(moving)), group)

    def wrap(self, operation: Operation) -> None:
        places = sorted({self._position(key) for key in operation["keys"]})
        first = self.elements[places[0]] if places else None
        group = self._normal(operation["element"] | {"type": "group", "elements": []}, len(self.elements), None)
        wrapped = [self.elements[place] for place in places]
        if first and "group" in first:  # The new group goes below the one that its questions leave.
            start = self._end_of(self._position(first["group"]))
        else:
            start = places[0] if places else len(self.elements)
        start -= sum(place < start for place in places)
        self.elements[:] = [element for place, element in enumerate(self.elements) if place not in places]
        self.elements[start:start] = wrapped
        self._insert(start, group)
        self._regroup(range(start + 1, start + 1 + len(wrapped)), group["key"])

    def unwrap(self, operation: Operation) -> None:
        position = self._group_position(operation["key"])
        end, group = self._end_of(position), self.elements.pop(position)
        self._regroup(range(position, end - 1), None)
        for child in self.elements[position : end - 1] if "show_if" in group else ():
            child["show_if"] = {"all": [group["show_if"], child["show_if"]]} if "show_if" in child else group["show_if"]
        forget(self.form, group["key"])

    def set(self, operation: Operation) -> None:
        changes = operation["changes"]
        # Checked and linked at once, so that later operations can rely on the settings.
        settings = normal_settings(as_json(self.form["settings"]) | changes.get("settings", {}), self.elements)
        as_json(self.form).update(changes, settings=settings)

    def _link(self, position: int) -> None:
        link(self.elements, position)
        if self.elements[position].keys() & {"show_if", "formula", *TIES}:
            Linker(self.elements, self.form["settings"]).link_element(position)

    def _insert(self, position: int, element: Element) -> None:
        if any(other["key"] == element["key"] for other in self.elements):
            message = _("The key “%(key)s” is already in use.") % element
            raise InvalidEdit(message, code="duplicate_key", hint=_("Leave the key out, or update that question."))
        self.keys.taken.add(own_key(element))
        family = [element, *children_of(element)]
        self.elements[position:position] = family
        for place in range(position, position + len(family)):
            self._link(place)

    def _regroup(self, places: range, group: str | None) -> None:
        """The elements at these places are now in that group, or in none. Whatever names them follows."""
        taken, keys = {element["key"] for element in self.elements}, {}
        for place in places:
            element = self.elements[place]
            own, prefix = own_key(element), f"{group}." if group else ""
            element.pop("group", None)
            if group:
                refuse(row_problems(element | {"key": own}, place + 1))
                element["group"] = group
            keys[element["key"]] = prefix + (self.keys.claim(own, "") if prefix + own in taken else own)
            taken.add(keys[element["key"]])
        self.elements[:] = [renamed(element, keys) for element in self.elements]
        settings = as_json(self.form["settings"])
        for name, setting in SETTINGS.items():
            if named := [keys.get(key, key) for key in setting.keys_in(settings)]:
                settings[name] = named if isinstance(settings[name], list) else named[0]

    def _normal(self, raw: Any, position: int, group: str | None, previous: Element | None = None) -> Element:
        element = loosen_element(raw)
        if group and isinstance(element, dict):
            element.pop("group", None)
            if isinstance(element.get("key"), str):
                element["key"] = element["key"].removeprefix(f"{group}.")
        refuse((row_problems if group else element_problems)(element, position + 1))
        normal = normal_element(element, self.keys, previous)
        return normal | {"key": f"{group}.{normal['key']}", "group": group} if group else normal

    def _place(self, operation: Operation) -> tuple[int, str | None]:
        """A position, and the repeating group that it is in."""
        if "after" in operation and "before" in operation:
            raise InvalidEdit(_("An element can only go in one place."), hint=_("Give either “after” or “before”."))
        if reference := operation.get("after") or operation.get("before"):
            position = self._position(reference)
            group = self.elements[position].get("group")
            if group or "into" not in operation:
                return self._end_of(position) if "after" in operation else position, group
        if "into" in operation:
            position = self._group_position(operation["into"])
            return self._end_of(position), self.elements[position]["key"]
        return len(self.elements), None

    def _end_of(self, position: int) -> int:
        """Past the element, and past its own questions if it is a repeating group."""
        key = self.elements[position]["key"]
        return position + 1 + len(list(takewhile(lambda e: e.get("group") == key, self.elements[position + 1 :])))

    def _group_position(self, reference: str) -> int:
        position = self._position(reference)
        if not field_type(self.elements[position]).has_rows:
            message = _("“%(label)s” is not a repeating group.") % self.elements[position]
            raise InvalidEdit(message, code="not_a_group", hint=_("Name a group, or add one first."))
        return position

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
