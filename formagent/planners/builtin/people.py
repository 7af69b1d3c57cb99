"""Acts about those who answer: the roster, statuses, messages to them, and what they see of the results."""

import re

from django.utils.translation import gettext as _

from formagent.folding import fold
from formagent.planners.builtin import references, responses, wording
from formagent.planners.builtin.lexicon import concept
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.options import capitalised, tidied
from formagent.planners.builtin.similarity import similarity
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import Declined, Workspace, kind_of

LISTS = {"door_list": "door", "queue": "waiting"}
# Names after a colon run to the end of the sentence, or of the message if they begin on a line of their own.
_LISTED = re.compile(r"[:：] *(\n[\s\S]+|[^\n。]+?(?=$|[\n。]|(?<=\w{4})\. ))")


def add_to_roster(work: Workspace, act: Act) -> None:
    if act.mode == "off":
        raise Declined(_("Take people off the roster on the Roster page."))
    named, text = act.all("value", "option", "it"), work.situation.text
    listed = _LISTED.search(text, act.start) if text.startswith(work.message.text) else None
    if listed and listed.start() <= min([act.end, *(mark.start for mark in named)]):
        people = listed[1].strip(" \n.")
        act.end = listed.end()  # A name that was taken for something else is a name all the same.
        work.message.marks = [mark for mark in work.message.marks if not listed.start() <= mark.start < act.end]
        work.message.near_misses = [mark for mark in work.message.near_misses if mark.start < listed.start()]
    else:
        people = "\n".join(mark.text for mark in named)
    if not people:
        raise Declined(_("To name who may answer, say “Only these people can answer: Amy Chen, Ben Okafor”."))
    if wording.cue("only", act.text):
        work.set(act, roster_only=True)
    work.call(act, "add_to_roster", people=people)


def statuses(work: Workspace, act: Act) -> None:
    """Without names, those of an approval."""
    said = [capitalised(tidied(mark.text)) for mark in act.all("option", "value", "new", "it")]
    old = work.settings.get("statuses", [])
    if act.mode == "off":
        new = [status for status in old if said and fold(status) not in map(fold, said)]
    elif not said:
        new = old or wording.say("approval", act.text).split(", ")
    elif act.mode == "up" or len(said) == 1:
        new = [*(old or wording.say("approval", act.text).split(", ")[:1]), *said]
    else:
        new = said
    work.set(act, statuses=list(dict.fromkeys(new)) or None)


def _status_meant(work: Workspace, words: str) -> str:
    """One of the form's, or a verb that the tool knows. Other words go to the tool, which lists the statuses."""
    own = work.settings.get("statuses", [])
    same = [status for status in own if fold(status).removeprefix("已") == fold(words).removeprefix("已")]
    verb = wording.classify("status_verbs", Span.open(words), "anywhere")
    alike = [status for status in own if similarity(words, status) > references.CLEAR]
    return str(next(iter(same), None) or verb or (alike[0] if len(alike) == 1 else words))


def set_status(work: Workspace, act: Act) -> None:
    note = act.words("new")
    verb = "" if note else wording.classify("status_verbs", Span.open(act.text), "anywhere")
    status = _status_meant(work, act.words("value")) if act.all("value") else verb
    if act.mode == "off":  # back to where every response starts
        status = next(iter(work.settings.get("statuses", [])), "")
    asked = ({"to": status} if status else {}) | ({"note": note} if note else {})
    asked |= {"tell": "yes"} if status and wording.cue("telling", work.message.text[act.start :]) else {}
    if not (people := act.all("it") or work.message.all("it")):
        raise Declined(_("Tell me whose response it is, by name or e-mail address."))
    for who in people:
        work.call(act, "set_status", **asked, **responses.people_meant(work, who.text))


def write_to_respondents(work: Workspace, act: Act) -> None:
    said = act.all("new")
    if not said and any(other.name == "set_status" for other in work.message.acts):
        return  # "approve Sam and tell him"
    if len(act.all("it")) > 1:
        raise Declined(_("I can write to one group at a time."))
    chosen = responses.people_meant(work, act.words("it"))
    only = {"only": "waiting"} if chosen.pop("waiting", None) else {}
    is_to_the_end = (
        said and act is work.message.acts[-1] and re.search("[:：]\\s*$", act.text[: said[0].start - act.start])
    )
    body = work.message.text[said[0].start : None if is_to_the_end else said[-1].end] if said else ""
    work.call(act, "write_to_respondents", **chosen, **only, **({"body": capitalised(body)} if body else {}))


def show_list(work: Workspace, act: Act) -> None:
    work.call(act, "show_list", which=LISTS[act.name])
    if act.name == "queue" and work.settings.get("waiting_list") and wording.cue("who", act.text):
        work.call(act, "query_responses", measure="list", waiting=True)


def public(work: Workspace, act: Act) -> None:
    """Results are charts, and a list adds names and numbers. Other typed answers show only if they are named."""
    old = work.settings.get("public_results", [])
    named = [t.key for m in act.all("it") for t in references.find(work, m.text, several=True, or_none=True)]
    if act.mode == "off":
        work.set(act, public_results=[key for key in old if named and key not in named] or None)
        return
    asked = [element for element in work.questions if kind_of(element).can_be_public and "group" not in element]
    usual = [element for element in asked if kind_of(element).chart.counts_options]
    if act.name == "public_list":
        names = [element for element in asked if kind_of(element).may_be_a_name]
        usual += ([element for element in names if concept(element["label"]) == "name"] or names)[:1]
        usual += [element for element in asked if kind_of(element).answer_kind == "number"]
    usual.sort(key=asked.index)
    spared = [t.key for mark in act.all("but") for t in references.find(work, mark.text, several=True)]
    keys = [key for key in [*old, *(named or [element["key"] for element in usual])] if key not in spared]
    if not keys:
        raise Declined(_("Which answers should everyone see? Name them, as in “show Name and Dish publicly”."))
    work.set(act, public_results=list(dict.fromkeys(keys)))
