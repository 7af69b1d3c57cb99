"""Reads the marked-up requests that README.md describes."""

import re
from dataclasses import dataclass, field

from formagent.planners.builtin.tagger.marks import BOUNDS, FLAGS, TESTS, TYPES, Mark

_MARKED = re.compile(r"\{([^{}]+)\|([^{}|]+)\}")


@dataclass
class Example:
    text: str = ""
    marks: list[Mark] = field(default_factory=list)


def read_example(line: str) -> Example:
    """Raises ValueError if the markup is faulty."""
    example, tags, position = Example(), [], 0
    for found in _MARKED.finditer(line):
        example.text += line[position : found.start()]
        example.marks.append(Mark("", len(example.text), len(example.text) + len(found[1])))
        example.text += found[1]
        tags.append(found[2].split())
        position = found.end()
    example.text = (example.text + line[position:]).replace("⏎", "\n")
    if re.search("[{}]", example.text):
        raise ValueError("A brace is left over.")
    named = [(tag[0], mark) for tag, mark in zip(tags, example.marks, strict=True) if re.fullmatch("[a-z]", tag[0])]
    if len(dict(named)) < len(named):
        raise ValueError("Two questions have one name.")
    for tag, mark in zip(tags, example.marks, strict=True):
        try:
            _fill(mark, tag, dict(named))
        except KeyError as name:
            raise ValueError(f"No question is named {name}.") from None
    return example


def _fill(mark: Mark, tag: list[str], questions: dict[str, Mark]) -> None:
    match tag:
        case ["title"]:
            mark.role = "title"
        case ["=", *names] if names:
            mark.role, mark.about = "reference", [questions[name] for name in names]
        case ["option", name]:
            mark.role, mark.about = "option", [questions[name]]
        case [bound, name] if bound in BOUNDS:
            mark.role, mark.kind, mark.about = "bound", bound, [questions[name]]
        case ["if", name, test, ">", *shown] if test in TESTS and shown:
            mark.role, mark.kind, mark.about = "condition", test, [questions[name]]
            mark.shows = [questions[name] for name in shown]
        case [name, kind, *flags] if name in questions and kind in TYPES and set("".join(flags)) <= FLAGS.keys():
            mark.role, mark.kind, mark.flags = "question", kind, {FLAGS[flag] for flag in "".join(flags)}
        case _:
            raise ValueError(f"The tag “{' '.join(tag)}” is not known.")
