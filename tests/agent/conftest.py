import pytest

from formagent.agent.executor import QueueExecutor
from formagent.agent.loop import Agent
from formagent.agent.tool_handler import CheckingToolHandler
from formagent.chat import conversations
from formagent.chat.memory import StoredMemory
from formagent.planners.requirements import check


class Scripted:
    """A planner that gives these plans in turn, and keeps what it was told."""

    def __init__(self, plans):
        self.plans, self.situations = list(plans), []

    def plan(self, situation):
        self.situations.append(situation)
        return self.plans.pop(0)


@pytest.fixture
def owner(transactional_db, owner):
    return owner


@pytest.fixture
def run(owner):
    return conversations.add_message(conversations.start(owner), "do it")


@pytest.fixture
def make_agent(run, owner):
    def make(tools, *plans, consented=()):
        memory = StoredMemory(run)
        handler = CheckingToolHandler(tools, owner, memory, consented)
        return Agent(Scripted(plans), QueueExecutor(handler, memory, check, pauses=(0, 0)), memory, tools)

    return make
