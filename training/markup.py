"""Reads the marked-up messages that README.md describes."""

import re

from formagent.planners.builtin.marks import ARGUMENT_ROLES, BOUNDS, FLAGS, MODES, TESTS, TYPES, Act, Mark, Marked

_PART = re.compile(
    r"\{(?P<words>[^{}]+)\|(?P<tag>[^{}|]+)\}|\[\[(?P<act>[a-z_]+)(?::(?P<mode>\w+))? |(?P<end>\]\](?!\]))"
)


def read_example(line: str) -> Marked:
    """Raises ValueError if the markup is faulty."""
    example, tags, position, act = Marked(), [], 0, None
    line = line.replace("⏎", "\n")
    for found in _PART.finditer(line):
        example.text += line[position : found.start()]
        here, position = len(example.text), found.end()
        if found["words"]:
            example.marks.append(Mark("", here, here + len(found["words"]), found["words"]))
            example.text += found["words"]
            tags.append(found["tag"].split())
        elif bool(act) == bool(found["act"]):
            raise ValueError("Acts are nested, or one is closed twice.")
        elif act:
            act.end, act.text, act = here, example.text[act.start :], None
        else:
            example.acts.append(act := Act(found["act"], here, here, mode=found["mode"] or "set"))
    example.text += line[position:]
    if act or re.search(r"[{}]|\[\[", example.text):
        raise ValueError("A bracket is left over.")
    for act in example.acts:
        act.marks = [mark for mark in example.marks if act.start <= mark.start < act.end]
        if act.mode not in MODES or not act.text.strip():
            raise ValueError(f"The act “{act.name}” is empty, or its mode is not known.")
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
        case ["as", kind] if kind in TYPES:
            mark.role, mark.kind = "as", kind
        case [role] if role in ("title", *ARGUMENT_ROLES) and role != "as":
            mark.role = role
        case ["=", *names] if names:
            mark.role, mark.about = "reference", [questions[name] for name in names]
        case ["option" | "row" as role, *names]:
            mark.role, mark.about = role, [questions[name] for name in names]
        case [bound, *names] if bound in BOUNDS:
            mark.role, mark.kind, mark.about = "bound", bound, [questions[name] for name in names]
        case ["if", test] if test in TESTS:
            mark.role, mark.kind = "condition", test
        case ["if", test, ">", *shown] if test in TESTS and shown:
            mark.role, mark.kind, mark.shows = "condition", test, [questions[name] for name in shown]
        case ["if", name, test, ">", *shown] if test in TESTS and shown:
            mark.role, mark.kind, mark.about = "condition", test, [questions[name]]
            mark.shows = [questions[name] for name in shown]
        case [name, kind, *flags] if name in questions and kind in TYPES and set("".join(flags)) <= FLAGS.keys():
            mark.role, mark.kind, mark.flags = "question", kind, {FLAGS[flag] for flag in "".join(flags)}
        case _:
            raise ValueError(f"The tag “{' '.join(tag)}” is not known.")
