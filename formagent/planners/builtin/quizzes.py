"""A quiz's key, points and rules."""

from dataclasses import replace
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.documents.layout.keys import listed_keys
from formagent.documents.layout.marks import alternatives_in, is_identity, options_meant
from formagent.planners.builtin import references, talk, wording
from formagent.planners.builtin.editing import new_wording
from formagent.planners.builtin.marks import Act, Marked
from formagent.planners.builtin.values.numbers import number_in
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, shifted, takes
from formagent.planners.reading import Reading
from forms_backend.definition.marking import is_marked, is_quiz, points_of

LONGEST_KEY = 2_000  # characters


def numbered(elements: list[Any]) -> list[Any]:
    """What "question 3" counts: not the name at the top of the paper."""
    return [
        e
        for e in elements
        if kind_of(e).can_be_marked and "group" not in e and (is_marked(e) or not is_identity(e["label"]))
    ]


def _is_quiz(work: Workspace) -> bool:
    return is_quiz(cast(Any, work.form))


def _subjects(work: Workspace, act: Act, fits: references.Fits = references.anything) -> list[Target]:
    return references.subjects(replace(work, base=work.form | {"elements": numbered(work.elements)}), act, fits)


def key_for(element: Json, said: str) -> list[Any]:
    said = said.strip(" \"“”'‘’「」")
    if "options" in element and (right := options_meant(said, [option["label"] for option in element["options"]])):
        return right
    if "options" in element or not kind_of(element).can_have_a_key:
        raise Declined(_("“%(answer)s” cannot be the right answer to “%(label)s”.") % {"answer": said, **element})
    return alternatives_in(said)


def correct(work: Workspace, act: Act) -> None:
    said = [mark.text for mark in act.all("value", "option", "new")]
    before = [other.name for other in work.message.acts if other.end <= act.start][-1:]
    if before == ["points"] and not wording.cue("answer", act.text):  # "2 points each, and the last one 4"
        points(work, act)
        return
    if not said and act.mode != "off" and _is_quiz(work) and not act.all("it"):
        talk.about_form(work, act)
        return
    if not said and act.mode != "off":
        raise Declined(_("Tell me each right answer, as in “the answer to question 3 is B”, or set it in the editor."))
    every = [Target(element["key"]) for element in numbered(work.elements)]
    targets = every if not act.all("it") and 1 < len(said) == len(every) else _subjects(work, act)
    for n, target in enumerate(targets):
        element = work.element(target)
        old = element.get("correct", [])
        new = [
            answer
            for one in (said[n : n + 1] if len(said) == len(targets) else said)
            for answer in key_for(element, one)
        ]
        if act.mode == "off":
            gone = [*new, *(option["value"] for option in element.get("options", []) if option["label"] in new)]
            work.update(act, target, correct=[answer for answer in old if new and answer not in gone] or None)
        else:
            work.update(act, target, correct=[*old * (act.mode == "up"), *new])


def listed_key(situation: Situation) -> Reading | None:
    """A message that is only a list of answers, such as "Answers: 1. B 2. C", is read by its layout."""
    if not situation.draft or len(situation.text) > LONGEST_KEY:
        return None
    work = Workspace(situation, Marked(), situation.draft.definition, Reading("edit"))
    asked = numbered(work.elements)
    keys, work.reading.leftovers = listed_keys(situation.text.strip().splitlines(), len(asked))
    if len(keys) < 2:
        return None
    for number, key in keys:
        act = Act("correct", 0, 0, f"{number}. {key}")
        try:
            if not 0 < number <= len(asked):
                raise Declined(_("The form has no such question: it has %s.") % len(asked))
            work.update(act, Target(asked[number - 1]["key"]), correct=key_for(asked[number - 1], key))
        except Declined as refusal:
            work.leave(act.text, str(refusal))
    return work.reading


def _amount(act: Act) -> float:
    if (amount := number_in(act.words("value", "bound", "price", "seats") or act.text)) is None:
        raise Declined
    return amount


def points(work: Workspace, act: Act) -> None:
    is_of_all = not act.all("it") and wording.cue("several", act.text)
    targets = [Target(e["key"]) for e in numbered(work.elements)] if is_of_all else _subjects(work, act)
    keyed = [target for target in targets if is_marked(work.element(target))]  # type: ignore[arg-type]
    if 0 < len(keyed) < len(targets) > len(act.all("it")):
        targets = keyed
        work.remark(_("I gave points only to the questions that have a right answer."))
    for target in targets:
        old = work.element(target).get("points", 1)
        work.update(act, target, points=0 if act.mode == "off" else shifted(old, _amount(act), act.mode))


def explanation(work: Workspace, act: Act) -> None:
    for target in _subjects(work, act):
        work.update(act, target, explanation=None if act.mode == "off" else new_wording(act))


def pass_mark(work: Workspace, act: Act) -> None:
    """Points are turned into a percentage. "60分" of a paper that has fewer means 60 in 100."""
    amount = None if act.mode == "off" else shifted(work.settings.get("pass_mark"), _amount(act), act.mode)
    total = float(sum(map(points_of, filter(is_marked, work.form["elements"]))))
    if amount and act.mode == "set" and amount <= total and not wording.cue("percent", act.text):
        amount = int(amount * 10_000 / total) / 100
    work.set(act, pass_mark=amount)


def time_limit(work: Workspace, act: Act) -> None:
    if act.mode == "off":
        work.set(act, time_limit=None)
        return
    said = act.words("value", "bound") or act.text
    is_half = wording.cue("half", said)
    if wording.cue("hours", said):
        minutes = 30 if wording.cue("half_hour", said) else 60 * (number_in(said) or 1) + 30 * is_half
    else:
        minutes = _amount(act) * (15 if "刻" in said else 1)
    work.set(act, time_limit=shifted(work.settings.get("time_limit"), minutes, act.mode))


def shuffle(work: Workspace, act: Act) -> None:
    def fits(element: Json) -> bool:
        return takes(element, "shuffle")

    if act.all("it") or not (_is_quiz(work) or wording.cue("several", act.text)):
        targets = (_subjects if _is_quiz(work) else references.subjects)(work, act, fits)
    else:
        targets = [Target(element["key"]) for element in numbered(work.elements) if fits(element)]
    for target in targets:
        work.update(act, target, shuffle=act.mode != "off" or None)
