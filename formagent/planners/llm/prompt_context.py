"""The form, the findings and the earlier turns as lines of a prompt, each abridged to the room that it is given."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from formagent.agent.contracts import Json, without_nul
from formagent.agent.situation import Situation, Turn
from formagent.planners.llm.schema import found_forms
from formagent.planners.llm.window import clipped, tokens
from forms_backend.definition.options import OPTION_LISTS
from forms_backend.definition.ties import MOST_IN_THE_PAGE

MOST_HISTORY_TOKENS = 8_000
SHORT_LABEL = 40
GAP = "(more questions, not shown)"


def line(heading: str, content: object) -> str:
    """As JSON, people's text cannot end its line and pose as another heading."""
    return f"{heading}: {as_json(content)}"


def as_json(content: object) -> str:
    return without_nul(json.dumps(content, ensure_ascii=False, separators=(",", ":"), default=str))


def size(lines: Iterable[str]) -> int:
    return sum(map(tokens, lines))


def form_lines(heading: str, definition: Json, room: int, about: str = "", compact: bool = False) -> list[str]:
    """If the whole form does not fit, the questions that `about` names come first, then the two ends."""
    definition = _without_translated_texts(definition)
    hidden = ("format", "elements", "settings") if compact else ("format", "elements")
    top = clipped(line(heading, {name: part for name, part in definition.items() if name not in hidden}), room // 2)
    elements = definition["elements"]
    labels = _option_labels(elements)
    whole = [f"{n}. {as_json(_brief(element, labels, compact))}" for n, element in enumerate(elements, start=1)]
    if size([top, *whole]) <= room:
        return [top, *whole]
    named = [n for n, element in enumerate(elements) if element["label"].casefold() in about.casefold()]
    short = [f"{n}. {as_json(element['label'][:SHORT_LABEL])}" for n, element in enumerate(elements, start=1)]
    from_the_ends = sorted(range(len(elements)), key=lambda n: min(n + 1, len(elements) - 1 - n))
    shown: dict[int, str] = {}
    room -= size([top, GAP])
    for n, text in [*((n, whole[n]) for n in named), *((n, short[n]) for n in from_the_ends)]:
        if n not in shown and tokens(text) <= room:
            shown[n] = text
            room -= tokens(text)
    return [top, *(shown[n] for n in sorted(shown)), *([GAP] if len(shown) < len(elements) else [])]


def _without_translated_texts(definition: Json) -> Json:
    """The planner needs to know only which languages there are."""
    if "translations" not in (settings := definition.get("settings", {})):
        return definition
    return definition | {"settings": settings | {"translations": list(settings["translations"])}}


def former_lines(situation: Situation, room: int) -> list[str]:
    """What the last change replaced or removed, so that "put it back" and "I meant the other one" can be done."""
    before = next((turn.before for turn in reversed(situation.history) if turn.before), None)
    if not (before and situation.draft):
        return []
    now, labels = situation.draft.definition, _option_labels(before["elements"])
    before, now = _without_translated_texts(before), _without_translated_texts(now)
    former = {name: part for name, part in before.items() if name != "elements" and part != now.get(name)}
    if gone := [_brief(each, labels, compact=False) for each in before["elements"] if each not in now["elements"]]:
        former["elements"] = gone
    said = line("Before the last change", former)
    return [said] if former and tokens(said) <= room else []


def finding_lines(situation: Situation, room: int) -> list[str]:
    forms = found_forms(situation)
    others = [finding for finding in situation.findings if finding.tool not in ("find_forms", "read_document")]
    share = room // max(len(forms) + len(others), 1)
    lines = ["No earlier form was found."] if situation.found("find_forms") and not forms else []
    for number, form in enumerate(forms, start=1):
        heading = f"Earlier form {number}, made {form['created_at'][:10]}"
        lines += form_lines(heading, form["definition"], share, situation.text)
    return lines + [clipped(line(f"Found by {finding.tool}", finding.report), share) for finding in others]


def failure_lines(situation: Situation, room: int) -> list[str]:
    latest, lines = situation.failures[-5:], []
    for failure in latest:
        report = {name: part for name, part in failure.report.items() if name not in ("status", "fault")}
        attempt = {"tool": failure.tool, **report, "arguments": failure.arguments}
        lines.append(clipped(line("Failed, so do not repeat it", attempt), room // len(latest)))
    return lines


def history_lines(history: Sequence[Turn], room: int) -> list[str]:
    """The newest turns that fit, whole. Only the last one is shortened to fit: the message may lean on it."""
    lines = [_turn(turn, room * 2 // 5) for turn in history[-1:]]
    for turn in reversed(history[:-1]):
        earlier = _turn(turn, MOST_HISTORY_TOKENS // 4)
        if size([earlier, *lines]) > min(room, MOST_HISTORY_TOKENS):
            break
        lines.insert(0, earlier)
    return lines if size(lines) <= room else []


def _turn(turn: Turn, room_for_each: int) -> str:
    said = {"person": clipped(turn.text, room_for_each), "reply": clipped(turn.reply, room_for_each)}
    more = {
        "offered": turn.answers,
        "not done": [words[:SHORT_LABEL] for words in turn.unmet],
        "changed": turn.touched[-20:],
    }
    return line("Earlier", said | {name: list(part) for name, part in more.items() if part})


def _brief(element: Json, labels: dict[tuple[str, str], str], compact: bool) -> Json:
    """An element in the shape in which the model writes one."""
    brief = {name: part for name, part in element.items() if name != "required" or part}
    if compact:
        brief.pop("key", None)
    if "show_if" in element:
        brief["show_if"] = _with_labels(element["show_if"], labels)
    if "depends_on" in element and len(element["options"]) > MOST_IN_THE_PAGE:
        return brief | {"options": f"({len(element['options'])}, from a table)"}
    return brief | {name: list(map(_brief_option, element[name])) for name in OPTION_LISTS if name in element}


def _option_labels(elements: list[Json]) -> dict[tuple[str, str], str]:
    return {(e["key"], o["value"]): o["label"] for e in elements for o in e.get("options", []) if "value" in o}


def _with_labels(rule: Any, labels: dict[tuple[str, str], str]) -> Any:
    if isinstance(rule, list):
        return [_with_labels(part, labels) for part in rule]
    if not isinstance(rule, dict):
        return rule
    if label := labels.get((str(rule.get("field")), str(rule.get("value")))):
        return rule | {"value": label}
    return {name: _with_labels(part, labels) for name, part in rule.items()}


def _brief_option(option: Json) -> Json | str:
    shown = {name: part for name, part in option.items() if name != "value"}
    return shown if len(shown) > 1 else option["label"]
