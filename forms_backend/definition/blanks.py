"""A send with no answer in it is nearly always a slip of the finger."""

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.answers import Outcome
from forms_backend.fields import field_type


def says_nothing(definition: Definition, outcome: Outcome) -> bool:
    """Not of a lone question, which would no longer be optional, nor of boxes alone, where no tick means no."""
    shown = set(outcome.shown)
    kinds = {element["key"]: field_type(element) for element in definition["elements"] if element["key"] in shown}
    asked = [kind for kind in kinds.values() if kind.is_input and kind.is_stored]
    if len(asked) < 2 or all(kind.is_never_blank for kind in asked) or outcome.secrets:
        return False
    return all(
        _is_blank(outcome.answers.get(key), kind.is_never_blank)
        for key, kind in kinds.items()
        if not kind.is_calculated
    )


def refusal() -> tuple[str, str]:
    """Its title and text."""
    return _("Nothing is filled in"), _("Please answer at least one question.")


def _is_blank(answer: object, is_a_box: bool) -> bool:
    return answer is None or answer == [] or (is_a_box and answer is False)
