from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from formagent.management import backups


class Command(BaseCommand):
    help = "Unpacks a backup into the data directory, which must be new or empty."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", type=Path, help="a file that `formagent backup` wrote")

    def handle(self, *, source: Path, **options: Any) -> None:
        backups.restore(source)
        self.stdout.write(f"Restored into {settings.DATA_DIR}. Start the server with `formagent serve`.")
