from typing import Any

from django.core.management.base import BaseCommand, CommandError

from formagent.agent.plan import PlannerError
from formagent.management import database
from formagent.model_settings.config import configured_model
from formagent.planners.llm import trial
from formagent.tools.registry import all_tools


class Command(BaseCommand):
    help = "Put a few sample requests to the model, and say how it did. Fails unless all come out right."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        database.prepare()
        config = configured_model()
        if config is None:
            raise CommandError("No model is set up. Set OPENAI_API_KEY or OPENAI_BASE_URL, or choose one on the page.")
        self.stdout.write(f"{config.model} at {config.host}, with the profile {config.provider}")
        results = []
        try:
            for result in trial.try_out(config, all_tools()):
                results.append(result)
                self.stdout.write(f"{'right' if result.is_right else 'WRONG'}  {result.seconds:5.1f} s  {result.skill}")
        except PlannerError as error:
            raise CommandError(str(error)) from None
        self.stdout.write(trial.verdict(results)[1])
        if not all(result.is_right for result in results):
            raise SystemExit(1)
