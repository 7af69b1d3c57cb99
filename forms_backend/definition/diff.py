"""What changed between two definitions, in short sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.hints import shorten
from forms_backend.fields import Element, field_type


@dataclass(frozen=True)
class Change:
    kind: Literal["added", "removed", "changed", "moved", "setting"]
    key: str | None
    description: str


def changes(old: Definition, new: Definition) -> list[Change]:
    """The form's own changes, then those of its elements in order, then removals; in the active language."""
    before, after = ({element["key"]: element for element in form["elements"]} for form in (old, new))
    moved = _moved([key for key in before if key in after], [key for key in after if key in before])
    found = [Change("setting", None, sentence) for sentence in _form_changes(old, new)]
    for key, element in after.items():
        if key not in before:
            found.append(Change("added", key, _say(_("Added “%(label)s”"), element)))
            continue
        found += [Change("changed", key, sentence) for sentence in _element_changes(before[key], element)]
        if key in moved:
            found.append(Change("moved", key, _say(_("Moved “%(label)s”"), element)))
    gone = (element for key, element in before.items() if key not in after)
    return found + [Change("removed", element["key"], _say(_("Removed “%(label)s”"), element)) for element in gone]


def _say(sentence: str, element: Element, **values: Any) -> str:
    return sentence % {name: shorten(value) for name, value in {"label": element["label"], **values}.items()}


def _moved(old_order: list[str], new_order: list[str]) -> set[str]:
    """The keys that left their place, not those that merely shifted to make room."""
    runs = SequenceMatcher(None, old_order, new_order, autojunk=False).get_matching_blocks()
    return set(old_order) - {key for run in runs for key in old_order[run.a : run.a + run.size]}


def _differing(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return [name for name in new | old if old.get(name) != new.get(name)]


def _in_words(name: str) -> str:
    return {
        "default": _("default answer"),
        "help": _("help text"),
        "integer": _("whole-number rule"),
        "language": _("language"),
        "match_field": _("question to match"),
        "max": _("maximum"),
        "max_length": _("maximum length"),
        "min": _("minimum"),
        "min_length": _("minimum length"),
        "placeholder": _("placeholder"),
        "region": _("region"),
        "time_zone": _("time zone"),
        "validation_regex": _("format rule"),
    }.get(name, name)


def _form_changes(old: Definition, new: Definition) -> Iterator[str]:
    if old["name"] != new["name"]:
        yield _("Renamed the form to “%(name)s”") % new
    if old.get("description") != new.get("description"):
        yield _("Changed the description") if "description" in new else _("Removed the description")
    for name in _differing(old["settings"], new["settings"]):
        value = new["settings"].get(name)
        sentence = _("Cleared the %(what)s") if value is None else _("Set the %(what)s to %(value)s")
        yield sentence % {"what": _in_words(name), "value": value}


def _element_changes(old: Element, new: Element) -> Iterator[str]:
    kind = field_type(new)
    for name in _differing(old, new):
        if name == "label":
            yield _say(_("Renamed “%(old)s” to “%(label)s”"), new, old=old["label"])
        elif name == "type":
            yield _say(_("Changed the type of “%(label)s” to %(type)s"), new, type=kind.title)
        elif name == "required":
            yield _say(_("Made “%(label)s” required") if new[name] else _("Made “%(label)s” optional"), new)
        elif name in kind.properties:  # the others went with the old type
            yield from _option_changes(old, new) if name == "options" else [_property_change(new, name)]


def _property_change(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None or (name == "integer" and not value):
        sentence = _("Removed the %(what)s of “%(label)s”")
    elif name in ("min", "max", "min_length", "max_length"):
        sentence = _("Set the %(what)s of “%(label)s” to %(value)s")
    else:
        sentence = _("Changed the %(what)s of “%(label)s”")
    return _say(sentence, element, what=_in_words(name), value=value)


def _option_changes(old: Element, new: Element) -> Iterator[str]:
    before, after = ({option["value"]: option["label"] for option in side.get("options", [])} for side in (old, new))
    if added := [label for value, label in after.items() if value not in before]:
        yield _say(_("Added to the options of “%(label)s”: %(options)s"), new, options=", ".join(added))
    if removed := [label for value, label in before.items() if value not in after]:
        yield _say(_("Removed from the options of “%(label)s”: %(options)s"), new, options=", ".join(removed))
    kept = [value for value in after if value in before]
    for value in kept:
        if before[value] != after[value]:
            sentence = _("Renamed the option “%(old)s” of “%(label)s” to “%(new)s”")
            yield _say(sentence, new, old=before[value], new=after[value])
    if kept != [value for value in before if value in after]:
        yield _say(_("Reordered the options of “%(label)s”"), new)
