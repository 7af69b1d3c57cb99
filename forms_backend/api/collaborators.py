"""The colleagues with whom a form is shared. Only its owner may see or change them."""

from django.db.models import QuerySet
from ninja import Field, Router, Schema, Status

from forms_backend.api.requests import ApiRequest
from forms_backend.models import Collaborator, Role
from forms_backend.services.forms import collaborators

router = Router(tags=["sharing"])


class RoleChoice(Schema):
    role: Role


class CollaboratorDetail(Schema):
    username: str = Field(validation_alias="user.username")
    role: Role


@router.get("/forms/{form_id}/collaborators", response=list[CollaboratorDetail])
def list_collaborators(request: ApiRequest, form_id: str) -> QuerySet[Collaborator]:
    """The colleagues who have this form, by name."""
    return collaborators.collaborators_of(request.auth, form_id)


@router.put("/forms/{form_id}/collaborators/{username}", response=CollaboratorDetail)
def share_form(request: ApiRequest, form_id: str, username: str, choice: RoleChoice) -> Collaborator:
    """Shares the form with a colleague, or changes their role."""
    return collaborators.share(request.auth, form_id, username, choice.role)


@router.delete("/forms/{form_id}/collaborators/{username}", response={204: None})
def unshare_form(request: ApiRequest, form_id: str, username: str) -> Status:
    """Takes the form away from a colleague, at once."""
    collaborators.unshare(request.auth, form_id, username)
    return Status(204, None)
