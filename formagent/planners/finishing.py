"""What code adds to either planner's reading."""

from collections.abc import Callable

from formagent.agent.situation import Situation
from formagent.planners import attached_rosters, dependent_lists
from formagent.planners.reading import Reading
from formagent.planners.usual_rules import with_usual_rules
from formagent.planners.usually_required import with_usually_required


def finished(read: Callable[[Situation], Reading], situation: Situation, by_a_model: bool = False) -> Reading:
    situation, rosters = attached_rosters.set_aside(situation)
    rest, table = dependent_lists.set_aside(situation, by_a_model)
    reading = read(rest) if rest.text or not (table or rosters) else Reading("talk")
    if any("definition" in document for document in situation.found("read_document")):
        return reading  # Another tool's form has its own rules.
    reading = with_usual_rules(dependent_lists.filled(reading, situation, table), situation)
    return attached_rosters.added(with_usually_required(reading, situation), situation, rosters)
