"""The inputs of a form's look."""

from django import forms
from django.utils.translation import gettext_lazy as _

from forms_backend.themes.names import NAME
from forms_backend.themes.palette import DEFAULT_ACCENT

SWATCHES = {
    DEFAULT_ACCENT: _("Indigo (the default)"),
    "#2563eb": _("Blue"),
    "#0f766e": _("Teal"),
    "#15803d": _("Green"),
    "#c2410c": _("Orange"),
    "#dc2626": _("Red"),
    "#be185d": _("Pink"),
    "#27272a": _("Black"),
}


class ImagesForm(forms.Form):
    """Each holds the name of an image that was uploaded before the panel is saved."""

    logo = forms.RegexField(f"^{NAME}$", label=_("Logo"), required=False, widget=forms.HiddenInput)
    cover = forms.RegexField(f"^{NAME}$", label=_("Cover image"), required=False, widget=forms.HiddenInput)


class LookForm(ImagesForm):
    swatches = SWATCHES
    default_accent = DEFAULT_ACCENT

    accent_color = forms.RegexField(
        r"^#?([0-9a-fA-F]{3}){1,2}$",
        strip=True,
        label=_("Accent colour"),
        help_text=_("Any colour will do: text takes a shade of it that is easy to read."),
        error_messages={"invalid": _("Write a colour like #0a7d55, or pick one.")},
        required=False,
        widget=forms.TextInput({"placeholder": DEFAULT_ACCENT, "spellcheck": "false", "autocapitalize": "off"}),
    )
    color_scheme = forms.ChoiceField(
        label=_("Light or dark"),
        choices=[("", _("Match each person’s device")), ("light", _("Always light")), ("dark", _("Always dark"))],
        required=False,
    )
