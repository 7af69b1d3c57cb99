"""A few sample requests whose results code can judge, to find out how a model does before anyone relies on it."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Tool
from formagent.agent.situation import Draft, Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.llm.causes import NoReading
from formagent.planners.llm.parts import read
from formagent.planners.reading import Reading
from formagent.planners.steps import form_after
from forms_backend.definition.normal_form import normalise
from forms_backend.fields import Element

VISIT = {
    "name": "Museum visit",
    "elements": [
        {"key": "visitor", "type": "text", "label": "Visitor", "required": True},
        {"key": "town", "type": "text", "label": "Home town"},
        {"key": "guide", "type": "yes_no", "label": "Do you want a guide?"},
    ],
}


@dataclass(frozen=True)
class Sample:
    skill: Any
    message: str
    is_right: Callable[[list[Element], Reading], bool]  # of the questions that the form then has
    has_form: bool = True
    language: str = "en"


@dataclass(frozen=True)
class Result:
    skill: str
    is_right: bool
    seconds: float


def _each(name: str, elements: list[Element]) -> list[Any]:
    return [element.get(name) for element in elements]


def _has_options(element: Element, *labels: str) -> bool:
    return [option["label"].lower() for option in element.get("options", [])] == list(labels)


SAMPLES = [
    Sample(
        gettext_lazy("Make a form from a list"),
        "A form for the bike shed: owner, email, and frame size (small or large).",
        lambda made, reading: len(made) == 3 and made[1]["type"] == "email" and _has_options(made[2], "small", "large"),
        has_form=False,
    ),
    Sample(
        gettext_lazy("Make a form in Chinese"),
        "借书登记：书名（必填）、归还日期",
        lambda made, reading: _each("type", made) == ["text", "date"] and _each("required", made) == [True, False],
        has_form=False,
        language="zh-hans",
    ),
    Sample(
        gettext_lazy("Change one thing and leave the rest"),
        "We don't need to know where they live after all.",
        lambda made, reading: made == [element for element in normalise(VISIT)["elements"] if element["key"] != "town"],
    ),
    Sample(
        gettext_lazy("Add a condition"),
        "Ask those who want a guide for their phone number.",
        lambda made, reading: (
            _each("show_if", made) == [None] * 3 + [{"field": "guide", "op": "equals", "value": True}]
        ),
    ),
    Sample(
        gettext_lazy("Answer a question without changing the form"),
        "Which of these can't be skipped?",
        lambda made, reading: not reading.edits and "visitor" in reading.reply.lower(),
    ),
]


def try_out(config: ModelConfig, tools: Sequence[Tool]) -> Iterator[Result]:
    """Raises `PlannerError` if the model cannot be asked at all. A reply that cannot be used is a wrong result."""
    for sample in SAMPLES:
        draft = Draft("", 1, normalise(VISIT), "draft") if sample.has_form else None
        situation, started = Situation(sample.message, sample.language, draft, tools=tools), time.monotonic()
        try:
            reading = read(situation, config)
            form = form_after(reading, situation)
            is_right = form is not None and sample.is_right(form["elements"], reading)
        except NoReading as error:
            if not error.is_the_models_fault:
                raise
            is_right = False
        yield Result(str(sample.skill), is_right, time.monotonic() - started)


def verdict(results: list[Result]) -> tuple[str, str]:
    """Its level, and what the results mean."""
    right = sum(result.is_right for result in results)
    score = _("It got %(right)d of %(all)d sample requests right.") % {"right": right, "all": len(results)}
    if right == len(results):
        return "success", _("It works. %(score)s") % {"score": score}
    if right == len(results) - 1:
        return "warning", _("It works, but check what it makes. %(score)s") % {"score": score}
    advice = _("The connection works, but the model is weak. %(score)s Choose a stronger one, or use none.")
    return "warning", advice % {"score": score}
