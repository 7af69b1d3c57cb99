"""The owner's side of responses: reading them across all versions of a form."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from forms_backend.errors import NotFound
from forms_backend.fields import Element
from forms_backend.fields.groups import in_words
from forms_backend.models import Form, HeldResponse, Response
from forms_backend.services.access import FormId, Need, User, get_form
from forms_backend.services.reports.questions import questions_of


def responses_to(form: Form) -> QuerySet[Response]:
    """Newest first. For a service that has already asked who may read them."""
    return form.responses.defer("password_hashes").prefetch_related("version").order_by("-id")


def counted(form: Form) -> QuerySet[Response]:
    """Without those on the waiting list."""
    return form.responses.filter(waiting=False) if form.has_queue else form.responses.all()


def get_response(user: User, form_id: FormId, response_id: int, need: Need = Need.READ_RESPONSES) -> Response:
    response = responses_to(get_form(user, form_id, need)).filter(pk=response_id).first()
    if response is None:
        raise no_such_response()
    return response


def no_such_response() -> NotFound:
    return NotFound(_("There is no such response."), hint=_("It may have been withdrawn or deleted."))


def number_of(response: Response) -> int:
    """Its place among the form's responses, which pages show. An id counts those of every form."""
    return Response.objects.filter(form_id=response.form_id, id__lte=response.pk).count()


def columns_of(form: Form) -> list[Element]:
    """Every question ever published, passwords aside, under its latest wording. Never change them.

    The questions, options and rows that the latest version lacks come last, and have `"removed": True`.
    """
    return [series.element for series in questions_of(form).columns.values()]


def filterable(form: Form) -> list[Element]:
    """Like `columns_of`, with the questions of each repeating group after it."""
    questions = questions_of(form)
    return [series.element | {"label": questions.label_of(key)} for key, series in questions.named.items()]


def cells_of(response: Response | HeldResponse, elements: list[Element]) -> list[str]:
    """The answers to some of the response's own questions, in the words that its respondent saw."""
    settings = response.version.definition["settings"]
    return [in_words(element, response.answers, settings) for element in elements]


def merged_cells(response: Response | HeldResponse, columns: list[Element]) -> list[str]:
    """The answers to some of `columns_of`, as the table shows them."""
    questions = questions_of(response.form_id)
    answers = questions.merged(response.version_id, response.answers)
    return [questions.words(column["key"], answers) for column in columns]
