"""The plain signs in a message, such as "optional" or "upload", by which code checks a model. They are in cues.yaml."""

import re
from functools import cache
from importlib.resources import files

import yaml


def says(cue: str, text: str) -> re.Match[str] | None:
    return pattern(cue).search(text)


def pattern(cue: str) -> re.Pattern[str]:
    return _patterns()[cue]


def first_said(group: str, text: str) -> str | None:
    """Of the cues called "group.NAME", the NAME of the first that the text has."""
    names = (name for name in _patterns() if name.startswith(f"{group}."))
    return next((name.removeprefix(f"{group}.") for name in names if says(name, text)), None)


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    cues = yaml.safe_load(files(__package__).joinpath("cues.yaml").read_text(encoding="utf-8"))
    return {name: re.compile("|".join(lines.splitlines()), re.IGNORECASE) for name, lines in cues.items()}
