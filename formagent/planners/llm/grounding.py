"""Whether what a planner wrote has ground in what the person wrote. Works on word stems, and on Chinese characters."""

import re
import unicodedata
from functools import lru_cache

from formagent.agent.situation import Situation

WORD = re.compile(r"[a-z]+|[0-9]+|[^\W_]")
STEM = 4  # letters
FILLER = re.compile(
    "an?|the|of|to|for|in|on|at|and|or|is|are|be|do|does|did|your?|my|our|their|they|i|we|it|what|which|how|please|any|s"
    "|[的您你请吗是否]"
)


def written_by_person(situation: Situation) -> str:
    """The message, its documents, and the last message if this one answers a question about it."""
    earlier = [turn.text for turn in situation.history[-1:] if turn.asked]
    return "\n".join([*earlier, situation.text, *(found["text"] for found in situation.found("read_document"))])


@lru_cache(maxsize=1024)
def stems(text: str) -> frozenset[str]:
    words = WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("e-mail", "email"))
    return frozenset(
        word if word.isdigit() else (word.removesuffix("s") or word)[:STEM]
        for word in words
        if not FILLER.fullmatch(word)
    )


def support(words: str, source: str) -> float:
    """The share of the words that the source has too."""
    wanted = stems(words)
    return len(wanted & stems(source)) / len(wanted) if wanted else 1.0


def likeness(one: str, other: str) -> float:
    shared = stems(one) & stems(other)
    return 2 * len(shared) / (len(stems(one)) + len(stems(other))) if shared else float(one == other)
