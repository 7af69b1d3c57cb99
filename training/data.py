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


def acts_in(lines: list[Line]) -> list[str]:
    return sorted({name for line in lines for name in _ACT.findall(line.markup)})
