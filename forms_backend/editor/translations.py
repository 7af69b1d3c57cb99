"""The screen on which a form is translated by hand, with each text beside its source."""

from difflib import get_close_matches
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from forms_backend import languages, limits
from forms_backend.definition import Definition
from forms_backend.definition.hints import shorten
from forms_backend.definition.translations import mentions_in, source_texts, translations_of, untranslated
from forms_backend.errors import InvalidEdit
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import drafts, translating
from forms_backend.views.guard import REFUSED, owner_view, revision_shown

PAGE_SIZE = 150
MOST_COMPARED, LONGEST_COMPARED = 50, 200  # difflib is quadratic


class Line(NamedTuple):
    name: str  # of its input
    source: str
    text: str
    earlier: tuple[str, str] | None  # the wording that it probably had before, and that one's translation
    lost: list[str]  # earlier answers that the source quotes and the text does not


@require_http_methods(["GET", "POST"])
@owner_view
def translations(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form, tag = get_form(request.user, form_id, Need.EDIT), request.GET.get("lang", "")
    if request.method == "GET":
        return _show(request, form, form.definition, form.revision)
    revision = revision_shown(request)
    shown = drafts.draft_at(form, revision)
    query = {"lang": tag, "page": request.POST.get("page", "1")}
    try:
        if "add" in request.POST:
            tag = request.POST.get("language_typed", "").strip() or request.POST.get("language", "")
            translating.translate(request.user, form_id, tag, {})
            query = {"lang": languages.canonical(tag)}
        elif "remove" in request.POST:
            translating.remove_language(request.user, form_id, tag)
            messages.success(request, _("The language was removed. Undo, on the Build tab, brings it back."))
            query = {}
        else:
            translating.translate(request.user, form_id, tag, _changed(request, shown, tag))
            messages.success(request, _("Saved. Visitors see it once you publish."))
    except InvalidEdit as error:
        return _show(request, form, shown, revision, error)
    return redirect(reverse("forms:translations", args=[form_id], query=query))


def _changed(request: HttpRequest, shown: Definition, tag: str) -> dict[str, str]:
    """What was left as shown is left out, so that it cannot undo anybody's work."""
    known = translations_of(shown).get(tag, {})
    typed = {source: _typed(request, source, known.get(source, "")) for source in source_texts(shown)}
    if long := next((source for source, text in typed.items() if len(text) > limits.MAX_PROSE_LENGTH), None):
        message = _("“%(name)s” is longer than %(limit)s characters.")
        raise InvalidEdit(message % {"name": shorten(typed[long]), "limit": limits.MAX_PROSE_LENGTH})
    return {source: text for source, text in typed.items() if text != known.get(source, "")}


def _typed(request: HttpRequest, source: str, stored: str) -> str:
    return request.POST.get(_input_name(source), stored).replace("\r\n", "\n").strip()


def _input_name(source: str) -> str:
    return f"text-{sha256(source.encode()).hexdigest()[:16]}"


def _show(request: HttpRequest, form: Form, draft: Definition, revision: int, error: Any = None) -> HttpResponse:
    every, sources, own = translations_of(draft), source_texts(draft), draft["settings"]["language"]
    tag = asked if (asked := request.GET.get("lang")) in every else min(every, default="")
    known = every.get(tag, {})
    page = Paginator(list(sources) if tag else [], PAGE_SIZE).get_page(request.GET.get("page"))
    former = {source[:LONGEST_COMPARED]: (source, text) for source, text in known.items() if source not in sources}
    compared = list(former)[-MOST_COMPARED:]

    def line(source: str) -> Line:
        text = _typed(request, source, known.get(source, ""))
        alike = [] if text else get_close_matches(source[:LONGEST_COMPARED], compared, 1)
        lost = ["{{" + name + "}}" for name in sorted(mentions_in(source) - mentions_in(text or source))]
        return Line(_input_name(source), source, text, former[alike[0]] if alike else None, lost)

    context = {
        "form": form,
        "tab": "build",
        "revision": revision,
        "error": error,
        "own": own,
        "own_name": languages.name_of(own),
        "tag": tag,
        "name": tag and languages.name_of(tag),
        "has_catalogue": tag and languages.nearest([tag], languages.CATALOGUES),
        "offered": [(one, languages.name_of(one), len(untranslated(draft, one))) for one in sorted(every)],
        "others": [one for one in languages.language_names(also=own) if one[0] not in (own, *every)],
        "page": page,
        "lines": [line(source) for source in page],
    }
    return render(request, "editor/translations.html", context, status=REFUSED if error else 200)
