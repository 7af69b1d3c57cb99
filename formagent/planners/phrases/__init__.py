"""What the built-in planner reads by phrase."""

from dataclasses import replace
from typing import cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json as Json
from formagent.agent.situation import Draft as Draft
from formagent.agent.situation import Situation
from formagent.documents.layout.keys import listed_keys
from formagent.planners.builtin.consent import asks_to_publish as asks_to_publish
from formagent.planners.phrases import form_settings, quizzes
from formagent.planners.phrases.clauses import Clause, Unclear, take_matches
from formagent.planners.phrases.misreadings import Reader, offer_one_per_browser, read_with_care
from formagent.planners.phrases.people import status_question, take_roster
from formagent.planners.phrases.quizzes import key_for, numbered_questions
from formagent.planners.reading import Call as Call
from formagent.planners.reading import Edit, Reading
from formagent.planners.steps import form_after
from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits
from forms_backend.errors import InvalidEdit

LONGEST_MESSAGE, LONGEST_LINE = 2_000, 2_000  # characters


def read_around(situation: Situation, read: Reader) -> Reading:
    """`read` gets whatever is not a set phrase."""
    if situation.draft and (keyed := _key_to_draft(situation.text, situation.draft.definition)):
        return keyed
    if asked := status_question(situation):
        return asked
    roster, rest = take_roster(situation.text)
    if not roster:
        return offer_one_per_browser(_with_clauses(situation, read))
    reading = Reading("edit") if situation.draft and not rest else read_around(replace(situation, text=rest), read)
    if reading.intent == "create" or (situation.draft and reading.intent != "look"):
        reading.intent = "create" if reading.intent == "create" else "edit"
        return replace(reading, edits=reading.edits + roster.edits, calls=roster.calls + reading.calls)
    return replace(reading, leftovers=[*reading.leftovers, roster.calls[0].words])


def take_clauses(text: str) -> tuple[list[Clause], str]:
    """The clauses that fit a set phrase, and the message without them."""
    return take_matches(quizzes.with_keys_in_full(text), [*quizzes.PATTERNS, *form_settings.PATTERNS])


def _with_clauses(situation: Situation, read: Reader) -> Reading:
    if len(situation.text) > LONGEST_MESSAGE:
        return read(situation)
    clauses, rest = take_clauses(situation.text)
    if not clauses:
        return read_with_care(situation, read, settled=False)
    if rest:
        reading = read_with_care(replace(situation, text=rest), read, settled=True)
    else:
        reading = Reading("edit") if situation.draft and not situation.found("read_document") else read(situation)
    if reading.intent == "talk" and situation.draft and not reading.question:
        reading = replace(reading, intent="edit", reply="")
    if reading.intent in ("create", "edit"):
        _grant(clauses, reading, situation)
    elif reading.intent == "talk":
        reading.leftovers += [clause.words for clause in clauses]
    return reading


def _within_limits(text: str) -> str:
    """Nothing, if a line is longer than any paper's."""
    return "" if any(len(line) > LONGEST_LINE for line in text.splitlines()) else text


def _key_to_draft(text: str, form: Definition) -> Reading | None:
    """A message that is only a list of answers, such as "Answers: 1. B 2. C"."""
    asked = numbered_questions(form)
    keys, after = listed_keys(_within_limits(text).strip().splitlines(), len(asked))
    if len(keys) < 2:
        return None
    reading = Reading("edit", leftovers=after)
    for number, key in keys:
        words = f"{number}. {key}"
        try:
            if not 0 < number <= len(asked):
                raise Unclear(_("The form has no question “%(name)s”.") % {"name": number})
            changes = {"correct": key_for(asked[number - 1], key)}
            reading.edits.append(Edit({"op": "update", "key": asked[number - 1]["key"], "changes": changes}, words))
        except Unclear as doubt:
            reading.leftovers.append(words)
            reading.assumptions.append(str(doubt))
    return reading


def _grant(clauses: list[Clause], reading: Reading, situation: Situation) -> None:
    try:
        form = cast(Definition, form_after(reading, situation))
    except InvalidEdit as error:  # such as an option that is too long
        reading.intent, reading.edits, reading.calls, reading.assumptions = "talk", [], [], []
        reading.reply, reading.base = f"{error.message} {error.hint}", None
        return
    for clause in clauses:
        try:
            operations = clause.operations(form)
            form = apply_edits(form, operations)
            reading.edits += [Edit(operation, clause.words) for operation in operations]
        except (Unclear, InvalidEdit) as doubt:
            reading.leftovers.append(clause.words)
            reading.assumptions.append(doubt.message if isinstance(doubt, InvalidEdit) else str(doubt))
