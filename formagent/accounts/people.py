"""What the administrator can do about a colleague who leaves."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from formagent.accounts.models import User
from formagent.chat import worker
from formagent.chat.models import Run
from forms_backend.delivery.models import MailRule
from forms_backend.services import handover


def disable(person: User) -> None:
    """Sign-ins and tokens are deleted, so that enabling the person again does not bring them back."""
    with transaction.atomic():
        User.objects.filter(pk=person.pk).update(is_active=False)
        person.api_tokens.all().delete()
        for session in Session.objects.filter(expire_date__gt=timezone.now()):
            if session.get_decoded().get(SESSION_KEY) == str(person.pk):
                session.delete()
    worker.stop(Run.objects.filter(conversation__user=person))


def enable(person: User) -> None:
    User.objects.filter(pk=person.pk).update(is_active=True)


@transaction.atomic
def hand_over(person: User, heir: User) -> None:
    # A rule with no address writes to whoever owns the form.
    MailRule.objects.filter(form__owner=person, address__iexact=person.email).update(address="")
    handover.move_forms(person, heir)
