"""Whether an edit made on an older draft would undo something that was done since."""

from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.diff import changes
from forms_backend.definition.edits import Operation, apply_edits
from forms_backend.definition.groups import flat
from forms_backend.errors import InvalidEdit

Part = tuple[str, ...]


def overlaps(seen: Definition, current: Definition, operations: list[Operation]) -> bool:
    """Raises `InvalidEdit` if the operations fit neither draft."""
    try:
        edited = apply_edits(current, operations)
    except InvalidEdit:
        apply_edits(seen, operations)
        return True
    return not _touched(seen, current).isdisjoint(_touched(current, edited))


def _touched(old: Definition, new: Definition) -> set[Part]:
    before, after = _parts(old), _parts(new)
    moved: set[Part] = {("place", str(change.key)) for change in changes(old, new) if change.kind == "moved"}
    return moved | {part for part in before | after if before.get(part) != after.get(part)}


def _parts(form: Definition) -> dict[Part, Any]:
    """The smallest things that an operation replaces whole."""
    elements = [item | {"elements": []} if "elements" in item else item for item in flat(form["elements"])]
    return {
        **{(name,): form.get(name) for name in ("name", "description")},
        **{("setting", name): value for name, value in form["settings"].items()},
        **{("element", item["key"], name): value for item in elements for name, value in item.items()},
    }
