"""The private link. Mail scanners and chat previews open links, so only a POST changes anything."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from forms_backend.definition.answers import as_posted
from forms_backend.fields import Posted
from forms_backend.links import share_path, thanks_path
from forms_backend.models import Response
from forms_backend.respond import page_check
from forms_backend.respond.notices import notice, public
from forms_backend.respond.rendering import TOKEN_FIELD, Attempt
from forms_backend.respond.sending import Sheet, refuse_if_unreadable
from forms_backend.respond.thanks import receipt_page
from forms_backend.services.live.state import LiveForm
from forms_backend.services.responding import corrections
from forms_backend.services.responding.admission import AnswersRefused, Barred
from forms_backend.services.responding.corrections import Gone
from forms_backend.services.responding.visits import Visit


@public
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, form: LiveForm, fingerprint: str) -> HttpResponse:
    response = corrections.find_response(form, fingerprint)
    if request.method == "POST":
        return refuse_if_unreadable(request, form) or _receive(request, form, response)
    if response is None:
        return notice("gone", form, 404)
    if not corrections.may_correct(form):
        return receipt_page("final", form, response)
    sheet = Sheet(form, Visit.start(form.id, response.version.number), response)
    return sheet.show(Attempt(as_posted(sheet.definition, response.answers)))


@public
@require_POST
def withdraw(request: HttpRequest, form: LiveForm, fingerprint: str) -> HttpResponse:
    response = corrections.find_response(form, fingerprint)
    if response is None:
        return notice("gone", form, 404)
    try:
        corrections.withdraw(form, response)
    except Gone:
        return notice("gone", form, 404)
    except Barred:
        return receipt_page("final", form, response, status=409)
    return HttpResponseRedirect(f"{share_path(form.slug)}/withdrawn", status=303)


@public
@require_safe
def withdrawn(request: HttpRequest, form: LiveForm) -> HttpResponse:
    return notice("withdrawn", form)


def _receive(request: HttpRequest, form: LiveForm, response: Response | None) -> HttpResponse:
    visit = Visit.resume(form, request.POST.get(TOKEN_FIELD, ""))
    # The link is the permission here, so a missing token is no reason to refuse.
    if response and (visit is None or visit.version != response.version.number):
        visit = Visit.start(form.id, response.version.number)
    sheet = Sheet(form, visit or Visit.start(form.id, form.live.number), response)
    if page_check.is_asked(request):
        return page_check.reply(request, sheet.definition)
    if response is None:
        return _hand_back_gone(sheet, sheet.without_new_files(request))
    if refused := sheet.refuse_if_too_many_uploads(request):
        return refused
    posted = sheet.receive(request)
    try:
        corrections.correct(form, response, sheet.visit, posted)
    except (AnswersRefused, Barred) as refusal:
        return sheet.hand_back(posted, refusal)
    except Gone:
        return _hand_back_gone(sheet, posted)
    return HttpResponseRedirect(thanks_path(form.slug, response.fingerprint), status=303)


def _hand_back_gone(sheet: Sheet, posted: Posted) -> HttpResponse:
    with translation.override(sheet.definition["settings"]["language"]):
        title = _("This response is no longer here")
        text = _("Your answers were not saved. They are still below, in case you want to copy them.")
    return sheet.show(Attempt(posted), 404, refusal="gone", refusal_title=title, refusal_text=text)
