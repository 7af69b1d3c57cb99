"""The names in its report are the owner's own, from the roster. It holds nothing that a respondent typed."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.tools import schemas
from formagent.tools.notifying import EN_END, ZH_END
from forms_backend.services.forms import roster

MOST_NAMED = 100
EN_ANSWERED = (
    r"(?:answered|responded|replied|submitted|voted|signed up|handed (?:it )?in|filled(?: it)? (?:in|out)"
    r"|(?:done|taken|finished|completed) (?:it|the (?:form|quiz|test|survey)))"
    r"(?: (?:to )?(?:it|the (?:form|quiz|test|survey)))?"
)
EN_WHO = r"(?:who|which (?:people|students|pupils|parents)|how many(?: people| students)?)"
ZH_ANSWERED = r"(?:填写?|提交|交卷?|回复|作?答|报名|投票|做|完成)(?:表单?|问卷|作业|题)?"
PHRASES = [
    rf"^\s*(?:(?:show|tell) me |list )?{EN_WHO}(?: still)?(?: ha(?:s|ve)(?:n['’]?t| not)|['’]s not)(?: yet)?"
    rf"(?: {EN_ANSWERED})?(?: yet)?\s*[?.!]*\s*$",
    rf"^\s*who(?:['’]s| is| are we)(?: still)? (?:missing|waiting for)\??{EN_END}",
    rf"^\s*who (?:didn['’]?t|did not|still (?:has|needs) to) (?:answer|respond|reply|submit)\??{EN_END}",
    rf"^\s*(?:请问|看看|查一下)?(?:还有)?(?:谁|哪些(?:人|同学|学生|家长)|多少人|几个人)还?(?:没有?|未){ZH_ANSWERED}[吗呢啊]?[？?]?{ZH_END}",
    rf"^\s*(?:列出|看看)?还?(?:没有?|未){ZH_ANSWERED}的?(?:名单|人员?名单|有谁|有哪些人)[？?]?{ZH_END}",
]


def query_roster(user: Any, form_id: str) -> Json:
    people = list(roster.people_of(user, form_id))
    if not people:
        message = _("This form has no roster, so I cannot tell who has not answered.")
        raise ToolError("no_roster", message, _("Add the people under Share → Roster."), Fault.NEEDS_PERSON)
    missing = [person.name for person in people if not person.responded]
    lines = [
        _("%(answered)s of %(total)s have answered.") % {"answered": len(people) - len(missing), "total": len(people)}
    ]
    if missing:
        names = _(", ").join(missing[:MOST_NAMED] + ["…"] * (len(missing) > MOST_NAMED))
        lines.append(_("Not yet (%(count)s): %(names)s") % {"count": len(missing), "names": names})
    return {
        "count": len(people),
        "missing": len(missing),
        "roster_url": reverse("forms:roster", args=[form_id]),
        "message": "\n".join(lines),
    }


tool = Tool(
    name="query_roster",
    title=gettext_lazy("Look at the roster"),
    description="Say who on the form's roster has not answered. The person sees the result.",
    examples={"en": ["Who has not answered?", "Who are we still waiting for?"], "zh": ["还有谁没填？", "未提交的名单"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(
        count={"type": "integer", "description": "How many are on the roster."},
        missing={"type": "integer", "description": "How many of them have not answered."},
        roster_url={**schemas.text("The path of the Roster page."), "format": "uri-reference"},
    ),
    run=query_roster,
    failures=schemas.NOT_FOUND | {"no_roster": "Nobody is on the roster. Ask for the names."},
    phrases=PHRASES,
    about_responses=True,
    template="tools/roster.html",
)
