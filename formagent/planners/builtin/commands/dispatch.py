"""Clauses that change what is already there. Each command is a rule under `commands` and a function in `COMMANDS`.

A function returns False, having changed nothing, if the clause does not point at what it needs.
"""

from collections.abc import Callable

from formagent.planners.builtin import wording
from formagent.planners.builtin.commands import choices, marks, renaming, structure
from formagent.planners.builtin.commands.moves import run_move
from formagent.planners.builtin.commands.narrowing import keep_options, merge
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.rules.prices import set_price
from formagent.planners.builtin.rules.targets import state_rule
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match


def run_command(clause: Span, sketch: Sketch) -> bool:
    if len(clause) > LONGEST_PIECE:
        return False
    if run_move(clause, sketch):
        return True
    clause = wording.strip("request", wording.strip("filler", clause.trim(" ,.。!?;")))
    return (
        set_price(clause, sketch)
        or state_rule(clause, sketch)
        or any(
            command(fit, sketch)
            for name, command in COMMANDS.items()
            for fit in wording.matches(f"commands.{name}", clause)
        )
    )


def _not_yet(fit: Match, sketch: Sketch) -> bool:
    sketch.leave(fit.span)
    return True


COMMANDS: dict[str, Callable[[Match, Sketch], bool]] = {
    "name_form": renaming.name_form,
    "name_new_form": renaming.name_new_form,
    "name_fresh_form": renaming.name_fresh_form,
    "retitle": renaming.retitle,
    "all_except": marks.all_except,
    "keep_only": structure.keep_only,
    "keep_options": keep_options,
    "merge": merge,
    "keep_one": structure.keep_one,
    "keep": structure.keep,
    "add_options": choices.add_options,
    "set_options": choices.set_options,
    "list_options": choices.list_options,
    "split": structure.split,
    "remove_options": choices.remove_options,
    "rename_option": renaming.rename_option,
    "rename": renaming.rename,
    "replace": renaming.replace,
    "remove": structure.remove,
    "change": renaming.change,
    "same": marks.same,
    "meant": renaming.meant,
    "insert": structure.insert,
    "not_yet": _not_yet,
}
