"""Fills a new data directory at each app's first migration. Run it as a program; it prints the form's id."""

import hashlib

import django
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

SLUG, TOKEN, FINGERPRINT = "potteryday23", "fa_from-before-the-upgrade", "5" * 32
CONVERSATION = "0b9d7c1e-5a43-4f0e-9c57-3f2a6d8e1b04"
ANSWERS = {"name": "张伟", "slot": "morning"}
OPTIONS = [{"value": "morning", "label": "Morning"}, {"value": "evening", "label": "Evening"}]
# Written out, so that it does not follow changes to the normal form.
DEFINITION = {
    "format": 1,
    "name": "Pottery day",
    "description": "",
    "elements": [
        {"key": "name", "type": "text", "label": "Name", "required": True},
        {"key": "slot", "type": "radio", "label": "Slot", "required": False, "options": OPTIONS},
    ],
    "settings": {"language": "en", "time_zone": "UTC"},
}


def main():
    django.setup()
    firsts = [(app, "0001_initial") for app in ("accounts", "forms_backend", "chat")]
    model = MigrationExecutor(connection).migrate(firsts).apps.get_model

    user = model("accounts.User").objects.create(username="owner", is_owner=True)
    model("accounts.ApiToken").objects.create(user_id=user.pk, digest=hashlib.sha256(TOKEN.encode()).hexdigest())
    form = model("forms_backend.Form").objects.create(
        owner_id=user.pk, slug=SLUG, name="Pottery day", definition=DEFINITION
    )
    model("forms_backend.Revision").objects.create(form_id=form.pk, number=1, definition=DEFINITION, author_id=user.pk)
    form.live_id = model("forms_backend.Version").objects.create(form_id=form.pk, number=1, definition=DEFINITION).pk
    form.save()
    model("forms_backend.Response").objects.create(
        form_id=form.pk, version_id=form.live_id, answers=ANSWERS, fingerprint=FINGERPRINT
    )
    model("chat.Conversation").objects.create(pk=CONVERSATION, user_id=user.pk, form_id=form.pk)

    # This first migration needs later ones of the forms.
    model = MigrationExecutor(connection).migrate([("delivery", "0001_initial")]).apps.get_model
    model("delivery.MailRule").objects.create(form_id=form.pk, address="owner@example.org")
    print(form.pk)


if __name__ == "__main__":
    main()
