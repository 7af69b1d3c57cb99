"""Replies that change nothing: about the form, about the product, small talk, and why something cannot be done."""

from dataclasses import replace
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from formagent import help
from formagent.agent.contracts import Json
from formagent.planners.builtin import references, wording
from formagent.planners.builtin.consent import consented_tools
from formagent.planners.builtin.context import last_change
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.similarity import closeness, coverage
from formagent.planners.builtin.workspace import LISTS, Ambiguous, Declined, Target, Workspace, kind_of
from forms_backend.definition.diff import changes
from forms_backend.definition.groups import flat
from forms_backend.definition.marking import is_quiz
from forms_backend.definition.wording import condition_in_words, formula_in_words
from forms_backend.fields.regional import in_money
from forms_backend.schema import PROPERTIES, SETTINGS

CLOSE_ENOUGH = 0.42  # for a question to be one that a help entry answers
# The properties that a question about each act is after. Options have some of them.
ASKED = {
    "required": ("required",),
    "show": ("show_if",),
    "limit": ("min", "max", "min_length", "max_length"),
    "options": LISTS,
    "price": ("price",),
    "seats": ("capacity",),
    "help": ("help",),
    "unique": ("unique",),
    "one_each": ("unique",),
    "accept": ("accept",),
    "default": ("default",),
    "correct": ("correct",),
    "points": ("points",),
    "explanation": ("explanation",),
    "shuffle": ("shuffle",),
}
# The help entry that tells of each act, for when the form holds no answer.
ENTRIES = {
    **{"payment": "payments", "messages": "cannot", "integration": "integrations", "design": "look"},
    **{"anonymous": "anonymity", "notify": "notifications", "receipts": "receipts", "webhook": "integrations"},
    **{"share_form": "colleagues", "export": "exporting", "close": "closing", "link": "sharing", "undo": "undo"},
    **{"abilities": "abilities", "document": "documents", "model": "model", "duplicate_form": "duplicates"},
    "group": "repeating_groups",
}


def _listed(labels: list[str]) -> str:
    return _(", ").join(labels)


def from_help(work: Workspace, name: str) -> None:
    work.answer(help.entries()[name].answer(get_language() or "en"))
    work.reading.help = name


def likeliest_entry(text: str) -> str | None:
    language = "en" if text.isascii() else "zh"

    def fit(entry: help.Entry) -> float:
        asked = sorted(0.6 * closeness(text, one) + 0.4 * coverage(text, one) for one in entry.questions[language])
        return 0.6 * asked[-1] + 0.2 * asked[-2] + 0.2 * coverage(text, entry.answer(language))

    best = max(help.entries().values(), key=fit)
    return best.id if fit(best) >= CLOSE_ENOUGH else None


def about_product(work: Workspace, act: Act) -> None:
    if name := likeliest_entry(act.text):
        from_help(work, name)
    elif found := references.hinted(work, act.text, references.anything, entries=False):
        work.answer(describe(work, work.element(found[0])))
    else:
        work.answer(
            _("I have no answer to that. I can tell you about this form, or about publishing, sharing and responses.")
        )
        work.reading.needs_model = True


def describe(work: Workspace, element: Json) -> str:
    kind, by_key = kind_of(element), {other["key"]: other for other in flat(work.form["elements"])}
    facts = [str(kind.title), *([_("required") if element.get("required") else _("optional")] * kind.is_input)]
    for name, value in element.items():
        if name in LISTS:
            facts.append(" / ".join(_entry(work, entry) for entry in value))
        elif name == "show_if":
            facts.append(_("shown when %(condition)s") % {"condition": condition_in_words(value, by_key)})
        elif name == "formula":
            facts.append(formula_in_words(value, by_key))
        elif name in PROPERTIES and name not in ("label", "required"):
            label = PROPERTIES[name].labels_by_kind.get(kind.answer_kind or "", PROPERTIES[name].label)
            said = _listed([str(part) for part in value]) if isinstance(value, list) else value
            facts.append(str(label) if value is True else f"{label} {said}")
    return _("“%(label)s”: %(facts)s.") % {"label": element["label"], "facts": _("; ").join(facts)}


def _entry(work: Workspace, entry: Json) -> str:
    settings: Any = work.settings
    extras = [in_money(entry["price"], settings)] if "price" in entry else []
    extras += [_("seats: %s") % entry["capacity"]] if "capacity" in entry else []
    return f"{entry['label']} ({_listed(extras)})" if extras else str(entry["label"])


def _has(element: Json, names: tuple[str, ...]) -> bool:
    return any(one.get(name) not in (None, False) for one in [element, *element.get("options", [])] for name in names)


def about_form(work: Workspace, act: Act) -> None:
    """Answers an act whose mode is "ask"."""
    act = replace(act, name="public_results" if act.name == "public_list" else act.name.partition("__")[0])
    if act.name == "changed":
        turn = last_change(work)
        made = changes(turn.before, work.form) if turn and turn.before else []  # type: ignore[arg-type]
        work.answer("\n".join(change.description for change in made) or _("The last message changed nothing."))
    elif act.name in SETTINGS or act.name in ("name", "description", "event"):
        _about_setting(work, act)
    elif act.name in ("publish", "close", "reopen"):
        _about_status(work)
    elif act.name in ENTRIES:
        from_help(work, ENTRIES[act.name])
    elif asked := _asked_about(work, act):
        for element in asked:
            work.answer(describe(work, element))
    elif act.name == "required":
        is_required = not wording.cue("optional", act.text)
        labels = [element["label"] for element in work.questions if element["required"] == is_required]
        sentence = _("Required: %s.") if is_required else _("Optional: %s.")
        work.answer(sentence % (_listed(labels) or _("none")))
    elif act.name in ASKED:
        having = [describe(work, element) for element in work.elements if _has(element, ASKED[act.name])]
        if act.name == "seats" and "max_responses" in work.settings:
            _about_setting(work, Act("max_responses", 0, 0))
        elif not having:
            work.answer(_("No question in the form has that."))
        work.answer("\n".join(having))
    else:
        _outline(work)


def _asked_about(work: Workspace, act: Act) -> list[Json]:
    names = [mark.text for mark in act.all("it", "on") or work.message.all("it")]
    found: list[Target] = []
    for name in names:
        try:
            found += references.find(work, name, lambda e: _has(e, ASKED.get(act.name, ("key",))), True, several=True)
        except Ambiguous as doubt:
            found += doubt.candidates
        except Declined as refusal:
            work.answer(str(refusal))
    if not names and act.name != "form" and not wording.cue("which", act.text):
        found = references.recent(work)
    if not names and act.name not in ("required", "form"):
        found = (
            references.hinted(work, work.message.text, lambda e: _has(e, ASKED.get(act.name, ("key",))), False) or found
        )
    keys = {target.key for target in found}
    return [e for e in work.elements if e["key"] in keys] if len(keys) < len(work.questions) or len(keys) == 1 else []


def _outline(work: Workspace) -> None:
    labels = [f"{n}. {element['label']}" for n, element in enumerate(work.questions, 1)]
    said = {"name": work.form["name"], "count": len(labels), "labels": " · ".join(labels)}
    work.answer(_("“%(name)s” has these questions, %(count)s in all: %(labels)s") % said)
    if pages := sum(kind_of(element).starts_page for element in work.elements):
        work.answer(_("They are on %s pages.") % (pages + 1))


def _about_setting(work: Workspace, act: Act) -> None:
    form: Any = work.form
    if act.name == "name":
        work.answer(_("The form is called “%s”.") % form["name"])
    elif act.name not in SETTINGS:
        work.answer(
            _("The description says: %s") % form["description"]
            if "description" in form
            else _("The form has no description.")
        )
    elif act.name not in form["settings"]:
        work.answer(_("“%s” is not set.") % SETTINGS[act.name].label)
    else:
        without = {name: value for name, value in form["settings"].items() if name != act.name}
        value, declared = form["settings"][act.name], SETTINGS[act.name]
        is_plain = isinstance(value, str) and declared.format not in ("moment", "image", "zone")
        work.answer(
            f"{declared.label}: {value}" if is_plain else changes(form | {"settings": without}, form)[0].description
        )


def _about_status(work: Workspace) -> None:
    said = {
        "published": _("The form is published. Changes reach it when you publish again."),
        "closed": _("The form is closed. Say “reopen” to take responses again."),
    }
    status = work.situation.draft.status if work.situation.draft else ""
    work.answer(
        said.get(status, _("The form is a draft, so nobody else can open it yet. Say “publish” when it is ready."))
    )


def small_talk(work: Workspace, act: Act) -> None:
    """Beside a request, it needs no reply."""
    if work.message.all("question", "title") or any(other.name not in SMALL_TALK for other in work.message.acts):
        return
    said = {
        "thanks": _("You are welcome."),
        "greet": _("Hello! Tell me what to change, or ask me about the form."),
        "wait": _("Take your time."),
        "upset": _("Sorry. Say “undo” to take back my last change, or tell me what is wrong, one thing at a time."),
        "yes": _("Good. What next?"),
    }
    work.answer(said.get(act.name, _("All right, I left it as it is.")))


SMALL_TALK = ("thanks", "greet", "wait", "upset", "yes", "no", "keep")


def decline(work: Workspace, act: Act) -> None:
    """Says which is the case: the product cannot, a model could, or it needs saying another way."""
    if act.name == "model":
        work.reading.needs_model = True
        raise Declined(
            _("That needs a language model, and I am the built-in planner. Give me the wording, and I will put it in.")
        )
    if act.name == "quiz":
        if is_quiz(work.form) or any(other.name == "correct" for other in work.message.acts):  # type: ignore[arg-type]
            return
        raise Declined(_("Tell me each right answer, as in “the answer to question 3 is B”, or set it in the editor."))
    if act.name == "vague":
        raise Declined(_("Tell me which question you mean and what should change, as in “make the phone optional”."))
    if act.name in ENTRIES:
        work.reading.help = ENTRIES[act.name]
        raise Declined(help.entries()[ENTRIES[act.name]].answer(get_language() or "en"))
    if work.questions and consented_tools(act.text) and consented_tools(work.situation.text):
        return  # It is carried out, whatever the network took it for.
    raise Declined(_("formagent cannot do that. It makes forms, collects responses and reports on them."))
