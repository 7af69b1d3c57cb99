"""The built-in planner: a small compiler from a message to a reading. README.md in this folder is its map."""

from formagent.planners.builtin.consent import asks_to_publish, consented_tools, is_outside_paste
from formagent.planners.builtin.grammar.typos import mended
from formagent.planners.builtin.reader import read
from formagent.planners.builtin.wishes.people import take_people

__all__ = ["asks_to_publish", "consented_tools", "is_outside_paste", "mended", "read", "take_people"]
