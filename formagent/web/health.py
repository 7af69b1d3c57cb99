from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from formagent.accounts.models import User


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 once the database answers."""
    try:
        User.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
