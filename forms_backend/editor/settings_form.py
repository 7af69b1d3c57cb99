"""A form's title, settings and look as inputs, and the `set` operation for those that were changed."""

from typing import Any, cast

from django import forms
from django.utils.translation import gettext as _

from forms_backend.definition.hints import shorten
from forms_backend.definition.schedule import closing, opening
from forms_backend.editor.setting_fields import field_for, on_the_clock
from forms_backend.schema import FORM_PROPERTIES, SETTINGS, Definition, Operation, Settings
from forms_backend.schema.settings import GROUPS

MOMENTS = [name for name, setting in SETTINGS.items() if setting.format == "moment"]
# Translations have a screen of their own.
IN_PANEL = {name: setting for name, setting in SETTINGS.items() if setting.format != "translations"}


class SettingsForm(forms.Form):
    """It has a field for each declaration, named as in the definition."""

    def __init__(self, draft: Definition, data: Any = None) -> None:
        super().__init__(data, initial=_shown(draft), auto_id="setting-%s", use_required_attribute=False)
        self.stored = draft["settings"]
        self.unique_alone = [shorten(element["label"]) for element in draft["elements"] if element.get("unique")]
        self.fields = {name: field_for(declared, draft) for name, declared in (FORM_PROPERTIES | IN_PANEL).items()}
        self.fields["name"].error_messages["required"] = _("Give the form a title.")

    def groups(self) -> list[tuple[str, Any, list[forms.BoundField]]]:
        """The name, heading and inputs of each section."""
        return [
            (group, heading, [self[name] for name, setting in IN_PANEL.items() if setting.group == group])
            for group, heading in GROUPS.items()
        ]

    def clean(self) -> None:
        # Dates that were crossed already must not stand in the way of another change.
        if any(self._is_changed(name) for name in MOMENTS if name in self.cleaned_data):
            typed = cast(Settings, self.cleaned_data)
            opens, closes = opening(typed), closing(typed)
            if opens and closes and closes <= opens:
                self.add_error("closes_at", _("The form would close before it opens."))

    def operations(self) -> list[Operation]:
        """Of a valid form. What was left as shown is left out, so that it cannot undo anybody's work."""
        changed = [name for name in self.fields if self._is_changed(name)]
        if "time_zone" in changed:  # The times keep their reading, also one that was stored with an offset.
            changed += [name for name in MOMENTS if self.cleaned_data[name] != self.stored.get(name, "")]
        settings = {name: self._value(name) for name in changed}
        changes = {name: settings.pop(name) for name in FORM_PROPERTIES if name in settings}
        return [{"op": "set", "changes": changes | ({"settings": settings} if settings else {})}] if changed else []

    def _is_changed(self, name: str) -> bool:
        if name in MOMENTS:
            return bool(self.cleaned_data[name] != self.initial.get(name, ""))
        return name in self.changed_data

    def _value(self, name: str) -> Any:
        """None clears a setting that was emptied, or switched back to its default."""
        value = self.cleaned_data[name]
        return None if value in ("", []) or (isinstance(value, bool) and value is SETTINGS[name].default) else value


def _shown(draft: Definition) -> dict[str, Any]:
    settings = draft["settings"]
    return {
        **{name: draft.get(name) for name in FORM_PROPERTIES},
        **settings,
        **{name: on_the_clock(settings, name) for name in MOMENTS if name in settings},
    }
