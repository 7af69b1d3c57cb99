"""Short answers about the product, which both planners give. They are written in entries.yaml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from django.urls import reverse


@dataclass(frozen=True)
class Entry:
    id: str
    topic: str
    answers: dict[str, str]
    questions: dict[str, list[str]]
    screen: str | None = None
    form_screen: str | None = None

    def answer(self, language: str) -> str:
        return self.answers["zh" if language.startswith("zh") else "en"]

    def link(self, form_id: str | None) -> str | None:
        """The path of the screen that the entry is about. A form's own screens need a form."""
        if self.form_screen and form_id:
            return reverse(self.form_screen, args=[form_id])
        return reverse(self.screen) if self.screen else None


@cache
def entries() -> dict[str, Entry]:
    written = yaml.safe_load(Path(__file__).with_name("entries.yaml").read_text(encoding="utf-8"))
    return {each["id"]: Entry(answers=each.pop("answer"), **each) for each in written}
