from email.utils import parseaddr
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext_lazy as _

from formagent.config.addresses import clean_public_url, is_loopback
from formagent.hosting.mail_providers import PROVIDERS
from formagent.hosting.models import MailAccount
from forms_backend.delivery.mail import ONE_ADDRESS

SCHEMES = [("smtp+tls", "STARTTLS"), ("smtp+ssl", "SSL/TLS"), ("smtp", _("Not encrypted"))]


class PublicAddressForm(forms.Form):
    public_url = forms.CharField(
        label=_("Public address"),
        max_length=250,
        required=False,
        help_text=_("Links and QR codes will start with it. Leave it empty if you have none."),
        widget=forms.TextInput(attrs={"placeholder": "https://forms.example.org", "inputmode": "url"}),
    )

    def clean_public_url(self) -> str:
        typed = self.cleaned_data["public_url"]
        try:
            address = clean_public_url(f"https://{typed}" if typed and "://" not in typed else typed)
        except ImproperlyConfigured:
            raise forms.ValidationError(_("Give only the site’s address, such as https://forms.example.org")) from None
        if is_loopback(urlsplit(address).hostname or ""):
            raise forms.ValidationError(_("That address means this computer, so nobody else could open it."))
        return address


class MailAccountForm(forms.ModelForm):
    provider = forms.ChoiceField(label=_("Provider"), choices=[(key, known.name) for key, known in PROVIDERS.items()])
    user = forms.CharField(
        label=_("Account"),
        max_length=254,
        required=False,
        help_text=_("Usually the whole e-mail address."),
        widget=forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "off"}),
    )
    password = forms.CharField(
        label=_("Password"),
        max_length=1000,
        required=False,
        help_text=_("It is never shown again. Leave it empty to keep the saved one."),
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )
    host = forms.RegexField(
        r"^([\w-]{1,63}(\.[\w-]{1,63})*|[\da-fA-F]*(:[\da-fA-F]*){2,})$",
        label=_("SMTP server"),
        max_length=253,
        strip=True,
        error_messages={"invalid": _("Give only the server’s name, such as smtp.example.org")},
    )
    port = forms.IntegerField(label=_("Port"), min_value=1, max_value=65535)
    scheme = forms.ChoiceField(label=_("Encryption"), choices=SCHEMES)
    sender = forms.CharField(
        label=_("Sender"), max_length=300, required=False, help_text=_("Leave it empty to send from the account.")
    )

    class Meta:
        model = MailAccount
        fields = ["provider", "user", "password", "host", "port", "scheme", "sender"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["password"].widget.render_value = self.is_bound  # What was just typed, never what is saved.
        if not self.instance.password:
            self.fields["password"].help_text = _("Once saved, it is never shown again.")
        provider = self["provider"]
        provider.help_text = provider.field.help_text = PROVIDERS.get(provider.value(), PROVIDERS["other"]).note
        if settings.EMAIL_FROM:
            self.initial["sender"] = settings.EMAIL_FROM
            self.fields["sender"].disabled = True
            self.fields["sender"].help_text = _("The server’s environment sets this, and wins over this page.")

    def clean_sender(self) -> str:
        sender: str = self.cleaned_data["sender"]
        if sender and not (sender.isprintable() and ONE_ADDRESS.fullmatch(parseaddr(sender)[1])):
            raise forms.ValidationError(_("Give one address, such as Forms <forms@example.org>"))
        return sender

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        # A saved password goes only where, and only as safely as, it was saved for.
        is_same = all(typed.get(name) == getattr(self.instance, name) for name in ("host", "port", "scheme", "user"))
        if not typed.get("password") and is_same:
            typed["password"] = self.instance.password
        if typed.get("user") and not typed.get("password"):
            self.add_error("password", _("Enter the password for this account and server."))
        if typed.get("provider") != "other" and not typed.get("user"):
            self.add_error("user", _("Enter the address of your mailbox."))
        return typed


class TestMailForm(forms.Form):
    recipient = forms.EmailField(label=_("Send a test to"))
