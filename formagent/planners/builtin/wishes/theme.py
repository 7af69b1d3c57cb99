"""Lifts wishes about the form's look out of a message. A colour that may be an answer to a question stays in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.lifting import Wish, lift
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wishes.colours import colour_in, scheme_in
from forms_backend.themes.names import PLACES

OPENING = 200  # characters, within which a request names the form that it asks for
FIXED: dict[str, Json] = {
    "no_dark": {"color_scheme": "light"},
    "default_colour": {"accent_color": None},
    "default_look": {"accent_color": None, "color_scheme": None},
    "no_images": {"logo": None, "cover": None},
    "no_logo": {"logo": None},
    "no_cover": {"cover": None},
}


@dataclass(frozen=True)
class ThemeWish:
    words: str
    settings: Json
    place: str = ""  # for which it wants an image
    points: bool = False  # at that image, with a word such as "it"


def lift_theme(text: str, draft: Json | None, has_image: bool) -> tuple[str, list[ThemeWish]]:
    """The text without the wishes, and the wishes in order."""
    form = draft or {"elements": [], "settings": {}}
    text, in_passing = _lift_in_passing(text) if draft is None or _opens_new_form(text) else (text, [])
    rest, found = lift("theme", text, lambda wish: _is_meant(wish, form, has_image))
    if _are_options(found):
        return text, in_passing
    return rest, in_passing + [_understood(wish) for wish in found]


def _opens_new_form(text: str) -> bool:
    plain = wording.strip("filler", Span.of(_lift_in_passing(text)[0][:OPENING]))
    return wording.match("new_form", plain, "start") is not None


def _lift_in_passing(text: str) -> tuple[str, list[ThemeWish]]:
    fit = wording.match("theme_in_passing", Span.of(text.partition("\n")[0][:OPENING]), "anywhere")
    if not fit:
        return text, []
    start, end = fit.found.span("cut")
    words = fit["cut"].trim()
    if start and words.raw.istitle():  # part of a name, as in "a Red Cross form"
        return text, []
    colour = colour_in(words)
    settings = {"accent_color": colour} if colour else {"color_scheme": scheme_in(words)}
    return text[:start] + text[end:], [ThemeWish(words.raw, settings)]


def _understood(wish: Wish) -> ThemeWish:
    if wish.kind in PLACES:
        return ThemeWish(wish.words, {}, wish.kind, points=bool(wish["image"]))
    settings = {"accent_color": colour_in(wish["colour"])} if wish["colour"] else {}
    if wish["scheme"]:
        scheme = scheme_in(wish["scheme"])
        settings["color_scheme"] = None if scheme == "auto" else scheme
    return ThemeWish(wish.words, FIXED.get(wish.kind, settings))


def _is_meant(wish: Wish, form: Json, has_image: bool) -> bool:
    if wish.kind in PLACES:
        is_whole_line = not (wish.before.trim() or wish.after.trim())
        return has_image and is_whole_line if wish["bare"] else has_image or not _is_listed(wish)
    if (place := wish.kind.removeprefix("no_")) in PLACES:
        return place in form["settings"] or not _asks_about(form, f"terms.{place}_noun")
    if wish["colour"] and not colour_in(wish["colour"]):
        return False
    if not _is_ordered(wish) and wording.match("theme_guards.more_options", wish.after, "start"):
        return False
    if wording.has("theme_guards.certain", wish.fit.span):
        return not (wish["colour"].raw == wish.words and (wish.before.trim() or wish.after.trim()) and _is_listed(wish))
    if wording.has("theme_guards.colour", wish.fit.span) and _asks_about(form, "theme_guards.colour"):
        return False
    return not _is_listed(wish) and not (wish["colour"] and _may_mean_a_question(wish))


def _is_ordered(wish: Wish) -> bool:
    return wording.has("theme_guards.ordered", wish.fit.span)


def _is_listed(wish: Wish) -> bool:
    return not _is_ordered(wish) and wording.match("theme_guards.among_options", wish.before, "end") is not None


def _may_mean_a_question(wish: Wish) -> bool:
    """In "add a colour question and make it green", "it" is not the form."""
    return wording.has("theme_guards.question", wish.before) and not wording.has("terms.look_noun", wish.fit.span)


def _asks_about(form: Json, rule: str) -> bool:
    return any(wording.has(rule, Span.open(element["label"])) for element in form["elements"])


def _are_options(wishes: Sequence[Wish]) -> bool:
    """Nobody wants both "dark mode" and "light mode", unless as the options of a question."""
    bare = [_understood(wish).settings for wish in wishes if wish.kind == "look" and not _is_ordered(wish)]
    names = [name for settings in bare for name in settings]
    return len(names) > len(set(names))
