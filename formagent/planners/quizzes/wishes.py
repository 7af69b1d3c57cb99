"""Plain sentences about a quiz's key and settings, results, statuses, waiting lists and who may answer, as edits."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.quizzes.paper import EACH, NUMBER, POINTS, points_each
from formagent.planners.quizzes.questions import alternatives_in, is_identity, options_meant
from forms_backend.definition import Definition
from forms_backend.definition.marking import is_marked, is_quiz, points_of
from forms_backend.definition.references import find
from forms_backend.fields import Element, field_type

Match = re.Match[str]
Maker = Callable[[Match, Definition], list[Json]]

# A wish is a whole clause, so that "don't shuffle the questions" or a question's own wording is never taken for one.
_START = (
    r"(?:^|(?<=[\n,;:，。；：！!(（])|(?<=[.?] )|(?<= and )|(?<= with ))[ \t]*"
    r"(?:(?:and|also|then|please|actually|oops|can you|could you|请|再|"
    r"并且?|还有|另外|然后|麻烦|帮我|把|将|要|让)[ ,，]?){0,3}"
)
_END = r"(?: please| too| instead|吧|了|一下)?[ \t]*(?=$|[\n,;，。；！!)）]|[.?](?:\s|$)| and )"
_NUMBERED = r"(?:question |q)\d{1,3}|第\s?[\d一二三四五六七八九十]{1,3}\s?[道小]?题"
_NTH = rf"(?P<question>{_NUMBERED})"
_Q = rf"(?P<question>{_NUMBERED}|[^\n,;，。；]{{1,80}}?)"
_KEY = (
    r"(?P<key>[a-h](?:(?:, ?|、| and | or )[a-h]\b)+|[^\n,;，。；]{1,80}?)"
    r"(?:,? not [^\n,;.]{1,40}|[，,]?不是[^\n，。；]{1,20})?"
)
_ANSWER = r"(?:the )?(?:(?:right|correct) )?(?:answer|key)s?"
_IS = r"(?:is|are|should be|should have been|must be|was|to|as|=)(?: actually| really)?"
_ZH_IS = r"\s?(?:应该?[是为]?|其实是|是|为|[改设][成为]|设置[成为]|选|[:：])\s?"
_MINUTES = rf"(?P<amount>{NUMBER})[ -]?(?P<unit>minutes?|mins?|hours?|分钟|个?小时)"
_EVERYONE = r"(?:everyone|everybody|anyone|people|voters|respondents|participants)"
_ZH_EVERYONE = r"(?:大家|所有人|每个人|别人|投票的?人|参与者)"
_RESULTS = (
    r"(?:the )?(?:live |poll |vote |voting )?(?P<what>results?|votes|list(?: of names)?|names|who (?:has )?signed up)"
)
_ZH_RESULTS = r"(?:实时的?)?(?:投票|接龙|报名|统计)?的?(?P<what>结果|票数|名单)"
_SHOW = r"(?:show|reveal|let (?:them|students|people) see)(?: them| students| people)? (?:the |their )?"


class Unclear(Exception):
    """The message says what to tell the person."""


@dataclass(frozen=True)
class Wish:
    found: Match
    make: Maker

    @property
    def words(self) -> str:
        return self.found[0].strip()

    def operations(self, form: Definition) -> list[Json]:
        """Raises `Unclear`."""
        return self.make(self.found, form)


def take_wishes(text: str) -> tuple[list[Wish], str]:
    """The wishes in a message, and the message without them."""
    wishes = []
    for make, pattern in _PATTERNS:
        for found in pattern.finditer(text):
            wishes.append(Wish(found, make))
            text = text[: found.start()] + "\0" * len(found[0]) + text[found.end() :]
    rest = re.sub(r"(?: and | with |[,;，；、 ])*\0[\0,;，；。. ]*(?:and )?", "\n", text)
    return wishes, re.sub(r"[(（]\s*[)）]", "", rest).strip(" \n,.;，。；") if wishes else text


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


def _set(**settings: Any) -> list[Json]:
    return [{"op": "set", "changes": {"settings": settings}}]


def _setting(**settings: Any) -> Maker:
    return lambda found, form: _set(**settings)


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
    return _set(pass_mark=int(amount * 10_000 / total) / 100 if is_points else amount)


def _time_limit(found: Match, form: Definition) -> list[Json]:
    return _set(time_limit=float(found["amount"]) * (60 if re.search("(?i)hour|小时", found["unit"]) else 1))


def _shuffle(found: Match, form: Definition) -> list[Json]:
    said = found[0].lower()
    state = None if re.search("don|not|stop|不|别|取消", said) else True
    operations = _set(shuffle_questions=state) if re.search("questions|question order|题目|题序|问题", said) else []
    if re.search("options|answers|choices|选项", said):
        named = [_question(found, form)] if found.groupdict().get("question") else numbered_questions(form)
        operations += [_update(element, shuffle=state) for element in named if _has_options(element)]
    return operations


def _has_options(element: Element) -> bool:
    return field_type(element).answer_kind in ("choice", "choices")


def _public(found: Match, form: Definition) -> list[Json]:
    """Results are charts, and a list adds names and numbers. Other typed answers show only if they are named."""
    asked = [item for item in form["elements"] if field_type(item).can_be_public and field_type(item).is_input]
    shown = [element for element in asked if field_type(element).chart.counts_options]
    if not re.match("result|vote|结果|票数", found["what"], re.IGNORECASE):
        names = [element for element in asked if field_type(element).may_be_a_name]
        name = [element for element in names if re.search("(?i)name|姓名|名字|昵称", element["label"])] or names
        shown += name[:1] + [element for element in asked if field_type(element).answer_kind == "number"]
    if not shown:
        raise Unclear(_("Which answers should everyone see? Name them, as in “show Name and Dish publicly”."))
    return _set(public_results=[element["key"] for element in asked if element in shown])


def _public_by_name(found: Match, form: Definition) -> list[Json]:
    keys = list(form["settings"].get("public_results", ()))
    for name in re.split(r", ?| and |[、和与]", found["names"]):
        if not (named := find(form["elements"], name.strip(' "“”').removeprefix("the "))):
            raise Unclear(_("The form has no question “%(name)s”.") % {"name": name})
        keys.append(named[0]["key"])
    return _set(public_results=keys)


def _statuses(found: Match, form: Definition) -> list[Json]:
    """Without names, those of an approval, in the language of the wish."""
    usual = "New, Approved, Refused" if found[0].isascii() else "待审核、已通过、未通过"
    names = re.split(r",? (?:and|or) |[,，、/和]", found.groupdict().get("names") or usual)
    return _set(statuses=list(dict.fromkeys(filter(None, (name.strip(' "“”') for name in names)))))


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
        rf"{_Q}的?解析{_ZH_IS}(?P<text>[^\n]+)",
    ]  # fmt: skip
    yield _key, [
        rf"(?:(?:change|set|fix|correct|mend) )?{_ANSWER} (?:to|for|of|on) {_NTH}(?: {_IS}|:) {_KEY}",
        rf"(?:(?:change|set) )?(?:the )?(?:right|correct) answers? (?:to|for|of) {_Q} {_IS} {_KEY}",
        rf"(?:(?:change|set|fix|for|in) )?{_NTH}(?:'s|’s|[,:])? {_ANSWER} {_IS} {_KEY}",
        rf"{_NTH} should (?:be|have been) (?P<key>(?-i:[A-H]))(?:,? not [a-h])?",
        rf"{_NTH}的?(?:正确)?答案(?:[写标弄]?错了[，,]?)?{_ZH_IS}{_KEY}",
        rf"{_Q}的正确答案{_ZH_IS}{_KEY}",
        rf"{_NTH}应该?[是选为](?P<key>[a-h]+)",
    ]  # fmt: skip
    yield _each, [rf"(?:make )?(?:{EACH})"]
    yield _points, [
        rf"(?:make )?{_Q} (?:is |should be )?worth (?P<amount>{NUMBER}) {POINTS}",
        rf"{_NTH}(?:的?分值)?(?:{_ZH_IS})?(?P<amount>{NUMBER})\s?分",
        rf"(?:don['’]?t|do not) count {_NTH}",
        rf"{_NTH}不[计算]分",
    ]  # fmt: skip
    yield _pass_mark, [
        rf"(?:(?:set|make|change) )?(?:the |a )?pass(?:ing)?(?: mark| score| grade)(?: is| of| to| at|:)?"
        rf" (?P<amount>{NUMBER}) ?(?:%|percent|{POINTS}|out of \d+)?",
        rf"(?:(?:they|you) need )?(?P<amount>{NUMBER}) ?(?:%|percent|{POINTS})? (?:is a pass|to pass|pass mark)",
        rf"(?:及格|合格)(?:线|分数?线?)(?:{_ZH_IS})?(?P<amount>{NUMBER})\s?[%％分]?",
        rf"(?P<amount>{NUMBER})\s?[%％分](?:以上)?[为算]?(?:及格|合格)",
    ]  # fmt: skip
    yield _setting(pass_mark=None), [r"(?:remove the|no) pass mark", r"(?:取消|去掉|不设)及格线"]
    yield _time_limit, [
        rf"(?:(?:set|add|change) )?(?:the |a )?time (?:limit|allowed)(?: is| of| to|:)? {_MINUTES}",
        rf"(?:(?:set|add) )?(?:an? )?{_MINUTES} (?:time limit|limit|timer)",
        rf"(?:give (?:them|students|people)|(?:they|students) (?:have|get)) {_MINUTES}"
        r"(?: to (?:answer|finish)(?: it)?)?",
        rf"(?:限时|(?:考试|答题|测验)时[间长])(?:{_ZH_IS})?\s?{_MINUTES}(?:内?完成)?",
    ]  # fmt: skip
    yield _setting(time_limit=None), [r"(?:remove the|no) time limit", r"(?:取消|去掉|不)限时"]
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
    yield _setting(show_marks="after_close"), [
        rf"(?:only )?{_SHOW}{marks} (?:only )?(?:after|once|when)"
        r" (?:closing|the deadline|(?:it|the \w+) (?:has )?close[sd])",
        rf"(?:截止|结束|关闭)[之以]?后[再才]?(?:公布|显示){zh_marks}",
    ]  # fmt: skip
    yield _setting(show_marks="never"), [
        r"(?:(?:don['’]?t|do not|never) show(?: them)?|hide) (?:the |their )?(?:marks|scores?)",
        r"(?:不要?|别)(?:显示|公布)(?:成绩|分数|得分)",
    ]  # fmt: skip
    at_once = r"(?: (?:after (?:sending|submitting|they submit)|at once|straight away|immediately|at the end))"
    yield _setting(show_marks="answers"), [
        rf"{_SHOW}(?:(?:right|correct) answers{at_once}?|answers{at_once})",
        r"(?:提交|交卷|答完|做完)后?(?:立即|马上|就)?(?:显示|公布|能看到)(?:分数和|成绩和)?(?:正确)?答案(?:和解析)?",
    ]  # fmt: skip
    yield _setting(show_marks=None), [
        rf"(?:only )?{_SHOW}(?:marks|scores?)(?: only)?{at_once}?",
        r"(?:只|(?:提交|交卷|答完)后(?:立即|马上|只)?)显示(?:分数|成绩|得分)",
    ]  # fmt: skip
    yield _setting(public_results=None), [
        r"make the (?:results|list) private(?: again)?|(?:hide|stop showing) the (?:public )?results",
        r"(?:不再|不要?|取消|别)公开(?:结果|名单)|(?:结果|名单)不[再要]?公开",
    ]  # fmt: skip
    yield _public, [
        rf"(?:make|keep) {_RESULTS} (?:public|visible to {_EVERYONE})",
        rf"(?:let {_EVERYONE}|{_EVERYONE} (?:can|should)) see {_RESULTS}(?: after (?:voting|they vote|sending))?",
        rf"show {_RESULTS} (?:publicly|to {_EVERYONE}|after (?:voting|they vote))",
        r"(?:a )?(?:show )?(?:live|public) (?P<what>results|list)",
        rf"(?:实时)?公开(?:显示)?{_ZH_RESULTS}",
        rf"(?:实时显示|显示(?=实时)|投完票?后?(?:可以|就?能)?看到?){_ZH_RESULTS}",
        rf"{_ZH_EVERYONE}都?(?:能够?|可以)?(?:实时)?(?:看到?|看见|查看){_ZH_RESULTS}",
        rf"{_ZH_RESULTS}要?(?:实时)?(?:对?{_ZH_EVERYONE}?公开|{_ZH_EVERYONE}都?(?:可见|(?:能|可以)看到?)|实时(?:显示|可见))",
    ]  # fmt: skip
    yield _public_by_name, [r"show (?P<names>[^\n;.]{1,120}?) publicly", r"公开显示(?P<names>[^\n，。；]{1,60}?)"]
    yield _statuses, [
        r"(?:(?:use|set|add|change) (?:the |these )?statuses(?: to|:)?|the statuses (?:are|should be)) "
        r"(?P<names>[^\n,;.]{1,60}?(?:, [^\n,;.]{1,60}?){0,18},? (?:and|or) [^\n,;.]{1,60}?"
        r"|[^\n;.]{1,400}?(?=$|[\n;.]))",
        r"(?:i (?:want|need) to|let me) approve(?: or (?:reject|refuse))? (?:each|every|the) "
        r"(?:response|application|request|registration|sign-?up)s?",
        r"(?:responses|applications|requests|registrations|sign-?ups) (?:need|require) (?:my )?approval",
        r"状态(?:[改设][成为]|设置[成为]|分为)(?P<names>\w{1,20}(?:[、/]\w{1,20}){1,19})",
        r"(?:报名|申请|回复)后?(?:需要?|要)经?(?:我|人工)?审[核批]",
    ]  # fmt: skip
    yield _setting(statuses=None), [r"remove the statuses", r"(?:取消|去掉)(?:所有状态|审核)"]
    yield _setting(waiting_list=None), [
        r"(?:no|(?:remove|turn off|switch off) the) wait(?:ing)?[ -]?list",
        r"(?:取消|关闭|不要|不设)候补(?:名单)?",
    ]  # fmt: skip
    yield _setting(waiting_list=True), [
        r"(?:(?:when|once|if) (?:it(?:['’]s| is)|they are) full,? )?"
        r"(?:(?:add|keep|enable|turn on|switch on) (?:an?|the)|(?:put|let) (?:people|them) (?:on|join) (?:an?|the)"
        r"|(?:(?<=with )|(?<=and )|(?<=then ))a) wait(?:ing)?[ -]?list(?: (?:when|once) (?:it(?:['’]s| is) )?full)?",
        r"(?:(?:满员|名额满|报满|满)了?(?:之?后|以后)?的?人?(?:可以|可|进入|排队?|转)"
        r"|开启|打开|允许|支持|可以?|加一?个|增加)候补(?:名单|队列)?",
    ]  # fmt: skip
    yield from _who_may_answer()


def _who_may_answer() -> Iterator[tuple[Maker, list[str]]]:
    listed, answer = r"(?:on|in|from) (?:the|my) (?:roster|class list|list)", r"(?:answer|respond|vote|fill it in)"
    zh_listed, zh_answer = r"(?:名单|花名册)[上里中内]", r"(?:填写?|提交|作答|投票?|报名)"
    code = r"[\"“]?(?P<code>[a-z0-9][a-z0-9_-]{0,39})[\"”]?"
    yield _setting(roster_only=True), [
        rf"only (?:let )?(?:the )?(?:people|those|students|pupils) {listed} (?:can |may )?{answer}",
        r"(?:limit|restrict) (?:it|the form) to (?:the|my) (?:roster|class list)",
        rf"(?:只有|只允许|只让|仅限|只限){zh_listed}的?(?:人|学生|同学)?才?(?:能|可以)?{zh_answer}?",
    ]  # fmt: skip
    yield _setting(roster_only=None), [rf"let anyone {answer}", rf"不在{zh_listed}的人也(?:能|可以){zh_answer}"]
    yield _setting(pick_name=True), [
        rf"(?:let )?(?:them|people|students|they) (?:can )?(?:pick|choose|select) their (?:own )?names? {listed}",
        rf"(?:大家|他们|学生|填写人)?(?:可以)?从{zh_listed}选择?(?:自己的?)?(?:名字|姓名)",
    ]  # fmt: skip
    yield _setting(one_per_browser=True), [
        r"(?:allow )?(?:only )?one (?:response|vote|answer|submission) (?:per|from each) (?:browser|device|phone)",
        rf"(?:每|同一)[个台部]?(?:浏览器|设备|手机)(?:只能|只许|限){zh_answer}一[次票份]",
    ]  # fmt: skip
    yield _setting(anonymous=None), [
        r"(?:it|the form) should(?:n['’]t| not) be anonymous|turn off anonymity",
        r"(?:取消|关闭|不要|不用)匿名",
    ]  # fmt: skip
    yield _setting(anonymous=True), [
        r"(?:make|keep) (?:it|this|the (?:form|survey|vote|poll|responses|answers)) anonymous",
        r"(?:[改设][成为]|设置[成为]|开启)匿名(?:的|填写|提交)?",
    ]  # fmt: skip
    yield _setting(access_code=None), [r"(?:remove the|no) access code", r"(?:取消|去掉|不要)访问(?:码|密码)"]
    yield (lambda found, form: _set(access_code=found["code"])), [
        rf"(?:(?:set|change) the access code to|protect it with the (?:access )?code|use the access code) {code}",
        rf"访问(?:码|密码){_ZH_IS}{code}",
    ]  # fmt: skip


_PATTERNS = [
    (make, re.compile(f"{_START}(?:{phrase}){_END}", re.IGNORECASE))
    for make, phrases in _phrases()
    for phrase in phrases
]
