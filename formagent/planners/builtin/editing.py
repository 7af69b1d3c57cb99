"""Changes to questions that the form has: removing, rewording, types and plain properties."""

from difflib import SequenceMatcher

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.folding import fold
from formagent.planners.builtin import limits, options, references, wording
from formagent.planners.builtin.lexicon import concept, implied_type
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.options import capitalised, tidied
from formagent.planners.builtin.references import is_question, subjects
from formagent.planners.builtin.similarity import coverage
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, takes
from forms_backend.fields import FIELD_TYPES

PROPERTIES = {"help": "help", "placeholder": "placeholder", "low_label": "min_label", "high_label": "max_label"}


def new_wording(act: Act) -> str:
    if not (text := act.words("new").strip(' \n"“”「」') or act.words("value", "option", "question", "title")):
        raise Declined(_("Tell me the new wording, in quotation marks."))
    return capitalised(text)


def remove(work: Workspace, act: Act) -> None:
    is_alone = len(work.message.acts) == 1 and not work.message.all("question")
    if is_alone and (wording.cue("replacing", work.message.text) or wording.cue("keeping", act.text)):
        act.confidence = 0  # more is meant than a removal
    for mark in act.all("option", "row"):
        mark.role = "it"
    targets = subjects(work, act, entries=True)
    if len(targets) == 1 and not targets[0].part and not wording.cue("question", act.text):
        targets = _option_told_of(work, targets[0]) or targets
    if entries := [target for target in targets if target.part]:
        options.remove_entries(work, act, entries)
    for target in targets:
        is_their_list = any(entry.key == target.key for entry in entries)  # "Wednesday, from the evenings"
        if not is_their_list and any(element["key"] == target.key for element in work.elements):
            work.do(act, "remove", key=target.key)


def _option_told_of(work: Workspace, question: Target) -> list[Target]:
    """Whoever tells of one of its options may mean only that, so they are asked."""
    element = work.element(question)
    told = [t for t in references.entries_of(element) if coverage(work.entry(t)["label"], work.message.text) > 0.99]
    is_apart = (
        len(told) == 1
        and len(work.message.acts) == 1
        and coverage(work.entry(told[0])["label"], element["label"]) < 0.5
    )
    return [references.choose(work, "", [*told, question])] if is_apart else []


def rename(work: Workspace, act: Act) -> None:
    if references.recent(work):  # "change the wording to…" is about the last question, and names none
        act.marks = [m for m in act.marks if m.role != "it" or not wording.match("own_label", Span.open(m.text))]
        work.message.marks = [m for m in work.message.marks if m in act.marks or not act.start <= m.start < act.end]
    names, labels = act.all("it"), act.all("new")
    is_in_title = len(names) == 1 and names[0].text and fold(names[0].text) in fold(work.form["name"])
    if is_in_title and not references.find(work, names[0].text, entries=True, or_none=True):
        work.do(act, "set", changes={"name": respelt(work.form["name"], names[0].text, new_wording(act))})
        return
    targets = subjects(work, act, entries=True)
    if len(targets) != max(1, len(labels)):
        targets = [references.choose(work, "", targets)]
    for n, target in enumerate(targets):
        entry, label = work.entry(target), capitalised(tidied(labels[n].text)) if labels else new_wording(act)
        if len(names) == len(targets) and _is_a_slip(entry["label"], names[n].text, label):
            label = respelt(entry["label"], names[n].text, labels[n].text if labels else label)
        changes: Json = {"label": label}
        if not target.part and _needs_retyping(entry, label):
            changes["type"] = implied_type(label) or "text"  # a phone number that becomes a web site is checked as one
        draft = work.situation.draft
        if target.part and draft and draft.status != "draft" and wording.cue("replacing", act.text):
            changes["value"] = None  # or those who chose the old one would seem to have chosen the new
        work.update(act, target, **changes)


def _needs_retyping(element: Json, label: str) -> bool:
    contacts = ("email", "phone", "url")
    if element["type"] in contacts:
        return implied_type(label) in contacts or concept(label) is not None
    return element["type"] == "text" and implied_type(label) in contacts and concept(label) is not None


def _is_a_slip(label: str, old: str, new: str) -> bool:
    """Whether only some words of a longer label are to be mended."""
    label, old, new = fold(label), fold(old), fold(new)
    is_alike = SequenceMatcher(None, old, new).ratio() >= 0.6 and abs(len(old) - len(new)) <= 2 * old.isascii()
    return old in label and is_alike and coverage(label.replace(old, " "), new) < 0.5


def respelt(text: str, old: str, new: str) -> str:
    at = fold(text).index(fold(old))
    return capitalised(text[:at] + new + text[at + len(old) :])


def _with_sections(work: Workspace, targets: list[Target]) -> list[Target]:
    """A heading stands for the questions under it."""
    found = []
    for target in targets:
        if is_question(work.element(target)):
            found.append(target)
            continue
        for element in work.elements[work.place(target.key) + 1 :]:
            if element["type"] == work.element(target)["type"] or kind_of(element).starts_page:
                break
            found += [Target(element["key"])] * is_question(element)
    return found


def required(work: Workspace, act: Act) -> None:
    for target in _with_sections(work, subjects(work, act, is_question)):
        work.update(act, target, required=act.mode != "off")


def change_type(work: Workspace, act: Act) -> None:
    if not (said := act.all("as")) or said[-1].kind not in FIELD_TYPES:
        raise Declined(_("Tell me which type it should be, such as a dropdown, a date or long text."))
    act.confidence = min(act.confidence, said[-1].kind_confidence)
    wanted = FIELD_TYPES[said[-1].kind]
    for target in subjects(work, act, is_question):
        element, changes = work.element(target), dict[str, object](type=wanted.name)
        entries = options.entries_from(work, act.all("option"))
        if "options" in wanted.properties and (entries or "options" not in element):
            if not entries and kind_of(element).answer_kind == "boolean":
                entries = [{"label": wording.say(word, work.sample)} for word in ("yes", "no")]
            if not entries and any(other.name.startswith("options") for other in work.message.acts):
                entries = options.entries_from(work, work.message.all("option"))
            if not entries:
                raise Declined(_("“%s” has no options. Tell me all that it should offer.") % element["label"])
            changes["options"] = entries
        elif wanted.is_never_blank and "options" in element:  # "tick boxes", of a question with options
            changes["type"] = "checkboxes"
        if said[-1].kind == "radio" and kind_of(element).answer_kind == "choice" and wording.cue("only", act.text):
            changes["type"] = element["type"]
        if wording.cue("replacing", act.text) and concept(said[-1].text) not in (None, concept(element["label"])):
            changes["label"] = capitalised(said[-1].text)  # "swap the fax for an e-mail" is another question
        work.update(act, target, **changes)
        if bounds := act.all("bound"):
            work.update(act, target, **limits.bounds_of(work, bounds, work.element(target)))


def set_text(work: Workspace, act: Act) -> None:
    name = PROPERTIES[act.name]
    text = None if act.mode == "off" else new_wording(act)
    for target in subjects(work, act, references.anything if name == "help" else lambda element: takes(element, name)):
        old = work.element(target).get(name) if act.mode == "up" else None
        work.update(act, target, **{name: f"{old} {text}" if old else text})


def integer(work: Workspace, act: Act) -> None:
    for target in subjects(work, act, lambda element: takes(element, "integer")):
        work.update(act, target, integer=act.mode != "off" or None)


def unique(work: Workspace, act: Act) -> None:
    is_on = act.mode != "off"
    named = [
        Target(e["key"]) for e in work.questions if kind_of(e).can_be_unique and coverage(e["label"], act.text) > 0.7
    ]
    if is_on and len(named) > len(act.all("it")):
        targets = named
    elif not act.all("it") and (act.name == "one_each" or not is_on):
        targets = [Target(element["key"]) for element in work.questions if element.get("unique")]
        targets = targets or ([_identifier(work)] if is_on else [])
    else:
        targets = subjects(work, act, lambda element: kind_of(element).can_be_unique)
    if not is_on and "unique_together" in work.settings:
        work.set(act, unique_together=None)
    if is_on and len(targets) > 1 and not wording.cue("separately", act.text):
        work.set(act, unique_together=[target.key for target in targets])
        return
    for target in targets:
        work.update(act, target, unique=is_on or None)


def _identifier(work: Workspace) -> Target:
    """The answer that best tells one person from another."""
    for fits in (
        lambda element: wording.cue("identifier", element["label"]),
        lambda element: kind_of(element).receives_mail,
        lambda element: kind_of(element).is_contact,
    ):
        if found := [
            element
            for element in work.questions
            if "group" not in element and fits(element) and kind_of(element).can_be_unique
        ]:
            return Target(found[0]["key"])
    work.remark(_("Without asking who they are, you can say “one response per browser”."))
    raise Declined(
        _("To allow one response for each person, the form must ask for an e-mail address, a phone number or an ID.")
    )


def copy(work: Workspace, act: Act) -> None:
    for target in subjects(work, act):
        element = {name: value for name, value in work.element(target).items() if name != "key"}
        label = act.words("new") or wording.say("numbered", element["label"], label=element["label"], number=2)
        work.do(act, "add", element=element | {"label": capitalised(label)}, after=target.key)
