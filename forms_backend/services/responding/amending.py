"""A newly made choice obeys the form of today, in an old tab and in a correction. What is already held stays."""

from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.endings import with_more
from forms_backend.definition.formulas import result_of, terms
from forms_backend.definition.groups import flat, nested, own_key
from forms_backend.fields import Element, Posted, field_type
from forms_backend.fields.choices import Choice
from forms_backend.fields.moments import TODAY, as_of_today
from forms_backend.fields.options import Option
from forms_backend.fields.regional import currency_of, in_money
from forms_backend.languages import worded
from forms_backend.models import Response, Version
from forms_backend.services.live.seats import Answers
from forms_backend.services.responding.admission import AnswersRefused


class Outdated(AnswersRefused):
    """The page offered something that the form no longer does, or not at that price."""


def refuse_outdated_choices(shown: Definition, today: Definition, answers: Answers, held: Answers) -> None:
    errors = {}
    for element in filter(_has_choices, flat(shown["elements"])):
        key = element.get("group", element["key"])
        new = _chosen(answers, element) - _chosen(held, element)
        if not new:
            continue
        offered = _offered(element, today)
        chosen = (option for option in element["options"] if option["value"] in new)
        changes = (_change_of(option, offered.get(option["value"]), shown, today) for option in chosen)
        if message := " ".join(filter(None, changes)):
            errors[key] = message
    if errors:
        raise Outdated(errors)


def refuse_outdated_totals(shown: Definition, today: Definition, answers: Answers, held: Answers) -> None:
    """A price can also stand in a formula."""
    before, now = _by_key(shown), _by_key(today)
    for key, element in now.items():
        formula = element.get("formula")
        if formula is None or before.get(key, {}).get("formula", formula) == formula:
            continue
        can_work_out = key in answers and all(term["field"] in before for term in terms(formula))
        if can_work_out and answers[key] not in (held.get(key), result_of(element, answers, now, today["settings"])):
            raise Outdated({key: _("“%(label)s” is now worked out differently.") % {"label": worded(element["label"])}})


def with_todays_options(asked: Definition, today: Definition, held: Answers) -> Definition:
    """The questions as they were asked. An option that the response holds keeps its place and its price."""

    def amended(element: Any) -> Element:
        kept, offered = _chosen(held, element), _offered(element, today)
        if currency_of(asked["settings"]) != currency_of(today["settings"]):
            offered = {value: option for value, option in offered.items() if not option.get("price")}
        own = {option["value"]: option for option in element["options"]}
        options = [(own if value in kept else offered).get(value) for value in own | offered]
        element = element | {"options": list(filter(None, options))}
        if len(element["options"]) < element.get("min", 1):  # It can no longer be answered as it asks.
            element = {name: value for name, value in element.items() if name != "min"} | {"required": False}
        return element

    elements = [
        amended(item) if _has_choices(item) else _still_in_time(item, held, asked) for item in flat(asked["elements"])
    ]
    return asked | {"elements": nested(elements)}


def with_later_questions(asked: Definition, today: Definition) -> Definition:
    """They come last, and are optional: the respondent was never asked them."""
    known = _by_key(asked)
    later: list[Any] = [
        element | {"required": False} | ({"min": 0} if field_type(element).has_rows else {})
        for element in today["elements"]
        if element["key"] not in known and _can_be_added(element)
    ]
    if later and any("show_if" in element for element in known.values() if field_type(element).starts_page):
        later.insert(0, {"key": f"{later[0]['key']}.page", "type": "page_break", "label": "", "required": False})
    return asked | {"elements": with_more(asked["elements"], later)}


def version_for(response: Response, shown: Definition, answers: Answers) -> Version:
    """The response's own version if that explains these answers, or else an amended copy. The form must be locked."""
    version = response.version
    asked = _by_key(version.definition)
    amended = version.definition | {"elements": _needed(asked, _by_key(shown), answers)}
    if amended == version.definition:
        return version
    alike = Version.objects.filter(form_id=version.form_id, number=version.number)
    found = next((other for other in alike if other.definition == amended), None)
    return found or alike.create(
        form_id=version.form_id,
        number=version.number,
        published_at=version.published_at,
        definition=amended,
        is_amended=True,
    )


def without_unasked_blanks(answers: Answers, asked: Definition, posted: Posted) -> dict[str, Any]:
    """A later question that is left alone was not skipped by the respondent, so it stays absent."""
    known = _by_key(asked)
    blank = {key for key, answer in answers.items() if answer is None or (answer is False and not posted.get(key))}
    return {key: answer for key, answer in answers.items() if key in known or key not in blank}


def _needed(asked: dict[str, Any], shown: dict[str, Any], answers: Answers) -> list[Element]:
    elements = []
    for key, element in asked.items():
        if not _has_choices(element):
            elements.append(element)
            continue
        own = {option["value"]: option for option in element["options"]}
        offered = shown.get(key, element)["options"]
        chosen = (option for option in offered if option["value"] in _chosen(answers, element))
        differing = {option["value"]: option for option in chosen if _terms(option) != _terms(own.get(option["value"]))}
        elements.append(element | {"options": list((own | differing).values())})
    later = {key: element for key, element in shown.items() if key not in asked}
    needed = [
        element
        for key, element in later.items()
        if element.get("group", key) in answers or not (field_type(element).is_input or "group" in element)
    ]
    return nested(with_more(elements, needed if later.keys() & answers.keys() else []))


def _still_in_time(element: Element, held: Answers, asked: Definition) -> Element:
    """A date that was not in the past when it was given may stay."""
    if element.get("min") != TODAY or not (given := _chosen(held, element)):
        return element
    return element | {"min": min(*given, as_of_today(element, asked["settings"])["min"])}


def _terms(option: Option | None) -> tuple[float, bool] | None:
    return None if option is None else (option.get("price", 0), option.get("other", False))


def _offered(element: Any, today: Definition) -> dict[str, Option]:
    """By value. If the question is gone or is no longer a choice, its options stand unless they book or charge."""
    now: Any = _by_key(today).get(element["key"])
    if now and _has_choices(now):
        return {option["value"]: option for option in now["options"]}
    return {option["value"]: option for option in element["options"] if not option.keys() & {"capacity", "price"}}


def _change_of(option: Option, now: Option | None, shown: Definition, today: Definition) -> str:
    if now is None:
        return _("“%(option)s” is no longer offered.") % {"option": worded(option["label"])}
    price = now.get("price", 0)
    is_same_currency = currency_of(shown["settings"]) == currency_of(today["settings"])
    if price == option.get("price", 0) and (is_same_currency or not price):
        return ""
    return _("“%(option)s” now costs %(price)s.") % {
        "option": worded(now["label"]),
        "price": in_money(price, today["settings"]),
    }


def _can_be_added(element: Element) -> bool:
    return field_type(element).is_input and field_type(element).is_stored and "match_field" not in element


def _has_choices(element: Element) -> bool:
    return isinstance(field_type(element), Choice) and "options" in element


def _chosen(answers: Answers, element: Element) -> set[str]:
    """In any row, for a question in a repeating group."""
    rows = answers.get(element["group"]) or () if "group" in element else [answers]
    return {value for row in rows for value in _listed(row.get(own_key(element))) if isinstance(value, str)}


def _listed(answer: Any) -> list[Any]:
    return answer if isinstance(answer, list) else [answer]


def _by_key(definition: Definition) -> dict[str, Any]:
    return {element["key"]: element for element in flat(definition["elements"])}
