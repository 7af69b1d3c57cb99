"""What a label says about its field."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.text import Span

LONGEST_NAME = 7  # words in a field's name, as against a question or a sentence


def implied_type(label: str) -> str | None:
    return wording.classify("implies", Span.of(label).trim(" ?:"), "anywhere")


def concept(words: Span) -> str | None:
    """The common field, the same in every language, that the words are one name for."""
    return wording.classify("concepts", words, "whole")


def is_question(words: Span) -> bool:
    return words.surface.endswith("?") or wording.match("question", words, "start") is not None


def is_name_like(words: Span) -> bool:
    """Whether the words could name a thing, and are not a sentence."""
    relative = wording.match("relative_clause", words, "end")  # "the date it was lost"
    name = relative.before if relative and relative.before else words
    modifier = wording.match("modifier", name, "start")  # the same, where the clause comes first
    name = modifier.after if modifier and modifier.after and not wording.has("statement", modifier.words) else name
    return 0 < name.size <= LONGEST_NAME and not wording.has("sentence_like", name)


def is_familiar(words: Span) -> bool:
    """Whether the words name something that forms often ask for."""
    name = wording.strip("padding", words[:LONGEST_PIECE].trim(" *?:_"))
    bracket = name.surface.find("(")
    name = name[:bracket].trim() if bracket > 0 else name
    if wording.match("familiar_start", name, "start"):
        return name.size <= 2 * LONGEST_NAME
    return is_name_like(name) and bool(concept(name) or wording.match("familiar", name, "end"))


def may_have_options(label: str) -> bool:
    is_free = concept(Span.of(label)) == "name" or wording.match("free_text", Span.of(label), "end")
    if wording.has("never_has_options", Span.of(label)):
        return False
    return implied_type(label) in (None, "text", "textarea", "yes_no") and not is_free


def is_bare_option(words: Span) -> bool:
    return is_name_like(words) and not is_familiar(words) and not wording.match("next_field", words, "start")


def are_bare_options(items: list[Span]) -> bool:
    return not mostly_familiar(items) and all(
        is_name_like(item) and not concept(item) and "(" not in item.surface for item in items
    )


def mostly_familiar(items: list[Span]) -> bool:
    return bool(items) and 2 * sum(map(is_familiar, items)) >= len(items)


def split_run_on(words: Span) -> list[Span]:
    """The names in a list that has no punctuation, such as "name email phone"."""
    written_out = wording.rewrite("shared_noun", words)
    if written_out != words.raw:  # "first and last name"
        return [Span.of(part.strip()) for part in written_out.split(" ; ")]
    parts, rest = [], words
    while rest:
        fits = (wording.longest(f"concepts.{name}", rest, "start") for name in wording.names("concepts"))
        fit = max(filter(None, fits), key=lambda fit: len(fit.words), default=None)
        if not fit:
            break
        parts.append(fit.words)
        rest = fit.after
    # Two names side by side are usually one: "company name".
    if len(parts) >= 3 or (len(parts) == 2 and all(wording.match("stands_alone", p) for p in [*parts, rest] if p)):
        return [*parts, rest] if rest else parts
    return [words]
