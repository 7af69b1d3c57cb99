"""Reads a message. A paste or a document too long for the model's context is read in parts, each adding to the form."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from formagent.agent.situation import Draft, Finding, Situation
from formagent.model_settings.config import ModelConfig
from formagent.planners.finishing import finished
from formagent.planners.llm.causes import Cause, ModelFailure
from formagent.planners.llm.dialogue import Dialogue
from formagent.planners.llm.prompt import Prompt
from formagent.planners.llm.window import SHORTEST_REPLY, sections, tokens
from formagent.planners.reading import Reading
from formagent.planners.steps import form_after

FIRST = "The text is long, so this is only its first part. The rest follows later."
LATER = "This is the next part of a long text. Use intent edit, and add its questions to the form above."
MOST_PARTS = 20
SHARE_OF_ROOM = 0.8  # the rest is for the form and earlier turns
QUOTED = 60  # characters
NO_FORM = Draft("", 0, {}, "draft")


def read(situation: Situation, config: ModelConfig) -> Reading:
    """Raises `PlannerError` with the cause when there is no reading."""
    return finished(partial(_read, config=config), situation, by_a_model=True)


def _read(situation: Situation, config: ModelConfig) -> Reading:
    try:
        first, *rest = _split(situation, config.context_tokens)
        reading = Dialogue(Prompt(first, config.context_tokens, FIRST if rest else ""), config).read()
    except ModelFailure as failure:
        raise failure.for_person(config) from None
    done, why = 0, ""
    try:
        for part in rest[: MOST_PARTS - 1]:
            prompt = Prompt(_after(reading, part), config.context_tokens, LATER)
            reading = _joined(reading, Dialogue(prompt, config).read())
            done += 1
    except ModelFailure as failure:
        why = str(failure.for_person(config))
    if unread := rest[done:]:
        reading.leftovers.append(_extent(unread))
        advice = _("The end was not read. Send it as another message.")
        reading.assumptions.append(f"{advice} {why}".strip())
    return reading


def _split(situation: Situation, window: int) -> list[Situation]:
    """One situation if everything fits. A document's parts each come with the whole message."""
    room = int(Prompt(replace(situation, draft=NO_FORM), window).room * SHARE_OF_ROOM)
    documents = situation.found("read_document")
    if documents:
        room -= 3 * tokens(situation.text)
    if room < 1.5 * SHORTEST_REPLY:
        raise ModelFailure(Cause.TOO_LONG)
    if not documents:
        return [replace(situation, text=text) for text in sections(situation.text, room)]
    if len(sections("\n".join(document["text"] for document in documents), room)) == 1:
        return [situation]
    others = [finding for finding in situation.findings if finding.tool != "read_document"]
    return [
        replace(situation, findings=[*others, Finding("read_document", {}, {**document, "text": text})])
        for document in documents
        for text in sections(document["text"], room)
    ]


def _after(reading: Reading, part: Situation) -> Situation:
    """The next part, with the form that the earlier ones made as its draft."""
    form = form_after(reading, part)
    draft = replace(NO_FORM, definition=form) if form else None
    findings = [finding for finding in part.findings if finding.tool == "read_document"]
    return replace(part, draft=draft, history=(), failures=(), findings=findings)


def _joined(reading: Reading, more: Reading) -> Reading:
    edits = more.edits
    if reading.edits and more.intent == "create":  # meant as more of the same form
        edits = [edit for edit in edits if edit.operation["op"] == "add"]
    return replace(
        reading if reading.edits else more,
        edits=reading.edits + edits,
        calls=reading.calls + [call for call in more.calls if call not in reading.calls],
        leftovers=list(dict.fromkeys(reading.leftovers + more.leftovers)),
        ignored=reading.ignored + more.ignored,
        assumptions=list(dict.fromkeys(reading.assumptions + more.assumptions)),
    )


def _extent(parts: list[Situation]) -> str:
    """The first and last words of these parts."""
    text = "".join(found["text"] for part in parts for found in part.found("read_document") or [{"text": part.text}])
    text = " ".join(text.split())
    return text if len(text) <= 2 * QUOTED else f"{text[:QUOTED]} … {text[-QUOTED:]}"
