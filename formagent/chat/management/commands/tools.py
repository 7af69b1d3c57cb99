import json
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError

from formagent.agent.audit import audit
from formagent.tools.registry import all_tools


class Command(BaseCommand):
    help = "Print every tool's contract, and audit it."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            tools = all_tools()
        except ImproperlyConfigured as error:
            raise CommandError(error) from None
        faults = [f"{tool.name}: {fault}" for tool in tools for fault in audit(tool, tools)]
        for tool in tools:
            self.stdout.write(json.dumps(tool.contract(), ensure_ascii=False, indent=2))
        if faults:
            raise CommandError("\n".join(["The audit found:", *faults]))
        self.stdout.write(f"All {len(tools)} contracts pass the audit.")
