import contextlib
import errno
import socket
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from uvicorn.supervisors import Multiprocess

from formagent.accounts.first_visit import one_time_code
from formagent.accounts.users import has_owner
from formagent.config import addresses
from formagent.gateway.connections import server_config
from formagent.management import database, extensions
from forms_backend import hosting


class Command(BaseCommand):
    help = "Migrates the database, then serves pages, WebSockets, static files and background work."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        # formagent.cli has already passed these two to the settings, which is where they are read.
        parser.add_argument("--host", help="address to listen on; 0.0.0.0 lets your network in (default: 127.0.0.1)")
        parser.add_argument("--port", help="port to listen on (default: 8000)")
        parser.add_argument("--workers", type=int, default=1, help="number of server processes (default: 1)")

    def handle(self, *, workers: int, **options: Any) -> None:
        _check_workers(workers)
        extensions.check()
        with _listen(settings.HOST, settings.PORT) as listener:
            database.prepare()
            config = server_config("formagent.asgi:application", workers=workers, lifespan="on")
            if workers == 1:  # Workers are sent the configuration, and load the application themselves.
                config.load()
            self.stdout.write(_greeting())
            connection.close()
            # Uvicorn shuts down in order on Ctrl+C, and then raises it again.
            with contextlib.suppress(KeyboardInterrupt):
                if workers == 1:
                    uvicorn.Server(config).run(sockets=[listener])
                else:
                    Multiprocess(config, sockets=[listener]).run()


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers > 1 and not settings.REDIS_URL:
        raise CommandError(
            "--workers above 1 needs REDIS_URL. Without Redis, live updates and rate limits stay in one process."
        )
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError(
            "--workers above 1 needs PostgreSQL, named by DATABASE_URL. "
            "SQLite has one writer at a time, so more processes would only wait for each other."
        )


def _listen(host: str, port: int) -> socket.socket:
    """Takes the port first, so that a second server stops before it touches the first one's database."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1
            raise CommandError(
                f"Port {port} is already in use. Stop the program that has it, or choose another port: "
                f"`formagent serve --port {other}` or `make run PORT={other}`."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def _greeting() -> str:
    local_url = addresses.local_url(settings.HOST, settings.PORT)
    lines = [f"formagent is running at {local_url}"]
    if local_url != hosting.share_base_url():
        lines.append(f"Share links start with {hosting.share_base_url()}")
    lines.append(f"Data directory: {settings.DATA_DIR}")
    if not has_owner():
        lines.append("Open the address to create the owner's account.")
        lines.append(f"One-time code, if the page asks for it: {one_time_code()}")
    return "\n".join([*lines, "Press Ctrl+C to stop."])
