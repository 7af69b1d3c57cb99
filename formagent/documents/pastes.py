"""Tells a questionnaire that was pasted into a message from a message that lists a few questions."""

import re

from formagent.documents.layout import keys, paper_in
from formagent.documents.layout.labelling import items_in
from formagent.documents.layout.lines import BOXES, LETTERS, Item, lines_in
from formagent.documents.limits import MAX_CHARACTERS
from formagent.documents.questionnaire import tidy, width
from formagent.documents.readers import markdown, markup
from formagent.documents.text_tables import with_grids
from formagent.documents.wording import SIGN_OFF, pattern

SHORT, LONG = 400, 1_200  # characters, of which a Chinese one counts twice
MOST_LINES, MOST_OWN_LINES = 2_000, 3
_REQUEST = pattern(
    r"^\W*(?:(?:hi|hello|hey|ok|please|pls|can you|could you|now|also|and|then|thanks)\W+)*(?:make|create|turn"
    r"|build|convert"
    r"|add|append|publish|digiti[sz]e|put|set up|recreate|i need|i want|here(?:['’]s| is| are)|below is"
    r"|this is (?:our|my|the))\b",
    r"帮我|帮忙|做[一个成份]|生成|创建|转[成换]|出一|录入|再加|添加|加[到上进入]|^(?:然后|并|请)?发布|^[把将](?:下面|以下|这)",
)
_BARE_REQUEST = pattern(
    r"(?:please )?(?:make|create) (?:an?|this) "
    r"(?:((?!an? )(?:[a-z]+ ){1,2}(?:quiz|test)(?: for \w+)?)|quiz|test|form)(?: from this)?\W*"
)
_WISH = pattern(r"\b(?:pass mark|to pass|time limit|shuffle)\b|及格|限时|打乱|公布")
_RUN_ON = re.compile(r"\A([^\n?？:：]{0,200}[:：])(?= *\S[^\n]*[?？])")


def split(message: str) -> tuple[str, str] | None:
    """The person's own words and the document's text. None, if the message is not mostly a document."""
    if len(message) > MAX_CHARACTERS or message.count("\n") > MOST_LINES:
        return None
    if source := markup.lines_of(message):
        return re.split(r"[<\[{`]", message)[0].strip(), tidy(source)
    own, rest = _own_words(message)
    if bare := _BARE_REQUEST.fullmatch(own):  # It asks for nothing but the form, which it may name.
        own, rest = (
            "",
            f"{bare[1][0].upper()}{bare[1][1:]}\n{rest}" if bare[1] and rest.partition("\n")[0].endswith("?") else rest,
        )
    if paper := paper_in(rest):
        wishes, rest = _wishes_in(rest, paper.items[-1].stem if paper.items[-1].kind != "question" else "")
        return ", ".join(filter(None, [own.rstrip(":：.。"), *wishes])), rest
    if rest.count("\n") < 4:
        return None
    text = tidy(with_grids(markdown.lines_of(rest)))
    return (own, text) if _is_laid_out(items_in(lines_in(text)), width(text)) else None


def _own_words(message: str) -> tuple[str, str]:
    """A request stands above what is pasted, or on the last line."""
    lines = (_RUN_ON.sub("\\1\n", message) if _REQUEST.search(message[:80]) else message).strip().splitlines()
    start = 0
    while start < min(MOST_OWN_LINES, len(lines)) and _is_request(lines[start]):
        start += 1
    end = len(lines) - (len(lines) > start and _is_request(lines[-1]))
    return "\n".join(lines[:start] + lines[end:]), "\n".join(lines[start:end])


def _is_request(line: str) -> bool:
    return bool(_REQUEST.search(line[:120])) and not re.match(r"\s*(?:[-*•#☐□○]|[(（]?\w{1,2}[.)、．）])", line)


def _wishes_in(paper: str, last_words: str) -> tuple[list[str], str]:
    """A pasted paper is the person's own, so a pass mark beside its title is asked for, as are its last words."""
    wishes: list[str] = []
    lines = []
    for line in paper.splitlines():
        if _WISH.search(line) and not re.match(r"\s*[(（]?\w{1,2}[.)、．）]", line) and len(line) < 200:
            clauses = [clause.strip() for clause in re.split(r"[,，;；。()（）]|\. ", line) if clause.strip()]
            wishes += filter(_WISH.search, clauses)
            first, *notes = [clause for clause in clauses if not _WISH.search(clause)] or [""]
            line = "\n".join([first, *(f"({note})" for note in notes)])
        elif last_words and line.strip() == last_words and not (SIGN_OFF.match(line) or keys.points_each(line)):
            wishes, line = [*wishes, line], ""
        lines.append(line)
    return wishes, "\n".join(lines)


def _is_laid_out(items: list[Item], length: int) -> bool:
    """The trained reader is better at a short list with wishes among its lines, so layout must have more to go by."""
    questions = [item for item in items if item.kind in ("question", "group")]
    printed = sum(item.boxes in BOXES or bool(item.rows or item.room) or item.lines[0].has_blank for item in questions)
    listed = sum(item.boxes in LETTERS or (bool(item.options) and len(item.lines) > 2) for item in questions)
    numbered = sum(bool(item.number) and (item.lines[0].asks or item.is_answered) for item in questions)
    if length > LONG:
        return printed + listed >= 3 or len(questions) >= 8
    has_table = any(line.role == "grid" for item in questions for line in item.lines)
    return has_table or (length > SHORT and (printed >= 3 or printed + listed >= 5 or numbered >= 10))
