"""The owner tries the draft, through the same rendering and the same checks as a respondent. Nothing is stored."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate
from forms_backend.errors import NotFound
from forms_backend.services.access import FormId, get_form
from forms_backend.views.rendering import POLICY, Attempt, page_response, render_form, render_page


@csrf_exempt  # Sending the preview changes nothing, so there is nothing to forge.
@xframe_options_sameorigin
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, form_id: FormId) -> HttpResponse:
    """`?changed=key,key` highlights those elements."""
    try:
        draft = get_form(request.user, form_id).definition
    except NotFound as error:
        raise Http404 from error
    with translation.override(draft["settings"]["language"]):
        html, status = _show(request, draft)
    return page_response(html, status, f"{POLICY}; frame-ancestors 'self'")


def _show(request: HttpRequest, draft: Definition) -> tuple[str, int]:
    faults = [problem for problem in validate(draft).problems if problem.severity == "error"]
    if request.method != "POST":
        changed = request.GET.get("changed", "").split(",")
        return render_form("preview", draft, changed=changed, faults=faults), 200
    posted = dict(request.POST.lists())
    if faults:  # Answers cannot be checked against rules that are themselves broken.
        return render_form("preview", draft, Attempt(posted), faults=faults, refusal="faulty"), 422
    if errors := read_answers(draft, posted).errors:
        return render_form("preview", draft, Attempt(posted, errors)), 422
    return render_page("preview_thanks", draft, form_url=request.path), 200
