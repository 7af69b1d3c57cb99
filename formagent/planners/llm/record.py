"""How often a model has lately slipped in ways that code can prove. Kept until the server stops."""

from collections import deque

from formagent.planners.llm.config import ModelConfig
from formagent.planners.llm.window import SMALL_WINDOW

REMEMBERED = 20  # readings
LEAST_CLEAN_SHARE = 0.65
MOST_SLIPS_AT_ONCE = 2


class Record:
    def __init__(self, config: ModelConfig) -> None:
        # Most models start in good standing. One with a small window is likely a small one, and has to earn it.
        start = [True, False, False] if config.context_tokens <= SMALL_WINDOW else [True] * 3
        self.clean = deque(start, maxlen=REMEMBERED)

    @property
    def is_good(self) -> bool:
        clean = list(self.clean)
        return sum(clean) >= LEAST_CLEAN_SHARE * len(clean)

    def add(self, slips: int) -> bool:
        """Whether the reading that had these slips is to be trusted."""
        self.clean.append(not slips)
        return self.is_good and slips <= MOST_SLIPS_AT_ONCE


_records: dict[tuple[str, str], Record] = {}


def record_of(config: ModelConfig) -> Record:
    return _records.setdefault((config.base_url, config.model), Record(config))
