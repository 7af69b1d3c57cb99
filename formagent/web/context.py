from django.conf import settings
from django.http import HttpRequest


def filing(request: HttpRequest) -> dict[str, str]:
    """A site hosted in mainland China must show its ICP filing number on its first page."""
    return {"icp_number": settings.FORMAGENT_ICP_NUMBER}
