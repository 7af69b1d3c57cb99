"""Requests that are a call to a tool, such as "undo that". Each is a rule under `actions`, named after its tool."""

from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.consent import NEED_CONSENT, consented_tools
from formagent.planners.builtin.grammar.phrases import number
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span, fold
from formagent.planners.reading import Call

MOST_REPEATS = 10


def lift_actions(text: str, situation: Situation) -> tuple[str, list[Call]]:
    """The text without its requests for tools, and the calls that they ask for."""
    rest, wishes = lift("actions", text, lambda wish: _is_meant(wish, text, situation))
    calls: list[Call] = []
    for wish in wishes:
        # "Undo that, put it back how it was" says one thing twice.
        if all(call.tool != wish.kind for call in calls):
            arguments = {"number": number(wish["version"])} if wish["version"] else {}
            calls += [Call(wish.kind, arguments, wish.words) for _ in range(number(wish["count"]) or 1)]
    return rest, calls


def _is_meant(wish: Wish, text: str, situation: Situation) -> bool:
    if wish.kind in NEED_CONSENT:
        return wish.kind in consented_tools(text)
    if wish["version"] and not number(wish["version"]):
        return False
    if wish["count"] and not 0 < (number(wish["count"]) or 0) <= MOST_REPEATS:
        return False
    if wish["lost"] and not _was_just_removed(wish["lost"], situation):
        return False
    is_listed = wording.has("action_guards.listed", wish.before)
    return not is_listed and not wording.has("action_guards.not_now", wish.before)


def _was_just_removed(words: Span, situation: Situation) -> bool:
    """To put a field back is an undo only if the last message did nothing but take it out."""
    if not situation.history:
        return False
    last = situation.history[-1]
    fields = Sketch.of(situation.draft.definition, []).fields if situation.draft else []
    name = wording.strip("reference_padding", words).unquoted()
    return (
        fold(name.raw) in fold(last.text)
        and wording.has("action_guards.removal", Span.of(last.text[:300]))
        and not last.touched
        and (bool(situation.found("undo_edit")) or not by_name(name, fields))  # after the undo, it is back
    )
