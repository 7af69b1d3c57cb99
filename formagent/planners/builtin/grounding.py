"""Checks the network's marks against the form and the words."""

import re
from dataclasses import replace

from formagent.agent.contracts import Json
from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.confidence import STRAY
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.similarity import similarity
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.timetable import slots_in
from formagent.planners.builtin.workspace import elements_of
from forms_backend.schema import SETTINGS

_IMPLIED = {"as": "type", "option": "options", "bound": "limit", "new": "amend"}
_NAMES = ("it", "on", "but")
_AMOUNTS = ("value", "bound", "price", "seats")
_COUNTED = ("limit", "price", "seats", "max_responses", "file_size", "file_count")


def ground(message: Marked, form: Json | None) -> None:
    if form:
        labels = [entry["label"] for e in elements_of(form) for entry in (e, *e.get("options", [])[:50])]
        _widen_names(message, labels)
    _find_timetable(message)
    for fit in wording.find_all("role_given", Span.open(message.text)):  # "make Priya an editor"
        _override(message, Act("share_form", *fit.found.span(), fit.words.raw), fit["who"].raw)
    named = None if form else wording.match("earlier_name", Span.open(message.text[:120]), "anywhere")
    if named and all(act.name != "like" for act in message.acts):
        message.acts.insert(0, Act("like", *named.found.span(), named.words.raw))
    names = {act.name for act in message.acts}
    if (not form or "new_form" in names) and "anonymous" not in names:  # also where it is part of the title
        fits = wording.find_all("anonymous_form", Span.open(message.text))
        message.acts += [Act("anonymous", *fit.found.span(), fit.words.raw) for fit in fits[:1]]
    if form:
        _label_branch(message)
    else:
        _find_places(message)
    if form and not message.acts and not message.all("question"):  # "A, B or C" and "at most 5" say what they are
        implied = [name for role, name in _IMPLIED.items() if any(mark.confidence > 0.7 for mark in message.all(role))]
        message.acts = [Act(name, 0, len(message.text), message.text, marks=[*message.marks]) for name in implied[:1]]
    sure = message.all("question") or any(act.confidence >= STRAY for act in message.acts)
    message.acts = [act for act in message.acts if act.confidence >= STRAY or act.marks or not sure]
    said = {act: (act.name, act.mode, act.confidence) for act in message.acts}
    for act, following in zip(message.acts, [*message.acts[1:], None], strict=False):
        if act.name in ("options", "options_set", "type"):  # a list may run on past the end of its act
            end = min(
                [following.start if following else len(message.text)]
                + [q.start for q in message.all("question") if q.start > act.start]
            )
            act.marks += [m for m in message.all("option", "row") if act.end <= m.start < end and not m.about]
        _supply_argument(act)
        _check_mode(act)
        _check_anchor(act)
        act.readings = act.readings if said[act] == (act.name, act.mode, act.confidence) else {}  # its words settled it
    message.acts = [part for act in message.acts for part in _as_period(act)]
    message.acts.sort(key=lambda act: act.name == "sort")  # after any options that the message adds


def _find_places(message: Marked) -> None:
    """In a new form, a number of places that no option stands beside is the limit on responses."""
    fits = wording.find_all("places", Span.open(message.text))
    if len(fits) != 1 or any(act.name in ("max_responses", "slots") for act in message.acts):
        return
    start, end = fits[0].found.span()
    is_of_option = any(re.fullmatch(r"[^.]{0,25}", message.text[m.end : end]) for m in message.all("option"))
    if not is_of_option and not wording.cue("per_option", message.text):
        _override(message, Act("max_responses", start, end, fits[0].words.raw), fits[0]["count"].raw)


def _override(message: Marked, act: Act, value: str) -> None:
    """Puts the act in place of whatever the network made of its words."""
    act.marks = [Mark("value", act.start, act.end, value)]
    message.marks = [mark for mark in message.marks if mark.end <= act.start or mark.start >= act.end]
    message.acts = [*(other for other in message.acts if other.end <= act.start or other.start >= act.end), act]


def _label_branch(message: Marked) -> None:
    """Options that are offered under a condition are a new question, though it has no label."""
    listed, tested = message.all("option"), message.all("condition")
    if len(listed) > 1 and tested and not message.all("question", "it"):
        label = Mark("question", listed[0].start, listed[0].start, wording.say("choice", message.text), kind="radio")
        message.marks.insert(message.marks.index(listed[0]), label)
        message.acts = [act for act in message.acts if act.name not in ("options", "options_set", "show")]
        for mark in listed:
            mark.about = [label]
        for mark in tested:
            mark.shows = [label]


def _find_timetable(message: Marked) -> None:
    """Times that add up to a timetable are one act, wherever the network saw it begin and end."""
    words = Span.open(message.text)
    for act in message.acts:
        words = words.blank(act.start, act.end, " ") if act.name in ("closes_at", "event") else words
    facts = wording.find_all("timetable.facts", words)
    is_counted = len(facts) == 1 and facts[0]["count"] and message.all("seats") and not message.all("option")
    if not is_counted and not (any(fact["length"] or fact["count"] for fact in facts) and slots_in(words.surface)):
        return
    start, end = facts[0].found.start(), facts[-1].found.end()
    kept = [m for m in message.marks if m.role in ("seats", "title") or m.end <= start or m.start >= end]
    others = [a for a in message.acts if a.name != "slots" and (a.all("seats") or a.end <= start or a.start >= end)]
    slots = Act(
        "slots", start, end, message.text[start:end], marks=[Mark("value", start, end, message.text[start:end])]
    )
    message.marks, message.acts = kept, sorted([slots, *others], key=lambda act: act is not slots and act.start)


def _widen_names(message: Marked, labels: list[str]) -> None:
    """A name that is part of a label which the message spells out in full is that label."""
    text = fold(message.text)
    for mark in message.all(*_NAMES, "question"):
        if mark not in message.marks:
            continue
        near = (found for label in labels for found in re.finditer(re.escape(fold(label).rstrip("?")), text))
        start, end = max(
            (found.span() for found in near if found.start() <= mark.start and mark.end <= found.end()),
            key=lambda span: span[1] - span[0],
            default=(mark.start, mark.end),
        )
        after = next((other for other in message.marks if other.start >= end), None)
        if after and after.role == mark.role != "question" and not text[end : after.start].strip(" -"):
            joined = message.text[start : after.end]  # one name that came in two parts?
            if end == after.start or max(similarity(joined, label) for label in labels) >= 0.6:
                end = after.end
        swallowed = [other for other in message.marks if other is not mark and start <= other.start < end]
        if any(other.role not in (mark.role, "condition") for other in swallowed):
            continue
        mark.start, mark.end, mark.text = start, end, message.text[start:end]
        message.marks = [other for other in message.marks if other not in swallowed]
        for act in message.acts:
            act.marks = [other for other in act.marks if other not in swallowed]


def _unmarked(act: Act) -> Span:
    words = Span.open(act.text)
    for mark in act.marks:
        words = words.blank(max(0, mark.start - act.start), min(len(words), mark.end - act.start), " ")
    return words


def _supply_argument(act: Act) -> None:
    """An act that is nothing without a number or a type takes the only one among its words."""
    is_counted = act.name in _COUNTED or (act.name == "amend" and not act.marks)
    if is_counted and act.mode not in ("off", "ask") and not act.all(*_AMOUNTS):
        numbers = wording.find_all("plain_number", _unmarked(act))
        if len(numbers) == 1:
            kind = "min" if wording.cue("lowest", act.text) else "max"
            act.marks.append(
                Mark(
                    "bound" if act.name == "limit" else "value",
                    act.end,
                    act.end,
                    numbers[0].words.raw,
                    numbers[0].after.raw,
                    kind,
                )
            )
    if act.name == "type" and act.mode != "ask" and not act.all("as"):
        found = [
            (fit, name)
            for name in wording.names("type_words")
            for fit in wording.find_all(f"type_words.{name}", _unmarked(act))
        ]
        if found:
            fit, name = max(found, key=lambda pair: pair[0].found.start())
            act.marks.append(Mark("as", act.end, act.end, fit.words.raw, kind=name))
    if act.name == "show" and act.mode == "set" and not act.all("condition"):
        if act.text.rstrip().endswith(("?", "？")):
            act.mode = "ask"
        elif wording.cue("always", act.text):
            act.mode = "off"
        elif (
            act.all("on") and not wording.cue("negative", act.text) and not re.search(r"\d", _unmarked(act).surface)
        ):  # "only if attending"
            act.marks.append(Mark("condition", act.end, act.end, act.words("on"), kind="yes"))


def _check_anchor(act: Act) -> None:
    """Not every name is acted on: "put it after the phone", "the size, not the colour"."""
    for name in act.all("it") if act.name == "instead" else []:
        name.role = "but" if wording.cue("not_this", act.text[: max(0, name.start - act.start)]) else "it"
    if act.name == "instead" and act.all("but") and not act.all("it", "new", "value"):
        act.name = "vague"  # it says only what was not meant
    for mark in act.all("new") if act.name.startswith("options") and act.all("option") and not act.all("it") else []:
        mark.role = "it"
    for mark in act.all("as"):
        named = wording.classify("type_words", Span.open(mark.text), "anywhere")
        mark.kind = named if named in ("select", "radio", "checkboxes") else mark.kind
    if act.name == "remove" and wording.cue("respondent", act.text):
        act.name, act.marks = "delete_response", []
    is_placing = act.name == "no" or (act.name in ("amend", "instead") and not act.all("new", "value"))
    if is_placing and (side := wording.classify("sides", Span.open(act.text), "anywhere")):
        act.name = side
    if act.name in ("before", "after") and len(act.all("it")) == 1 and not act.all("on"):
        (name,) = act.all("it")
        name.role = "on" if wording.cue("anchor", act.text[: max(0, name.start - act.start)]) else "it"


def _check_mode(act: Act) -> None:
    if act.name == "share_form" and wording.cue("withdrawal", act.text):
        act.mode = "off"
    if act.name == "remove" and wording.cue("wondering", act.text):
        act.name, act.mode = "show", "ask"
    for mark in act.all("value") if act.name == "options" else []:
        mark.role = "option" if wording.has("timetable.timed", Span.open(mark.text)) else mark.role
    tested = act.all("condition")
    if act.name == "show" and tested and len(act.all("it")) == 2 and not act.all("on"):
        one, other = act.all("it")  # of two names far apart, the one beside the answer is what is tested
        if other.start - one.end > 6:
            min(one, other, key=lambda name: abs(name.start - tested[0].start)).role = "on"
    if act.name == "show" and wording.cue("regardless", act.text):
        act.mode, act.marks = "off", act.all("it")
    if act.name in SETTINGS and SETTINGS[act.name].format == "moment" and act.mode == "set" and not act.marks:
        act.mode = "set" if any(map(str.isdigit, act.text)) else "ask"
    if act.name == "rename" and wording.has("said_optional", Span.open(act.text)) and '"' not in fold(act.text):
        act.confidence = 0
    amounts = act.all(*_AMOUNTS)
    if act.name in _COUNTED and act.mode in ("up", "down") and amounts:
        is_goal = wording.cue("goal", act.text[: max(0, amounts[-1].start - act.start)])
        act.mode = "set" if is_goal else act.mode  # to raise it "to 10" is not to raise it by 10
    said = act.name == "required" and act.mode != "ask" and wording.match("said_optional", _unmarked(act), "anywhere")
    if said and not wording.cue("negative", said.before.raw[-len(said.words) :]):
        is_mixed = wording.cue("required", act.text)
        act.mode, act.confidence = (act.mode, 0) if is_mixed else ("off", max(act.confidence, 0.9))


def _as_period(act: Act) -> list[Act]:
    """ "From 1 May to 20 May" opens and closes the form."""
    days = act.all("value")
    if act.name in ("opens_at", "closes_at") and len(days) == 2 and days[1].start - days[0].end < 2:
        act.marks = [replace(days[0], text=act.text[days[0].start - act.start : days[1].end - act.start])]
        return [act]
    if act.name in ("opens_at", "closes_at") and act.mode == "set" and len(days) == 2:
        between = act.text[days[0].end - act.start : days[1].start - act.start]
        if wording.cue("until", between) and not wording.cue("moving", act.text):
            return [
                Act(name, act.start, act.end, act.text, "set", act.confidence, [day])
                for name, day in zip(("opens_at", "closes_at"), days, strict=True)
            ]
        act.marks = [days[1]] if wording.cue("until", between) else act.marks
    return [act]
