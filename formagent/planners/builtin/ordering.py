"""The order of questions and of options, and pages."""

from django.utils.translation import gettext as _

from formagent.planners.builtin import references, wording
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.references import subjects
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of
from forms_backend.definition.edits import end_of_group
from forms_backend.definition.groups import flat


def _siblings(work: Workspace, target: Target) -> list[Target]:
    if target.part:
        return [entry for entry in references.entries_of(work.element(target)) if entry.part == target.part]
    is_asked = references.is_question(work.element(target))
    group = work.element(target).get("group")
    return [Target(e["key"]) for e in (work.questions if is_asked else work.elements) if e.get("group") == group]


def _put(work: Workspace, act: Act, target: Target, side: str, anchor: Target) -> None:
    if anchor == target:
        return
    if not target.part:
        work.do(act, "move", key=target.key, **{side: anchor.key})
        return
    order = [entry for entry in _siblings(work, target) if entry != target]
    if anchor not in order:
        raise Declined
    order.insert(order.index(anchor) + (side == "after"), target)
    work.update(act, Target(target.key), **{target.part: [work.entry(entry) for entry in order]})


def _movers(work: Workspace, act: Act) -> list[Target]:
    """Options move only if they are named; "move it up" is about the question."""
    return subjects(work, act, entries=bool(act.all("it")))


def beside(work: Workspace, act: Act) -> None:
    if work.message.all("question") and len(work.message.acts) == 1 and work.reading.intent != "create":
        for mark in act.all("it"):
            mark.role = "on"  # a new question is what moves
    targets = _movers(work, act)
    if not act.all("on"):
        anchors = [Target(target.key) for target in references.recent(work) if target not in targets]
    elif targets[0].part:
        anchors = references.find(work, act.words("on"), owner=targets[0])
    else:
        anchors = references.find(work, act.words("on"), not_keys={target.key for target in targets})
    if not anchors:
        raise Declined
    anchor = anchors[-1 if act.name == "after" else 0]
    for target in targets[::-1] if act.name == "after" else targets:
        _put(work, act, target, act.name, anchor)


def to_an_end(work: Workspace, act: Act) -> None:
    targets = _movers(work, act)
    for target in targets[::-1] if act.name == "first" else targets:
        siblings = _siblings(work, target)
        if act.all("on") and not target.part:
            siblings = _section(work, references.find(work, act.words("on"))) or siblings
        elif act.name == "last" and not target.part:
            group = work.element(target).get("group")
            siblings = [Target(element["key"]) for element in work.elements if element.get("group") == group]
        _put(work, act, target, *(("before", siblings[0]) if act.name == "first" else ("after", siblings[-1])))


def _section(work: Workspace, named: list[Target]) -> list[Target]:
    """The questions of a page, or those under a heading."""
    if len(named) == 1:
        following = work.elements[work.place(named[0].key) + 1 :]
        end = next((n for n, element in enumerate(following) if not kind_of(element).is_stored), len(following))
        named = [Target(e["key"]) for e in following[:end]] * (not references.is_question(work.element(named[0])))
    return [target for target in named if references.is_question(work.element(target))]


def move(work: Workspace, act: Act) -> None:
    if act.mode == "set" and not act.all("value") and len(act.all("it", "on")) == 2:
        act.all("it", "on")[1].role = "value"  # "to question 2" is a place
    count = count_of(act.words("value"))
    if wording.match("page", Span.open(act.words("value", "on")), "anywhere"):
        page = references.find(work, act.words("value", "on"))
        for target in _movers(work, act)[::-1]:
            _put(work, act, target, "after", page[-1])
        return
    for target in _movers(work, act):
        siblings = _siblings(work, target)
        old = siblings.index(target)
        if not target.part and act.mode == "down":  # its follow-ups go with it
            group = work.elements[
                work.place(target.key) : end_of_group(flat(work.form["elements"]), work.place(target.key))
            ]
            siblings = [other for other in siblings if other == target or work.element(other) not in group]
        if not count and act.mode not in ("up", "down"):
            raise Declined(_("Tell me where it should go, as in “after the e-mail”."))
        new = {"up": old - (count or 1), "down": old + (count or 1)}.get(act.mode, (count or 1) - 1)
        _put(work, act, target, "before" if new < old else "after", siblings[max(0, min(new, len(siblings) - 1))])


def swap(work: Workspace, act: Act) -> None:
    for mark in act.all("on"):
        mark.role = "it"
    if not act.all("it"):
        act.marks = work.message.all("it")
    targets = subjects(work, act, entries=True)
    if len(targets) == 1:
        targets += [target for target in references.recent(work) if target not in targets]
    if len({target.key for target in targets}) > 1:
        targets = [Target(target.key) for target in targets]
    if len(targets) != 2 or bool(targets[0].part) != bool(targets[1].part):
        raise Declined(_("Tell me which two should change places."))
    order = _siblings(work, targets[0]) if targets[0].part else [Target(element["key"]) for element in work.elements]
    upper, lower = sorted(targets, key=order.index)
    above = order[order.index(lower) - 1]
    _put(work, act, lower, "before", upper)
    _put(work, act, upper, "after", above)


def pages(work: Workspace, act: Act) -> None:
    count = 1 if act.mode == "off" else count_of(act.words("value") or act.text)
    if act.all("it", "on") and not act.all("value"):  # "put the CV on a new page"
        named = references.find(work, act.words("it", "on"))[0]
        number = 2 + sum(kind_of(element).starts_page for element in work.elements[: work.place(named.key)])
        page = {"type": "page_break", "label": wording.say("page", work.sample, number=number)}
        work.do(act, "add", element=page, before=named.key)
        return
    for page in [element for element in work.elements if kind_of(element).starts_page]:
        if wording.cue("new_page", page["label"]):
            work.do(act, "remove", key=page["key"])
        else:
            work.update(act, Target(page["key"]), type="heading")
    elements, asked = work.form["elements"], [element for element in work.questions if "group" not in element]
    free = [e for e in asked[1:] if "show_if" not in e and "match_field" not in e]  # follow-ups stay on their page
    sections = [e for e in free if not kind_of(elements[elements.index(e) - 1]).is_stored]
    count = count or (
        len(free) + 1 if wording.cue("each", act.text) and not sections else len(sections) + 1 + (not sections)
    )
    free = sections if len(sections) >= count - 1 else free
    if len(free) < count - 1:
        raise Declined(_("The form has too few questions for so many pages."))
    starts = []
    for page_number in range(1, count):
        even = page_number * len(asked) / count
        starts.append(
            min((e for e in free if e not in starts), key=lambda e: abs(asked.index(e) - even) - 2 * (e in sections))
        )
    for number, first in enumerate(sorted(starts, key=elements.index), 2):
        above = elements[elements.index(first) - 1]
        if first in sections and above["type"] == "heading":
            work.update(act, Target(above["key"]), type="page_break")
        else:
            label = wording.say("page", work.sample, number=number)
            work.do(act, "add", element={"type": "page_break", "label": label}, before=first["key"])
    if count > 1 and not sections:
        work.remark(_("I spread the questions evenly over the pages."))
