from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from formagent.accounts import places
from formagent.accounts.first_visit import needs_code
from formagent.accounts.forms import FirstVisitForm, ProfileForm, SignInForm
from formagent.accounts.models import User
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
    _learn_place(request)
    return redirect(settings.LOGIN_REDIRECT_URL)


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm
    redirect_authenticated_user = True

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not has_owner():
            return redirect("accounts:first_visit")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        _learn_place(self.request)
        return response


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = ProfileForm(request.POST or None, instance=request.user)
    if not form.is_valid():
        context = {"form": form, "tab": "profile"}
        return render(request, "accounts/profile.html", context, status=400 if form.is_bound else 200)
    form.save()
    messages.success(request, _("Saved."))
    return redirect("accounts:profile")


def _learn_place(request: HttpRequest) -> None:
    """Fill an empty profile from the browser that signs in."""
    zone = request.POST.get("browser_time_zone", "")
    if zone in places.time_zones():
        User.objects.filter(pk=request.user.pk, time_zone="").update(time_zone=zone, region=places.region_of(zone))
