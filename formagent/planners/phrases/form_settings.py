"""Set phrases about public results, statuses, waiting lists and who may answer."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.phrases.clauses import ZH_IS, Maker, Match, Unclear, compiled, set_settings, setting
from forms_backend.definition import Definition
from forms_backend.definition.references import find
from forms_backend.fields import field_type

_LATECOMERS = r"(?:people|them|the rest|(?:the )?others|(?:every|any)(?:one|body) else)"
_EVERYONE = r"(?:everyone|everybody|anyone|people|voters|respondents|participants)"
_ZH_EVERYONE = r"(?:大家|所有人|每个人|别人|投票的?人|参与者)"
_RESULTS = (
    r"(?:the )?(?:live |poll |vote |voting )?(?P<what>results?|votes|list(?: of names)?|names|who (?:has )?signed up)"
)
_ZH_RESULTS = r"(?:实时的?)?(?:投票|接龙|报名|统计)?的?(?P<what>结果|票数|名单)"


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
    return set_settings(public_results=[element["key"] for element in asked if element in shown])


def _public_by_name(found: Match, form: Definition) -> list[Json]:
    keys = list(form["settings"].get("public_results", ()))
    for name in re.split(r", ?| and |[、和与]", found["names"]):
        if not (named := find(form["elements"], name.strip(' "“”').removeprefix("the "))):
            raise Unclear(_("The form has no question “%(name)s”.") % {"name": name})
        keys.append(named[0]["key"])
    return set_settings(public_results=keys)


def _statuses(found: Match, form: Definition) -> list[Json]:
    """Without names, those of an approval, in the language of the clause."""
    usual = "New, Approved, Refused" if found[0].isascii() else "待审核、已通过、未通过"
    names = re.split(r",? (?:and|or) |[,，、/和]", found.groupdict().get("names") or usual)
    return set_settings(statuses=list(dict.fromkeys(filter(None, (name.strip(' "“”') for name in names)))))


def _phrases() -> Iterator[tuple[Maker, list[str]]]:
    yield setting(public_results=None), [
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
        rf"(?:(?:投完票?|投票|提交|填完)(?:[之以]?后)?)?{_ZH_EVERYONE}[都就]?"
        rf"(?:能够?|可以)?(?:实时)?(?:看到?|看见|查看){_ZH_RESULTS}",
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
    yield setting(statuses=None), [r"remove the statuses", r"(?:取消|去掉)(?:所有状态|审核)"]
    yield setting(waiting_list=None), [
        r"(?:no|(?:remove|turn off|switch off) the) wait(?:ing)?[ -]?list",
        r"(?:取消|关闭|不要|不设)候补(?:名单)?",
    ]  # fmt: skip
    yield setting(waiting_list=True), [
        r"(?:(?:(?:when|once|if) (?:it(?:['’]s| is) |(?:they|we)(?:['’]re| are) )?full|after that),? )?"
        rf"(?:(?:add|keep|start|use|with|enable|turn on|switch on) (?:an?|the)"
        rf"|(?:put|let|add) {_LATECOMERS} (?:on|onto|to|join) (?:an?|the)"
        rf"|{_LATECOMERS} (?:can |should )?(?:go(?:es)? (?:on|onto|to)|joins?) (?:an?|the)"
        r"|(?:(?<=with )|(?<=and )|(?<=then ))a) wait(?:ing)?[ -]?list(?: (?:when|once) (?:it(?:['’]s| is) )?full)?",
        r"(?:(?:满员|名额满|报满|满)了?(?:之?后|以后)?的?人?(?:可以|可|进入|排队?|转)"
        r"|开启|打开|允许|支持|可以?|加一?个|增加)候补(?:名单|队列)?",
    ]  # fmt: skip
    yield from _who_may_answer()


def _who_may_answer() -> Iterator[tuple[Maker, list[str]]]:
    listed, answer = r"(?:on|in|from) (?:the|my) (?:roster|class list|list)", r"(?:answer|respond|vote|fill it in)"
    zh_listed, zh_answer = r"(?:名单|花名册)[上里中内]", r"(?:填写?|提交|作答|投票?|报名)"
    code = r"[\"“]?(?P<code>[a-z0-9][a-z0-9_-]{0,39})[\"”]?"
    yield setting(roster_only=True), [
        rf"only (?:let )?(?:the )?(?:people|those|students|pupils) {listed} (?:can |may )?{answer}",
        r"(?:limit|restrict) (?:it|the form) to (?:the|my) (?:roster|class list)",
        rf"(?:只有|只允许|只让|仅限|只限){zh_listed}的?(?:人|学生|同学)?才?(?:能|可以)?{zh_answer}?",
    ]  # fmt: skip
    yield setting(roster_only=None), [rf"let anyone {answer}", rf"不在{zh_listed}的人也(?:能|可以){zh_answer}"]
    yield setting(pick_name=True), [
        rf"(?:let )?(?:them|people|students|they) (?:can )?(?:pick|choose|select) their (?:own )?names? {listed}",
        rf"(?:大家|他们|学生|填写人)?(?:可以)?从{zh_listed}选择?(?:自己的?)?(?:名字|姓名)",
    ]  # fmt: skip
    yield setting(one_per_browser=True), [
        r"(?:allow )?(?:only )?one (?:response|vote|answer|submission) (?:per|from each) (?:browser|device|phone)",
        rf"(?:每|同一)[个台部]?(?:浏览器|设备|手机)(?:只能|只许|限){zh_answer}一[次票份]",
    ]  # fmt: skip
    yield setting(anonymous=None), [
        r"(?:it|the form) should(?:n['’]t| not) be anonymous|turn off anonymity",
        r"(?:取消|关闭|不要|不用)匿名",
    ]  # fmt: skip
    yield setting(anonymous=True), [
        r"(?:make|keep) (?:it|this|the (?:form|survey|vote|poll|responses|answers)) anonymous",
        r"(?:[改设][成为]|设置[成为]|开启)匿名(?:的|填写|提交)?",
    ]  # fmt: skip
    yield setting(access_code=None), [r"(?:remove the|no) access code", r"(?:取消|去掉|不要)访问(?:码|密码)"]
    yield (lambda found, form: set_settings(access_code=found["code"])), [
        rf"(?:(?:set|change) the access code to|protect it with the (?:access )?code|use the access code) {code}",
        rf"访问(?:码|密码){ZH_IS}{code}",
    ]  # fmt: skip


PATTERNS = compiled(_phrases())
