"""The panel of a form's settings and look."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from forms_backend.editor.saving import Panel
from forms_backend.editor.settings_form import SettingsForm
from forms_backend.errors import BackendError
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms.images import add_image
from forms_backend.themes.names import THEME_PLACES
from forms_backend.views.guard import REFUSED, owner_view


@require_http_methods(["GET", "POST"])
@owner_view
def settings_panel(request: HttpRequest, form_id: UUID) -> HttpResponse:
    panel = Panel(request, form_id)
    inputs = SettingsForm(panel.draft, request.POST if request.method == "POST" else None)
    if inputs.is_valid() and panel.save(inputs.operations()):
        inputs = SettingsForm(panel.draft)
    return panel.show("editor/settings.html", inputs=inputs, form=panel.form)


@require_POST
@owner_view
def upload_image(request: HttpRequest, form_id: UUID, place: str) -> HttpResponse:
    """Shows the image in the panel. The draft gets it when the panel is saved, along with the rest."""
    form = get_form(request.user, form_id, Need.EDIT)
    if place not in THEME_PLACES:
        raise Http404
    name, refusal = request.POST.get(place, ""), ""
    try:
        name = add_image(request.user, request.FILES.get(f"{place}_file"))
    except BackendError as error:
        refusal = f"{error.message} {error.hint}"
    context = {"form": form, "field": SettingsForm(form.definition, {place: name})[place], "refusal": refusal}
    return render(request, "editor/settings/_image.html", context, status=REFUSED if refusal else 200)
