"""The images that came with a message, for either planner."""

import re
from dataclasses import replace
from itertools import takewhile

from django.utils.translation import gettext as _

from formagent.agent.plan import Question
from formagent.agent.situation import Situation, Turn
from formagent.planners.reading import Reading

_READING = re.compile(
    r"\b(?:form|questions?|quiz|survey) (?:from|of|out of|in|on|like) (?:it|th[ie]se?|the (?:photo|picture|image"
    r"|scan))\b"
    r"|\b(?:turn|convert|read|digiti[sz]e|copy|recreate|type up) (?:it|this|the|my)\b|\b(?:paper form|scan|photo of)\b"
    r"|\bmake (?:it|this) (?:into )?an? |识别|扫描|纸质|(?:根据|按照?|照着|把|用)(?:这|它|图|照片).*(?:表单?|问卷|题)",
    re.IGNORECASE,
)
_DECORATING = re.compile(
    r"logo|cover|banner|header|background|option|\bshow\b|封面|背景|标志|选项|配图|插|放[在到]", re.IGNORECASE
)


def unanswered(situation: Situation) -> list[Turn]:
    """The latest turns that ended in a question, oldest first. What they brought is still waiting."""
    return list(takewhile(lambda turn: turn.asked, reversed(situation.history)))[::-1]


def waiting_images(situation: Situation) -> list[str]:
    return list(situation.images) or next((list(t.images) for t in reversed(unanswered(situation)) if t.images), [])


def images_in_reach(situation: Situation) -> list[str]:
    """What "this" or "it" may mean."""
    return waiting_images(situation) or [image for turn in situation.history[-1:] for image in turn.images]


def asks_to_read_them(situation: Situation) -> bool:
    """Whether the message takes its image for a paper form."""
    text = situation.text[:300]
    return bool(waiting_images(situation) and _READING.search(text) and not _DECORATING.search(text))


def where_to_put_it(can_read: bool = False) -> Question:
    answers = [_("Use it as the logo"), _("Use it as the cover image"), _("Show it as a picture in the form")]
    if can_read:
        return Question(_("What is this image for?"), [_("Make a form from it"), *answers])
    text = _(
        "Should this image be the logo, the cover or part of the form? I cannot read questions from a picture. "
        "A model that takes images can; or attach the original file, or type the questions."
    )
    return Question(text, answers)


def asking_about_unused(reading: Reading, situation: Situation, can_read: bool = False) -> Reading:
    """An attached image is never dropped in silence."""
    used = str([edit.operation for edit in reading.edits])
    if reading.question or reading.intent == "look" or all(image in used for image in situation.images):
        return reading
    if not can_read and asks_to_read_them(situation):
        reply = _(
            "I cannot read questions from a picture. "
            "A model that takes images can; or attach the original file, or type the questions."
        )
        return replace(reading, reply=reply, needs_model=True)
    return replace(reading, question=where_to_put_it(can_read), reply="")
