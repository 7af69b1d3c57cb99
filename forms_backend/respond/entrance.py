"""What stands before the questions: the access code, personal links, picking a name, and one response per browser."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from forms_backend import anonymity
from forms_backend.errors import TooOften
from forms_backend.languages import in_language_of
from forms_backend.links import share_path, thanks_path
from forms_backend.models import Person, Response
from forms_backend.respond.notices import notice
from forms_backend.respond.rendering import page_response, render_page
from forms_backend.services.live.state import LiveForm
from forms_backend.services.responding import eligibility
from forms_backend.services.responding.visits import Visit

CODE_FIELD, PERSON_FIELD = "access_code", "_person"
NOT_LISTED = "none"
COOKIE = "answered"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.
# The cookie of an anonymous form does not say which response it was.
UNNAMED = "yes"
GREETING_PLACE = "</h1>"


class Stopped(Exception):
    """The visitor gets this page in place of the questions."""

    def __init__(self, page: HttpResponse) -> None:
        super().__init__()
        self.page = page


def is_knocking(request: HttpRequest) -> bool:
    """Whether this is sent from one of the pages here, and not from the form."""
    return (
        request.method == "POST" and "_token" not in request.POST and bool({CODE_FIELD, PERSON_FIELD} & {*request.POST})
    )


def let_in(request: HttpRequest, form: LiveForm, key: str) -> Person | None:
    """Who the visitor is, if the roster says. Raises `Stopped`. `key` is that of a personal link."""
    settings, person = form.live.definition["settings"], None
    if key:
        person = Person.objects.filter(form_id=form.id, key=key).first()
        if person is None:
            raise _stop("not_listed", form, 404, had_link=True)
        if person.responded:
            own = Response.objects.filter(pk=person.response_id or 0).values_list("fingerprint", flat=True).first()
            raise _stop("answered", form, _refusal(request), person=person, own_url=own and thanks_path(form.slug, own))
    if barrier := form.barrier:
        raise Stopped(notice(barrier, form, _refusal(request)))
    if person is None and settings.get("roster_only") and not settings.get("pick_name"):
        raise _stop("not_listed", form, 403)
    if person is None and browser_has_answered(request, form):
        raise _stop("answered", form, _refusal(request))
    if settings.get("access_code"):
        ask_for_code(request, form)
    return _ask_for_name(request, form) if person is None and settings.get("pick_name") else person


def greet(html: str, form: LiveForm, person: Person | None) -> str:
    """The rest of the page is the same for everyone."""
    if person is None:
        return html
    with in_language_of(form.live.definition):
        if anonymity.is_promised(form.live.definition):
            words = _("%(name)s will be ticked off on the roster. The name is not stored with the answers.")
        else:
            words = _("You are answering as %(name)s.")
    greeting = format_html('<p class="greeting"><strong>{}</strong></p>', words % {"name": person.name})
    return html.replace(GREETING_PLACE, GREETING_PLACE + greeting, 1)


def browser_has_answered(request: HttpRequest, form: LiveForm) -> bool:
    """It may answer again once that response is withdrawn or deleted."""
    if not form.live.definition["settings"].get("one_per_browser"):
        return False
    sent = request.COOKIES.get(COOKIE, "")
    return sent == UNNAMED or (sent.isalnum() and Response.objects.filter(form_id=form.id, visit=sent).exists())


def remember_browser(reply: HttpResponse, request: HttpRequest, form: LiveForm, visit: Visit) -> HttpResponse:
    """A personal link does not use up the browser, which two children may share."""
    definition, settings = form.live.definition, form.live.definition["settings"]
    if settings.get("one_per_browser") and (visit.person_id is None or settings.get("pick_name")):
        value = UNNAMED if anonymity.is_promised(definition) else visit.digest
        # Only a secure cookie may be sent from another site's frame.
        reach: dict[str, Any] = {"secure": True, "samesite": "None"} if request.is_secure() else {"samesite": "Lax"}
        reply.set_cookie(COOKIE, value, COOKIE_SECONDS, path=share_path(form.slug), httponly=True, **reach)
    return reply


def ask_for_code(request: HttpRequest, form: LiveForm) -> None:
    typed = request.POST.get(CODE_FIELD, "")
    page = {"action": request.get_full_path(), "typed": typed[:200]}
    if request.method != "POST":
        raise _stop("access_code", form, 200, **page)
    try:
        is_right = eligibility.is_the_code(form, typed, request.META.get("REMOTE_ADDR", ""))
    except TooOften as refusal:
        stopped = _stop("access_code", form, 429, minutes=-(-refusal.retry_after // 60), **page)
        stopped.page["Retry-After"] = refusal.retry_after
        raise stopped from None
    if not is_right:
        raise _stop("access_code", form, 403, is_wrong=True, **page)


def _ask_for_name(request: HttpRequest, form: LiveForm) -> Person | None:
    """Picking a name gives no personal link, which would open that person's response."""
    picked, is_open = request.POST.get(PERSON_FIELD), not form.live.definition["settings"].get("roster_only")
    if picked == NOT_LISTED and is_open:
        return None
    people = Person.objects.filter(form_id=form.id, response=None, responded_anonymously=False).order_by("position")
    if person := next((person for person in people if str(person.pk) == picked), None):
        return person
    page = {"action": request.get_full_path(), "code": request.POST.get(CODE_FIELD), "is_open": is_open}
    is_refused = request.method == "POST" and (picked is not None or not is_knocking(request))
    raise _stop("pick_name", form, 409 if is_refused else 200, people=people, is_refused=is_refused, **page)


def _refusal(request: HttpRequest) -> int:
    return 409 if request.method == "POST" else 200


def _stop(template: str, form: LiveForm, status: int, **context: Any) -> Stopped:
    """The description is left out: it may say what only those who get in should read."""
    definition = form.live.definition | {"description": ""}
    if query := context.get("action", "").partition("?")[2]:
        context["kept_query"] = f"{query}&"  # The switch of language keeps the answers that the link fills in.
    return Stopped(page_response(render_page(template, definition, **context), status))
