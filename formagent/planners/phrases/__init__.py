"""What the built-in planner reads by layout and by phrase: a paper with its key, and set phrases.

A paper is read here before anything else sees it, so that no line of its key can become a label.
"""

import re
from dataclasses import replace
from typing import cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Draft, Situation
from formagent.planners.builtin.consent import asks_to_publish
from formagent.planners.phrases import form_settings, quizzes
from formagent.planners.phrases.clauses import Clause, Unclear, take_matches
from formagent.planners.phrases.misreadings import Reader, offer_one_per_browser, read_with_care
from formagent.planners.phrases.paper import Paper, listed_keys, paper_in, points_each
from formagent.planners.phrases.people import status_question, take_roster
from formagent.planners.phrases.questions import IDENTITY, elements_of, is_identity
from formagent.planners.phrases.quizzes import key_for, numbered_questions
from formagent.planners.reading import Call, Edit, Reading
from formagent.planners.steps import form_after
from forms_backend.definition import Definition
from forms_backend.definition.edits import apply_edits
from forms_backend.errors import InvalidEdit

LONGEST_MESSAGE, LONGEST_LINE, LONGEST_TITLE = 2_000, 2_000, 80  # characters
_REQUEST = re.compile(
    r"(?i)\b(?:make|create|turn|build|convert|add|here|please|publish)\b|帮我|做|生成|创建|出一|下面|以下|加|发布"
)
_ABOUT_THE_PAPER = re.compile(
    r"(?i)\b(?:quiz|test|exam|paper|form|key|answers|questions?|th[ie]se?|called|hi|hello)\b"
    r"|测[验试]|小测|考试|卷|题|答案|表单|姓名|班级|学号"
)
_ADDING = re.compile(r"(?i)\badd\b|\bappend\b|再加|添加|加上|加[一几\d两]|追加")
_CALLED = re.compile(
    r"(?i)[\"“《「](.{1,80}?)[\"”》」]|(?:called|titled|named|叫做?|标题[是为:：])\s*([^\n,.:，。：]{1,80})"
)
_PURPOSE = re.compile(
    r"(?i)\b((?:(?!(?:an?|my|our|the|this|is|s|it|into|make|create|build|publish)\b)[\w-]+ ){1,4}(?:quiz|test|exam)\b"
    r"(?: (?:for|on|about)(?: (?!(?:me|us|and|with|from|please|th[ie]se?)\b)[\w-]+){1,4})?)"
    r"|一?[个份张套](\w{2,20}?(?:测验|测试|小测|考试|试卷|竞赛))"
)
_ASKS_WHO = re.compile(
    rf"(?i)(?:(?<![a-z])(?:{IDENTITY})(?=\s*[:：]?\s*[_＿]|\s*[:：]\s*(?:$|\w+[:：]))|姓名|班级|学号)[:：_＿\s]*"
)


def read_around(situation: Situation, read: Reader) -> Reading:
    """`read` gets whatever is neither a paper nor a set phrase."""
    documents = "\n".join(document["text"] for document in situation.found("read_document"))
    if paper := paper_in(_within_limits(documents or situation.text)):
        reading = _quiz_from(paper, situation, is_attached=bool(documents))
        is_all = documents or reading.intent == "talk"
        return reading if is_all else _with_the_rest(reading, paper.opening, situation, read)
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
        reading = Reading("edit") if situation.draft and not situation.attachments else read(situation)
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


def _quiz_from(paper: Paper, situation: Situation, is_attached: bool) -> Reading:
    """An attached paper makes questions only. Settings come from the person's own message."""
    prose = "\n".join([*paper.opening, *paper.notes])
    said = situation.text if is_attached else prose
    clauses, rest = take_clauses(said[:LONGEST_MESSAGE])
    each = points_each(said) or points_each(prose)
    clauses = [clause for clause in clauses if points_each(clause.words) is None]  # Some questions may have their own.
    who = [{"type": "text", "label": name.strip(":：_＿ \n"), "required": True} for name in _ASKS_WHO.findall(prose)]
    elements = [*{element["label"]: element for element in who}.values(), *elements_of(paper, each)]
    is_added = situation.draft and (_ADDING.search(rest) or len(paper.items) == 1 or paper.items[0].number > 1)
    reading = Reading("edit" if is_added else "create", reasoning=_("The message is a paper with its key."))
    title, unused = _title_in(paper.opening)
    unused += [line for line in _unread(paper.notes) if not asks_to_publish(line)]
    if not is_added:
        heading = {"name": title or _("Quiz"), "settings": situation.defaults}
        reading.edits.append(Edit({"op": "set", "changes": heading}, title))
    reading.edits += [Edit({"op": "add", "element": element}, element["label"]) for element in elements]
    reading.assumptions = _remarks(elements, asks_who=bool(is_added) or any(is_identity(e["label"]) for e in elements))
    reading.assumptions += [_("I left out “%s”.") % line[:100] for line in unused[:10]]
    reading.calls = [Call("publish_form")] if asks_to_publish(said) else []
    _grant(clauses, reading, situation)
    return reading


def _with_the_rest(reading: Reading, opening: list[str], situation: Situation, read: Reader) -> Reading:
    """The line that asks for the quiz may ask for more, such as a deadline. That is read as a follow-up."""
    first = opening[0] if opening else ""
    if not _REQUEST.search(first):
        return reading
    clauses = (clause.strip(" .:：") for clause in re.split(r"[\n,;，；。]|\. | and ", take_clauses(first)[1]))
    rest = ", ".join(part for part in clauses if part and not (_ABOUT_THE_PAPER.search(part) or asks_to_publish(part)))
    if rest:
        draft = Draft("", 1, form_after(reading, situation), "draft")
        more = read(replace(situation, text=rest, draft=draft, history=()))
        is_understood = more.intent == "edit" and more.edits
        reading.edits += more.edits if is_understood else []
        reading.leftovers += more.leftovers if is_understood else [rest]
    return reading


def _unread(lines: list[str]) -> list[str]:
    rest = _ASKS_WHO.sub("", take_clauses("\n".join(lines)[:LONGEST_MESSAGE])[1])
    return [line.strip("# ") for line in rest.splitlines() if line.strip("# ")]


def _title_in(lines: list[str]) -> tuple[str, list[str]]:
    """Also the lines that are neither the title nor a request for the quiz."""
    plain = _unread([line for line in lines if not _REQUEST.search(line)])
    requests = "\n".join(filter(_REQUEST.search, lines))
    if named := _CALLED.search(requests):
        return named[1] or named[2], plain
    if plain and len(plain[0]) <= LONGEST_TITLE:
        return plain[0].strip(":：(（)） "), [line for line in plain[1:] if line.strip(":：(（)） ")]
    purpose = _PURPOSE.search(requests)
    title = (purpose[1] or purpose[2]) if purpose else ""
    return title[:1].upper() + title[1:], plain


def _remarks(elements: list[Json], asks_who: bool) -> list[str]:
    has_key = any(element.get("correct") or element.get("explanation") for element in elements)
    remarks = [_("I took the key out of the questions, so nobody sees it while answering.")] if has_key else []
    for element in elements:
        if "points" in element and not element.get("correct"):
            remarks.append(_("“%s” has no right answer, so you mark it by hand.") % element["label"][:60])
    return remarks if asks_who else [*remarks, _("It does not ask for names. Add a question for that, or a roster.")]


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
