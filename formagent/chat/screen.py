"""What the chat page shows. The page renders it once, and the socket sends again whatever changes."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse

from formagent.chat import confirmations
from formagent.chat.models import Conversation, Run, Step
from formagent.model_settings.config import configured_model
from forms_backend.models import Form
from forms_backend.services.access import forms_of


def context_of(conversation: Conversation) -> dict[str, Any]:
    form = conversation.form
    return {
        "conversation": conversation,
        "form": form,
        "tab": "build",
        "page_url": reverse("chat:build", args=[form.pk])
        if form
        else reverse("chat:conversation", args=[conversation.pk]),
        "preview_url": _preview_url(form) if form else "",
        "runs": _runs(conversation),
    }


def model_name() -> str:
    config = configured_model()
    return config.model if config else ""


class Screen:
    """One open page. Remembers what that page shows, so that only the parts which differ are sent."""

    def __init__(self) -> None:
        self.parts: dict[str, str] = {}
        self.runs: dict[int, str] = {}
        self.form_id: UUID | None = None
        self.offers_choices = False  # If so, even a new response may change the page, by making them lapse.

    def frame(self, conversation: Conversation) -> list[str]:
        context = {**context_of(conversation), "forms": forms_of(conversation.user)}
        names = ["chat/_state.html", "chat/_preview_tools.html", "chat/_header.html", "forms/_list.html"]
        shown, self.parts = self.parts, {name: render_to_string(name, context) for name in names}
        return [html for name, html in self.parts.items() if shown.get(name) != html]

    def whole_thread(self, conversation: Conversation) -> list[str]:
        self.form_id = conversation.form_id
        self.runs = {run.pk: self._render(run, conversation) for run in _runs(conversation)}
        return [f'<div id="runs" hx-swap-oob="innerHTML">{"".join(self.runs.values())}</div>']

    def recent_runs(self, conversation: Conversation, changed: int | None) -> list[str]:
        """The run that changed, any new ones, and the last, whose offer to publish follows the form."""
        has_turned, self.form_id = self.form_id != conversation.form_id, conversation.form_id
        is_on_same_form = self.form_id is not None and not has_turned
        if changed in self.runs and is_on_same_form and not conversation.thread().filter(pk=changed).exists():
            return self.whole_thread(conversation)  # That message came from another tab, and made a new form.
        since = min(filter(None, [changed, max(self.runs, default=None)]), default=0)
        parts = []
        for run in _runs(conversation).filter(pk__gte=since):
            html = self._render(run, conversation)
            if run.pk not in self.runs:
                parts.append(f'<div id="runs" hx-swap-oob="beforeend">{html}</div>')
            elif html != self.runs[run.pk]:
                parts.append(html)
            self.runs[run.pk] = html
        return parts

    def _render(self, run: Run, conversation: Conversation) -> str:
        """Runs are drawn oldest first, so the last one decides what is on offer."""
        open_steps = confirmations.open_steps(run)
        self.offers_choices = bool(open_steps)
        context = {"run": run, "conversation": conversation, "form": conversation.form, "model_name": model_name}
        return render_to_string("chat/_run.html", {**context, "open_steps": open_steps})


def _runs(conversation: Conversation) -> QuerySet[Run]:
    return conversation.thread().prefetch_related("plans__steps")


def _preview_url(form: Form) -> str:
    edit = Step.objects.filter(plan__run__form=form, report__revision=form.revision, report__has_key="changed").first()
    changed = edit.report["changed"] if edit and edit.report else []
    query = urlencode({"revision": form.revision, "changed": ",".join(changed)})
    return f"{reverse('forms:preview', args=[form.pk])}?{query}"
