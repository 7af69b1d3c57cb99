"""Reads a message in two parts: what it says of the form's look, and then the rest as if that had not been said."""

from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.situation import Situation, Turn
from formagent.planners.builtin.lifting import lift
from formagent.planners.builtin.sketch import is_pleasantry
from formagent.planners.builtin.sources.dispatch import REWINDS, Reader
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wishes.theme import ThemeWish, lift_theme
from formagent.planners.images import (
    asking_about_unused,
    images_in_reach,
    unanswered,
    waiting_images,
    where_to_put_it,
)
from formagent.planners.reading import Edit, Reading


def read_with_theme(situation: Situation, read: Reader) -> Reading:
    rest, wishes = _lift(situation.text, situation)
    if situation.images and not wishes and not _says_something(lift("source_requests", rest)[0]):
        return Reading("talk", question=where_to_put_it())
    history, earlier = _without_waiting_wishes(situation)
    if not wishes and not earlier:
        return asking_about_unused(read(situation), situation)
    if wishes and situation.draft and not situation.found("read_document") and not _says_something(rest):
        reading = Reading("edit", reasoning=_("The message is about the form’s look."))
    else:
        reading = read(replace(situation, text=rest, history=history))
    # Calls run after edits, so an undo must go first on its own, or it would undo these.
    if wishes and (rewinds := [call for call in reading.calls if call.tool in REWINDS]):
        return Reading("look", calls=rewinds)
    has_a_form = bool(reading.edits or reading.base or (wishes and situation.draft))
    if reading.question or reading.intent == "look" or not has_a_form:
        return reading
    return asking_about_unused(_with_wishes(reading, earlier + wishes, situation), situation)


def _lift(text: str, situation: Situation) -> tuple[str, list[ThemeWish]]:
    draft = situation.draft.definition if situation.draft else None
    return lift_theme(text, draft, has_image=bool(waiting_images(situation)))


def _says_something(text: str) -> bool:
    return any(map(str.isalnum, text)) and not is_pleasantry(Span.of(text[:200]))


def _without_waiting_wishes(situation: Situation) -> tuple[list[Turn], list[ThemeWish]]:
    """A request that was answered with a question keeps its wishes for the answer."""
    waiting = unanswered(situation)
    lifted = [_lift(turn.text, situation) for turn in waiting]
    history = list(situation.history[: len(situation.history) - len(waiting)])
    history += [replace(turn, text=rest) for turn, (rest, _wishes) in zip(waiting, lifted, strict=True)]
    return history, [wish for _rest, wishes in lifted for wish in wishes]


def _with_wishes(reading: Reading, wishes: list[ThemeWish], situation: Situation) -> Reading:
    edits, placed = [], list(dict.fromkeys(wish.place for wish in wishes if wish.place))
    for wish in wishes:
        images = images_in_reach(situation) if wish.points else waiting_images(situation)
        if wish.place and not images:
            reading.leftovers.append(wish.words)
            reading.assumptions.append(
                _("To add a logo or a cover image, attach the picture with the paperclip and say which it is.")
            )
            continue
        settings = {wish.place: images[placed.index(wish.place) % len(images)]} if wish.place else wish.settings
        edits.append(Edit({"op": "set", "changes": {"settings": settings}}, wish.words))
    intent = "edit" if reading.intent == "talk" else reading.intent
    return replace(reading, intent=intent, edits=[*reading.edits, *edits], reply="")
