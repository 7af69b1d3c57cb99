"""What all of the owner's views share: sign-in, the revision shown, and a readable answer when a service refuses."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from forms_backend.errors import BackendError, Forbidden, NotFound, StaleRevision

FormView = Callable[..., HttpResponseBase]

# overlays.js shows a reply with this status as a dialog, and any other failure as a toast.
REFUSED = 422


def owner_view(view: FormView) -> FormView:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, form_id: UUID, **parts: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _ask_to_sign_in(request)
        try:
            return view(request, form_id, **parts)
        except NotFound as error:
            raise Http404(error.message) from error
        except BackendError as error:
            if isinstance(error, Forbidden) and "HX-Request" not in request.headers:
                raise PermissionDenied(error.message) from error
            return _explain(request, error)

    return guarded


def revision_shown(request: HttpRequest) -> int:
    """The draft that the person was looking at. Without it, they might publish changes they have not seen."""
    try:
        return int(request.POST.get("revision", ""))
    except ValueError:
        raise StaleRevision(_("This page did not say which draft it shows.")) from None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    # htmx would swap the sign-in page into a corner of this one. A reload leads there, and back afterwards.
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    return redirect_to_login(request.get_full_path())


def _explain(request: HttpRequest, error: BackendError) -> HttpResponse:
    context = {"problems": error.problems or [error], "is_stale": isinstance(error, StaleRevision)}
    return render(request, "forms/dialogs/refused.html", context, status=REFUSED)
