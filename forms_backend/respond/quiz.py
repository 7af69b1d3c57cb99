"""What a candidate is shown of their marks. Templates get the key only from here, and only once it may be shown."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString

from forms_backend.definition.marking import is_quiz
from forms_backend.fields.prose import as_label
from forms_backend.models import Response
from forms_backend.respond.flow import sealed, unsealed
from forms_backend.services.live.state import LiveForm
from forms_backend.services.reports.marks import Key, Mark, Marks
from forms_backend.services.reports.questions import questions_of


class Marked(NamedTuple):
    mark: Mark
    label: SafeString
    said: str
    explanation: SafeString


@dataclass(frozen=True)
class Shown:
    marks: Marks | None = None  # None until the form has closed
    answers: list[Marked] | None = None

    @property
    def may_change(self) -> bool:
        return self.marks is None or bool(self.marks.unmarked)


def marks_shown(form: LiveForm, response: Response) -> Shown | None:
    """Nothing for a response that its page could still replace: it would be a second try with the key in hand."""
    definition = form.live.definition
    rule = definition["settings"].get("show_marks", "score")
    if rule == "never" or not is_quiz(definition) or not response.is_confirmed:
        return None
    if rule == "after_close" and not form.is_closed:
        return Shown()
    questions = questions_of(form.id)
    marks = Key(questions).marks_of(response)
    if rule == "score" or not marks.by_key:
        return Shown(marks) if marks.by_key else None
    answers = questions.merged(response.version_id, response.answers)
    today = {element["key"]: element for element in sealed(definition, response)["elements"]}

    def marked(key: str, mark: Mark) -> Marked:
        element = today.get(key, mark.element)
        label, explanation = escape(element["label"]), as_label(element.get("explanation", ""))
        return Marked(mark, unsealed(label), questions.words(key, answers), unsealed(explanation))

    return Shown(marks, [marked(key, mark) for key, mark in marks.by_key.items()])
