"""WeChat's browser drops downloads in silence, so they go by way of a page that can be opened in another browser."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from forms_backend.services.access import get_form

DETOUR = "from_wechat"


def detour(request: HttpRequest, form_id: UUID, picture_url: str = "") -> HttpResponse | None:
    """The page to show in place of a download, or None if the download can go ahead.

    The other browser gets a page too: a download straight after signing in would leave the sign-in form on screen.
    """
    is_in_wechat = "MicroMessenger" in request.headers.get("User-Agent", "")
    query = request.GET.copy()
    if not query.pop(DETOUR, None):
        query[DETOUR] = "1"
        return redirect(f"{request.path}?{query.urlencode()}") if is_in_wechat else None
    context = {
        "form": get_form(request.user, form_id),
        "is_in_wechat": is_in_wechat,
        "download_url": f"{request.path}?{query.urlencode()}",
        "picture_url": picture_url,
    }
    return render(request, "forms/open_in_browser.html", context)
