"""The colleagues with whom a form is shared. Only its owner may see or change them."""

from django.db.models import QuerySet
from ninja import Field, Router, Schema

from forms_backend.api.requests import ApiRequest
from forms_backend.delivery.services import destinations
from forms_backend.models import Collaborator, Role
from forms_backend.services.forms import collaborators

router = Router(tags=["sharing"])


class RoleChoice(Schema):
    role: Role


class CollaboratorDetail(Schema):
    username: str = Field(validation_alias="user.username")
    role: Role


class Unshared(Schema):
    still_sent_to: list[str] = Field(description="The e-mail address and the webhooks' hosts that still get responses.")


@router.get("/forms/{form_id}/collaborators", response=list[CollaboratorDetail])
def list_collaborators(request: ApiRequest, form_id: str) -> QuerySet[Collaborator]:
    """The colleagues who have this form, by name."""
    return collaborators.collaborators_of(request.auth, form_id)


@router.put("/forms/{form_id}/collaborators/{username}", response=CollaboratorDetail)
def share_form(request: ApiRequest, form_id: str, username: str, choice: RoleChoice) -> Collaborator:
    """Shares the form with a colleague, or changes their role."""
    return collaborators.share(request.auth, form_id, username, choice.role)


@router.delete("/forms/{form_id}/collaborators/{username}", response=Unshared)
def unshare_form(request: ApiRequest, form_id: str, username: str) -> Unshared:
    """Takes the form away from a colleague, at once. The e-mail and webhooks that they set up stop."""
    collaborators.unshare(request.auth, form_id, username)
    return Unshared(still_sent_to=destinations(request.auth, form_id))
