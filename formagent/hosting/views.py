from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from formagent.accounts.guard import administrator_view
from formagent.config.addresses import local_url
from formagent.hosting import refreshing, trials
from formagent.hosting.forms import MailAccountForm, PublicAddressForm, TestMailForm
from formagent.hosting.mail_providers import PROVIDERS
from formagent.hosting.models import MailAccount, Reach
from forms_backend import hosting


@administrator_view
def links_page(request: HttpRequest) -> HttpResponse:
    is_sent = request.method == "POST" and not settings.PUBLIC_URL
    form = PublicAddressForm(request.POST if is_sent else None, initial={"public_url": Reach.saved().public_url})
    if form.is_valid():
        Reach.change(**form.cleaned_data)
        refreshing.refresh_everywhere()
        messages.success(request, _("Saved."))
        return redirect("hosting:links")
    here = local_url(settings.HOST, settings.PORT)
    context = {
        "form_of_address": form,
        "tab": "links",
        "from_environment": settings.PUBLIC_URL,
        "chosen": hosting.chosen,
        "share_base_url": hosting.share_base_url(),
        "local_url": here,
        "tunnel_command": f"cloudflared tunnel --url {here}",
    }
    return render(request, "hosting/links.html", context, status=400 if is_sent else 200)


@administrator_view
@require_POST
def switch_network(request: HttpRequest) -> HttpResponse:
    is_wanted = request.POST.get("state") == "on" and refreshing.has_switch()
    Reach.change(lets_network_in=is_wanted)
    refreshing.refresh_everywhere()
    if is_wanted and not hosting.chosen.network_urls:
        Reach.change(lets_network_in=False)  # Or it would open by itself on whatever network came next.
        messages.error(request, _why_not_open())
    return HttpResponseClientRefresh()


def _why_not_open() -> str:
    if not refreshing.local_addresses():
        return _("This computer is not on a local network. Connect it to the Wi-Fi, then try again.")
    return _("Another program has port %(port)s on this network. Close it, then try again.") % {"port": settings.PORT}


@administrator_view
@require_POST
def test_address(request: HttpRequest) -> HttpResponse:
    return _verdict(request, *trials.try_address(settings.PUBLIC_URL or hosting.base_url()))


@never_cache
def mark(request: HttpRequest) -> HttpResponse:
    """What the test of an address looks for."""
    seen_as = f"{request.scheme}://{request.get_host()}"
    return HttpResponse(status=204, headers={trials.MARK: trials.own_mark(), trials.SEEN_AS: seen_as})


@administrator_view
@sensitive_post_parameters()
def mail_page(request: HttpRequest) -> HttpResponse:
    form = _mail_form(request)
    if "forget" in request.POST:
        MailAccount.objects.all().delete()
    elif form.is_valid():
        form.save()
    else:
        context = {
            "form_of_mail": form,
            "form_of_test": TestMailForm(
                initial={"recipient": request.POST.get("recipient", getattr(request.user, "email", ""))},
                use_required_attribute=False,  # Saving does not need it.
            ),
            "tab": "mail",
            "from_environment": settings.EMAIL_HOST,
            "providers": {key: _preset(key) for key in PROVIDERS},
        }
        return render(request, "hosting/mail.html", context, status=400 if form.is_bound else 200)
    refreshing.refresh_everywhere()
    messages.success(request, _("Saved."))
    return redirect("hosting:mail")


@administrator_view
@sensitive_post_parameters()
@require_POST
def test_mail(request: HttpRequest) -> HttpResponse:
    """Tries what the page holds, before it is saved."""
    account, test = _mail_form(request), TestMailForm(request.POST)
    if faults := [f"{field.label}: {error}" for field in [*account, *test] for error in field.errors]:
        return _verdict(request, "error", " ".join(faults))
    server = account.instance.server if account.is_bound else hosting.mail_server()
    return _verdict(request, *trials.try_mail(server, test.cleaned_data["recipient"]))


def _mail_form(request: HttpRequest) -> MailAccountForm:
    saved = MailAccount.objects.first()
    first = "qq" if request.LANGUAGE_CODE.startswith("zh") else "gmail"
    is_sent = request.method == "POST" and not settings.EMAIL_HOST
    initial = None if saved else {"provider": first, **_preset(first)}
    return MailAccountForm(request.POST if is_sent else None, instance=saved, initial=initial)


def _preset(provider: str) -> dict[str, object]:
    return {name: getattr(PROVIDERS[provider], name) for name in ("host", "port", "scheme", "note")}


def _verdict(request: HttpRequest, level: str, text: str) -> HttpResponse:
    return render(request, "hosting/_verdict.html", {"level": level, "text": text})
