"""What the panels share: each is drawn from one revision, and saves only what differs from it."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from forms_backend.definition.breakage import breakages
from forms_backend.definition.diff import changes
from forms_backend.definition.edits import Operation
from forms_backend.definition.groups import flat
from forms_backend.definition.rows import column_of
from forms_backend.errors import InvalidEdit, InvalidImage, StaleRevision
from forms_backend.fields import Element
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import drafts
from forms_backend.views.guard import REFUSED, revision_shown


class Panel:
    """One request of a panel. `draft` is the draft that the person was shown, or after a save the new one."""

    def __init__(self, request: HttpRequest, form_id: UUID) -> None:
        self.request = request
        self.address = request.path
        self.form = get_form(request.user, form_id, Need.EDIT)
        self.is_unsaved = request.method == "POST"
        self.is_saved = False
        self.revision = revision_shown(request) if self.is_unsaved else self.form.revision
        self.draft = drafts.draft_at(self.form, self.revision)
        self.problems: list[str] = []
        self.conflict: list[str] = []

    @property
    def elements(self) -> list[Element]:
        """Those of the draft, each repeating group followed by its own."""
        return flat(self.draft["elements"])

    def position_of(self, key: str) -> int | None:
        """The preview names a question in a group with the number of its row."""
        keys = [element["key"] for element in self.elements]
        return next((keys.index(name) for name in (key, column_of(key)) if name in keys), None)

    def save(self, operations: list[Operation]) -> bool:
        """If not, `problems` or `conflict` says why."""
        despite = self.request.POST.get("despite", "")  # the revision whose changes the person has read and overrules
        seen = int(despite) if despite.isdecimal() and len(despite) < 10 else self.revision
        try:
            self.form = drafts.merge_edit(self.request.user, self.form.pk, operations, seen)
        except StaleRevision as error:
            self.form.refresh_from_db()
            self.conflict = [item.description for item in changes(self.draft, self.form.definition)] or [error.message]
        except (InvalidEdit, InvalidImage) as error:
            self.problems = [f"{problem.message} {problem.hint}" for problem in error.problems or [error]]
        else:
            self.draft, self.revision = self.form.definition, self.form.revision
            self.is_saved, self.is_unsaved = True, False
        return self.is_saved

    def save_if_sound(self, operations: list[Operation]) -> bool:
        """Also refuses what would break a question or a rule that works now."""
        self.problems = breakages(self.form.definition, operations)
        return not self.problems and self.save(operations)

    def show(self, template: str, **context: Any) -> HttpResponse:
        status = REFUSED if self.is_unsaved else 200
        return render(self.request, template, {"panel": self, **context}, status=status)
