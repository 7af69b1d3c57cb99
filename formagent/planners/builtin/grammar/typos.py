"""Mends slips in the long words that requests turn on: two letters swapped, or one left out."""

import re
from functools import cache

LONGEST_MESSAGE = 300  # A longer one is a brief or a paste, whose spelling is the writer's.
WORDS = (
    "access",
    "applicant",
    "application",
    "applications",
    "delete",
    "download",
    "email",
    "notify",
    "response",
    "responses",
    "upload",
)
SHORTEST_TO_SHORTEN = 5  # "Emil" is no slip for "email".
_WORD = re.compile(r"""["“][^"”]*["”]|\S*[@/]\S*|[A-Za-z]+""")


def mended(text: str) -> str:
    """Quotations and addresses stay as they are."""
    if len(text) > LONGEST_MESSAGE:
        return text
    return _WORD.sub(lambda found: _slips().get(found[0].lower(), found[0]), text)


@cache
def _slips() -> dict[str, str]:
    slips = {}
    for word in WORDS:
        for n in range(1, len(word) - 1):
            slips[word[:n] + word[n + 1] + word[n] + word[n + 2 :]] = word
            if len(word) > SHORTEST_TO_SHORTEN:
                slips[word[:n] + word[n + 1 :]] = word
    return {slip: word for slip, word in slips.items() if slip not in WORDS}
