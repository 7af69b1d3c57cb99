"""The rules that a question's wording takes for granted. They are given once, when it is made, and can be taken off."""

from dataclasses import replace

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.flow import means_none
from formagent.planners.builtin.text import Span
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after, form_before
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.groups import flat
from forms_backend.definition.schema import properties_of
from forms_backend.errors import InvalidEdit
from forms_backend.fields import Element, field_type
from forms_backend.fields.moments import TODAY


def with_usual_rules(reading: Reading, situation: Situation) -> Reading:
    if reading.intent not in ("create", "edit") or not (reading.edits or reading.base):
        return reading
    try:
        form = form_after(reading, situation)
    except InvalidEdit:  # The tool will say why.
        return reading
    # A starter or a document is new. The draft or an earlier form is as its owner left it.
    before = form_before(reading, situation) if reading.intent == "edit" or situation.found("find_forms") else None
    old = {(item["key"], item["type"]): item for item in flat(before["elements"] if before else [])}
    elements, edits = flat(form["elements"] if form else []), []
    for place, element in enumerate(elements):
        known = old.get((element["key"], element["type"]))
        changes = _of_options(element, known) | ({} if known else _of_a_date(element, elements[:place]))
        if changes:
            words = next((edit.words for edit in reading.edits if element["label"] in str(edit.operation)), "")
            edits.append(Edit({"op": "update", "key": element["key"], "changes": changes}, words))
    return replace(reading, edits=[*reading.edits, *edits, *_thanks_last(elements, list(old.values()))])


def _of_options(element: Element, known: Element | None) -> Json:
    kind, had = field_type(element), {option["value"] for option in (known or {}).get("options", ())}
    if "depends_on" not in properties_of(kind):
        return {}
    is_ticked = kind.answer_kind == "choices" and "correct" not in element
    options = []
    for option in element["options"]:
        is_new = option["value"] not in had and "parent" not in option
        rules: Json = {"exclusive": True} if is_new and is_ticked and means_none(option["label"]) else {}
        rules |= {"other": True} if is_new and wording.match("specified_option", Span.open(option["label"])) else {}
        options.append(rules | option)
    return {"options": options} if options != element["options"] else {}


def _of_a_date(element: Element, earlier: list[Element]) -> Json:
    """A time of day gets none: a night shift ends before it starts."""
    if "not_before" not in properties_of(field_type(element)) or element["type"] == "time" or "correct" in element:
        return {}
    label = Span.open(element["label"])
    if wording.has("born", label) and not wording.has("unborn", label):
        return {} if "max" in element else {"max": TODAY}
    start = next((item for item in reversed(earlier) if _alike(item) == _alike(element)), None)
    if start and "not_before" not in element and _is_a_period(start, element):
        return {"not_before": start["key"]}
    return {}


def _alike(element: Element) -> tuple[str, object]:
    return element["type"], element.get("group")


def _is_a_period(start: Element, end: Element) -> bool:
    """Both must be of one thing: not the start of a new job and the end of the last."""
    for name in wording.names("periods"):
        fits = [
            wording.longest(f"periods.{name}.{side}", Span.open(item["label"]), "anywhere")
            for side, item in (("start", start), ("end", end))
        ]
        rests = [_subject(f"{fit.before.surface} {fit.after.surface}") for fit in fits if fit]
        if len(rests) == 2 and (rests[0] == rests[1] or not rests[1]):
            return True
    return False


def _subject(words: str) -> str:
    parts = wording.split("date_words", Span.open(words))
    return "".join(char for part in parts for char in part.surface if char.isalnum())


def _thanks_last(elements: list[Element], before: list[Element]) -> list[Edit]:
    """A new thank-you must not cut off a total that was added after it."""
    screening = screening_keys(elements)
    thanks = [item for item in elements if field_type(item).ends_form and item["key"] not in screening]
    below = elements[elements.index(thanks[0]) :] if thanks else []
    return [
        Edit({"op": "move", "key": item["key"], "before": thanks[0]["key"]})
        for item in below
        if field_type(item).is_calculated and item not in before and "group" not in item
    ]
