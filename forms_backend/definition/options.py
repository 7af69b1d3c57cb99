"""The normal form of a choice question's options and of its default."""

from typing import Any

from forms_backend.definition.keys import Names
from forms_backend.fields.characters import folded

Option = dict[str, Any]

OPTION_LISTS = ("rows", "options")


def normal_options(raw: list[Any], previous: list[Option]) -> list[Option]:
    """An option without a value takes that of the `previous` option with its label, or else a new one."""
    options = [dict(option) if isinstance(option, dict) else {"label": option} for option in raw]
    for option in options:
        # One line each: browsers rewrite the line breaks in what they post.
        option.update({name: " ".join(str(option[name]).splitlines()) for name in ("value", "label") if name in option})
    _inherit_values(options, previous)
    values = Names(option["value"] for option in (*options, *previous) if "value" in option)
    return [{"value": option.get("value") or values.claim(option["label"], "option"), **option} for option in options]


def _inherit_values(options: list[Option], previous: list[Option]) -> None:
    used = {option["value"] for option in options if "value" in option}
    for spelling in (str, folded):
        spare = {spelling(old["label"]): old for old in reversed(previous) if old["value"] not in used}
        for option in options:
            if spare and "value" not in option and (old := spare.pop(spelling(option["label"]), None)):
                option.update(old | option)
                used.add(old["value"])


def normal_default(default: Any, options: list[Option]) -> Any:
    """Labels become values. A name that fits no option is left for `validate` to report."""
    values = {option[name]: option["value"] for name in ("label", "value") for option in options}
    if isinstance(default, list):
        return [values.get(str(name), str(name)) for name in default]
    return values.get(str(default), str(default))
