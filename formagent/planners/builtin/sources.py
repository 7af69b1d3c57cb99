"""What a new form starts from: a document, an earlier form, a starter, or nothing."""

from copy import deepcopy
from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext as _

from formagent import starters
from formagent.agent.contracts import Json
from formagent.agent.plan import Question
from formagent.agent.situation import Situation
from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.lexicon import concept
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.options import capitalised, tidied
from formagent.planners.builtin.similarity import similarity
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import Declined, Workspace
from formagent.planners.reading import Call, Reading
from forms_backend.definition import schedule

LONGEST_PURPOSE = 600  # characters; a longer message says more than a purpose


def title_of(message: Marked) -> str:
    marks = message.all("title")
    noun = marks and wording.match("title_end", Span.open(marks[0].tail), "start")
    said = tidied(marks[0].text + (noun.words.raw if noun else "")) if marks else ""
    said = wording.strip("title_edges", Span.open(said)).raw
    return "" if wording.match("cues.bare_form", Span.open(said)) else capitalised(said)[:200]


def _with_defaults(form: Any, situation: Situation) -> Any:
    return {**form, "settings": situation.defaults | form["settings"]}


def from_starter(message: Marked, situation: Situation) -> Reading | None:
    """None unless the message gives a purpose, and lists no questions or only extra ones."""
    if starter := starters.chosen(message.text):
        message.marks, message.acts, message.near_misses = [], [], []
    elif len(message.text) > LONGEST_PURPOSE or not (starter := _fitting_starter(message)):
        return None
    base = starter.definition(message.text)
    remark = _("I started from the “%s” starter. Tell me what to add, change or remove.") % base["name"]
    return Reading("create", base=_with_defaults(base, situation), assumptions=[remark])


def _fitting_starter(message: Marked) -> starters.Starter | None:
    questions = [mark for mark in message.all("question") if "dropped" not in mark.flags]
    is_described = message.all("option", "bound", "condition") or any(concept(mark.text) for mark in questions)
    if len(questions) == 1 and not is_described and starters.best_for(questions[0].text)[1] >= starters.CUE:
        questions.pop().role = "title"  # "something to gather testimonials" names a purpose
    is_a_list = len(questions) > 2 or wording.cue("listing", message.text)
    if not is_described and not is_a_list and starters.best_for(message.text)[1] > starters.KIND:
        message.marks = [mark for mark in message.marks if mark not in questions]  # they only tell of the purpose
        questions = []
    purpose, title = Span.open(message.text), title_of(message)
    wishes = [act for act in message.acts if act.name not in ("new_form", "vague") and act.confidence > 0.6]
    spans: list[Act | Mark] = [*questions, *message.all("option"), *wishes]
    for span in spans:
        purpose = purpose.blank(span.start, span.end, " ")
    starter, points = max(map(starters.best_for, (purpose.surface, title or purpose.surface)), key=lambda pair: pair[1])
    is_particular = starter.category != starters.GENERAL
    if not questions:
        return starter if title or (points > starters.TOPIC and (is_particular or points > starters.KIND)) else None
    is_extra = len(questions) == 1 and is_particular and points >= starters.CUE and not is_described
    is_extra = is_extra and not wording.cue("only", purpose.surface)
    leads = [
        wording.classify("starter_wishes", Span.open(message.text[: mark.start].rstrip()), "end") for mark in questions
    ]
    if title and len(leads) < 3 and all(leads):  # "without phone", "also add company"
        is_extra = True
        for mark, lead in zip(questions, leads, strict=True):
            mark.flags |= {"dropped"} if lead == "without" else set()
    return starter if is_extra or (points and wording.cue("usual", purpose.surface)) else None


def _earlier_forms(situation: Situation) -> list[Json] | None:
    """None until they have been looked up."""
    if not situation.found("find_forms") and not any(failure.tool == "find_forms" for failure in situation.failures):
        return None
    return [found["definition"] for report in situation.found("find_forms") for found in report["forms"]]


def from_earlier(act: Act, situation: Situation) -> Reading:
    fit = wording.match("earlier_name", Span.open(act.text), "anywhere")
    name = wording.strip("name_edges", Span.open(act.words("value") or (fit["name"].raw if fit else ""))).raw
    period = wording.classify("past_periods", Span.open(act.text), "anywhere")
    name = " ".join(part.raw for part in wording.split(f"past_periods.{period}", Span.open(name))) if period else name
    name = "" if wording.match("cues.unnamed_form", Span.open(name)) else tidied(name)
    is_current = situation.draft and not (name or period or wording.cue("latest", act.text))
    forms = [situation.draft.definition] if situation.draft and is_current else _earlier_forms(situation)
    if forms is None:
        search = ({"query": name} if name else {}) | _days_of(period, situation.now)
        return Reading("look", calls=[Call("find_forms", search, act.text)])
    forms = [form for form in forms if fold(form["name"]) in fold(act.text)][:1] or forms
    if not forms:
        return Reading("talk", leftovers=[act.text], reply=_("I found no earlier form that fits. What is it called?"))
    names = list(dict.fromkeys(form["name"] for form in forms))
    if len(names) > 1 and (period or not wording.cue("latest", act.text)):
        answers = [situation.text.replace(act.text, wording.say("like_form", act.text, name=one)) for one in names]
        return Reading("talk", question=Question(_("Which form should I start from?"), answers))
    base: Any = deepcopy(forms[0])
    remarks = [_("I started from “%s”.") % base["name"]]
    for setting, moment in (("opens_at", schedule.opening), ("closes_at", schedule.closing)):
        if (when := moment(base["settings"])) and when < situation.now:
            del base["settings"][setting]
            remarks[1:] = [_("I left out its dates that have passed.")]
    return Reading("create", base=base, assumptions=remarks)


def _days_of(period: str | None, now: datetime) -> Json:
    today = now.date()
    starts = {
        "week": today - timedelta(today.weekday()),
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }
    if not period:
        return {}
    until = starts[period] - timedelta(1)
    since = {"week": until - timedelta(6), "month": until.replace(day=1), "year": until.replace(month=1, day=1)}
    return {"since": since[period].isoformat(), "until": until.isoformat()}


def lender(act: Act, situation: Situation) -> tuple[Json, Json] | None:
    """The form and the question whose options "the same workshops" are: in this form, or else in the newest ones."""
    for form in [*([situation.draft.definition] if situation.draft else []), *(_earlier_forms(situation) or [])]:
        for element in form["elements"]:
            if "options" in element and similarity(act.words("it"), element["label"]) > 0.75:
                return form, element
    return None


def needs_looking(act: Act, situation: Situation) -> bool:
    return not lender(act, situation) and _earlier_forms(situation) is None


def borrow(work: Workspace, act: Act) -> None:
    """The new form opens with that question, without its seats and prices."""
    if not act.all("it"):
        if work.reading.intent != "create":
            raise Declined
        return  # the whole form was the base
    if work.reading.intent != "create" or not (found := lender(act, work.situation)):
        raise Declined(_("I found no earlier form that fits. What is it called?"))
    form, source = found
    element = {"type": source["type"], "label": source["label"], "required": True}
    if wording.cue("feedback", work.message.text) and wording.cue("attended", source["label"]):
        noun = wording.rewrite("singular", Span.open(act.words("it").lower()))
        element |= {"type": "radio", "label": wording.say("attended", noun, label=noun)}  # feedback is on one of them
    element["options"] = [option["label"] for option in source["options"]]
    work.do(act, "add", element=element, **({"before": work.elements[0]["key"]} if work.elements else {}))
    remark = _("The options come from “%(question)s” in “%(form)s”, which stays as it is.")
    work.remark(remark % {"question": source["label"], "form": form["name"]})
