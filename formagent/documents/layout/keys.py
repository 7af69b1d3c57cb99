"""Finds an exam paper's key, and takes it out of everything that candidates will see."""

import re
from collections.abc import Iterator
from itertools import count, groupby
from string import ascii_uppercase

from formagent.documents.layout.lines import KEY, Item
from formagent.documents.questionnaire import tidy, without_stars
from formagent.documents.wording import pattern
from forms_backend.fields.characters import narrow

LONGEST_LINE = 2_000  # characters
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


def _heading(words: str) -> str:
    """A link's `?key=1` is none."""
    return rf"[(（]?(?:[【\[](?:{words})[】\]]\s*[:：]?|(?:{words})\s*[:：]|(?<![?&])(?:{words})\s*=)\s*"


_NUMBERED = pattern(r"(?:(?:q|question\s?|第)(\d{1,3})(?:[题.)、:：．\s]+|$)|[(（]?(\d{1,3})[)）、．:：.])\s*")
QUIZ_WORDS = pattern(
    r"\b(?:quiz|test|exam|correct|answer key)\b|测[验试]|小测|考试|试卷|答案|[判填][断空]题|每[小道]?题"
)
# What a survey's author writes where a key would stand: the kind of answer, its options, or a note.
_NO_KEY = pattern(
    r"(?:(?:short|long|free|open|single|multiple)[ -]?)+(?:text|answer|choice|ended)?|text(?: ?box)?|paragraph|number"
    r"|date|optional|required|yes ?(?:/|or) ?no|\d ?(?:-|to) ?\d+|[^/]+/[^/]+/.+"
    r"|文本|是/否|[必选]填|可?[单多]选|填空|[如例请].*"
)
_SECTION = pattern(
    r"#+\s*|[一二三四五六七八九十]{1,2}[、.．]\s*|第.部分|(?:part|section) (?:\d+|[a-z]|[ivx]+)\b|(?-i:[IVX]+\. )"
    r"|(?:单选|多选|选择|判断|填空|简答|问答)题(?:[(（:：，].*)?$"
)
_ANSWER_WORDS = (
    r"\b(?:(?:correct|right|model|accepted) )?answers?|\bans\.?|\bcorrect|\bkey|\bsolution|(?:正确|参考|标准)?答案"
)
_ANSWER = pattern(
    _heading(_ANSWER_WORDS)
    + r"|^答[:：]\s*|(?:^|(?<=[?？。.\s]))(?:正确)?答案[是为]?\s*(?=[A-H]+\s*$)|\s(?:->|→|=>)\s*(?=\S+$)"
    r"|^(?:the )?(?:(?:correct|right) )?(?:answer|ans\.?)(?:(?: is| [-–—]) (?![^?]*\?)| (?=[A-H]\b\W*$))"
)
# The arrow in "A. Leeds → York" leads to no key.
_ARROW_IN_OPTION = re.compile(
    r"\s*(?:[(（]?[A-H][.)、．）]|[☐□○])[^?？=_:：]*\s(?:->|→|=>)\s*(?![A-H]+$|(?i:correct))\S+"
)
_EXPLANATION = pattern(_heading(r"\bexplanation|\brationale|\breason|(?:答案)?解析|解释|详解"))
_KEY_HEADING = pattern(
    r"[#\s【\[]*(?:answer key|answers?|key|solutions|(?:正确|参考|标准)?答案)[】\]]?\s*(?:[:：]|$)\s*"
)
_KEY_RANGE = re.compile(r"(\d{1,3})\s*[-–—~～]+\s*\d{1,3}\s*[:：.、]?\s*((?:[A-H√×][ ,，、]*){2,})")
_POINTS = pattern(rf"\s*[(（\[【]\s*(?:本题)?({NUMBER})\s*{POINTS}\s*[)）\]】]")
_BRACKETED = pattern(r"[(（\[【]\s*([^()（）\[\]【】]{1,30}?)\s*[)）\]】]")
_LETTERS = re.compile(r"[(\[]?([A-H](?:(?:\s*(?:[,、/&;]|and|or|和|或)\s*|\s?)[A-H])*)(?:[).\]、:].*|\s+[-(].*)?", re.I)
_TICK = pattern(
    r"^[*✓✔√✅]\s*|\s*(?:\*|[✓✔✅]|(?<=.)√|[(（\[]\s*(?:correct(?: answer)?|正确(?:答案)?|[√✓✔])\s*[)）\]])$"
)
# Where a line break is missing: after "Make a quiz:", and after an answer that another question follows.
_RUN_ON = pattern(
    r"\A[^\n?？:：]{0,200}(?:quiz|test|questions?|题目?|测验)[^\n?？:：]{0,60}[:：](?=[^\n]*[?？])"
    r"|(?:answer|答案)[:：][^\n?？.。]{1,60}(?<![^:：] \d)(?<![^:：] \d\d)[.。](?= ?[^\d\s][^\n.。]{1,200}[?？])"
)
_LISTED = re.compile(r"(?<=[?？])\s*[(（]([^()（）]+[,，、/][^()（）]+)[)）]$")
_TRUE_OR_FALSE = pattern(r"\btrue ?(?:or|/) ?false\b|\bT ?/ ?F\b|判断(?:题|对错|正误|[:：(（]|$)")
_MARKED_OPTION = re.compile(r"^\s*(?:\*\*(?=.*\*\*$)|[*✓✔] ?)([(（]?[A-Ha-h][.)、．）].*?)(?:\*\*)?$")


def may_be_a_paper(text: str) -> bool:
    is_plausible = all(len(line) <= LONGEST_LINE for line in text.splitlines())
    return is_plausible and bool(
        QUIZ_WORDS.search(text) or re.search(r"(?i)answer|ans\b|key|solution|[*✓✔✅√×(（→>]|A[:：]", text)
    )


def keys_apart(text: str) -> tuple[str, list[str]]:
    """The paper with each key on a line of its own, and the lines of a key that is listed at its end."""
    lines = [line.rstrip() for line in _RUN_ON.sub("\\g<0>\n", text).splitlines() if line.strip()]
    bare = [line.strip() for line in lines]
    start = next((place for place in range(1, len(lines)) if _starts_key(bare, place)), len(lines))
    parted: list[str] = []
    is_open, has_colon_options = False, re.search(r"(?<!\S)B[:：]", text)
    for line in _split(lines[:start]):
        line = without_stars(r"\*\*", _MARKED_OPTION.sub(r"\1 *", line))
        line = re.sub(r"^(?:Q|Question|问)[:：]\s*", "", line)
        if parted and parted[-1].endswith(("?", "？")) and not has_colon_options:
            line = re.sub(r"^A[:：]", "Answer:", line)
        if is_open and _explains(f"{KEY}Explanation", line) and any(map(str.isalnum, line)):
            parted += [] if parted[-1].startswith(KEY) else [f"{KEY}Answer:"]
            parted[-1] += f" {line.strip(' -')}"
            continue
        # Below a bare "Answer:" may stand a model answer.
        is_open = bool(parted and _ANSWER.fullmatch(line.strip()) and _NUMBERED.match(parted[-1]))
        if parted and _explains(parted[-1], line):
            parted[-1] += f" {line.strip()}"
            continue
        line, explanation = _cut(_EXPLANATION, line)
        has_key = _ANSWER.search(line.lstrip()) and not _ARROW_IN_OPTION.fullmatch(line)
        asked, key = _cut(_ANSWER, line.lstrip()) if has_key else (line, "")
        key = key.replace(", ", " or ") if "accepted answers" in line.lower() else key
        parted += [asked] * bool(asked.strip()) + [f"{KEY}Answer: {key}"] * bool(key.strip("_＿ "))
        parted += [f"{KEY}Explanation: {explanation}"] * bool(explanation)
    runs = groupby(parted, key=lambda line: line.startswith(KEY))
    return "\n".join("\n".join(run) if is_key else tidy(list(run)) for is_key, run in runs), bare[start:]


def _explains(above: str, line: str) -> bool:
    """Whether a line goes on with a long answer or an explanation."""
    is_long = above.startswith(f"{KEY}Explanation") or (above.startswith(KEY) and len(above) > 40)
    is_new = _NUMBERED.match(line.strip()) or _SECTION.match(line) or _ANSWER.match(line) or _EXPLANATION.match(line)
    return is_long and not is_new and not line.endswith(("?", "？")) and not QUIZ_WORDS.search(line)


def take_keys(items: list[Item], listed: list[str]) -> list[str]:
    """Gives each question its key, points and explanation. Returns what is left of the listed key."""
    for item in items:
        for line in (line for line in item.lines if line.style == "key"):
            kind, _colon, given = line.words.partition(": ")
            item.key, item.explanation = (given, item.explanation) if kind == "Answer" else (item.key, given)
        if points := _POINTS.search(" ".join([item.stem, *item.notes, *item.options[-1:], item.key])):
            item.points, item.stem, item.key = float(points[1]), _POINTS.sub("", item.stem), _POINTS.sub("", item.key)
            item.options = [_POINTS.sub("", option) for option in item.options]
        _take_ticks(item)
        _take_from_stem(item)
    keys, rest = listed_keys(listed, len(items))
    waiting = [item for item in items if item.number] or list(items)
    for number, key in keys:  # Numbers may start again in each section.
        if found := next((item for item in waiting if item.number in (number, 0)), None):
            waiting.remove(found)
            found.key, explanation = _cut(_EXPLANATION, key)
            found.explanation, found.is_key_unsure = explanation or found.explanation, False
        else:
            rest.append(f"{number}. {key}")
    return rest


def is_a_paper(items: list[Item], text: str, opening: str) -> bool:
    """Whether these questions have a key. Without one, an exam says that it is one, and gives points or truths."""
    has_marks = any(
        item.number and (is_true_or_false(item) or item.points or points_each(f"{item.section} {opening}"))
        for item in items
    )
    if has_marks and QUIZ_WORDS.search(opening):
        return True
    keyed = [item for item in items if item.key and (not item.is_key_unsure or QUIZ_WORDS.search(text))]
    keys_proper = [item for item in keyed if item.options or not _NO_KEY.fullmatch(item.key)]
    is_asked = len(keyed) > 1 or any(item.number or item.options or item.stem.endswith(("?", "？")) for item in keyed)
    is_stray = len(keyed) * 5 < len(items) and not QUIZ_WORDS.search(opening)
    return is_asked and len(keys_proper) * 2 > len(keyed) and not is_stray


def is_true_or_false(item: Item) -> bool:
    return bool(_TRUE_OR_FALSE.search(item.stem) or _TRUE_OR_FALSE.search(item.section))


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


def _cut(heading: re.Pattern[str], line: str) -> tuple[str, str]:
    """What stands before a heading such as "Answer:", and what it gives."""
    if not (found := heading.search(line)):
        return line, ""
    before, given = line[: found.start()].rstrip(" -–—,，"), line[found.end() :]
    if found[0].startswith(("(", "（")) and (end := re.search(r"[)）](?!.*[)）])", given)):
        before, given = before + given[end.end() :], given[: end.start()]
    return before, given.strip()


def _take_ticks(item: Item) -> None:
    """An option may be marked as right by a star, a tick, bold type or "(correct)"."""
    if item.key and not item.options and (listed := _LISTED.search(item.stem)):
        item.stem, item.options = item.stem[: listed.start()], re.split(r"\s*[,，、/]\s*", listed[1])
    written = item.options
    item.options = [_TICK.sub("", text) or text for text in written]
    ticked = [ascii_uppercase[place % 26] for place, option in enumerate(written) if option != item.options[place]]
    if not item.key and 0 < len(ticked) < len(written):
        item.key, item.is_key_unsure = "".join(ticked), "*" in "".join(written) and not item.stem.endswith(("?", "？"))


def _take_from_stem(item: Item) -> None:
    """A key may stand in the brackets that candidates would fill in."""
    for found in reversed(list(_BRACKETED.finditer(item.stem))):
        before, after, given = item.stem[: found.start()], item.stem[found.end() :], found[1]
        is_at_an_end = not before or not after.strip(" .。?？")
        is_a_term = len(given) > 1 and not before.rstrip().endswith(("?", ".", ":"))  # such as "(a - b)"
        stands_apart = before.endswith(("?", " ")) and not is_a_term
        is_letter = bool(letters_in(given, len(item.options))) and (given.isupper() or stands_apart)
        is_truth = given.casefold() in TRUTHS and is_at_an_end
        has_a_gap = "填空" in item.section or "__" in before or before.rstrip().endswith(("是", "为", "叫", "="))
        is_filled_in = has_a_gap and not item.options and not _NO_KEY.fullmatch(given)
        if is_letter or is_truth or (is_filled_in and not item.key):
            item.is_key_unsure = not (item.key or is_letter or (is_truth and given.upper() not in "TF"))
            item.key = item.key or given
            is_a_gap = before and not before.rstrip().endswith(("?", "？", ".", "。")) and not is_truth
            item.stem = before + ("（　）" if found[0][0] == "（" else "(   )") * bool(is_a_gap) + after
            if not is_filled_in:
                break
    item.stem = item.stem.strip()


def _split(lines: list[str]) -> Iterator[str]:
    """Several questions on one line are parted where the next number stands."""
    last = 0
    for line in lines:
        while line:
            if numbered := _NUMBERED.match(line.lstrip()):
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
