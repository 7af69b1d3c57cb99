from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from formagent.accounts.models import User
from forms_backend import disk

BY_SPACE = {
    disk.Space.AMPLE: (200, "ok\n"),
    disk.Space.LOW: (200, "ok, but the disk is nearly full\n"),
    disk.Space.FULL: (503, "The disk is full.\n"),
}


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 once the database answers, and for as long as it has room for a response."""
    try:
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    status, text = BY_SPACE[disk.space()]
    return HttpResponse(text, status=status, content_type="text/plain")
