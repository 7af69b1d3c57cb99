"""The images that came with a message, for either planner."""

from dataclasses import replace
from itertools import takewhile

from django.utils.translation import gettext as _

from formagent.agent.plan import Question
from formagent.agent.situation import Situation, Turn
from formagent.planners.reading import Reading


def unanswered(situation: Situation) -> list[Turn]:
    """The latest turns that ended in a question, oldest first. What they brought is still waiting."""
    return list(takewhile(lambda turn: turn.asked, reversed(situation.history)))[::-1]


def waiting_images(situation: Situation) -> list[str]:
    return list(situation.images) or next((list(t.images) for t in reversed(unanswered(situation)) if t.images), [])


def images_in_reach(situation: Situation) -> list[str]:
    """What "this" or "it" may mean."""
    return waiting_images(situation) or [image for turn in situation.history[-1:] for image in turn.images]


def where_to_put_it() -> Question:
    text = _("Should this image be the logo, the cover or part of the form? I cannot read questions from a picture.")
    return Question(
        text, [_("Use it as the logo"), _("Use it as the cover image"), _("Show it as a picture in the form")]
    )


def asking_about_unused(reading: Reading, situation: Situation) -> Reading:
    """An attached image is never dropped in silence."""
    used = str([edit.operation for edit in reading.edits])
    if reading.question or reading.intent == "look" or all(image in used for image in situation.images):
        return reading
    return replace(reading, question=where_to_put_it(), reply="")
