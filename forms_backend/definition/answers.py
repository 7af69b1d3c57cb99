"""From posted data to answers or errors: the one path for submissions and for the preview."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.formulas import result_of
from forms_backend.definition.groups import flat
from forms_backend.definition.pages import shown_elements
from forms_backend.definition.rows import count_fault, is_filled, row_numbers, row_of
from forms_backend.definition.ties import read_tied
from forms_backend.definition.translations import translated
from forms_backend.fields import Element, Posted, Refusal, field_type, posted_for
from forms_backend.fields.groups import Row


@dataclass
class Outcome:
    """Each is by key, in the form's order. Among `errors` and `shown`, a question in a row is GROUP.NUMBER.CHILD."""

    answers: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict, repr=False)  # passwords in clear, for the caller to hash
    shown: list[str] = field(default_factory=list, compare=False)  # every element that no condition hid


def read_answers(definition: Definition, posted: Posted) -> Outcome:
    """Errors are in the active language. What is posted for a hidden question, or for none, is ignored.

    To conditions and formulas, an answer that was refused counts as unanswered.
    """
    definition = translated(definition)
    return _read(definition, posted, {}, {element["key"]: element for element in flat(definition["elements"])})


def _read(definition: Definition, posted: Posted, accepted: dict[str, Any], elements: dict[str, Element]) -> Outcome:
    """Later questions may refer to the `accepted` answers, which include secrets."""
    outcome, settings = Outcome(), definition["settings"]
    for element in shown_elements(definition, accepted):
        kind, key = field_type(element), element["key"]
        outcome.shown.append(key)
        if kind.is_calculated:
            accepted[key] = outcome.answers[key] = result_of(element, accepted, elements, settings)
            continue
        if kind.has_rows:
            rows = _read_rows(definition | {"elements": [element]}, posted, accepted, elements, outcome)
            accepted[key] = outcome.answers[key] = rows or None
            continue
        if not (kind.is_input or kind.is_automatic):
            continue
        try:
            answer = read_tied(element, posted, accepted, elements, settings)
            extras = kind.extra_answers(element, answer, posted)
            _check_repetition(element, answer, accepted)
        except Refusal as refusal:
            outcome.errors[key] = str(refusal)
            continue
        accepted[key] = answer
        if not kind.is_secret:
            outcome.answers |= {key: answer, **extras}
        elif answer is not None and not kind.repeats:
            outcome.secrets[key] = answer
    return outcome


def _read_rows(
    part: Definition, posted: Posted, accepted: dict[str, Any], elements: dict[str, Element], whole: Outcome
) -> list[Row]:
    """Each row of the part's one group is read like a form that follows the answers so far. Blank ones are left out."""
    [group] = part["elements"]
    rows, numbers = [], row_numbers(group, posted)
    for number in numbers:
        children = row_of(group, number)
        known = elements | {child["key"]: child for child in children}
        row = _read(part | {"elements": children}, posted, dict(accepted), known)
        if is_filled(group, number, row.shown, posted):
            rows.append({name.removeprefix(f"{group['key']}.{number}."): each for name, each in row.answers.items()})
            whole.errors |= row.errors
        whole.shown += row.shown
    if fault := count_fault(group, len(rows), len(numbers)):
        whole.errors[group["key"]] = fault
    return rows


def as_posted(definition: Definition, answers: dict[str, Any]) -> Posted:
    """What a browser would post to give these answers."""
    return posted_for(definition["elements"], answers)


def _check_repetition(element: Element, answer: Any, accepted: dict[str, Any]) -> None:
    # If the first entry was refused it has its own error, and there is nothing to compare with.
    if answer != accepted.get(element.get("match_field", ""), answer):
        is_password = field_type(element).is_secret
        raise Refusal(_("The two passwords don’t match.") if is_password else _("The two answers don’t match."))
