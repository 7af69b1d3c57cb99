import re
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool, ToolError
from formagent.tools import schemas
from forms_backend.services import access

MOST_FOUND = 5
# English words, and overlapping pairs of Chinese characters, since Chinese has no spaces.
TERM = re.compile(r"\b[a-z0-9]{2,}|(?=([\u3400-\u9fff]{2}))", re.ASCII)


def find_forms(user: Any, query: str = "", since: str = "", until: str = "") -> Json:
    try:
        first, last = date.fromisoformat(since[:10] or "0001-01-01"), date.fromisoformat(until[:10] or "9999-12-31")
    except ValueError as error:
        raise ToolError("bad_date", str(error), _("Write dates as YYYY-MM-DD.")) from error
    forms, wanted = access.forms_of(user).order_by("-created_at"), _terms(query)
    zone = ZoneInfo(user.form_defaults["time_zone"])
    likeness = {
        pk: len(wanted & _terms(name))
        for pk, name, created_at in forms.values_list("pk", "name", "created_at")
        if first <= created_at.astimezone(zone).date() <= last
    }
    best = sorted((pk for pk in likeness if likeness[pk] or not wanted), key=lambda pk: -likeness[pk])[:MOST_FOUND]
    found = [
        {
            "form_id": str(pk),
            "name": form.name,
            "created_at": form.created_at.isoformat(),
            "definition": form.definition,
        }
        for pk, form in ((pk, forms.get(pk=pk)) for pk in best)
    ]
    names = " · ".join(form["name"] for form in found)
    return {
        "forms": found,
        "message": _("Found: %(names)s") % {"names": names} if found else _("No earlier form fits."),
    }


def _terms(text: str) -> set[str]:
    return {match[1] or match[0].removesuffix("s") for match in TERM.finditer(text.casefold())} - {"form", "表单"}


def _day(description: str) -> Json:
    return {**schemas.text(description), "format": "date"}


tool = Tool(
    name="find_forms",
    title=gettext_lazy("Look at your earlier forms"),
    description="Find the person's earlier forms, to start from one.",
    examples={
        "en": ["Like last year's picnic form, with a new date", "Start from my volunteer form"],
        "zh": ["照着去年的春游报名表做一个", "用我之前的志愿者表单改一下"],
    },
    arguments=schemas.arguments(
        {},
        {
            "query": schemas.text("Words of the form's name."),
            "since": _day("Created on or after this day."),
            "until": _day("Created on or before this day."),
        },
    ),
    result=schemas.result(
        forms={"type": "array", "description": "Best first, each with form_id, name, created_at and definition."}
    ),
    run=find_forms,
    failures={"bad_date": "A date cannot be read. Write it as YYYY-MM-DD."},
)
