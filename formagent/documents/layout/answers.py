"""Finds the answers that a question offers: listed below it, written in a row, or as a scale."""

import re
from dataclasses import replace
from statistics import median

from formagent.documents import wording
from formagent.documents.layout.lines import BOXES, LETTERS, NUMBERS, Line, Steps
from formagent.documents.questionnaire import BLANK, HAN, width

LONGEST_ROW = 600  # characters
_COUNT = re.compile(r"[(（]?(?<![\w.-])-?\d{1,2}(?:(?: +| ?[/,|–] ?)\d{1,2}(?![\w.])){2,}[)）]?")
_NAME = r"[^\W\d_](?:[^\d,，;；。.()（）=]{0,60}[^\s\d,，;；。.()（）=])?"
_LEGENDS = (
    re.compile(
        r"(?<![\w.])(?P<step>\d{1,2})[”\"']?分?[)）]? ?(?:=|[-–—:：]|\(|（"
        r"|being|means|is|for|indicat\w+|represent\w+|表示|代表|为)"
        rf" ?[“\"']?(?P<name>{_NAME})",
    ),
    re.compile(rf"(?P<name>{_NAME}) ?[(（=] ?(?P<step>\d{{1,2}})分?\b"),
)
_RANGE = re.compile(r"(?<![\d.])([01])(?: ?\([^()]*\))? ?(?:to|[-–—~～至到]|and) ?(10|[3-9])(?!\d)", re.IGNORECASE)
_EXAMPLE = wording.pattern(r"\b(?:e\.?g|i\.?e|ex|etc|such as|like|for (?:example|instance)|includ\w+)\b|如|等|包括")
_YES_NO = wording.pattern(r"[(（\[]?\b(?:y(?:es)? ?(?:/|or| ) *no?|是 ?/ ?否)\b[)）\]]?[\s.?]*(?=\*?$)")
_DIVIDERS = (r" {2,}", r" ?\| ?", r" / ", "、", "[;；] ?", "/", "[,，] ?(?:or )?", rf"(?<=[{HAN}]) (?=[{HAN}])")


def counted_steps(text: str) -> tuple[str, Steps, str] | None:
    """A row such as "Poor 1 2 3 4 5 Good": the words before it, its steps, and the words after it."""
    for found in () if text.startswith("|") else _COUNT.finditer(text):
        numbers = [int(number) for number in re.findall(r"-?\d+", found[0])]
        if sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers))) and min(numbers) <= 1:
            before, after = text[: found.start()].strip(), text[found.end() :].strip(" _")
            return (before, Steps(min(numbers), max(numbers)), after) if width(after) < 45 else None
    return None


def legend_in(text: str) -> Steps | None:
    """The scale that words such as "from 1 to 5" or "1 = poor, 5 = good" describe."""
    span = (
        _RANGE.search(text)
        if wording.RATING.search(text) or re.search(r"[(（]\s*[01] ?\D{1,3}\d+分?[)）]", text)
        else None
    )
    for legend in _LEGENDS if re.search(r"\d\D+\d", text[:1000]) else ():
        names = {int(found["step"]): _named(found["name"]) for found in legend.finditer(text[:1000])}
        if len(names) > 1 and min(names) <= 1 and 3 <= max(names) <= 10:
            return Steps(min(names), max(names), names)
    return Steps(int(span[1]), int(span[2])) if span else None


def _named(words: str) -> str:
    return re.sub(r"(?i)(?:\s+(?:and|to|while|with))+$|^(?:and|to|from) ", "", words.strip("“”\"' "))[:100]


def worded_scale(text: str) -> list[str]:
    """Stock answers in a row, in brackets or after a colon."""
    for part in [*re.findall(r"[(（]([^()（）]+)[)）]", text), re.split("[:：]", text)[-1]]:
        if len(labels := in_a_row(part.strip(" .。"))) > 2 and wording.is_scale(labels):
            return labels
    return []


def in_a_row(text: str, dividers: tuple[str, ...] = _DIVIDERS) -> list[str]:
    """Options with nothing but a divider between them."""
    for divider in dividers if len(text) <= LONGEST_ROW else ():
        labels = [
            label.strip() for label in re.split(rf"(?:{divider})(?![^(（]*[)）])", text.strip()) if label.strip(" /|")
        ]
        if len(labels) > 1:
            fits = all(width(label) <= 40 and not re.search("[?？。]|[:：]$", label) for label in labels)
            is_blank = any(BLANK in label and not wording.OTHER.fullmatch(label) for label in labels)
            is_prose = divider.startswith("[,") and (median(map(width, labels)) > 22 or len(labels) < 3)
            return labels if fits and not is_blank and not is_prose and not _EXAMPLE.match(text) else []
    return []


def options_within(stem: str) -> tuple[str, list[str]]:
    """Options on the question's own line, as in "Format: Online / In person". Also the question without them."""
    if legend_in(stem):
        return stem, []
    stem = stem.removesuffix(BLANK).rstrip() if _YES_NO.search(stem.rstrip("_: ")) else stem
    if (found := _YES_NO.search(stem.rstrip(": "))) and found.start():
        return stem[: found.start()].strip() + " *" * stem.endswith("*"), ["Yes", "No"]
    if found := re.fullmatch(r"(.+?[?？:：](?: ?[(（][^()（）]*[)）])?) *([^?？:：(（].*)", stem):
        is_listed = wording.CHOOSING.search(found[1]) or found[2][0].isupper() or not found[2].isascii()
        labels = in_a_row(found[2].rstrip(".。"), _DIVIDERS if is_listed else _DIVIDERS[:3])
        if labels and not re.search(r"\d{5}|@", found[2]) and not _are_clauses(labels, found[1], found[2]):
            return found[1], labels
    if found := re.fullmatch(r"(.+?) *[(（\[]([^()（）]+)[)）\]]([ ?？:：_*]*)", stem):
        is_asked = found[1].endswith(("?", "？", ":", "：")) or bool(wording.CHOOSING.search(found[1]))
        is_asked |= wording.is_scale(found[2].split(",")[:2])
        labels = in_a_row(found[2], _DIVIDERS if is_asked else (" ?/ ?",))
        is_format = re.search(r"(?i)\b(?:dd|mm|yy|yyyy|required|optional|if|please)\b|[必选]填|多选|[=:：]", found[2])
        if labels and not _EXAMPLE.search(found[2]) and not is_format and not legend_in(found[2]):
            return found[1] + found[3], labels
    before, _gap, after = stem.partition("  ")
    labels = in_a_row(after, _DIVIDERS[:3])
    return (before, labels) if wording.is_scale(labels) else (stem, [])


def _are_clauses(labels: list[str], opening: str, rest: str) -> bool:
    """The commas after "Dear all:" or "目的：" divide a sentence."""
    if opening.endswith(("?", "？")) or wording.CHOOSING.search(opening[:-1]) or wording.is_scale(labels):
        return False
    is_sentence = "，" in rest and rest.endswith(("。", "！", "!")) and median(map(width, labels)) > 6
    is_label = wording.FIELD_NAME.search(opening) or re.match("[您你]", opening)
    return bool(wording.PASSAGE.match(opening) or (is_sentence and not is_label))


def listed_under(stem: Line, below: list[Line], has_scale: bool) -> list[list[Line]]:
    """The options with markers that open `below`. Each comes with the lines that it runs on to."""
    first = below[0]
    if (
        not first.style
        or first.style in ("row", "key")
        or first.level
        or (first.number > 2 and first.style not in LETTERS)
    ):
        return []
    if first.style == stem.style and first.indent <= stem.indent and (first.number != 1 or stem.style not in NUMBERS):
        return []
    run = _run(stem, below)
    heads = [lines[0] for lines in run]
    if first.style in BOXES:
        return run if _are_boxes_of(stem, heads) else []
    return run if len(run) > 1 and _are_options_of(stem, heads, has_scale) else []


def _run(stem: Line, below: list[Line]) -> list[list[Line]]:
    first = below[0]
    run = [[first]]
    for place, line in enumerate(below[1:], 1):
        last, rest = run[-1][0], below[place + 1 : place + 4]
        if wording.AGREEING.match(line.words) and first.style in BOXES and width(first.words) < 12 < width(line.words):
            break  # a declaration, below a question with short answers
        is_other = not line.style and wording.OTHER.fullmatch(line.words) and len(run) > 1
        if (is_other and not wording.OTHER.fullmatch(last.words)) or (
            _follows(last, line) and not _starts_question(stem, line, rest)
        ):
            run.append([line])
        elif not line.style and not line.level and _runs_on(run[-1], line, rest):
            run[-1].append(line)
        else:
            break
    return run


def _follows(last: Line, line: Line) -> bool:
    is_alike = line.style.lower() == last.style.lower() or (line.style in BOXES and last.style in BOXES)
    if not is_alike or line.level:
        return False
    if line.style in LETTERS:
        return line.number > 1
    return (
        line.number == last.number + 1
        if line.style in NUMBERS
        else abs(line.indent - last.indent) < 2 or line.style in BOXES
    )


def _starts_question(stem: Line, line: Line, rest: list[Line]) -> bool:
    """The next question's marker may look like one more option's."""
    if line.style in BOXES:
        return False
    has_list = bool(rest and rest[0].style not in ("", "key") and not _follows(line, rest[0]) and rest[0].number <= 1)
    is_next = line.style == stem.style and line.number == stem.number + 1 and line.style in NUMBERS
    if is_next and (line.asks or has_list):
        return True
    return line.style == "bullet" and line.is_question and line.bare.endswith(("?", "？"))


def _runs_on(option: list[Line], line: Line, rest: list[Line]) -> bool:
    if line.is_blank:
        return bool(wording.OTHER.fullmatch(option[0].words) or (rest and _follows(option[0], rest[0])))
    if wording.OTHER.fullmatch(line.words) or line.asks:
        return False
    is_between = bool(rest) and _follows(option[0], rest[0]) and (option[0].number > 0 or line.is_aside)
    return is_between or (line.words[0].islower() and width(option[-1].words) > 40)


def _are_boxes_of(stem: Line, boxes: list[Line]) -> bool:
    if wording.AGREEING.match(boxes[0].words) and not any(wording.DISSENT.match(box.words) for box in boxes):
        return len(boxes) > 1 and not stem.has_blank and (stem.is_question or stem.style in NUMBERS)
    if 2 * sum(box.bare.endswith(("?", "？")) for box in boxes) > len(boxes):
        return False
    return len(boxes) > 1 or (stem.asks and not stem.has_blank)


def _are_options_of(stem: Line, heads: list[Line], has_scale: bool) -> bool:
    labels = [line.words for line in heads]
    asking = sum(line.bare.endswith(("?", "？", ":", "：", BLANK)) and line.asks for line in heads)
    if 2 * asking > len(heads) or (2 * asking == len(heads) and not wording.STEP.match(labels[0])):
        return False
    if stem.has_blank and stem.is_short and not stem.style and median(map(width, labels)) > 30:
        return False
    if wording.is_scale(labels) or any(map(wording.OTHER.fullmatch, labels)):
        return True
    is_choice = stem.is_question or bool(wording.CHOOSING.search(stem.bare))
    if 2 * sum(line.is_field or line.has_type for line in heads) >= len(heads) and not is_choice:
        return False
    style, are_short = heads[0].style, median(map(width, labels)) <= 45
    are_phrases = are_short and 2 * sum(label.endswith((".", "。", ";", "；")) for label in labels) <= len(labels)
    if wording.PASSAGE.match(stem.words) or (
        has_scale and style in NUMBERS and not stem.style and not stem.is_question
    ):
        return False
    if style in LETTERS or style == "①":
        return is_choice or stem.style in NUMBERS or stem.is_short or are_phrases
    if style == "bullet":
        is_label = stem.is_field or (
            are_phrases and stem.is_short and not stem.level and (stem.has_colon or heads[0].indent)
        )
        return bool(stem.is_question or is_label or stem.has_blank or (stem.style and (are_phrases or is_choice)))
    is_label = stem.is_field or bool(stem.style and not stem.level and style != "1.1" and are_phrases)
    return bool(
        heads[0].number <= 1 and (stem.is_question or is_label or (is_choice and are_phrases and stem.has_colon))
    )


def unmarked_under(stem: Line, below: list[Line]) -> tuple[list[Line], list[str]]:
    """Options with no marker: in a row on the next lines, or one on each. Gives those lines, and the options."""
    is_choice = bool(wording.CHOOSING.search(stem.words))
    if (stem.has_blank and not stem.is_question) or not (stem.is_question or stem.style in NUMBERS or stem.has_colon):
        return [], []
    lines: list[Line] = []
    labels: list[str] = []
    for line, after in zip(below, [*below[1:], None], strict=False):
        # In a table, each option has a cell for its tick.
        is_ticked = is_choice and stem.style in NUMBERS and line.words.endswith(f": {BLANK}") and not line.is_field
        cells = _cells_of(replace(line, words=line.words[:-6]) if is_ticked else line, is_first=not lines)
        is_label = all(wording.FIELD_NAME.fullmatch(cell) for cell in cells) and not (is_choice and stem.is_question)
        has_own = after and after.style in (*BOXES, *LETTERS) and after.number <= 1
        is_label |= len(labels) > len(lines) and len(cells) == 1 and not wording.OTHER.fullmatch(line.words)
        if not cells or is_label or has_own or (lines and line.indent < lines[0].indent - 1):
            break
        lines.append(line)
        labels += cells
        if (len(cells) > 1 and "  " not in line.words) or wording.OTHER.fullmatch(cells[-1]):
            break
    is_clear = wording.is_scale(labels) or stem.style in NUMBERS or stem.is_question or is_choice
    is_clear = is_clear or (len(lines) == 1 and len(labels) > 1)
    return (lines, labels) if len(labels) > 1 and is_clear else ([], [])


def _cells_of(line: Line, is_first: bool) -> list[str]:
    words = line.words
    is_apart = (
        wording.OTHER_LOGIC.fullmatch(words)
        or wording.SECTION.match(words)
        or wording.SIGN_OFF.match(words)
        or line.is_blank
    )
    is_own = counted_steps(words) or re.match(r"(?!(?i:options|other)|选项|其)[^\d:：]{2,30}[:：] *\S", words)
    if (line.style and not (is_first and line.style == "bullet")) or line.level or is_apart or is_own:
        return []
    if is_first and (
        listed := re.fullmatch(
            r"(?i:(?:choose|select|pick)[\w ]{0,20}[.:] *)?[(（\[](.+)[)）\]]\.?|(?i:options|选项)[:：](.+)", words
        )
    ):
        return [] if _EXAMPLE.search(words) or legend_in(words) else in_a_row(listed[1] or listed[2])
    if labels := in_a_row(words, _DIVIDERS[:1]) or (is_first and in_a_row(words, _DIVIDERS[1:])):
        is_whole = "  " in words or " / " in words or len(labels) > 2 or wording.is_scale(labels)
        if is_whole:
            return labels
    is_sentence = words.endswith((".", "。", "!", "！")) and width(words) > 45
    return [] if line.asks or line.is_aside or line.style or width(words) > 90 or is_sentence else [words]
