import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from formagent import database
from formagent.accounts.users import user_for_command
from formagent.chat import conversations, worker
from formagent.chat.results import result_of
from forms_backend.errors import BackendError


class Command(BaseCommand):
    help = "Make one request from the terminal, through the same agent as the chat."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("text", help="the request, in English or Chinese")
        parser.add_argument("--publish", action="store_true", help="publish the form and print its link")
        parser.add_argument("--json", action="store_true", help="print what the REST API would answer")
        parser.add_argument("--user", metavar="NAME", help="whose form it is (default: the owner's)")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            text = conversations.checked(options["text"])
        except BackendError as error:
            raise CommandError(f"{error.message} {error.hint}") from None
        database.prepare()
        conversation = conversations.start(user_for_command(options["user"]))
        consent = ["publish_form"] if options["publish"] else []
        run = worker.finish(conversations.add_message(conversation, text, consent=consent))
        result = result_of(run)
        self.stdout.write(json.dumps(result, ensure_ascii=False, indent=2) if options["json"] else _as_text(result))
        if run.failed:
            raise SystemExit(1)


def _as_text(result: dict[str, Any]) -> str:
    steps = [f"[{step['status']}] {step['description']}" for step in result["steps"]]
    elements = (result["definition"] or {}).get("elements", [])
    questions = [f"  {element['label']} ({element['type']})" for element in elements]
    return "\n".join([f"Planner: {result['planner']}", *steps, *questions, result["reply"]])
