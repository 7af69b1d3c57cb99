"""Whether the person's own words ask to publish, close or delete. Every planner's calls to those wait on this."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import clauses
from formagent.planners.builtin.grammar.options import shield_options
from formagent.planners.builtin.layout.lines import lines_of
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import is_pleasantry
from formagent.planners.builtin.text import Span

LONGEST_REQUEST = 120  # characters
NEED_CONSENT = ("close_form", "delete_form")  # besides publishing


def consented_tools(text: str) -> set[str]:
    tools = {"publish_form"} if asks_to_publish(text) else set()
    if not wording.has("cues.actions", Span.open(text)) or wording.has("action_guards.taken_back", Span.of(text)):
        return tools
    for line in _outside_paste([line.words for line in lines_of(text) if not line.marker], text):
        tools |= {wish.kind for wish in lift("actions", line.raw, lambda wish: _is_an_order(wish, text))[1]}
    return tools


def _is_an_order(wish: Wish, text: str) -> bool:
    """Whether a request to close or delete is for now, and is no question, negation or item of a list."""
    if wish.kind not in NEED_CONSENT or wording.has("action_guards.listed", wish.before):
        return False
    whole = Span.of(text.strip())
    if wording.match("action_guards.bare", wish.fit.span):
        return len(wording.strip("wish_padding", whole.trim())) == len(wish.words)
    sentence = next((part for part in clauses.sentences(whole) if wish.words in part.raw), whole)
    own = next((line for line in sentence.raw.splitlines() if wish.words in line), sentence.raw)
    if wording.match("publish.polite", wording.strip("filler", Span.of(own)), "start"):
        own = wording.strip("wish_padding", Span.of(own).trim(" ?")).raw
    around = Span.of(own.replace(wish.words, " "))
    is_question = around.surface.rstrip().endswith("?")
    return not (is_question or any(wording.has(f"action_guards.{rule}", around) for rule in ("not_now", "doubt")))


def asks_to_publish(text: str) -> bool:
    """True for a request of its own, such as "and publish it", unless anything in the message holds it back."""
    if not wording.has("publish.cue", Span.open(text)):
        return False
    own_lines = [line.words for line in lines_of(text) if not line.marker]
    sentences = [sentence for line in _outside_paste(own_lines, text) for sentence in clauses.sentences(line)]
    if any(wording.has("publish.held_back", sentence) for sentence in sentences):
        return False
    return any(_asks(sentence) for sentence in sentences if len(sentence) <= clauses.LONGEST_SENTENCE)


def is_outside_paste(words: str, text: str) -> bool:
    """Words that occur twice do not count, since either place may be the one that was read."""
    return text.count(words) == 1 and bool(_outside_paste([Span.of(words.strip())], text))


def _outside_paste(lines: list[Span], text: str) -> list[Span]:
    """The person's own words come before or after what they paste, and are not quoted with ">"."""
    written = [line.strip() for line in text.strip().splitlines()]
    edges = [line for line in written[:1] + written[-1:] if not line.startswith(">")]
    if len(written) > 1 and (wording.has("publish.paste", Span.of(written[0])) or _is_bare_label(written[-1])):
        edges = edges[:1]
    return [line for line in lines if any(line.raw in edge for edge in edges)]


def _is_bare_label(line: str) -> bool:
    return wording.match("publish.bare", Span.of(line)) is not None


def _asks(sentence: Span) -> bool:
    if wording.has("publish.not_now", sentence):
        return False
    if wording.match("publish.with_creation", wording.strip("request", wording.strip("filler", sentence)), "start"):
        return True
    pieces = [piece for clause in clauses.clauses(shield_options(sentence)) for piece in clauses.pieces(clause)]
    requests = [piece for piece in pieces if _is_request(piece)]
    is_listed = len(pieces) > 1 and not all(_is_request(piece) or is_pleasantry(piece) for piece in pieces)
    return any(not (is_listed and _may_be_listed(piece, sentence)) for piece in requests)


def _may_be_listed(piece: Span, sentence: Span) -> bool:
    """A lone verb after a list may be one more item of it, unless words such as "and then" set it apart."""
    return bool(wording.match("publish.bare", piece.trim())) and not wording.match("publish.last_step", sentence, "end")


def _is_request(piece: Span) -> bool:
    if len(piece) > LONGEST_REQUEST:
        return False
    bare = wording.strip("filler", piece.trim(" ?.!。,"))
    if piece.surface.rstrip().endswith("?") and not wording.match("publish.polite", bare, "start"):
        return False
    bare = wording.strip("filler", wording.strip("request", bare))
    return wording.match("publish.request", bare) is not None


def is_about_publishing(piece: Span) -> bool:
    """Whether the piece asks to publish or not to, and so is no field."""
    if wording.match("publish.noun_like", piece.trim()):
        return False
    return _is_request(piece) or wording.match("publish.held_back", piece.trim(" ?.!。,")) is not None
