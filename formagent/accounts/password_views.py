"""Changing a password, and replacing a forgotten one."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from formagent.accounts import resets, throttle
from formagent.accounts.forms import ChangePasswordForm, ForgotPasswordForm, NewPasswordForm, status_of
from formagent.accounts.models import User
from forms_backend.delivery.outbox import has_mail_server


@never_cache
@sensitive_post_parameters()
@login_required
def change(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = ChangePasswordForm(request.POST if request.method == "POST" else None, request=request, user=request.user)
    if not form.is_valid():
        context = {"password_form": form, "tab": "password"}
        return render(request, "accounts/change_password.html", context, status=status_of(form))
    update_session_auth_hash(request, form.save())
    messages.success(request, _("Password changed. You are signed out everywhere else."))
    return redirect("accounts:change_password")


@never_cache
def forgot(request: HttpRequest) -> HttpResponse:
    """The reply is the same whether or not the address has an account."""
    if not has_mail_server():
        return render(request, "accounts/forgot_password.html")
    form = ForgotPasswordForm(request.POST if request.method == "POST" else None, request=request)
    if not form.is_valid():
        return render(request, "accounts/forgot_password.html", {"form": form}, status=status_of(form))
    resets.send_links(form.cleaned_data["email"])
    return render(request, "accounts/forgot_password.html", {"asked": True})


class Reset(PasswordResetConfirmView):
    template_name = "accounts/reset_password.html"
    form_class = NewPasswordForm  # type: ignore[assignment]
    token_generator = resets.reset_tokens
    success_url = settings.LOGIN_REDIRECT_URL
    post_reset_login = True  # The way in for someone whose name is being guessed at.

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        throttle.remember_browser(response, form.user.username)
        return response
