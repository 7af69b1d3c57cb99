"""From posted data to answers or errors: the one path for submissions and for the preview."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.formulas import result_of
from forms_backend.definition.pages import shown_elements
from forms_backend.definition.ties import read_tied
from forms_backend.definition.translations import translated
from forms_backend.fields import Element, Posted, Refusal, field_type


@dataclass
class Outcome:
    """Each is by key, in the form's order."""

    answers: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict, repr=False)  # passwords in clear, for the caller to hash
    shown: list[str] = field(default_factory=list, compare=False)  # every element that no condition hid


def read_answers(definition: Definition, posted: Posted) -> Outcome:
    """Errors are in the active language. What is posted for a hidden question, or for none, is ignored.

    To conditions and formulas, an answer that was refused counts as unanswered.
    """
    definition = translated(definition)
    outcome, settings = Outcome(), definition["settings"]
    elements = {element["key"]: element for element in definition["elements"]}
    accepted: dict[str, Any] = {}  # secrets included; later questions may refer to these
    for element in shown_elements(definition, accepted):
        kind, key = field_type(element), element["key"]
        outcome.shown.append(key)
        if kind.is_calculated:
            accepted[key] = outcome.answers[key] = result_of(element, accepted, elements, settings)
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


def as_posted(definition: Definition, answers: dict[str, Any]) -> Posted:
    """What a browser would post to give these answers."""
    posted: dict[str, list[str]] = {}
    for element in definition["elements"]:
        key = element["key"]
        answer = answers.get(key)
        # A blank is posted too, or the question would show its default again.
        posted |= {key: []} if answer is None else field_type(element).as_posted(element, answer)
        if other := answers.get(f"{key}.other"):
            posted[f"{key}.other"] = [other]
    return posted


def _check_repetition(element: Element, answer: Any, accepted: dict[str, Any]) -> None:
    # If the first entry was refused it has its own error, and there is nothing to compare with.
    if answer != accepted.get(element.get("match_field", ""), answer):
        is_password = field_type(element).is_secret
        raise Refusal(_("The two passwords don’t match.") if is_password else _("The two answers don’t match."))
