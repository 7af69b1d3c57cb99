"""The one place that names the agent's four parts. A setting with a dotted path replaces each."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from formagent.agent.executor import QueueExecutor
from formagent.agent.loop import Agent
from formagent.agent.tool_handler import CheckingToolHandler
from formagent.chat.memory import StoredMemory
from formagent.chat.models import Run
from formagent.planners.planners import ButtonPlanner, configured_planner
from formagent.tools import all_tools


def agent_for(run: Run) -> Agent:
    memory = _part(settings.FORMAGENT_MEMORY, StoredMemory)(run)
    make_handler = _part(settings.FORMAGENT_TOOL_HANDLER, CheckingToolHandler)
    handler = make_handler(all_tools(), run.conversation.user, memory, run.consented)
    executor = _part(settings.FORMAGENT_EXECUTOR, QueueExecutor)(handler, memory)
    planner = ButtonPlanner(**run.button) if run.button else _part(settings.FORMAGENT_PLANNER, configured_planner)()
    return Agent(planner, executor, memory, handler.tools)


def _part(dotted_path: str, default: Callable[..., Any]) -> Callable[..., Any]:
    return import_string(dotted_path) if dotted_path else default
