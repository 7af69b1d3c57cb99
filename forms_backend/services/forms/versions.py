"""Published versions: listing them, going back to one, and what the next would change."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Func, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.diff import Change, changes
from forms_backend.definition.impact import impact
from forms_backend.errors import NotFound
from forms_backend.models import Form, Version
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.forms.drafts import replace_draft
from forms_backend.services.live.seats import Answers, SeatPlan
from forms_backend.services.reports.questions import Earlier, questions_of


@dataclass(frozen=True)
class Review:
    """The draft against what visitors see. Both lists are empty for a form that was never published."""

    revision: int
    changes: list[Change]
    impact: list[str]


def versions_of(user: User, form_id: FormId) -> QuerySet[Version]:
    """Newest first, each with its `response_count`."""
    form = get_form(user, form_id)
    # A corrected response may point at an amended copy of its version.
    answered = form.responses.filter(version__number=OuterRef("number")).values(count=Func("id", function="COUNT"))
    published = form.versions.filter(is_amended=False)
    return published.annotate(response_count=Subquery(answered)).order_by("-number")


def review(user: User, form_id: FormId) -> Review:
    form = get_form(user, form_id, Need.EDIT)
    live = form.live.definition if form.live else form.definition
    return Review(form.revision, changes(live, form.definition), impact_of(form))


def impact_of(form: Form, since: Definition | None = None) -> list[str]:
    """Of publishing the draft, less what held for the earlier draft `since`. For a caller that may edit the form."""
    if form.live is None:
        return []
    party_size = SeatPlan.of(form.definition).party_size
    return impact(form.live.definition, form.definition, _as_counted(form), party_size, since)


def restore_version(user: User, form_id: FormId, number: int, revision: int | None = None) -> Form:
    """Make an earlier version the draft. Visitors see nothing of it until the next publish."""
    version = get_form(user, form_id, Need.EDIT).versions.filter(number=number, is_amended=False).first()
    if version is None:
        raise NotFound(_("This form has no version %(number)d.") % {"number": number})
    return replace_draft(user, form_id, version.definition, revision)


def _as_counted(form: Form) -> Iterator[Answers]:
    """Each response's answers as the summary reads them, whichever version they were given to."""
    questions = questions_of(form)
    seated = form.responses.filter(waiting=False, screened_out=False, version__in=questions.asked)
    for version, answers in seated.values_list("version", "answers").iterator():
        merged = questions.merged(version, answers)
        yield {key: answer.answer if isinstance(answer, Earlier) else answer for key, answer in merged.items()}
