"""What a candidate is shown of their marks. Templates get the key only from here, and only once it may be shown."""

from dataclasses import dataclass

from forms_backend.definition.marking import is_quiz
from forms_backend.models import Response
from forms_backend.services.live.state import LiveForm
from forms_backend.services.reports.marks import Key, Mark, Marks
from forms_backend.services.reports.questions import questions_of


@dataclass(frozen=True)
class Shown:
    marks: Marks | None = None  # None until the form has closed
    answers: list[tuple[Mark, str]] | None = None  # each with what the candidate said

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
    return Shown(marks, [(mark, questions.words(key, answers)) for key, mark in marks.by_key.items()])
