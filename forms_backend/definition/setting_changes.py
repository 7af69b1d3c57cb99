"""A sentence for each change of a form's settings. Each says the new value in full, since the chat echoes it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from forms_backend.definition.schedule import closing, opening
from forms_backend.definition.wording import Elements, moment_in_words, question_in_words
from forms_backend.fields import Settings
from forms_backend.fields.regional import currency_of


def setting_changes(old: Settings, new: Settings, elements: Elements) -> Iterator[str]:
    changed = [name for name in {**new, **old} if (old.get(name) or None) != (new.get(name) or None)]
    if "time_zone" in changed:  # the same clock time is now another moment
        changed += [name for name in ("opens_at", "closes_at") if name in new and name not in changed]
    for name in changed:
        yield _when_set(name, new, elements) if new.get(name) else _when_cleared(name)
    has_money = any(element.get("money") for element in elements.values())
    if has_money and "currency" not in changed and currency_of(new) not in (None, currency_of(old)):
        yield _when_set("currency", {"currency": currency_of(new)}, elements)


def _when_set(name: str, settings: Settings, elements: Elements) -> str:
    value = settings[name]
    if name == "opens_at" and (start := opening(settings)):
        return _("Opens on %(moment)s") % {"moment": moment_in_words(start, settings)}
    if name == "closes_at" and (end := closing(settings)):
        return _("Closes on %(moment)s") % {"moment": moment_in_words(end, settings)}
    if name == "allow_corrections":
        return _("People can correct or withdraw their response")
    if name == "seats_field":
        sentence = _("The answer to %(question)s counts against the seats")
        return sentence % {"question": question_in_words(value, elements)}
    if name == "unique_together":
        questions = " + ".join(question_in_words(key, elements) for key in value)
        return _("Only one response for each %(questions)s") % {"questions": questions}
    if name == "accent_color":
        return _("Accent colour changed to %(colour)s") % {"colour": value}
    if name == "color_scheme":
        return _("The form is always dark") if value == "dark" else _("The form is always light")
    if name in ("logo", "cover"):
        return _("New logo") if name == "logo" else _("New cover image")
    is_prose = name.endswith(("_message", "_label"))
    return _("Set the %(what)s to %(value)s") % {"what": _in_words(name), "value": f"“{value}”" if is_prose else value}


def _when_cleared(name: str) -> str:
    return {
        "allow_corrections": _("People can no longer correct or withdraw their response"),
        "seats_field": _("Each response takes one seat"),
        "accent_color": _("Accent colour changed back to the default"),
        "color_scheme": _("The form is light or dark to match each person’s device"),
        "logo": _("Removed the logo"),
        "cover": _("Removed the cover image"),
    }.get(name) or _("Cleared the %(what)s") % {"what": _in_words(name)}


def _in_words(name: str) -> str:
    return {
        "closed_message": _("message for when the form is closed"),
        "closes_at": _("deadline"),
        "currency": _("currency"),
        "full_message": _("message for when the form is full"),
        "language": _("language"),
        "max_responses": _("number of seats"),
        "opens_at": _("opening time"),
        "redirect_url": _("page to go to after sending"),
        "region": _("region"),
        "submit_label": _("text of the send button"),
        "thank_you_message": _("thank-you message"),
        "time_zone": _("time zone"),
        "unique_together": _("rule against repeated responses"),
    }[name]
