"""The input for a declared setting. Its cleaned value is spelt as it is stored, so the two can be compared."""

from collections.abc import Callable
from datetime import date, time
from functools import partial
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from forms_backend import languages, limits, places
from forms_backend.definition.hints import shorten
from forms_backend.definition.schedule import moment_of
from forms_backend.fields import field_type
from forms_backend.schema import Declaration, Definition, Settings
from forms_backend.schema.values import is_moment
from forms_backend.themes.palette import DEFAULT_ACCENT

Choices = list[tuple[str, Any]]


def field_for(setting: Declaration, draft: Definition) -> forms.Field:
    kind, stored = setting.schema["type"], draft["settings"]
    field: forms.Field
    if setting.format in _BY_FORMAT:
        field = _BY_FORMAT[setting.format](setting, stored)
    elif setting.questions and kind == "array":
        field = Ticks(setting, _questions(setting, draft))
    elif setting.questions:
        field = forms.ChoiceField(choices=[("", pgettext_lazy("editor", "None")), *_questions(setting, draft)])
    elif setting.choices:
        field = OneOf(setting)
    else:
        field = _BY_JSON_TYPE[kind](setting)
    field.label, field.help_text = setting.label, setting.help
    field.required = setting.name in ("name", "language", "time_zone")
    return field


def on_the_clock(settings: Settings, name: str) -> str:
    """A stored moment as `Moment` spells it: in the form's zone, to the minute. A bare day stays one."""
    try:
        return date.fromisoformat(str(settings.get(name))).isoformat()
    except ValueError:
        return f"{moment_of(settings, name):%Y-%m-%dT%H:%M}"


class Text(forms.CharField):
    """It has no `maxlength`, with which a browser would cut pasted text short without a word."""

    def __init__(self, setting: Declaration, widget: forms.Widget | None = None) -> None:
        longest = setting.schema.get("maxLength", limits.MAX_LINE_LENGTH)
        too_long = _("Use at most %(limit_value)d characters. This has %(show_value)d.")
        widget = widget or (forms.Textarea({"rows": 2}) if longest > limits.MAX_LINE_LENGTH else forms.TextInput())
        super().__init__(validators=[MaxLengthValidator(longest, too_long)], widget=widget)
        self.setting = setting

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")
        return lines if isinstance(self.widget, forms.Textarea) else lines.replace("\n", "")  # as a browser does

    def validate(self, value: str) -> None:
        super().validate(value)
        if value and self.setting.check and not self.setting.check(value):
            example = self.setting.schema["examples"][0]
            raise forms.ValidationError(_("Write it like “%(example)s”.") % {"example": example})

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class Lines(Text):
    """A list of texts, one to a line."""

    def __init__(self, setting: Declaration) -> None:
        super().__init__(setting, forms.Textarea({"rows": 4}))

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return [line.strip() for line in (self.prepare_value(value) or "").splitlines() if line.strip()]


class Tick(forms.BooleanField):
    template = "editor/settings/_tick.html"


class OneOf(forms.ChoiceField):
    """The default comes first, and choosing it clears the setting."""

    def __init__(self, setting: Declaration) -> None:
        others = {value: label for value, label in setting.choices.items() if value != setting.default}
        super().__init__(choices={"": setting.choices.get(setting.default, pgettext_lazy("editor", "None"))} | others)
        self.default = setting.default

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed("" if initial == self.default else initial, data)


class Ticks(forms.MultipleChoiceField):
    template = "editor/settings/_ticks.html"

    def __init__(self, setting: Declaration, choices: Choices) -> None:
        most = MaxLengthValidator(setting.schema["maxItems"], _("Tick at most %(limit_value)d questions."))
        super().__init__(choices=choices, widget=forms.CheckboxSelectMultiple, validators=[most])


class Colour(forms.RegexField):
    template = "editor/settings/_colour.html"
    swatches = {
        DEFAULT_ACCENT: _("Indigo (the default)"),
        "#2563eb": _("Blue"),
        "#0f766e": _("Teal"),
        "#15803d": _("Green"),
        "#c2410c": _("Orange"),
        "#dc2626": _("Red"),
        "#be185d": _("Pink"),
        "#27272a": _("Black"),
    }

    def __init__(self, default: str) -> None:
        super().__init__(
            r"^#?([0-9a-fA-F]{3}){1,2}$",
            strip=True,
            error_messages={"invalid": _("Write a colour like #0a7d55, or pick one.")},
            widget=forms.TextInput({"placeholder": default, "spellcheck": "false", "autocapitalize": "off"}),
        )


class Image(forms.RegexField):
    """Holds the name of an image that was uploaded before the panel is saved."""

    template = "editor/settings/_image.html"
    widget = forms.HiddenInput


class _ListOrTyped(forms.Select):
    """What is typed in the box beside the list takes its place."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(f"{name}_typed", "").strip() or data.get(name)


class Language(Text):
    template = "editor/settings/_language.html"

    def __init__(self, setting: Declaration, stored: Settings) -> None:
        super().__init__(setting, _ListOrTyped(choices=languages.language_names(also=stored["language"])))


class _DayAndTime(forms.MultiWidget):
    def decompress(self, value: str | None) -> list[str]:
        day, _t, clock = (value or "").partition("T")
        return [day, clock]


class Moment(forms.MultiValueField):
    """A day, perhaps with a time, as ISO text without a zone."""

    template = "editor/settings/_moment.html"
    part_labels = {
        "opens_at": (_("Opening day"), _("Opening time")),
        "closes_at": (_("Closing day"), _("Closing time")),
    }

    def __init__(self, name: str) -> None:
        day, clock = self.part_labels.get(name, (_("Date"), _("Time")))
        parts = [
            forms.DateField(required=False, input_formats=["%Y-%m-%d"]),
            forms.TimeField(required=False, input_formats=["%H:%M"]),
        ]
        inputs: dict[str, Any] = {
            "day": forms.TextInput({"type": "date", "aria-label": day, "max": "2999-12-31"}),
            "time": forms.TextInput({"type": "time", "aria-label": clock}),
        }
        super().__init__(parts, widget=_DayAndTime(inputs), required=False, require_all_fields=False)

    def compress(self, data_list: list[date | time | None]) -> str:
        day, clock = data_list or (None, None)
        if day is None and clock is None:
            return ""
        if day is None:
            raise forms.ValidationError(_("Choose a day too, or clear the time."))
        text = day.isoformat() if clock is None else f"{day.isoformat()}T{clock:%H:%M}"
        if not is_moment(text):
            raise forms.ValidationError(_("Check the year."))
        return text


def _number(field: type[forms.IntegerField], keypad: str, setting: Declaration) -> forms.Field:
    lowest, highest = setting.schema.get("minimum"), setting.schema.get("maximum")
    return field(min_value=lowest, max_value=highest, widget=forms.TextInput({"inputmode": keypad}))


def _questions(setting: Declaration, draft: Definition) -> Choices:
    """What the setting names now is offered even if it does not fit, so that it can be kept or taken off."""
    fitting = filter(lambda element: setting.questions and setting.questions(field_type(element)), draft["elements"])
    labels = {element["key"]: shorten(element["label"]) for element in fitting}
    return [*labels.items(), *((key, key) for key in setting.keys_in(draft["settings"]) if key not in labels)]


_BY_FORMAT: dict[Any, Callable[[Declaration, Settings], forms.Field]] = {
    "colour": lambda setting, stored: Colour(setting.default),
    "currency": lambda setting, stored: forms.ChoiceField(
        choices=[("", _("That of the region")), *places.currency_names(also=stored.get("currency"))]
    ),
    "image": lambda setting, stored: Image(setting.schema["pattern"]),
    "language": Language,
    "moment": lambda setting, stored: Moment(setting.name),
    "region": lambda setting, stored: forms.ChoiceField(choices=[("", _("Anywhere")), *places.region_names()]),
    "url": lambda setting, stored: Text(setting, forms.URLInput({"placeholder": "https://"})),
    "zone": lambda setting, stored: forms.ChoiceField(choices=places.zone_names(), initial=setting.default),
}
_BY_JSON_TYPE: dict[str, Callable[[Declaration], forms.Field]] = {
    "boolean": lambda setting: Tick(initial=setting.default),
    "integer": partial(_number, forms.IntegerField, "numeric"),
    "number": partial(_number, forms.FloatField, "decimal"),
    "array": Lines,
    "string": Text,
}
