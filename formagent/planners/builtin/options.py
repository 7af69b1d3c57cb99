"""Options and rows: adding and replacing them, their prices and seats, and timetables."""

import re

from babel.numbers import get_currency_symbol
from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import references, wording
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.references import entries_of, subjects
from formagent.planners.builtin.similarity import bare, closeness
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of, number_in
from formagent.planners.builtin.values.times import IN_FIGURES, next_in_series, written_like
from formagent.planners.builtin.values.timetable import MOST_SLOTS, slots_in
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, shifted, takes
from forms_backend.fields.regional import currency_of

MOST_RADIO_BUTTONS = 7
EXTRAS = {"price": "price", "seats": "capacity"}
_EDGES = ' \n,;:.。、，；：*"“”‘’「」『』《》'


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def tidied(text: str) -> str:
    """Without the marks around it, and without half a pair of brackets."""
    text = " ".join(text.split()).strip(_EDGES)
    opened = len(re.findall("[(（]", text)) - len(re.findall("[)）]", text))
    if opened > 0 and text[0] not in "(（" and text[-1] not in "(（":
        return text + ("）" if "（" in text else ")")
    return text.strip("()（）") if opened else text


def has_options(element: Json) -> bool:
    return "options" in element


def _is_other(label: str) -> bool:
    return bool(wording.match("other_option", Span.open(label)))


def amount_of(mark: Mark) -> float:
    amount = 0 if wording.has("free", Span.open(mark.text)) else number_in(mark.text)
    if amount is None:
        raise Declined
    return amount


def paired(names: list[Mark], amounts: list[Mark]) -> list[tuple[Mark, Mark]]:
    """Each name with its price or seats: in order if they are as many, or else with the amount that follows it."""
    if len(names) == len(amounts):
        return list(zip(names, amounts, strict=True))
    if len(amounts) == 1 and names and amounts[0].start < names[0].start:
        return [(name, amounts[0]) for name in names]
    return [(name, amount) for amount in amounts if (name := references.nearest(amount, names))]


def entries_from(work: Workspace, marks: list[Mark]) -> list[Json]:
    """New options, with the prices and seats that stand among them."""
    entries = {mark: {"label": capitalised(tidied(mark.text))} for mark in marks if tidied(mark.text)}
    in_acts = {mark for act in work.message.acts if act.name in EXTRAS for mark in act.marks}
    names = work.message.all("option", "question", "it")
    for role, name in EXTRAS.items():
        loose = [mark for mark in work.message.all(role) if mark not in in_acts]
        own = [
            m for m in loose if (near := references.nearest(m, names)) in entries or (marks and near in marks[0].about)
        ]
        for option, amount in paired(list(entries), own):
            entries[option][name] = amount_of(amount)  # type: ignore[assignment]
    for mark, entry in entries.items():
        if _is_other(entry["label"]) and wording.cue("specify", work.message.text[mark.end : mark.end + 45]):
            entry["other"] = True  # type: ignore[assignment]
    return list({bare(entry["label"]) or entry["label"]: entry for entry in entries.values()}.values())


def _owners(work: Workspace, act: Act, labels: list[str]) -> list[Target]:
    """If no question is named or was just touched, the new options go with those that are most like them."""
    if not act.all("it"):
        act.marks = [*act.marks, *(Mark("it", on.start, on.end, on.text) for on in act.all("on"))]
    last = references.recent(work)
    if len(labels) > 1 and len(last) == 1 and not work.message.all("it", "on", "question"):
        return [Target(last[0].key)]  # even if it has no options yet
    choices = [element for element in work.elements if has_options(element)]
    is_named = any(mark.role in ("it", "question") for mark in [*act.marks, *work.message.marks])
    is_named = is_named or bool(references.mentioned(work, act.text, references.is_question, entries=False))
    if (
        labels
        and len(choices) > 1
        and not is_named
        and not any(has_options(work.element(t)) for t in references.recent(work))
    ):
        texts = {e["key"]: [e["label"], *(option["label"] for option in e["options"][:30])] for e in choices}
        scores = sorted(
            ((max(closeness(a, b) for a in labels for b in own), key) for key, own in texts.items()), reverse=True
        )
        if scores[0][0] > 0.4 and scores[0][0] - scores[1][0] > 0.1:
            act.confidence *= act.name == "options" or scores[0][0] > 0.8
            return [Target(scores[0][1])]
    return subjects(work, act, (lambda element: "rows" in element) if act.all("row") else has_options)


def _is_in_the_form(work: Workspace, words: str) -> bool:
    is_a_slot = wording.match("timetable.question", Span.open(words))
    return bool(is_a_slot or references.find(work, words, several=True, or_none=True))


def add_or_replace(work: Workspace, act: Act) -> None:
    if not act.all("option", "row", "new", "value"):
        for mark in act.all("it"):  # a name that the form lacks is the new option
            mark.role = "it" if _is_in_the_form(work, mark.text) else "option"
    marks = act.all("option", "row") or act.all("new")
    if (
        len(marks) > 1
        and (name := act.words("it"))
        and not _is_in_the_form(work, name)
        and not references.find(work, name, has_options, several=True, or_none=True)
    ):
        element = {"type": "radio", "label": capitalised(name), "options": entries_from(work, marks)}
        work.do(act, "add", element=element)  # the options of a question that the form lacks ask for that question
        return
    for target in _owners(work, act, [mark.text for mark in marks]):
        element = work.element(target)
        rows = entries_from(work, [mark for mark in marks if mark.role == "row" and "rows" in element])
        entries = entries_from(work, [mark for mark in marks if mark.role != "row" or "rows" not in element])
        if act.mode == "off":
            gone = [t for mark in marks for t in references.find(work, mark.text, owner=target)]
            remove_entries(work, act, gone)
        elif not marks:
            add_unnamed(work, act, target)
        else:
            for part, new in (("rows", rows), ("options", entries)):
                if new:
                    put(work, act, target, new, part, replace=act.name == "options_set")
            if len(marks) == 1:  # so that "with 5 seats" can follow
                work.named[marks[0]] = [
                    t for t in entries_of(work.element(target)) if work.entry(t) not in element.get(t.part, [])
                ]


def put(
    work: Workspace, act: Act, target: Target, new: list[Json], part: str = "options", replace: bool = False
) -> None:
    element = work.element(target)
    old, changes = element.get(part, []), {}
    if not takes(element, part):
        if kind_of(element).answer_kind == "boolean" and not replace:
            old = [{"label": wording.say(word, work.sample)} for word in ("yes", "no")]
        changes = {"type": _control(work, act) or ("radio" if len(new) <= MOST_RADIO_BUTTONS else "select")}
    labels = [entry["label"] for entry in old]
    if not replace:
        seats = {entry.get("capacity") for entry in old}
        shared = {"capacity": seats.pop()} if len(seats) == 1 and None not in seats else {}
        new = [shared | one | {"label": written_like(Span.open(one["label"]), labels or [""])} for one in new]
        new = [entry for entry in new if bare(entry["label"]) not in map(bare, labels)]
        if not new:
            work.answer(_("“%s” has that option already.") % element["label"])
            return
        end = len(old) - bool(old and _is_other(labels[-1]))
        new = [*old[:end], *new, *old[end:]]
    else:
        kept = {bare(entry["label"]): entry for entry in old}
        new = [
            entry | kept.get(bare(entry["label"]), {}) | {n: entry[n] for n in entry if n != "label"} for entry in new
        ]
    if len(new) < 2 and changes:
        raise Declined(_("“%s” has no options. Tell me all that it should offer.") % element["label"])
    work.update(act, target, **changes, **{part: new})


def _control(work: Workspace, act: Act) -> str | None:
    """The kind of choice that is named here, or else in the message that added the question."""
    for text in (act.text, *(turn.text[:300] for turn in work.situation.history[-1:] if turn.before)):
        for name in ("select", "checkboxes", "radio"):
            if wording.has(f"type_words.{name}", Span.open(text)):
                return name
    return None


def add_unnamed(work: Workspace, act: Act, target: Target) -> None:
    """One more of a series, such as "Slot 4" or "17:30"."""
    labels = [option["label"] for option in work.element(target).get("options", [])]
    count = count_of(act.words("value")) or 1
    added: list[str] = []
    for _one in range(1 if count == len(labels) + 1 else min(count, MOST_SLOTS)):
        if not (label := next_in_series(labels + added)):
            raise Declined(_("Tell me what the new option should be called."))
        added.append(label)
        work.remark(_("I called the new option “%s”.") % label)
    put(work, act, target, [{"label": label} for label in added])


def remove_entries(work: Workspace, act: Act, targets: list[Target]) -> None:
    if not targets:
        raise Declined
    for key, part in dict.fromkeys((target.key, target.part) for target in targets):
        element = work.element(Target(key))
        kept = [entry for entry in element[part] if Target(key, part, entry["value"]) not in targets]
        if not kept:
            raise Declined(_("“%s” would have no options left.") % element["label"])
        work.update(act, Target(key), **{part: kept})


def sort(work: Workspace, act: Act) -> None:
    for target in subjects(work, act, has_options):
        entries = work.element(target).get("options", [])
        if not all(entry["label"].isascii() for entry in entries):
            raise Declined(_("I can only sort options that are written in Latin letters. Drag them in the editor."))
        ordered = sorted(entries, key=lambda one: re.sub(r"\d+", lambda n: n[0].zfill(9), one["label"].lower()))
        ordered = ordered[::-1] if wording.cue("descending", act.text) else ordered
        work.update(act, target, options=sorted(ordered, key=lambda entry: _is_other(entry["label"])))


def _is_of_the_whole_form(work: Workspace) -> bool:
    """As in "only 12 places", where nothing points at an option."""
    return not (
        work.message.all("it", "on", "option", "question")
        or wording.cue("per_option", work.message.text)
        or (any(turn.before for turn in work.situation.history[-1:]) and references.recent(work))
        or references.mentioned(work, work.message.text, has_options, entries=True, loosely=True)
    )


def price_or_seats(work: Workspace, act: Act) -> None:
    name, amounts = EXTRAS[act.name], act.all(act.name) or act.all("value", "bound", *EXTRAS)
    if not amounts and act.mode != "off" and not wording.has("free", Span.open(act.text)):
        raise Declined
    if (act.name, act.mode, len(amounts)) == ("seats", "set", 1) and _is_of_the_whole_form(work):
        work.set(act, max_responses=count_of(amounts[0].text))
        return
    targets = subjects(work, act, has_options, entries=True)
    entries = [entry for target in targets for entry in ([target] if target.part else entries_of(work.element(target)))]
    if not entries:
        raise Declined(_("Prices and seats belong to the options of a question."))
    by_entry = dict(zip(entries, amounts, strict=False)) if len(entries) == len(amounts) else {}
    if len(amounts) > 1 and not by_entry:
        by_entry = {t: amount for mark, amount in paired(act.all("it"), amounts) for t in work.named[mark]}
    for entry in entries if any(not t.part for t in targets) or not by_entry else by_entry:
        if len(amounts) > 1 and entry not in by_entry:
            raise Declined
        amount = amount_of(by_entry.get(entry) or amounts[0]) if amounts else 0
        if "%" in act.text and act.mode in ("up", "down"):
            amount *= work.entry(entry).get(name, 0) / 100
        value = None if act.mode == "off" else shifted(work.entry(entry).get(name), amount, act.mode)
        work.update(act, entry, **{name: value})


def note_currency(work: Workspace) -> None:
    """The first prices of a form name its currency. A plain "$" is the form's own, if that is a dollar of any kind."""

    def is_priced(form: Json | None) -> bool:
        return any("price" in option for e in (form or {}).get("elements", []) for option in e.get("options", []))

    code = wording.classify("currency_signs", Span.open(work.message.text), "anywhere")
    if code and is_priced(work.form) and not is_priced(work.base):
        own = currency_of(work.settings)  # type: ignore[arg-type]
        code = (own if own and "$" in get_currency_symbol(own, "en") else "USD") if code == "dollar" else code.upper()
        if code != own or not work.base:
            work.set(Act("currency", 0, 0), currency=code)


def slots(work: Workspace, act: Act) -> None:
    """They go to the question that asks for a time, or else to a new one."""
    labels, count = slots_in(act.text), count_of(act.words("value"))
    asking = [
        element
        for element in work.questions
        if wording.match("timetable.question", Span.open(element["label"]).trim(" ?:"), "end")
        or any(IN_FIGURES.fullmatch(option["label"]) for option in element.get("options", []))
        or (work.is_new(element["key"]) and has_options(element) and not element["options"])
    ]
    label = asking[-1]["label"] if asking else wording.say("slot_question", work.sample)
    if labels:
        work.remark(
            _("I worked out the slots: the first is %(first)s and the last is %(last)s.")
            % {"first": labels[0], "last": labels[-1]}
        )
    elif count and 1 < count <= MOST_SLOTS and not wording.has("timetable.timed", Span.open(act.text)):
        labels = [wording.say("numbered", label, label=label, number=n + 1) for n in range(count)]
        work.remark(_("I numbered the options of “%s”. Tell me their names, and I will use those.") % label)
    else:
        raise Declined(_("For slots I need the first time, their length, and the last time or how many there are."))
    if not asking:
        work.do(act, "add", element={"type": "radio", "label": label, "options": labels})
    target = Target((asking or work.elements)[-1]["key"])
    put(work, act, target, [{"label": one} for one in labels], replace=not asking or not wording.cue("also", act.text))
    work.message.marks.append(mark := Mark("question", act.start, act.end, label))  # so that "10 each" can follow
    work.message.marks.sort(key=lambda mark: mark.start)
    work.named[mark] = [target]
