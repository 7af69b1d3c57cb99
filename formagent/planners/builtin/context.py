"""Messages that lean on the last turn: "same for service", "make it 40", "no, the other one", "bring it back"."""

from dataclasses import replace

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.agent.situation import Turn
from formagent.planners.builtin import network, references, wording
from formagent.planners.builtin.grounding import ground
from formagent.planners.builtin.lexicon import implied_type
from formagent.planners.builtin.marks import Act, Mark, Marked
from formagent.planners.builtin.options import capitalised, has_options
from formagent.planners.builtin.references import LIKELY, subjects
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import number_in
from formagent.planners.builtin.workspace import LISTS, Declined, Target, Workspace, elements_of
from forms_backend.schema import SETTINGS

LEANING = ("same", "more", "amend", "instead")
_IDLE = ("keep", "yes", "no", "thanks", "greet", "wait", "upset", "undo", "redo", "restore", *LEANING)
_VALUES = ("bound", "condition", "price", "seats", "value", "new", "option", "row")
_FIGURES = {"limit": ("max", "max_length"), "price": ("price",), "seats": ("capacity",), "max_responses": ()}
MOST_TURNS_BACK = 4
LONGEST_TURN = 600  # characters of an earlier message that are read again


def last_change(work: Workspace) -> Turn | None:
    """The last turn, if it changed the form. Small talk since then does not count."""
    for turn in reversed(work.situation.history[-MOST_TURNS_BACK:]):
        if turn.before or turn.touched or turn.unmet:
            return turn if turn.before else None
    return None


def reread(work: Workspace, turn: Turn) -> Marked:
    """An earlier message, against the form as it was before that message changed it."""
    return network.marked(turn.text[:LONGEST_TURN], turn.before or work.base)


def _last_figure(work: Workspace) -> Act | None:
    """The act with which the last turn set a limit, a price or seats, or asked for one."""
    turn = last_change(work) or next(iter(work.situation.history[-1:]), None)
    acts = reread(work, turn).acts if turn else []
    return acts[-1] if acts and acts[-1].name in _FIGURES else None


def continues_count(work: Workspace, act: Act) -> bool:
    """Whether a bare figure, as in "ten more" or "make it 80", goes on with the one that the last turn was about."""
    is_bare = not wording.cue("heads", act.text) if act.name == "max_responses" else act.mode in ("up", "down")
    if act.name not in ("limit", "seats", "max_responses") or act.mode == "off" or act.all("it") or not is_bare:
        return False
    return (earlier := _last_figure(work)) is not None and earlier.name != act.name


def _scaled(work: Workspace, act: Act) -> Act | None:
    """ "Double it" and "half that" count from the figure as it stands."""
    factor = {"twice": 2, "half": 0.5}.get(wording.classify("factors", Span.open(act.text), "anywhere") or "")
    if not factor or act.all("new", "option") or len(work.message.acts) > 1:
        return None
    if not (earlier := act if act.name in _FIGURES and act.all("it") else _last_figure(work)):
        return None
    targets = subjects(work, act, entries=True)[:1] if _FIGURES[earlier.name] else []
    holder = work.entry(targets[0]) if targets else work.settings
    if not (old := next((holder[n] for n in _FIGURES[earlier.name] or [earlier.name] if n in holder), None)):
        return None
    figure = Mark("value", act.end, act.end, str(old * factor if earlier.name == "price" else round(old * factor)))
    return replace(_on(work, act, earlier, targets, [figure]), mode="set", confidence=1)


def _seated(work: Workspace) -> list[Target]:
    """An option with seats of its own that the message speaks of, so that a number of places is about that."""
    found = references.mentioned(work, work.message.text, has_options, entries=True, loosely=True)
    return [target for target in found if target.part and "capacity" in work.entry(target)]


def reconsider(work: Workspace, act: Act) -> Act:
    """The act as the last turn bears on it: "keep it" after a removal, or "no, above it" after a move."""
    if act.name == "yes" and (asked := _asked_before(work)) and wording.cue("wish", work.message.text):
        return _on(work, act, replace(asked, mode="set"), references.recent(work))
    if act not in work.message.acts or act.mode == "ask":
        return act
    if scaled := _scaled(work, act):
        return scaled
    if continues_count(work, act):
        return replace(act, name="amend")
    if act.name == "max_responses" and act.mode != "off" and (seated := _seated(work)):
        return _on(work, act, replace(act, name="seats"), seated)
    if not (turn := last_change(work)) or not turn.before:
        return act
    if act.name in ("keep", "no") and len(work.message.acts) == 1:
        has_removed = len(str(elements_of(turn.before))) > len(str(work.elements))
        is_gone = not act.all("it") or not references.find(
            work, act.words("it"), entries=True, several=True, or_none=True
        )
        is_wanted = has_removed and is_gone and wording.cue("keep", act.text)
        return replace(act, name="restore") if is_wanted or wording.cue("as_it_was", act.text) else act
    earlier = reread(work, turn)
    ground(earlier, turn.before)
    if act.name in ("before", "after") and not act.all("it", "on"):
        return replace(act, marks=earlier.all("on")[-1:])
    is_again = [(one.name, one.mode) for one in earlier.acts] == [(act.name, act.mode)]
    if is_again and act.all("it") and act is work.message.acts[0] and wording.cue("mistake", work.message.text):
        revert(work, act)
    return act


def _asked_before(work: Workspace) -> Act | None:
    """The switch that the last message asked about, which "it should be" then asks for."""
    acts = [a for turn in work.situation.history[-1:] for a in network.marked(turn.text[:LONGEST_TURN], work.form).acts]
    return acts[0] if len(acts) == 1 and acts[0].mode == "ask" and acts[0].name in ("required", "unique") else None


def _earlier(work: Workspace, act: Act) -> tuple[list[Act], Marked]:
    """The acts that this one leans on: those before it in the message, or in the last message that had any."""
    if own := [other for other in work.message.acts if other.start < act.start and other.name not in _IDLE]:
        return own[-1:], work.message
    for turn in reversed(work.situation.history[-MOST_TURNS_BACK:]):
        message = reread(work, turn)
        ground(message, turn.before or work.base)
        if (
            acts := [replace(a, mode="set") if a.mode == "ask" else a for a in message.acts if a.name not in _IDLE]
        ) or message.all("question"):
            return acts, message
    raise Declined(_("I do not know what that refers to. Say the whole change."))


def _on(work: Workspace, act: Act, earlier: Act, targets: list[Target], marks: list[Mark] | None = None) -> Act:
    """The earlier act as if it were said here, of these targets."""
    kept = [mark for mark in (earlier.marks if marks is None else marks) if mark.role not in ("it", "but")]
    if targets:
        kept = [mark for mark in kept if mark.role != "on" or earlier.name in ("show", "before", "after")]
        work.named[name := Mark("it", act.start, act.end)] = targets
        kept.append(name)
    return replace(earlier, start=act.start, end=act.end, text=act.text, confidence=act.confidence, marks=kept)


def restated(work: Workspace, act: Act) -> list[Act]:
    """The plain acts that a leaning one stands for."""
    earlier, message = _earlier(work, act)
    unknown = [m for m in act.all("it") if not references.find(work, m.text, entries=True, several=True, or_none=True)]
    unknown *= act.name != "instead" or [one.name for one in earlier] == ["options"]
    if (
        unknown and act.name in ("amend", "same", "instead") and not act.all(*_VALUES)
    ):  # a name that the form lacks is new
        marks = [replace(mark, role="new") for mark in unknown]
        act = replace(act, name="more" if act.name == "same" else "amend", marks=marks)
    if act.name == "amend" or (act.name == "instead" and not act.all("it") and act.all(*_VALUES)):
        return _amended(work, act, earlier, message)
    if act.name == "more" and (added := _one_more(work, act, earlier, message)) is not None:
        return added
    if not earlier:
        if act.name == "instead" and act.all("it") and len(references.recent(work)) == 1:
            return [
                _on(
                    work,
                    act,
                    Act("rename", 0, 0, act.text),
                    references.recent(work),
                    [replace(act.all("it")[0], role="new")],
                )
            ]
        raise Declined(_("I do not know what that refers to. Say the whole change."))
    named = replace(
        act, marks=[replace(m, role="it") if m.role in ("new", "option") else m for m in act.marks if m.role != "but"]
    )
    if act.name == "instead" and not named.all("it"):
        named.marks.append(Mark("it", act.start, act.end, "other"))
    if not named.all("it") and act.name != "instead":
        named.marks.append(Mark("it", act.start, act.end, wording.strip("sameness", Span.open(act.text).trim()).raw))
    last = references.recent(work)
    is_of_entries = earlier[-1].name in ("price", "seats", "remove", "rename") or any(target.part for target in last)
    if last and last[0].part and earlier[-1].name in ("price", "seats"):
        for mark in named.all("it"):  # "the afternoon", after "Saturday morning"
            others = [entry for entry in references.entries_of(work.element(last[0])) if entry not in last]
            if near := references.by_name(work, mark.text, others):
                work.named[mark] = (
                    near if len(near) == 1 else references.by_name(work, work.entry(last[0])["label"], near, 0)
                )
    targets = subjects(work, named, entries=is_of_entries)
    if act.name == "instead" and message is not work.message:
        targets = [target for target in targets if target not in last] or targets  # "I meant Mars; Venus stays"
        revert(work, act)
    said = [mark for mark in act.marks if mark.role in ("value", "bound", "price", "seats")]
    return [
        _on(work, act, one, targets, _with_value(one, said[0]) if said and one.all(*_VALUES) else None)
        for one in earlier
    ]


def _one_more(work: Workspace, act: Act, earlier: list[Act], message: Marked) -> list[Act] | None:
    """Another option or question, if that is what the last turn added."""
    names, last = act.all("new", "option", "it", "value"), references.recent(work)
    if earlier and earlier[-1].name not in ("options", "options_set", "before", "after", "first", "last"):
        return None
    if (
        last
        and has_options(work.element(last[-1]))
        and (last[-1].part or message.all("option") or (not earlier and not message.all("question")))
    ):
        marks = [replace(mark, role="row" if last[-1].part == "rows" else "option") for mark in names]
        return [_on(work, act, Act("options", 0, 0, act.text), [Target(last[-1].key)], marks)]
    if not message.all("question") or not names:
        return None
    for mark in names:
        kind = implied_type(mark.text) or "text"
        work.do(act, "add", element={"type": kind, "label": capitalised(mark.text)})
    return []


def _with_value(earlier: Act, said: Mark) -> list[Mark]:
    """Its marks, with the new value in place of the one that is most like it."""
    values, number = earlier.all(*_VALUES), number_in(said.text)
    if not values:
        return [*earlier.marks, said]
    if earlier.name in ("low_label", "high_label", "rename"):
        values = earlier.all("new") or values
    old = min(values[::-1], key=lambda mark: abs((number_in(mark.text) or 0) - number) if number is not None else 0)
    kind = said.kind if said.role == old.role else old.kind
    return [replace(mark, text=said.text, kind=kind) if mark is old else mark for mark in earlier.marks]


def _amended(work: Workspace, act: Act, earlier: list[Act], message: Marked) -> list[Act]:
    said = next(iter(act.all(*_VALUES)), None)
    last = subjects(work, act, entries=True) if act.all("it") else references.recent(work)
    if not said:
        raise Declined
    valued = [one for one in earlier if one.all(*_VALUES)]
    if not valued and earlier and earlier[-1].name in (*SETTINGS, *_FIGURES):  # it was only asked about
        is_lowest = earlier[-1].name == "limit" and wording.cue("lowest", earlier[-1].text)
        said = replace(said, kind="min") if is_lowest and not said.kind else said
        return [replace(_on(work, act, earlier[-1], last, [said]), mode=act.mode)]
    if not valued:  # the last turn added a question
        bounds = message.all("bound") if number_in(said.text) is not None else []
        if len(last) != 1 or not (bounds or said.role == "new"):
            raise Declined(_("I do not know what that refers to. Say the whole change."))
        valued = [Act("limit", 0, 0, act.text, marks=bounds) if bounds else Act("rename", 0, 0, act.text)]
    one = valued[-1]
    if one.name == "options" and len(one.all("option", "row")) == 1:
        if not any(target.part for target in last):
            raise Declined
        one = Act("rename", 0, 0, act.text, marks=[replace(said, role="new")])
    marks = _with_value(one, said)
    sides = [side for side, cue in (("min", "lowest"), ("max", "highest")) if wording.cue(cue, act.text)]
    if one.name == "limit" and len(sides) == 1:
        marks = [replace(said, role="bound", kind=sides[0])]
    if (
        one.name == "show"
        and wording.cue("also", act.text)
        and one.all("condition")[-1:]
        and one.all("condition")[-1].kind == "is"
    ):
        marks = [*one.marks, replace(one.all("condition")[-1], text=said.text)]
    if one.mode in ("up", "down") and act.mode == "set" and one.name == "move":
        revert(work, act)
    mode = one.mode if one.name == "move" else act.mode
    return [replace(_on(work, act, one, last, marks), mode=mode)]


def revert(work: Workspace, act: Act) -> None:
    """Takes back what the last turn changed, as part of this change."""
    turn = last_change(work)
    if not turn or not turn.before:
        return
    old = {element["key"]: element for element in elements_of(turn.before)}
    for element in reversed(work.elements):  # A group takes its questions with it.
        if element["key"] not in old and not work.is_new(element["key"]):
            work.do(act, "remove", key=element["key"])
    for place, element in enumerate(old.values()):
        if all(other["key"] != element["key"] for other in work.elements):
            _put_back(work, act, element, turn.before)
        elif work.place(element["key"]) != place:
            work.do(act, "move", key=element["key"], before=work.elements[place]["key"])
    for key, element in old.items():
        now = work.element(Target(key))
        names = {*element, *now} - {"elements"}  # A group's questions are put back one by one.
        changes: Json = {name: element.get(name) for name in names if element.get(name) != now.get(name)}
        if changes:
            for part in changes.keys() & set(LISTS):  # what an option is not told to drop, it keeps
                changes[part] = changes[part] and [{"price": None, "capacity": None} | one for one in changes[part]]
            work.update(act, Target(key), **changes)


def _put_back(work: Workspace, act: Act, element: Json, form: Json) -> None:
    """With its old key, so that the responses to it count again, and with the conditions that tested it."""
    present, elements = {other["key"] for other in work.elements}, elements_of(form)
    beside = [other["key"] for other in work.elements if other.get("group") == element.get("group")]
    above = [other["key"] for other in elements[: elements.index(element)] if other["key"] in beside]
    place = {"after": above[-1]} if above else {"before": beside[0]} if beside else {"into": element.get("group")}
    work.do(act, "add", element=element, **place)
    for other in elements_of(form):
        if other["key"] in present and f"'{element['key']}'" in str(other.get("show_if")):
            work.update(act, Target(other["key"]), show_if=other["show_if"])


def restore(work: Workspace, act: Act) -> None:
    """Brings back a question or an option that a recent turn removed."""
    now = {Target(e["key"]) for e in work.elements} | {t for e in work.elements for t in references.entries_of(e)}
    for form in (turn.before for turn in reversed(work.situation.history) if turn.before):
        then = replace(work, base=form, named={})
        lost = [Target(e["key"]) for e in then.elements if Target(e["key"]) not in now]
        lost += [t for e in then.elements for t in references.entries_of(e) if t not in now and Target(t.key) in now]
        named = [t for mark in act.all("it") for t in references.by_name(then, mark.text, lost, LIKELY)]
        if named or (act.all("it") and not wording.cue("pronoun", act.text)):
            lost = named
        for target in lost:
            if target.part:
                entries = list(work.element(target)[target.part])
                entries.insert(then.element(target)[target.part].index(then.entry(target)), then.entry(target))
                work.update(act, Target(target.key), **{target.part: entries})
            else:
                _put_back(work, act, then.element(target), form)
        if lost:
            return
    if last_change(work) and (
        not act.all("it") or set(subjects(work, act, entries=True)) <= set(references.recent(work))
    ):
        revert(work, act)
    else:
        raise Declined(_("I found nothing like that among the last changes. Describe it, and I will add it."))
