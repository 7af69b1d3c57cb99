from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from formagent.chat import conversations, screen, worker
from formagent.chat.examples import EXAMPLES
from formagent.chat.models import Conversation, Run
from formagent.chat.trace import trace_of
from forms_backend.errors import BackendError, Forbidden, NotFound


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"examples": EXAMPLES, "text": request.POST.get("text", ""), **_common()}
    if request.method != "POST":
        return render(request, "chat/home.html", context)
    try:
        with transaction.atomic():
            conversation = conversations.start(request.user)
            conversations.add_message(conversation, context["text"], attachments=request.POST.getlist("attachment"))
    except BackendError as error:
        return render(request, "chat/home.html", {**context, "error": error}, status=error.status)
    worker.resume_runs()
    return redirect("chat:conversation", conversation.pk)


@login_required
@require_safe
def conversation_page(request: HttpRequest, conversation_id: UUID) -> HttpResponse:
    try:
        return _page(request, conversations.find(request.user, conversation_id))
    except NotFound:
        raise Http404 from None
    except Forbidden as error:
        raise PermissionDenied(error.message) from None


@login_required
@require_safe
def build(request: HttpRequest, form_id: UUID) -> HttpResponse:
    try:
        return _page(request, conversations.about(request.user, form_id))
    except NotFound:
        raise Http404 from None
    except Forbidden:
        return redirect("forms:responses", form_id)  # The one tab that a reader has.


@login_required
@require_safe
def trace(request: HttpRequest, run_id: int) -> HttpResponse:
    return render(request, "chat/_trace.html", trace_of(_run(request, run_id)))


@login_required
@require_POST
def stop(request: HttpRequest, run_id: int) -> HttpResponse:
    worker.stop(Run.objects.filter(pk=_run(request, run_id).pk))
    return HttpResponse(status=204)


def _run(request: HttpRequest, run_id: int) -> Run:
    try:
        return conversations.find_run(request.user, run_id)
    except NotFound:
        raise Http404 from None
    except Forbidden as error:
        raise PermissionDenied(error.message) from None


def _page(request: HttpRequest, conversation: Conversation) -> HttpResponse:
    return render(request, "chat/build.html", {**screen.context_of(conversation), **_common()})


def _common() -> dict[str, Any]:
    return {"model_name": screen.model_name(), "longest_message": conversations.LONGEST_MESSAGE}
