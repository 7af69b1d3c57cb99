"""Whether a quiz can be passed, and whether it gives its key away."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.marking import is_marked, is_quiz, key_in_words
from forms_backend.errors import Problem
from forms_backend.fields import Element, Refusal, Settings, field_type
from forms_backend.fields.base import error_in, warning_in

_KEY_IN_WORDING = re.compile(r"(?:\b(?:correct answer|answer|ans)|答案)[】\]]?\s*[:：]\s*[^\W_]", re.IGNORECASE)


def quiz_problems(definition: Definition) -> Iterator[Problem]:
    settings = definition["settings"]
    for element in definition["elements"]:
        if "correct" in element and not any(field_type(element).problems(element)):
            yield from _key_problems(element, settings)
        if field_type(element).can_be_marked and _shows_a_key(element):
            message = _("The wording of “%(label)s” seems to give its answer away.")
            yield warning_in(element, "key_shown", message, _("Take the answer out, and set it as the right answer."))
        if is_marked(element) and element["key"] in settings.get("public_results", ()):
            message = _("Everyone can see how others answered “%(label)s” before they answer it.")
            yield warning_in(element, "key_shown", message, _("Take it out of the public results."))
    if "pass_mark" in settings and not is_quiz(definition):
        message = _("There is a pass mark, but no question has a right answer or points.")
        yield Problem("warning", "nothing_marked", None, message, _("Give the questions their right answers."))
    shows_marks = is_quiz(definition) and settings.get("show_marks", "score") in ("score", "answers")
    if settings.get("allow_corrections") and (shows_marks or "time_limit" in settings):
        message = _("People can change their answers after they have seen their marks or their time is up.")
        yield Problem("warning", "second_try", None, message, _("Turn corrections off, unless this is for practice."))


def _shows_a_key(element: Element) -> bool:
    texts = [element["label"], *(option["label"] for option in element.get("options", ()))]
    return any(map(_KEY_IN_WORDING.search, texts))


def _key_problems(element: Element, settings: Settings) -> Iterator[Problem]:
    is_a_set = field_type(element).answer_kind == "choices"
    for answer in [element["correct"]] if is_a_set else element["correct"]:
        if reason := _refusal_of(element, answer, settings):
            message = _("Nobody can give “%(answer)s”, a right answer to “%(label)s”: %(reason)s")
            words = key_in_words(element | {"correct": answer if is_a_set else [answer]})
            hint = _("Change the right answer, or what the question accepts.")
            yield error_in(element, "impossible_key", message, hint, answer=words, reason=reason)
            return


def _refusal_of(element: Element, answer: Any, settings: Settings) -> str:
    kind = field_type(element)
    is_unread = isinstance(answer, str) and kind.answer_kind in ("boolean", "number")
    try:
        posted = {element["key"]: [answer]} if is_unread else kind.as_posted(element, answer)
        kind.read(element, posted, settings)
    except Refusal as refusal:
        return str(refusal)
    return _("This question does not take that kind of answer.") if is_unread else ""
