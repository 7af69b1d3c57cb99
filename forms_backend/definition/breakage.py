"""What an edit would break that works now, so that it can be said before the edit is made."""

from django.utils.translation import gettext as _

from forms_backend.definition import Definition
from forms_backend.definition.edits import Operation, apply_edits
from forms_backend.definition.groups import flat
from forms_backend.definition.hints import shorten
from forms_backend.definition.proof.structure import structure_problems
from forms_backend.errors import InvalidEdit


def breakages(definition: Definition, operations: list[Operation]) -> list[str]:
    """Each with its remedy. Operations that cannot be applied break nothing."""
    try:
        edited = apply_edits(definition, operations)
    except InvalidEdit:
        return []
    known = {(problem.code, problem.element) for problem in structure_problems(definition)}
    updated = {operation["key"] for operation in operations if operation["op"] in ("update", "remove")}
    elements = flat(definition["elements"])
    others = {item["key"]: item["label"] for item in elements if updated and item["key"] not in updated}
    found = []
    for problem in structure_problems(edited):
        if problem.severity != "error" or not problem.element or (problem.code, problem.element) in known:
            continue
        if problem.code == "empty_group":  # Its questions are added next.
            continue
        remedy = problem.hint
        if problem.element in others:
            remedy = _("Change the rule of “%(label)s” first.") % {"label": shorten(others[problem.element])}
        found.append(_("After this change: %(problem)s %(remedy)s") % {"problem": problem.message, "remedy": remedy})
    return found
