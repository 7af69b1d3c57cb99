"""Requests about one person: to share the form with a colleague, to take that back, or to delete their response.

Each only leads to a button that says exactly what will happen, so the rules may be loose.
"""

from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Sketch, option_label
from formagent.planners.builtin.text import Span, fold
from formagent.planners.reading import Call

LONGEST_MESSAGE = 1000  # Anything longer is a brief or a paste.
REQUESTS = ("unshare_form", "share_form", "delete_response")


def take_people(situation: Situation) -> tuple[list[Call], str]:
    """The calls that the message asks for, and the message without their words."""
    text = situation.text
    if len(text) > LONGEST_MESSAGE:
        return [], text
    rest, wishes = lift("people", text, lambda wish: _is_meant(wish, situation))
    requests = [wish for wish in wishes if wish.kind in REQUESTS]
    if not requests:
        return [], text
    # "Sam has left, he shouldn't see it": the other pieces say who, or how far, and count only beside a request.
    named = next((wish["who"] for wish in wishes if wish["who"]), Span.of(""))
    is_read_only = any(wish.kind == "read_only" for wish in wishes)
    calls: list[Call] = []
    for wish in requests:
        call = _call(wish, (wish["who"] or named).unquoted().raw, is_read_only)
        if all((call.tool, call.arguments) != (other.tool, other.arguments) for other in calls):
            calls.append(call)
    return calls, rest.strip(" \n,.;!?，。；！？")


def _call(wish: Wish, who: str, is_read_only: bool) -> Call:
    if wish.kind == "delete_response":
        return Call(wish.kind, {"who": who}, wish.words)
    arguments = {"colleague": who}
    if wish.kind == "share_form":
        may_edit = wording.has("people_cues.editing", Span.open(wish.words))
        is_denied = is_read_only or wording.has("people_cues.denial", Span.open(wish.words))
        arguments["role"] = "editor" if may_edit and not is_denied else "reader"
    return Call(wish.kind, arguments, wish.words)


def _is_meant(wish: Wish, situation: Situation) -> bool:
    draft = situation.draft
    if wording.has("people_cues.dictation", wish.before):
        return False
    if wish.kind == "delete_response" and not (draft and draft.status != "draft"):
        return False
    if (name := wish["bare"].raw) and not ("@" in name or (" " in name and name.istitle())):
        return False  # "Delete Jane Doe" is a person, and "delete shoe size" a question that is not there.
    return not (draft and wish["who"] and _is_on_the_form(wish["who"], Sketch.of(draft.definition, [])))


def _is_on_the_form(who: Span, sketch: Sketch) -> bool:
    """ "Remove the phone entry" is about a question, and "remove the Saturday booking" about an option."""
    words = f" {who.unquoted().surface} "
    labels = [label for field in sketch.fields for label in (field.label, *map(option_label, field.options))]
    return any(words in f" {fold(label)} " or (not words.isascii() and words.strip() in label) for label in labels)
