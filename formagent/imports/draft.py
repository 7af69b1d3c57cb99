"""The form that an importer is putting together, and the account of what did not come along."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.imports.expressions import number_in
from formagent.imports.logic import Json, Logic, NotCarried, all_of, replaced, within_limits
from formagent.imports.rules import Rules, kind_of
from forms_backend import languages, limits
from forms_backend.definition.cascade import forget
from forms_backend.definition.checks import validate
from forms_backend.definition.hints import shorten
from forms_backend.definition.keys import Names
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.piping import can_be_quoted, mention
from forms_backend.definition.proof.structure import structure_problems
from forms_backend.definition.schema import properties_of
from forms_backend.definition.translations import source_texts
from forms_backend.errors import InvalidDefinition, TooLarge
from forms_backend.schema import as_json

Wording = str | dict[str, str] | None  # by language; "" is the form's own

_KEY = re.compile(r"[^\W_][\w.-]{0,63}")
_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d|/tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:[abipu]|br|div|em|font|h\d|hr|img|li|[ou]l|span|strong|su[bp]|t[dhr]|table|tbody)"
    r"(?:\s[^<>=]*=[^<>]*|\s*/?)>",  # "a<b and b>c" holds none
    re.IGNORECASE,
)
_NEED_THE_REST = ("unknown_reference", "missing_reference")
_CORE = ("key", "type", "label", "required", "options", "rows", "elements", "formula")
_ROUNDS = 4


@dataclass
class Imported:
    format: str
    definition: Json
    not_imported: list[str]
    counts: Counter[str] = field(default_factory=Counter)  # of questions, responses and rules; “… lost” too


@dataclass(frozen=True)
class Gate:
    """When something is shown. If part of that was lost it is shown more widely, so it must not be required."""

    condition: Logic = True
    is_lost: bool = False

    def __and__(self, other: "Gate") -> "Gate":
        return Gate(all_of([self.condition, other.condition]), self.is_lost or other.is_lost)


class Draft:
    def __init__(self, name: str) -> None:
        self.form: Json = {"name": name[: limits.MAX_NAME_LENGTH].strip() or "-", "elements": [], "settings": {}}
        self.settings: Json = self.form["settings"]
        self.notes: list[str] = []
        self.counts = Counter[str]()
        self.pipe: Callable[[str], str] = lambda text: text  # rewrites the tool's mentions of answers
        self.has_html = False  # whether the tool's wording may be HTML
        self._keys = Names([])
        self._translations: dict[str, dict[str, str]] = {}

    # Wording

    def text(self, wording: Wording, longest: int = limits.MAX_PROSE_LENGTH) -> str:
        """In the form's language. The other languages are kept as its translations."""
        texts = {
            tag: _plain(str(text)) if self.has_html else str(text).strip()
            for tag, text in (wording if isinstance(wording, dict) else {"": wording or ""}).items()
        }
        texts = {tag: self.pipe(text) for tag, text in texts.items() if text}
        own = texts.get("") or texts.get(self.settings.get("language", "")) or next(iter(texts.values()), "")
        if len(own) > longest:
            self.note(own, _("Its wording was cut to %(most)s characters.") % {"most": longest})
            own = own[:longest].strip()
        for tag, text in texts.items():
            if tag and tag != self.settings.get("language") and languages.is_language(tag):
                self._translations.setdefault(tag, {}).setdefault(own, text[:longest])
        return own

    def head(self, name: Wording, description: Wording = None) -> None:
        self.form["name"] = self.text(name, limits.MAX_NAME_LENGTH) or self.form["name"]
        self.form["description"] = self.text(description)

    def configure(self, **settings: Any) -> None:
        for name, value in settings.items():
            if reason := _refusal([], {name: value}):
                self.note(self.form["name"], reason)
            elif value not in (None, ""):
                self.settings[name] = value

    def thanks(self) -> str:
        """For an ending that has no words of its own."""
        return "感谢您的填写！" if self.is_chinese else "Thank you!"

    def other(self) -> Json:
        return self.option("other", "其他" if self.is_chinese else "Other", other=True)

    @property
    def is_chinese(self) -> bool:
        language = self.settings.get("language")
        return language.startswith("zh") if language else bool(re.search("[\u4e00-\u9fff]", self.form["name"]))

    def quote(self, target: Any, found: re.Match[str]) -> str:
        """What stands for an answer in wording. The first group of `found` is the tool's name for it."""
        if isinstance(target, dict) and can_be_quoted(cast(Any, target)):
            return mention(target["key"])
        self.note(found.string, _("It quotes “%(name)s”, which cannot be shown here.") % {"name": found[1]})
        return "…"

    def option(self, value: Any, label: Wording = None, **more: Any) -> Json:
        value = str(value).lower() if isinstance(value, bool) else str(value).strip()
        text = self.text(label, limits.MAX_OPTION_LENGTH) or value
        return {"value": value[: limits.MAX_OPTION_LENGTH], "label": text} | {
            name: is_set for name, is_set in more.items() if is_set
        }

    # The account

    def note(self, label: str, text: str) -> None:
        self.notes.append(_("“%(label)s”: %(error)s") % {"label": shorten(" ".join(label.split())), "error": text})

    def leave_out(self, label: str, reason: str, is_question: bool = True) -> None:
        self.counts.update(["questions", "questions lost"] * is_question)
        self.note(label, _("It was left out. %(reason)s") % {"reason": reason})

    @contextmanager
    def rule(self, label: str, loss: str, count: int = 1) -> Iterator[None]:
        """Around the translating of one rule. Change the form only at its end, so that it is all or nothing."""
        self.counts.update({"rules": count, loss: count})
        try:
            yield
        except (NotCarried, RecursionError) as reason:
            self.counts.update({"rules lost": count, f"{loss} lost": count})
            self.note(label, f"{loss} {reason if isinstance(reason, NotCarried) else ''}".strip())

    def lose(self, label: str, loss: str, reason: NotCarried) -> None:
        with self.rule(label, loss):
            raise reason

    def gate(self, label: str, translate: Callable[[], Logic], around: Gate) -> Gate:
        with self.rule(label, lost_condition()):
            gate = around & Gate(translate())
            within_limits(gate.condition)
            return gate
        return around & Gate(is_lost=True)

    # Elements

    def add(self, name: Any, element: Json, gate: Gate | None = None, into: list[Json] | None = None) -> Json | None:
        """The element as it was added, with whichever of its properties are sound. None if it was left out."""
        kind, label, gate = kind_of(element), element["label"], gate or Gate()
        if len(self._keys.taken) > 2 * limits.MAX_ELEMENTS:
            raise too_many_questions()
        if gate.condition is False:
            if kind.is_input:
                self.leave_out(label, never_shown())
            return None
        if kind.starts_page and not label:
            number = 1 + sum(kind_of(each).starts_page or not place for place, each in enumerate(self.form["elements"]))
            label = f"第 {number} 页" if self.is_chinese else f"Page {number}"
        if len(label) > kind.longest_label:
            self.note(label, _("Its wording was cut to %(most)s characters.") % {"most": kind.longest_label})
        element = {"label": label[: kind.longest_label].strip()} | {
            part: value
            for part, value in element.items()
            if value not in (None, "", []) and part in ("type", "required", *properties_of(kind))
        }
        for part, value in element.items():  # Files that were edited by hand have numbers in quotes.
            if properties_of(kind).get(part, {}).get("type") in ("integer", "number") and number_in(value) is not None:
                element[part] = number_in(value)
        element["key"] = self._key(str(name or ""), label, kind.name)
        if "options" in element:
            element["options"] = _told_apart(element["options"])
        if "rows" in element:
            element["rows"] = _told_apart(element["rows"])
        if (sound := self._sound(element, is_repeated=into is not None)) is None:
            return None
        sound["required"] = bool(sound.get("required")) and not gate.is_lost
        if gate.condition is not True:
            sound["show_if"] = gate.condition
        self.counts["questions"] += kind.is_input and "elements" not in sound
        (self.form["elements"] if into is None else into).append(sound)
        return sound

    def amend(self, element: Json, changes: Json) -> None:
        """Raises `NotCarried` unless the element can take all of them."""
        if reason := _refusal([element | changes]):
            raise NotCarried(reason)
        element |= changes

    def _key(self, name: str, label: str, fallback: str) -> str:
        if _KEY.fullmatch(name) and name not in self._keys.taken:
            self._keys.taken.add(name)
            return name
        return self._keys.claim(name or label, fallback)

    def _sound(self, element: Json, is_repeated: bool) -> Json | None:
        def refusal(tried: Json) -> str:
            beside = [{"type": "text", "label": "-"}, tried]
            return _refusal([{"type": "group", "label": "-", "elements": beside} if is_repeated else tried])

        if not refusal(element):
            return element
        core = {part: element[part] for part in element if part in _CORE}
        if reason := refusal(core):
            self.leave_out(element["label"], reason, kind_of(element).is_input)
            return None
        for part in sorted(element.keys() - core.keys(), key=lambda part: (part in ("default", "correct"), part)):
            if reason := refusal(core | {part: element[part]}):
                self.note(element["label"], _("Its “%(name)s” was left out.") % {"name": part} + f" {reason}")
            else:
                core[part] = element[part]
        return core

    def calculate(self, name: str, element: Json, rules: Rules, gate: Gate, into: list[Json] | None = None) -> Json:
        """`rules` made the element's formula. Raises `NotCarried` if the form cannot hold it."""
        within_limits(element["formula"])
        if (added := self.add(name, {"type": "calculated", **element}, gate, into)) is None:
            raise NotCarried(never_shown())
        for question, prices in rules.prices:
            question["options"] = [option | {"price": prices[option["value"]]} for option in question["options"]]
            question["hide_prices"] = not element.get("money")
        return added

    # The end

    def finish(self, format: str) -> Imported:
        if len(self.form["elements"]) > limits.MAX_ELEMENTS:
            raise too_many_questions()
        form = as_json(normalise(self.form))
        for _round in range(_ROUNDS):
            if not self._mend(form):
                break
        if not form["elements"]:
            message = _("That file has no question that can be imported.")
            raise InvalidDefinition(message, code="no_questions", hint=" ".join(self.notes[:3]))
        if self._translations:
            used = source_texts(cast(Any, form))
            form["settings"]["translations"] = {
                tag: {text: texts[text] for text in used if text in texts}
                for tag, texts in list(self._translations.items())[: limits.MAX_TRANSLATIONS]
            }
        return Imported(format, form, list(dict.fromkeys(self.notes)), self.counts)

    def _mend(self, form: Json) -> bool:
        """What only shows in the whole form. Returns whether anything was changed."""
        errors = [problem for problem in validate(cast(Any, form)).problems if problem.severity == "error"]
        by_key = {element["key"]: element for element in form["elements"]}
        by_key |= {f"{key}.{child['key']}": child for key in by_key for child in by_key[key].get("elements", ())}
        gone, is_changed = set(), False
        for problem in errors:
            if (element := by_key.pop(problem.element, None)) is None:
                continue
            kind = kind_of(element)
            if problem.code == "unreachable" or kind.ends_form or kind.is_calculated:
                gone.add(element["key"])
                self.counts["questions lost"] += kind.is_input
                reason = never_shown() if problem.code == "unreachable" else problem.message
                self.note(element["label"], _("It was left out. %(reason)s") % {"reason": reason})
            elif lost := [element.pop(part) for part in ("show_if", "depends_on", "not_before") if part in element]:
                self.counts.update({"rules lost": len(lost), f"{lost_condition()} lost": len(lost)})
                self.note(element["label"], f"{lost_condition()} {problem.message}")
                element["required"], is_changed = False, True
        _remove(form, gone)
        return is_changed or bool(gone)


def lost_condition() -> str:
    return _("Its condition was left out, so it is optional and shown more often than before.")


def lost_limit() -> str:
    return _("Its check of the answer was left out.")


def lost_formula() -> str:
    return _("This calculation was left out.")


def now_shown() -> str:
    return _("This total was hidden there, and here respondents see it.")


def never_shown() -> str:
    return _("It is never shown.")


def unknown_type(name: Any) -> str:
    return _("There is no kind of question here like “%(name)s”.") % {"name": shorten(name)}


def too_many_questions() -> TooLarge:
    message = _("That form has more than %(most)s questions and headings.") % {"most": limits.MAX_ELEMENTS}
    return TooLarge(message, hint=_("Split it into smaller forms."))


def _plain(text: str) -> str:
    if _TAG.search(text):
        text = html.unescape(_TAG.sub("", _BREAK.sub("\n", text)))
    return text.strip()


def _told_apart(given: list[Json]) -> list[Json]:
    """Other tools let two options have one label."""
    options = [dict(items) for items in dict.fromkeys(tuple(option.items()) for option in given)]
    counts = Counter((option["label"], option.get("parent")) for option in options)
    for option in options:
        if counts[option["label"], option.get("parent")] > 1:
            option["label"] = f"{option['label']} ({option.get('value', '')})"[-limits.MAX_OPTION_LENGTH :]
    return options


def _refusal(elements: list[Json], settings: Json | None = None) -> str:
    """What is wrong with them, looked at without the rest of the form."""
    try:
        alone = normalise({"name": "-", "elements": elements, "settings": settings or {}})
    except InvalidDefinition as error:
        return error.problems[0].message if error.problems else error.message
    own = (problem for problem in structure_problems(alone) if problem.severity == "error" and problem.element)
    return next((problem.message for problem in own if problem.code not in _NEED_THE_REST), "")


def _remove(form: Json, keys: set[str]) -> None:
    """They were never answered, so every comparison with them is false."""
    for holder in (form, *(element for element in form["elements"] if "elements" in element)):
        holder["elements"] = [element for element in holder["elements"] if element["key"] not in keys]
    for element in (each for top in form["elements"] for each in (top, *top.get("elements", ()))):
        left = replaced(element.pop("show_if", True), lambda part: part["field"] not in keys and part)
        if isinstance(left, dict):
            element["show_if"] = left
    for key in keys:
        forget(cast(Any, form), key)
