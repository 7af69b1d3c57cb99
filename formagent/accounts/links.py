from django.urls import reverse

from forms_backend.links import absolute


def link_to(page: str, *parts: str) -> str:
    """Built from the settings: a request's Host header is the sender's to choose."""
    return absolute(reverse(page, args=parts))
