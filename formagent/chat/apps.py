from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "formagent.chat"

    def ready(self) -> None:
        from formagent.accounts.people import person_disabled
        from formagent.chat.worker import stop_runs_of

        person_disabled.connect(stop_runs_of)
        import_module("formagent.chat.redaction")  # which listens for deleted responses
