"""What earlier answers decide: endings, wording, other answers and the options of later lists."""

from typing import Any, cast

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import references, wording
from formagent.planners.builtin.conditions import condition_of
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.options import capitalised, has_options, tidied
from formagent.planners.builtin.references import Fits, subjects
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.divisions import LEVELS, china
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, takes
from formagent.planners.reading import Edit
from forms_backend.definition import list_tables, piping
from forms_backend.definition.conditions import comparisons
from forms_backend.definition.edits import end_of_group
from forms_backend.definition.endings import screening_keys
from forms_backend.definition.groups import flat
from forms_backend.definition.wording import condition_in_words


def ending(work: Workspace, act: Act) -> None:
    """Both kinds: one that screens people out where they answer, and a different thank-you after the last question."""
    screens = act.name == "ending"
    elements = cast(Any, work.elements)
    own = [e for e in elements if kind_of(e).ends_form and (e["key"] in screening_keys(elements)) == screens]
    if act.mode == "off":
        _remove_endings(work, act, own)
        return
    message = capitalised(tidied(act.words("new")))
    tests = act.all("condition") or _those_named(work, act)
    if not tests or not (message or screens):
        raise Declined(_("Tell me the answer and the message, as in “if they answer No, say: Sorry to miss you”."))
    condition = condition_of(work, tests, None, act.all("on") or _implied_subject(work, act))
    new = {"type": "ending", "label": message or wording.say("screened", work.sample), "show_if": condition}
    if same := next((element for element in own if element.get("show_if") == condition), None):
        work.update(act, Target(same["key"]), label=message or same["label"])
    elif screens:
        last = max(work.place(part["field"]) for part in comparisons(condition))  # type: ignore[arg-type]
        below = work.elements[end_of_group(flat(cast(Any, work.elements)), last) - 1]["key"]
        work.do(act, "add", element=new | {"screens_out": True}, after=work.element(Target(below)).get("group", below))
    else:
        work.do(act, "add", element=new)


def _those_named(work: Workspace, act: Act) -> list[Mark]:
    """Those called “night workers” probably said yes to that question. It is a guess, so it is only offered."""
    words = act.words("it") or act.words("on")
    if not words or not references.find(work, words, lambda e: kind_of(e).answer_kind == "boolean", or_none=True):
        return []
    act.confidence = 0
    kind = "no" if wording.cue("negative", act.text.replace(act.words("new"), " ")) else "yes"
    return [Mark("condition", act.start, act.start, words, kind=kind)]


def _implied_subject(work: Workspace, act: Act) -> list[Mark]:
    """A test such as “younger than 18” is of age, whichever number the talk was last of."""
    is_of_age = wording.cue("by_age", act.text) and not any(mark.about for mark in act.all("condition"))
    ages = [e for e in work.questions if kind_of(e).answer_kind == "number" and wording.cue("an_age", e["label"])]
    return [Mark("on", act.start, act.start, ages[0]["label"])] if is_of_age and len(ages) == 1 else []


def _remove_endings(work: Workspace, act: Act, endings: list[Json]) -> None:
    by_key, names = {e["key"]: e for e in cast(Any, work.elements)}, act.all("it", "on", "condition")
    told = {
        e["key"]: e["label"] + (condition_in_words(e["show_if"], by_key) if "show_if" in e else "") for e in endings
    }
    named = [key for key in told if any(mark.text.casefold().rstrip("s") in told[key].casefold() for mark in names)]
    if not (keys := named or (list(told) if len(told) == 1 or not names else [])):
        raise Declined(_("The form has no such ending."))
    for key in keys:
        work.do(act, "remove", key=key)


def pipe(work: Workspace, act: Act) -> None:
    if act.mode == "off":
        for target in subjects(work, act, lambda element: bool(piping.names_in(element))):
            work.update(act, target, label=_without_mentions(work.element(target)["label"]))
        return
    named = {target.key for target in subjects(work, act)} if act.all("it") else set()
    source = _quoted(work, act, named)
    for target in subjects(work, act, lambda element: element["key"] != source["key"]):
        label, answer = work.element(target)["label"], piping.mention(source["key"])
        if work.place(target.key) <= work.place(source["key"]):
            raise Declined(_("Only an earlier answer can be shown. Move “%s” further up first.") % source["label"])
        if answer not in label:
            shape = "addressed" if _asks_a_name(source) and label.endswith(("?", "？")) else "about"
            work.update(act, target, label=wording.say(shape, work.sample, label=label, answer=answer))
    advice = _("To word it differently, edit the question and write %s where the answer goes.")
    work.remark(advice % piping.mention(source["label"]))


def pipe_thanks(work: Workspace, act: Act) -> None:
    message = work.settings.get("thank_you_message", "")
    if act.mode == "off":
        work.set(act, thank_you_message=_without_mentions(message) or None)
        return
    source = _quoted(work, act, set())
    if (answer := piping.mention(source["key"])) in message:
        lines = [message]
    elif _asks_a_name(source):
        lines = [wording.say("thanked", work.sample, answer=answer), message]
    else:
        lines = [message, wording.say("repeated", work.sample, label=source["label"].rstrip("?？:："), answer=answer)]
    work.set(act, thank_you_message="\n".join(lines).strip())


def _quoted(work: Workspace, act: Act, but: set[str]) -> Json:
    """If none is named, their name is meant."""
    words, keys = act.words("on"), {e["key"] for e in work.elements if piping.can_be_quoted(cast(Any, e))} - but
    is_a_name = not words or wording.has("own_name", Span.open(words))
    if found := words and references.find(work, words, lambda element: element["key"] in keys, or_none=is_a_name):
        return work.element(found[0])
    if not (names := list(filter(_asks_a_name, work.questions))):
        raise Declined(_("Tell me which question’s answer should be shown."))
    return names[0]


def _asks_a_name(element: Json) -> bool:
    return kind_of(element).may_be_a_name and wording.has("own_name", Span.open(element["label"]))


def _without_mentions(text: str) -> str:
    bare = piping.MENTION.sub("", text)
    for leftover in (" ()", "（）"):
        bare = bare.replace(leftover, "")
    return capitalised(bare.replace(", !", "!").replace("，！", "！").strip(" ,，:"))


def means_none(label: str) -> bool:
    return bool(wording.match("none_option", Span.open(label).trim()))


def exclusive(work: Workspace, act: Act) -> None:
    is_on = act.mode != "off"
    for target in subjects(work, act, has_options, entries=True):
        options = work.element(target).get("options", [])
        alone = [option["value"] for option in options if option.get("exclusive") or means_none(option["label"])]
        before = [mark.text.casefold() for mark in work.message.all("option") if mark.start < act.start][-1:]
        just_listed = [option["value"] for option in options if option["label"].casefold() in before]
        values = [target.value] if target.part else alone or just_listed
        if not values:
            raise Declined(_("Tell me which option should stand alone."))
        for value in values:
            work.update(act, Target(target.key, "options", value), exclusive=is_on or None)


def not_before(work: Workspace, act: Act) -> None:
    if act.mode == "off":
        for target in subjects(work, act, lambda element: "not_before" in element):
            work.update(act, target, not_before=None)
        return
    _tie(work, act, "not_before", *_pair(work, act, lambda element: takes(element, "not_before")))


def days(work: Workspace, act: Act) -> None:
    if act.mode == "off":
        for target in subjects(work, act, lambda element: kind_of(element).is_calculated):
            work.do(act, "remove", key=target.key)
        return
    start, end = _pair(work, act, lambda element: kind_of(element).is_a_day)
    formula = {"difference": [{"field": end}, {"field": start}]}
    name = "" if wording.cue("no_name", act.words("new")) else act.words("new")
    label = capitalised(tidied(name)) or wording.say("days", work.sample)
    if wording.has("whole_days", Span.open(f"{label} {act.text}")):
        formula = {"sum": [formula, 1]}  # type: ignore[list-item]
        work.remark(_("“%s” counts both the first day and the last.") % label)
    element = {"type": "calculated", "label": label, "formula": formula}
    work.do(act, "add", element=element, after=max(start, end, key=work.place))
    if work.place(start) < work.place(end):
        work.update(act, Target(end), not_before=start)


def _pair(work: Workspace, act: Act, fits: Fits) -> tuple[str, str]:
    """The keys of the earlier question and the later. One that is not named is the other's nearest neighbour."""
    keys = [element["key"] for element in work.questions if fits(element)]
    first, last = (act.all(role) and references.find(work, act.words(role), fits)[0].key for role in ("on", "it"))
    if not last:
        last = next(iter(keys[keys.index(first) + 1 :] if first in keys else keys[::-1]), "")
    if not first and last in keys:
        first = next(reversed(keys[: keys.index(last)]), "")
    if first not in keys or last not in keys or first == last:
        raise Declined(_("That needs two questions of the same kind. Tell me which they are."))
    return str(first), str(last)


def _tie(work: Workspace, act: Act, name: str, first: str, last: str) -> None:
    if work.place(last) < work.place(first):
        work.do(act, "move", key=last, after=first)
    work.update(act, Target(last), **{name: first})


def depends_on(work: Workspace, act: Act) -> None:
    """A table was set aside, and fills the lists afterwards. Lines such as "Law: Tort, Tax" are read here."""
    if act.mode == "off":
        for target in subjects(work, act, lambda element: "depends_on" in element):
            options = [option | {"parent": None} for option in work.element(target)["options"]]
            work.update(act, target, depends_on=None, options=options)
        return
    if not (act.all("on") and act.all("it")) and sum(map(has_options, work.questions)) < 2:
        work.answer(table_wanted())
        return
    first, last = (_list_called(work, act, act.words(role)) for role in ("on", "it"))
    if not (first and last):
        first, last = _pair(work, act, has_options)
    _tie(work, act, "depends_on", first, last)
    for mark, targets in work.named.items():
        if {Target(first), Target(last)}.intersection(targets):
            mark.kind_confidence = 1  # It was doubted as a list without options.
    if len(paths := _listed_under(work.message.text[act.end :])) > 2:
        _fill(work, act, paths, [{"key": first}, {"key": last}])


def table_wanted() -> str:
    return _("Paste or attach a table with a column for each list, to say which options go under which answer.")


def _list_called(work: Workspace, act: Act, words: str) -> str:
    """A question that is typed becomes a list, and one that the form lacks is added."""
    if not words:
        return ""
    found = references.find(work, words, lambda e: has_options(e) or kind_of(e).may_be_a_name, or_none=True)
    if not found:
        known = {element["key"] for element in work.elements}
        work.do(act, "add", element={"type": "select", "label": capitalised(tidied(words))})
        return next(element["key"] for element in work.elements if element["key"] not in known)
    if not has_options(work.element(found[0])):
        work.update(act, Target(found[0].key), type="select")
    return found[0].key


def _listed_under(text: str) -> list[list_tables.Path]:
    plain = text.translate(str.maketrans(";；：", "\n\n:")).lstrip(" :")
    lines = (line.partition(":") for line in plain.splitlines())
    return [
        (tidied(parent.strip(" .,，。-*•")), tidied(child.raw))
        for parent, _colon, rest in lines
        for child in wording.split("list_marks", Span.open(rest))
        if any(map(str.isalnum, parent))
    ]


def divisions(work: Workspace, act: Act) -> None:
    """They take the place of a question that is named."""
    if act.mode == "off":
        for element in work.questions:
            if has_options(element) and wording.classify("divisions", Span.open(element["label"]), "anywhere"):
                work.do(act, "remove", key=element["key"])
        return
    said = Span.open(act.text)
    is_short = wording.has("divisions.city", said) and not wording.cue("three_levels", act.text)
    labels = [wording.say(level, work.sample) for level in LEVELS[: 2 if is_short else 3]]
    found = references.find(work, act.words("it"), or_none=True) if act.all("it") else []
    old = work.element(found[0]) if found else {}
    if old:
        labels = [wording.say("about", work.sample, label=old["label"], answer=label) for label in labels]
    lists = [{"label": label, "required": old.get("required", False)} for label in labels]
    _fill(work, act, china(), lists, old.get("key", ""))
    if old:
        work.do(act, "remove", key=old["key"])


def _fill(work: Workspace, act: Act, paths: list[list_tables.Path], lists: list[Json], after: str = "") -> None:
    operations = list_tables.operations_for(cast(Any, work.elements), paths, lists, after)
    work.apply(*(Edit(dict(operation), act.text) for operation in operations))
