"""Holds an unreliable model to the letter of the message. A good model reads better than these rules, and is spared."""

import re

from formagent.agent.contracts import Json
from formagent.agent.situation import Situation
from formagent.planners.llm.cues import first_said, pattern, says
from formagent.planners.llm.grounding import likeness, stems, support, written_by_person
from formagent.planners.llm.stretches import BRACKETS, CLAUSE_END, SENTENCE_END, Stretch, in_digits, stretches_of
from forms_backend.fields import Element

CHOICES = ("radio", "select", "checkboxes", "ranking")
VAGUE = ("text", "textarea", "number", "checkboxes", "radio", "select")
NUMBERS = ("number", "rating", "scale")
TEXTS = ("text", "textarea", "password")
LIMITS = ("min", "max", "min_length", "max_length")
HALF = 0.5
LONGEST_NAME = 4  # words


def hold_to_message(reply: Json, situation: Situation) -> list[Json]:
    """The edits that are left, changed in place."""
    text, edits = written_by_person(situation), reply["edits"]
    old = situation.draft.definition["elements"] if situation.draft and reply["intent"] != "create" else []
    _gather_options([edit for edit in edits if edit["op"] == "add"], text)
    unasked = _unasked([edit for edit in edits if edit["op"] == "add"], text)
    edits = [edit for edit in edits if all(edit is not other for other in unasked)]
    adds = [edit for edit in edits if edit["op"] == "add"]
    stretches = stretches_of(adds, text)
    for place, (add, stretch) in enumerate(zip(adds, stretches, strict=True)):
        if add["label"].lower() == "name" and (whose := says("whose_name", stretch.before)):
            add["label"] = f"{whose[0].capitalize()}name"
        _options(add, stretch, text)
        _type(add, stretch, text)
        _limits(add, stretch, text)
        if (needed := _is_required(add, adds, stretch, text)) not in (None, add.get("required", False)):
            add["required"] = needed
        _condition(add, stretch, [*old, *adds[:place]], text, stretches[0].sentence)
    return edits


def option_labels(element: Json) -> list[str]:
    return [option if isinstance(option, str) else option["label"] for option in element.get("options", [])]


def _gather_options(adds: list[Json], text: str) -> None:
    """Where each option in a pair of brackets became a field of its own, the first becomes the question."""
    lone = [add for add in adds if add["type"] in CHOICES and len(option_labels(add)) < 2]
    for brackets in BRACKETS.finditer(text):
        listed = Stretch(after=brackets[0]).listed_options()
        members = [add for add in lone if stems(add["label"]) in map(stems, listed)]
        name = " ".join(CLAUSE_END.split(text[: brackets.start()])[-1].split()[-LONGEST_NAME:])
        if len(members) > 1 and name:
            members[0] |= {"label": name[0].upper() + name[1:], "options": [item.capitalize() for item in listed]}


def _unasked(adds: list[Json], text: str) -> list[Json]:
    """Fields that were declined, that repeat a field or an option, or that stray from an otherwise faithful list."""
    stretches = stretches_of(adds, text)
    is_faithful = sum(bool(stretch.clause) for stretch in stretches) > HALF * len(adds)
    taken: set[frozenset[str]] = set()
    unasked = []
    for add, stretch in zip(adds, stretches, strict=True):
        is_stray = is_faithful and not stretch.clause and not support(add["label"], text)
        is_repeat = stems(add["label"]) in taken and f"\n{text}".lower().count(f"\n{add['label']}".lower()) < 2
        if is_stray or is_repeat or says("about_fields", add["label"]) or says("refusal", stretch.before):
            unasked.append(add)
        else:
            taken |= set(filter(None, map(stems, [add["label"], *option_labels(add)])))
    return unasked


def _options(add: Json, stretch: Stretch, text: str) -> None:
    written, listed = option_labels(add), stretch.listed_options()
    grounded = [label for label in written if support(label, text) >= HALF]
    if listed and add["type"] in (*CHOICES, "text", "yes_no") and len(grounded) < len(listed):
        if all(says("yes_or_no", option) for option in listed):
            add["type"] = "yes_no"
        else:
            add["options"] = [option[0].upper() + option[1:] for option in listed]
            add["type"] = add["type"] if add["type"] in CHOICES else "radio"
    elif 1 < len(grounded) < len(written):
        add["options"] = grounded
    elif written and not grounded and add["type"] not in CHOICES:
        del add["options"]


def _type(add: Json, stretch: Stretch, text: str) -> None:
    options, kind, hint = option_labels(add), add["type"], _hinted_type(add, stretch)
    if len(options) > 1 and kind in VAGUE and hint not in ("rating", "scale"):
        several = says("several", stretch.whole) or (kind == "checkboxes" and says("several", text))
        if all(says("yes_or_no", option) for option in options):
            kind = "yes_no"
        elif several:
            kind = "checkboxes"
        elif hint == "select" or kind != "select":
            kind = "select" if hint == "select" else "radio"
    elif kind in CHOICES and len(options) < 2:
        guess = "yes_no" if add["label"].endswith("?") else "text"
        kind = first_said("label", add["label"]) or (hint if hint != "select" else None) or guess
    elif hint and hint != "select" and kind in (VAGUE if hint in ("rating", "scale") else ("text",)):
        kind = hint if kind != "textarea" else kind
    if kind != add["type"] and kind not in CHOICES:
        add.pop("options", None)
    add["type"] = kind


def _hinted_type(add: Json, stretch: Stretch) -> str | None:
    if says("closed_question", add["label"]):
        return "yes_no"
    is_counted = stretch.number("range") and not says("characters", stretch.whole)
    hint = first_said("hint", stretch.clause) or first_said("hint", stretch.after)
    return hint or ("number" if is_counted else None)


def _limits(add: Json, stretch: Stretch, text: str) -> None:
    usual = (0, 1, 5, 10) if add["type"] in ("rating", "scale") else (0, 1)
    for name in LIMITS:
        if (
            isinstance(add.get(name), int | float)
            and add[name] not in usual
            and f"{add[name]:g}" not in stems(in_digits(text))
        ):
            del add[name]
    for name in LIMITS[:2] if add["type"] in TEXTS else ():
        add.pop(name, None)
    is_length = add["type"] in TEXTS and says("characters", stretch.whole)
    if not (is_length or add["type"] in NUMBERS):
        return
    low, high = LIMITS[2:] if is_length else LIMITS[:2]
    span = stretch.number("range")
    stated = {low: stretch.number("least") or span[:1], high: stretch.number("most") or span[1:]}
    add.update({name: numbers[0] for name, numbers in stated.items() if numbers})


def _is_required(add: Json, adds: list[Json], stretch: Stretch, text: str) -> bool | None:
    """Its own words decide, or else the last sentence that names it or speaks of all fields."""
    if (own := _need(stretch.whole)) is not None and not says("everything", stretch.whole):
        return own
    needed = None if says("everything", stretch.lead) else _need(stretch.lead)
    for sentence in SENTENCE_END.split(text):
        rule, *excepted = pattern("exception").split(sentence, maxsplit=1)
        if says("everything", rule) and (need := _need(rule)) is not None:
            needed = need != bool(excepted and _names(excepted[-1], add, adds))
        elif sentence != stretch.sentence:
            needs = [_need(clause) for clause in re.split("[,;，；]", sentence) if _names(clause, add, adds)]
            needed = next((need for need in needs if need is not None), needed)
    return needed


def _names(words: str, add: Json, adds: list[Json]) -> bool:
    """By its label, or as one of "the last two"."""
    for cue, ordered in (("first_few", adds), ("last_few", adds[::-1])):
        if few := says(cue, in_digits(words)):
            return add in ordered[: int(few[1] or 1)]
    return support(add["label"], words) > HALF


def _need(words: str) -> bool | None:
    return False if says("optional", words) else True if says("required", words) else None


def _condition(add: Json, stretch: Stretch, earlier: list[Element], text: str, first_sentence: str) -> None:
    """A rule needs a word for it, or a later sentence about its subject. An earlier question must give its value."""
    rule = add.get("show_if")
    is_implied = stretch.sentence != first_sentence and stems(str(rule)) & stems(stretch.sentence) - stems(add["label"])
    if rule and not (says("condition", text) or is_implied):
        del add["show_if"]
    if "show_if" not in add or not isinstance(rule, dict):
        return
    value = str(rule.get("value", ""))
    is_truth = isinstance(rule.get("value"), bool) or says("yes_or_no", value)
    fitting = [
        other
        for other in earlier
        if (is_truth and other["type"] in ("yes_no", "consent"))
        or any(likeness(value, option) > HALF for option in option_labels(other))
    ]
    named = [
        other for other in earlier if rule["field"] == other.get("key") or likeness(other["label"], rule["field"]) == 1
    ]
    counted = [other for other in named if other["type"] in (*NUMBERS, "date") or rule["op"] == "answered"]
    if targets := [other for other in named if other in fitting] or counted or fitting:
        rule["field"] = targets[-1]["label"]
    else:
        del add["show_if"]
