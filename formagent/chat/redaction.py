"""When a response is deleted, the chat forgets the messages that asked about the person who sent it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver
from django.utils import translation
from django.utils.translation import gettext as _

from formagent.chat.memory import announce
from formagent.chat.models import Note, Run
from formagent.tools.registry import all_tools
from forms_backend.events import response_erased
from forms_backend.fields import Element, field_type
from forms_backend.models import Response

ASKS_FOR_A_NAME = re.compile("name|姓名|名字", re.IGNORECASE)


@receiver(response_erased)
def forget_respondent(response: Response, **signal: Any) -> None:
    runs = Run.objects.filter(form_id=response.form_id)
    patterns = _ways_to_name(response)
    # A message that changed the form is kept, or a respondent could erase history by what they call themselves.
    harmless = {"", *(tool.name for tool in all_tools() if tool.about_responses)}
    about_them = [
        run
        for run in runs.exclude(ended_at=None).prefetch_related("plans__steps")
        if {step.tool for step in run.steps} <= harmless and (_names(run, patterns) or _offered(run, response))
    ]
    for run in about_them:
        run.plans.all().delete()
        with translation.override(run.language):
            run.text = _("(A message about a response that has since been deleted.)")
        run.reply, run.unmet, run.checklist, run.question, run.button, run.failed = "", [], [], None, None, False
        run.save(update_fields=["text", "reply", "unmet", "checklist", "question", "button", "failed"])
        announce(run)
    if about_them:  # The prompts of later messages quote these as history.
        Note.objects.filter(run__in=runs.filter(pk__gte=about_them[0].pk)).delete()


def _ways_to_name(response: Response) -> list[re.Pattern[str]]:
    names = [response.person_name, *_names_in(response.version.definition["elements"], response.answers)]
    whole = (rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])" for name in names if len(name) > 1)
    return [re.compile(pattern, re.IGNORECASE) for pattern in whole]


def _names_in(elements: list[Element], answers: dict[str, Any]) -> Iterator[str]:
    for element in elements:
        is_name = field_type(element).may_be_a_name and ASKS_FOR_A_NAME.search(element["label"])
        answer = answers.get(element["key"])
        for row in answer or () if field_type(element).has_rows else ():
            yield from _names_in(element["elements"], row)
        if (is_name or field_type(element).is_contact) and isinstance(answer, str):
            yield answer


def _names(run: Run, patterns: list[re.Pattern[str]]) -> bool:
    """A click says only “Change 1 response”, and the name is in its call."""
    said = json.dumps([step.arguments for step in run.steps], ensure_ascii=False)
    return any(pattern.search(text) for pattern in patterns for text in (run.text, said))


def _offered(run: Run, response: Response) -> bool:
    return any(choice["arguments"].get("response_id") == response.pk for step in run.steps for choice in step.choices)
