"""Where in the message each new field was asked for, and what the words there state outright."""

import re
from dataclasses import dataclass

from formagent.agent.contracts import Json
from formagent.planners.llm.cues import pattern, says
from formagent.planners.llm.grounding import stems

SENTENCE_END = re.compile(r"[.!?](?=\s|$)|[。！？\n]")
CLAUSE_END = re.compile(r"[,;，；、:：.!?。！？\n→①-⑳和及并並]|\s[+/]\s|\band\b|\bplus\b")
BRACKETS = re.compile(r"[(\[（][^)\]）]*[)\]）]")
BULLET = re.compile(r"^\W*(?:[a-z][.)]\s+)?(?:(?:and|or)\s+)?", re.IGNORECASE)
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE | re.ASCII)
LONGEST_OPTION = 5  # words

Span = tuple[int, int]


@dataclass(frozen=True)
class Stretch:
    """All are empty if the message does not name the field."""

    before: str = ""  # the start of its clause
    clause: str = ""  # with whatever it has in brackets
    after: str = ""  # from the end of its name to the next field or sentence
    sentence: str = ""
    lead: str = ""  # the start of its sentence, before any field

    @property
    def whole(self) -> str:
        return f"{self.clause} {self.after}"

    def listed_options(self) -> list[str]:
        """A short list straight after the name, in brackets or after a colon."""
        opening = says("list_start", self.after)
        if not opening or len(self.after[: opening.start()].split()) > LONGEST_OPTION:
            return []
        listed = re.split(r"[)\]）]", self.after[opening.end() :])[0]
        items = [BULLET.sub("", item).strip(" .。") for item in pattern("list_break").split(listed)]
        items = [item for item in items if item]
        is_list = all(len(item.split()) <= LONGEST_OPTION and not says("no_option", item) for item in items)
        return items if is_list and len(items) > 1 else []

    def number(self, cue: str) -> list[float]:
        found = says(cue, in_digits(self.clause)) or says(cue, in_digits(self.after))
        return [float(digits) if "." in digits else int(digits) for digits in found.groups() if digits] if found else []


def in_digits(text: str) -> str:
    return NUMBER_WORD.sub(lambda found: str(NUMBER_WORDS.index(found[0].lower())), text)


def stretches_of(adds: list[Json], text: str) -> list[Stretch]:
    places: list[Span | None] = []
    for add in adds:
        places.append(_place(add, text, next((place[1] for place in reversed(places) if place), 0)))
    masked = BRACKETS.sub(lambda found: "_" * len(found[0]), text)
    found = [place for place in places if place]
    starts = [_clause(masked, place, found)[0] for place in found]
    return [_stretch(text, masked, place, found, starts) if place else Stretch() for place in places]


def _place(add: Json, text: str, cursor: int) -> Span | None:
    """Fields mostly come in the message's order, so the search starts where the last one ended."""
    label = add["label"].strip("?？: ")
    words = [word for word in re.findall(r"\w+", label) if stems(word)]
    quoted = add["words"] if stems(add["words"]) & stems(label) else ""
    for name in (label, BRACKETS.sub("", quoted).strip(), *sorted(words, key=len, reverse=True)):
        search = re.compile(rf"(?<![a-z]){re.escape(name)}[a-z]{{0,3}}(?![a-z])", re.IGNORECASE).search
        if name and (found := search(text, cursor) or search(text)):
            return found.span()
    return None


def _stretch(text: str, masked: str, place: Span, places: list[Span], starts: list[int]) -> Stretch:
    start, end = place
    clause, sentence = _clause(masked, place, places), _around(SENTENCE_END, masked, start, end)
    # What follows a question mark on the same line is still about the question.
    reach = _around(SENTENCE_END, masked, start, sentence[1] + 1)[1] if text[sentence[1] :][:1] == "?" else sentence[1]
    stop = min([reach, *(other for other in starts if other >= end)])
    first = min((other for other in starts if other >= sentence[0]), default=start)
    return Stretch(
        text[clause[0] : start], text[slice(*clause)], text[end:stop], text[slice(*sentence)], text[sentence[0] : first]
    )


def _clause(masked: str, place: Span, places: list[Span]) -> Span:
    """Where no punctuation parts two fields, the words between them go with the first."""
    start, end = _around(CLAUSE_END, masked, *place)
    if any(start < other[1] <= place[0] for other in places):
        start = place[0]
    return start, min([end, *(other[0] for other in places if other[0] >= place[1] and masked[other[0]] != "_")])


def _around(border: re.Pattern[str], text: str, start: int, end: int) -> Span:
    following = border.search(text, end)
    opening = max((found.end() for found in border.finditer(text, max(start - 500, 0), start)), default=0)
    return opening, following.start() if following else len(text)
