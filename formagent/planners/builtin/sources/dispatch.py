"""Requests that start from something else: an attached questionnaire, an earlier form, or the draft after an undo."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from formagent.agent.situation import Draft, Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.actions import lift_actions
from formagent.planners.builtin.elements import edits_of
from formagent.planners.builtin.layout.message import read_message
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.rules.settle import settle_rules
from formagent.planners.builtin.sketch import Sketch, is_pleasantry
from formagent.planners.builtin.sources.borrowing import with_same_options
from formagent.planners.builtin.sources.paper import without_paper_parts
from formagent.planners.builtin.text import Span, fold
from formagent.planners.reading import Call, Reading
from forms_backend.definition import schedule
from forms_backend.definition.edits import build
from forms_backend.errors import InvalidEdit
from forms_backend.limits import MAX_NAME_LENGTH

Reader = Callable[[Situation], Reading]
REWINDS = ("undo_edit", "redo_edit", "restore_version")


def read_from_source(situation: Situation, read: Reader) -> Reading | None:
    """None if the request needs no source. `read` reads whatever else it says."""
    if documents := situation.found("read_document"):
        return _from_documents(documents, situation, read)
    rest, wishes = lift("earlier", situation.text)
    if wishes:
        return _from_earlier(wishes[0], rest, situation, read)
    return with_same_options(situation, read) or _after_rewind(situation, read)


def _on_top_of(base: Json, text: str, situation: Situation, read: Reader) -> Reading:
    text = lift("source_requests", text)[0]
    more = read(replace(situation, text=text, draft=Draft("", 0, base, "draft"), history=(), findings=()))
    if more.question or more.intent not in ("edit", "talk"):
        return Reading("create", base=base, leftovers=[text.strip()])
    calls = [call for call in more.calls if call.tool == "publish_form"]
    return replace(more, intent="create", base=base, calls=calls, reply="")


def _from_documents(documents: list[Json], situation: Situation, read: Reader) -> Reading:
    """A document only ever makes the questions of an empty sketch: no call or setting is read from it."""
    parts = [without_paper_parts(document["text"]) for document in documents]
    sketch, text = Sketch(), "\n\n".join(kept for kept, _left_out in parts)
    remarks = [_("I left out “%s”, which is for the paper form.") % line for _kept, lines in parts for line in lines]
    title, _break, body = text.partition("\n")
    if title.startswith("# ") and "\n# " not in text:  # The readers mark the title, so it need not look like one.
        sketch.name, sketch.has_opened, text = title[2:].strip()[:MAX_NAME_LENGTH], True, body
    read_message(text, sketch)
    sketch.fields += [field for field in sketch.removed if field not in sketch.fields]
    labels = {field.label for field in sketch.fields}  # In a document, a label may well be a sentence.
    sketch.leftovers = [words for words in sketch.leftovers if words.partition(" (")[0] not in labels]
    closing = [edit for edit in settle_rules(sketch, text) if edit.operation["op"] != "set"]
    edits = edits_of(sketch) + closing
    try:
        base = build([edit.operation for edit in edits]) if sketch.questions else None
    except InvalidEdit as error:
        return Reading("talk", reply=error.message)
    if not base:
        return Reading(
            "talk", reply=_("I found no questions in that file. Paste them here, and I will build the form.")
        )
    if situation.draft and wording.has("joins_draft", Span.of(situation.text[:300])):
        additions = [edit for edit in edits if edit.operation["op"] == "add"]
        return Reading("edit", additions, leftovers=sketch.leftovers, assumptions=remarks)
    base["settings"] = situation.defaults | base["settings"]
    reading = _on_top_of(base, situation.text, situation, read)
    reading.assumptions = remarks + reading.assumptions
    # No doubts are weighed here, so whatever was passed over is named.
    reading.leftovers += [words for words in reading.ignored if not is_pleasantry(Span.of(words))]
    reading.ignored = [words for words in reading.ignored if words not in reading.leftovers]
    return replace(
        reading, leftovers=sketch.leftovers + reading.leftovers, reasoning=_("The file holds the questions.")
    )


def _from_earlier(wish: Wish, rest: str, situation: Situation, read: Reader) -> Reading:
    if wish["current"] and situation.draft:
        forms = [situation.draft.definition]
    elif reports := situation.found("find_forms"):
        forms = [found["definition"] for found in reports[-1]["forms"]]
    elif any(failure.tool == "find_forms" for failure in situation.failures):
        forms = []
    else:
        return Reading("look", calls=[Call("find_forms", _search(wish, situation.now), wish.words)])
    forms = [form for form in forms if fold(form["name"]) == fold(wish["name"].unquoted().raw)][:1] or forms
    if not forms:
        return Reading("talk", leftovers=[wish.words], reply=_("I found no earlier form that fits. What is it called?"))
    names = list(dict.fromkeys(form["name"] for form in forms))
    if len(names) > 1 and not wish["latest"]:
        template = wording.say("like_form", wish.fit.span)
        answers = [situation.text.replace(wish.words, template.format(name=name)) for name in names]
        return Reading("talk", question=Question(_("Which form should I start from?"), answers))
    base = deepcopy(forms[0])
    remarks = [_("I started from “%s”.") % base["name"]]
    for name, moment in (("opens_at", schedule.opening), ("closes_at", schedule.closing)):
        if (when := moment(base["settings"])) and when < situation.now:
            del base["settings"][name]
            remarks[1:] = [_("I left out its dates that have passed.")]
    reading = _on_top_of(base, wording.rewrite("with_means_add", Span.of(rest.strip())), situation, read)
    return replace(reading, assumptions=remarks + reading.assumptions)


def _search(wish: Wish, now: datetime) -> Json:
    search = {"query": wish["name"].unquoted().raw} if wish["name"] else {}
    today = now.date()
    starts = {
        "week": today - timedelta(today.weekday()),
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }
    if period := wording.classify("past_periods", wish.fit.span, "anywhere"):
        until = starts[period] - timedelta(1)
        since = {"week": until - timedelta(6), "month": until.replace(day=1), "year": until.replace(month=1, day=1)}
        search |= {"since": since[period].isoformat(), "until": until.isoformat()}
    return search


def _after_rewind(situation: Situation, read: Reader) -> Reading | None:
    """Calls run after edits, so an undo goes first on its own. The rest is read against the draft that it leaves."""
    rest, calls = lift_actions(situation.text, situation) if situation.draft else ("", [])
    if not (rewinds := [call for call in calls if call.tool in REWINDS]):
        return None
    more = read(replace(situation, text=rest))
    if not any(situation.found(call.tool) for call in rewinds):
        return Reading("look", calls=rewinds) if more.edits or more.leftovers or more.question else None
    others = [call for call in calls if call not in rewinds]
    return replace(more, calls=[*others, *more.calls], reply="")
