import pytest
from django.utils.crypto import get_random_string

from formagent.agent.plan import Plan, Step
from formagent.agent.tool_handler import CheckingToolHandler
from formagent.chat import conversations
from formagent.chat.memory import StoredMemory
from formagent.tools import all_tools


@pytest.fixture
def call(transactional_db, owner):
    """Calls a tool through the Tool Handler, with consent."""

    def call_tool(tool, user=owner, **arguments):
        memory = StoredMemory(conversations.add_message(conversations.start(user), get_random_string(8)))
        memory.record_plan(Plan("test", steps=[Step("a", "", tool)]))
        return CheckingToolHandler(all_tools(), user, memory, [tool]).call("a", tool, arguments)

    return call_tool
