"""Whether the person's own words ask to publish, close or delete. Every planner's calls to those wait on this.

Patterns decide it, not the network: when they miss a request, it only costs a click.
"""

import re

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span

LONGEST_LINE, LONGEST_REQUEST = 2_000, 120  # characters
_SENTENCE_END = re.compile(r"[。!]+|\.+(?= |$)|(?<=\?)")
_LIST_ITEM = re.compile(r"[-*•·>☐□]|\w{1,2}[.、)] ?\D")


def consented_tools(text: str) -> set[str]:
    tools = {"publish_form"} if asks_to_publish(text) else set()
    sentences = _own_sentences(text)
    if any(wording.has("order_guards.taken_back", sentence) for sentence in sentences):
        return tools
    for sentence in sentences:
        for clause in _clauses(sentence):
            if (tool := wording.classify("orders", clause, "whole")) and _is_an_order(clause, sentence, text):
                tools.add(tool)
    return tools


def asks_to_publish(text: str) -> bool:
    """True for a request of its own, such as "and publish it", unless anything in the message holds it back."""
    sentences = _own_sentences(text)
    return any(map(_asks, sentences)) and not any(wording.has("publish.held_back", part) for part in sentences)


def is_outside_paste(words: str, text: str) -> bool:
    """Words that occur twice do not count, since either place may be the one that was read."""
    return text.count(words) == 1 and any(words.strip() in line for line in _own_lines(text))


def _own_lines(text: str) -> list[str]:
    """The person's own words come before or after what they paste, and are not quoted with ">"."""
    lines = [line.strip() for line in text.strip().splitlines()]
    edges = lines[:1] + lines[1:][-1:]
    if len(lines) > 1:
        first, last = (Span.of(line[:LONGEST_LINE]) for line in edges)
        edges = edges[:1] if wording.has("publish.paste", first) or wording.match("publish.bare", last) else edges
    return [line for line in edges if not line.startswith(">")]


def _own_sentences(text: str) -> list[Span]:
    lines = [Span.of(line) for line in _own_lines(text) if not _LIST_ITEM.match(line)]
    parts = (part for line in lines for part in line.between([m.span() for m in _SENTENCE_END.finditer(line.surface)]))
    return [part.trim(" ") for part in parts if part.trim() and len(part) <= LONGEST_LINE]


def _clauses(sentence: Span) -> list[Span]:
    parts = (part.trim(" ?") for part in wording.split("clause_break", sentence) if len(part) <= LONGEST_REQUEST)
    return [bare for part in parts if (bare := wording.strip("padding", part))]


def _is_a_question(sentence: Span) -> bool:
    return sentence.surface.endswith("?") and not wording.has("publish.polite", sentence)


def _is_an_order(clause: Span, sentence: Span, text: str) -> bool:
    """Whether a request to close or delete is for now, and is no question, negation or item of a list."""
    if wording.match("order_guards.bare", clause):
        return len(wording.strip("padding", Span.of(text.strip()).trim())) == len(clause)
    before, _, after = sentence.raw.partition(clause.raw)
    is_held = any(wording.has(f"order_guards.{rule}", Span.of(f"{before} {after}")) for rule in ("not_now", "doubt"))
    return not (is_held or _is_a_question(sentence) or wording.has("order_guards.listed", Span.of(before)))


def _asks(sentence: Span) -> bool:
    if wording.match("publish.with_creation", wording.strip("padding", sentence), "start"):
        return not wording.has("publish.not_now", sentence)
    clauses = _clauses(sentence)
    requests = [clause for clause in clauses if wording.match("publish.request", clause)]
    # A lone verb after a list may be one more item of it, unless words such as "and then" set it apart.
    if len(clauses) > len(requests) and not wording.match("publish.last_step", sentence, "end"):
        requests = [clause for clause in requests if not wording.match("publish.bare", clause)]
    return bool(requests) and not _is_a_question(sentence) and not wording.has("publish.not_now", sentence)
