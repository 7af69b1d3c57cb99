"""What a themed page fetches. The address says all there is to say, so neither view asks the database."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from forms_backend.respond.notices import not_found
from forms_backend.services.forms.images import stored_bytes
from forms_backend.themes.palette import stylesheet

_stylesheet = lru_cache(maxsize=256)(stylesheet)


@require_safe
def colours(request: HttpRequest, digits: str) -> HttpResponse:
    # Not for ever: an upgrade may derive other shades.
    return _file(_stylesheet(f"#{digits}").encode(), "text/css", "public, max-age=86400")


@require_safe
def image(request: HttpRequest, place: str, name: str) -> HttpResponse:
    content = stored_bytes(name, place) or stored_bytes(name, "cover")  # Older images lack the sizes of pictures.
    if content is None:
        return not_found(request)
    return _file(content, "image/webp", "public, max-age=31536000, immutable")


def _file(content: bytes, content_type: str, caching: str) -> HttpResponse:
    headers = {"Cache-Control": caching, "Content-Length": str(len(content)), "X-Content-Type-Options": "nosniff"}
    return HttpResponse(content, content_type=content_type, headers=headers)
