"""Adds the questions that a message names, with their types, options, limits and conditions."""

import re
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.folding import HAN, in_script_of
from formagent.planners.builtin import conditions, limits, options, wording
from formagent.planners.builtin.lexicon import concept, implied_type
from formagent.planners.builtin.marks import TYPES, Act, Mark
from formagent.planners.builtin.options import capitalised, tidied
from formagent.planners.builtin.similarity import EXACT, similarity
from formagent.planners.builtin.text import Span, clause_around
from formagent.planners.builtin.values.times import next_in_series
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, takes
from formagent.planners.reading import Edit
from forms_backend.fields import FIELD_TYPES

LONGEST_LABEL = 300
USUAL_STEPS = {"min": 1, "max": 5}
_LAST_NOUN = re.compile(rf"( \w+|[{HAN}]{{2}})$")
_PLACING = ("before", "after", "first", "last", "move")


def add_questions(work: Workspace) -> None:
    """Totals come later, once the prices are known."""
    _label_stray_options(work)
    for condition in work.message.all("condition"):  # "not for the others" hides a question, and does not drop it
        for shown in condition.shows:
            shown.flags.discard("dropped")
    marks = [mark for mark in work.message.all("question") if tidied(mark.text) and mark.kind != "total"]
    wanted = [mark for mark in marks if not _is_about_an_old_one(work, mark) and "dropped" not in mark.flags]
    wanted.sort(key=lambda mark: ("last" in mark.flags) - ("first" in mark.flags))
    elements = {mark: _element(work, mark) for mark in wanted}
    for later, earlier in pairwise(reversed(elements.values())):  # "rate food and service from 1 to 10"
        if earlier["type"] == later["type"] and kind_of(later).is_stepped and "max" not in earlier:
            earlier |= {side: later[side] for side in USUAL_STEPS if side in later}
    edits: list[tuple[Mark | None, Edit]] = []
    for mark, element in elements.items():
        place = _place(work, mark)
        element |= (USUAL_STEPS | element) if kind_of(element).is_stepped else {}
        edits.append((mark, Edit({"op": "add", "element": element, **place}, mark.text)))
        is_confirmed = any(other["type"] == "password_confirm" for other in elements.values())
        if "twice" in mark.flags and kind_of(element).is_secret and not is_confirmed:
            label = wording.say("confirm", element["label"], label=element["label"].lower())
            again = element | {"type": "password_confirm", "label": label}
            edits.append((None, Edit({"op": "add", "element": again, **place}, mark.text)))
    _add(work, edits)
    _add_conditions(work, wanted)


def _label_stray_options(work: Workspace) -> None:
    """Options that have no label of their own are not those of the name or phone number before them."""
    for owner in work.message.all("question"):
        listed = _own(work, owner, "option")
        if len(listed) > 1 and concept(owner.text) in ("name", "email", "phone"):
            is_timed = wording.has("timetable.timed", Span.open(listed[0].text))
            label = wording.say("slot_question" if is_timed else "choice", work.message.text)
            own = Mark("question", listed[0].start, listed[0].start, label, kind="radio", confidence=is_timed)
            owner.kind = implied_type(owner.text) or "text"
            work.message.marks.insert(work.message.marks.index(listed[0]), own)
            for mark in (*listed, *_own(work, owner, "condition")):
                mark.about = [own]


def _add(work: Workspace, edits: list[tuple[Mark | None, Edit]]) -> None:
    """At once if the backend takes them all, and otherwise one by one."""
    known = {element["key"] for element in work.elements}
    try:
        work.apply(*(edit for _mark, edit in edits))
    except Declined as refusal:
        if len(edits) == 1:
            work.leave(edits[0][1].words, str(refusal))
        for half in (edits[: len(edits) // 2], edits[len(edits) // 2 :]) if len(edits) > 1 else ():
            _add(work, half)
        return
    added = [element for element in work.elements if element["key"] not in known]
    for mark, edit in edits:
        element = next((one for one in added if one["label"] == edit.operation["element"]["label"]), added[0])
        added.remove(element)
        work.named |= {mark: [Target(element["key"])]} if mark else {}


def _place(work: Workspace, mark: Mark) -> Json:
    """At the end, but above a closing declaration and signature."""
    if work.elements and "first" in mark.flags:
        return {"before": work.elements[0]["key"]}
    closing = [n for n, element in enumerate(work.elements) if kind_of(element).has_drawing and "group" not in element]
    if not closing or closing[-1] < len(work.elements) - 2 or "last" in mark.flags:
        return {}
    place = closing[-1]
    while place > 1 and (kind_of(above := work.elements[place - 1]).is_never_blank or above["type"] == "heading"):
        place -= 1
    return {"before": work.elements[place].get("group", work.elements[place]["key"])}


def _own(work: Workspace, question: Mark, role: str) -> list[Mark]:
    return [mark for mark in work.message.all(role) if question in mark.about]


def _is_about_an_old_one(work: Workspace, mark: Mark) -> bool:
    """A question that the form has already is changed, and not asked twice."""
    if any(act.name == "group" and act.start <= mark.start < act.end for act in work.message.acts):
        return False  # Each child's name is not the parent's.
    listed = _own(work, mark, "option")
    label = _label(work, mark)
    scored = [(max(similarity(words, e["label"]) for words in (label, mark.text)), e) for e in work.questions]
    best, element = max(scored, key=lambda pair: pair[0], default=(0, {}))
    is_same = best >= EXACT or (best > 0.85 and concept(label) and concept(label) == concept(element["label"]))
    is_same = is_same or (best > 0.7 and "required" in mark.flags and not wording.cue("adding", work.message.text))
    is_listed_anew = best > 0.75 and len(listed) > 1 and "options" in element
    act = Act("", mark.start, mark.end, clause_around(work.message.text, mark.start, mark.end))
    is_unwanted = "dropped" in mark.flags and best > 0.75
    if best > 0.75 and not listed and next_in_series([option["label"] for option in element.get("options", [])]):
        options.add_unnamed(work, act, Target(element["key"]))  # "another time slot"
        return True
    if not is_same and best > 0.8 and not listed and not wording.cue("adding", work.message.text):
        mark.confidence = 0  # it may be about the one that is there
    if not (is_same or is_listed_anew or is_unwanted) or (wording.cue("another", act.text) and not is_unwanted):
        return False
    target, count = Target(element["key"]), len(work.reading.edits)
    if is_unwanted:
        work.do(act, "remove", key=target.key)
        return True
    work.named[mark] = [target]
    try:
        if listed:
            options.put(work, act, target, options.entries_from(work, listed), replace=len(listed) > 1)
        if changes := limits.bounds_of(work, _own(work, mark, "bound"), element) | _required(mark):
            work.update(act, target, **changes)
    except Declined as refusal:
        work.leave(act.text, str(refusal))
    if len(work.reading.edits) == count and work.reading.intent != "create":
        work.answer(_("The form asks for “%s” already.") % element["label"])
    return True


def _required(mark: Mark) -> Json:
    return {"required": True} if "required" in mark.flags else {}


def _label(work: Workspace, mark: Mark) -> str:
    """It speaks to the respondent: "whether they need a lift" becomes "Do you need a lift?"."""
    label = tidied(mark.text)
    if mark.kind in ("paragraph", "heading", "page_break"):
        is_unnamed = mark.kind == "page_break" and wording.cue("new_page", label)
        number = 2 + sum(kind_of(element).starts_page for element in work.elements)
        return wording.say("page", work.sample, number=number) if is_unnamed else capitalised(mark.text.strip())
    following = next((other for other in work.message.all("question") if other.start > mark.start), None)
    if "shares" in mark.flags and following and (noun := _LAST_NOUN.search(following.text)):
        label += noun[0]
    if not re.search('["“]$', work.message.text[: mark.start]):
        label = wording.rewrite("relabel", Span.of(label[:LONGEST_LABEL]))
        second_person = dict(wording.table("second_person", Span.open(label)))
        label = " ".join(second_person.get(word, word) for word in label.split(" "))
        label = wording.rewrite("relabel_consent", Span.of(label)) if mark.kind == "consent" else label
    return capitalised(label.replace("??", "?"))[:LONGEST_LABEL]


def _element(work: Workspace, mark: Mark) -> Json:
    label = _label(work, mark)
    entries, rows = (options.entries_from(work, _own(work, mark, role)) for role in ("option", "row"))
    if len(entries) < 2 and wording.has("true_or_false", Span.open(mark.text + mark.tail.partition("\n")[0][:18])):
        entries = [{"label": truth} for truth in wording.say("truths", label).split(", ")]
    usual = dict(wording.table("usual_options", Span.open(label))).get(concept(label) or "")
    if usual and not entries:
        entries = [{"label": one} for one in in_script_of(label, usual).split(", ")]
        work.remark(_("I gave “%s” the usual options.") % label)
    element: Json = {"type": _type(work, mark, [entry["label"] for entry in entries], bool(rows)), "label": label}
    element |= _required(mark) if kind_of(element).is_input else {}
    element |= {"options": entries} if takes(element, "options") else {}
    kinds = wording.look_up("file_kinds", Span.open(label.partition(" ")[0]))
    if kind_of(element).takes_files and kinds == ["pdf"] and " " in label:  # "a PDF CV"
        element |= {"label": capitalised(label.partition(" ")[2]), "accept": kinds}
    elif kind_of(element).takes_files and work.message.text[: mark.start].lower().endswith(" pdf "):
        element["accept"] = ["pdf"]
    element |= {"rows": rows} if takes(element, "rows") else {}
    try:
        element |= limits.bounds_of(work, _own(work, mark, "bound"), element)
    except Declined as refusal:
        work.leave(clause_around(work.message.text, mark.start, mark.end), str(refusal))
    if kind_of(element).is_stepped and (element.get("max", 0) > 10 or element.get("min") == 0):
        element["type"] = "scale" if element.get("max", 0) <= 10 else "number"
    if kind_of(element).is_stepped and len(entries) == 2:
        element |= {"min_label": entries[0]["label"], "max_label": entries[1]["label"]}
    return element


def _control_named(work: Workspace, mark: Mark) -> str | None:
    """As in "checkboxes for toppings" or "Toppings (multi-select)"."""
    before, after = Span.open(work.message.text[: mark.start][-40:]), Span.open(mark.tail)
    fit = wording.match("control_before", before, "end") or wording.match("control_after", after, "start")
    named = fit and wording.classify("type_words", fit["control"], "anywhere")
    return named if named in ("checkboxes", "select", "radio") else None


def _type(work: Workspace, mark: Mark, labels: list[str], has_rows: bool) -> str:
    """The network's choice, unless the options that were listed, or their lack, rule it out."""
    kind = FIELD_TYPES[(len(labels) > 1 and _control_named(work, mark)) or mark.kind]
    kind = FIELD_TYPES["password_confirm"] if implied_type(mark.text) == "password_confirm" else kind
    needs_options = "options" in kind.properties
    is_timed = any(act.name == "slots" for act in work.message.acts)
    if (implied := implied_type(mark.text)) in FIELD_TYPES.keys() - set(TYPES):
        return str(implied)  # a type that is newer than the network
    if has_rows and len(labels) > 1:
        return "matrix"
    if wording.match("yes_and_no", Span.open("/".join(labels))):
        return "yes_no"
    if _are_two_ends(work, _own(work, mark, "option")) and not kind.is_stepped:
        return "scale"
    if len(labels) < 2:
        if (labels or needs_options) and not is_timed:
            mark.kind_confidence = 0
        return (implied_type(mark.text) or "text") if needs_options else kind.name
    if (kind.is_stepped and len(labels) == 2) or (needs_options and kind.name not in ("radio", "matrix")):
        return kind.name
    return "radio" if len(labels) <= options.MOST_RADIO_BUTTONS else "select"


def _are_two_ends(work: Workspace, listed: list[Mark]) -> bool:
    """As in "from poor to excellent", but not "Monday to Friday"."""
    is_a_range = len(listed) == 2 and wording.cue(
        "until", work.message.text[listed[0].end : listed[1].start].strip("- \n")
    )
    return is_a_range and wording.cue("judgement", f"{listed[0].text} {listed[1].text}")


def _nearest_run(work: Workspace, question: Mark, claims: list[Mark]) -> list[Mark]:
    """Conditions that other questions stand between are not one condition. The nearest before it counts."""
    labels = work.message.all("question")
    runs = [[*run] for _, run in groupby(claims, lambda mark: sum(label.start < mark.start for label in labels))]
    return next((run for run in reversed(runs) if run[0].start < question.start), runs[0])


def _add_conditions(work: Workspace, added: list[Mark]) -> None:
    testing = ("show", "skip", "ending", "thanks_if")
    in_acts = {mark for act in work.message.acts if act.name in testing for mark in act.marks}
    loose = [mark for mark in work.message.all("condition") if mark not in in_acts]
    named = [on for on in work.message.all("on") if not any(on in act.marks for act in work.message.acts)]
    is_placed = any(act.name in _PLACING for act in work.message.acts)
    used = set()
    for question, (target, *_more) in [(m, ts) for m, ts in work.named.items() if m.role == "question"]:
        if not (claims := [mark for mark in loose if question in mark.shows]):
            continue
        marks = _nearest_run(work, question, claims)
        words = clause_around(work.message.text, marks[0].start, marks[-1].end)
        try:
            condition = conditions.condition_of(work, marks, target, named)
            beside = question in added and not marks[0].about and not is_placed
            conditions.reveal(work, Act("show", marks[0].start, marks[-1].end, words), target, condition, beside)
            used |= set(claims)
        except Declined as refusal:
            work.leave(words, str(refusal))
    for mark in loose:
        if mark not in used and not all("dropped" in shown.flags for shown in mark.shows or [mark]):
            work.leave(clause_around(work.message.text, mark.start, mark.end))
