"""Conditions come only from a document's own instructions, and hang on an earlier question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from formagent.documents import wording
from formagent.documents.layout.lines import Item

_TARGET = r"(?:(?:question|q|no|#)\.? ?(?P<en>\d{1,3})|第? ?Q?(?P<zh>\d{1,3}) ?题|Q(?P<q>\d{1,3}))"
_JUMP = (
    rf"(?:(?:skip|go|jump|proceed|move|continue)(?: on| directly)? to |(?:跳[至到答转]{{1,2}}|转[至到]?|进入)){_TARGET}"
)
JUMP = wording.pattern(rf"\s*[(（\[【][^()（）]*?{_JUMP}[^()（）]*[)）\]】]")
BARE_JUMP = wording.pattern(rf"[\s,，→>-]*(?:please |请)?{_JUMP}\W*$")
_IF = wording.pattern(
    r"\W*if (?:(?:you|the|your) (?:answer(?:ed)?|selected|chose|ticked|said|response)(?: (?:is|was))? )?[“\"'‘]?"
    r"(?P<answer>yes|no(?= ?[,:”\"'’)]| (?:to|in|for|please|why|what|then|skip|go)\b)|so|not(?= ?,)|others?)\b",
    r"\W*(?:如果?|若)(?:上一?题)?(?:选择?|回答)?了?[“\"]?(?P<zh>是|否|有|没有|其[他它])[”\"]?[,，:：）)]",
)
_NAMED = wording.pattern(r"\b(?:to|in|for|on) (?:question|q)\.? ?(\d{1,3})")
_DEPENDS = re.compile(r"依赖于第 ?(\d+) ?题第 ?([\d;；, ]+)个选项")
_YES = wording.pattern(r"(?:yes|so)\b|是|有")
_NO = wording.pattern(r"not?\b|否|没有|无|不")


@dataclass
class Rule:
    """`item` is shown if the answer to `on` is one of these options, or with `unless` if it is none of them."""

    item: Item
    on: Item
    options: list[int]
    unless: bool = False


def is_instruction(words: str) -> bool:
    """A line that only says who answers what."""
    return words.startswith("依赖于第") or bool(_IF.match(words) and BARE_JUMP.search(words.rstrip(")） ")))


def without_jump(label: str) -> str:
    return BARE_JUMP.sub("", JUMP.sub("", label)) or label


def rules_in(items: list[Item]) -> Iterator[Rule]:
    questions = [item for item in items if item.kind in ("question", "group")]
    follows: dict[Item, Item] = {}
    for place, item in enumerate(questions):
        for rule in _own_rules(item, questions[:place], follows):
            follows[item] = rule.on
            yield rule
        yield from _jumps(item, questions[place + 1 :])


def _own_rules(item: Item, earlier: list[Item], follows: dict[Item, Item]) -> Iterator[Rule]:
    for stated in filter(None, map(_DEPENDS.match, item.notes)):
        places = [int(number) - 1 for number in re.findall(r"\d+", stated[2])]
        on = _numbered(int(stated[1]), earlier[::-1])
        if on and not on.rows and all(0 <= place < len(on.options) for place in places):
            yield Rule(item, on, places)
    if not earlier or not (found := _IF.match(item.stem)):
        return
    answer = found["answer"] or found["zh"]
    named = _NAMED.search(item.stem[: found.end() + 20])
    # "If no" may come after "If yes", and both are about the question above them.
    for on in [_numbered(int(named[1]), earlier[::-1])] if named else [earlier[-1], follows.get(earlier[-1])]:
        if on and (places := _meant(answer, on)):
            yield Rule(item, on, places)
            return


def _jumps(item: Item, later: list[Item]) -> Iterator[Rule]:
    """What lies between a question and where an answer sends people is not shown to them."""
    jumps: list[tuple[list[int], Any]] = [([place], label) for place, label in enumerate(item.options)]
    jumps += [(_meant(found["answer"] or found["zh"], item), note) for note in item.notes if (found := _IF.match(note))]
    skipped: dict[Item, list[int]] = {}
    for places, words in jumps:
        found = JUMP.search(words) or BARE_JUMP.search(words.rstrip(")） "))
        target = found and _numbered(int(found["en"] or found["zh"] or found["q"]), later)
        for other in later[: later.index(target)] if target and places else []:
            skipped.setdefault(other, []).extend(places)
    for other, places in skipped.items():
        if len(set(places)) < len(item.options):
            yield Rule(other, item, places, unless=True)


def _numbered(number: int, items: list[Item]) -> Item | None:
    return next((item for item in items if item.number == number), None)


def _meant(answer: str, on: Item) -> list[int]:
    kind = _YES if _YES.match(answer) else _NO if _NO.match(answer) else wording.OTHER
    return [
        place for place, label in enumerate(on.options) if kind.match(label) and not on.rows and not _is_unsure(label)
    ]


def _is_unsure(label: str) -> bool:
    return bool(re.match(r"(?i)not (?:sure|applicable)|no (?:answer|opinion|idea)|不(?:确定|清楚|知道)", label))
