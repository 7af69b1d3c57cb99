"""An ended run as data, for REST and the command line."""

from django.utils import translation
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.chat.models import Run
from forms_backend import links
from forms_backend.links import absolute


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
            for step in run.steps_to_confirm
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
    paths = (step.report.get(name) for step in run.steps if step.report for name in ("table_url", "download_url"))
    lines += [absolute(path) for path in paths if path]
    embeds = (step for step in run.steps if step.tool == "get_embed_code" and step.status == "success")
    lines += [step.report["embed_code"] for step in embeds]
    publish = run.publish_step
    if publish and publish.status == "success" and share_url:
        lines.append(share_url)
    elif publish and publish.status == "waiting" and not share_url:
        lines.append(_("Say “publish” when it looks right."))
    elif run.form and run.form.has_unpublished_changes and any(step.tool for step in run.steps):
        lines.append(_("Not live yet. Say “publish” to show this to visitors."))
    return lines
