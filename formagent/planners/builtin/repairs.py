"""Mends spans that the network cut short, and settles where its spans and its acts disagree."""

import re
from collections.abc import Iterator

from formagent.folding import HAN, fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.lexicon import concept
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.text import Span

_JOINED = ("value", "new", "bound", "price", "seats", "it", "on")
_SAID_BY_MARKS = ("required", "type", "options", "options_set", "show", "limit")  # of new questions
_FIGURE = re.compile(r"\d+(?:[,.:/-]\d+)*|[零一二两三四五六七八九十百千万]+")
_HALF_A_WORD = re.compile(f"[{HAN}]{{2}}")  # no Chinese label is one character long
_SPEAKER = re.compile(r"^(?:\[[^]\n]{1,30}\] *)?([^\W\d][\w ]{0,15})[:：]", re.MULTILINE)
_AFTER_A_HYPHEN = re.compile(r"(?:(?<=[a-z]-)|(?<=[a-z])-)[a-z]+")
_LAST_JOINT = re.compile(r"(?<=\w) (or|and)$")
_QUOTED = re.compile(r'"([^"\n]{1,1000})"')
_FORMATTED = re.compile(r"\*\*[^*\n]{1,500}\*\*|\[[^\[\]\n]{1,200}\]\([^()\s]{1,500}\)")
_LEAD_IN = 8  # letters before a link, as in "Read" or "Details"


def mend_spans(text: str, marks: list[Mark]) -> list[Mark]:
    """No span ends within a number, a link or bold text, and wording in quotation marks is all that they hold."""
    folded, mended = fold(text), list[Mark]()
    figures = [found.span() for found in _FIGURE.finditer(folded)]
    quotations = [found.span(1) for found in _QUOTED.finditer(folded)]
    wordings = quotations + [found.span() for found in _FORMATTED.finditer(text)]
    for mark in _within_cells(text, marks):
        wholes = wordings if mark.role == "new" else figures if mark.role in (*_JOINED, "condition") else []
        if mark.role in ("question", "option"):
            wholes = [(a, b) for a, b in quotations if b - a < 120 and sum(a <= m.start < b for m in marks) == 1]
        for start, end in wholes:
            is_range = mark.role in ("bound", "condition", "price", "seats") and re.search("[-/]", folded[start:end])
            if start < mark.end and mark.start < end and not is_range:
                mark.start, mark.end = min(mark.start, start), max(mark.end, end)
        if mark.role == "question" and _HALF_A_WORD.match(folded, mark.start) and mark.end == mark.start + 1:
            mark.end += all(other.start != mark.end for other in marks)
        if mark.role in ("title", "question", "it", "condition") and (rest := _AFTER_A_HYPHEN.match(folded, mark.end)):
            mark.end = rest.end() if all(not mark.end <= other.start < rest.end() for other in marks) else mark.end
        if mark.role == "option" and (joint := _LAST_JOINT.search(folded, mark.start, mark.end)):
            mark.end = joint.start()
        if mark.role == "bound" and re.search(r"(^|[ (])-$", folded[: mark.start]) and mark.text[:1].isdigit():
            mark.start -= 1
        last = mended[-1] if mended else None
        if last and (mark.start < last.end or (mark.start == last.end and mark.role == last.role in ("value", "new"))):
            last.end, mark = max(last.end, mark.end), last
        else:
            mended.append(mark)
        mark.text, mark.tail = text[mark.start : mark.end], text[mark.end : mark.end + 24]
    return [mark for mark in mended if mark.role != "question" or not wording.match("no_label", Span.open(mark.text))]


def _within_cells(text: str, marks: list[Mark]) -> Iterator[Mark]:
    """No label runs over a tab, and in a pasted chat the speakers are no labels."""
    speakers = list(_SPEAKER.finditer(text))
    is_a_chat = len(speakers) > 2 and len({found[1] for found in speakers}) < len(speakers) == text.count("\n")
    for mark in marks:
        if mark.role != "question":
            yield mark
        elif not (is_a_chat and any(found.start() <= mark.start < found.end() for found in speakers)):
            cells = re.compile(r"[^\t]+").finditer(text, mark.start, mark.end)
            yield from (Mark(mark.role, *cell.span(), cell[0], confidence=mark.confidence) for cell in cells)


def settle_overlaps(message: Marked, has_form: bool) -> None:
    """A new question never lies within an act. The surer of the two wins."""
    if not has_form:
        _settle_first_message(message)
    _keep_formatting(message)
    for act in list(message.acts):
        if act.name in ("like", "group"):  # "like last month's, plus a phone"; "for each child: name and age"
            continue
        labels = [mark for mark in act.all("question") if act.start <= (mark.start + mark.end) / 2 <= act.end]
        if labels and min(mark.confidence for mark in labels) > act.confidence and not act.all("on", "new", "value"):
            message.acts.remove(act)
            continue
        for mark in labels:
            is_option = act.name in ("options", "options_set") and mark is not labels[0]
            mark.role = "option" if is_option else "new" if act.name in ("more", "rename") and act.all("it") else "it"
    for act in message.acts[1:]:
        _join(message, act)


def _keep_formatting(message: Marked) -> None:
    """A link or bold text that closely follows some wording is more of it, and no wish of its own."""
    for found in _FORMATTED.finditer(message.text):
        mark = next((one for one in reversed(message.all("new")) if one.start < found.end()), None)
        act = next((one for one in message.acts if mark in one.marks), None)
        if not mark or not act or mark.end > found.start():
            continue
        between = sum(map(str.isalnum, message.text[mark.end : found.start()]))
        if between <= (_LEAD_IN if found[0].startswith("[") else 0):
            mark.end, act.end = found.end(), max(act.end, found.end())
            mark.text, act.text = message.text[mark.start : mark.end], message.text[act.start : act.end]
            message.acts = [one for one in message.acts if not act.start < one.start < mark.end]
            message.marks = [one for one in message.marks if not mark.start < one.start < mark.end]
            act.marks = [one for one in act.marks if one in message.marks]


def _settle_first_message(message: Marked) -> None:
    """With no form, a common question that is only referred to is being asked for."""
    named = {concept(mark.text) for mark in message.all("question")} | {None}
    for mark in message.all("it", "but"):
        is_loose = not any(mark in act.marks and act.name != "like" for act in message.acts)
        mark.role = "question" if is_loose and concept(mark.text) not in named else mark.role
    message.acts = [act for act in message.acts if act.name not in _SAID_BY_MARKS or act.all("it")]


def _join(message: Marked, act: Act) -> None:
    """One wish may come as two stretches side by side, only one of which names anything."""
    before = message.acts[message.acts.index(act) - 1]
    is_beside = not any(map(str.isalnum, message.text[before.end : act.start]))
    is_one = not {mark.role for mark in before.marks} & {mark.role for mark in act.marks}
    if (before.name, before.mode) == (act.name, act.mode) and is_beside and is_one:
        before.end, before.text = act.end, message.text[before.start : act.end]
        before.marks, before.confidence = [*before.marks, *act.marks], max(before.confidence, act.confidence)
        message.acts.remove(act)
