import asyncio
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, CommandParser

from formagent.accounts.users import user_for_command
from formagent.management import database
from formagent.tools.registry import all_tools

MISSING_SDK = f'This needs the MCP SDK. In formagent\'s folder, run: {sys.executable} -m pip install -e ".[mcp]"'


class Command(BaseCommand):
    help = "Offers the agent's tools to an MCP client, over standard input and output."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--user", metavar="NAME", help="whose forms the tools work on (default: the owner's)")

    def handle(self, *, user: str | None, **options: Any) -> None:
        if find_spec("mcp") is None:
            raise CommandError(MISSING_SDK)
        from formagent.mcp_server import serve

        database.prepare()
        user_for_command(user)  # A bad name is refused now, not at the first call.
        try:
            tools = all_tools()
        except ImproperlyConfigured as error:
            raise CommandError(error) from None
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(tools, user))
