"""From a situation to a reading: the network marks the message, and code carries out what the marks ask for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent import starters
from formagent.agent.plan import Question
from formagent.agent.situation import Situation
from formagent.planners.builtin import (
    confidence,
    network,
    options,
    quizzes,
    references,
    responses,
    sources,
    talk,
    totals,
    wording,
)
from formagent.planners.builtin.acts import carry_out
from formagent.planners.builtin.choosing import choose_reading
from formagent.planners.builtin.consent import consented_tools
from formagent.planners.builtin.grounding import ground
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.questions import add_questions
from formagent.planners.builtin.workspace import Ambiguous, Declined, Target, Workspace
from formagent.planners.documents import from_documents
from formagent.planners.images import asking_about_unused, unanswered
from formagent.planners.reading import Call, Edit, Reading
from forms_backend.definition.diff import changes

LONGEST_MESSAGE = 6_000  # characters; the rest is reported as not read
MOST_ACTS, MOST_CHOICES, MOST_TRIED = 40, 6, 3
REWINDS = {"undo": "undo_edit", "redo": "redo_edit", "restore_version": "restore_version"}
_IDLE = (*talk.SMALL_TALK, "vague", "new_form")
_NEED_NO_FORM = ("product", "abilities", "find_forms", "payment", "messages", "integration", "outside", "document")


def read(situation: Situation) -> Reading:
    reading = _resumed(situation) or quizzes.listed_key(situation) or _read(situation)
    if rest := situation.text[LONGEST_MESSAGE:].strip():
        reading.leftovers.append(rest[:200])
        reading.assumptions.append(
            _("I read only the first %s characters. Send the rest in another message.") % LONGEST_MESSAGE
        )
    if reading.intent != "look" and not reading.question:  # a plain order needs no network
        called = {call.tool.removesuffix("_for_good") for call in reading.calls}
        ordered = consented_tools(situation.text) - called if situation.draft or reading.intent == "create" else ()
        reading.calls += [Call(tool) for tool in sorted(ordered)]
    return asking_about_unused(reading, situation)


def _resumed(situation: Situation) -> Reading | None:
    """If this message answers the question that the one before it raised, that one is read again."""
    if not situation.draft or not situation.history or not situation.history[-1].asked or len(situation.text) > 200:
        return None
    earlier = replace(situation, text=situation.history[-1].text, history=situation.history[:-1])
    work = _started(earlier)
    if isinstance(work, Reading):
        return None
    answer = network.marked(situation.text, work.form)
    try:
        _carry_out_all(work)
    except Ambiguous as doubt:
        chosen = references.answered(work, [situation.text, *(mark.text for mark in answer.all("it"))], doubt)
        is_own_wish = any(act.name not in ("yes", "instead", "same", "more", "vague") for act in answer.acts)
        is_button = situation.text in situation.history[-1].answers
        return _read(earlier, chosen, is_confirmed=True) if chosen and (is_button or not is_own_wish) else None
    is_yes = situation.text in situation.history[-1].answers[:1] or [act.name for act in answer.acts] == ["yes"]
    return _read(earlier, is_confirmed=True) if is_yes and not confidence.is_sure(work.message, work.reading) else None


def _read(situation: Situation, chosen: Target | None = None, is_confirmed: bool = False) -> Reading:
    work = _started(situation)
    if isinstance(work, Reading):
        return work
    work.chosen = chosen
    try:
        _carry_out_all(work)
    except Ambiguous as doubt:
        if not chosen and (reading := _only_one_that_works(situation, doubt)):
            return reading
        labels = [references.name_of(work, target) for target in doubt.candidates[:MOST_CHOICES]]
        text = (
            _("Which question do you mean by “%s”?") % doubt.words
            if doubt.words
            else _("Which question is that about?")
        )
        return Reading("talk", question=Question(text, labels))
    return _new_form(work) if work.reading.intent == "create" else _follow_up(work, is_confirmed)


def _only_one_that_works(situation: Situation, doubt: Ambiguous) -> Reading | None:
    """Of two questions that a name fits, the one that the wish would change is meant."""
    candidates = doubt.candidates if doubt.words and len(doubt.candidates) <= MOST_TRIED else ()
    working = [reading for one in candidates if (reading := _read(situation, one)).edits or reading.question]
    return working[0] if len(working) == 1 and working[0].edits and not working[0].leftovers else None


def _started(situation: Situation) -> Workspace | Reading:
    """The form that the message is about; or a reading, if something must be looked up or asked first."""
    text, draft = situation.text[:LONGEST_MESSAGE], situation.draft
    has_document = bool(situation.found("read_document"))
    is_a_starter = starters.chosen(text) and (not draft or wording.cue("starter", text))
    if not draft and not has_document and not is_a_starter:  # a request that was answered with a question
        text = "\n".join([*(turn.text[:300] for turn in unanswered(situation)[-1:] if _is_waiting(turn.text)), text])
    message = (
        Marked(text)
        if is_a_starter
        else network.marked(text, draft.definition if draft else {} if has_document else None)
    )
    message.acts = [act for act in message.acts if act.name != "document" or not situation.images]
    ground(message, draft.definition if draft else None)
    is_edit = any(act.name in ("show", "limit") and act.confidence > confidence.TO_ADD for act in message.acts)
    if not is_edit and responses.is_understood_in_full(situation):
        message = Marked(text, acts=[Act("responses", 0, len(text), text)])
    if (rewinding := _rewinding(message, situation)) is not None:
        return rewinding
    if draft and not has_document and not _asks_for_another_form(message):
        message.acts = [act for act in message.acts if act.name != "new_form"]
        return Workspace(situation, message, draft.definition, Reading("edit"))
    is_listed = len(message.all("question")) > 2
    message.acts = [a for a in message.acts if a.name != "like" or not is_listed or a.confidence > confidence.TO_ADD]
    like = next((act for act in message.acts if act.name == "like"), None)
    if draft and not (has_document or like or is_a_starter or message.all("question")):
        message = network.marked(text, None)  # The draft is left behind, so this is a first request.
        ground(message, None)
    if has_document:
        message.acts = [act for act in message.acts if act.name not in ("document", "new_form", "vague", "like")]
        reading = from_documents(situation)
    elif like and not like.all("it"):
        reading = sources.from_earlier(like, situation)
    elif like and sources.needs_looking(like, situation):
        reading = Reading("look", calls=[Call("find_forms", {}, like.text)])
    else:
        reading = sources.from_starter(message, situation) or Reading("create")
    if reading.intent != "create":
        return reading
    return Workspace(
        replace(situation, history=() if draft else situation.history), message, cast(Any, reading.base), reading
    )


def _asks_for_another_form(message: Marked) -> bool:
    """The draft is left behind only on good evidence."""
    if starters.chosen(message.text) and wording.cue("starter", message.text):
        return True
    is_said = any(act.name in ("new_form", "like") and act.confidence >= confidence.TO_CHANGE for act in message.acts)
    is_titled_list = sources.title_of(message) and len(message.all("question")) > 1
    is_edit = any(act.name in ("rename", "remove", "options", "type") for act in message.acts)
    return is_said or bool(is_titled_list and not is_edit and wording.cue("form", message.text[:80]))


def _is_waiting(text: str) -> bool:
    """Whether a request that had no questions said anything that the form should keep."""
    return any(
        act.name not in (*_NEED_NO_FORM, *talk.SMALL_TALK, "vague", "model")
        for act in network.marked(text[:300], None).acts
    )


def _rewinding(message: Marked, situation: Situation) -> Reading | None:
    """Calls run after edits, so an undo goes first on its own. The rest is read against the draft that it leaves."""
    rewinds = [act for act in message.acts if act.name in REWINDS and act.mode != "ask"]
    others = [act for act in message.acts if act not in rewinds and act.name not in talk.SMALL_TALK]
    if not rewinds or not situation.draft or not (others or message.all("question")):
        return None
    is_correction = any(act.name in ("instead", "restore", "amend") for act in others)  # it rewinds by itself
    if is_correction or situation.failures or any(situation.found(tool) for tool in REWINDS.values()):
        message.acts = [act for act in message.acts if act not in rewinds]
        return None
    if rewinds[0].confidence < confidence.TO_CHANGE:
        message.acts = others
        return None
    work = Workspace(situation, message, situation.draft.definition, Reading("look"))
    _attempt(work, rewinds[0].text, partial(carry_out, work, rewinds[0]))
    return work.reading if work.reading.calls else None


def _attempt(work: Workspace, words: str, step: Callable[[], None]) -> None:
    """A step that is declined half way leaves nothing behind."""
    form, count = work.form, len(work.reading.edits)
    try:
        step()
    except (Declined, Ambiguous) as refusal:
        if isinstance(refusal, Ambiguous) and work.reading.intent != "create":
            raise
        work.form, work.reading.edits = form, work.reading.edits[:count]
        reason = str(refusal) if isinstance(refusal, Declined) else ""
        work.leave(words, reason or _("I did not understand “%s”. Try saying it another way.") % words)


def _carry_out_all(work: Workspace) -> None:
    message = work.message
    if work.reading.intent == "create" and (title := sources.title_of(message)):
        work.apply(Edit({"op": "set", "changes": {"name": title}}, title))
    totals.recognise(work)
    if message.all("question"):
        _attempt(work, message.text[:200], partial(add_questions, work))
    has_form = bool(work.elements) or any(act.name in ("slots", "like") for act in message.acts)
    for act in message.acts[:MOST_ACTS]:
        if has_form or act.name in _NEED_NO_FORM:
            choose_reading(work, act)
            if _is_background(work, act):
                message.acts = [other for other in message.acts if other is not act]
                work.leave(act.text if act.marks else "")
            else:
                _attempt(work, act.text, partial(carry_out, work, act))
    for act in message.acts[MOST_ACTS:]:
        work.leave(act.text)
    for mark in message.all("question"):
        if mark.kind == "total" and "dropped" not in mark.flags:
            _attempt(work, mark.text, partial(totals.add_total, work, mark))
    options.note_currency(work)


def _is_background(work: Workspace, act: Act) -> bool:
    """A faint act beside a clear wish is most often its reason."""
    wishes: list[Act | Mark] = [*work.message.all("question"), *(a for a in work.message.acts if a.name not in _IDLE)]
    is_faint = act.confidence < (confidence.STRAY if act.marks else confidence.TO_CHANGE)
    return is_faint and any(wish is not act and wish.confidence >= confidence.TO_CHANGE for wish in wishes)


def _new_form(work: Workspace) -> Reading:
    reading = work.reading
    if not work.questions:
        reading = replace(reading, intent="talk", edits=[], base=None)
        reading.reasoning = _("The message names no questions to build from.")
        is_bare_image = work.situation.images and not work.message.acts  # `read` asks what it is for
        if not (reading.calls or is_bare_image) and not (reading.reply and reading.help):
            text = _("I build forms. What should yours ask? List the questions, and I will build it.")
            reading.question = Question(text, [*starters.suggested_titles(), _("Name, email and phone")])
        return reading
    if not reading.base and (words := confidence.doubtful_words(work.message)):
        work.leave(words, _("I am not sure that I read “%s” right, so please check it in the preview.") % words)
    reading.reasoning = _("The message describes a new form.")
    return reading


def _follow_up(work: Workspace, is_confirmed: bool) -> Reading:
    reading, message = work.reading, work.message
    base: Any = work.base
    made = [change.description for change in changes(base, cast(Any, work.form))] if reading.edits else []
    unguarded = {tool.name: tool for tool in work.situation.tools if tool.writes and not tool.needs_consent}
    made += [str(unguarded[call.tool].title) for call in reading.calls if call.tool in unguarded]
    if made and not is_confirmed and not confidence.is_sure(message, reading):
        text = _("I am not sure that I understood, so I changed nothing yet. Is this what you want? %s")
        said = _("; ").join(made[:MOST_CHOICES])
        return Reading("talk", question=Question(text % said, [_("Yes, do that"), _("No, leave it")]))
    for words in confidence.missed_words(message):
        work.leave(words, _("I did not understand “%s”. Try saying it another way.") % words)
    if reading.edits and work.form == base:
        reading.edits = []
        work.answer(_("The form is like that already."))
    if not (reading.edits or reading.calls or reading.reply or reading.leftovers or work.situation.images):
        reading.ignored = [message.text[:200]]
        is_asking = message.text.rstrip().endswith(("?", "？"))
        if any(act.name in ("before", "after", "first", "last", "move") for act in message.acts):
            work.answer(_("The form is like that already."))
        elif is_asking and (entry := talk.likeliest_entry(message.text)):
            talk.from_help(work, entry)
        else:
            work.answer(
                _("I left the form as it is. If you wanted a change, tell me which question and what to do with it.")
            )
    reading.intent = "edit" if reading.edits or reading.calls else "talk"
    reading.reasoning = _("The message is about the current form.")
    return reading
