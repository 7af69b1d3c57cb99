"""Inputs whose cleaned value is spelt as a definition stores it, so that the two can be compared."""

from datetime import date, time
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _

from forms_backend.definition.schedule import moment, zone_of
from forms_backend.definition.shape import is_moment
from forms_backend.fields import Settings


class Text(forms.CharField):
    """It has no `maxlength`, with which a browser would cut pasted text short without a word."""

    def __init__(self, longest: int, *, rows: int = 1, required: bool = False, **kwargs: Any) -> None:
        too_long = _("Use at most %(limit_value)d characters. This has %(show_value)d.")
        kwargs.setdefault("widget", forms.Textarea({"rows": rows}) if rows > 1 else forms.TextInput)
        super().__init__(required=required, validators=[MaxLengthValidator(longest, too_long)], **kwargs)

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")
        return lines if isinstance(self.widget, forms.Textarea) else lines.replace("\n", "")  # as a browser does

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class _DayAndTime(forms.MultiWidget):
    def decompress(self, value: str | None) -> list[str]:
        day, _t, clock = (value or "").partition("T")
        return [day, clock]


class Moment(forms.MultiValueField):
    """A day, perhaps with a time, as ISO text without a zone."""

    def __init__(self, *, day_label: Any, time_label: Any, **kwargs: Any) -> None:
        parts = [
            forms.DateField(required=False, input_formats=["%Y-%m-%d"]),
            forms.TimeField(required=False, input_formats=["%H:%M"]),
        ]
        inputs: dict[str, Any] = {
            "day": forms.TextInput({"type": "date", "aria-label": day_label, "max": "2999-12-31"}),
            "time": forms.TextInput({"type": "time", "aria-label": time_label}),
        }
        super().__init__(parts, widget=_DayAndTime(inputs), required=False, require_all_fields=False, **kwargs)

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


def on_the_clock(text: str, settings: Settings) -> str:
    """A stored moment as `Moment` spells it: in the form's zone, to the minute. A bare day stays one."""
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return f"{moment(text, zone_of(settings)):%Y-%m-%dT%H:%M}"
