"""Weighs the signs of a misreading, and names the stretches to blame. benchmarks/fit_doubt.py makes the weights."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from formagent.agent.contracts import Json
from formagent.planners.builtin.doubt.signs import Outcome, Stretch, Vocabulary, stretches_of
from formagent.planners.reading import Reading

MODEL_FILE = Path(__file__).with_name("weights.json")
MOST_NAMED = 2
SHORT_MESSAGE = 20  # words
ALLOWANCE = 0.01  # for each further word: a long message shows more signs by chance


@dataclass(frozen=True)
class Model:
    weights: dict[str, float]
    threshold: float
    vocabulary: Vocabulary

    def weigh(self, stretch: Stretch) -> float:
        return sum(self.weights.get(sign, 0) * count for sign, count in stretch.signs.items())

    def worst(self, stretches: list[Stretch]) -> list[Stretch]:
        return sorted(stretches, key=self.weigh, reverse=True)[:MOST_NAMED]

    def doubt(self, stretches: list[Stretch]) -> float:
        length = sum(stretch.words.size for stretch in stretches)
        return sum(map(self.weigh, self.worst(stretches))) - ALLOWANCE * max(0, length - SHORT_MESSAGE)


@cache
def _model() -> Model:
    stored = json.loads(MODEL_FILE.read_text(encoding="utf-8"))
    vocabulary = Vocabulary(frozenset(stored["plain"].split()), frozenset(stored["labels"].split()))
    return Model(stored["weights"], stored["threshold"], vocabulary)


def doubtful_words(text: str, draft: Json | None, reading: Reading, margin: float = 0) -> list[str]:
    """The least understood stretches, verbatim, if the message as a whole was probably misread, or nearly so."""
    model = _model()
    stretches = stretches_of(text, Outcome(reading, draft), model.vocabulary)
    if model.doubt(stretches) <= model.threshold - margin:
        return []
    worst = model.worst(stretches)
    return [stretch.words.raw for stretch in worst if model.weigh(stretch) >= model.weigh(worst[0]) * 2 / 3]
