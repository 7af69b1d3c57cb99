"""Varies the marked-up messages, so that no two passes over them are alike, and makes up a form for each."""

import random
import re
from collections import defaultdict

from formagent.folding import HAN
from formagent.planners.builtin.features import WORD
from formagent.planners.builtin.marks import Marked
from training.data import Line, load_names

_MARK = re.compile(r"\{([^{}]+)\|([^{}|]+)\}")
_ACT = re.compile(r"\[\[([a-z_:]+) .*?\]\]")
_LONG_WORD = re.compile(r"(?<![\[|:_a-z])[a-z]{5,}(?![^{|]*\})(?!_)")  # outside tags and acts' names
# How often the words of a mark stand in the made-up form. Names are often loose, and new things often half known.
_IN_THE_FORM = {"it": 0.8, "on": 0.85, "but": 0.85, "condition": 0.6, "value": 0.1, "new": 0.04, "option": 0.06}
# These lean on being the whole message, so nothing is joined to them.
_ALONE = re.compile(r"\[\[(more|amend|instead|same|yes|no|thanks|greet|wait|upset|vague|new_form|product|abilities)\b")
_POSITION = re.compile(
    r"\d|first|second|third|last|all|every|other|both|rest|第|最后|所有|全|其[他余它]|另|都|前|后|俩"
)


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
                if re.match("[a-z] ", tag):
                    self.words[is_chinese, "label"].append(words)
                if re.match("[a-z] ", tag) and len(words) < (8 if is_chinese else 25) and _pool(words, "it"):
                    self.words[is_chinese, "it"].append(words.rstrip("?？"))
            for act in _ACT.finditer(line.markup):
                for words, tag in _MARK.findall(act[0]):
                    self.words[is_chinese, f"{act[1]} {tag}"].append(words)
            if _is_joinable(line) and "|a " not in line.markup:
                self.joinable[is_chinese].append(line.markup)
        for name in (name for form in load_names() for _label, *names in form for name in names[:2]):
            if _pool(name, "it") and not re.search(r"[{}\[\]|?？]", name):
                self.words[bool(re.search(f"[{HAN}]", name)), "it"].append(name)

    def of(self, line: Line) -> str:
        markup, is_chinese = line.markup, line.is_chinese
        if _is_joinable(line) and random.random() < 0.2:
            joint = random.choice(
                ["，", "。", " ", "，另外", "，还有", "⏎"] if is_chinese else [". ", ", ", ". Also ", "⏎"]
            )
            markup = joint.join(random.sample([markup, random.choice(self.joinable[is_chinese])], 2))
        if random.random() < 0.6:
            markup = self._swapped(markup, is_chinese)
        if random.random() < 0.25:
            markup = _ACT.sub(lambda act: self._with_other_wording(act, is_chinese), markup)
        if random.random() < 0.2:
            markup = _LONG_WORD.sub(lambda word: _mistyped(word[0]) if random.random() < 0.12 else word[0], markup)
        if random.random() < 0.1:
            markup = markup.lower()
        if line.folder == "follow_ups" and random.random() < 0.15:
            markup = re.sub("[，。]", " ", markup) if is_chinese else re.sub(r"[,.](?= |$)", "", markup)
        return markup

    def labels_for(self, example: Marked) -> list[str]:
        """Those of a form that the message might be about: what it names, mostly, among labels of other forms."""
        is_chinese = bool(re.search(f"[{HAN}]", example.text))
        labels = random.choices(self.words[is_chinese, "label"], k=random.randint(2, 12))
        labels += random.choices(self.words[is_chinese, "option"], k=random.randint(0, 12))
        for mark in example.marks:
            is_position = mark.role in ("it", "on", "but") and not _pool(mark.text, "it")
            if random.random() < _IN_THE_FORM.get(mark.role, 0.04) / (4 if is_position or mark.about else 1):
                labels.append(mark.text if random.random() < 0.75 else _some_of(mark.text))
            elif random.random() < 0.15:
                labels.append(_some_of(mark.text))
        return labels + [_some_of(example.text) for _ in range(random.choice([0, 0, 1, 1, 2]))]

    def _with_other_wording(self, act: re.Match[str], is_chinese: bool) -> str:
        """New wording changes places only between acts of one kind."""

        def swap(found: re.Match[str]) -> str:
            pool = self.words.get((is_chinese, f"{act[1]} new")) if found[2] == "new" else None
            return f"{{{random.choice(pool)}|new}}" if pool else found[0]

        return _MARK.sub(swap, act[0])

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


def _some_of(text: str) -> str:
    """A word, or two Chinese characters."""
    words = WORD.findall(text) or [""]
    at = random.randrange(len(words))
    return words[at] if words[at].isascii() else "".join(words[at : at + 2])


def _mistyped(word: str) -> str:
    at = random.randrange(1, len(word) - 1)
    return (
        word[:at] + random.choice([word[at + 1], word[at + 1] + word[at], word[at] * 2 + word[at + 1]]) + word[at + 2 :]
    )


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
