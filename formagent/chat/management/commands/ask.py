import json
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management.base import BaseCommand, CommandError, CommandParser

from formagent.accounts.users import user_for_command
from formagent.chat import conversations, worker
from formagent.chat.models import Run
from formagent.chat.results import result_of
from formagent.chat.trace import trace_of
from formagent.documents import attachments
from formagent.management import database, extensions
from formagent.tools import publish_form
from forms_backend.errors import BackendError


class Command(BaseCommand):
    help = "Make one request from the terminal, through the same agent as the chat."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("text", help="the request, in English or Chinese")
        parser.add_argument("--publish", action="store_true", help="publish the form and print its link")
        parser.add_argument("--json", action="store_true", help="print what the REST API would answer")
        parser.add_argument("--user", metavar="NAME", help="whose form it is (default: the owner's)")
        parser.add_argument("--attach", metavar="FILE", type=Path, help="a questionnaire to make the form from")
        parser.add_argument("--trace", action="store_true", help="also print every plan, call, prompt and raw reply")
        parser.add_argument("--planner", choices=["builtin", "model"], default="", help="default: the model, if any")
        parser.add_argument(
            "--no-fallback", action="store_true", help="the built-in planner does not step in if the model fails"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        extensions.check()
        database.prepare()
        try:
            run = worker.finish(_send(options))
        except BackendError as error:
            raise CommandError(f"{error.message} {error.hint}") from None
        result, trace = result_of(run), {"trace": trace_of(run)} if options["trace"] else {}
        if options["json"]:
            self.stdout.write(_as_json(result | trace))
        else:
            self.stdout.write("\n".join([*map(_as_json, trace.values()), _as_text(result)]))
        if run.failed:
            raise SystemExit(1)


def _send(options: dict[str, Any]) -> Run:
    user = user_for_command(options["user"])
    return conversations.add_message(
        conversations.start(user),
        options["text"],
        consent=[publish_form.tool.name] if options["publish"] else [],
        attachments=[_attach(user, options["attach"])] if options["attach"] else [],
        planning={"wanted": options["planner"], "helped": not options["no_fallback"]},
    )


def _attach(user: Any, path: Path) -> str:
    try:
        with path.open("rb") as file:
            return str(attachments.store(user, File(file, name=path.name)).pk)
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def _as_text(result: dict[str, Any]) -> str:
    steps = [f"[{step['status']}] {step['description']}" for step in result["steps"]]
    elements = (result["definition"] or {}).get("elements", [])
    questions = [f"  {element['label']} ({element['type']})" for element in elements]
    return "\n".join([f"Planner: {result['planner']}", *steps, *questions, result["reply"]])
