"""Calculated answers: a bill from the prices in the form, or a sum that the message states."""

from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import groups, references, wording
from formagent.planners.builtin.conditions import joined
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.options import amount_of, capitalised, tidied
from formagent.planners.builtin.similarity import coverage
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of


def recognise(work: Workspace) -> None:
    """Where there are prices, a "total" is worked out, and not typed."""
    message = work.message
    if not message.all("price") and not _priced(work):
        return
    for fit in wording.find_all("total_asked", Span.open(message.text)):
        spans: list[Act | Mark] = [*message.marks, *message.acts]
        if not any(span.start < fit.found.end() and fit.found.start() < span.end for span in spans):
            message.marks.append(Mark("question", *fit.found.span(), fit["total"].raw))
    for mark in message.all("question"):
        if wording.match("total_label", Span.open(mark.text)):
            mark.kind, mark.confidence, mark.kind_confidence = "total", 1, 1


def add_total(work: Workspace, mark: Mark) -> None:
    act = Act("total", mark.start, mark.end, mark.text)
    stated = next((act for act in work.message.acts if act.name == "formula" and act.start >= mark.start), None)
    column = None if stated or _priced(work) else groups.column_for(work, mark.text)
    is_a_count = column and not wording.has("money_label", Span.open(column["label"]))
    formula = (
        {"field": column["key"]} if column and is_a_count else _stated(work, stated) if stated else _bill(work, act)
    )
    formula = groups.row_by_row(work, act, formula)
    is_named = not wording.cue("owed", mark.text) and len(mark.text.split()) < 5
    label = capitalised(tidied(mark.text)) if is_named else wording.say("total", work.sample)
    changes = {"formula": formula} | ({"money": True} if not (stated or is_a_count) or _priced(work) else {})
    if old := [e for e in work.elements if _is_a_total(e) and not work.is_new(e["key"]) and not stated]:
        work.update(act, Target(old[0]["key"]), **changes)
    else:
        work.do(act, "add", element={"type": "calculated", "label": label, **changes})
        work.named[mark] = [Target(work.elements[-1]["key"])]


def formula(work: Workspace, act: Act) -> None:
    """The sum of a total that the form has already."""
    if not any(mark.kind == "total" for mark in work.message.all("question")):
        for target in references.subjects(work, act, lambda element: kind_of(element).is_calculated):
            work.update(act, target, formula=groups.row_by_row(work, act, _stated(work, act)))


def _is_a_total(element: Json) -> bool:
    return kind_of(element).is_calculated and "group" not in element


def _priced(work: Workspace) -> list[Json]:
    return [element for element in work.elements if any("price" in option for option in element.get("options", []))]


def _is_a_number(element: Json) -> bool:
    return kind_of(element).answer_kind == "number" and not kind_of(element).is_stepped


def _bill(work: Workspace, act: Act) -> Json:
    """Everything that has a price, times its quantity if one is asked."""
    each: dict[str, float] = {}  # number questions with a price: "adults at £12 each"
    for price in work.message.all("price"):
        owner = references.nearest(price, work.message.all("question", "option"))
        if owner in work.named and owner and _is_a_number(work.element(work.named[owner][0])):
            each[work.named[owner][0].key] = amount_of(price)
    numbers = [element for element in work.questions if _is_a_number(element) and element["key"] not in each]
    amounts = [element for element in numbers if wording.has("money_label", Span.open(element["label"]))]
    counts = [e for e in numbers if wording.has("quantity_label", Span.open(e["label"])) and e not in amounts]
    priced, factors = _priced(work) or amounts, {}
    for count in counts:
        free = [element for element in priced if element["key"] not in factors]
        if (
            above := [element for element in free if work.place(element["key"]) < work.place(count["key"])][::-1]
            or free
        ):
            owned = max(
                above, key=lambda e: (coverage(count["label"], e["label"]), kind_of(e).answer_kind != "choices")
            )
            factors[owned["key"]] = count["key"]
            if work.is_new(count["key"]):  # otherwise minus two tickets would make a bill below zero
                work.update(act, Target(count["key"]), min=count.get("min", int(len(priced) == 1)), integer=True)
    terms: list[Json] = [{"product": [{"field": key}, price]} for key, price in each.items()]
    terms += [joined("product", [{"field": k} for k in (e["key"], factors.get(e["key"])) if k]) for e in priced]
    if not terms:
        raise Declined(_("A total needs prices. Tell me what the options cost."))
    return joined("sum", terms)


def _stated(work: Workspace, act: Act) -> Any:
    is_new = any(mark.kind == "total" for mark in work.message.all("question"))  # so "it" is what is added up
    marks = act.all("on", "value", "price") or (act.all("it") if is_new else [])
    if not marks or (len(marks) < 2 and all("group" not in element for element in work.elements)):
        raise Declined
    operands: list[Any] = [
        {"field": references.find(work, mark.text, lambda e: _is_a_number(e) or e in _priced(work))[0].key}
        if mark.role in ("on", "it")
        else amount_of(mark)
        for mark in marks
    ]
    gaps = [Span.open(work.message.text[one.end : other.start]) for one, other in pairwise(marks)]
    overall = wording.classify("operators", Span.open(act.text), "anywhere") or "sum"
    return _tree(operands, [wording.classify("operators", gap, "anywhere") or overall for gap in gaps])


def _tree(operands: list[Any], operators: list[str]) -> Any:
    if not operators:
        return operands[0]
    at = max(range(len(operators)), key=lambda n: (operators[n] in ("sum", "difference"), n))
    return {operators[at]: [_tree(operands[: at + 1], operators[:at]), _tree(operands[at + 1 :], operators[at + 1 :])]}
