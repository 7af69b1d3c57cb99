"""What fits in a model's context. No two models count tokens alike, so the estimate leans high."""

import re

from formagent.agent.contracts import Json

SHORTEST_REPLY, LONGEST_REPLY = 300, 6_000
REPLY_TOKENS_PER_LINE = 15  # the JSON around one question
PICTURE = 2_000  # tokens
FRAMING = 5  # tokens that a server puts around each message
QUESTION_START = re.compile(r"(?m)^(?=\W{0,3}(?:Q|第)?\d+\s*[.)、．题]|#)")
BREAKS = (
    QUESTION_START,
    re.compile(r"(?<=\n)"),
    re.compile(r"(?<=[.;?!] )|(?<=[。；？！])"),
    re.compile(r"(?<=[,，、 ])"),
)


def tokens(text: str) -> int:
    plain = len(text.encode("ascii", "ignore"))
    return plain // 3 + (len(text) - plain) * 3 // 2 + 1


def size_of(messages: list[Json]) -> int:
    """A content that is no text holds a picture."""
    return sum((tokens(m["content"]) if isinstance(m["content"], str) else PICTURE) + FRAMING for m in messages)


def clipped(text: str, room: int) -> str:
    while text and (size := tokens(text)) > room:
        text = text[: len(text) * max(room, 0) // size]
    return text


def reply_tokens(text: str) -> int:
    """A reply quotes each question and then writes it out."""
    return SHORTEST_REPLY + 2 * tokens(text) + REPLY_TOKENS_PER_LINE * text.count("\n")


def sections(text: str, room: int) -> list[str]:
    """The text in parts, each of which fits the room together with its reply. Questions stay whole if they can."""
    parts = [""]
    for piece in _pieces(text, room, 0):
        if parts[-1] and not _fits(parts[-1] + piece, room):
            parts.append("")
        parts[-1] += piece
    return parts


def _fits(text: str, room: int) -> bool:
    reply = reply_tokens(text)
    return reply <= LONGEST_REPLY and tokens(text) + reply <= room


def _pieces(text: str, room: int, level: int) -> list[str]:
    if len(text) <= 1 or _fits(text, room):
        return [text]
    middle = len(text) // 2
    split = BREAKS[level].split(text) if level < len(BREAKS) else [text[:middle], text[middle:]]
    return [piece for part in split for piece in _pieces(part, room, level + 1)]
