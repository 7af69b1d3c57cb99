"""A form's title, settings and look as inputs, and the `set` operation for those that were changed."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from forms_backend import limits, places
from forms_backend.definition import Definition
from forms_backend.definition.answer_kinds import answer_kind
from forms_backend.definition.edits import Operation
from forms_backend.definition.hints import shorten
from forms_backend.definition.schedule import closing, opening
from forms_backend.definition.shape import is_web_address
from forms_backend.editor.look_form import LookForm
from forms_backend.editor.setting_fields import Moment, Text, on_the_clock
from forms_backend.fields import Element, field_type

HEADING = ("name", "description")
MOMENTS = ("opens_at", "closes_at")


class SettingsForm(LookForm):
    """Each field is named as in the definition."""

    name = Text(
        limits.MAX_NAME_LENGTH,
        label=_("Title"),
        required=True,
        error_messages={"required": _("Give the form a title.")},
    )
    description = Text(limits.MAX_PROSE_LENGTH, rows=3, label=_("Description"))

    opens_at = Moment(
        label=_("Opens on"),
        day_label=_("Opening day"),
        time_label=_("Opening time"),
        help_text=_("Leave it empty to open as soon as you publish."),
    )
    closes_at = Moment(
        label=_("Closes on"),
        day_label=_("Closing day"),
        time_label=_("Closing time"),
        help_text=_("Without a time, it closes at the end of that day."),
    )
    closed_message = Text(limits.MAX_PROSE_LENGTH, rows=2, label=_("Message once it is closed"))

    max_responses = forms.IntegerField(
        label=_("Number of seats"),
        help_text=_("Leave it empty for no limit. Seats for one option are set in its question."),
        min_value=1,
        max_value=limits.MAX_SEATS,
        required=False,
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    seats_field = forms.ChoiceField(label=_("Each response takes"), required=False)
    full_message = Text(limits.MAX_PROSE_LENGTH, rows=2, label=_("Message once it is full"))

    unique_together = forms.MultipleChoiceField(
        label=_("One response per…"),
        help_text=_("A response is refused if an earlier one gave the same answers to all the ticked questions."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    submit_label = Text(limits.MAX_NAME_LENGTH, label=_("Text of the send button"))
    thank_you_message = Text(limits.MAX_PROSE_LENGTH, rows=2, label=_("Thank-you message"))
    redirect_url = Text(
        limits.MAX_LINE_LENGTH,
        label=_("Page to go to afterwards"),
        widget=forms.URLInput({"placeholder": "https://"}),
    )
    allow_corrections = forms.BooleanField(
        label=_("Let people correct or withdraw their response"),
        help_text=_("They get a private link, which works until the form closes."),
        required=False,
    )

    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("For the form’s buttons, errors and receipts. Your questions are not translated."),
        choices=[("en", "English"), ("zh-hans", "简体中文")],
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("For opening and closing, and for the times of responses."),
        choices=places.zone_names,
    )
    region = forms.ChoiceField(
        label=_("Region"),
        help_text=_("For phone numbers without a country code, and the order of dates."),
        choices=lambda: [("", _("Anywhere")), *places.region_names()],
        required=False,
    )
    currency = forms.ChoiceField(label=_("Currency"), required=False)

    def __init__(self, draft: Definition, data: Any = None) -> None:
        super().__init__(data, initial=_shown(draft), auto_id="setting-%s", use_required_attribute=False)
        self.stored, elements = draft["settings"], draft["elements"]
        self.unique_alone = [shorten(element["label"]) for element in elements if element.get("unique")]
        numbers = self._questions("seats_field", [item for item in elements if answer_kind(item) == "number"])
        as_many = _("As many as the answer to “%(label)s”")
        seats = [("", _("One seat")), *((key, as_many % {"label": label}) for key, label in numbers)]
        comparable = [item for item in elements if field_type(item).is_stored]
        currencies = places.currency_names(also=self.stored.get("currency"))
        self._offer("seats_field", seats)
        self._offer("unique_together", self._questions("unique_together", comparable))
        self._offer("currency", [("", _("That of the region")), *currencies])

    def clean_unique_together(self) -> list[str]:
        keys: list[str] = self.cleaned_data["unique_together"]
        if len(keys) > limits.MAX_UNIQUE_TOGETHER:
            raise forms.ValidationError(_("Tick at most %(most)d questions.") % {"most": limits.MAX_UNIQUE_TOGETHER})
        return keys

    def clean_redirect_url(self) -> str:
        address: str = self.cleaned_data["redirect_url"]
        if address and not is_web_address(address):
            raise forms.ValidationError(_("Write it like “%(example)s”.") % {"example": "https://example.org/thanks"})
        return address

    def clean(self) -> None:
        # Dates that were crossed already must not stand in the way of another change.
        if any(self._is_changed(name) for name in MOMENTS if name in self.cleaned_data):
            opens, closes = opening(self.cleaned_data), closing(self.cleaned_data)
            if opens and closes and closes <= opens:
                self.add_error("closes_at", _("The form would close before it opens."))

    def operations(self) -> list[Operation]:
        """Of a valid form. What was left as shown is left out, so that it cannot undo anybody's work."""
        changed = [name for name in self.fields if self._is_changed(name)]
        if "time_zone" in changed:  # The times keep their reading, also one that was stored with an offset.
            changed += [name for name in MOMENTS if self.cleaned_data[name] != self.stored.get(name, "")]
        settings = {name: self.cleaned_data[name] or None for name in changed}
        changes = {name: settings.pop(name) for name in HEADING if name in settings}
        return [{"op": "set", "changes": changes | ({"settings": settings} if settings else {})}] if changed else []

    def _is_changed(self, name: str) -> bool:
        if name in MOMENTS:
            return bool(self.cleaned_data[name] != self.initial.get(name, ""))
        return name in self.changed_data

    def _questions(self, name: str, fitting: list[Element]) -> list[tuple[str, str]]:
        """What the setting names now is offered even if it does not fit, so that it can be kept or taken off."""
        named = self.stored.get(name, [])
        labels = {element["key"]: shorten(element["label"]) for element in fitting}
        return [
            *labels.items(),
            *((key, key) for key in ([named] if isinstance(named, str) else named) if key not in labels),
        ]

    def _offer(self, name: str, choices: list[tuple[str, Any]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


def _shown(draft: Definition) -> dict[str, Any]:
    settings = draft["settings"]
    return {
        "time_zone": "UTC",
        **settings,
        **{name: on_the_clock(settings[name], settings) for name in MOMENTS if name in settings},
        **{name: draft.get(name) for name in HEADING},
    }
