"""The model planner: a language model reads the message, and code checks what it read."""

from formagent.planners.llm.config import ModelConfig, configured_model
from formagent.planners.llm.reader import Dialogue, read

__all__ = ["Dialogue", "ModelConfig", "configured_model", "read"]
