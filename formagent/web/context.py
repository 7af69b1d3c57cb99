from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest

from forms_backend import disk


def filing(request: HttpRequest) -> dict[str, str]:
    """A site hosted in mainland China must show its ICP filing number on its first page."""
    return {"icp_number": settings.FORMAGENT_ICP_NUMBER}


def disk_space(request: HttpRequest) -> dict[str, Callable[[], str]]:
    return {"disk_space": lambda: disk.space().name}
