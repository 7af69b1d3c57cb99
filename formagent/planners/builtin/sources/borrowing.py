"""A new form that borrows the options of an earlier one: "a feedback survey for the same workshops"."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.sketch import SCALES, Field, Sketch
from formagent.planners.builtin.text import Span, in_script_of
from formagent.planners.builtin.wording import Match
from formagent.planners.reading import Call, Edit, Reading
from forms_backend.definition.edits import apply_edits, build

LONGEST_OPENING = 400  # characters in which the request is looked for


def with_same_options(situation: Situation, read: Callable[[Situation], Reading]) -> Reading | None:
    """The new form opens with that question, without its seats and prices. None if no such form is asked for."""
    opening = Span.of(situation.text[:LONGEST_OPENING])
    fits = wording.find_all("borrowing.options", opening)
    if not fits or not wording.has("borrowing.new_form", opening) or wording.has("borrowing.edit", opening):
        return None
    drafts = [situation.draft.definition] if situation.draft else []
    earlier = [found["definition"] for report in situation.found("find_forms") for found in report["forms"]]
    source = _source(fits[0]["noun"], drafts + earlier)
    if not source and not situation.found("find_forms") and not situation.failures:
        return Reading("look", calls=[Call("find_forms", {}, fits[0].words.raw)])
    if not source and not fits[0]["same"]:
        return None  # "these workshops" may be ones that the message goes on to list
    reading = read(replace(situation, text=_without(fits, situation.text), draft=None, history=()))
    is_feedback = wording.has("borrowing.feedback", opening)
    if is_feedback and not _asks_for_feedback(reading):
        plain = read(replace(situation, text=wording.say("feedback_request", opening), draft=None, history=()))
        settings = [edit for edit in reading.edits if "settings" in edit.operation.get("changes", {})]
        lost = [edit.words for edit in reading.edits if reading.base and edit not in settings]
        reading = replace(plain, edits=settings, calls=reading.calls, leftovers=reading.leftovers + lost)
    if not source or reading.intent != "create":
        return replace(reading, leftovers=[*reading.leftovers, fits[0].words.raw])
    _borrow(*source, fits[0], reading, is_feedback)
    return reading


def _asks_for_feedback(reading: Reading) -> bool:
    """Not so if "feedback" was taken for the only question, or if the starter is for some other purpose."""
    if reading.base:
        return reading.base["elements"][0]["type"] in SCALES
    labels = [edit.operation["element"]["label"] for edit in reading.edits if edit.operation["op"] == "add"]
    return any(not wording.match("borrowing.plain_name", Span.of(label)) for label in labels)


def _source(noun: Span, forms: list[Json]) -> tuple[Json, Field] | None:
    choices = ((form, field) for form in forms for field in Sketch.of(form, []).fields if field.options)
    return next(((form, field) for form, field in choices if by_name(noun, [field])), None)


def _without(fits: list[Match], text: str) -> str:
    for fit in reversed(fits):
        before, after = text[: fit.found.start()].rstrip(), text[fit.found.end() :]
        text = before + (wording.say("then_asks", fit.span) + after[1:] if fit["leads"] and after[:1] == "," else after)
    return text.strip(" ,，")


def _borrow(form: Json, source: Field, fit: Match, reading: Reading, is_feedback: bool) -> None:
    operations = [edit.operation for edit in reading.edits]
    made = apply_edits(reading.base, operations) if reading.base else build(operations)
    options = [option["label"] for option in source.original["options"]]
    element = {"type": source.original["type"], "label": source.label, "options": options, "required": True}
    if is_feedback and wording.match("borrowing.attended", fit["noun"]):
        # Feedback is on one of them, even if several could be booked.
        element |= {"type": "radio", "label": _ours("attended_label", fit)}
        if wording.match("borrowing.plain_name", Span.of(made["name"])):
            name = capitalised(_ours("feedback_name", fit))
            reading.edits.append(Edit({"op": "set", "changes": {"name": name}}))
    reading.edits.append(Edit({"op": "add", "element": element, "before": made["elements"][0]["key"]}, fit.words.raw))
    remark = _("The options come from “%(question)s” in “%(form)s”, which stays as it is.")
    reading.assumptions.append(remark % {"question": source.label, "form": form["name"]})


def _ours(name: str, fit: Match) -> str:
    noun = wording.rewrite("borrowing.singular", fit["noun"])
    return in_script_of(fit.span.raw, wording.say(name, fit["noun"]).format(noun=noun.lower()))
