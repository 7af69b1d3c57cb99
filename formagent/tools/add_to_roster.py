from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend import name_lists
from forms_backend.services import access
from forms_backend.services.forms import roster

PEOPLE = r"\s*(?P<people>\S[\s\S]*)"
PHRASES = [
    r"^\s*(?:please )?(?:(?:here(?:['’]s| is)|this is|use|set(?: up)?|import|add(?: these(?: \w+)?)?(?: to)?) "
    r"(?:(?:a|the|my|this|our) )?(?:class )?(?:roster|class list)(?: (?:of|for|with) [\w ]{1,30})?"
    rf"|(?:the |my |our |class )?roster(?: is)?|(?:my|our) class list(?: is)?) *[:：\n]{PEOPLE}",
    r"^\s*(?:please )?add (?P<people>[^\n]{1,2000}?) to the (?:roster|class list)[.!]?\s*$",
    rf"^\s*(?:这是|导入|(?:添加|加)(?:一?[个份])?)?"
    rf"(?:班级|学生|全班|我们班的)?(?:名单|花名册)(?:如下|是)? *[:：\n]{PEOPLE}",
    r"^\s*请?把(?P<people>[^\n]{1,2000}?)添?加[到入进](?:名单|花名册)[里中]?[。！]?\s*$",
]


def add_to_roster(user: Any, form_id: str, people: str) -> Json:
    form = access.get_form(user, form_id, access.Need.EDIT)
    new, total = roster.add(user, form_id, name_lists.people_in_text(people))
    lines = [roster.added_in_words(new, total), _("Each has a personal link and a QR code on the Roster page.")]
    if not form.definition["settings"].get("roster_only"):
        lines.append(_("Others can still answer by the share link, unless you turn on “Only people on the roster”."))
    url = reverse("forms:roster", args=[form_id])
    return {"added": new, "count": total, "roster_url": url, "message": "\n".join(lines)}


tool = Tool(
    name="add_to_roster",
    title=gettext_lazy("Add people to the roster"),
    description="Add people to the form's roster: those who are expected to answer, each by a personal link.",
    examples={
        "en": ["Here is the roster: Ada Lovelace, Alan Turing, Grace Hopper", "Add Mary Shelley to the roster"],
        "zh": ["名单：张三、李四、王五", "把赵六加到名单里"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "people": schemas.text("As the person gave them: names, with any addresses.")}
    ),
    result=schemas.result(
        added={"type": "integer", "description": "How many were not on it yet."},
        count={"type": "integer", "description": "How many are on it now."},
        roster_url={**schemas.text("The path of the Roster page."), "format": "uri-reference"},
    ),
    run=add_to_roster,
    failures=schemas.NOT_FOUND
    | {
        "invalid_roster": "No names were found, or an address is faulty. Tell the person.",
        "too_large": "There are too many people. Tell the person.",
    },
    writes=True,
    phrases=PHRASES,
    template="tools/roster.html",
)
