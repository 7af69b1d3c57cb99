"""Repeating groups: making one, changing it, and totals over its rows."""

from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import references, wording
from formagent.planners.builtin.limits import bounds_of
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.options import capitalised, tidied
from formagent.planners.builtin.similarity import EXACT, coverage, similarity
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of
from forms_backend.definition.edits import end_of_group


def group(work: Workspace, act: Act) -> None:
    label = capitalised(tidied(act.words("new")))
    named = _named(work, act, label)
    groups = {key: None for element in named if (key := _group_of(element))}
    if act.mode == "off":
        for key in groups or [target.key for target in references.subjects(work, act, _has_rows)]:
            work.do(act, "unwrap", key=key)
        return
    loose = [key for element in named if not _group_of(element) for key in _with_follow_ups(work, element)]
    if groups:
        key = next(iter(groups))
        for other in loose:  # A follow-up has come along with its question already.
            if any(element["key"] == other for element in work.elements):
                work.do(act, "move", key=other, into=key)
    else:
        own_label = label or wording.say("entries", work.sample)
        work.do(act, "wrap", keys=list(dict.fromkeys(loose)), element={"label": own_label})
        key = next(each["key"] for each in reversed(work.elements) if _has_rows(each) and each["label"] == own_label)
        if not loose:
            work.do(act, "add", element={"type": "text", "label": own_label}, into=key)
    target = Target(key)
    renaming = {"label": label} if groups and label and not act.all("question") else {}
    if changes := renaming | bounds_of(work, act.all("bound"), work.element(target), act.mode):
        work.update(act, target, **changes)
    for mark in act.all("new"):
        work.named[mark] = [target]
    _follow(work, key)
    for total in [element for element in work.elements if "formula" in element and "group" not in element]:
        if (formula := row_by_row(work, act, total["formula"])) != total["formula"]:
            work.update(act, Target(total["key"]), formula=formula)


def column_for(work: Workspace, words: str) -> Json | None:
    """The number in a group that a total with this label would add up."""
    columns = [e for e in work.elements if "group" in e and kind_of(e).answer_kind == "number"]
    best = max(columns, key=lambda column: coverage(column["label"], words), default=None)
    return best if best and (len(columns) == 1 or coverage(best["label"], words) > 0.5) else None


def row_by_row(work: Workspace, act: Act, formula: Any) -> Any:
    """Price times quantity is worked out in each row and then added up. Two sums multiplied are another figure."""
    if not isinstance(formula, dict) or "field" in formula:
        return formula
    ((operation, parts),) = formula.items()
    homes = {element["key"]: element["group"] for element in work.elements if "group" in element}
    groups = [homes[part["field"]] for part in parts if isinstance(part, dict) and part.get("field") in homes]
    if operation != "product" or len(groups) < 2 or len(set(groups)) > 1:
        return {operation: [row_by_row(work, act, part) for part in parts]}
    if not any(element.get("formula") == formula and "group" in element for element in work.elements):
        subtotal = {"type": "calculated", "label": wording.say("subtotal", work.sample), "formula": formula}
        work.do(act, "add", element=subtotal, into=groups[0])
    return {"field": next(e["key"] for e in work.elements if e.get("formula") == formula and "group" in e)}


def _named(work: Workspace, act: Act, label: str) -> list[Json]:
    """The questions in its stretch, those that it names, and a group that has its label already."""
    asked = [mark for mark in work.message.all("question") if act.start <= mark.start < act.end]
    targets = [target for mark in asked for target in work.named.get(mark, [])]
    targets += references.subjects(work, act) if act.all("it") else []
    targets += [Target(e["key"]) for e in work.elements if _has_rows(e) and similarity(label, e["label"]) >= EXACT]
    if not (targets or label or act.mode == "off"):
        is_about_one = act.all("bound") and any(map(_has_rows, work.elements))
        targets = references.subjects(work, act, _has_rows if is_about_one else references.is_question)
    if act.all("it") and not targets:
        raise Declined(_("Tell me which questions should repeat."))
    return [work.element(target) for target in targets]


def _follow(work: Workspace, group: str) -> None:
    """A question has another key in a group, and later acts of the message may be about it."""
    keys = {element["key"] for element in work.elements}
    for mark, targets in work.named.items():
        moved = (f"{group}.{target.key}" in keys and target.key not in keys for target in targets)
        work.named[mark] = [
            Target(f"{group}.{t.key}", t.part, t.value) if is_moved else t
            for t, is_moved in zip(targets, moved, strict=True)
        ]


def _with_follow_ups(work: Workspace, element: Json) -> list[str]:
    start = work.place(element["key"])
    return [each["key"] for each in work.elements[start : end_of_group(cast(Any, work.elements), start)]]


def _group_of(element: Json) -> str | None:
    return element["key"] if _has_rows(element) else element.get("group")


def _has_rows(element: Json) -> bool:
    return kind_of(element).has_rows
