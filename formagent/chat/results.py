"""An ended run as data, for REST and the command line."""

from django.utils import translation
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.chat import confirmations, themes
from formagent.chat.models import Run
from formagent.tools import find_themes
from forms_backend import links


def result_of(run: Run) -> Json:
    form = run.form
    share_url = links.share_url(form) if form else None
    with translation.override(run.language):
        reply = "\n".join([run.reply, *_closing_lines(run, share_url)])
    return {
        "reply": reply,
        "planner": run.planner,
        "steps": [
            {"tool": step.tool or None, "status": step.status, "description": step.description} for step in run.steps
        ],
        "unmet": run.unmet,
        "question": run.question,
        "choices": [
            {"id": f"{step.pk}.{place}", "tool": step.tool, **choice}
            for step in confirmations.open_steps(run)
            for place, choice in enumerate(step.choices)
        ],
        "checklist": run.checklist,
        "run_id": run.pk,
        "tokens": run.tokens,
        "seconds": run.seconds,
        "form_id": str(form.pk) if form else None,
        "definition": form.definition if form else None,
        "share_url": share_url,
    }


def _closing_lines(run: Run, share_url: str | None) -> list[str]:
    """What the page shows as a list, a button or a card."""
    lines = [_("Not done: “%(words)s”") % {"words": words} for words in run.unmet]
    for step in run.steps:
        if not (step.report and step.status == "success"):
            continue
        if (tool := step.declaration) and tool.as_text:
            lines.append(tool.as_text(step.report))
        if step.tool == find_themes.tool.name:
            lines += themes.as_lines(themes.themes_for(run.conversation.user, step.report))
    if run.help_link:
        lines.append(links.absolute(run.help_link))
    publish = run.publish_step
    if publish and publish.status == "success" and share_url:
        lines.append(share_url)
    elif publish and publish.status == "waiting" and not share_url:
        lines.append(_("Say “publish” when it looks right."))
    elif run.form and run.form.has_unpublished_changes and any(step.tool for step in run.steps):
        lines.append(_("Not live yet. Say “publish” to show this to visitors."))
    return lines
