"""A form's roster, its personal links, and who has answered."""

from typing import Annotated, Any

from ninja import Field, Router, Schema

from forms_backend import limits, links
from forms_backend.api.paging import MAX_PAGE_SIZE, PageSize
from forms_backend.api.requests import ApiRequest
from forms_backend.name_lists import Listed
from forms_backend.services.access import Need, get_form
from forms_backend.services.forms import roster

router = Router(tags=["roster"])


class Entry(Schema):
    name: str
    email: str | None = None


class People(Schema):
    people: list[Entry] = Field(description=f"At most {limits.MAX_ROSTER}, in the order in which to list them.")


class PersonDetail(Schema):
    id: int
    name: str
    email: str | None
    link: str | None = Field(description="Personal, and it works once the form is published. Null unless you may edit.")
    responded: bool


class RosterPage(Schema):
    count: int
    next: str | None
    items: list[PersonDetail]


class Invitations(Schema):
    only_uninvited: bool = Field(False, description="Leave out those who have had their link by e-mail.")


class InvitationsSent(Schema):
    count: int
    without_address: int
    too_soon: int = Field(description="Left out, because they were written to within the last hour.")


@router.get("/forms/{form_id}/roster", response=RosterPage)
def list_roster(
    request: ApiRequest,
    form_id: str,
    responded: bool | None = None,
    offset: Annotated[int, Field(ge=0, le=limits.MAX_ROSTER)] = 0,
    limit: PageSize = MAX_PAGE_SIZE,
) -> dict[str, Any]:
    """In the order in which they were given. It says who has answered, and never when or what."""
    form = get_form(request.auth, form_id, Need.READ_RESPONSES)
    people = [person for person in roster.people_of(request.auth, form_id) if responded in (None, person.responded)]
    items = [
        {
            "id": person.pk,
            "name": person.name,
            "email": person.email or None,
            "link": links.personal_url(form.slug, person.key) if form.may_edit else None,
            "responded": person.responded,
        }
        for person in people[offset : offset + limit]
    ]
    query = request.GET.copy()
    query["offset"] = str(offset + limit)
    following = request.build_absolute_uri(f"?{query.urlencode()}") if offset + limit < len(people) else None
    return {"count": len(people), "next": following, "items": items}


@router.put("/forms/{form_id}/roster", response=RosterPage)
def replace_roster(request: ApiRequest, form_id: str, body: People) -> dict[str, Any]:
    """It holds at once. Whoever stays keeps their link and their response, and whoever goes loses the link."""
    get_form(request.auth, form_id, Need.EDIT)
    roster.replace(request.auth, form_id, (Listed(entry.name, entry.email or "") for entry in body.people))
    return list_roster(request, form_id)


@router.post("/forms/{form_id}/roster/invitations", response=InvitationsSent)
def invite_roster(request: ApiRequest, form_id: str, body: Invitations) -> roster.Written:
    """E-mails those who have not answered their link: as an invitation the first time, and then as a reminder."""
    return roster.write_to(request.auth, form_id, only_uninvited=body.only_uninvited)
