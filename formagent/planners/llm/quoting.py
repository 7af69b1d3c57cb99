"""Models misquote. What is shown as the person's own words must be cut from their message."""

import re
from difflib import get_close_matches

CLAUSE_END = re.compile(r"[,.;!?](?:\s|$)|[，。；！？\n]")
WORD = re.compile(r"[a-z0-9]+|[^\W_]")  # outside ASCII each letter counts alone, as Chinese has no spaces
LEAST_LIKENESS = 0.6
MAX_COMPARED = 300  # characters; difflib is quadratic


def closest_quote(words: str, message: str) -> str:
    """The stretch of the message that the model meant, or "" if none resembles its words."""
    if exact := re.search(r"\s+".join(map(re.escape, words.split())), message, re.IGNORECASE):
        return exact[0]
    clauses = {clause.strip().lower()[:MAX_COMPARED]: clause.strip() for clause in CLAUSE_END.split(message)}
    close = get_close_matches(words.lower()[:MAX_COMPARED], clauses, n=1, cutoff=LEAST_LIKENESS)
    return clauses[close[0]] if close else ""


def is_made_up(words: str, message: str) -> bool:
    """Whether a supposed quotation has not one word of the message in it."""
    quoted = set(WORD.findall(words.lower()))
    return bool(quoted) and quoted.isdisjoint(WORD.findall(message.lower()))
