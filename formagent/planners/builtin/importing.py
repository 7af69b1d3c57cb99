"""Old responses come in on a page of their own, where the columns are confirmed."""

from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.talk import from_help
from formagent.planners.builtin.workspace import Workspace


def import_responses(work: Workspace, act: Act) -> None:
    from_help(work, "import_responses")
