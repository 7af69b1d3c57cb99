from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from formagent.accounts.guard import administrator_view
from formagent.agent.plan import PlannerError
from formagent.model_settings import config
from formagent.model_settings.forms import ModelChoiceForm
from formagent.model_settings.models import ModelChoice
from formagent.model_settings.profiles import PROFILES
from formagent.planners.llm import trial
from formagent.planners.llm.calling import models_at
from formagent.tools.registry import all_tools

TEST_SECONDS = 60  # for each sample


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
            "providers": {key: _preset(key) for key in PROFILES},
        }
        return render(request, "model_settings/page.html", context, status=400 if form.is_bound else 200)
    messages.success(request, _("Saved."))
    return redirect("model_settings:page")


@administrator_view
@sensitive_post_parameters()
@require_POST
def test(request: HttpRequest) -> HttpResponse:
    try:
        chosen = config.from_environment() or _as_typed(_form(request))
        results = list(trial.try_out(replace(chosen, timeout=min(chosen.timeout, TEST_SECONDS)), all_tools()))
    except PlannerError as error:
        return _verdict(request, "error", str(error))
    return _verdict(request, *trial.verdict(results), results=results)


@administrator_view
@sensitive_post_parameters()
@require_POST
def list_models(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    form.fields["model"].required = False
    try:
        names = models_at(_as_typed(form))
    except PlannerError as error:
        return _verdict(request, "error", str(error))
    if not names:
        return _verdict(request, "warning", _("The provider lists no models. Install one, or type its name."))
    return render(request, "model_settings/_models.html", {"names": names})


def _form(request: HttpRequest) -> ModelChoiceForm:
    saved = ModelChoice.objects.first()
    initial = None if saved else {"provider": "openai", **_preset("openai")}
    return ModelChoiceForm(request.POST if request.method == "POST" else None, instance=saved, initial=initial)


def _preset(provider: str) -> dict[str, object]:
    return {name: getattr(PROFILES[provider], name) for name in ("base_url", "model", "context_tokens", "note")}


def _as_typed(form: ModelChoiceForm) -> config.ModelConfig:
    """What the page holds, before it is saved."""
    if not form.is_valid():
        raise PlannerError(" ".join(f"{field.label}: {error}" for field in form for error in field.errors))
    return config.from_choice(form.instance)


def _verdict(request: HttpRequest, level: str, text: str, **more: object) -> HttpResponse:
    return render(request, "model_settings/_verdict.html", {"level": level, "text": text, **more})
