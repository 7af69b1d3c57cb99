"""Loads the marked-up messages, and varies them so that no two passes over them are alike."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from formagent.folding import HAN
from formagent.planners.builtin.tool_requests import PLAIN
from formagent.tools.registry import all_tools
from forms_backend.schema import SETTINGS

FOLDERS = ("requests", "openings", "follow_ups")
DECLARED_REPEATS = 10  # a declaration has few examples
_MARK = re.compile(r"\{([^{}]+)\|([^{}|]+)\}")
_ACT = re.compile(r"\[\[([a-z_]+)")
# These lean on being the whole message, so nothing is joined to them.
_ALONE = re.compile(r"\[\[(more|amend|instead|same|yes|no|thanks|greet|wait|upset|vague|new_form|product|abilities)\b")
_POSITION = re.compile(
    r"\d|first|second|third|last|all|every|other|both|rest|第|最后|所有|全|其[他余它]|另|都|前|后|俩"
)


@dataclass(frozen=True)
class Line:
    markup: str
    folder: str

    @property
    def is_chinese(self) -> bool:
        return bool(re.search(f"[{HAN}]", self.markup))


def load(share: float = 1) -> list[Line]:
    here = Path(__file__).parent
    paths = [path for folder in FOLDERS for path in sorted((here / folder).glob("*.txt"))]
    lines = [Line(row, path.parent.name) for path in paths for row in path.read_text("utf-8").splitlines() if row]
    lines += _declared(acts_in(lines))
    return random.Random(0).sample(lines, int(share * len(lines)))


def _declared(known: list[str]) -> list[Line]:
    """The examples that come with switches and with tools that take only a form, if no file teaches these."""
    marked = [
        f"[[{name}{'' if value else ':off'} {text}]]"
        for name, setting in SETTINGS.items()
        if setting.schema["type"] == "boolean" and name not in known
        for text, value in setting.requests.items()
    ]
    acts = {tool: act for act, tool in PLAIN.items()} | {"undo_edit": "undo", "redo_edit": "redo"}
    acts |= {"get_form": "form:ask", "get_embed_code": "link", "remove_webhook": "webhook:off"}
    acts |= {"delete_form_for_good": "delete_form", "query_responses": "responses", "export_responses": "export"}
    acts |= {"unshare_form": "", "delete_response": ""}  # their examples name a person, who is not marked
    for tool in all_tools():
        if tool.arguments.get("required") == ["form_id"] and (act := acts.get(tool.name, tool.name)):
            examples = [f"[[{act} {text}]]" for texts in tool.examples.values() for text in texts]
            marked += examples * (act.partition(":")[0] not in known)
    return [Line(markup, "follow_ups") for markup in marked] * DECLARED_REPEATS


def acts_in(lines: list[Line]) -> list[str]:
    return sorted({name for line in lines for name in _ACT.findall(line.markup)})


class Variations:
    """Swaps labels, options and numbers between messages, joins short messages, and roughens the typing."""

    def __init__(self, lines: list[Line]) -> None:
        self.words: dict[tuple[bool, str], list[str]] = defaultdict(list)
        self.joinable: dict[bool, list[str]] = defaultdict(list)
        for line in lines:
            is_chinese = line.is_chinese
            for words, tag in _MARK.findall(line.markup):
                if pool := _pool(words, tag):
                    self.words[is_chinese, pool].append(words)
                if re.match("[a-z] ", tag) and len(words) < (8 if is_chinese else 25) and _pool(words, "it"):
                    self.words[is_chinese, "it"].append(words.rstrip("?？"))
            if _is_joinable(line) and "|a " not in line.markup:
                self.joinable[is_chinese].append(line.markup)

    def of(self, line: Line) -> str:
        markup, is_chinese = line.markup, line.is_chinese
        if _is_joinable(line) and random.random() < 0.12:
            joint = random.choice(
                ["，", "。", " ", "，另外", "，还有", "⏎"] if is_chinese else [". ", ", ", ". Also ", "⏎"]
            )
            markup = joint.join(random.sample([markup, random.choice(self.joinable[is_chinese])], 2))
        if random.random() < 0.6:
            markup = self._swapped(markup, is_chinese)
        if random.random() < 0.1:
            markup = markup.lower()
        if line.folder == "follow_ups" and random.random() < 0.15:
            markup = re.sub("[，。]", " ", markup) if is_chinese else re.sub(r"[,.](?= |$)", "", markup)
        return markup

    def _swapped(self, markup: str, is_chinese: bool) -> str:
        plain = _MARK.sub(r"\1", markup).lower()
        tags = [tag.split() for _, tag in _MARK.findall(markup)]
        tied = {name for tag in tags if tag[0] in ("=", "if") for name in tag[1:]}

        def swap(found: re.Match[str]) -> str:
            words, tag = found.groups()
            pool = self.words.get((is_chinese, _pool(words, tag)))
            if not pool or random.random() > 0.35 or tied & {tag.split()[0], tag.split()[-1]}:
                return found[0]
            return found[0] if plain.count(words.lower()) > 1 else f"{{{random.choice(pool)}|{tag}}}"

        return _MARK.sub(swap, markup)


def _is_joinable(line: Line) -> bool:
    return line.folder == "follow_ups" and len(line.markup) < 110 and not _ALONE.search(line.markup)


def _pool(words: str, tag: str) -> str:
    """The kind of words that could stand in the same place, if there is one."""
    role, *rest = tag.split()
    if re.fullmatch("[a-z]", role) and "+" not in tag:
        shape = (
            "?" if words[-1] in "?？吗" else "wh" if re.match("(?i)wh|how|if|是否|.{0,3}[不没哪几]", words) else "noun"
        )
        return f"{rest[0]} {shape}"
    if role in ("it", "on", "but"):
        return "" if _POSITION.search(words.lower()) else "it"
    if words.isdigit() and role != "value":
        return "number" if role in ("price", "seats") else ""
    return role if role in ("title", "option", "row") else ""
