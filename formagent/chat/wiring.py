"""The one place that names the agent's four parts. A setting with a dotted path replaces each."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.module_loading import import_string

from formagent import starters
from formagent.agent import i18n
from formagent.agent.budget import Budget
from formagent.agent.executor import QueueExecutor
from formagent.agent.loop import Agent
from formagent.agent.memory import CallMemory
from formagent.agent.plan import Planner
from formagent.agent.tool_handler import CheckingToolHandler, ToolHandler
from formagent.chat import token_quota
from formagent.chat.memory import StoredMemory
from formagent.chat.models import Run
from formagent.planners import requirements
from formagent.planners.builtin_planner import BuiltinPlanner
from formagent.planners.choice import AttachmentsFirst, ButtonPlanner, choose_planner
from formagent.tools.registry import all_tools

i18n.translate_with(translation.gettext)


def agent_for(run: Run, budget: Budget) -> Agent:
    memory = _part(settings.FORMAGENT_MEMORY, StoredMemory)(run)
    handler = handler_for(run.conversation.user, memory, run.consented)
    executor = _part(settings.FORMAGENT_EXECUTOR, QueueExecutor)(handler, memory, requirements.check)
    return Agent(_planner(run), executor, memory, handler.tools, budget)


def handler_for(user: Any, memory: CallMemory, consented: Collection[str]) -> ToolHandler:
    return _part(settings.FORMAGENT_TOOL_HANDLER, CheckingToolHandler)(all_tools(), user, memory, consented)


def _planner(run: Run) -> Planner:
    if run.button:
        return ButtonPlanner(**run.button)
    if starters.chosen(run.text):  # a card of the gallery means exactly that form
        return BuiltinPlanner()
    replacement = "" if run.planning.get("wanted") else settings.FORMAGENT_PLANNER
    default = partial(choose_planner, **run.planning, is_over_budget=token_quota.is_spent(run.conversation.user))
    return AttachmentsFirst(_part(replacement, default)())


def _part(dotted_path: str, default: Callable[..., Any]) -> Callable[..., Any]:
    return import_string(dotted_path) if dotted_path else default
