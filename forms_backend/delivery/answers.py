"""A response's answers in words, as e-mails and webhooks show them."""

from typing import NamedTuple

from forms_backend.definition.piping import filled
from forms_backend.definition.translations import translated
from forms_backend.fields import field_type
from forms_backend.models import Response
from forms_backend.services.reports.responses import cells_of


class Answer(NamedTuple):
    key: str
    type: str
    label: str
    text: str


def answers_in_words(response: Response) -> list[Answer]:
    """Only the questions that were shown, under the labels that they had. Passwords are never among the answers."""
    elements = filled(translated(response.version.definition), response.answers)["elements"]
    shown = [element for element in elements if element["key"] in response.answers and field_type(element).is_stored]
    texts = cells_of(response, shown)
    return [Answer(e["key"], e["type"], e["label"], text) for e, text in zip(shown, texts, strict=True)]
