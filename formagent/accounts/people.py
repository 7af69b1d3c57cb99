"""What the administrator can do about a colleague who leaves."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from formagent.accounts.models import User
from forms_backend.services.forms.collaborators import stop_notifying

# Sent with `person`, so that whatever still works in their name can stop.
person_disabled = Signal()


def disable(person: User) -> None:
    """Sign-ins, tokens and reset links end for good: enabling the person again does not bring them back."""
    with transaction.atomic():
        User.objects.filter(pk=person.pk).update(is_active=False, disabled_at=timezone.now())
        person.api_tokens.all().delete()
        stop_notifying(person)
        for session in Session.objects.filter(expire_date__gt=timezone.now()):
            if session.get_decoded().get(SESSION_KEY) == str(person.pk):
                session.delete()
    person_disabled.send(sender=User, person=person)


def enable(person: User) -> None:
    User.objects.filter(pk=person.pk).update(is_active=True)
