"""Finds what in the form some words point at, and what an act is about when it names nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import network, wording
from formagent.planners.builtin.marks import Act, Mark
from formagent.planners.builtin.similarity import EXACT, closeness, coverage, echo, similarity, telling_words
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.workspace import LISTS, Ambiguous, Declined, Target, Workspace, elements_of, kind_of

Fits = Callable[[Json], object]

LIKELY, PLAUSIBLE, CLEAR = 0.55, 0.25, 0.85  # scores of `similarity`
MARGIN, HINT, MOST_HINTED = 0.08, 0.55, 300
NEAR, VERY_NEAR, NEARER = 0.35, 0.5, 0.1  # scores of `closeness`, and the least lead over the next best
FAINT = 0.6  # a name that the network is less sure of, and that fits nothing, is no name
GUESSED = 0.8  # what is left of the confidence in an act whose subject had to be guessed
TURNS_BACK = 3
_NAMING = ("it", "question", "reference")


def anything(element: Json) -> bool:
    return True


def is_question(element: Json) -> bool:
    return kind_of(element).is_input


def entries_of(element: Json) -> list[Target]:
    return [Target(element["key"], part, entry["value"]) for part in LISTS for entry in element.get(part, [])]


def subjects(work: Workspace, act: Act, fits: Fits = anything, entries: bool = False) -> list[Target]:
    """What an act is about. `fits` tells the elements that it makes sense for; with `entries`, options count too."""
    owner = None
    if entries and act.all("it") and act.all("on") and act.name not in ("before", "after"):
        owner = next(iter(find(work, act.words("on"), lambda element: entries_of(element), or_none=True)), None)
    elif entries and wording.cue("bare_place", act.words("it")) and not wording.cue("question", act.text):
        owner = _list_in_view(work)
    found = []
    for mark in act.all("it"):
        if mark not in work.named:
            several = wording.cue("several", act.text)
            later = {t.key for m, ts in work.named.items() if m.role == "question" and m.start > act.start for t in ts}
            is_both_and = len(act.all("it")) == 2 and wording.match("position.both", Span.open(mark.text))
            named = recent(work) if is_both_and else find(work, mark.text, fits, entries, owner, several, later, True)
            if not named and len(act.all("it")) == 1:  # the mark may have missed some of the name
                named = mentioned(work, without_arguments(act), fits, entries)
            named = named or _guessed(work, act, mark.text, fits, entries)
            if not named and (mark.confidence >= FAINT or act.name == "remove"):
                raise Declined(_("I found nothing called “%s” in the form.") % mark.text)
            if not named:
                work.message.marks = [other for other in work.message.marks if other is not mark]
            work.named[mark] = named
        found += work.named[mark]
    if not found and act.all("but") and act.name != "instead":
        found = [Target(element["key"]) for element in work.questions if fits(element)]
    found = found or _implied(work, act, fits, entries)
    spared = {t for mark in act.all("but") for t in find(work, mark.text, entries=entries, several=True)}
    return list(dict.fromkeys(t if entries else Target(t.key) for t in found if t not in spared))


def _list_in_view(work: Workspace) -> Target | None:
    """The options that the last turn changed or listed, among which "the last one" then counts."""
    turns = [turn for turn in work.situation.history[-1:] if not turn.before]
    were_listed = any(
        act.name == "options" for turn in turns for act in network.marked(turn.text[:500], work.form).acts
    )
    return next((t for t in recent(work) if t.part or (were_listed and entries_of(work.element(t)))), None)


def _guessed(work: Workspace, act: Act, words: str, fits: Fits, entries: bool) -> list[Target]:
    """A word in common makes it less sure: "passport number" and "phone number" are alike, and two things."""
    found, score = closest(work, words, _all(work, fits, entries and not wording.cue("question", act.text)))
    if found and (score < VERY_NEAR or act.name == "remove" or coverage(words, work.entry(found[0])["label"])):
        act.confidence = 0
    return found


def closest(work: Workspace, words: str, pool: list[Target]) -> tuple[list[Target], float]:
    """The one label that means much the same as the words, as "Address" does for "where they live", and how nearly."""
    scores = Counter({target: closeness(words, work.entry(target)["label"]) for target in pool[:MOST_HINTED]})
    ranked = scores.most_common(2)
    if not ranked or ranked[0][1] < NEAR or any(ranked[0][1] - other < NEARER for _, other in ranked[1:]):
        return [], 0
    return [ranked[0][0]], ranked[0][1]


def _implied(work: Workspace, act: Act, fits: Fits, entries: bool) -> list[Target]:
    """What the message named last or names next, or else what the last turn touched."""
    marks = [mark for mark in work.message.marks if mark.role in _NAMING or (entries and mark in work.named)]
    before = [mark for mark in reversed(marks) if mark.start < act.end]
    for mark in [*before, *(mark for mark in marks if mark.start >= act.end)]:
        holder = next((other for other in work.message.acts if mark in other.marks and mark.role == "it"), None)
        group = holder.all("it") if holder else mark.about or [mark]
        if mark.role == "it" and mark not in work.named and mark.start < act.start:
            work.named[mark] = find(work, mark.text, fits, entries, or_none=True)
        found = [target for one in group for target in work.named.get(one, [])]
        if mark.role == "it" and not found and mark.start < act.start:
            raise Declined  # it named something that was not found, so nothing else can be meant
        if found := _fitting(work, found, fits) or found * (mark.role == "it"):
            return found
    last = _fitting(work, recent(work), fits)
    own = (
        [] if last and act.name == "show" else mentioned(work, without_arguments(act), fits, entries, loosely=not last)
    )
    if not own and act.name.startswith("options"):
        own = mentioned(work, without_arguments(act), is_question, entries)
    if own and act.name == "remove" and not mentioned(work, without_arguments(act), fits, entries):
        act.confidence *= GUESSED
    if found := own or last or _of_its_type(work, without_arguments(act), fits):
        return found
    around = _background(work, act)
    found = mentioned(work, around, fits, entries, loosely=True)
    if found := found or hinted(work, f"{around} {without_arguments(act)}", fits, entries):
        act.confidence *= GUESSED
        return found
    fitting = [Target(element["key"]) for element in work.elements if fits(element)]
    if not fitting:
        raise Declined(_("The form has no question of a kind that this applies to."))
    if len(fitting) == 1 and fits not in (anything, is_question):
        if recent(work) or act.name == "options_set" or any(turn.asked for turn in work.situation.history[-1:]):
            act.confidence = 0  # the talk was of something else, or much would be lost
        return fitting
    return [choose(work, "", fitting)]


def _of_its_type(work: Workspace, text: str, fits: Fits) -> list[Target]:
    """The form's only grid, dropdown or upload, if the words speak of one."""
    kinds = [name for name in ("matrix", "select", "file") if wording.has(f"type_words.{name}", Span.open(text))]
    typed = [Target(element["key"]) for element in work.elements if element["type"] in kinds and fits(element)]
    return typed * (len(typed) == 1)


def _background(work: Workspace, act: Act) -> str:
    """The words near the act, without those of other wishes that the network is sure of."""
    words = Span.open(work.message.text)
    for other in work.message.acts:
        if other.start == act.start or (other.confidence > CLEAR and other.name != act.name):
            words = words.blank(other.start, other.end, " ")
    return words.surface[max(0, act.start - 200) : act.end + 200]


def without_arguments(act: Act) -> str:
    text = act.text
    for mark in act.marks:
        text = text if mark.role == "it" or not mark.text else text.replace(mark.text, " ")
    return text


def mentioned(work: Workspace, text: str, fits: Fits, entries: bool, loosely: bool = False) -> list[Target]:
    """The one thing whose label these words hold, or loosely half of it, though the network marked no such name."""
    pool = [target for target in _all(work, fits, entries) if kind_of(work.element(target)).is_stored]
    scores = {target: coverage(work.entry(target)["label"], text) for target in pool}
    least = max(0.45 if loosely else 0.75, max(scores.values(), default=0) - 2 * MARGIN)
    found = [target for target, share in scores.items() if share >= least]
    return found if len(found) == 1 else []


def hinted(work: Workspace, text: str, fits: Fits, entries: bool) -> list[Target]:
    """The one thing whose label has a word that the text has too, or one that means much the same.

    A word counts the less, the more labels have it. Without `entries`, an option stands for its question.
    """
    pool = [target for target in _all(work, fits, True) if kind_of(work.element(target)).is_stored][:MOST_HINTED]
    labels = {target: telling_words(work.entry(target)["label"]) for target in pool}
    spread, said = Counter(word for words in labels.values() for word in words), telling_words(text)
    scores = Counter[Target]()
    for target, words in labels.items():
        own = target if entries else Target(target.key)
        scores[own] = max(scores[own], *(echo(word, said) / spread[word] ** 0.5 for word in words), 0)
    if not scores:
        return []
    (best, score), *others = scores.most_common(2)
    return [best] if score >= HINT and all(score - other >= 2 * MARGIN for _, other in others) else []


def _fitting(work: Workspace, targets: Sequence[Target], fits: Fits) -> list[Target]:
    present = {element["key"] for element in work.elements if fits(element)}
    return [target for target in targets if target.key in present]


def recent(work: Workspace) -> list[Target]:
    """What the last turn changed or spoke of. If it changed only some options, those."""
    now = {element["key"]: element for element in elements_of(work.base)}
    for turn in reversed(work.situation.history[-TURNS_BACK:]):
        if turn.touched and not turn.before:
            return [Target(key) for key in turn.touched if key in now] * (len(turn.touched) == 1)
        if turn.before:
            old = {element["key"]: element for element in elements_of(turn.before)}
            touched = [key for key in turn.touched if key in now]
            return [target for key in touched for target in _changed_in(old.get(key), now[key])]
        message = network.marked(turn.text[:500], work.form)
        names, is_aside = message.all("it", "question"), any(act.name == "responses" for act in message.acts)
        found = [t for mark in names for t in by_name(work, mark.text, _all(work, anything, True))[:1]]
        if found or ((turn.asked or turn.unmet) and not is_aside):  # "it" is then what was not done, and nothing older
            return found
    return []


def _changed_in(old: Json | None, new: Json) -> list[Target]:
    if not old or any(old.get(name) != new.get(name) for name in {*old, *new} - set(LISTS)):
        return [Target(new["key"])]
    changed = [Target(new["key"], p, one["value"]) for p in LISTS for one in new.get(p, []) if one not in old[p]]
    return changed or [Target(new["key"])]


def choose(work: Workspace, words: str, candidates: list[Target]) -> Target:
    if work.chosen not in candidates or not work.chosen:
        raise Ambiguous(words, candidates)
    return work.chosen


def _all(work: Workspace, fits: Fits, entries: bool) -> list[Target]:
    elements = [element for element in work.elements if fits(element)]
    return [Target(e["key"]) for e in elements] + [t for e in elements for t in entries_of(e) if entries]


def find(
    work: Workspace,
    words: str,
    fits: Fits = anything,
    entries: bool = False,
    owner: Target | None = None,
    several: bool = False,
    not_keys: set[str] | None = None,
    or_none: bool = False,
) -> list[Target]:
    """Raises `Declined` if nothing is named so, and `Ambiguous` if the words fit several equally well."""
    pool = entries_of(work.element(owner)) if owner else _all(work, fits, entries)
    pool = [target for target in pool if target.key not in (not_keys or ())] or pool
    found = by_name(work, words, pool, least=EXACT)
    if not found and (placed := _by_position(work, words, pool, owner)):
        return placed
    everything = _all(work, anything, entries)
    found = found or by_name(work, words, pool, least=CLEAR) or _by_type(work, words, pool)
    if not found and not owner:  # a question that is plainly named is meant, whether or not the act suits it
        found = by_name(work, words, [t for t in everything if t.key not in (not_keys or ())], least=CLEAR)
    if not found and not owner and len(pool) < len(everything):
        found = by_name(work, words, pool) or by_name(work, words, everything)
        found = found or by_name(work, words, pool, least=PLAUSIBLE if len(pool) <= 3 else LIKELY - MARGIN)
    found = found or _by_place_and_name(work, words, pool) or by_name(work, words, pool)
    if not found and not or_none and not (found := closest(work, words, pool)[0]):
        raise Declined(_("I found nothing called “%s” in the form.") % words)
    if len(found) < 2 or several or wording.cue("several", words):
        return found
    touched = [target for target in found if target in recent(work) or work.is_new(target.key)]
    touched = touched or [t for t in found if coverage(work.entry(t)["label"], words) > 0.99]  # no word of it is unsaid
    touched = touched or [t for t in found if t in _by_type(work, words, [t])]
    touched = touched or [t for t in found if "show_if" not in work.element(t)]  # rather than its follow-up
    return touched if len(touched) == 1 else [choose(work, words, found)]


def score(work: Workspace, words: str, target: Target) -> float:
    element, entry = work.element(target), work.entry(target)
    own = similarity(words, entry["label"])
    if target.part:  # "the Monday session" names an option together with its question
        return max(own - 0.01, min(similarity(words, f"{entry['label']} {element['label']}") - 0.15, 2 * own))
    options = [option["label"] for option in element.get("options", [])[:50]]
    others = [0.9 * min(1, similarity(words, element["key"].replace("_", " ")))] if words.isascii() else []
    others += [0.65 * min(1, similarity(words, option)) for option in options]
    return max(own, *others, 0) - 0.1 * (not kind_of(element).is_stored and own < EXACT)


def by_name(work: Workspace, words: str, pool: list[Target], least: float = LIKELY) -> list[Target]:
    """Those that fit best."""
    scores = {target: score(work, words, target) for target in pool}
    best = max(scores.values(), default=0)
    found = [target for target in pool if scores[target] >= best - MARGIN] if best >= least - 0.01 else []
    return [t for t in found if not t.part or Target(t.key) not in found or scores[t] > scores[Target(t.key)]]


def _by_type(work: Workspace, words: str, pool: list[Target]) -> list[Target]:
    """As in "the dropdown", "the how-often table" or "the other long answer"."""
    said = Span.open(words)
    kinds = {
        name: fit
        for name in wording.names("type_words")
        if (fit := wording.match(f"type_words.{name}", said, "anywhere"))
    }
    typed = [target for target in pool if not target.part and work.element(target)["type"] in kinds]
    if not typed:
        return []
    fit = next(iter(kinds.values()))
    rest = f"{fit.before.raw} {fit.after.raw}".strip()
    if not _without_fillers(rest):
        return typed
    return _by_position(work, rest, typed, typed[0]) or by_name(work, rest, typed, PLAUSIBLE * (len(typed) > 1))


def _without_fillers(words: str) -> Span:
    return Span.open(" ".join(part.raw for part in wording.split("filler", Span.open(words))))


def _by_place_and_name(work: Workspace, words: str, pool: list[Target]) -> list[Target]:
    """As in "the second phone number" or "all the parent questions"."""
    for name in ("all", "both", "other", "last", "number"):
        if (fit := wording.match(f"position.{name}", Span.open(words), "start")) and fit.after:
            named = [target for target in pool if score(work, fit.after.raw, target) >= LIKELY + 2 * MARGIN]
            return _by_position(work, fit.words.raw, named, named[0]) if named else []
    return []


def _by_position(work: Workspace, words: str, pool: list[Target], owner: Target | None) -> list[Target]:
    """With an `owner`, places count within the pool; otherwise among the form's questions."""
    rows = [target for target in pool if target.part == "rows"]
    every = rows or pool if owner else [Target(element["key"]) for element in work.questions]
    if page := wording.match("page", Span.open(words), "anywhere"):
        return [target for target in _on_page(work, count_of(page["count"]) or 0) if target in pool]
    attempts = [
        (name, said) for said in (Span.open(words), _without_fillers(words)) for name in wording.names("position")
    ]
    name, fit = next(((n, f) for n, said in attempts if (f := wording.match(f"position.{n}", said))), ("", None))
    if not fit:
        return []
    count = count_of(fit["count"]) or 1
    if name in ("last", "first", "second_last", "number", "range"):
        if count > len(every):
            raise Declined(_("The form has no such question: it has %s.") % len(every))
        ends = {"last": (-count, None), "first": (0, count), "second_last": (-2, -1)}
        return every[slice(*ends.get(name, (count - 1, count_of(fit["end"]) or count)))]
    if name == "all":
        return [target for target in every if target in pool]
    return _beside_recent(work, name, words, [target for target in every if target in pool], pool)


def _beside_recent(work: Workspace, name: str, words: str, every: list[Target], pool: list[Target]) -> list[Target]:
    earlier = [target for targets in work.named.values() for target in targets]
    if name == "rest":  # of all that the message names
        names = [mark.text for mark in work.message.all("it") if mark not in work.named and mark.text != words]
        earlier += [target for one in names for target in by_name(work, one, every)]
    last = earlier or _fitting(work, recent(work), anything)
    if last and last[0].part and any(target.part for target in pool):
        every = entries_of(work.element(last[0]))
    others = [target for target in every if target not in last]
    if name in ("dearest", "cheapest"):
        priced = [t for t in (every if last and last[0].part else pool) if t.part and "price" in work.entry(t)]
        return sorted(priced, key=lambda t: work.entry(t)["price"], reverse=name == "dearest")[:1]
    if name == "rest":
        return others
    if name == "both" and len(every) == 2:
        return every
    if name == "newest" or not last:
        return last
    if name in ("next", "previous"):
        place = every.index(last[-1]) + (1 if name == "next" else -1) if last[-1] in every else -1
        return every[place : place + 1] if place >= 0 else []
    alike = others if last[0].part else [t for t in others if work.element(t)["type"] == work.element(last[0])["type"]]
    if name == "both":
        turns = [turn for turn in work.situation.history[-2:] if turn.before]
        pair = [Target(key) for key in dict.fromkeys(key for turn in turns for key in turn.touched)]
        if len(last) == 1 and len(pair) == 2 and set(pair) <= set(every):  # one from each of the last two turns
            return pair
        return last if len(last) == 2 else [*last, *alike] * (len(last) + len(alike) == 2)
    twins = by_name(work, work.entry(last[0])["label"], alike, least=0.4) or alike
    return twins if len(twins) < 2 else [choose(work, words, twins)]


def _on_page(work: Workspace, number: int) -> list[Target]:
    page, found = 1, []
    for element in work.elements:
        page += kind_of(element).starts_page
        found += [Target(element["key"])] * (page == number)
    return found


def nearest(mark: Mark, others: Sequence[Mark]) -> Mark | None:
    """The closest one before it, or else the first after it."""
    return next((other for other in reversed(others) if other.start < mark.start), others[0] if others else None)


def name_of(work: Workspace, target: Target) -> str:
    """As it stands on a button."""
    label = work.element(target)["label"]
    return str(f"{work.entry(target)['label']} ({label})" if target.part else label)


def answered(work: Workspace, answers: list[str], doubt: Ambiguous) -> Target | None:
    """Which of the candidates the person has chosen: by its button, its name or its place among them."""
    candidates = list(doubt.candidates)
    for words in answers:
        found = [target for target in candidates if name_of(work, target) == words] or by_name(work, words, candidates)
        with suppress(Declined, Ambiguous):
            found = found or _by_position(work, words, candidates, candidates[0])
        if found and (len(found) == 1 or name_of(work, found[0]) == words):
            return found[0]
    return None
