"""Sentences about people: who alone may answer, and who has a status."""

import re

from django.utils.translation import gettext as _

from formagent.agent.situation import Situation
from formagent.planners.phrases.clauses import set_settings
from formagent.planners.reading import Call, Edit, Reading
from formagent.planners.tool_phrases import take_calls

_ONLY_THESE = re.compile(
    r"(?:^|(?<=[\n。；，])|(?<=[.,;] ))(?P<lead>"
    r"only (?:let )?(?:my|our|these|the following)(?: [\w-]+){0,3}? (?:can |may |should (?:be able to )?)?"
    r"(?:take|answer|respond|vote|sit|do|fill|sign up|register)(?: (?:it|this|in|out|the \w+)){0,2}"
    r"|(?:只有|只允许|只让|仅限)(?:我|这些|以下|下面|本班)\w{0,8}?(?:填写?|作答|答题|投票|参加|报名)"
    r") ?[:：](?P<people> *\n[\s\S]+|[^\n。]+?(?=$|[\n。]|(?<=\w{4})\. ))",
    re.IGNORECASE,
)
_WHO_HAS = re.compile(
    r"(?:(?:show|tell) me |list )?(?:(?P<who>who)|how many(?: people| of them| responses| applications)?)"
    r"(?:['’]s| has| have| is| are| was| were| got)?(?P<no>n['’]t| not)?(?: already| still| been| marked(?: as)?)*"
    r" (?P<status>.+?)(?: yet| so far| already)?"
    r"|(?:(?P<zh_who>谁|哪些人)|有?(?:多少|几个?)[人个份]?)(?P<zh_no>还?没有?)?是?(?P<zh_status>.+?)[了的]?",
    re.IGNORECASE,
)


def take_roster(text: str) -> tuple[Reading | None, str]:
    """Of "Only my pupils can take it: Amy, Ben". Also the text without it."""
    if not (found := _ONLY_THESE.search(text)):
        return None, text
    edit = Edit(set_settings(roster_only=True)[0], found["lead"])
    call = Call("add_to_roster", {"people": found["people"].strip(" \n.")}, found[0])
    return Reading("edit", [edit], [call]), f"{text[: found.start()]}{text[found.end() :]}".strip(" \n,.;，。；")


def status_question(situation: Situation) -> Reading | None:
    """Of "Who has paid?", where the form has such a status."""
    statuses = situation.draft.definition["settings"].get("statuses", []) if situation.draft else []
    found = _WHO_HAS.fullmatch(situation.text.strip(" ?？.。")[:200]) if statuses else None
    if not found or take_calls(situation.text, situation.tools)[0]:
        return None
    said = _plain(found["status"] or found["zh_status"])
    if not (status := next((status for status in statuses if _plain(status) == said), None)):
        return None
    if found["no"] or found["zh_no"]:
        hint = _("I can list one status at a time, as in “who is %s?”.") % statuses[0]
        return Reading("talk", calls=[Call("query_responses")], leftovers=[situation.text], assumptions=[hint])
    arguments = {"status": status, "measure": "list" if found["who"] or found["zh_who"] else "count"}
    return Reading("talk", calls=[Call("query_responses", arguments, situation.text)])


def _plain(status: str) -> str:
    return re.sub("^已经?", "", status.strip(' "“”').casefold())
