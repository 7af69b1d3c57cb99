"""Trial fill: made-up answers go through the code that reads real submissions. Nothing is stored."""

from dataclasses import dataclass, field

from forms_backend.definition import Definition
from forms_backend.definition.answers import read_answers
from forms_backend.definition.groups import nested, own_key
from forms_backend.definition.proof.groups import in_rows
from forms_backend.definition.proof.wiring import takes_answer
from forms_backend.fields import Posted


@dataclass
class Trial:
    ways: int = 0  # that were accepted
    reached: set[str] = field(default_factory=set)


def try_ways(definition: Definition, ways: list[Posted], excused: set[str]) -> Trial:
    """The definition is flat. `excused` are the questions for which no answer could be made up, and may be refused."""
    trial, elements = Trial(), definition["elements"]
    form = definition | {"elements": nested(elements)}
    # A group's rows are all alike, so the first speaks for the rest.
    columns = {f"{e['group']}.0.{own_key(e)}": e["key"] for e in elements if "group" in e}
    excused = excused | {e["group"] for e in elements if "group" in e and e["key"] in excused and takes_answer(e)}
    for way in ways:
        outcome = read_answers(form, in_rows(elements, way))
        refused = {columns.get(name, name) for name in outcome.errors}
        if refused.intersection(element["key"] for element in elements) <= excused:
            trial.ways += 1
            trial.reached.update(columns.get(name, name) for name in outcome.shown)
    return trial
