"""What is about the whole form: its name, description, times, seats, wording and look."""

import re
from collections.abc import Callable
from datetime import datetime, time
from typing import Any

from django.utils.translation import gettext as _

from formagent.folding import fold
from formagent.planners.builtin import wording
from formagent.planners.builtin.editing import new_wording, respelt
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.references import anything, mentioned, subjects
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values import colours, dates, places
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.workspace import Declined, Workspace, kind_of, shifted
from formagent.planners.images import images_in_reach, waiting_images
from forms_backend.definition import schedule
from forms_backend.definition.wording import moment_in_words
from forms_backend.schema import SETTINGS

MOMENTS: dict[str, Callable[[Any], datetime | None]] = {"opens_at": schedule.opening, "closes_at": schedule.closing}
# An act may name a setting together with its value, as `show_marks__never` does.
CHOICES = {f"{name}__{value}": (name, value) for name, one in SETTINGS.items() for value in one.schema.get("enum", ())}


def _address(words: Span) -> str | None:
    found = re.search(r"(https?://)?[\w-]+(\.[\w-]+)+[^\s\"”，。]*", words.raw, re.ASCII)
    return ("" if found[1] else "https://") + found[0].rstrip(".,") if found else None


# How the value of a setting is read, by the format in its declaration.
READERS: dict[str | None, Callable[[Span], object]] = {
    "colour": colours.colour_in,
    "zone": places.zone_named,
    "region": places.region_named,
    "currency": places.currency_named,
    "language": places.language_named,
    "url": _address,
}


def heading(work: Workspace, act: Act) -> None:
    """The form's name or description. The date and place of an event are added to the description."""
    part, wrong = "name" if act.name == "name" else "description", fold(act.words("it"))
    if wrong and act.all("new", "value") and wrong in fold(work.form.get(part, "")):  # only these words change
        work.do(act, "set", changes={part: respelt(work.form[part], wrong, act.words("new", "value"))})
        return
    if act.name == "name":
        said = work.message.text.replace(act.words("new"), " ")
        if not wording.cue("naming", said) and (named := mentioned(work, said, anything, entries=True)):
            work.update(act, named[0], label=new_wording(act))  # the words are about a question or an option
            return
        parts = act.all("new")  # a colon in a title may have cut it in two
        is_split = len(parts) == 2 and not any(map(str.isalnum, work.message.text[parts[0].end : parts[1].start]))
        name = work.message.text[parts[0].start : parts[1].end] if is_split else new_wording(act)
        work.do(act, "set", changes={"name": name})
        return
    old = work.form.get("description") if act.name == "event" or act.mode == "up" else None
    text = None if act.mode == "off" else new_wording(act)
    work.do(act, "set", changes={"description": f"{old}\n{text}" if old and text else text})


def setting(work: Workspace, act: Act) -> None:
    """Any declared setting, by its type and format."""
    declared, words = SETTINGS[act.name], Span.of(act.words("value", "new", "bound", "seats").strip())
    value: object
    if declared.schema["type"] == "boolean":
        value = act.mode != "off"
        value = None if value == declared.default else value
    elif act.mode == "off":
        value = None
    elif suits := declared.questions:
        value = subjects(work, act, lambda element: suits(kind_of(element)))[0].key
    elif declared.format == "image":
        value = _image(work, act)
    elif declared.format == "moment":
        value = _moment(work, act, words)
    elif declared.choices:
        value = colours.scheme_in(words or Span.open(act.text))
    elif declared.schema["type"] == "integer":
        value = shifted(work.settings.get(act.name), count_of(words) or _unread(words or act), act.mode)
    elif act.name == "access_code":
        value = _code(act)
    elif declared.format in READERS:
        read = READERS[declared.format]
        value = read(words) or read(Span.open(act.text)) or _unread(words or act)
    else:
        value = new_wording(act)
    work.set(act, **{act.name: value})
    _follow_through(work, act, value)


def _follow_through(work: Workspace, act: Act, value: object) -> None:
    if SETTINGS[act.name].format == "language" and value:
        only_buttons = _("I changed the language of the buttons, but I cannot translate the questions.")
        if value not in ("en", "zh-hans"):  # There is no telling whether they are in it already.
            work.remark(only_buttons)
        elif work.sample.isascii() != (value == "en"):
            work.leave(act.text, only_buttons)
            work.reading.needs_model = True
    if act.name == "redirect_url" and value and not wording.cue("afterwards", work.message.text):
        act.confidence = 0  # it may be a link for the description
    if act.name == "waiting_list" and value and not act.all("it"):  # "12 places, with a waiting list"
        places = wording.match("places", Span.open(act.text), "anywhere")
        if seats := places["count"].raw if places else act.words("seats"):
            work.set(act, max_responses=count_of(seats))
    if act.name == "max_responses" and value and work.reading.intent == "create":
        _count_parties(work, act)
    elif act.name == "max_responses" and act.mode == "set" and not _counts_heads(work, act):
        act.confidence = 0  # "cap it at two" may be about a question


def _counts_heads(work: Workspace, act: Act) -> bool:
    asks_a_number = any(kind_of(element).answer_kind == "number" for element in work.questions)
    return wording.cue("heads", act.text if asks_a_number else work.message.text)


def _code(act: Act) -> str:
    """It is in quotation marks, or marked, or else it is the one word with a digit or all in capitals."""
    found = re.findall(r'["“]([^"”]+)["”]', act.text) or [mark.text for mark in act.all("value", "new")]
    found = found or re.findall(r"\b(?:\w*\d\w*|[A-Z]{4,})\b", act.text, re.ASCII)
    if len(found) != 1:
        raise Declined(_("Tell me the code, in quotation marks."))
    return str(found[0])


def choice(work: Workspace, act: Act) -> None:
    name, value = CHOICES[act.name]
    work.set(act, **{name: None if act.mode == "off" or value == SETTINGS[name].default else value})


def _unread(words: Span | Act) -> Any:
    said = words.raw if isinstance(words, Span) else words.text
    raise Declined(_("I could not read a value in “%s”. Try saying it another way.") % said)


def _count_parties(work: Workspace, act: Act) -> None:
    """With "80 seats", a question about the size of the party counts against them."""
    parties = [
        e
        for e in work.questions
        if "group" not in e and kind_of(e).answer_kind == "number" and wording.cue("party", e["label"])
    ]
    if parties and wording.cue("seats", act.text):
        work.set(act, seats_field=parties[0]["key"])


def _image(work: Workspace, act: Act) -> str:
    if not (images := (images_in_reach if wording.cue("pointing", act.text) else waiting_images)(work.situation)):
        raise Declined(_("To add a logo or a cover image, attach the picture with the paperclip and say which it is."))
    placed = [other for other in work.message.acts if other.name in ("logo", "cover") and other.start < act.start]
    return images[len(placed) % len(images)]


def _moment(work: Workspace, act: Act, words: Span) -> str:
    settings: Any = work.settings
    now, old = work.situation.now.astimezone(schedule.zone_of(settings)), MOMENTS[act.name](settings)
    old_clock = old.time() if old and "T" in settings[act.name] else None
    parts = dates.parts_of(words)
    if not parts and act.name == "closes_at":  # to stop "after Friday" is to close on Friday
        parts = dates.parts_of(wording.strip("afterwards", words))
    if old and (length := wording.match("duration", words, "anywhere")) and (act.mode != "set" or not parts):
        later = dates.shifted(old, length, -1 if act.mode == "down" else 1)
        return dates.Moment(
            later.date(), later.time() if old_clock or later.time() not in (time.min, time.max) else None
        ).iso
    if not parts:
        _unread(words or act)
    if "zone" in parts:
        work.set(act, time_zone=places.zone_named(parts["zone"]["zone"]))
        settings = work.settings
        now = now.astimezone(schedule.zone_of(settings))
    # "Opens Monday and closes Friday" means the Friday after that Monday. "Make it the 20th" stays near the old day.
    start, opens = now, schedule.opening(settings)
    if not (parts.keys() & {"ahead", "near_day"} or any(fit["next"] for fit in parts.values())):
        if act.name == "closes_at" and opens and opens > now:
            start = opens
        if (near := old or schedule.closing(settings)) and "weekday" not in parts:
            start = max(start, dates.lead_up_to(near, parts))
    moment = dates.moment_of(parts, start, settings.get("region"), old.date() if old and old > now else None)
    if not moment or moment.has_passed(now):
        raise Declined(_("“%s” is not a date in the future, so I did not set it.") % words.raw)
    moment.clock = moment.clock or old_clock
    if moment.is_guessed and (meant := MOMENTS[act.name](settings | {act.name: moment.iso})):
        work.remark(
            _("I took “%(words)s” to mean %(moment)s.")
            % {"words": words.raw, "moment": moment_in_words(meant, settings)}
        )
    return moment.iso
