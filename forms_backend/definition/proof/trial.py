"""Trial fill: made-up answers go through the code that reads real submissions. Nothing is stored."""

from dataclasses import dataclass, field

from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.fields import Posted


@dataclass
class Trial:
    ways: int = 0  # that were accepted
    reached: set[str] = field(default_factory=set)


def try_ways(definition: Definition, ways: list[Posted], excused: set[str]) -> Trial:
    """`excused` are the questions for which no answer could be made up, and which may therefore be refused."""
    trial = Trial()
    for posted in ways:
        outcome = read_answers(definition, posted)
        if outcome.errors.keys() <= excused:
            trial.ways += 1
            trial.reached.update(outcome.shown)
    return trial
