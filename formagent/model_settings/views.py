import time
from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from formagent.accounts.guard import administrator_view
from formagent.agent.plan import PlannerError
from formagent.agent.situation import Situation
from formagent.model_settings.forms import ModelChoiceForm
from formagent.model_settings.models import ModelChoice
from formagent.model_settings.providers import PROVIDERS
from formagent.planners import llm
from formagent.planners.llm import config

TEST_REQUEST = "A form with one question: name."
TEST_SECONDS = 60


@administrator_view
@sensitive_post_parameters()
def page(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if "forget" in request.POST:
        ModelChoice.objects.all().delete()
    elif form.is_valid():
        form.save()
    else:
        context = {
            "form_of_model": form,
            "tab": "model",
            "from_environment": config.from_environment(),
            "providers": {key: provider._asdict() for key, provider in PROVIDERS.items()},
        }
        return render(request, "model_settings/page.html", context, status=400 if form.is_bound else 200)
    messages.success(request, _("Saved."))
    return redirect("model_settings:page")


@administrator_view
@sensitive_post_parameters()
@require_POST
def test(request: HttpRequest) -> HttpResponse:
    """Asks for a real, small form, with what is typed on the page and before it is saved."""
    chosen, form = config.from_environment(), _form(request)
    if chosen is None and not form.is_valid():
        faults = " ".join(f"{field.label}: {error}" for field in form for error in field.errors)
        return _verdict(request, "error", faults)
    chosen = chosen or config.from_choice(form.instance)
    started = time.monotonic()
    try:
        llm.read(Situation(TEST_REQUEST), replace(chosen, timeout=min(chosen.timeout, TEST_SECONDS)))
    except PlannerError as error:
        return _verdict(request, "error", str(error))
    text = _("It works. The model answered in %(seconds).1f seconds.") % {"seconds": time.monotonic() - started}
    return _verdict(request, "success", text)


def _form(request: HttpRequest) -> ModelChoiceForm:
    saved = ModelChoice.objects.first()
    initial = None if saved else {"provider": "openai", **PROVIDERS["openai"]._asdict()}
    return ModelChoiceForm(request.POST if request.method == "POST" else None, instance=saved, initial=initial)


def _verdict(request: HttpRequest, level: str, text: str) -> HttpResponse:
    return render(request, "model_settings/_verdict.html", {"level": level, "text": text})
