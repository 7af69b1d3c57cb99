"""The settings page on which API tokens are made and revoked."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from formagent.accounts.forms import TokenForm
from formagent.accounts.models import User
from formagent.accounts.tokens import issue_token
from forms_backend import hosting


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    """A new token is in this one reply only. A redirect would have to keep it in a cookie or the session."""
    assert isinstance(request.user, User)
    form = TokenForm(request.POST if request.method == "POST" else None, user=request.user)
    new_token = None
    if form.is_valid():
        new_token = issue_token(request.user, form.cleaned_data["name"])
        form = TokenForm(None, user=request.user)
    context = {
        "tab": "api",
        "token_form": form,
        "new_token": new_token,
        "tokens": request.user.api_tokens.order_by("-pk"),
        "base_url": hosting.base_url(),
    }
    return render(request, "accounts/tokens.html", context, status=400 if form.is_bound else 200)


@require_POST
@login_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    assert isinstance(request.user, User)
    deleted, _by_model = request.user.api_tokens.filter(pk=token_id).delete()
    if deleted:
        messages.success(request, _("Token revoked. It no longer works."))
    return redirect("accounts:tokens")
