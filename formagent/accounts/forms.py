from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from formagent.accounts import invitations, throttle
from formagent.accounts.first_visit import is_the_code, needs_code
from formagent.accounts.models import User
from forms_backend import places

THROTTLED = "throttled"


def _password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(strip=False, max_length=1024, widget=widget, **options)


def _new_password_field(label: Any) -> forms.CharField:
    return _password_field(
        "new-password",
        label=label,
        help_text=_("At least 8 characters."),
        min_length=8,
        error_messages={"min_length": _("That password is too short.")},
    )


def _refuse_unless(allowed: bool) -> None:
    if not allowed:
        raise forms.ValidationError(_("Too many tries. Wait a few minutes, then try again."), code=THROTTLED)


def status_of(form: forms.BaseForm) -> int:
    """For a page that shows the form, new or refused."""
    if any(form.has_error(field, THROTTLED) for field in form.errors):
        return 429
    return 400 if form.is_bound else 200


class ChoosesPassword(forms.Form):
    password = _new_password_field(_("Password"))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password)
        return password


class NewAccountForm(ChoosesPassword):
    username = UsernameField(
        label=_("User name"),
        max_length=150,
        help_text=_("No spaces."),
        validators=[User.username_validator],
        error_messages={"invalid": _("Use letters, digits and @ . + - _ with no spaces.")},
    )


class FirstVisitForm(NewAccountForm):
    code = forms.CharField(
        label=_("One-time code"),
        help_text=_("It is printed in the window where formagent was started."),
        max_length=100,
        widget=forms.TextInput(attrs={"autocomplete": "one-time-code", "spellcheck": "false"}),
    )
    field_order = ["code", "username", "password"]

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        if not needs_code(request):
            del self.fields["code"]
        next(iter(self.fields.values())).widget.attrs["autofocus"] = True

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        _refuse_unless(throttle.may_try_code(self.request))
        if not is_the_code(code):
            raise forms.ValidationError(_("That is not the code. Look for “One-time code” in the server's window."))
        return code


class JoinForm(NewAccountForm):
    NAME_TAKEN = _("Someone already has that user name. Choose another.")

    email = forms.EmailField(
        label=_("Your e-mail address"),
        help_text=_("Optional. It lets you reset a forgotten password."),
        max_length=254,
        required=False,
    )
    field_order = ["username", "email", "password"]

    def clean_username(self) -> str:
        # Forms are shared by name, so "Ann" must not pass for "ann".
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(self.NAME_TAKEN)
        return username


class SignInForm(AuthenticationForm):
    username = UsernameField(label=_("User name"), widget=forms.TextInput(attrs={"autofocus": True}))
    password = _password_field("current-password", label=_("Password"))
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That user name and password do not match. Capital letters count."),
        "inactive": _("This account is disabled. Ask the administrator to enable it."),
    }

    def clean(self) -> dict[str, Any]:
        if self.request and not self.errors:
            _refuse_unless(throttle.may_try_password(self.request, self.cleaned_data["username"]))
        return super().clean()

    def get_invalid_login_error(self) -> forms.ValidationError:
        """Only someone who has the password learns that the account is disabled."""
        disabled = User.objects.filter(username=self.cleaned_data["username"], is_active=False).first()
        if disabled and disabled.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(self.error_messages["inactive"], code="inactive")
        return super().get_invalid_login_error()


class ForgotPasswordForm(forms.Form):
    email = forms.EmailField(label=_("Your e-mail address"), help_text=_("The one in your profile."))

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_email(self) -> str:
        _refuse_unless(throttle.may_ask_for_reset(self.request))
        return str(self.cleaned_data["email"])


class NewPasswordForm(ChoosesPassword):
    password = _new_password_field(_("New password"))

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        return self.user


class ChangePasswordForm(NewPasswordForm):
    current = _password_field("current-password", label=_("Current password"))
    field_order = ["current", "password"]

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_current(self) -> str:
        current: str = self.cleaned_data["current"]
        _refuse_unless(throttle.may_try_password(self.request, self.user.username))
        if not self.user.check_password(current):
            raise forms.ValidationError(_("That is not your current password."))
        return current


class ProfileForm(forms.ModelForm):
    email = forms.EmailField(
        label=_("Your e-mail address"),
        help_text=_("For resetting your password, and for news of responses where you switch that on."),
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Your new forms open, close and show times in this zone."),
        choices=places.zone_names,
    )
    region = forms.ChoiceField(
        label=_("Region"),
        help_text=_("Sets the phone numbers, date order and currency of your new forms."),
        choices=lambda: [("", _("Anywhere")), *places.region_names()],
        required=False,
    )

    class Meta:
        model = User
        fields = ["email", "time_zone", "region"]


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What is it for?"),
        help_text=_("A name that you will recognise later, such as “Weekly report”."),
        max_length=100,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_name(self) -> str:
        # This also keeps a reload from making a second token.
        name: str = self.cleaned_data["name"]
        if self.user.api_tokens.filter(name=name).exists():
            raise forms.ValidationError(_("You already have a token of that name. Revoke it, or choose another name."))
        return name


class InvitationForm(forms.Form):
    name = forms.CharField(
        label=_("Who is it for?"),
        help_text=_("You get a link to send them. It works once, within 7 days."),
        max_length=100,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        # This also keeps a reload from making a second link.
        name: str = self.cleaned_data["name"]
        if invitations.waiting().filter(name=name).exists():
            raise forms.ValidationError(_("They already have an invitation. Revoke it to make a new one."))
        return name


class HandOverForm(forms.Form):
    def __init__(self, *args: Any, person: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = User.objects.filter(is_active=True).exclude(pk=person.pk).order_by("username")
        self.fields["heir"] = forms.ModelChoiceField(others, label=_("New owner"), empty_label=_("Choose…"))
