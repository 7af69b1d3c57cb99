"""Drawing a repeating group. Its rows are laid out as ordinary questions, drawn like any other, and gathered again."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from forms_backend.definition import Definition
from forms_backend.definition.rows import BLANK_ROW, row_numbers, row_of
from forms_backend.fields import Element, Posted, field_type
from forms_backend.fields.groups import fewest_rows, most_rows

ROW_FIELD = "_row"  # Without scripts, a button posts GROUP to add a row, or GROUP.NUMBER to remove one.

Block = dict[str, Any]


class Rows:
    """Draw `definition` with `posted`, and pass each page's blocks through `gathered`."""

    def __init__(self, definition: Definition, posted: Posted, form_url: str) -> None:
        self.form_url = form_url
        self.posted = dict(posted)
        self.pressed = next(iter(posted.get(ROW_FIELD, ())), "")
        self.numbers: dict[str, list[int]] = {}
        elements = []
        for element in definition["elements"]:
            elements += [element, *self._laid_out(element)] if field_type(element).has_rows else [element]
        self.definition: Definition = definition | {"elements": elements}

    def gathered(self, blocks: list[Block]) -> list[Block]:
        rest = iter(blocks)
        return [self._with_rows(block, rest) if block["element"]["key"] in self.numbers else block for block in rest]

    def _laid_out(self, group: Element) -> Iterator[Element]:
        key, before = group["key"], row_numbers(group, self.posted)
        kept = [number for number in before if self.pressed != f"{key}.{number}"]
        wanted = min(len(kept) + 1, most_rows(group)) if self.pressed == key else int(key not in self.posted)
        added = list(islice(count(max(before, default=-1) + 1), max(wanted, fewest_rows(group), len(kept)) - len(kept)))
        self.numbers[key] = kept + added
        for number in set(before) - set(kept):  # or its answers would count in the wording of the page
            self.posted = {name: v for name, v in self.posted.items() if not name.startswith(f"{key}.{number}.")}
        places: list[int | str] = [*kept, *added, BLANK_ROW]
        for place in places:
            for child in row_of(group, place):
                if self.posted and place not in kept and "default" in child:
                    self.posted |= field_type(child).as_posted(child, child["default"])
                yield child | {"is_repeated": True}

    def _with_rows(self, block: Block, rest: Iterator[Block]) -> Block:
        group = block["element"]
        key, numbers = group["key"], self.numbers[group["key"]]
        *rows, blank = (
            {"number": number, "place": place, "blocks": list(islice(rest, len(group["elements"])))}
            for place, number in enumerate([*numbers, BLANK_ROW], 1)
        )
        if rows and self.pressed == key:
            rows[-1]["has_focus"] = True
        page = {
            "form_url": self.form_url,
            "rows": rows,
            "blank": blank,
            "fewest": fewest_rows(group),
            "most": most_rows(group),
            "lost_a_row": self.pressed.rpartition(".")[0] == key,
        }
        drawn = group | {"required": page["fewest"] > 0, "on_the_page": page}
        return block | {"html": field_type(group).render(drawn, posted={}, error=block["error"], settings={})}
