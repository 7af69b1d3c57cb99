"""The normal form of a choice question's options and of its default."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from operator import itemgetter
from typing import Any, cast

from forms_backend.definition.keys import Names
from forms_backend.fields.characters import folded
from forms_backend.schema import OPTION_PROPERTIES, Json, Option, as_json

OPTION_LISTS = ("rows", "options")
_MARK = re.compile(r"\d+|\b[a-z]\b")  # what tells Room 1 from Room 2, and Group A from Group B
_HAN = re.compile(r"[\u3400-\u9fff]")


def normal_options(raw: list[Any], previous: list[Option]) -> list[Option]:
    """An option without a value takes that of the `previous` option with its label, even respelt, or a new one."""
    options = [dict(option) if isinstance(option, dict) else {"label": option} for option in raw]
    for option in options:
        # One line each: browsers rewrite the line breaks in what they post.
        option.update({name: " ".join(str(option[name]).splitlines()) for name in ("value", "label") if name in option})
    _inherit_values(options, previous)
    values = Names(option["value"] for option in (*options, *previous) if "value" in option)
    named = [{"value": item.get("value") or values.claim(item["label"], "option"), **item} for item in options]
    return cast(list[Option], named)


def _inherit_values(options: list[Json], previous: list[Option]) -> None:
    used = {option["value"] for option in options if "value" in option}
    likenesses: list[Callable[[Json], object]] = [_label_and_parent, itemgetter("label"), lambda o: folded(o["label"])]
    for likeness in likenesses if len(used) < len(options) else ():
        spare = {likeness(as_json(old)): old for old in reversed(previous) if old["value"] not in used}
        for option in options:
            if spare and "value" not in option and (old := spare.pop(likeness(option), None)):
                option["value"] = old["value"]
                used.add(old["value"])
    new = [option for option in options if "value" not in option]
    gone = [old for old in previous if old["value"] not in used]
    if len(new) == len(gone) == 1 and _is_respelt(folded(gone[0]["label"]), folded(new[0]["label"])):
        new[0]["value"] = gone[0]["value"]


def _label_and_parent(option: Json) -> tuple[str, str]:
    """A parent may still be named by its label, from which its value was made."""
    return option["label"], Names(()).claim(str(option["parent"]), "option") if "parent" in option else ""


def _is_respelt(old: str, new: str) -> bool:
    """Strict, because a wrong yes would turn the responses for Tuesday into responses for Thursday."""
    shorter, longer = sorted((old, new), key=len)
    if _MARK.findall(old) != _MARK.findall(new) or len(longer) - len(shorter) > 2:
        return False
    if _HAN.search(longer):  # one character changes the meaning: 上午, 下午
        return longer.startswith(shorter)
    if sorted(old) == sorted(new) and sum(a != b for a, b in zip(old, new, strict=True)) == 2:
        return True
    steps = SequenceMatcher(None, old, new).get_opcodes()
    slips = sum(max(i2 - i1, j2 - j1) for tag, i1, i2, j1, j2 in steps if tag != "equal")
    return len(longer) > 3 and old[0] == new[0] and slips <= (2 if len(shorter) > 8 else 1)


def keep_extras(options: list[Option], given: list[Any], previous: list[Option]) -> None:
    """In an edit, an option keeps the properties that were not mentioned; null clears one."""
    before = {old["value"]: as_json(old) for old in previous}
    for option, raw in zip(options, given, strict=True):
        mentioned = raw if isinstance(raw, dict) else {}
        for name in OPTION_PROPERTIES:
            if name not in mentioned and name in before.get(option["value"], {}):
                as_json(option)[name] = before[option["value"]][name]


def normal_default(default: Any, options: list[Option]) -> Any:
    """Labels become values. A name that fits no option is left for `validate` to report."""
    values = {item["label"]: item["value"] for item in options} | {item["value"]: item["value"] for item in options}
    if isinstance(default, list):
        return [values.get(str(name), str(name)) for name in default]
    return values.get(str(default), str(default))
