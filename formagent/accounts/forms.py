from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from formagent.accounts import places
from formagent.accounts.first_visit import is_the_code
from formagent.accounts.models import User


def _password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(strip=False, max_length=1024, widget=widget, **options)


class FirstVisitForm(forms.Form):
    code = forms.CharField(
        label=_("One-time code"),
        help_text=_("It is printed in the window where formagent was started."),
        max_length=100,
        widget=forms.TextInput(attrs={"autocomplete": "one-time-code", "spellcheck": "false"}),
    )
    username = UsernameField(
        label=_("User name"),
        max_length=150,
        validators=[User.username_validator],
        error_messages={"invalid": _("Use letters, digits and @ . + - _ with no spaces.")},
    )
    password = _password_field(
        "new-password",
        label=_("Password"),
        help_text=_("At least 8 characters."),
        min_length=8,
        error_messages={"min_length": _("That password is too short.")},
    )

    def __init__(self, *args: Any, needs_code: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not needs_code:
            del self.fields["code"]
        next(iter(self.fields.values())).widget.attrs["autofocus"] = True

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if not is_the_code(code):
            raise forms.ValidationError(_("That is not the code. Look for “One-time code” in the server's window."))
        return code

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password)
        return password


class SignInForm(AuthenticationForm):
    username = UsernameField(label=_("User name"), widget=forms.TextInput(attrs={"autofocus": True}))
    password = _password_field("current-password", label=_("Password"))
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That user name and password do not match. Capital letters count."),
    }


class ProfileForm(forms.ModelForm):
    email = forms.EmailField(
        label=_("Your e-mail address"),
        help_text=_("Where you are told of new responses, for the forms on which you switch that on."),
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Your new forms open, close and show times in this zone."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in places.time_zones()],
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
