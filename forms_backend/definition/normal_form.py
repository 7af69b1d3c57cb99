"""Turns any accepted spelling of a definition into the one that is stored."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, cast

from forms_backend.definition import Definition
from forms_backend.definition.groups import flat, nested
from forms_backend.definition.intake import check_size, take_in, without_blanks
from forms_backend.definition.keys import Names
from forms_backend.definition.marking import normal_key
from forms_backend.definition.options import OPTION_LISTS, normal_default, normal_options
from forms_backend.definition.piping import link_mentions
from forms_backend.definition.references import link
from forms_backend.definition.rule_links import Linker
from forms_backend.definition.schema import FORMAT, properties_of
from forms_backend.definition.schema_validation import form_problems, refuse
from forms_backend.fields import FIELD_TYPES, Element
from forms_backend.fields.characters import folded
from forms_backend.schema import SETTINGS, Json, Settings, as_json

_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA = re.compile(r"[\u3041-\u30fa]")


def normalise(raw: Any, *, defaults: Mapping[str, Any] | None = None, previous: Definition | None = None) -> Definition:
    """The normal form of `raw`, which is left untouched. Raises `InvalidDefinition`.

    `defaults` fill in missing settings. `previous` is the draft being replaced: elements and options that come
    without a key or a value keep the one that they have there.
    """
    form = _loosen(take_in(raw), defaults or {})
    refuse(form_problems(form))
    elements = _normal_elements(form["elements"], previous["elements"] if previous else [])
    linker = Linker(elements, form["settings"])
    for position in range(len(elements)):
        linker.link_element(position)
    settings = linker.linked_settings()
    if "language" not in settings:
        labels = [form["name"], *(element["label"] for element in elements)]
        settings = {"language": _language_of(labels, (defaults or {}).get("language") or "en"), **settings}
    heading = {name: form[name] for name in ("name", "description") if name in form}
    definition = cast(Definition, {"format": FORMAT, **heading, "elements": nested(elements), "settings": settings})
    link_mentions(definition)
    check_size(definition)  # keys and values were added, and whatever is stored must be accepted back
    return definition


def normal_settings(raw: dict[str, Any], elements: list[Element]) -> Settings:
    """Checked, and naming `elements` by key; nothing is filled in. Raises `InvalidDefinition`."""
    form = _loosen({"name": "-", "elements": [], "settings": raw}, {})
    refuse(form_problems(form))
    return Linker(elements, form["settings"]).linked_settings()


def _language_of(labels: Iterable[str], fallback: str = "en") -> str:
    """Chinese forms often hold a few English labels (Email, QQ), while the reverse is rare."""
    worded = [label for label in labels if any(char.isalpha() for char in label)]
    if not worded:
        return fallback
    chinese = [label for label in worded if _HAN.search(label) and not _KANA.search(label)]
    return "zh-hans" if len(chinese) * 3 > len(worded) else "en"


def loosen_element(element: Any) -> Any:
    """The element without its blank properties, ready to meet the schema."""
    if not isinstance(element, dict):
        return element
    element = without_blanks(element, keep=("label",))
    if (key := element.pop("correct", [])) != []:
        element["correct"] = key if isinstance(key, list) else [key]
    for name in OPTION_LISTS:
        if isinstance(options := element.get(name), list):
            element[name] = [without_blanks(item) if isinstance(item, dict) else item for item in options]
    if isinstance(children := element.get("elements"), list):
        element["elements"] = [loosen_element(child) for child in children]
    return element


def normal_element(element: Json, keys: Names, previous: Element | None = None) -> Element:
    """The normal form of an element that fits its schema."""
    kind = FIELD_TYPES[element["type"]]
    normal: Json = {
        "key": element.get("key") or keys.claim(element["label"], kind.name),
        "type": kind.name,
        "label": element["label"],
        "required": kind.is_input and element.get("required", False),
        **{name: element[name] for name in properties_of(kind) if name in element},
    }
    for name in OPTION_LISTS:
        if name in kind.properties:
            normal[name] = normal_options(element.get(name, []), as_json(previous or {}).get(name, []))
    if kind.has_rows:
        normal["elements"] = _keyed(element.get("elements", []), (previous or {}).get("elements", []), keys)
    if "options" in normal and "default" in normal:
        normal["default"] = normal_default(normal["default"], normal["options"])
    if "correct" in normal:
        normal["correct"] = normal_key(cast(Element, normal))
    implied = kind.implied(cast(Element, normal))
    return cast(Element, normal | {name: value for name, value in implied.items() if name not in normal})


def _loosen(form: Any, defaults: Mapping[str, Any]) -> Any:
    """Forgive harmless variations. Anything of the wrong shape is passed on, for the schema to describe."""
    if not isinstance(form, dict):
        return form
    form = without_blanks(form, keep=("name",))
    if isinstance(form.get("elements"), list):
        form["elements"] = [loosen_element(element) for element in form["elements"]]
    if isinstance(settings := form.setdefault("settings", {}), dict):
        fallbacks = without_blanks({**defaults, "language": None})  # the labels know the language better
        settings = fallbacks | without_blanks(settings)
        for name, setting in SETTINGS.items():
            if setting.tidy and isinstance(settings.get(name), dict if setting.schema["type"] == "object" else str):
                settings[name] = setting.tidy(settings[name])
        form["settings"] = without_blanks(settings)
    return form


def _normal_elements(raw: list[Json], previous: list[Element]) -> list[Element]:
    """As a flat list."""
    elements = flat(_keyed(raw, previous, Names(())))
    for position in range(len(elements)):
        link(elements, position)
    return elements


def _keyed(raw: list[Json], previous: list[Element], keys: Names) -> list[Element]:
    _inherit_keys(raw, previous)
    before = {element["key"]: element for element in previous}
    keys.taken.update(before, (element["key"] for element in raw if "key" in element))
    return [normal_element(element, keys, before.get(element.get("key", ""))) for element in raw]


def _inherit_keys(elements: list[Json], previous: list[Element]) -> None:
    """Give each keyless element the key that its label had, preferring an element of the same type."""
    for likeness in (lambda item: (item["label"], item["type"]), lambda item: folded(item["label"])):
        used = {element.get("key") for element in elements}
        spare: dict[Any, list[str]] = {}
        for old in previous:
            if old["key"] not in used:
                spare.setdefault(likeness(old), []).append(old["key"])
        for element in elements:
            if spare and "key" not in element and (keys := spare.get(likeness(element))):
                element["key"] = keys.pop(0)
