"""From a cell, in words, to what a browser would have posted for it."""

import re
from datetime import time

from django.utils.translation import gettext as _

from formagent.imports.files import Cell
from formagent.imports.responses import times
from formagent.imports.responses.matching import Target
from forms_backend.fields import Element, Refusal, Settings, field_type
from forms_backend.fields.characters import folded

TRUTHS = {
    **dict.fromkeys(["yes", "y", "true", "1", "x", "✓", "agree", "i agree", "是", "对", "有", "同意", "我同意"], "yes"),
    **dict.fromkeys(["no", "n", "false", "0", "disagree", "否", "不是", "错", "没有", "无", "不同意"], "no"),
}
JOINTS = ("┋", "→", ";", "；", "\n", "|", ",", "，", "、")  # between ticks; the surest first
SAID = re.compile(r"(?P<label>.*?)〖(?P<said>.*)〗", re.DOTALL)  # 问卷星's “Other”
_LABELLED = re.compile(r"(?P<label>.*?)[:：] ?(?P<said>.+)", re.DOTALL)  # ours
_LETTERED = re.compile(r"^(?:[A-Za-z][.、．]|\d+(?:[、．]|\. ))\s*")
_OUR_DECIMAL = re.compile(r"-?\d+\.\d+|-?\d(\.\d+)?e-\d\d")
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][+-]?\d\d?")

Posted = dict[str, list[str]]


class CellReader:
    """For one column. It raises `Refusal` for what no option is called; the question itself checks the rest."""

    def __init__(self, target: Target, settings: Settings, order: times.Order | None, is_own_export: bool) -> None:
        self.name, self.element, self.kind = target.name, target.element, field_type(target.element)
        self.order, self.is_own_export = order, is_own_export
        options = self.element.get("options", [])
        self.other = next((option for option in options if option.get("other")), None)
        self.values: dict[str, str] = {}
        for option in reversed(options):
            translated = (texts.get(option["label"], "") for texts in settings.get("translations", {}).values())
            for spelling in (option["value"], _LETTERED.sub("", option["label"]), *translated):
                self.values[folded(spelling)] = option["value"]
        self.values |= {folded(option["label"]): option["value"] for option in reversed(options)}
        self.values.pop("", None)
        self.exact = {option["label"]: option["value"] for option in reversed(options)}

    def __call__(self, cell: Cell) -> Posted:
        text, kind = str(cell), self.kind
        if kind.answer_kind == "choices":
            return self._chosen(self._parts(text))
        if "options" in self.element:
            return self._chosen([text])
        if kind.answer_kind == "boolean":
            is_the_statement = folded(text) == folded(self.element["label"]) and kind.is_never_blank
            if not (is_the_statement or folded(text).rstrip(".;") in TRUTHS):
                raise Refusal(_("Please choose Yes or No."))
            return {self.name: [TRUTHS.get(folded(text).rstrip(".;"), "yes")]}
        if kind.answer_kind == "number":
            return self._number(cell)
        if kind.answer_kind == "moment":
            return {self.name: [self._moment(cell)]}
        # An address comes as one text, so it all goes into its first line.
        return {kind.input_names(self.element)[1] if kind.parts(self.element) else self.name: [text]}

    def _number(self, cell: Cell) -> Posted:
        """Only what a person typed is written as the form's region writes numbers."""
        if self.kind.is_stepped:
            ends = {folded(self.element.get("min_label", "")): "min", folded(self.element.get("max_label", "")): "max"}
            step = self.element.get(ends.get(folded(str(cell)), ""), cell)
            return {self.name: [re.sub(r"\.0+$", "", str(step))]}
        if not isinstance(cell, str) or (_OUR_DECIMAL if self.is_own_export else _EXPONENT).fullmatch(cell):
            return self.kind.as_posted(self.element, float(cell))
        return {self.name: [cell]}

    def _moment(self, cell: Cell) -> str:
        wanted = self.kind.sample({}, {})
        if (moment := times.moment_in(cell, self.order)) is None:
            return str(cell)
        if "T" in wanted:
            return moment.replace(tzinfo=None).isoformat()
        if ":" in wanted:
            return moment.time().isoformat()
        return moment.date().isoformat() if moment.time() == time.min else str(cell)

    def _value(self, text: str) -> str | None:
        plain = folded(text.strip(" “”"))
        return self.exact.get(text) or self.values.get(plain) or self.values.get(_LETTERED.sub("", plain))

    def _parts(self, text: str) -> list[str]:
        """An option's own label may have the joint in it, so the longest run that is an option comes first."""
        best: list[str] = [text]
        for joint in filter(text.__contains__, JOINTS):
            pieces, parts = text.split(joint), []
            while pieces:
                runs = (
                    size
                    for size in range(min(len(pieces), 20), 1, -1)
                    if self._value(joint.join(pieces[:size]).strip())
                )
                size = next(runs, 1)
                parts.append(joint.join(pieces[:size]))
                del pieces[:size]
            if self._known(parts) > self._known(best):
                best = self._with_the_rest_joined(parts, joint)
        return [part.strip() for part in best if part.strip()]

    def _known(self, parts: list[str]) -> int:
        return sum(self._value(part.strip()) is not None for part in parts)

    def _with_the_rest_joined(self, parts: list[str], joint: str) -> list[str]:
        """What is no option is what someone wrote under “Other”, joints and all."""
        rest = joint.join(part for part in parts if part.strip() and self._value(part.strip()) is None)
        return [*(part for part in parts if self._value(part.strip()) is not None), rest]

    def _chosen(self, parts: list[str]) -> Posted:
        posted: Posted = {self.name: []}
        for part in parts:
            if (value := self._value(part)) is None:
                value, said = self._other(part)
                posted[f"{self.name}.other"] = [said]
            posted[self.name].append(value)
        return posted

    def _other(self, text: str) -> tuple[str, str]:
        if self.other is None or "rows" in self.element:
            raise Refusal(_("“%(answer)s” is not one of its options.") % {"answer": text[:100]})
        found = SAID.fullmatch(text) or _LABELLED.fullmatch(text)
        if found and (value := self._value(found["label"])):
            return value, found["said"]
        return self.other["value"], text


class DependentList:
    """A cell gives only a label, which options under several parents may share."""

    def __init__(self, element: Element) -> None:
        self.key, self.above = element["key"], element["depends_on"]
        self.labels = {option["value"]: option["label"] for option in element["options"]}
        self.values = {(option.get("parent"), option["label"]): option["value"] for option in element["options"]}

    def settle(self, posted: Posted) -> None:
        """On the options under the row's earlier answer."""
        if self.key in posted and (parent := next(iter(posted.get(self.above, ())), None)):
            posted[self.key] = [self.values.get((parent, self.labels[value]), value) for value in posted[self.key]]
