"""The first look at outside data: bounded in size and depth, and fit for any database."""

import math
from typing import Any

from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.errors import InvalidDefinition
from forms_backend.fields.characters import storable


def take_in(raw: Any) -> Any:
    """A deep copy of JSON-like data with its text tidied. Raises `InvalidDefinition`."""
    check_size(raw)
    return _tidy(raw)


def without_blanks(properties: dict[str, Any], *, keep: tuple[str, ...] = ()) -> dict[str, Any]:
    """Null means absent, and so does empty text, except under the names in `keep`."""
    return {name: value for name, value in properties.items() if value is not None and (value != "" or name in keep)}


def check_size(raw: Any) -> None:
    """Goes level by level, so that no nesting can exhaust the stack."""
    level, values, characters = [raw], 0, 0
    for _depth in range(limits.MAX_DEPTH):
        below: list[Any] = []
        for value in level:
            if isinstance(value, dict):
                below += value.values()
                characters += sum(len(name) for name in value if isinstance(name, str))
            elif isinstance(value, list | tuple):
                below += value
            elif isinstance(value, str):
                characters += len(value)
            if values + len(below) > limits.MAX_VALUES or characters > limits.MAX_CHARACTERS:
                message = _("The form is too large: the limit is %(values)s values and %(characters)s characters.")
                sizes = {"values": limits.MAX_VALUES, "characters": limits.MAX_CHARACTERS}
                raise InvalidDefinition(message % sizes, code="too_large", hint=_("Split it into smaller forms."))
        if not below:
            return
        level, values = below, values + len(below)
    message = _("The definition is nested more than %(depth)s levels deep.") % {"depth": limits.MAX_DEPTH}
    raise InvalidDefinition(message, code="too_deep", hint=_("List the questions side by side in “elements”."))


def _tidy(value: Any, name: str = "") -> Any:
    if isinstance(value, str):
        # A space at the edge of a pattern is part of it.
        return storable(value) if name == "validation_regex" else storable(value).strip()
    if isinstance(value, dict):
        return {storable(str(key)): _tidy(item, storable(str(key))) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_tidy(item, name) for item in value]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float) and abs(value) <= 10**limits.MAX_DIGITS and math.isfinite(value):
        return int(value) if value == int(value) else value
    message = _("“%(name)s” holds a value that cannot be stored.") % {"name": name[: limits.MAX_KEY_LENGTH]}
    hint = _("Use text, or an ordinary number of at most %(most)s digits.") % {"most": limits.MAX_DIGITS}
    raise InvalidDefinition(message, code="invalid_value", hint=hint)
