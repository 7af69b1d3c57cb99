"""Gives one person's forms to another. Who may order that is the host application's decision."""

from django.db import transaction

from forms_backend import events
from forms_backend.delivery.models import MailRule, Webhook
from forms_backend.models import Collaborator, Form
from forms_backend.services.access import User


@transaction.atomic
def move_forms(giver: User, heir: User) -> None:
    """Those in the bin move too. The giver keeps no access, and the heir no longer needs a share."""
    forms = Form.objects.filter(owner=giver)
    # A rule with no address writes to whoever owns the form.
    MailRule.objects.filter(form__owner=giver, address__iexact=giver.email).update(address="")
    for model in (MailRule, Webhook):  # The heir answers for these now.
        model.objects.filter(form__owner=giver, set_by=giver).update(set_by=heir)
    Collaborator.objects.filter(form__owner=giver, user=heir).delete()
    for form_id in forms.values_list("pk", flat=True):
        events.announce(events.form_group(form_id), what="form")
    forms.update(owner=heir)
