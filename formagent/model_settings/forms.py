from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _

from formagent.model_settings.models import ModelChoice
from formagent.model_settings.profiles import PROFILES


class ModelChoiceForm(forms.ModelForm):
    provider = forms.ChoiceField(label=_("Provider"), choices=[(key, known.name) for key, known in PROFILES.items()])
    base_url = forms.CharField(label=_("Address"), max_length=500, help_text=_("It usually ends in /v1."))
    model = forms.CharField(label=_("Model"), max_length=200)
    api_key = forms.RegexField(
        r"^[!-~]*$",
        label=_("Key"),
        max_length=1000,
        required=False,
        strip=True,
        help_text=_("It is never shown again. Leave it empty to keep the saved key, or if the server needs none."),
        error_messages={"invalid": _("A key has only Latin letters, digits and signs, with no spaces.")},
        widget=forms.PasswordInput(attrs={"autocomplete": "off"}),
    )
    context_tokens = forms.IntegerField(
        label=_("Context size"), min_value=3000, max_value=2_000_000, help_text=_("In tokens. Prompts are cut to fit.")
    )

    class Meta:
        model = ModelChoice
        fields = ["provider", "base_url", "model", "api_key", "context_tokens"]

    def clean_base_url(self) -> str:
        address: str = self.cleaned_data["base_url"].rstrip("/").removesuffix("/chat/completions")
        try:
            parts = urlsplit(address)
            is_sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            is_sound = False
        if not is_sound:
            raise forms.ValidationError(_("Give a whole address that starts with http:// or https://."))
        return address

    def clean(self) -> dict[str, Any]:
        # A saved key is sent only to the address that it was saved for.
        if not self.cleaned_data.get("api_key") and self.cleaned_data.get("base_url") == self.instance.base_url:
            self.cleaned_data["api_key"] = self.instance.api_key
        return self.cleaned_data
