"""The Share tab and its QR code."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from forms_backend import links
from forms_backend.services.access import get_form
from forms_backend.views.guard import owner_view


@require_safe
@owner_view
def share(request: HttpRequest, form_id: UUID) -> HttpResponse:
    return render(request, "forms/share.html", {"form": get_form(request.user, form_id), "tab": "share"})


@require_safe
@owner_view
def qr(request: HttpRequest, form_id: UUID) -> HttpResponse:
    form = get_form(request.user, form_id)
    if links.share_url(form) is None:
        raise Http404("A draft has no link to encode.")
    file_name = slugify(f"{form.name[:60]} qr", allow_unicode=True) + ".png"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=False, filename=file_name)}
    return HttpResponse(links.qr_png(form), content_type="image/png", headers=headers)
