"""Reads an exam paper by its layout, and takes its key out of everything that candidates will see."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from string import ascii_uppercase

from forms_backend.fields.characters import narrow

NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
POINTS = r"(?:points?|pts?|marks?|分(?!钟))"
EACH = (
    rf"每[道小个]{{0,2}}[题空]都?(?:是|为|设为|各)?\s*(?P<zh>{NUMBER})\s*分(?!钟)"
    rf"|(?P<before>{NUMBER}) {POINTS} (?:each|(?:per|for each) (?:question|answer))"
    r"|(?:each|every) (?:question|one|answer)(?: is| carries| counts)?(?: worth)?"
    rf" (?P<after>{NUMBER}) {POINTS}"
)
TRUTHS = dict.fromkeys(["√", "✓", "✔", "对", "正确", "t", "true"], True)
TRUTHS |= dict.fromkeys(["×", "✗", "✘", "错", "错误", "f", "false"], False)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def _heading(words: str) -> str:
    """A link's `?key=1` is none."""
    return rf"[(（]?(?:[【\[](?:{words})[】\]]\s*[:：]?|(?:{words})\s*[:：]|(?<![?&])(?:{words})\s*=)\s*"


_NUMBERED = _pattern(r"(?:(?:q|question\s?|第)(\d{1,3})(?:[题.)、:：．\s]+|$)|[(（]?(\d{1,3})[)）、．:：.])\s*")
_QUIZ_WORDS = _pattern(
    r"\b(?:quiz|test|exam|correct|answer key)\b|测[验试]|小测|考试|试卷|答案|[判填][断空]题|每[小道]?题"
)
_INSTRUCTION = _pattern(
    rf"{EACH}|\b(?:pass mark|to pass|time limit|publish|shuffle|quiz)\b"
    r"|及格|限时|发布|打乱|测验|公布|^(?:please|thanks|谢谢|帮我)"
)
# What a survey's author writes where a key would stand: the kind of answer, its options, or a note.
_NO_KEY = _pattern(
    r"(?:(?:short|long|free|open|single|multiple)[ -]?)+(?:text|answer|choice|ended)?|text(?: ?box)?|paragraph|number"
    r"|date|optional|required|yes ?(?:/|or) ?no|\d ?(?:-|to) ?\d+|[^/]+/[^/]+/.+"
    r"|文本|是/否|[必选]填|可?[单多]选|填空|[如例请].*"
)
_SECTION = _pattern(
    r"#+\s*|[一二三四五六七八九十]{1,2}[、.．]\s*|第.部分|(?:part|section) (?:\d+|[a-z]|[ivx]+)\b|(?-i:[IVX]+\. )"
    r"|(?:单选|多选|选择|判断|填空|简答|问答)题(?:[(（:：，].*)?$"
)
_ANSWER_WORDS = (
    r"\b(?:(?:correct|right|model|accepted) )?answers?|\bans\.?|\bcorrect|\bkey|\bsolution|(?:正确|参考|标准)?答案"
)
_ANSWER = _pattern(
    _heading(_ANSWER_WORDS)
    + r"|^答[:：]\s*|(?:^|(?<=[?？。.\s]))(?:正确)?答案[是为]?\s*(?=[A-H]+\s*$)|\s(?:->|→|=>)\s*(?=\S+$)"
    r"|^(?:the )?(?:(?:correct|right) )?(?:answer|ans\.?)(?:(?: is| [-–—]) (?![^?]*\?)| (?=[A-H]\b\W*$))"
)
_EXPLANATION = _pattern(_heading(r"\bexplanation|\brationale|\breason|(?:答案)?解析|解释|详解"))
_KEY_HEADING = _pattern(
    r"[#\s【\[]*(?:answer key|answers?|key|solutions|(?:正确|参考|标准)?答案)[】\]]?\s*(?:[:：]|$)\s*"
)
_KEY_RANGE = re.compile(r"(\d{1,3})\s*[-–—~～]+\s*\d{1,3}\s*[:：.、]?\s*((?:[A-H√×][ ,，、]*){2,})")
_POINTS = _pattern(rf"\s*[(（\[【]\s*(?:本题)?({NUMBER})\s*{POINTS}\s*[)）\]】]")
_BRACKETED = _pattern(r"[(（\[【]\s*([^()（）\[\]【】]{1,30}?)\s*[)）\]】]")
_LETTERS = re.compile(r"[(\[]?([A-H](?:(?:\s*(?:[,、/&;]|and|or|和|或)\s*|\s?)[A-H])*)(?:[).\]、:].*|\s+[-(].*)?", re.I)
_TICK = _pattern(
    r"^[*✓✔√✅]\s*|\s*(?:\*|[✓✔✅]|(?<=.)√|[(（\[]\s*(?:correct(?: answer)?|正确(?:答案)?|[√✓✔])\s*[)）\]])$"
)
# Where a line break is missing: after "Make a quiz:", and after an answer that another question follows.
_RUN_ON = _pattern(
    r"\A[^\n?？:：]{0,200}(?:quiz|test|questions?|题目?|测验)[^\n?？:：]{0,60}[:：](?=[^\n]*[?？])"
    r"|(?:answer|答案)[:：][^\n?？.。]{1,60}(?<![^:：] \d)(?<![^:：] \d\d)[.。](?= ?[^\d\s][^\n.。]{1,200}[?？])"
)
_LISTED = re.compile(r"(?<=[?？])\s*[(（]([^()（）]+[,，、/][^()（）]+)[)）]$")
_TRUE_OR_FALSE = _pattern(r"\btrue ?(?:or|/) ?false\b|\bT ?/ ?F\b|判断(?:题|对错|正误|[:：])")
_BULLET = re.compile(r"(?:-\s+|[•○□☐]\s*){1,2}")


@dataclass
class Item:
    """A question of the paper."""

    stem: str
    number: int = 0
    section: str = ""
    options: list[str] = field(default_factory=list)
    key: str = ""  # as it was written
    points: float | None = None
    explanation: str = ""
    is_guess: bool = False  # Its key is a star or a word in brackets, which mean other things in a survey.

    @property
    def is_true_or_false(self) -> bool:
        return bool(_TRUE_OR_FALSE.search(self.stem) or _TRUE_OR_FALSE.search(self.section))

    @property
    def is_asked(self) -> bool:
        return bool(self.number or self.options or self.key or self.stem.endswith(("?", "？")))


@dataclass
class Paper:
    items: list[Item] = field(default_factory=list)
    opening: list[str] = field(default_factory=list)  # the lines before the questions
    notes: list[str] = field(default_factory=list)  # other lines that belong to no question


def paper_in(text: str) -> Paper | None:
    """None unless the text has questions, and a key to at least one or a quiz's numbered “true or false”."""
    lines = _with_stops([line.strip() for line in _RUN_ON.sub("\\g<0>\n", text).splitlines() if line.strip()])
    start = next((place for place in range(1, len(lines)) if _starts_key(lines, place)), len(lines))
    reader = _Reader(is_numbered=any(_NUMBERED.match(line.strip("*# ")) for line in _split(lines[:start])))
    for line in _split(lines[:start]):
        reader.take(line)
    paper = reader.finish()
    keys, after = listed_keys(lines[start:], len(paper.items))
    paper.notes += after
    waiting = list(paper.items)
    for number, key in keys:  # Numbers may start again in each section.
        if item := next((item for item in waiting if item.number in (number, 0)), None):
            waiting.remove(item)
            item.key, explanation = _cut(_EXPLANATION, key)
            item.explanation, item.is_guess = explanation or item.explanation, False
        else:
            paper.notes.append(f"{number}. {key}")
    if _QUIZ_WORDS.search(" ".join(paper.opening)) and any(
        item.number and item.is_true_or_false for item in paper.items
    ):
        return paper
    keyed = [item for item in paper.items if item.key and (not item.is_guess or _QUIZ_WORDS.search(text))]
    keys_proper = [item for item in keyed if item.options or not _NO_KEY.fullmatch(item.key)]
    is_a_paper = len(keyed) > 1 or any(item.number or item.options or item.stem.endswith(("?", "？")) for item in keyed)
    return paper if is_a_paper and len(keys_proper) * 2 > len(keyed) else None


def listed_keys(lines: list[str], expected: int) -> tuple[list[tuple[int, str]], list[str]]:
    """The numbers and answers under a heading such as "Answers", and the lines after them."""
    if not lines or not (heading := _KEY_HEADING.match(lines[0])):
        return [], lines
    keys: list[tuple[int, str]] = []
    after = []
    for line in filter(None, [lines[0][heading.end() :], *lines[1:]]):
        line = _SECTION.sub("", line, count=1) if _SECTION.match(line) else line
        bare = re.findall("[A-H√×]", line) if re.fullmatch("[A-H√×,，、;；.。 ]+", line) else []
        if ranges := _KEY_RANGE.findall(line):
            keys += [pair for first, run in ranges for pair in enumerate(re.findall("[A-H√×]", run), int(first))]
        elif bare and len(bare) in (1, expected):
            keys += enumerate(bare, len(keys) + 1)
        elif numbered := list(_numbered_keys(line)):
            keys += numbered
        elif keys and _EXPLANATION.match(line):
            keys[-1] = (keys[-1][0], f"{keys[-1][1]} {line}")
        else:
            after.append(line)
    return keys, after


def letters_in(key: str, options: int) -> list[int]:
    """The places of the options that a key such as "B", "A, C" or "B. Paris" names."""
    found = _LETTERS.fullmatch(narrow(key).strip(" ."))
    letters = re.sub(r"and|or|[^a-z]", "", found[1].lower()) if found else ""
    places = [ord(letter) - ord("a") for letter in letters]
    return places if len(set(places)) == len(places) and all(place < options for place in places) else []


def points_in_all(section: str) -> float | None:
    return float(found[1]) if (found := _POINTS.search(section)) else None


def points_each(text: str) -> float | None:
    found = re.search(EACH, narrow(text), re.IGNORECASE)
    return float(found["zh"] or found["before"] or found["after"]) if found else None


class _Reader:
    def __init__(self, is_numbered: bool) -> None:
        self.is_numbered, self.paper = is_numbered, Paper()
        self.section, self.item = "", Item("")

    def take(self, line: str) -> None:
        line = line if self._starts_option(line) else line.replace("**", "").strip()
        item, numbered = self.item, _NUMBERED.match(line.lstrip("# "))
        if numbered:
            self._start(line.lstrip("# ")[numbered.end() :], int(numbered[1] or numbered[2]))
        elif item.stem and (self._starts_option(line) or _ANSWER.match(line) or _EXPLANATION.match(line)):
            self._add(line)
        elif _SECTION.match(line) and not (line.startswith("# ") and not self.paper.items):
            self.section, self.item = line.lstrip("# "), Item("")
        elif not self.is_numbered:
            self._start(re.sub(r"^(?:Q|Question|问)[:：]\s*", "", line), 0)
        elif not (item.stem or item.number) or _INSTRUCTION.search(line):
            (self.paper.notes if self.paper.items else self.paper.opening).append(line)
        elif not (item.options or item.key or item.explanation):
            self._add(line)
        elif line.endswith(("?", "？")):
            self._start(line, 0)
        elif item.explanation or (len(item.key) > 10 and not item.options):
            item.explanation = f"{item.explanation}\n{line}".strip()
        else:
            self.paper.notes.append(line)

    def finish(self) -> Paper:
        paper, items, self.paper.items = self.paper, self.paper.items, []
        for item in filter(lambda item: item.stem, items):
            _take_ticks(item)
            _take_from_stem(item)
            if item.is_asked:
                paper.items.append(item)
            else:
                (paper.notes if paper.items else paper.opening).append(item.stem)
        return paper

    def _start(self, line: str, number: int) -> None:
        self.item = Item("", number, self.section)
        self.paper.items.append(self.item)
        self._add(line)

    def _starts_option(self, line: str) -> bool:
        marker = _marker(len(self.item.options)).match(line)
        return bool(self.item.stem and not self.item.key and (marker or _BULLET.match(line)))

    def _add(self, line: str) -> None:
        item = self.item
        if points := _POINTS.search(line):
            item.points, line = float(points[1]), _POINTS.sub("", line)
        line, explanation = _cut(_EXPLANATION, line)
        is_a_list = "accepted answers" in line.lower()
        line, key = _cut(_ANSWER, line)
        key = key.replace(", ", " or ") if is_a_list else key
        item.key, item.explanation = key.strip("_＿ ") or item.key, explanation or item.explanation
        if item.stem and (bullet := _BULLET.match(line)):
            line = line[bullet.end() :]
            if not _marker(len(item.options)).match(line):
                item.options.append(line)
                return
        words, options = _options_in(line, len(item.options), bool(item.stem))
        item.stem = f"{item.stem} {words}".strip()
        item.options += options


def _cut(heading: re.Pattern[str], line: str) -> tuple[str, str]:
    """What stands before a heading such as "Answer:", and what it gives."""
    if not (found := heading.search(line)):
        return line, ""
    before, given = line[: found.start()].rstrip(" -–—,，"), line[found.end() :]
    if found[0].startswith(("(", "（")) and (end := re.search(r"[)）](?!.*[)）])", given)):
        before, given = before + given[end.end() :], given[: end.start()]
    return before, given.strip()


def _marker(place: int) -> re.Pattern[str]:
    letter = ascii_uppercase[min(place, 25)]
    letter = f"[{letter}{letter.lower()}{chr(ord(letter) + 0xFEE0)}]"
    return re.compile(rf"(?P<tick>\*{{1,2}}|[✓✔] ?)?(?:[(（]{letter}[)）]|(?<![A-Za-z(（]){letter}[.)、．:：）])\s*")


def _options_in(line: str, known: int, has_stem: bool) -> tuple[str, list[str]]:
    """The words before the options, and the options. Their letters must run on from the `known` ones."""
    markers: list[re.Match[str]] = []
    for place in count(known):
        found = list(_marker(place).finditer(line, markers[-1].end() if markers else 0))
        if not found:
            break
        # In "…是（A）。A. 北京", the first is the key.
        is_key = not place and len(found) > 1 and found[0][0].startswith(("(", "（"))
        markers.append(found[is_key])
    if not markers or (len(markers) == 1 and not (has_stem and markers[0].start() == 0)):
        return line, []
    ends = [marker.start() for marker in markers[1:]] + [len(line)]
    options = [
        (m["tick"] or "") + line[m.end() : end].strip(" ,;，；\u3000") for m, end in zip(markers, ends, strict=True)
    ]
    return line[: markers[0].start()].strip(), options


def _take_ticks(item: Item) -> None:
    """An option may be marked as right by a star, a tick, bold type or "(correct)"."""
    if len(item.options) == 1 and not item.key:  # "A: Lima" is the answer to "Q: …".
        item.key, item.is_guess = item.options.pop(), not item.stem.endswith(("?", "？"))
    if item.key and not item.options and (listed := _LISTED.search(item.stem)):
        item.stem, item.options = item.stem[: listed.start()], re.split(r"\s*[,，、/]\s*", listed[1])
    written = item.options
    item.options = [text.replace("**", "") if "**" in text else _TICK.sub("", text) or text for text in written]
    ticked = [ascii_uppercase[place % 26] for place, option in enumerate(written) if option != item.options[place]]
    if not item.key and 0 < len(ticked) < len(written):
        item.key, item.is_guess = "".join(ticked), "*" in "".join(written) and not item.stem.endswith(("?", "？"))


def _take_from_stem(item: Item) -> None:
    """A key may stand in the brackets that candidates would fill in."""
    for found in reversed(list(_BRACKETED.finditer(item.stem))):
        before, after, given = item.stem[: found.start()], item.stem[found.end() :], found[1]
        is_at_an_end = not before or not after.strip(" .。?？")
        is_letter = bool(letters_in(given, len(item.options))) and (given.isupper() or before.endswith(("?", " ")))
        is_truth = given.casefold() in TRUTHS and is_at_an_end
        has_a_gap = "填空" in item.section or "__" in before or before.rstrip().endswith(("是", "为", "叫", "="))
        is_filled_in = has_a_gap and not item.options and not _NO_KEY.fullmatch(given)
        if is_letter or is_truth or (is_filled_in and not item.key):
            item.is_guess = not (item.key or is_letter or (is_truth and given.upper() not in "TF"))
            item.key = item.key or given
            is_a_gap = before and not before.rstrip().endswith(("?", "？", ".", "。")) and not is_truth
            item.stem = before + ("（　）" if found[0][0] == "（" else "(   )") * bool(is_a_gap) + after
            if not is_filled_in:
                break
    item.stem = item.stem.strip()


def _with_stops(lines: list[str]) -> list[str]:
    """Options may be written "A 苹果", with no stop after the letter. That is clear only once B follows."""
    stopped, expected = [], ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        is_first = re.match(r"A\s", line) and (re.match(r"B\s", following) or re.search(r"\sB\s.*\sC\s", line))
        expected, position = "A" if is_first else expected, 0
        while "A" <= expected <= "H" and (
            found := re.compile(rf"{'(?<= )' if position else '^'}{expected}(?=\s)").search(line, position)
        ):
            line, position, expected = (
                f"{line[: found.end()]}.{line[found.end() :]}",
                found.end(),
                chr(ord(expected) + 1),
            )
        expected = expected if position and expected <= "H" else ""
        stopped.append(line)
    return stopped


def _split(lines: list[str]) -> Iterator[str]:
    """Several questions on one line are parted where the next number stands."""
    last = 0
    for line in lines:
        while line:
            if numbered := _NUMBERED.match(line):
                last = int(numbered[1] or numbered[2])
            following = rf"Q{last + 1}[.:)] ?|{last + 1}(?:[.)] |[、．]|\.(?=[^\x00-\x7f]))"
            found = re.search(rf"(?<=[\s:：。；;？?）)])(?:{following})(?=\s*\S\S)", line)
            if not found or re.search(r"(?:\b[A-Ha-h][.)]|(?i:answer|答案)[:：])\s*$", line[: found.start()]):
                yield line
                break
            yield line[: found.start()].strip()
            line = line[found.start() :]
            last += 1


def _starts_key(lines: list[str], place: int) -> bool:
    """Whether the answers to all the questions are listed from this line on."""
    if not (heading := _KEY_HEADING.match(lines[place])):
        return False
    rest, is_last = lines[place][heading.end() :], place + 1 == len(lines)
    if not rest:
        return not is_last and bool(re.match(r"[Qq(（]?1\D|[A-H√×, ]+$|一、", lines[place + 1]))
    numbered = sum(bool(_NUMBERED.match(line)) for line in _split(lines[:place]))
    is_only_key = not any(map(_ANSWER.search, lines[:place] + lines[place + 1 :]))
    one_each = is_only_key and numbered > 1 and re.fullmatch(rf"(?:[A-H√×][,，、;；.。 ]*){{{numbered}}}", rest)
    return bool(one_each or _KEY_RANGE.match(rest) or [n for n, _key in _numbered_keys(rest)][:2] == [1, 2])


def _numbered_keys(line: str) -> Iterator[tuple[int, str]]:
    """Of "1. B 2. C" or "1B, 2C". Numbers must run on, since an answer may be a number too."""
    tail = r"(?:\s*(?:[)）、．:：=-]|\.(?!\d\b))\s*|\s*(?=[A-H√×]+(?![a-z])))"
    if not (found := re.match(rf"[Qq(（第]?(\d{{1,3}})题?(?:{tail}|\s+)", line)):
        return
    # In "1 B, 2 False" only a space follows each number. Commas, if there are any, then say where answers end.
    is_bare = not re.search(r"[)）、．:：=.-]", found[0])
    before = r"(?<=[,，;；])\s*" if re.search(rf"[,，;；]\s*{int(found[1]) + 1}\s", line) else r"(?<=\s)"
    for number in count(int(found[1])):
        line = line[found.end() :]
        bare = rf"|{before}[Qq]?{number + 1}\s+(?=\S)" if is_bare else ""
        found = re.compile(rf"(?<=[\s,，;；A-H√×])[Qq(（第]?{number + 1}题?{tail}{bare}").search(line, 1)
        yield number, line[: found.start() if found else None].strip(" ,，;；")
        if not found:
            return
