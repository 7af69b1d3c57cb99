"""Its reports reach prompts and the trace, so they hold counts and no answers."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import response_filters, schemas
from formagent.tools.notifying import EN_END, EN_START, ZH_END, ZH_START
from forms_backend import limits
from forms_backend.models import Form
from forms_backend.services.access import Need, get_form
from forms_backend.services.reports.collation import comparable
from forms_backend.services.reports.filters import ResponseFilter, Selection
from forms_backend.services.reports.people import arrival_status, people_in
from forms_backend.services.responding import reviewing

MOST_COMPARED = 200
# What a verb stands for, on a form that has one of these statuses.
VERBS = {
    "approve": ("approved", "accepted", "confirmed", "已通过", "通过", "已批准", "已录取"),
    "refuse": ("refused", "rejected", "declined", "未通过", "不通过", "已拒绝", "拒绝"),
}

# "Mark email as required" is about a question.
EN_NOT_A_STATUS = (
    r"(?!(?:not |non-?)?(?:required|optional|mandatory|compulsory|unique|hidden|correct|right|wrong|exclusive"
    r"|full|sold|an?|the|worth|multi\w*)\b)"
)
EN_WHO = (
    r"(?:every(?:one|body)|all(?: of them| (?:the )?(?:responses|applications))?|them all"
    r"|(?!(?:the|it|this|that|an?|all|each|every\w*|any\w*|questions?|options?|responses|people|duplicates?)\b)"
    r"(?P<search>[\w@.+-]{1,60}(?: [\w'’-]{1,30}){0,2}?)(?:['’]s (?:response|application|request|booking))?)"
)
EN_NAME = r"(?P<search>(?-i:[A-Z][\w-]{1,30}(?: [A-Z][\w-]{1,30}){0,2})|[\w.+-]{1,64}@[\w.-]{1,60}\w)"
EN_TELL = r"(?: and (?P<tell__yes>(?:tell|e-?mail|notify) (?:them|him|her)|let (?:them|him|her) know))?"
ZH_WHO = r"(?:所有人|全部(?:回复|报名)?|(?!第|这|表单|问卷)(?P<search>[\w@.+ -]{2,30}?))"
ZH_TELL = r"(?:[，,]?并?(?P<tell__yes>(?:发?邮件)?通知(?:他们?|她|本人)))?"
PHRASES = [
    rf"{EN_START}mark {EN_WHO} as {EN_NOT_A_STATUS}[\"“]?(?P<to>\w[\w -]{{0,40}}?)[\"”]?{EN_TELL}{EN_END}",
    rf"{EN_START}(?:set|change) {EN_WHO}['’]s status to [\"“]?(?P<to>\w[\w -]{{0,40}}?)[\"”]?{EN_TELL}{EN_END}",
    rf"{EN_START}(?:(?P<to__approve>approve)|(?P<to__refuse>refuse|reject)) (?:every(?:one|body)|{EN_NAME})"
    rf"(?:['’]s (?:response|application|request|booking))?{EN_TELL}{EN_END}",
    rf"{EN_START}(?:tick off|check in) {EN_NAME}{EN_END}(?P<to__arrive>)",
    rf"{EN_START}add a (?:private )?note (?:to|on) {EN_NAME}['’]s (?:response|application|request|booking): ?"
    r"(?P<note>[^\n]+)",
    rf"{ZH_START}[把将]{ZH_WHO}(?:的?状态(?:改|设|设置)[为成]|都?标记?[为成])"
    rf"“?(?!必|选填|可选|非必|正确|隐藏|[单多]选)(?P<to>\w{{1,20}}?)”?{ZH_TELL}{ZH_END}",
    rf"{ZH_START}(?:(?P<to__approve>批准|通过)|(?P<to__refuse>拒绝|驳回))(?P<search>\w{{2,4}})的(?:申请|报名){ZH_TELL}{ZH_END}",
    rf"{ZH_START}给(?P<search>\w{{2,4}})签到{ZH_END}(?P<to__arrive>)",
    rf"{ZH_START}给(?P<search>\w{{2,4}})的(?:申请|报名|回复)(?:加|添加|写)一?[个条]?备注[：:](?P<note>[^\n]+)",
]


def set_status(user: Any, form_id: str, to: str = "", note: str | None = None, tell: str = "no", **by: Any) -> Json:
    form, chosen, ids = _meant(user, form_id, to, note, by)
    status = _status(form, to)
    done = reviewing.review(user, form_id, ids, status=status, note=note, tell=tell == "yes")
    lines = [done.message, *_status_lines(form, status)]
    return {
        "count": done.changed,
        "table_url": reverse("forms:responses", args=[form.pk]),
        "message": "\n".join([*lines, response_filters.filter_line(form, chosen)]),
    }


def propose(user: Any, form_id: str, to: str = "", note: str | None = None, tell: str = "no", **by: Any) -> Json:
    form, chosen, ids = _meant(user, form_id, to, note, by)
    lines = [response_filters.filter_line(form, chosen), *_status_lines(form, _status(form, to))]
    if note is not None:
        lines.append(_("Their notes are replaced."))
    if tell == "yes":
        lines.append(_("Those whose status changes get an e-mail."))
    label = ngettext("Change %(count)s response", "Change %(count)s responses", len(ids)) % {"count": len(ids)}
    arguments = {"to": to, "tell": tell, **by} | ({} if note is None else {"note": note})
    return {"message": "\n".join(lines), "choices": [{"label": label, "arguments": arguments}]}


def is_harmless(user: Any, form_id: str, to: str = "", note: str | None = None, tell: str = "no", **by: Any) -> bool:
    """A change to one response needs no click, unless it sends an e-mail or writes over a note."""
    form, _chosen, ids = _meant(user, form_id, to, note, by)
    return len(ids) == 1 and tell != "yes" and (note is None or form.responses.filter(pk=ids[0], note="").exists())


def state_of_matches(user: Any, form_id: str, to: str = "", note: str | None = None, tell: str = "", **by: Any) -> Any:
    return _meant(user, form_id, to, note, by)[2]


def _meant(user: Any, form_id: str, to: str, note: str | None, by: Json) -> tuple[Form, ResponseFilter, list[int]]:
    get_form(user, form_id, Need.REVIEW)
    form = response_filters.published_form(user, form_id)
    if not _status(form, to) and note is None:
        raise ToolError("nothing_to_set", _("Which status or note should they get?"), _("Name a status or a note."))
    chosen = response_filters.filter_from(form, **by)
    # Someone who is asked for by name is found on the waiting list too.
    selection = Selection(form, chosen, with_waiting=bool(chosen.search))
    ids = list(selection.responses().values_list("pk", flat=True))
    if chosen.search and 1 < len(ids) <= MOST_COMPARED:  # "Ann" means Ann, and not Joanna too.
        wanted = set(comparable(chosen.search).split())
        people = people_in(selection, MOST_COMPARED)
        ids = [person.id for person in people if wanted <= set(comparable(person.name).split())] or ids
    if not ids:
        hint = _("Give their full name or e-mail address as they wrote it, or look on the Responses tab.")
        raise ToolError("no_match", _("No response matches, so nothing was changed."), hint, Fault.NEEDS_PERSON)
    return form, chosen, ids


def _status(form: Form, to: str) -> str | None:
    fitting = (status for status in form.statuses if comparable(status) in VERBS.get(to, ()))
    by_verb = arrival_status(form) if to == "arrive" else next(fitting, "")
    return by_verb or (reviewing.status_named(form, to) if to else None)


def _status_lines(form: Form, status: str | None) -> list[str]:
    if not status:
        return []
    is_welcome = comparable(status) in VERBS["approve"] or status == arrival_status(form)
    notice = "" if is_welcome else reviewing.seats_notice(form)
    return [_("Status:") + f" {status}", *filter(None, [notice])]


tool = Tool(
    name="set_status",
    title=gettext_lazy("Set status"),
    description="Give matching responses a status or a private note. Find one person with `search`.",
    examples={
        "en": ["Mark Jane Doe as approved", "Approve everyone", "Reject Sam Lee and tell him", "Check in Maria"],
        "zh": ["把张三标记为已通过", "通过李四的申请", "给王芳签到"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID},
        {
            "to": {**schemas.text("The new status."), "maxLength": 200},
            "note": {**schemas.text("The new note."), "maxLength": limits.MAX_PROSE_LENGTH},
            "tell": {"enum": ["yes", "no"], "description": "E-mail them the status."},
            **response_filters.FILTER,
        },
    ),
    result=schemas.result(
        count={"type": "integer", "description": "How many responses changed."},
        table_url={**schemas.text("The path of the table."), "format": "uri-reference"},
    ),
    run=set_status,
    failures=response_filters.FAILURES
    | {
        "nothing_to_set": "Neither a status nor a note was given. Give `to` or `note`.",
        "no_match": "No response matches. Ask for the name or address as it was written.",
    },
    phrases=PHRASES,
    writes=True,
    needs_consent=True,
    click_only=True,
    standing_consent=is_harmless,
    propose=propose,
    subject=state_of_matches,
    about_responses=True,
    template="tools/query_responses.html",
)
