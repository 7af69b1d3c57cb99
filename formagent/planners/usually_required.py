"""Where a request for a new form says nothing of what must be answered, the name and one contact must be."""

from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.situation import Situation
from formagent.documents import pastes
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after
from forms_backend.definition.groups import flat
from forms_backend.errors import InvalidEdit
from forms_backend.fields import Element, field_type


def with_usually_required(reading: Reading, situation: Situation) -> Reading:
    if reading.intent != "create" or reading.base or not _leaves_it_open(situation):
        return reading
    try:
        form = form_after(reading, situation)
    except InvalidEdit:  # The tool will say why.
        return reading
    if not form or form["settings"].get("anonymous") or any(item["required"] for item in flat(form["elements"])):
        return reading
    if _asks_for_opinions(situation, form["name"]):
        return reading
    if not (chosen := _name_and_contact([item for item in form["elements"] if "show_if" not in item])):
        return reading
    edits = [
        Edit({"op": "update", "key": item["key"], "changes": {"required": True}}, _words_for(item, reading))
        for item in chosen
    ]
    *others, last = (_("“%s”") % item["label"] for item in chosen)
    labels = _("%(others)s and %(last)s") % {"others": _(", ").join(others), "last": last} if others else last
    remark = _("I made %s required. Tell me if you would rather not.") % labels
    return replace(reading, edits=[*reading.edits, *edits], assumptions=[*reading.assumptions, remark])


def _leaves_it_open(situation: Situation) -> bool:
    """A document has its own marks."""
    if situation.attachments or situation.images or situation.found("read_document") or pastes.split(situation.text):
        return False
    return not _is_said("demands", situation)


def _asks_for_opinions(situation: Situation, name: str) -> bool:
    """Those who give an opinion may not want to give a name. One such question does not make a survey of a sign-up."""
    if wording.has("enrolling", Span.open(name)):
        return wording.has("opinions", Span.open(name))
    return _is_said("opinions", situation)


def _is_said(rule: str, situation: Situation) -> bool:
    said = [*(turn.text for turn in situation.history[-1:] if turn.asked), situation.text]
    return any(wording.has(rule, Span.open(text)) for text in said)


def _name_and_contact(elements: list[Element]) -> list[Element]:
    """A name may be asked in two parts. Nobody else's name or number counts."""
    texts = [item for item in elements if field_type(item).may_be_a_name]
    names = [item for item in texts if _is_called("own_full_name", item)][:1]
    names += [item for item in texts if _is_called("part_of_a_name", item)][:2]
    contacts = [item for item in elements if field_type(item).is_contact and not _mentions("second_contact", item)]
    return [item for item in elements if item in names or item in contacts[:1]]


def _is_called(rule: str, element: Element) -> bool:
    return bool(wording.match(rule, Span.open(element["label"].rstrip("?？:： "))))


def _mentions(rule: str, element: Element) -> bool:
    return wording.has(rule, Span.open(element["label"]))


def _words_for(element: Element, reading: Reading) -> str:
    return next((edit.words for edit in reading.edits if element["label"] in str(edit.operation)), "")
