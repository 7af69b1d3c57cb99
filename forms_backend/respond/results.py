"""The public results: charts for a vote, and a numbered list for a sign-up."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_http_methods

from forms_backend.definition import Definition
from forms_backend.definition.piping import readable
from forms_backend.definition.publicity import publicity_of
from forms_backend.definition.translations import translated
from forms_backend.languages import in_language_of
from forms_backend.links import results_path, share_path
from forms_backend.models import Form
from forms_backend.respond import entrance
from forms_backend.respond.notices import not_found, public
from forms_backend.respond.rendering import page_response, render_page
from forms_backend.respond.sending import refuse_if_unreadable
from forms_backend.services.live.state import LiveForm
from forms_backend.services.reports.public_results import public_results


@public
@require_http_methods(["GET", "HEAD", "POST"])
def results(request: HttpRequest, form: LiveForm) -> HttpResponse:
    stored = Form.objects.filter(pk=form.id).first() if "public_results" in form.live.definition["settings"] else None
    if stored is None:
        return not_found(request)
    if refused := _ask_for_the_code(request, form):
        return refused
    form_url = None if form.barrier else share_path(form.slug)
    definition = form.live.definition
    if definition["settings"].get("roster_only"):  # The description is for those who get in.
        definition = definition | {"description": ""}
    return page_response(render_results(request, stored, definition, form_url=form_url))


def _ask_for_the_code(request: HttpRequest, form: LiveForm) -> HttpResponse | None:
    """The right code leads on to an address that works for as long as that code does, so the page can reload."""
    if not (code := form.live.definition["settings"].get("access_code")):
        return None
    admission = salted_hmac("results", f"{form.id}/{code}", algorithm="sha256").hexdigest()[:32]
    if constant_time_compare(request.GET.get("pass", ""), admission):
        return None
    if request.method == "POST" and (refused := refuse_if_unreadable(request, form)):
        return refused
    try:
        entrance.ask_for_code(request, form)
    except entrance.Stopped as stopped:
        return stopped.page
    return HttpResponseRedirect(f"{results_path(form.slug)}?pass={admission}", status=303)


def render_results(request: HttpRequest, form: Form, definition: Definition, **context: Any) -> str:
    chosen = publicity_of(readable(translated(definition)))
    with in_language_of(definition):
        shown = chosen and public_results(form, chosen, request.GET.get("page"))
    return render_page(
        "results",
        definition,
        results=shown,
        kept_query=f"{urlencode({'pass': request.GET['pass']})}&" if "pass" in request.GET else "",
        styles=["respond.css", "results.css"],
        **context,
    )
