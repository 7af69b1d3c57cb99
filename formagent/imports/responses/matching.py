"""Which column of a sheet holds what."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from django.utils.translation import gettext as _

from formagent.imports.responses.sheet import UploadedSheet, unnumbered
from forms_backend.definition import Definition
from forms_backend.definition.piping import readable
from forms_backend.fields import Element, field_type
from forms_backend.fields.characters import folded

TIME, STATUS, NOTE = ":time", ":status", ":note"  # No key has a colon.
LIKENESS = 0.75

_STANDING = {"status": STATUS, "状态": STATUS, "note": NOTE, "备注": NOTE}
_NOISE = re.compile(r"[\s*:?!.,、'’‘\"“”()\[\]【】_-]+")
_REPEAT = re.compile(r" ?\(\d+\)$|(?<=\D)\d$")  # How exports tell two equal headings apart.
_COLLECTED_ADDRESS = {"username", "emailaddress", "email", "电子邮件地址", "电子邮件", "用户名"}


@dataclass(frozen=True)
class Target:
    """A question, or one row of a grid."""

    name: str  # as it is posted
    label: str
    element: Element
    spellings: tuple[str, ...]


def targets_of(definition: Definition) -> dict[str, Target]:
    translations = list(definition["settings"].get("translations", {}).values())
    targets = []
    for element in (item for item in readable(definition)["elements"] if field_type(item).can_be_imported):
        key, label = element["key"], element["label"]
        labels = [label, *(texts[label] for texts in translations if label in texts)]
        for row in element.get("rows", ()):
            name, spellings = f"{key}.{row['value']}", [f"{each} {row['label']}" for each in labels]
            targets.append(Target(name, f"{label}: {row['label']}", element, (*spellings, name, row["label"])))
        if "rows" not in element:
            targets.append(Target(key, label, element, (*labels, key)))
    return {target.name: target for target in targets}


def choices_of(definition: Definition) -> dict[str, str]:
    """All that a column can stand for, with its label."""
    questions = {name: target.label for name, target in targets_of(definition).items()}
    status = {STATUS: _("Status")} if definition["settings"].get("statuses") else {}
    return {TIME: _("When it was sent"), **questions, **status, NOTE: _("Private note")}


def match(sheet: UploadedSheet, definition: Definition) -> list[str]:
    """For each column, what it holds, or nothing. Equal headings go to equal labels in their order."""
    matched, free = [""] * len(sheet.headings), targets_of(definition)
    if sheet.time_column is not None and not _is_asked(sheet, sheet.time_column, free):
        matched[sheet.time_column] = TIME
    own = [place for place in range(len(matched)) if sheet.is_bookkeeping(place) or sheet.is_account(place)]
    asked = [place for place in range(len(matched)) if place not in own]

    def pair(places: list[int], reading: dict[int, str], rank: slice, spell: Callable[[str], str]) -> None:
        names: dict[str, list[str]] = {}
        for target in free.values():
            for spelling in dict.fromkeys(map(spell, target.spellings[rank])):
                names.setdefault(spelling, []).append(target.name)
        for place in places:
            fitting = [name for name in names.get(spell(reading[place]), ()) if name in free]
            if fitting and not matched[place] and spell(reading[place]):
                matched[place] = free.pop(fitting[0]).name

    whole = dict(enumerate(sheet.headings))
    pair(asked, whole, slice(1), folded)
    pair(asked, whole, slice(None), _plain)
    pair(asked, whole, slice(None), lambda text: _plain(unnumbered(text)))
    once = {place: _REPEAT.sub("", whole[place]) for place in asked}
    pair([place for place in asked if once[place] in sheet.headings[:place]], once, slice(None), _plain)
    pair([place for place in own if sheet.values(place)], whole, slice(1), _plain)

    addresses = [name for name, target in free.items() if field_type(target.element).receives_mail]
    for place, heading in enumerate(sheet.headings):
        if matched[place]:
            continue
        if len(addresses) == 1 and _plain(heading) in _COLLECTED_ADDRESS and "@" in str(sheet.values(place)[:1]):
            matched[place] = addresses.pop()
        elif sheet.tool == "formagent" and place in own:
            standing = _STANDING.get(_REPEAT.sub("", folded(heading)), "")
            matched[place] = standing if standing in choices_of(definition) else ""
    return matched


def guesses(sheet: UploadedSheet, definition: Definition, matched: list[str]) -> dict[int, str]:
    """For columns that are only like a question. Someone must look at these before they count."""
    free = {_plain(t.label)[:200]: name for name, t in targets_of(definition).items() if name not in matched}
    found = {}
    for place in range(len(matched)):
        if not (matched[place] or sheet.is_bookkeeping(place) or sheet.is_account(place)):
            for label in get_close_matches(_plain(unnumbered(sheet.headings[place]))[:200], free, 1, LIKENESS):
                found[place] = free.pop(label)
    return found


def _is_asked(sheet: UploadedSheet, place: int, targets: dict[str, Target]) -> bool:
    """In a sheet from no known tool, “Start time” may be a question."""
    return not sheet.tool and any(_plain(target.label) == _plain(sheet.headings[place]) for target in targets.values())


def _plain(text: str) -> str:
    return _NOISE.sub("", folded(text))
