from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from formagent.chat import conversations, screen, worker
from formagent.chat.examples import EXAMPLES
from formagent.chat.models import Conversation, Run
from forms_backend.errors import BackendError, NotFound
from forms_backend.services import access


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"examples": EXAMPLES, "text": request.POST.get("text", ""), **_common()}
    if request.method != "POST":
        return render(request, "chat/home.html", context)
    try:
        text = conversations.checked(context["text"])
    except BackendError as error:
        return render(request, "chat/home.html", {**context, "error": error}, status=error.status)
    conversation = conversations.start(request.user)
    conversations.add_message(conversation, text)
    worker.resume_runs()
    return redirect("chat:conversation", conversation.pk)


@login_required
@require_safe
def conversation_page(request: HttpRequest, conversation_id: UUID) -> HttpResponse:
    try:
        return _page(request, conversations.find(request.user, conversation_id))
    except NotFound:
        raise Http404 from None


@login_required
@require_safe
def build(request: HttpRequest, form_id: UUID) -> HttpResponse:
    try:
        return _page(request, conversations.about(request.user, form_id))
    except NotFound:
        raise Http404 from None


@login_required
@require_safe
def trace(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run.objects.prefetch_related("plans__steps__calls"), pk=run_id)
    try:
        if run.form_id:
            access.get_form(request.user, run.form_id, access.Need.EDIT)
        else:
            conversations.find(request.user, run.conversation_id)
    except NotFound:
        raise Http404 from None
    return render(request, "chat/_trace.html", {"run": run})


def _page(request: HttpRequest, conversation: Conversation) -> HttpResponse:
    return render(request, "chat/build.html", {**screen.context_of(conversation), **_common()})


def _common() -> dict[str, Any]:
    return {"model_name": screen.model_name(), "longest_message": conversations.LONGEST_MESSAGE}
