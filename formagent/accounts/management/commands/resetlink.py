from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from formagent.accounts.models import User
from formagent.accounts.resets import reset_link
from formagent.accounts.users import user_for_command
from formagent.management import database


class Command(BaseCommand):
    help = "Prints a link with which someone chooses a new password. It works once, within an hour."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", help="whose password it is")

    def handle(self, *, username: str, **options: Any) -> None:
        database.prepare()
        if not User.objects.filter(username=User.normalize_username(username)).exists():
            raise CommandError(f"There is no user named {username!r}. Capital letters count.")
        self.stdout.write(reset_link(user_for_command(username)))
