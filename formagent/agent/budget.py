"""How much time and how many tokens a run may spend."""

import threading
import time
from dataclasses import dataclass, field

from formagent.agent.contracts import Json


@dataclass
class Budget:
    seconds: float = float("inf")
    tokens: float = float("inf")
    stopped: threading.Event = field(default_factory=threading.Event)
    tokens_used: int = 0
    started: float = field(default_factory=time.monotonic)

    def charge(self, note: Json) -> None:
        """Count the tokens that a note in the trace reports."""
        self.tokens_used += (note.get("prompt_tokens") or 0) + (note.get("completion_tokens") or 0)

    def is_spent(self) -> bool:
        is_late = time.monotonic() - self.started > self.seconds
        return is_late or self.stopped.is_set() or self.tokens_used >= self.tokens
