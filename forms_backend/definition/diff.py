"""What changed between two definitions, in short sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.groups import flat, own_key, renamed
from forms_backend.definition.hints import shorten
from forms_backend.definition.marking import key_in_words
from forms_backend.definition.options import OPTION_LISTS, Option
from forms_backend.definition.piping import readable
from forms_backend.definition.schedule import moment_of
from forms_backend.definition.schema import properties_of
from forms_backend.definition.wording import (
    Elements,
    condition_in_words,
    formula_in_words,
    moment_in_words,
    question_in_words,
)
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.regional import currency_of, in_money
from forms_backend.languages import name_of
from forms_backend.schema import OPTION_PROPERTIES, PROPERTIES, SETTINGS, Declaration, as_json

_UNSEEN = ("show_if", "formula", "unique", "correct", "not_before", "depends_on")


@dataclass(frozen=True)
class Change:
    kind: Literal["added", "removed", "changed", "moved", "setting"]
    key: str | None
    description: str
    is_removal: bool = False  # of a question, an option or a row


def changes(old: Definition, new: Definition) -> list[Change]:
    """The form's own changes, then those of its elements in order, then removals; in the active language."""
    old, new = readable(old), readable(new)
    before, after = ({element["key"]: element for element in flat(form["elements"])} for form in (old, new))
    moved = _moved([key for key in before if key in after], [key for key in after if key in before])
    teller = _Teller(after, new["settings"])
    found = [Change("setting", None, said, isinstance(said, _Removal)) for said in teller.of_form(old, new)]
    regrouped = _regrouped(before, after)
    for key, element in after.items():
        if old_key := regrouped.get(key):
            found.append(Change("moved", key, _moved_between_groups(before[old_key], element, before | after)))
        elif key not in before:
            found.append(Change("added", key, teller.added(element)))
        if key not in before:
            continue
        was = renamed(before[key], {old_key: new_key for new_key, old_key in regrouped.items()})
        found += [Change("changed", key, s, isinstance(s, _Removal)) for s in teller.changed(was, element)]
        if key in moved:
            found.append(Change("moved", key, _say(_("Moved “%(label)s”"), element)))
    gone = (element for key, element in before.items() if key not in after and key not in regrouped.values())
    return found + [Change("removed", each["key"], _say(_("Removed “%(label)s”"), each), True) for each in gone]


class _Removal(str):
    """A sentence which says that options, rows or a translation are gone."""


def _say(sentence: str, element: Element, **values: Any) -> str:
    return sentence % {"label": shorten(element["label"]), **values}


def _moved(old_order: list[str], new_order: list[str]) -> set[str]:
    """The keys that left their place, not those that merely shifted to make room."""
    runs = SequenceMatcher(None, old_order, new_order, autojunk=False).get_matching_blocks()
    return set(old_order) - {key for run in runs for key in old_order[run.a : run.a + run.size]}


def _regrouped(before: Elements, after: Elements) -> dict[str, str]:
    """The old key by the new, of each question that went into a repeating group or out of one."""
    gone = {(own_key(item), item["label"]): key for key, item in before.items() if key not in after}
    new = {(own_key(item), item["label"]): key for key, item in after.items() if key not in before}
    return {key: gone[likeness] for likeness, key in new.items() if likeness in gone}


def _moved_between_groups(old: Element, new: Element, elements: Elements) -> str:
    sentence = _("Moved “%(label)s” into %(group)s") if "group" in new else _("Moved “%(label)s” out of %(group)s")
    return _say(sentence, new, group=question_in_words(new.get("group") or old.get("group", ""), elements))


def _differing(old: Mapping[str, Any], new: Mapping[str, Any], declared: dict[str, Declaration]) -> list[str]:
    """A switch that is left out is at its default, so stating that is no change."""
    defaults = {name: item.default for name, item in declared.items() if isinstance(item.default, bool)}
    return [name for name in {**new, **old} if old.get(name, defaults.get(name)) != new.get(name, defaults.get(name))]


def _within_a_sentence(words: object) -> str:
    text = str(words)
    return text[0].lower() + text[1:] if text[1:2].islower() else text


class _Teller:
    """Words changes in terms of the new form. A setting's value is said in full, since the chat echoes it."""

    def __init__(self, elements: Elements, settings: Settings) -> None:
        self.elements = elements
        self.settings = settings

    def of_form(self, old: Definition, new: Definition) -> Iterator[str]:
        if old["name"] != new["name"]:
            yield _("Renamed the form to “%(name)s”") % new
        if old.get("description") != new.get("description"):
            yield _("Changed the description") if "description" in new else _("Removed the description")
        before, after = old["settings"], new["settings"]
        changed = _differing(before, after, SETTINGS)
        if "time_zone" in changed:  # the same clock time is now another moment
            changed += [name for name in after if SETTINGS[name].format == "moment" and name not in changed]
        yield from (self._sentence(SETTINGS[name], after) for name in changed if name != "translations")
        yield from _translation_changes(before.get("translations", {}), after.get("translations", {}))
        has_money = any(element.get("money") for element in self.elements.values())
        if has_money and "currency" not in changed and currency_of(after) not in (None, currency_of(before)):
            yield self._sentence(SETTINGS["currency"], {"currency": currency_of(after)})

    def added(self, element: Element) -> str:
        """With the rules that a glance at the form would not reveal."""
        rules = [self._property(element, name) for name in _UNSEEN if element.get(name)]
        extras = [rule for option in element.get("options", ()) for rule in self._extras({}, option)]
        return _("; ").join([_say(_("Added “%(label)s”"), element), *rules, *extras])

    def changed(self, old: Element, new: Element) -> Iterator[str]:
        kind = field_type(new)
        for name in _differing(old, new, PROPERTIES):
            if name == "label":
                yield _say(_("Renamed “%(old)s” to “%(label)s”"), new, old=shorten(old["label"]))
            elif name == "type":
                yield _say(_("Changed the type of “%(label)s” to %(type)s"), new, type=kind.title)
            elif name == "elements":  # Its questions speak for themselves.
                continue
            elif name == "required" or name in properties_of(kind):  # the others went with the old type
                yield from self._list(old, new, name) if name in OPTION_LISTS else [self._property(new, name)]

    def _property(self, element: Element, name: str) -> str:
        own = properties_of(field_type(element)).get(name, {})  # a type may have properties that are not declared
        declared = PROPERTIES.get(name) or Declaration(own.get("title", name), "", name=name)
        said = {"correct": f"“{shorten(key_in_words(element))}”"} if "correct" in element else {}
        return self._sentence(declared, {**element, **said}, label=shorten(element["label"]))

    def _extras(self, old: Option, new: Option) -> Iterator[str]:
        label = shorten(new["label"])
        for name in _differing(old, new, OPTION_PROPERTIES):
            if name in OPTION_PROPERTIES and (old or name != "parent"):  # A new list may have thousands.
                yield self._sentence(OPTION_PROPERTIES[name], new, label=label, option=label)

    def _sentence(self, declared: Declaration, values: Mapping[str, Any], **names: str) -> str:
        value = declared.value_in(values) if isinstance(declared.default, bool) else values.get(declared.name)
        is_switch, of_element = isinstance(declared.default, bool), "label" in names
        is_set = bool(value) if is_switch else value is not None
        if (own := declared.when_set if is_set else declared.when_cleared) is not None:
            sentence = own
        elif is_switch and is_set:
            sentence = _("Turned on “%(switch)s” for “%(label)s”") if of_element else _("Turned on “%(switch)s”")
        elif is_switch:
            sentence = _("Turned off “%(switch)s” for “%(label)s”") if of_element else _("Turned off “%(switch)s”")
        elif is_set:
            sentence = (
                _("Set the %(what)s of “%(label)s” to %(value)s") if of_element else _("Set the %(what)s to %(value)s")
            )
        else:
            sentence = _("Removed the %(what)s of “%(label)s”") if of_element else _("Cleared the %(what)s")
        what = declared.noun or _within_a_sentence(declared.label)
        said = self._value(declared, value) if is_set else ""
        return sentence % {"switch": declared.label, "what": what, "value": said, **names}

    def _value(self, declared: Declaration, value: Any) -> Any:
        if declared.questions:
            return " + ".join(question_in_words(key, self.elements) for key in declared.keys_in(self.settings))
        if declared.choices:
            return _within_a_sentence(declared.choices.get(value, value))
        match declared.format:
            case "condition":
                return condition_in_words(value, self.elements)
            case "formula":
                return formula_in_words(value, self.elements)
            case "question":
                return question_in_words(value, self.elements)
            case "moment":
                return moment_in_words(moment_of(self.settings, declared.name), self.settings)
            case "money":
                return in_money(value, self.settings)
            case "language":
                return name_of(value)
            case "wording":
                return f"“{value}”"
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def _list(self, old: Element, new: Element, name: str) -> Iterator[str]:
        before, after = ({option["value"]: option for option in as_json(side).get(name, [])} for side in (old, new))
        adding, removing, renaming, reordering = _list_sentences(name)
        for sentence, these, those, kind in ((adding, after, before, str), (removing, before, after, _Removal)):
            if labels := [option["label"] for value, option in these.items() if value not in those]:
                yield kind(_say(sentence, new, options=shorten(", ".join(labels))))
        for value, option in after.items():
            if value in before and before[value]["label"] != option["label"]:
                yield _say(renaming, new, old=shorten(before[value]["label"]), new=shorten(option["label"]))
            yield from self._extras(before.get(value, {}), option)
        if [value for value in after if value in before] != [value for value in before if value in after]:
            yield _say(reordering, new)


def _translation_changes(old: Mapping[str, dict[str, str]], new: Mapping[str, dict[str, str]]) -> Iterator[str]:
    for tag in {**new, **old}:
        if tag not in new:
            yield _Removal(_("Removed the translation into %s") % name_of(tag))
        elif tag not in old:
            yield _("Added a translation into %s") % name_of(tag)
        elif old[tag] != new[tag]:
            yield _("Changed the translation into %s") % name_of(tag)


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
