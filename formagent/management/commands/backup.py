from pathlib import Path
from typing import Any

from django.core.files.storage import FileSystemStorage, storages
from django.core.management import BaseCommand, CommandParser
from django.utils import timezone

from formagent.management import backups


class Command(BaseCommand):
    help = "Writes the SQLite database, the uploads and the secret key to one file. The server may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target", nargs="?", type=Path, default=Path(), help="a directory (default: this one), or a new NAME.zip"
        )

    def handle(self, *, target: Path, **options: Any) -> None:
        if target.is_dir() or not target.suffix:
            target /= f"formagent-{timezone.now():%Y%m%d-%H%M%S}.zip"
        backups.write(target)
        self.stdout.write(str(target.resolve()))
        if not isinstance(storages["default"], FileSystemStorage):
            self.stderr.write("Uploads in object storage are not in this file. Back up the bucket too.")
