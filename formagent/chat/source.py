"""The page that shows a message's document beside the form that was made of it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from formagent.chat import screen
from formagent.chat.models import Run
from formagent.chat.views import run_for
from formagent.documents import pastes
from formagent.documents.comparison import Row, compare
from formagent.planners.builtin.lexicon import implied_type
from formagent.planners.documents import form_in
from forms_backend.errors import BackendError
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms.drafts import draft_at, edit_draft
from forms_backend.views.guard import revision_shown


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def source(request: HttpRequest, run_id: int) -> HttpResponse:
    run = run_for(request, run_id)
    if not run.form_id:
        return redirect("chat:conversation", run.conversation_id)
    form = get_form(request.user, run.form_id, Need.EDIT)
    rows = _rows(run, form)
    if request.method == "POST":
        return _mend(request, form, rows)
    context = {
        "form": form,
        "tab": "build",
        "model_name": screen.model_name(),
        "rows": rows,
        "left_out": sum(row.is_left_out for row in rows),
        "doubts": sum(bool(row.doubt) for row in rows),
    }
    return render(request, "chat/source.html", context)


def _rows(run: Run, form: Form) -> list[Row]:
    """The document is read again, as the run read it: the keys that the draft had then were not free."""
    reports = [step.report for step in run.steps if step.report and step.status == "success"]
    found = [step.report for step in run.steps if step.tool == "read_document" and step.report in reports]
    found = found or [note.content for note in run.notes.filter(kind="transcript")]
    text = "\n".join(document["text"] for document in found if document) or (pastes.split(run.text) or ["", ""])[1]
    first = min((report["revision"] for report in reports if "revision" in report), default=1)
    taken = frozenset(element["key"] for element in draft_at(form, first - 1)["elements"]) if first > 1 else frozenset()
    return compare(form_in(text, taken), form.definition, implied_type)


def _mend(request: HttpRequest, form: Form, rows: list[Row]) -> HttpResponse:
    offered = {f"{place}.{name}": mend for place, row in enumerate(rows) for name, mend in row.mends.items()}
    if not (mend := offered.get(chosen := request.POST.get("mend", ""))):
        messages.error(request, _("That is no longer here. Reload the page to see what has changed."))
        return redirect(request.path)
    try:
        edit_draft(request.user, form.pk, mend.operations, revision_shown(request))
    except BackendError as error:
        messages.error(request, f"{error.message} {error.hint}")
    return redirect(f"{request.path}#part-{chosen.partition('.')[0]}")
