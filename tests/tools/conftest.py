import pytest

from formagent.agent.plan import Plan, Step
from formagent.agent.tool_handler import CheckingToolHandler
from formagent.chat import conversations
from formagent.chat.memory import StoredMemory
from formagent.tools.registry import all_tools


@pytest.fixture
def call(transactional_db, owner):
    """Calls a tool through the Tool Handler, with consent."""

    def call_tool(tool, user=owner, said="do it", **arguments):
        memory = StoredMemory(conversations.add_message(conversations.start(user), said))
        memory.record_plan(Plan("test", steps=[Step("a", "", tool)]))
        return CheckingToolHandler(all_tools(), user, memory, [tool]).call("a", tool, arguments)

    return call_tool
