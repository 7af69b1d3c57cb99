"""Tells the sentences that ask about responses from those that change the form."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.asking.meaning import Meaning
from formagent.planners.builtin.text import Span
from formagent.planners.reading import Call, Reading
from forms_backend.fields import field_type

LONGEST_MESSAGE = 400  # Anything longer is a brief or a paste.
FILTER = ("where", "search", "since", "until")
MOST_TURNS_BACK = 3


def read_about_responses(situation: Situation, read_rest: Callable[[Situation], Reading]) -> Reading | None:
    """None if the message asks nothing about responses. `read_rest` reads whatever else it says."""
    if not situation.draft or situation.attachments or len(situation.text) > LONGEST_MESSAGE:
        return None
    asked: list[tuple[Span, Meaning]] = []
    rest: list[str] = []
    for sentence in wording.split("asking.border", Span.of(situation.text)):
        if meaning := _meaning(sentence, situation, follows_other_words=bool(rest)):
            asked.append((sentence, meaning))
        elif wording.has("asking.dictation", sentence):
            return None
        elif not wording.match("asking.courtesy", sentence.trim(" ,.!。")):
            rest.append(sentence.raw)
    if not asked:
        return None
    reading = read_rest(replace(situation, text="\n".join(rest))) if rest else Reading("talk")
    reading.reasoning, reading.reply = _("The message asks about the responses."), ""
    for sentence, meaning in asked:
        _answer(reading, sentence, meaning)
    return reading


def _answer(reading: Reading, sentence: Span, meaning: Meaning) -> None:
    """A figure for half of a filter would be taken for the answer, so none is given."""
    if not meaning.unknown:
        tool = "export_responses" if meaning.kind == "export" else "query_responses"
        reading.calls.append(Call(tool, meaning.arguments, sentence.raw))
        reading.intent = "edit" if reading.intent == "talk" else reading.intent
    elif wording.has("asking.absent", sentence):
        reading.leftovers.append(sentence.raw)
        reading.assumptions.append(_("I only know who has responded. Ask “who has responded?” to check your list."))
    else:
        reading.leftovers += meaning.unknown
        remark = _("I could not match “%(words)s” to a question or an option. The form asks: %(labels)s")
        labels = " · ".join(question["label"] for question in meaning.questions)
        reading.assumptions.append(remark % {"words": " … ".join(meaning.unknown), "labels": labels[:300]})


def _meaning(sentence: Span, situation: Situation, follows_other_words: bool = False) -> Meaning | None:
    assert situation.draft is not None
    words = wording.strip("asking.filler", sentence.trim(" ,.?!。"))
    if wording.has("asking.editing", words):
        return None
    earlier = _earlier(situation) if _looks_back(sentence) else None
    kind = wording.classify("asking_kinds", words, "start")
    if kind is None and not (earlier and wording.match("asking.what_about", sentence.trim(" "))):
        return None
    questions = [element for element in situation.draft.definition["elements"] if field_type(element).is_stored]
    is_follow_up, kind = kind is None, kind or (earlier.kind if earlier else "")
    meaning = Meaning(kind, Span.open(words.raw), questions, situation.now.date())
    if is_follow_up and meaning.unknown:
        return None
    if earlier and (is_follow_up or meaning.has("those")):
        _carry_over(earlier, meaning)
    is_plain = kind == "export" or wording.has("asking.about_responses", words)
    if kind == "topic" and meaning.unknown and not (sentence.surface.endswith("?") or meaning.has("average", "each")):
        return None
    # While a form is being built, "How many guests?" is more likely a question to add.
    is_building = situation.draft.status == "draft" and (bool(meaning.unknown) or kind == "topic")
    return meaning if is_plain or not (follows_other_words or is_building) else None


def _looks_back(sentence: Span) -> bool:
    if wording.has("asking_marks.those", sentence):
        return not wording.has("asking.relative", sentence)
    return bool(wording.match("asking.what_about", sentence.trim(" ")))


def _earlier(situation: Situation) -> Meaning | None:
    if not situation.history or len(situation.history[-1].text) > LONGEST_MESSAGE:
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
