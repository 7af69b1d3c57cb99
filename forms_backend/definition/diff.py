"""What changed between two definitions, in short sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.definition.hints import shorten
from forms_backend.definition.options import OPTION_LISTS, Option
from forms_backend.definition.schema import properties_of
from forms_backend.definition.setting_changes import setting_changes
from forms_backend.definition.wording import Elements, condition_in_words, formula_in_words
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.regional import in_money


@dataclass(frozen=True)
class Change:
    kind: Literal["added", "removed", "changed", "moved", "setting"]
    key: str | None
    description: str


def changes(old: Definition, new: Definition) -> list[Change]:
    """The form's own changes, then those of its elements in order, then removals; in the active language."""
    before, after = ({element["key"]: element for element in form["elements"]} for form in (old, new))
    moved = _moved([key for key in before if key in after], [key for key in after if key in before])
    found = [Change("setting", None, sentence) for sentence in _form_changes(old, new, after)]
    teller = _Teller(after, new["settings"])
    for key, element in after.items():
        if key not in before:
            found.append(Change("added", key, teller.added(element)))
            continue
        found += [Change("changed", key, sentence) for sentence in teller.changed(before[key], element)]
        if key in moved:
            found.append(Change("moved", key, _say(_("Moved “%(label)s”"), element)))
    gone = (element for key, element in before.items() if key not in after)
    return found + [Change("removed", element["key"], _say(_("Removed “%(label)s”"), element)) for element in gone]


def _say(sentence: str, element: Element, **values: Any) -> str:
    return sentence % {"label": shorten(element["label"]), **values}


def _moved(old_order: list[str], new_order: list[str]) -> set[str]:
    """The keys that left their place, not those that merely shifted to make room."""
    runs = SequenceMatcher(None, old_order, new_order, autojunk=False).get_matching_blocks()
    return set(old_order) - {key for run in runs for key in old_order[run.a : run.a + run.size]}


def _differing(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return [name for name in new | old if old.get(name) != new.get(name)]


def _in_words(name: str) -> str:
    return {
        "accept": _("allowed kinds of file"),
        "decimals": _("decimal places"),
        "default": _("default answer"),
        "format": _("format"),
        "formula": _("formula"),
        "help": _("help text"),
        "integer": _("whole-number rule"),
        "match_field": _("question to match"),
        "max": _("maximum"),
        "max_files": _("number of files"),
        "max_label": _("label of the high end"),
        "max_length": _("maximum length"),
        "max_size_mb": _("largest file size (MB)"),
        "min": _("minimum"),
        "min_label": _("label of the low end"),
        "min_length": _("minimum length"),
        "placeholder": _("placeholder"),
        "validation_regex": _("format rule"),
    }.get(name, name)


def _form_changes(old: Definition, new: Definition, elements: Elements) -> Iterator[str]:
    if old["name"] != new["name"]:
        yield _("Renamed the form to “%(name)s”") % new
    if old.get("description") != new.get("description"):
        yield _("Changed the description") if "description" in new else _("Removed the description")
    yield from setting_changes(old["settings"], new["settings"], elements)


class _Teller:
    """Words the changes of elements, in terms of the new form."""

    def __init__(self, elements: Elements, settings: Settings) -> None:
        self.elements = elements
        self.settings = settings

    def added(self, element: Element) -> str:
        """With the rules that a glance at the form would not reveal."""
        rules = [self._property(element, name) for name in ("show_if", "formula", "unique") if element.get(name)]
        extras = [rule for option in element.get("options", ()) for rule in self._extras(element, {}, option)]
        return _("; ").join([_say(_("Added “%(label)s”"), element), *rules, *extras])

    def changed(self, old: Element, new: Element) -> Iterator[str]:
        kind = field_type(new)
        for name in _differing(old, new):
            if name == "label":
                yield _say(_("Renamed “%(old)s” to “%(label)s”"), new, old=shorten(old["label"]))
            elif name == "type":
                yield _say(_("Changed the type of “%(label)s” to %(type)s"), new, type=kind.title)
            elif name == "required":
                yield _say(_("Made “%(label)s” required") if new[name] else _("Made “%(label)s” optional"), new)
            elif name in properties_of(kind):  # the others went with the old type
                yield from self._list(old, new, name) if name in OPTION_LISTS else [self._property(new, name)]

    def _property(self, element: Element, name: str) -> str:
        value = element.get(name)
        if name == "show_if":
            sentence = _("“%(label)s” is shown only if %(value)s") if value else _("“%(label)s” is always shown")
            value = value and condition_in_words(value, self.elements)
        elif name == "unique":
            sentence = _("Only one response for each “%(label)s”") if value else _("Answers to “%(label)s” may repeat")
        elif name == "money":
            sentence = _("“%(label)s” is an amount of money") if value else _("“%(label)s” is a plain number")
        elif value is None or (name == "integer" and not value):
            sentence = _("Removed the %(what)s of “%(label)s”")
        elif name == "formula":
            sentence, value = _("“%(label)s” is worked out as %(value)s"), formula_in_words(value, self.elements)
        elif name in ("default", "help", "integer", "match_field", "placeholder", "validation_regex"):
            sentence = _("Changed the %(what)s of “%(label)s”")
        else:
            sentence = _("Set the %(what)s of “%(label)s” to %(value)s")
            value = ", ".join(map(str, value)) if isinstance(value, list) else value
        return _say(sentence, element, what=_in_words(name), value=value)

    def _list(self, old: Element, new: Element, name: str) -> Iterator[str]:
        before, after = ({option["value"]: option for option in side.get(name, [])} for side in (old, new))
        adding, removing, renaming, reordering = _list_sentences(name)
        for sentence, these, those in ((adding, after, before), (removing, before, after)):
            if labels := [option["label"] for value, option in these.items() if value not in those]:
                yield _say(sentence, new, options=shorten(", ".join(labels)))
        for value, option in after.items():
            if value in before and before[value]["label"] != option["label"]:
                yield _say(renaming, new, old=shorten(before[value]["label"]), new=shorten(option["label"]))
            yield from self._extras(new, before.get(value, {}), option)
        if [value for value in after if value in before] != [value for value in before if value in after]:
            yield _say(reordering, new)

    def _extras(self, element: Element, old: Option, new: Option) -> Iterator[str]:
        for name in _differing(old, new):
            value = new.get(name)
            if name == "capacity" and value is not None:
                sentence = ngettext("“%(option)s” has %(value)s seat", "“%(option)s” has %(value)s seats", value)
            elif name == "capacity":
                sentence = _("“%(option)s” has no limit on seats")
            elif name == "price" and value is not None:
                sentence, value = _("“%(option)s” costs %(value)s"), in_money(value, self.settings)
            elif name == "price":
                sentence = _("“%(option)s” has no price")
            elif name == "other":
                sentence = _("“%(option)s” asks for details") if value else _("“%(option)s” asks for no details")
            else:
                continue
            yield _say(sentence, element, option=shorten(new["label"]), value=value)


def _list_sentences(name: str) -> tuple[str, str, str, str]:
    """For adding, removing, renaming and reordering."""
    if name == "rows":
        return (
            _("Added to the rows of “%(label)s”: %(options)s"),
            _("Removed from the rows of “%(label)s”: %(options)s"),
            _("Renamed the row “%(old)s” of “%(label)s” to “%(new)s”"),
            _("Reordered the rows of “%(label)s”"),
        )
    return (
        _("Added to the options of “%(label)s”: %(options)s"),
        _("Removed from the options of “%(label)s”: %(options)s"),
        _("Renamed the option “%(old)s” of “%(label)s” to “%(new)s”"),
        _("Reordered the options of “%(label)s”"),
    )
