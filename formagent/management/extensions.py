"""The host's own tools and parts of the agent. A wrong name stops the command, instead of failing every message."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.utils.module_loading import import_string

from formagent.tools.registry import all_tools

PARTS = ["FORMAGENT_PLANNER", "FORMAGENT_EXECUTOR", "FORMAGENT_TOOL_HANDLER", "FORMAGENT_MEMORY"]


def check() -> None:
    for name in PARTS:
        try:
            if dotted_path := getattr(settings, name):
                import_string(dotted_path)
        except ImportError as error:
            raise CommandError(
                f"{name} cannot be loaded: {error}. Write it as module.Class, and name its folder in PYTHONPATH."
            ) from error
    try:
        if settings.FORMAGENT_TOOLS:
            all_tools()
    except ImproperlyConfigured as error:
        raise CommandError(str(error)) from error
