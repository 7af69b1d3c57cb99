"""Wishes about the form's settings. A rule under `settings` is named after its setting; with no value it clears it."""

from collections.abc import Callable
from datetime import datetime

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wishes import dates, places
from forms_backend.definition import schedule
from forms_backend.definition.wording import moment_in_words
from forms_backend.limits import MAX_NAME_LENGTH

NAMED: dict[str, Callable[[Span], str | None]] = {
    "time_zone": places.zone_named,
    "region": places.region_named,
    "currency": places.currency_named,
    "language": places.language_named,
}
MOMENTS = {"opens_at": schedule.opening, "closes_at": schedule.closing}


def lift_settings(text: str) -> tuple[str, list[Wish]]:
    return lift("settings", text, _is_meant)


def _is_meant(wish: Wish) -> bool:
    if wording.match("setting_guards.other_subject", wish.before, "end"):
        return False
    if wish["name"]:
        return NAMED[wish.kind](wish["name"]) is not None
    return all(dates.parts_of(wish[slot]) for slot in ("when", "until") if wish[slot])


def apply_settings(wishes: list[Wish], sketch: Sketch, current: Json, now: datetime) -> None:
    """Dates come last, because they are read in the zone and region that the same message may set."""
    for wish in sorted(wishes, key=lambda wish: bool(wish["when"] or wish["unit"])):
        if wish["when"]:
            _set_moment(wish.kind, wish["when"], wish, sketch, current, now)
            if wish["until"]:
                _set_moment("closes_at", wish["until"], wish, sketch, current, now)
        elif wish["unit"]:
            _postpone(wish, sketch, current)
        else:
            sketch.set(wish.kind, _value(wish), wish.words)
        if wish.kind == "language" and _needs_translating(sketch):
            sketch.leftovers.append(wish.words)
            sketch.assumptions.append(_("I changed the language of the buttons, but I cannot translate the questions."))


def _value(wish: Wish) -> str | bool | None:
    if wish["name"]:
        return NAMED[wish.kind](wish["name"])
    if address := wish["address"].unquoted().raw:
        return address if "://" in address else f"https://{address}"
    if words := wish["words"]:
        ending = wish.after.raw[:1] if wish.after.surface.startswith("!") else ""
        text = words.unquoted().raw if words.is_quoted else capitalised(words.raw) + ending
        return text[:MAX_NAME_LENGTH] if wish.kind == "submit_label" else text
    return True if wish["on"] else None


def _needs_translating(sketch: Sketch) -> bool:
    language = str(sketch.settings["language"]).partition("-")[0]
    return not any(wording.SCRIPTS[language].search(Span.open(field.label).surface) for field in sketch.fields)


def _set_moment(name: str, words: Span, wish: Wish, sketch: Sketch, current: Json, now: datetime) -> None:
    parts = dates.parts_of(words)
    if "zone" in parts:
        sketch.set("time_zone", places.zone_named(parts["zone"]["zone"]), wish.words)
    settings = current | sketch.settings
    now = now.astimezone(schedule.zone_of(settings))
    old, opens = MOMENTS[name](settings), schedule.opening(settings)
    # "Opens Monday and closes Friday" means the Friday after that Monday.
    start = opens if name == "closes_at" and opens and opens > now and "opens_at" in sketch.settings else now
    counts_from_today = parts.keys() & {"ahead", "near_day"} or any(fit["next"] for fit in parts.values())
    usual_day = old.date() if old and old > now else None
    moment = dates.moment_of(parts, now if counts_from_today else start, settings.get("region"), usual_day)
    if not moment or moment.has_passed(now):
        sketch.impossible.append(wish.words)
        sketch.assumptions.append(_("“%s” is not a date in the future, so I did not set it.") % words.raw)
        return
    sketch.set(name, moment.iso, wish.words)
    if moment.is_guessed and (meant := MOMENTS[name](settings | {name: moment.iso})):
        said = {"words": words.raw, "moment": moment_in_words(meant, settings)}
        sketch.assumptions.append(_("I took “%(words)s” to mean %(moment)s.") % said)


def _postpone(wish: Wish, sketch: Sketch, current: Json) -> None:
    settings = current | sketch.settings
    old = schedule.closing(settings)
    if not old:
        sketch.leftovers.append(wish.words)
        return
    later = dates.shifted(old, wish.fit)
    is_whole_day = later.time() == datetime.max.time()
    sketch.set("closes_at", dates.Moment(later.date(), None if is_whole_day else later.time()).iso, wish.words)
