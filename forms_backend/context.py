from typing import Any

from django.http import HttpRequest

from forms_backend.services.access import forms_of


def side_list(request: HttpRequest) -> dict[str, Any]:
    """The signed-in person's forms. The query runs only on pages that show them."""
    # Error pages can be rendered before the authentication middleware has run.
    user = getattr(request, "user", None)
    if user is None or not user.is_authenticated:
        return {}
    return {"forms": forms_of(user)}
