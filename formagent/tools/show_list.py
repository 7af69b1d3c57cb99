from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool
from formagent.tools import response_filters, schemas
from formagent.tools.notifying import EN_END, EN_START, ZH_END, ZH_START
from forms_backend.links import absolute
from forms_backend.models import Form
from forms_backend.services.live.waiting_list import count_waiting
from forms_backend.services.reports.filters import ResponseFilter
from forms_backend.services.reports.people import door_list

EN_SHOW = r"(?:show|open|print|see|(?:give|show|get) me|where(?:'s| is))"
PHRASES = [
    rf"{EN_START}(?:{EN_SHOW} (?:the|a) (?:door|check-?in|guest) list"
    rf"|(?:who|how many(?: people)?) (?:has|have)(?: not|n't)? (?:arrived|checked in)(?: yet| so far)?)"
    rf"{EN_END}(?P<which__door>)",
    rf"{EN_START}(?:{EN_SHOW} the wait(?:ing)? ?list"
    rf"|how many(?: people)? (?:is|are) (?:still )?(?:waiting|on the wait(?:ing)? ?list))"
    rf"{EN_END}(?P<which__waiting>)",
    rf"{ZH_START}(?:(?:打开|打印|给我|查?看看?)(?:一下)?(?:签到|入场)名单|(?:多少|几个)人(?:已经)?(?:签到|到场)了?"
    rf"|谁还?没有?(?:签到|到场)){ZH_END}(?P<which__door>)",
    rf"{ZH_START}(?:(?:打开|给我|查?看看?)(?:一下)?候补名单|有?(?:多少人|几个人)在?候补"
    rf"|候补(?:名单[上里]?)?的?有(?:多少人|几个人)){ZH_END}(?P<which__waiting>)",
]


def show_list(user: Any, form_id: str, which: str = "door") -> Json:
    form = response_filters.published_form(user, form_id)
    if which == "waiting":
        path, message = reverse("forms:responses", args=[form.pk]) + "?waiting=true&sort=@time", _waiting(form)
    else:
        path, message = reverse("forms:door", args=[form.pk]), _at_the_door(form)
    return {"list_url": path, "message": message}


def _waiting(form: Form) -> str:
    if not form.has_queue:
        return _("This form keeps no waiting list.")
    count = count_waiting(form)
    line = ngettext("%(count)s response is on the waiting list.", "%(count)s responses are on the waiting list.", count)
    return line % {"count": count}


def _at_the_door(form: Form) -> str:
    door, about = door_list(form, ResponseFilter()), _("The door list has everyone by name, to tick off or to print.")
    if not door.mark or door.is_cut_short:
        return about
    figures = {"status": door.mark, "arrived": door.arrived, "expected": door.expected}
    return "\n".join([_("%(status)s: %(arrived)s of %(expected)s") % figures, about])


tool = Tool(
    name="show_list",
    title=gettext_lazy("Open the list"),
    description="Offer the door list, for ticking off arrivals, or the waiting list.",
    examples={
        "en": ["Show the door list", "How many are on the waiting list?", "How many have arrived?"],
        "zh": ["打开签到名单", "有多少人在候补？"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID}, {"which": {"enum": ["door", "waiting"], "description": "Which list."}}
    ),
    result=schemas.result(list_url={**schemas.text("The path of its page."), "format": "uri-reference"}),
    run=show_list,
    failures=schemas.NOT_FOUND | schemas.NOT_PUBLISHED,
    phrases=PHRASES,
    template="tools/show_list.html",
    as_text=lambda report: absolute(report["list_url"]),
)
