from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from formagent.accounts import invitations, throttle
from formagent.accounts.forms import THROTTLED, FirstVisitForm, JoinForm, ProfileForm, SignInForm, status_of
from formagent.accounts.models import User
from formagent.accounts.users import OwnerExists, create_owner, has_owner
from forms_backend import places


@never_cache
@sensitive_post_parameters()
def first_visit(request: HttpRequest) -> HttpResponse:
    """Creates the owner's account. After that, only an invitation makes one."""
    if has_owner():
        return redirect("accounts:sign_in")
    form = FirstVisitForm(request.POST if request.method == "POST" else None, request=request)
    if not form.is_valid():
        return render(request, "accounts/first_visit.html", {"form": form}, status=status_of(form))
    try:
        owner = create_owner(form.cleaned_data["username"], form.cleaned_data["password"])
    except OwnerExists:
        return redirect("accounts:sign_in")
    return _welcome(request, owner)


@never_cache
@sensitive_post_parameters()
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST spends the invitation, so a chat program's preview of the link does not."""
    form = JoinForm(request.POST if request.method == "POST" else None)
    if invitations.matching(token).exists() and form.is_valid():
        try:
            if user := invitations.accept(token, **form.cleaned_data):
                return _welcome(request, user)
        except IntegrityError:
            form.add_error("username", form.NAME_TAKEN)
    if not invitations.matching(token).exists():
        return render(request, "accounts/join.html", status=404)
    return render(request, "accounts/join.html", {"form": form}, status=status_of(form))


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
        throttle.remember_browser(response, form.get_user().get_username())
        return response

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, THROTTLED):
            response.status_code = 429
        return response


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = ProfileForm(request.POST or None, instance=request.user)
    if not form.is_valid():
        context = {"form": form, "tab": "profile"}
        return render(request, "accounts/profile.html", context, status=status_of(form))
    User.objects.filter(pk=request.user.pk).update(**form.cleaned_data, recovery_email=form.cleaned_data["email"])
    messages.success(request, _("Saved."))
    return redirect("accounts:profile")


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    login(request, user)
    _learn_place(request)
    response = redirect(settings.LOGIN_REDIRECT_URL)
    throttle.remember_browser(response, user.username)
    return response


def _learn_place(request: HttpRequest) -> None:
    """Fill an empty profile from the browser that signs in."""
    assert isinstance(request.user, User)
    zone = request.POST.get("browser_time_zone", "")
    if zone in places.time_zones():
        User.objects.filter(pk=request.user.pk, time_zone="").update(time_zone=zone, region=places.region_of(zone))
