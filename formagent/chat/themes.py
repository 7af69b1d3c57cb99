"""The themes under a `find_themes` step. They hold respondents' words, so they are kept in memory only."""

import hashlib
import json
from typing import Any

from django.core.cache import cache
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from formagent.agent.contracts import Json, ToolError
from formagent.agent.plan import PlannerError
from formagent.chat import token_quota
from formagent.model_settings.config import configured_model
from formagent.planners.llm import written_answers
from formagent.tools import find_themes, response_filters
from forms_backend.errors import BackendError
from forms_backend.services.reports.filters import ResponseFilter, Selection

KEPT_SECONDS = 600


def themes_for(user: Any, report: Json) -> Json:
    """`themes` and a `note` on what they rest on, or else only a `note` that says why there are none."""
    try:
        return _found(user, report)
    except (PlannerError, ToolError, BackendError) as error:
        return {"themes": [], "note": str(error)}


def as_lines(found: Json) -> list[str]:
    lines = []
    for theme in found["themes"]:
        lines += [f"{theme.name}: {len(theme.responses)}", *(f"  “{words}”" for words in theme.quotations)]
    return [*lines, found["note"]]


def _found(user: Any, report: Json) -> Json:
    config = configured_model()
    if not (config and find_themes.is_allowed(user, report["form_id"])):
        raise PlannerError(_("The model may no longer read this form’s answers. Ask again to allow it."))
    responses = _written(user, report)
    if not responses:
        raise PlannerError(_("Nobody has written an answer there yet."))
    asked = json.dumps([config.host, config.model, report["question"], responses])
    key = f"themes:{hashlib.sha256(asked.encode()).hexdigest()}"
    if (found := cache.get(key)) is None:
        if token_quota.is_spent(user):
            raise PlannerError(_("You have used today's budget for the model. It starts again at midnight UTC."))
        found = written_answers.find_themes(
            report["question"], responses, config, lambda n: token_quota.charge(user, n)
        )
        cache.set(key, found, KEPT_SECONDS)
    themes, read = found
    if read < len(responses):
        basis = _("From the newest %(read)s of %(count)s responses with a written answer.")
    else:
        basis = ngettext(
            "From %(count)s response with a written answer.", "From %(count)s responses with a written answer.", read
        )
    how = _("The model sorted them, and one may have several themes.") if themes else _("The model found no theme.")
    return {"themes": themes, "note": f"{basis % {'read': read, 'count': len(responses)}} {how}"}


def _written(user: Any, report: Json) -> list[written_answers.Written]:
    """Newest first."""
    form = response_filters.published_form(user, report["form_id"])
    selection = Selection(form, ResponseFilter.from_query(QueryDict(report["filter"])))
    labels = {key: selection.questions.columns[key].element["label"] for key in report["keys"]}
    stored = selection.responses().prefetch_related(None).values_list("version_id", "answers").iterator()
    merged = (selection.questions.merged(version, answers) for version, answers in stored)
    texts = ({key: selection.questions.words(key, answers) for key in labels} for answers in merged)
    return [said for each in texts if (said := [(labels[key], text) for key, text in each.items() if text])]
