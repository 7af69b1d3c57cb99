"""What a respondent's private pages say of their place on the waiting list and of their status."""

from typing import NamedTuple

from forms_backend.delivery import outbox
from forms_backend.delivery.models import Kind
from forms_backend.languages import worded
from forms_backend.models import Response
from forms_backend.services.live import waiting_list
from forms_backend.services.live.state import LiveForm


class Standing(NamedTuple):
    place: int | None
    is_told: bool  # by e-mail, on getting a seat
    status: str

    @property
    def may_change(self) -> bool:
        return bool(self.place or self.status)


def standing_of(form: LiveForm, response: Response) -> Standing:
    status = worded(response.status) if form.live.statuses and not response.screened_out else ""
    if not response.waiting:
        return Standing(None, False, status)
    is_told = outbox.has_mail_server() and bool(outbox.address_for(response, Kind.MOVED_UP))
    return Standing(waiting_list.place_of(form, response), is_told, status)
