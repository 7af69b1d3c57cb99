"""Dependent lists as a table: a column for each list, and a row for each way down through them."""

import csv
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from forms_backend.definition.keys import Names
from forms_backend.fields import Element
from forms_backend.fields.characters import folded
from forms_backend.schema import Json, Operation

DIVIDERS = "\t|>,，;；/"
MOST_COLUMNS = 6

Row = list[str]
Path = tuple[str, ...]


def rows_in(text: str) -> list[Row]:
    """As a spreadsheet, a Markdown table or a person would write them."""
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
    divider = max(DIVIDERS, key=lambda divider: sum(divider in line for line in lines))
    bare = (line.strip().removeprefix("|").removesuffix("|") if divider == "|" else line for line in lines)
    # Line by line, so that a stray quotation mark cannot swallow the rest.
    longest = csv.field_size_limit()
    return [next(csv.reader([line[:longest]], delimiter=divider, skipinitialspace=True)) for line in bare]


def paths_in(rows: Sequence[Row]) -> list[Path]:
    """A blank cell before a filled one repeats the cell above, as merged cells do."""
    paths: list[Path] = []
    for row in rows:
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        above = paths[-1] if paths else ()
        filled = (cell or same for cell, same in zip_longest(cells, above[: len(cells)], fillvalue=""))
        if path := tuple(filter(None, filled)):
            paths.append(path)
    return paths


def branches(rows: Sequence[Row]) -> bool:
    """Whether these could be dependent lists: a few columns, in which a first cell has several rows under it."""
    paths = set(paths_in(rows))
    is_narrow = 2 <= max(map(len, paths), default=0) <= MOST_COLUMNS
    return is_narrow and len({path[0] for path in paths}) < len(paths)


def chain_of(element: Element, elements: Sequence[Element]) -> list[Element]:
    """The lists that it hangs from, the topmost first, and then itself."""
    chain = [element]
    for earlier in reversed(elements):
        if earlier["key"] == chain[0].get("depends_on") and "options" in earlier and earlier not in chain:
            chain.insert(0, earlier)
    return chain


def paths_of(chain: Sequence[Element]) -> dict[str, Path]:
    """By value, the labels that lead to each option of the last list."""
    paths: dict[str, Path] = {}
    for element in chain:
        options = element.get("options", ())
        paths = {item["value"]: (*paths.get(item.get("parent", ""), ()), item["label"]) for item in options}
    return paths


def namesakes(element: Element, earlier: Sequence[Element]) -> dict[str, str]:
    """By value, a fuller label for each option whose own is not enough in the whole list: “North (Leeds)”."""
    if "depends_on" not in element:
        return {}
    paths = paths_of(chain_of(element, earlier))
    uses = Counter(path[-1] for path in paths.values())
    return {
        value: f"{label} ({' › '.join(above)})" for value, (*above, label) in paths.items() if above and uses[label] > 1
    }


def operations_for(
    elements: list[Element], paths: Sequence[Path], lists: Sequence[Json], after: str = ""
) -> list[Operation]:
    """Each of `lists` takes a column. One with a key is a question of the form, and any other is added."""
    by_key, keys = {element["key"]: element for element in elements}, Names(element["key"] for element in elements)
    operations: list[Operation] = []
    above, parents = "", dict[Path, str]()
    for depth, wanted in enumerate(lists, 1):
        old = by_key.get(wanted.get("key", ""))
        own = list(dict.fromkeys(path[:depth] for path in paths if len(path) >= depth))
        values = _values(own, paths_of(chain_of(old, elements)) if old else {})
        options: list[Json] = [{"value": values[p], "label": p[-1], "parent": parents.get(p[:-1])} for p in own]
        if old and above and any("parent" in option for option in old.get("options", ())):
            always = (option for option in old["options"] if "parent" not in option)  # such as "Other"
            options += [{**option} for option in always if option["value"] not in values.values()]
        changes: Json = {"options": options, "depends_on": above or None}
        key = old["key"] if old else keys.claim(wanted["label"], "select")
        if old is None:
            addition: Operation = {"op": "add", "element": {"type": "select", **wanted, "key": key, **changes}}
            operations.append(addition | {"after": above or after} if above or after else addition)
        else:
            retyped = {} if "options" in old else {"type": "select"}
            operations.append({"op": "update", "key": key, "changes": changes | retyped})
            if above and (above not in by_key or elements.index(by_key[above]) > elements.index(old)):
                operations.append({"op": "move", "key": key, "after": above})
        above, parents = key, values
    return operations


def _values(paths: list[Path], old: dict[str, Path]) -> dict[Path, str]:
    """An option that was there keeps its value, and so its responses. It may not have had a parent then."""
    spare, names = {tuple(map(folded, path)): value for value, path in old.items()}, Names(old)
    kept = {path: spare.pop(tuple(map(folded, path)), "") or spare.pop((folded(path[-1]),), "") for path in paths}
    return {path: value or names.claim(path[-1], "option") for path, value in kept.items()}
