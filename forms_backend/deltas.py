"""What it takes to make one JSON value out of another. Revisions are stored so, and the format must stay readable.

A delta is `{"value": V}`, or for two objects `{"set": {NAME: DELTA}, "drop": [NAME]}`, or for two lists
`{"parts": [...]}`, in which a part is `[START, STOP]` of the old list or `{"value": ITEM}`.
"""

import json
from typing import Any


def delta(old: Any, new: Any) -> dict[str, Any]:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = (name for name in new if name not in old or _text(old[name]) != _text(new[name]))
        return {"set": {name: delta(old.get(name), new[name]) for name in changed}, "drop": sorted(old.keys() - new)}
    if isinstance(old, list) and isinstance(new, list):
        return {"parts": _parts(old, new)}
    return {"value": new}


def patched(old: Any, change: dict[str, Any]) -> Any:
    if "set" in change:
        kept = {name: value for name, value in old.items() if name not in change["drop"]}
        return kept | {name: patched(old.get(name), inner) for name, inner in change["set"].items()}
    if "parts" in change:
        runs = (old[slice(*part)] if isinstance(part, list) else [part["value"]] for part in change["parts"])
        return [item for run in runs for item in run]
    return change["value"]


def _parts(old: list[Any], new: list[Any]) -> list[Any]:
    places = {_text(item): place for place, item in enumerate(old)}
    parts: list[Any] = []
    for item in new:
        place = places.get(_text(item))
        if place is None:
            parts.append({"value": item})
        elif parts and isinstance(parts[-1], list) and parts[-1][1] == place:
            parts[-1][1] += 1
        else:
            parts.append([place, place + 1])
    return parts


def _text(value: Any) -> str:
    """To Python, 1 and True are equal."""
    return json.dumps(value, sort_keys=True)
