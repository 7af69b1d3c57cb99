"""What a label says about its question."""

from functools import lru_cache

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span


@lru_cache(maxsize=20_000)
def implied_type(label: str) -> str | None:
    return wording.classify("implies", Span.of(label[:200]).trim(" ?:"), "anywhere")


def concept(name: str) -> str | None:
    """The common question, the same in every language, that this is one name for."""
    return wording.classify("concepts", Span.of(name[:200]), "whole")
