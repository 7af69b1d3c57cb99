"""Keeps words that plainly concern a feature from being dropped, or from changing something else."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.situation import Situation
from formagent.planners.phrases.clauses import set_settings, whole_clause
from formagent.planners.reading import Edit, Reading

Reader = Callable[[Situation], Reading]


@dataclass(frozen=True)
class Topic:
    cue: str
    names: tuple[str, ...]  # A reading that understood it has one of these settings, properties or tools.
    hint: Promise


_IN = r"[^\n,;.，。；]"
_TOPICS = [
    Topic(
        rf"(?:\b(?:an?|the|my|our) (?:class )?(?:roster|class list)\b"
        rf"|\bonly (?:my|our|these){_IN}{{1,40}} (?:can|may)\b"
        rf"|花名册|只有{_IN}{{1,20}}(?:能|可以)(?:填|答|作答|投|参加))(?:{_IN}*[:：][^\n。]*)?",
        ("roster_only", "pick_name", "add_to_roster", "query_roster", "remind_roster", "show_if", "access_code"),
        gettext_lazy("To name who may answer, say “Only these people can answer: Amy Chen, Ben Okafor”."),
    ),
    Topic(
        r"\b(?:an?|the) wait(?:ing)?[ -]?list\b|候补(?!委员|队员)",
        ("waiting_list", "show_list", "write_to_respondents"),
        gettext_lazy("For a waiting list, say “20 seats, with a waiting list”."),
    ),
    Topic(
        rf"\b(?:everyone|everybody|voters|people)\b{_IN}{{0,30}} see {_IN}{{0,20}}\b(?:results|votes)\b"
        rf"|(?:大家|所有人){_IN}{{0,8}}看{_IN}{{0,6}}(?:结果|票数)",
        ("public_results",),
        gettext_lazy("To show the results to those who answer, say “make the results public”."),
    ),
    Topic(
        r"\banswers? (?:to|for) (?:questions? |q)\d[^\n.]*|第\w{1,3}题的?(?:正确)?答案[^\n。]*",
        ("correct", "show_if"),
        gettext_lazy("To set a right answer, say “the answer to question 2 is B”."),
    ),
]
# In these, a cue is part of the form's own wording, or of a condition.
_WORDING = re.compile(
    r"(?i)[?？\"“「]|\b(?:ask\w*|whether|if|called|titled?|label|description|message|say\w*"
    r"|option|checkbox|field|form for|a question|rename|text"
    r"|thank\w*|confirmation|required|optional)\b|是否|问|标题|说明|提示|选项|如果|感谢|必填|选填"
)
_HOW = re.compile(r"(?i)\s*(?:how (?:do|can|would) (?:i|we|you)\b|怎么|怎样|如何)")
_SEATS = whole_clause(
    r"(?:there(?:['’]s| are| is) |(?:we|i) (?:only )?have )?(?:only |just )?(?P<count>[1-9]\d{0,5}) "
    r"(?:places?|seats?|spots?|spaces?)(?: only| available| in all)?"
)
_ONCE_EACH = re.compile(
    r"(?i)\b(?:once|one \w+ (?:each|per person)|twice)\b|[每一]个?人.{0,6}一[次票份]|重复(?:投票|提交)"
)


def read_with_care(situation: Situation, read: Reader, settled: bool) -> Reading:
    """Reads again without what was misread. `settled` says that other clauses of the message change the form."""
    text, reading = situation.text, read(situation)
    if reading.intent == "look" or not (settled or reading.edits or reading.base):
        return reading
    if _HOW.match(text) and not settled and (hints := [str(t.hint) for t in _TOPICS if re.search(t.cue, text, re.I)]):
        return Reading("talk", reply="\n".join(hints))
    missed = [(words, topic) for topic in _TOPICS if (words := _missed(topic, text, reading))]
    counts = [] if _has(reading, ("max_responses", "capacity")) else list(_SEATS.finditer(text))
    seats = counts[0] if len(counts) == 1 else None
    if missed or seats:
        for words in [*(words for words, _topic in missed), *([seats[0]] if seats else [])]:
            text = text.replace(words, "")
        text = text.strip(" \n,.;，。；")
        if text or not situation.draft:
            reading = read(replace(situation, text=text or situation.text))
        else:
            reading = Reading("edit" if seats or settled else "talk")
    if seats and (situation.draft or reading.intent == "create"):
        reading.intent = "create" if reading.intent == "create" else "edit"
        reading.edits.append(Edit(set_settings(max_responses=int(seats["count"]))[0], seats[0].strip()))
    reading.leftovers += [words for words, _topic in missed]
    reading.assumptions += [str(topic.hint) for _words, topic in missed]
    return reading


def offer_one_per_browser(reading: Reading) -> Reading:
    if any(map(_ONCE_EACH.search, reading.leftovers)):
        reading.assumptions.append(_("Without asking who they are, you can say “one response per browser”."))
    return reading


def _missed(topic: Topic, text: str, reading: Reading) -> str:
    found = re.search(rf"(?i)(?:^|(?<=[\n,;.，。；])){_IN}*?(?:{topic.cue}){_IN}*", text)
    if not found or _WORDING.search(found[0]) or _has(reading, topic.names):
        return ""
    is_the_subject = reading.intent == "create" and found.start() == 0  # "a waiting list for my nursery"
    return "" if is_the_subject else found[0].strip()


def _has(reading: Reading, names: tuple[str, ...]) -> bool:
    done = repr([*(edit.operation for edit in reading.edits), *(call.tool for call in reading.calls)])
    return any(repr(name) in done for name in names)
