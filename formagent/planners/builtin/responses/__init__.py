"""Questions about responses. The network finds them; code reads them, so that no word of a filter goes unused."""

import re
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.responses.meaning import Meaning
from formagent.planners.builtin.text import Span, clause_around
from formagent.planners.builtin.workspace import Declined, Workspace, elements_of, kind_of

LONGEST_QUESTION = 400
FILTER = ("where", "search", "since", "until", "status", "waiting")
MOST_TURNS_BACK = 3


def about_responses(work: Workspace, act: Act) -> None:
    """A figure for half of a filter would be taken for the answer, so none is given."""
    is_alone = len(work.message.acts) == 1 and not work.message.all("question")
    text = clause_around(work.message.text, act.start, act.end) if is_alone else act.text
    meaning = _meaning(Span.of(text[:LONGEST_QUESTION]), work.situation, "export" if act.name == "export" else "count")
    if not meaning:
        raise Declined
    is_of_marks = meaning.kind == "export" and all(wording.match("cues.marks", Span.open(w)) for w in meaning.unknown)
    if not meaning.unknown or is_of_marks:  # every export of a quiz has them
        work.call(act, "export_responses" if meaning.kind == "export" else "query_responses", **meaning.arguments)
    elif work.situation.draft and work.situation.draft.status == "draft":
        raise Declined(_("The form is not published yet, so it has no responses."))
    elif wording.has("asking.absent", Span.open(text)):
        raise Declined(_("I only know who has responded. Ask “who has responded?” to check your list."))
    else:
        remark = _("I could not match “%(words)s” to a question or an option. The form asks: %(labels)s")
        labels = " · ".join(question["label"] for question in meaning.questions)
        for words in meaning.unknown:
            work.leave(words, remark % {"words": " … ".join(meaning.unknown), "labels": labels[:300]})


def is_understood_in_full(situation: Situation) -> bool:
    """Whether the message can only be a question about responses, such as "and Sunday?" after another one.

    The network sees neither the form nor the last turn, so it cannot tell these from questions to add.
    """
    if not situation.draft or situation.draft.status == "draft" or len(situation.text) > LONGEST_QUESTION:
        return False
    meaning = _meaning(Span.of(situation.text), situation)
    is_told = meaning and (meaning.kind != "search" or wording.cue("search", situation.text))
    return bool(meaning and is_told and meaning.arguments and not meaning.unknown)


def _meaning(sentence: Span, situation: Situation, usual_kind: str = "") -> Meaning | None:
    if not situation.draft:
        return None
    words = wording.strip("asking.filler", sentence.trim(" ,.?!。"))
    earlier = _earlier(situation) if _looks_back(sentence) else None
    kind = "export" if usual_kind == "export" else wording.classify("asking_kinds", words, "start")
    is_follow_up = kind is None and earlier is not None
    if not (kind := kind or (earlier.kind if earlier else usual_kind)):
        return None
    questions = [element for element in elements_of(situation.draft.definition) if kind_of(element).is_stored]
    standing, rest = _standing(Span.open(words.raw), situation.draft.definition["settings"])
    meaning = Meaning(kind, rest, questions, situation.now.date())
    meaning.arguments |= standing
    if earlier and (is_follow_up or meaning.has("those")):
        _carry_over(earlier, meaning)
    return meaning


def _standing(words: Span, settings: Any) -> tuple[Json, Span]:
    """The status or the waiting list that the words name, and the words without it. A "not" before it is left over."""
    found: Json = {}
    for status in sorted(settings.get("statuses", ()), key=len, reverse=True):
        name = re.escape(fold(status).removeprefix("已"))
        if not found and (
            fit := re.search(rf"(?:marked (?:as )?|status |状态[为是]|已经?)?(?<![a-z]){name}(?![a-z])", words.surface)
        ):
            found, words = {"status": status}, Span.open(words.raw[: fit.start()] + words.raw[fit.end() :])
    if settings.get("waiting_list") and (waiting := wording.match("asking.waiting", words, "anywhere")):
        found, words = found | {"waiting": True}, Span.open(f"{waiting.before.raw} {waiting.after.raw}")
    return found, words


def people_meant(work: Workspace, words: str) -> Json:
    """The filter for "everyone who picked Saturday". Words that have nothing to do with the form are a name."""
    meaning = _meaning(Span.of(words[:LONGEST_QUESTION]), replace(work.situation, history=()), "list")
    if not meaning:
        raise Declined
    chosen = {name: value for name, value in meaning.arguments.items() if name in FILTER}
    if not meaning.unknown and not meaning.arguments.keys() & {"of", "group_by"}:
        return chosen
    if chosen or wording.cue("group_of_people", words):
        raise Declined(_("I could not tell who “%s” are. Choose them with a filter on the Responses tab.") % words)
    return {"search": re.sub(r"['’]s$", "", words)}


def _looks_back(sentence: Span) -> bool:
    if wording.has("asking_marks.those", sentence):
        return not wording.has("asking.relative", sentence)
    return bool(wording.match("asking.what_about", sentence.trim(" ")))


def _earlier(situation: Situation) -> Meaning | None:
    if not situation.history or len(situation.history[-1].text) > LONGEST_QUESTION:
        return None
    before = replace(situation, history=situation.history[-MOST_TURNS_BACK:-1])
    return _meaning(Span.of(situation.history[-1].text), before)


def _carry_over(earlier: Meaning, meaning: Meaning) -> None:
    """Keeps the last filter for "export those", and all that it does not replace for "and Sunday?"."""
    is_same_question = not meaning.has("those")
    kept: Json = {name: value for name, value in earlier.arguments.items() if is_same_question or name in FILTER}
    named = {part["question"] for part in meaning.where}
    where = [part for part in earlier.where if part["question"] not in named] + meaning.where
    meaning.arguments = kept | meaning.arguments | ({"where": where} if where else {})
    meaning.where = where
    meaning.inherited_doubts = earlier.unknown
