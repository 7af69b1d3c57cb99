"""From posted data to answers or errors: the one path for submissions and for the preview."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.fields import Element, Posted, Refusal, field_type


@dataclass
class Outcome:
    """Each is by key, in the form's order."""

    answers: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict, repr=False)  # passwords in clear, for the caller to hash


def read_answers(definition: Definition, posted: Posted) -> Outcome:
    """Errors are in the active language. Whatever is posted under no question's key is ignored."""
    outcome = Outcome()
    accepted: dict[str, Any] = {}  # secrets included; later questions may refer to these
    for element in definition["elements"]:
        kind, key = field_type(element), element["key"]
        if not kind.is_input:
            continue
        try:
            answer = kind.read(element, posted, definition["settings"])
            _check_repetition(element, answer, accepted)
        except Refusal as refusal:
            outcome.errors[key] = str(refusal)
            continue
        accepted[key] = answer
        if not kind.is_secret:
            outcome.answers[key] = answer
        elif answer is not None and not kind.repeats:
            outcome.secrets[key] = answer
    return outcome


def _check_repetition(element: Element, answer: Any, accepted: dict[str, Any]) -> None:
    # If the first entry was refused it has its own error, and there is nothing to compare with.
    if answer != accepted.get(element.get("match_field", ""), answer):
        is_password = field_type(element).is_secret
        raise Refusal(_("The two passwords don’t match.") if is_password else _("The two answers don’t match."))
