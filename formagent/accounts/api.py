"""The profile over REST. Tokens are left to their page, so that one which leaks cannot make more."""

from typing import Any

from ninja import Router, Schema
from ninja.errors import ValidationError

from formagent.accounts.forms import ProfileForm
from forms_backend.api.requests import ApiRequest

router = Router(tags=["profile"])


class Profile(Schema):
    username: str
    email: str
    time_zone: str
    region: str


class ProfileChanges(Schema):
    email: str | None = None
    time_zone: str | None = None
    region: str | None = None


@router.get("/profile", response=Profile)
def get_profile(request: ApiRequest) -> dict[str, Any]:
    """Whose token this is, and the time zone and region that their new forms start with."""
    return _profile_of(request.auth)


@router.patch("/profile", response=Profile)
def change_profile(request: ApiRequest, changes: ProfileChanges) -> dict[str, Any]:
    """Takes a zone such as `Asia/Shanghai` and a region such as `CN`. What is left out stays as it is."""
    user: Any = request.auth
    form = ProfileForm(_profile_of(user) | changes.model_dump(exclude_none=True), instance=user)
    if not form.is_valid():
        raise ValidationError([{"loc": [name], "msg": errors[0]} for name, errors in form.errors.items()])
    user.save(update_fields=list(form.fields))  # The whole row could undo a disabling of a moment ago.
    return _profile_of(user)


def _profile_of(user: Any) -> dict[str, Any]:
    return {"username": user.username, "email": user.email, **user.form_defaults}
