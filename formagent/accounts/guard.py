from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

View = Callable[..., HttpResponse]


def administrator_view(view: View) -> View:
    """For the account made at the first visit. To anyone else the page does not exist."""

    @never_cache
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        if not getattr(request.user, "is_owner", False):
            raise Http404
        return view(request, **parts)

    return guarded
