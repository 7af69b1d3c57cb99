from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from formagent.accounts.first_visit import needs_code
from formagent.accounts.forms import FirstVisitForm, SignInForm
from formagent.accounts.users import OwnerExists, create_owner, has_owner


@never_cache
@sensitive_post_parameters()
def first_visit(request: HttpRequest) -> HttpResponse:
    """Creates the owner's account. After that, sign-up is closed."""
    if has_owner():
        return redirect("accounts:sign_in")
    form = FirstVisitForm(request.POST if request.method == "POST" else None, needs_code=needs_code(request))
    if not form.is_valid():
        return render(request, "accounts/first_visit.html", {"form": form}, status=400 if form.is_bound else 200)
    try:
        owner = create_owner(form.cleaned_data["username"], form.cleaned_data["password"])
    except OwnerExists:
        return redirect("accounts:sign_in")
    login(request, owner)
    return redirect(settings.LOGIN_REDIRECT_URL)


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm
    redirect_authenticated_user = True

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not has_owner():
            return redirect("accounts:first_visit")
        return super().dispatch(request, *args, **kwargs)
