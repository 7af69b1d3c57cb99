"""Set phrases about a quiz's key, points and settings."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.documents.layout.keys import EACH, NUMBER, POINTS, points_each
from formagent.documents.layout.marks import alternatives_in, is_identity, options_meant
from formagent.planners.phrases.clauses import ZH_IS, Maker, Match, Unclear, compiled, set_settings, setting
from forms_backend.definition import Definition
from forms_backend.definition.marking import is_marked, is_quiz, points_of
from forms_backend.definition.references import find
from forms_backend.fields import Element, field_type

_NUMBERED = r"(?:question |q)\d{1,3}|第\s?[\d一二三四五六七八九十]{1,3}\s?[道小]?题"
_NTH = rf"(?P<question>{_NUMBERED})"
_Q = rf"(?P<question>{_NUMBERED}|[^\n,;，。；]{{1,80}}?)"
_KEY = (
    r"(?P<key>[a-h](?:(?:, ?|、| and | or )[a-h]\b)+|[^\n,;，。；]{1,80}?)"
    r"(?:,? not [^\n,;.]{1,40}|[，,]?不是[^\n，。；]{1,20})?"
)
_ANSWER = r"(?:the )?(?:(?:right|correct) )?(?:answer|key)s?"
_IS = r"(?:is|are|should be|should have been|must be|was|to|as|=)(?: actually| really)?"
_MINUTES = rf"(?P<amount>{NUMBER})[ -]?(?P<unit>minutes?|mins?|hours?|分钟|个?小时)"
_ABOUT_KEYS = re.compile(
    rf"(?i)(?:answers? (?:to|for|of) (?:{_NUMBERED})|(?:{_NUMBERED})的?(?:正确)?答案).*?(?=\. |。|$)", re.M
)
_NEXT_KEY = re.compile(
    r"(?i)(?:(?<=[,;] )|(?<= and ))(?:to |for )?(?=(?:question |q)\d+ (?:is|should be) (?!worth|required|optional))"
)
_NEXT_KEY_ZH = re.compile(rf"(?<=[，；,])({_NUMBERED})(?=[是为选](?!必|选?填|[\d.]+分))")
_SHOW = r"(?:show|reveal|let (?:them|students|people) see)(?: them| students| people)? (?:the |their )?"


def with_keys_in_full(text: str) -> str:
    """In "the answer to question 2 is B, question 3 is C", the second clause is about an answer too."""

    def in_full(sentence: Match) -> str:
        return _NEXT_KEY_ZH.sub(r"\1答案", _NEXT_KEY.sub("the answer to ", sentence[0]))

    return _ABOUT_KEYS.sub(in_full, text)


def numbered_questions(form: Definition) -> list[Element]:
    """What "question 3" counts: not the name at the top of the paper."""
    asked = (element for element in form["elements"] if field_type(element).can_be_marked)
    return [element for element in asked if is_marked(element) or not is_identity(element["label"])]


def key_for(element: Element, said: str) -> list[Any]:
    said = said.strip(" \"“”'‘’「」")
    if "options" in element and (right := options_meant(said, [option["label"] for option in element["options"]])):
        return right
    if "options" in element or not field_type(element).can_have_a_key:
        raise Unclear(_("“%(answer)s” cannot be the right answer to “%(label)s”.") % {"answer": said, **element})
    return alternatives_in(said)


def _question(found: Match, form: Definition) -> Element:
    name = found["question"].strip(" \"“”'‘’「」")
    numbered = re.fullmatch(
        r"(?i)(?:question |q|no\. ?|number |#|第)?\s?([\d一二三四五六七八九十]+)\s?[道小]?题?", name
    )
    asked = numbered_questions(form)
    if numbered:
        named = asked[_number(numbered[1]) - 1 :][:1] if _number(numbered[1]) else []
    else:
        words = re.sub(r"(?i)^the | question$|[那这]道?题$", "", name).casefold()
        named = find(asked, name) or [element for element in asked if words in element["label"].casefold()]
    if len(named) != 1:
        raise Unclear(_("I could not tell which question “%s” is. Give its number, as in “question 3”.") % name)
    return named[0]


def _number(text: str) -> int:
    if text.isdecimal():
        return int(text)
    tens, ten, ones = text.rpartition("十")
    digit = "零一二三四五六七八九".find
    return max(digit(tens or "一") * 10 * bool(ten) + digit(ones), 0)


def _update(element: Element, **changes: Any) -> Json:
    return {"op": "update", "key": element["key"], "changes": changes}


def _key(found: Match, form: Definition) -> list[Json]:
    element = _question(found, form)
    return [_update(element, correct=key_for(element, found["key"]))]


def _also(found: Match, form: Definition) -> list[Json]:
    element = _question(found, form)
    return [_update(element, correct=[*element.get("correct", ()), *key_for(element, found["key"])])]


def _points(found: Match, form: Definition) -> list[Json]:
    return [_update(_question(found, form), points=float(found.groupdict().get("amount") or 0))]


def _each(found: Match, form: Definition) -> list[Json]:
    asked = numbered_questions(form)
    return [_update(element, points=points_each(found[0])) for element in list(filter(is_marked, asked)) or asked]


def _explanation(found: Match, form: Definition) -> list[Json]:
    return [_update(_question(found, form), explanation=found["text"].strip('"“”'))]


def _pass_mark(found: Match, form: Definition) -> list[Json]:
    """Points are turned into a percentage. "60分" of a paper that has fewer means 60 in 100."""
    amount, total = float(found["amount"]), float(sum(map(points_of, filter(is_marked, form["elements"]))))
    is_points = not re.search("%|％|percent", found[0]) and is_quiz(form) and 0 < amount <= total
    return set_settings(pass_mark=int(amount * 10_000 / total) / 100 if is_points else amount)


def _time_limit(found: Match, form: Definition) -> list[Json]:
    return set_settings(time_limit=float(found["amount"]) * (60 if re.search("(?i)hour|小时", found["unit"]) else 1))


def _shuffle(found: Match, form: Definition) -> list[Json]:
    said = found[0].lower()
    state = None if re.search("don|not|stop|不|别|取消", said) else True
    operations = (
        set_settings(shuffle_questions=state) if re.search("questions|question order|题目|题序|问题", said) else []
    )
    if re.search("options|answers|choices|选项", said):
        named = [_question(found, form)] if found.groupdict().get("question") else numbered_questions(form)
        operations += [_update(element, shuffle=state) for element in named if _has_options(element)]
    return operations


def _has_options(element: Element) -> bool:
    return field_type(element).answer_kind in ("choice", "choices")


def _phrases() -> Iterator[tuple[Maker, list[str]]]:
    """In the order in which they are tried."""
    yield (
        _also,
        [
            rf"(?:also )?accept {_KEY}(?: too| as well)? (?:for|in|on) {_NTH}",
            rf"{_NTH}选?{_KEY}也[算是]?(?:对|正确|给分)",
        ],
    )
    yield _explanation, [
        rf"(?:the )?explanation (?:of|for|to) {_Q}(?: is|:) (?P<text>[^\n]+)",
        rf"explain {_Q} with (?P<text>[\"“][^\n]+[\"”])",
        rf"{_Q}的?解析{ZH_IS}(?P<text>[^\n]+)",
    ]  # fmt: skip
    yield _key, [
        rf"(?:(?:change|set|fix|correct|mend) )?{_ANSWER} (?:to|for|of|on) {_NTH}(?: {_IS}|:) {_KEY}",
        rf"(?:(?:change|set) )?(?:the )?(?:right|correct) answers? (?:to|for|of) {_Q} {_IS} {_KEY}",
        rf"(?:(?:change|set|fix|for|in) )?{_NTH}(?:'s|’s|[,:])? {_ANSWER} {_IS} {_KEY}",
        rf"{_NTH} should (?:be|have been) (?P<key>(?-i:[A-H]))(?:,? not [a-h])?",
        rf"{_NTH}的?(?:正确)?答案(?:[写标弄]?错了[，,]?)?{ZH_IS}{_KEY}",
        rf"{_Q}的正确答案{ZH_IS}{_KEY}",
        rf"{_NTH}应该?[是选为](?P<key>[a-h]+)",
    ]  # fmt: skip
    yield _each, [rf"(?:make )?(?:{EACH})"]
    yield _points, [
        rf"(?:make )?{_Q} (?:is |should be )?worth (?P<amount>{NUMBER}) {POINTS}",
        rf"{_NTH}(?:的?分值)?(?:{ZH_IS})?(?P<amount>{NUMBER})\s?分",
        rf"(?:don['’]?t|do not) count {_NTH}",
        rf"{_NTH}不[计算]分",
    ]  # fmt: skip
    yield _pass_mark, [
        rf"(?:(?:set|make|change) )?(?:the |a )?pass(?:ing)?(?: mark| score| grade)(?: is| of| to| at|:)?"
        rf" (?P<amount>{NUMBER}) ?(?:%|percent|{POINTS}|out of \d+)?",
        rf"(?:(?:they|you) need )?(?P<amount>{NUMBER}) ?(?:%|percent|{POINTS})? (?:is a pass|to pass|pass mark)",
        rf"(?:及格|合格)(?:线|分数?线?)(?:{ZH_IS})?(?P<amount>{NUMBER})\s?[%％分]?",
        rf"(?P<amount>{NUMBER})\s?[%％分](?:以上)?[为算]?(?:及格|合格)",
    ]  # fmt: skip
    yield setting(pass_mark=None), [r"(?:remove the|no) pass mark", r"(?:取消|去掉|不设)及格线"]
    yield _time_limit, [
        rf"(?:(?:set|add|change) )?(?:the |a )?time (?:limit|allowed)(?: is| of| to|:)? {_MINUTES}",
        rf"(?:(?:set|add) )?(?:an? )?{_MINUTES} (?:time limit|limit|timer)",
        rf"(?:give (?:them|students|people)|(?:they|students) (?:have|get)) {_MINUTES}"
        r"(?: to (?:answer|finish)(?: it)?)?",
        rf"(?:限时|(?:考试|答题|测验)时[间长])(?:{ZH_IS})?\s?{_MINUTES}(?:内?完成)?",
    ]  # fmt: skip
    yield setting(time_limit=None), [r"(?:remove the|no) time limit", r"(?:取消|去掉|不)限时"]
    things = r"(?:the )?(?:order of (?:the )?)?(?:questions|question order|options|answers|choices)"
    zh_things = r"(?:题目|问题|题序|选项)(?:[和与、](?:题目|选项))?的?(?:顺序)?"
    yield _shuffle, [
        rf"(?:shuffle|randomi[sz]e) the (?:options|answers|choices) (?:of|in|for) {_Q}",
        rf"(?:don['’]?t |do not )?(?:shuffled?|randomi[sz]ed?) {things}(?: and {things})?",
        rf"(?:不要?|别|取消)?(?:随机)?打乱{zh_things}|{zh_things}都?要?(?:随机打乱|打乱|随机|乱序)",
        rf"打乱{_Q}的选项(?:顺序)?",
    ]  # fmt: skip
    marks, zh_marks = (
        r"(?:(?:right |correct )?answers|marks|scores?)",
        r"(?:正确)?(?:答案|成绩|分数|得分)(?:[和与](?:答案|解析))?",
    )
    yield setting(show_marks="after_close"), [
        rf"(?:only )?{_SHOW}{marks} (?:only )?(?:after|once|when)"
        r" (?:closing|the deadline|(?:it|the \w+) (?:has )?close[sd])",
        rf"(?:截止|结束|关闭)[之以]?后[再才]?(?:公布|显示){zh_marks}",
    ]  # fmt: skip
    yield setting(show_marks="never"), [
        r"(?:(?:don['’]?t|do not|never) show(?: them)?|hide) (?:the |their )?(?:marks|scores?)",
        r"(?:不要?|别)(?:显示|公布)(?:成绩|分数|得分)",
    ]  # fmt: skip
    at_once = r"(?: (?:after (?:sending|submitting|they submit)|at once|straight away|immediately|at the end))"
    yield setting(show_marks="answers"), [
        rf"{_SHOW}(?:(?:right|correct) answers{at_once}?|answers{at_once})",
        r"(?:提交|交卷|答完|做完)后?(?:立即|马上|就)?(?:显示|公布|能看到)(?:分数和|成绩和)?(?:正确)?答案(?:和解析)?",
    ]  # fmt: skip
    yield setting(show_marks=None), [
        rf"(?:only )?{_SHOW}(?:marks|scores?)(?: only)?{at_once}?",
        r"(?:只|(?:提交|交卷|答完)后(?:立即|马上|只)?)显示(?:分数|成绩|得分)",
    ]  # fmt: skip


PATTERNS = compiled(_phrases())
