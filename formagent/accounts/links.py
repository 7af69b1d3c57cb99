from django.conf import settings
from django.urls import reverse


def link_to(page: str, *parts: str) -> str:
    """Built from the settings: a request's Host header is the sender's to choose."""
    return settings.BASE_URL.rstrip("/") + reverse(page, args=parts)
