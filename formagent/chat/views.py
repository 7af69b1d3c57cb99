from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from formagent.chat import confirmations, conversations, screen, themes, worker
from formagent.chat.examples import EXAMPLES
from formagent.chat.models import Conversation, Run, Step
from formagent.chat.trace import trace_of
from formagent.model_settings.models import AnswerAccess
from formagent.tools import find_themes
from forms_backend.errors import BackendError, Forbidden
from forms_backend.services import access


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"examples": EXAMPLES, "text": request.POST.get("text", ""), **_common()}
    context["planner"] = request.POST.get("planner", "")
    if request.method != "POST":
        return render(request, "chat/home.html", context)
    try:
        with transaction.atomic():
            conversation = conversations.start(request.user, in_tab=True)
            attachments = request.POST.getlist("attachment")
            conversations.add_message(
                conversation, context["text"], attachments=attachments, planner=context["planner"]
            )
    except BackendError as error:
        return render(request, "chat/home.html", {**context, "error": error}, status=error.status)
    worker.resume_runs()
    return redirect("chat:conversation", conversation.pk)


@login_required
@require_safe
def conversation_page(request: HttpRequest, conversation_id: UUID) -> HttpResponse:
    """Admits whom the socket admits, so a page that has lost its socket asks here for the reason."""
    with _refusals():
        return _page(request, conversations.for_tab(request.user, request.GET.get("form"), conversation_id))


@login_required
@require_safe
@never_cache  # Two tabs must not get the same conversation.
def build(request: HttpRequest, form_id: UUID) -> HttpResponse:
    with _refusals():
        try:
            return _page(request, conversations.for_tab(request.user, form_id, uuid4()))
        except Forbidden:
            return redirect("forms:responses", form_id)  # The one tab that a reader has.


@login_required
@require_safe
def trace(request: HttpRequest, run_id: int) -> HttpResponse:
    return render(request, "chat/_trace.html", trace_of(run_for(request, run_id)))


@login_required
@require_safe
@never_cache
def rows(request: HttpRequest, step_id: int) -> HttpResponse:
    """The answers under a reply. They are never stored with the run: each reader fetches them afresh."""
    step = get_object_or_404(Step, Q(report__status="success") | Q(report__status="waiting"), pk=step_id)
    run_for(request, step.plan.run_id)
    if not (step.report and step.declaration and step.declaration.fetch):
        raise Http404
    arguments = step.report.get("arguments", step.arguments)
    with _refusals():
        template, context = step.declaration.fetch(request.user, arguments, step.report)
    return render(request, template, {**context, "step": step})


@login_required
@require_POST
def show_themes(request: HttpRequest, themes_step_id: int) -> HttpResponse:
    step = get_object_or_404(Step, pk=themes_step_id, tool=find_themes.tool.name, report__status="success")
    run_for(request, step.plan.run_id)
    assert step.report is not None
    form_id = step.report["form_id"]
    if "forbid" in request.POST:
        with _refusals():
            AnswerAccess.objects.filter(form=access.get_form(request.user, form_id, access.Need.OWN)).delete()
    may_forbid = AnswerAccess.objects.filter(form=form_id, form__owner=request.user.pk).exists()
    context = {**themes.themes_for(request.user, step.report), "step": step, "may_forbid": may_forbid}
    return render(request, "chat/_themes.html", context)


@login_required
@require_POST
def stop(request: HttpRequest, run_id: int) -> HttpResponse:
    worker.stop(Run.objects.filter(pk=run_for(request, run_id).pk))
    return HttpResponse(status=204)


def run_for(request: HttpRequest, run_id: int) -> Run:
    with _refusals():
        return conversations.find_run(request.user, run_id)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Forbidden as error:
        raise PermissionDenied(error.message) from None
    except BackendError:
        raise Http404 from None


def _page(request: HttpRequest, conversation: Conversation) -> HttpResponse:
    context = {**screen.context_of(conversation), **_common(), "planner": conversation.chosen_planner()}
    context["open_steps"] = confirmations.open_steps(conversation.thread().last())
    return render(request, "chat/build.html", context)


def _common() -> dict[str, Any]:
    return {"model_name": screen.model_name(), "longest_message": conversations.LONGEST_MESSAGE}
