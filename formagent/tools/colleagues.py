"""What the tools for sharing have in common: which colleagues a name in a message may mean."""

import re
from typing import Any

from django.contrib.auth import get_user_model

from formagent.tools import schemas
from forms_backend.services.access import get_form

COLLEAGUE = {**schemas.text("Their user name, or what the message calls them."), "maxLength": 254}
MOST_OFFERED = 8


def meant_by(words: str, usernames: list[str]) -> list[str]:
    """A user name or an address, or else a part of a name: "Sam" may be sam.lee. With no words, anyone."""
    people = list(get_user_model().objects.filter(username__in=usernames).order_by("username"))
    if not words:
        return [person.username for person in people]
    exact = [person for person in people if words.casefold() in (person.username.casefold(), person.email.casefold())]
    return [person.username for person in exact or [person for person in people if _is_alike(words, person)]]


def state_of_colleague(user: Any, form_id: str, colleague: str = "", **arguments: Any) -> Any:
    account = get_user_model().objects.filter(username=colleague).values_list("pk", "is_active")
    role = get_form(user, form_id).collaborators.filter(user__username=colleague).values_list("pk", "role")
    return [*account, *role]


def _is_alike(words: str, person: Any) -> bool:
    said, name = _parts(words), _parts(person.username)
    return bool(said and name) and (said <= name or name <= said)


def _parts(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name.partition("@")[0].casefold()))
