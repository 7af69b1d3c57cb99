"""What a filter's condition means. It is written like a `show_if`, but compares as a person reading the table would."""

import json
from collections.abc import Callable
from typing import Any

from django.db.models import JSONField, Q
from django.db.models.fields.json import KeyTransform, KeyTransformExact

from forms_backend.definition.conditions import ORDERINGS, Condition
from forms_backend.fields import field_type
from forms_backend.fields.charts import values_in
from forms_backend.fields.contact import Phone
from forms_backend.services.reports.collation import comparable, significant_digits
from forms_backend.services.reports.questions import Earlier, Questions, Series
from forms_backend.services.reports.rows import Test, has_any

Match = Callable[[Any], bool]  # of an answer that is not blank

_SHORTEST_PHONE = 7
_DAY = len("2030-05-10")


def as_test(condition: Condition, questions: Questions) -> Test:
    if "not" in condition:
        inner = as_test(condition["not"], questions)
        return lambda answers: not inner(answers)
    if "field" in condition and condition["field"] not in questions.columns:  # It holds if it does for any entry.
        group = questions.columns[questions.named[condition["field"]].element["group"]]
        assert group.entries
        of_entry = as_test(condition, group.entries)
        return lambda answers: any(map(of_entry, questions.entries_in(group.key, answers)))
    if "field" in condition:
        return _comparison(questions.columns[condition["field"]], condition["op"], condition.get("value"))
    parts = [as_test(part, questions) for part in condition.get("all") or condition["any"]]
    joint = all if "all" in condition else any
    return lambda answers: joint(part(answers) for part in parts)


def needles_of(condition: Condition, questions: Questions) -> list[str]:
    """If the condition asks for an option, a response that is read as it is stored has one of these in its JSON."""
    key, answers = condition.get("field", ""), _option_as_stored(condition, questions)
    if answers and _is_one_option(key, questions):
        # Without the key's opening quote: a search that starts with so common a character takes twice as long.
        return [f'{key}": {json.dumps(answer)}' for answer in answers]
    return list(map(json.dumps, answers))


def as_query(condition: Condition, questions: Questions) -> Q | None:
    """The database can decide one kind of condition alone: that an answer which no version converts is an option."""
    key, answers = condition.get("field", ""), _option_as_stored(condition, questions)
    converted = {name for conversions in questions.conversions.values() for name, _convert in conversions}
    if not answers or key in converted or not _is_one_option(key, questions):
        return None
    if questions.columns[key].options.keys() & {
        "true",
        "false",
        "null",
    }:  # On SQLite, Django confuses them with JSON's.
        return None
    stored = KeyTransform(key, "answers", output_field=JSONField())
    exact = Q(*(KeyTransformExact(stored, answer) for answer in answers), _connector=Q.OR)
    return has_any(needles_of(condition, questions)) & exact  # The needles spare it from parsing the others.


def _option_as_stored(condition: Condition, questions: Questions) -> list[str | bool]:
    """Each way of storing the option that the condition asks for, if it asks for one."""
    series = questions.columns.get(condition.get("field", ""))
    if series is None or not series.is_choice or condition["op"] not in ("equals", "includes"):
        return []
    value = series.option_for(condition.get("value"))
    if not (value and value.isascii()):  # Databases spell other characters differently.
        return []
    return [value, value == "yes"] if value in ("yes", "no") else [value]


def _is_one_option(key: str, questions: Questions) -> bool:
    """Whether no version stored its answer as a list, and its key is one that every database spells alike."""
    if not (key.isascii() and key[0].isalpha()):
        return False
    elements = (each.element for asked in questions.asked.values() for each in asked if each.series.key == key)
    return all(field_type(element).answer_kind != "choices" for element in elements)


def _comparison(series: Series, op: str, value: Any) -> Test:
    """Nothing holds for someone who was not shown the question."""
    key = series.key
    if op in ("answered", "unanswered"):
        # A box has no blank but being unticked.
        blanks = (None, False, "no") if series.kind.is_never_blank else (None,)
        wants_blank = (op == "unanswered") != (value is False)
        return lambda answers: key in answers and (answers[key] in blanks) == wants_blank
    match = _match(series, "equals" if op == "not_equals" else op, value)
    if op != "not_equals":
        return lambda answers: (answer := answers.get(key)) is not None and match(answer)
    # Whoever ticked nothing did not tick this. Any other blank says nothing either way.
    ticked_nothing = series.is_choice and series.kind.answer_kind == "choices"
    return lambda answers: key in answers and (ticked_nothing if answers[key] is None else not match(answers[key]))


def _match(series: Series, op: str, value: Any) -> Match:
    own, earlier = _own_match(series, op, value), _earlier_match(series, op, value)
    return lambda answer: earlier(answer) if isinstance(answer, Earlier) else own(answer)


def _own_match(series: Series, op: str, value: Any) -> Match:
    if series.options:
        option = None if op in ORDERINGS else series.option_for(value)
        return lambda answer: option in values_in(answer)
    if series.is_numeric and type(value) in (int, float):
        compare = ORDERINGS.get(op)
        return lambda answer: compare(answer, value) if compare else answer == value
    if isinstance(value, bool) or (series.is_numeric and op in ORDERINGS):
        return lambda answer: False
    if series.kind.answer_kind == "moment":
        return _moment_match(op, value)
    text = _text_match(op, value)
    if isinstance(series.kind, Phone) and op not in ORDERINGS and (digits := significant_digits(str(value))):
        if op == "includes":
            return lambda answer: text(answer) or digits in answer
        return lambda answer: (
            text(answer) or (len(digits) >= _SHORTEST_PHONE and answer.partition(" ")[0].endswith(digits))
        )
    if series.kind.answer_kind == "compound":  # such as the town of an address
        return lambda answer: any(
            isinstance(part, str) and text(part) for part in (series.words(answer), *values_in(answer))
        )
    return text if series.kind.answer_kind == "text" else lambda answer: text(series.words(answer))


def _earlier_match(series: Series, op: str, value: Any) -> Match:
    """By its words, or by an option that it still has. It is neither more nor less than anything."""
    if op in ORDERINGS:
        return lambda earlier: False
    option = series.options.get(series.option_for(value) or "")
    text = _text_match("equals" if series.options else op, option["label"] if option else value)
    return lambda earlier: (
        text(earlier.words) or (not option and earlier.series.option_for(value) in values_in(earlier.answer))
    )


def _moment_match(op: str, value: Any) -> Match:
    """Beside a bare day, only the answer's day counts."""
    if not isinstance(value, str):
        return lambda answer: False
    moment = value.replace(" ", "T")
    length, text = _DAY if len(moment) == _DAY else None, _text_match(op, moment)
    return lambda answer: text(answer[:length])


def _text_match(op: str, value: Any) -> Match:
    wanted = comparable(str(value))
    if op == "includes":
        return lambda text: wanted in comparable(text)
    if op in ORDERINGS:
        return lambda text: isinstance(value, str) and ORDERINGS[op](comparable(text), wanted)
    return lambda text: comparable(text) == wanted
