"""Writing to everyone who matches a filter. What is sent is exactly what a preview showed, and it is sent once."""

import json
import secrets
from dataclasses import dataclass

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from forms_backend import limits
from forms_backend.delivery.models import Delivery, Kind, Message
from forms_backend.delivery.outbox import address_for, has_mail_server, no_mail_server
from forms_backend.delivery.services import CannotNotify
from forms_backend.errors import BackendError
from forms_backend.fields.characters import storable
from forms_backend.models import Form
from forms_backend.services.access import FormId, Need, User, changing, get_form
from forms_backend.services.reports.filters import ResponseFilter, Selection


class PreviewOutdated(BackendError):
    status = 409
    code = "preview_outdated"


@dataclass(frozen=True)
class Audience:
    addresses: dict[int, str]  # by the response's id. An address that was given twice is here once.
    without_address: int


@dataclass(frozen=True)
class Preview:
    audience: Audience
    subject: str
    body: str
    reply_to: str
    nonce: str

    @property
    def digest(self) -> str:
        shown = json.dumps([self.audience.addresses, self.subject, self.body])
        return salted_hmac("message", shown, algorithm="sha256").hexdigest()[:32]

    @property
    def confirmation(self) -> str:
        return self.nonce + self.digest


def audience_of(form: Form, chosen: ResponseFilter) -> Audience:
    """Without those on the waiting list or screened out, unless the filter asks for them."""
    found: dict[str, tuple[int, str]] = {}
    without_address = 0
    for response in Selection(form, chosen.of_those_admitted(form)).responses().order_by("id").iterator(chunk_size=500):
        if address := address_for(response, Kind.MESSAGE):
            found.setdefault(address.lower(), (response.pk, address))
        else:
            without_address += 1
        if len(found) > limits.MAX_RECIPIENTS:
            message = _("A message can go to at most %(most)s people.") % {"most": limits.MAX_RECIPIENTS}
            raise CannotNotify(message, code="too_many_recipients", hint=_("Narrow the filter."))
    return Audience(dict(found.values()), without_address)


def preview(user: User, form_id: FormId, chosen: ResponseFilter, subject: str, body: str) -> Preview:
    form = get_form(user, form_id, Need.EDIT)
    subject, body = " ".join(storable(subject).split()), storable(body.replace("\r\n", "\n")).strip()
    if not has_mail_server():
        hint = _("Copy the addresses from the page “Write to them”, and use your own mail program.")
        raise CannotNotify(no_mail_server(), code="no_mail_server", hint=hint)
    if not (0 < len(subject) <= limits.MAX_NAME_LENGTH and 0 < len(body) <= limits.MAX_PROSE_LENGTH):
        message = _("Give a subject of up to %(subject)s characters, and a message of up to %(body)s.")
        most = {"subject": limits.MAX_NAME_LENGTH, "body": limits.MAX_PROSE_LENGTH}
        raise CannotNotify(message % most, code="bad_message")
    audience = audience_of(form, chosen)
    if not audience.addresses:
        hint = _("A message goes to the answer to the form’s first e-mail question.")
        raise CannotNotify(_("Nobody who matches gave an e-mail address."), code="no_recipients", hint=hint)
    return Preview(audience, subject, body, user.email, secrets.token_hex(16))


def send(user: User, form_id: FormId, chosen: ResponseFilter, subject: str, body: str, confirmation: str) -> int:
    """Puts it in the outbox, and returns for how many. `confirmation` is that of the preview that was shown."""
    with changing(user, form_id, Need.EDIT) as form:
        if sent := Message.objects.filter(form=form, confirmation=storable(confirmation)).first():
            return sent.deliveries.count()
        now = preview(user, form_id, chosen, subject, body)
        if not (confirmation.isalnum() and confirmation[len(now.nonce) :] == now.digest):
            message = _("The message or its recipients have changed since the preview, so nothing was sent.")
            raise PreviewOutdated(message, hint=_("Check the new preview, then send it."))
        written = Message.objects.create(
            form=form, confirmation=confirmation, subject=now.subject, body=now.body, reply_to=now.reply_to
        )
        Delivery.objects.bulk_create(
            Delivery(form=form, kind=Kind.MESSAGE, written=written, response_id=pk, recipient=address)
            for pk, address in now.audience.addresses.items()
        )
    return len(now.audience.addresses)
