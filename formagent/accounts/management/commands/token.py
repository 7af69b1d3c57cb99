from typing import Any

from django.core.management import BaseCommand, CommandParser

from formagent.accounts.tokens import issue_token
from formagent.accounts.users import user_for_command
from formagent.management import database


class Command(BaseCommand):
    help = "Prints one new API token. Creates the database and the user if they are missing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", help="whose token it is")

    def handle(self, *, username: str, **options: Any) -> None:
        database.prepare()
        self.stdout.write(issue_token(user_for_command(username)))
