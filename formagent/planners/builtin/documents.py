"""Reads the outline that `formagent.documents` makes of an attached questionnaire. Layout says what each line is."""

import re
from dataclasses import dataclass, field

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.lexicon import concept, implied_type
from formagent.planners.builtin.options import MOST_RADIO_BUTTONS, capitalised
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import kind_of, takes
from forms_backend.fields import FIELD_TYPES

LONGEST_LABEL, LONGEST_NAME = 300, 60  # characters
_MARKER = re.compile(r"(?:[-*•·]|[qQ]?\d{1,3}[.、)．](?!\d)|[(（]\d{1,3}[)）])\s*")
_OPTION = re.compile(r"\s+[-*•]\s*(?:☐\s*)?")
_NOTE = re.compile(r"\s*[(（\[【]([^()（）\[\]【】]*)[)）\]】]")


@dataclass
class Outline:
    name: str = ""
    elements: list[Json] = field(default_factory=list)
    for_paper: list[str] = field(default_factory=list)  # the first line of each part that has no place online
    passed_over: list[str] = field(default_factory=list)  # prose that asks nothing


def outline_of(text: str) -> Outline:
    outline, lines = Outline(), [line for line in text.splitlines() if line.strip()]
    listed: dict[int, list[str]] = {}  # the options under each line
    owner = 0
    for number, line in enumerate(lines):
        owner = owner if _OPTION.match(line) else number
        listed.setdefault(owner, []).extend([_OPTION.sub("", line, count=1).strip()] * (owner != number))
    is_for_office = False
    for number, options in listed.items():
        line = lines[number].strip()
        words = Span.of(line[:LONGEST_LABEL].strip("#-: ：")).trim()
        is_for_office &= not line.startswith("#")
        if number and wording.match("paper.office_part", words):
            outline.for_paper.append(words.raw)
            is_for_office = True
        elif not line.startswith(("#", "-")) and wording.match("paper.instruction", words):
            outline.for_paper.append(words.raw)
        elif not is_for_office:
            _read_line(outline, line, options, is_first=not number and "\n# " not in text)
    return outline


def _read_line(outline: Outline, line: str, options: list[str], is_first: bool) -> None:
    numbered = wording.match("section_number", Span.open(line), "start")
    is_asked = bool(options or _MARKER.match(line) or re.search(r"^☐|__|[?？:：*]$", line))
    is_asked |= len(line) <= LONGEST_NAME and bool(wording.match("attach_request", Span.open(line), "start"))
    if is_first and (line.startswith("# ") or not (is_asked or line.startswith("#") or concept(line))):
        outline.name = line.lstrip("# ")[: LONGEST_NAME * 3]
    elif line.startswith("#") or (numbered and not is_asked):
        outline.elements.append({"type": "heading", "label": (numbered and numbered.after.raw) or line.lstrip("# ")})
    elif is_asked or (
        len(line) <= LONGEST_NAME and not wording.has("preamble", Span.open(line)) and line[-1] not in ".。!！"
    ):
        outline.elements += filter(None, [_question(line, options)])
    else:
        outline.passed_over.append(line)


def _question(line: str, options: list[str]) -> Json | None:
    element: Json = {"required": True} if "*" in line[1:] else {}
    label = _MARKER.sub("", line, count=1) if _MARKER.match(line) else line
    kind = "consent" if label.startswith("☐") and not options else None
    for note in list(_NOTE.finditer(label)):
        parts = [Span.open(part.strip()) for part in re.split("[,，;；]", note[1])]
        types = [
            wording.classify("note_types", part, "whole") or (part.surface if part.surface in FIELD_TYPES else None)
            for part in parts
        ]
        marks = [wording.classify("notes", part, "whole") for part in parts]
        if note[1].startswith("help: "):
            element["help"] = note[1].removeprefix("help: ")
        elif not all(named or mark for named, mark in zip(types, marks, strict=True)):
            continue
        kind = next(filter(None, types), kind)
        element |= {"required": True} if "required" in marks else {}
        label = label.replace(note[0], "")
    label = capitalised(re.sub(r"_{2,}|\*|☐", "", label).strip(" :：.。")[:LONGEST_LABEL])
    if wording.match("yes_and_no", Span.open("/".join(options))):
        kind = "yes_no"
    elif options and not takes({"type": kind or "text"}, "options"):
        several = wording.classify("implies_choice", Span.open(label), "anywhere")
        kind = several or ("radio" if len(options) <= MOST_RADIO_BUTTONS else "select")
    elif not options and (kind in (None, "text") or takes({"type": kind}, "options")):
        kind = implied_type(label) or "text"
    element |= {"type": kind, "label": label}
    element |= {"options": list(dict.fromkeys(options))} if takes(element, "options") else {}
    return element | ({"min": 1, "max": 5} if kind_of(element).is_stepped else {}) if label else None
