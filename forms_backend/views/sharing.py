"""The Share tab: the link, its QR code, and the colleagues who have the form."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from forms_backend import links
from forms_backend.delivery.services import destinations, destinations_warning
from forms_backend.models import Role
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import collaborators
from forms_backend.services.responding import retention
from forms_backend.views.guard import owner_view
from forms_backend.views.wechat import detour


@require_safe
@owner_view
def share(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id, Need.EDIT)
    context = {"form": form, "tab": "share", "roles": Role.choices, "longest_retention": retention.LONGEST_DAYS}
    if form.is_own:
        context["collaborators"] = collaborators.collaborators_of(request.user, form_id)
        context["candidates"] = collaborators.candidates(request.user, form_id)
    return render(request, "forms/share.html", context)


@require_POST
@owner_view
def share_with(request: HttpRequest, form_id: UUID) -> HttpResponse:
    name = request.POST.get("username", "")
    collaborators.share(request.user, form_id, name, request.POST.get("role", ""))
    messages.success(request, _("Saved. %(name)s will find this form in their list.") % {"name": name})
    return HttpResponseClientRefresh()


@require_POST
@owner_view
def unshare(request: HttpRequest, form_id: UUID) -> HttpResponse:
    name = request.POST.get("username", "")
    collaborators.unshare(request.user, form_id, name)
    messages.success(request, _("%(name)s no longer has this form, or its e-mail and webhooks.") % {"name": name})
    if destinations(request.user, form_id):
        messages.warning(request, destinations_warning(request.user, form_id))
    return HttpResponseClientRefresh()


@require_safe
@owner_view
def qr(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id)
    if links.share_url(form) is None:
        raise Http404("A draft has no link to encode.")
    is_saved = "save" in request.GET
    if is_saved and (page := detour(request, form_id, picture_url=request.path)):
        return page
    file_name = slugify(f"{form.name[:60]} qr", allow_unicode=True) + ".png"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=is_saved, filename=file_name)}
    return HttpResponse(links.qr_png(form), content_type="image/png", headers=headers)
