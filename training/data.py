"""Loads the marked-up messages."""

import re
from dataclasses import dataclass
from pathlib import Path

from formagent.folding import HAN

FOLDERS = ("requests", "openings", "follow_ups")
_ACT = re.compile(r"\[\[([a-z_]+)")


@dataclass(frozen=True)
class Line:
    markup: str
    folder: str

    @property
    def is_chinese(self) -> bool:
        return bool(re.search(f"[{HAN}]", self.markup))


def load() -> list[Line]:
    here = Path(__file__).parent
    paths = [path for folder in FOLDERS for path in sorted((here / folder).glob("*.txt"))]
    return [Line(row, path.parent.name) for path in paths for row in path.read_text("utf-8").splitlines() if row]


def load_names() -> list[list[list[str]]]:
    """For each form and each of its questions or options: the label, then other names for it."""
    paths = sorted((Path(__file__).parent / "names").glob("*.txt"))
    forms = [form for path in paths for form in path.read_text("utf-8").strip().split("\n\n")]
    return [[row.split(" | ") for row in form.strip().splitlines()] for form in forms]


def acts_in(lines: list[Line]) -> list[str]:
    return sorted({name for line in lines for name in _ACT.findall(line.markup)})
