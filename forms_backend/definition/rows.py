"""The rows of a repeating group as a page posts them: GROUP.NUMBER.CHILD. static/respond/logic.js mirrors this.

A number only tells rows apart and orders them. There may be gaps, so that removing a row renames no other.
"""

import re
from collections.abc import Iterable, Mapping

from django.utils.translation import ngettext

from forms_backend.definition.groups import renamed
from forms_backend.fields import Element, Posted, field_type
from forms_backend.fields.groups import fewest_rows, most_rows

BLANK_ROW = "ROW"  # in place of a number, in the row that the script copies
_NUMBER = re.compile("0|[1-9][0-9]{0,5}")
_SPARE_ROWS = 20  # beyond the most, so that a few too many come back with their error


def row_numbers(group: Element, posted: Posted) -> list[int]:
    """Those that the page had: a row also posts its number under the group's own key."""
    numbers = _numbers(group, posted, posted.get(group["key"], ()))
    if len(numbers) > most_rows(group):
        numbers = _numbers(group, [name for name, texts in posted.items() if any(texts)], ())
    return numbers[: most_rows(group) + _SPARE_ROWS]


def row_of(group: Element, number: int | str) -> list[Element]:
    """The group's questions, under the names of that row's inputs."""
    names = {child["key"]: f"{group['key']}.{number}.{child['key']}" for child in group["elements"]}
    return [renamed(child, names) for child in group["elements"]]


def unrolled(elements: Iterable[Element], posted: Posted) -> list[Element]:
    """Each group is followed by the questions of every row that was posted."""
    found = []
    for element in elements:
        found.append(element)
        if field_type(element).has_rows:
            found += [child for number in row_numbers(element, posted) for child in row_of(element, number)]
    return found


def column_of(name: str) -> str:
    """GROUP.CHILD for GROUP.NUMBER.CHILD."""
    return re.sub(r"\.[0-9]+\.", ".", name, count=1)


def presets_of(group: Element) -> dict[str, Posted]:
    """By key, the defaults that do not make a row count as filled in. They do if they are all that a row needs."""
    children = group["elements"]
    if all("default" in child or "show_if" in child for child in children if child["required"]):
        return {}
    return {c["key"]: field_type(c).as_posted(c, c["default"]) for c in children if "default" in c}


def is_filled(group: Element, number: int, shown: Iterable[str], posted: Posted) -> bool:
    """Whether anything was entered for a question that the row shows."""
    prefix, presets, asked = f"{group['key']}.{number}.", presets_of(group), set(shown)
    for child in group["elements"]:
        kind, key = field_type(child), child["key"]
        entry = kind.entry(child | {"key": prefix + key}, posted) if kind.is_input and prefix + key in asked else None
        if entry and entry != kind.entry(child, presets.get(key, {})):
            return True
    return False


def count_fault(group: Element, filled: int, posted_rows: int) -> str | None:
    fewest, most = fewest_rows(group), most_rows(group)
    if filled > most or posted_rows == most + _SPARE_ROWS:
        message = ngettext("Please give only %(count)s entry.", "Please give no more than %(count)s entries.", most)
        return message % {"count": most}
    if filled < fewest:
        message = ngettext("Please give at least %(count)s entry.", "Please give at least %(count)s entries.", fewest)
        return message % {"count": fewest}
    return None


def labelled(elements: Iterable[Element], errors: Mapping[str, str], posted: Posted) -> list[tuple[Element, str]]:
    """The errors with their questions, in order. One in a row is labelled with the row's place on the page."""
    asked: list[Element] = []
    for element in elements:
        asked.append(element)
        numbers = row_numbers(element, posted) if errors and field_type(element).has_rows else []
        for place, number in enumerate(numbers, 1):
            asked += [c | {"label": f"{element['label']} {place} · {c['label']}"} for c in row_of(element, number)]
    return [(element, errors[element["key"]]) for element in asked if element["key"] in errors]


def _numbers(group: Element, names: Iterable[str], listed: Iterable[str]) -> list[int]:
    prefix = f"{group['key']}."
    named = (name.removeprefix(prefix).partition(".")[0] for name in names if name.startswith(prefix))
    return sorted(int(text) for text in {*named, *listed} if _NUMBER.fullmatch(text))
