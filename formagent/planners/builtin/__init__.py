"""The built-in planner: a trained reader, and the code that carries out what it reads. README.md is its map."""

from formagent.planners.builtin.consent import asks_to_publish, consented_tools, is_outside_paste
from formagent.planners.builtin.reader import read

__all__ = ["asks_to_publish", "consented_tools", "is_outside_paste", "read"]
