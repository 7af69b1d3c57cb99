"""Every tool: those that ship, those that FORMAGENT_TOOLS names, and those that installed packages offer."""

import runpy
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from formagent.agent.contracts import Tool
from formagent.tools.failures import backend_failures

ENTRY_POINT_GROUP = "formagent.tools"
SHIPPED = [
    "create_form",
    "get_form",
    "edit_form",
    "validate_form_structure",
    "publish_form",
    "undo_edit",
    "redo_edit",
    "restore_version",
    "close_form",
    "reopen_form",
    "duplicate_form",
    "delete_form",
    "delete_form_for_good",
    "find_forms",
    "read_document",
    "notify_by_email",
    "send_receipts",
    "add_webhook",
    "remove_webhook",
    "get_embed_code",
    "add_to_roster",
    "query_roster",
    "remind_roster",
    "query_responses",
    "quiz_results",
    "find_themes",
    "export_responses",
    "delete_response",
    "set_status",
    "write_to_respondents",
    "show_list",
    "share_form",
    "unshare_form",
]


def all_tools() -> list[Tool]:
    sources = [*(f"formagent.tools.{name}" for name in SHIPPED), *_installed(), *settings.FORMAGENT_TOOLS]
    return [_load(source) for source in sources]


def find_tool(name: str) -> Tool | None:
    """None for a tool that a stored chat names and that is no longer installed."""
    return next((tool for tool in all_tools() if tool.name == name), None)


@cache
def _installed() -> list[str]:
    return [entry.module for entry in entry_points(group=ENTRY_POINT_GROUP)]


@cache
def _load(source: str) -> Tool:
    """`source` is a module's dotted name or a file's path."""
    try:
        names = runpy.run_path(source) if source.endswith(".py") else vars(import_module(source))
    except (ImportError, OSError, SyntaxError) as error:
        raise ImproperlyConfigured(f"The tool {source} cannot be loaded: {error}") from error
    if not isinstance(tool := names.get("tool"), Tool):
        raise ImproperlyConfigured(f"{source} must name a Tool as `tool`.")
    guarded = backend_failures()
    return replace(
        tool,
        run=guarded(tool.run),
        propose=tool.propose and guarded(tool.propose),
        standing_consent=tool.standing_consent and guarded(tool.standing_consent),
    )
