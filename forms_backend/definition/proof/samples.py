"""Made-up answers. None counts until the field's own `read` has accepted it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from forms_backend.definition.proof import texts
from forms_backend.definition.proof.budget import Budget, Undecided
from forms_backend.fields import Element, Posted, Refusal, Settings, field_type

_STEPS_PER_GUESS = 40


class Entry(NamedTuple):
    posted: Posted
    answer: Any


def enter(element: Element, answer: Any, settings: Settings) -> Entry | None:
    """What comes of giving this answer, or of leaving the question blank for None; nothing if it is refused."""
    kind = field_type(element)
    posted = {} if answer is None else kind.as_posted(element, answer)
    try:
        return Entry(posted, kind.read(element, posted, settings))
    except Refusal:
        return None


def posted_samples(elements: list[Element], samples: dict[str, Any]) -> dict[str, list[str]]:
    posted: dict[str, list[str]] = {}
    for element in elements:
        if element["key"] in samples:
            posted |= field_type(element).as_posted(element, samples[element["key"]])
    return posted


def made_up(twins: list[Element], settings: Settings, budget: Budget) -> Iterator[Any]:
    """Answers that all of these questions accept. Running out of them proves nothing."""
    with suppress(Undecided):
        for guess in _guesses(twins, settings, budget):
            entries = (enter(element, guess, settings) for element in twins)
            if all(entry and entry.answer is not None for entry in entries):
                yield guess
            budget.spend(_STEPS_PER_GUESS * len(twins))  # afterwards, so that an easy question never goes short


def _guesses(twins: list[Element], settings: Settings, budget: Budget) -> Iterator[Any]:
    limits = texts.joint_limits(twins)
    elements = [element | limits for element in twins]
    for element in elements:
        with suppress(Refusal):
            yield field_type(element).sample(element, settings)
        if "default" in element:
            yield element["default"]
        if field_type(element).is_hidden:
            yield from ("a", "b")
    for element in filter(texts.is_typed, elements):
        yield from filter(None, [element.get("placeholder")])
        yield from texts.guesses(element, settings, budget)
