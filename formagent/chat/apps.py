from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "formagent.chat"

    def ready(self) -> None:
        import_module("formagent.chat.forgetting")  # which listens for deleted responses
