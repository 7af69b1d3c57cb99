"""Conditions, formulas and times as a person would say them, in the active language."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from babel.dates import format_date, get_timezone_name
from django.utils.translation import gettext as _

from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.conditions import Condition
from forms_backend.definition.formulas import Formula, days_between
from forms_backend.definition.hints import shorten
from forms_backend.fields import Element, Settings, field_type
from forms_backend.fields.regional import locale_of
from forms_backend.places import active_locale

Elements = Mapping[str, Element]  # by key

_SIGNS = {"sum": " + ", "difference": " − ", "product": " × ", "quotient": " ÷ "}


def question_in_words(key: str, elements: Elements) -> str:
    """Its label, in quotation marks."""
    return f"“{shorten(elements[key]['label'] if key in elements else key)}”"


def condition_in_words(condition: Condition, elements: Elements) -> str:
    """Such as: “Age” is less than 18 and “Coming alone?” is “Yes”."""
    if "field" in condition:
        return _comparison(condition, elements)
    if "not" in condition:
        part = condition["not"]
        if part.get("op") == "answered":
            return _("%(question)s is not answered") % {"question": question_in_words(part["field"], elements)}
        return _("it is not true that %(condition)s") % {"condition": _part(part, elements)}
    joint = _(" and ") if "all" in condition else _(" or ")
    return joint.join(_part(part, elements) for part in condition.get("all") or condition["any"])


def formula_in_words(formula: Formula, elements: Elements) -> str:
    """Such as: (“Adults” × 12) + “Lunch”."""
    if not isinstance(formula, dict):
        return str(formula)
    ((operation, operand),) = formula.items()
    if operation == "field":
        return question_in_words(operand, elements)
    if pair := days_between(formula, elements):
        end, start = (question_in_words(key, elements) for key in pair)
        return _("days from %(start)s to %(end)s") % {"start": start, "end": end}
    shapes = ["({})" if isinstance(part, dict) and "field" not in part else "{}" for part in operand]
    return _SIGNS[operation].join(shapes).format(*(formula_in_words(part, elements) for part in operand))


def moment_in_words(moment: datetime, settings: Settings) -> str:
    """Weekday, date in the order of the form's region, time and zone."""
    locale = active_locale()
    if locale.language == "en":
        locale = locale_of({**settings, "language": "en"})
    zone = zone_in_words(str(moment.tzinfo))
    parts = {"day": format_date(moment.date(), "full", locale), "time": f"{moment:%H:%M}", "zone": zone}
    return _("%(day)s at %(time)s (%(zone)s)") % parts


def zone_in_words(name: str) -> str:
    """A zone's own name, such as Asia/Shanghai, is English already."""
    locale = active_locale()
    is_a_place = "/" in name and not name.startswith("Etc/")
    return name if locale.language == "en" or not is_a_place else get_timezone_name(name, locale=locale)


def _part(condition: Condition, elements: Elements) -> str:
    words = condition_in_words(condition, elements)
    return words if "field" in condition or condition.get("not", {}).get("op") == "answered" else f"({words})"


def _comparison(comparison: Condition, elements: Elements) -> str:
    target = elements.get(comparison["field"])
    sentences = {
        "answered": _("%(question)s is answered"),
        "equals": _("%(question)s is %(value)s"),
        "not_equals": _("%(question)s is not %(value)s"),
        "includes": _("%(question)s includes %(value)s"),
        "gt": _("%(question)s is more than %(value)s"),
        "gte": _("%(question)s is at least %(value)s"),
        "lt": _("%(question)s is less than %(value)s"),
        "lte": _("%(question)s is at most %(value)s"),
    }
    kind = answer_kind(target) if target else None
    if kind == "choices":
        sentences["not_equals"] = _("%(question)s is answered without %(value)s")
    elif kind == "moment":
        sentences["gt"] = _("%(question)s is after %(value)s")
        sentences["gte"] = _("%(question)s is %(value)s or later")
        sentences["lt"] = _("%(question)s is before %(value)s")
        sentences["lte"] = _("%(question)s is %(value)s or earlier")
    question = question_in_words(comparison["field"], elements)
    return sentences[comparison["op"]] % {"question": question, "value": _value(comparison.get("value"), target)}


def _value(value: Any, target: Element | None) -> str:
    if isinstance(value, bool):
        answer = _("Yes") if value else _("No")
        return f"“{answer}”"
    if not isinstance(value, str):
        return str(value)
    is_option = target is not None and "options" in target
    return f"“{shorten(field_type(target).display(target, value) if target and is_option else value)}”"
