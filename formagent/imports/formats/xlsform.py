"""XLSForm, the workbook of ODK and KoboToolbox. Its logic is XPath."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from babel import Locale, localedata
from django.utils.translation import gettext as _

from formagent.imports.dialects.xpath import Constraint, Scope, XPath, parsed
from formagent.imports.draft import Draft, Gate, lost_formula, lost_limit, now_shown, unknown_type
from formagent.imports.expressions import Call, Name, conjuncts, number_in
from formagent.imports.files import HEADING_ROWS, Source
from formagent.imports.logic import Json, NotCarried, all_of, no_equivalent, test
from formagent.imports.rules import kind_of
from forms_backend import languages, limits

TYPES: dict[str, Json] = {
    **{name: {"type": name} for name in ("text", "date", "time", "datetime", "email", "file", "hidden")},
    **{name: {"type": "number", "integer": True} for name in ("integer", "int")},
    **{name: {"type": "text"} for name in ("string", "barcode")},
    **{name: {"type": "consent"} for name in ("acknowledge", "trigger")},
    **{name: {"type": "file", "accept": [name]} for name in ("image", "audio", "video")},
    **{
        "photo": {"type": "file", "accept": ["image"]},
        "decimal": {"type": "number"},
    },
    **{name: {"type": "phone"} for name in ("tel", "phone number")},
    **{"note": {"type": "paragraph"}, "range": {"type": "scale"}, "rank": {"type": "ranking"}},
    **{"select_one": {"type": "radio"}, "select_multiple": {"type": "checkboxes"}},
}
# What the app notes by itself. A response has its own time here, and nothing about the device.
METADATA = {
    "start",
    "end",
    "today",
    "deviceid",
    "subscriberid",
    "simserial",
    "phonenumber",
    "username",
    "audit",
    "imei",
}
COLUMNS = {"relevance": "relevant", "caption": "label", "calculate": "calculation", "list name": "list_name"}
COLUMNS |= {"jr:count": "repeat_count", "read_only": "readonly", "value": "name", "title": "form_title"}
_LOOKS = {
    "multiline": ("text", "textarea"),
    "minimal": ("radio", "select"),
    "autocomplete": ("radio", "select"),
    "signature": ("file", "signature"),
    "rating": ("scale", "rating"),
}
_SELECT = re.compile(
    r"(?:(?P<many>select[ _](?:multiple|all that apply))|(?P<rank>rank)|select[ _]?(?:one|1))(?: from)? (?P<list>\S+)"
    r"(?P<other> or[ _](?:specify )?other)?",
    re.IGNORECASE,
)
_SECTION = re.compile(r"(begin|end)[ _](group|repeat|loop(?:ed group)?|lgroup)\b.*")
_YES, _NO = ("yes", "true", "true()", "1"), ("no", "false", "false()", "0", "")
_MENTION = re.compile(r"\$\{([^{}]+)\}")


@dataclass
class Line:
    cells: dict[str, str]
    wordings: dict[str, dict[str, str]]  # by column, then by language

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass
class Place:
    """The form itself, a group or a repeat."""

    path: tuple[str, ...] = ()
    gate: Gate = field(default_factory=Gate)
    entry: list[Json] | None = None  # the questions of the repeat that it is in
    repeat: tuple[Line, Gate] | None = None  # if it is that repeat


def recognises(source: Source) -> bool:
    return any(line["type"] and line["name"] for line in _lines(source, "survey", "type")[:50])


def read(source: Source, draft: Draft) -> None:
    _Reader(source, draft).read()


def _lines(source: Source, name: str, *known_columns: str) -> list[Line]:
    names = [each for each in (source.book.sheet_names if source.book else ()) if each.strip().lower() == name]
    rows = [[str(cell) for cell in cells] for _number, cells in source.sheet(names[0])] if names else []
    tops = (n for n, row in enumerate(rows[:HEADING_ROWS]) if any(_column(cell)[0] in known_columns for cell in row))
    if (top := next(tops, None)) is None:
        return []
    columns, lines = [_column(cell) for cell in rows[top]], []
    for row in rows[top + 1 :]:
        lines.append(line := Line({}, {}))
        for (column, language), cell in zip(columns, row, strict=True):
            if cell and not (cell == "-" and language):
                line.cells.setdefault(column, cell)
                line.wordings.setdefault(column, {})[language] = cell
    return lines


def _column(heading: str) -> tuple[str, str]:
    name, _colons, language = re.sub(r"(?i)^(bind|control|media)::? ?", "", heading).partition(":")
    name = COLUMNS.get(heading.lower()) or COLUMNS.get(name.strip().lower(), name.strip().lower())
    return name, _tag(language.strip(": ")) if name in ("label", "hint") else ""


@cache
def _tag(language: str) -> str:
    """From “French (fr)”, “fr” or “French”. What is none of these stays as it is."""
    coded = re.search(r"[(（]([\w-]+)[)）]$", language)
    if languages.is_language(code := coded[1] if coded else language):
        return languages.canonical(code)
    for tag, name in Locale("en").languages.items() if language else ():
        own_name = Locale(tag).language_name if len(tag) == 2 and localedata.exists(tag) else None
        if language.casefold() in (name.casefold(), (own_name or "").casefold()):
            return languages.canonical(tag.replace("_", "-"))
    return "" if language.lower() == "default" else language


def _plain_calculations(survey: list[Line]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Those with no condition, and in no repeat, by path."""
    around: list[Line] = []
    for line in survey:
        if section := _SECTION.fullmatch(line["type"].lower()):
            around = [*around, line] if section[1] == "begin" else around[:-1]
        elif line["type"] == "calculate" and not any(
            each["relevant"] or "repeat" in each["type"] for each in (*around, line)
        ):
            yield tuple(each["name"] for each in (*around, line)), line["calculation"]


class _Reader:
    def __init__(self, source: Source, draft: Draft) -> None:
        self.draft, self.survey = draft, _lines(source, "survey", "type")
        self.settings = next(iter(_lines(source, "settings", "form_title", "default_language")), Line({}, {}))
        self.choices: dict[str, list[Line]] = {}
        for line in _lines(source, "choices", "list_name"):
            self.choices.setdefault(line["list_name"], []).append(line)
        self.places = [Place()]
        self.scope = Scope(calculations=dict(_plain_calculations(self.survey)))
        draft.has_html = True
        draft.pipe = lambda text: _MENTION.sub(self._mention, text)

    def read(self) -> None:
        found = list(dict.fromkeys(tag for line in self.survey for tag in line.wordings.get("label", ())))
        wanted = _tag(self.settings["default_language"])
        if languages.is_language(own := wanted if wanted in found or "" in found else next(iter(found), "")):
            self.draft.configure(language=own)
        self.own = own
        for name in (tag for tag in found if tag not in ("", own) and not languages.is_language(tag)):
            self.draft.note(name, _("This translation was left out, because its language is not known."))
        self.draft.head(self.settings["form_title"])
        for line in self.survey:
            if line["type"] and line["disabled"].lower() not in _YES:
                self._line(line, " ".join(line["type"].split()))
        while len(self.places) > 1:
            self._close()

    def _wording(self, line: Line, column: str) -> dict[str, str]:
        texts = line.wordings.get(column, {})
        return {"": texts[self.own], **texts} if self.own in texts else texts

    def _mention(self, found: re.Match[str]) -> str:
        with suppress(NotCarried):
            return self.draft.quote(XPath(self.scope).resolved(Name(found[1].strip())), found)
        return self.draft.quote(None, found)

    def _line(self, line: Line, kind: str) -> None:
        section, place = _SECTION.fullmatch(kind.lower()), self.places[-1]
        if section and section[1] == "end":
            return self._close() if len(self.places) > 1 else None
        if kind.lower() in METADATA:
            return None
        self.scope.path, self.scope.entry = (*place.path, line["name"]), place.entry
        label = self.draft.text(self._wording(line, "label") if line["label"] != "NO_LABEL" else None)
        gate = place.gate
        if line["relevant"]:
            gate = self.draft.gate(
                label or line["name"], lambda: XPath(self.scope).condition(parsed(line["relevant"])), gate
            )
        if section:
            return self._open(line, label, gate, is_repeat=section[2] != "group")
        if kind.lower() == "calculate" or (line["calculation"] and (not label or line["readonly"].lower() in _YES)):
            return self._calculation(line, label or line["name"], gate)
        return self._question(line, kind, label, gate)

    def _open(self, line: Line, label: str, gate: Gate, is_repeat: bool) -> None:
        entry = self.places[-1].entry
        if is_repeat and entry is None:
            line.cells["label"] = label or line["name"]
            self.places.append(
                Place(self.scope.path, Gate(gate.condition is not False, gate.is_lost), [], (line, gate))
            )
            return
        if is_repeat:
            self.draft.lose(
                label or line["name"], _("It is asked only once."), NotCarried(_("Repeats cannot be nested."))
            )
        if label and entry is None:
            self.draft.add(line["name"], {"type": "heading", "label": label}, gate)
        self.places.append(Place(self.scope.path, gate, entry))

    def _close(self) -> None:
        place = self.places.pop()
        if place.repeat is None or not place.entry:
            return
        line, gate = place.repeat
        group: Json = {"type": "group", "elements": place.entry}
        if line["repeat_count"]:
            with self.draft.rule(line["label"], _("People choose the number of entries themselves.")):
                if not (count := number_in(line["repeat_count"])) or not 0 < count <= limits.MAX_ROWS:
                    raise no_equivalent(line["repeat_count"])
                group |= {"min": int(count), "max": int(count)}
        if added := self.draft.add(line["name"], group | {"label": line["label"]}, gate):
            self.scope.groups.append(added)

    def _calculation(self, line: Line, label: str, gate: Gate) -> None:
        """A sum is shown. Anything else lives on only inside the rules that name it."""
        with self.draft.rule(label, lost_formula()):
            rules, entry = XPath(self.scope), self.places[-1].entry
            tree = rules.fixed(parsed(line["calculation"] or "''"))
            if gate.is_lost:
                raise NotCarried(_("Its condition could not be carried over."))
            self.scope.name(
                tree if gate.condition is True else Call("if", (Call("holds", (gate.condition,)), tree, None))
            )
            decimals = {}
            if isinstance(tree, Call) and tree.name == "round" and isinstance(tree.arguments[-1], int):
                tree, decimals = tree.arguments[0], {"decimals": min(max(tree.arguments[-1], 0), limits.MAX_DECIMALS)}
            elif not isinstance(tree, Call):
                raise NotCarried(_("It only holds a copy or a fixed value; rules that use it still work."))
            formula = rules.formula(tree)
            # There a blank makes the result blank; here it would count as 0.
            unsure = [
                each for each in rules.operands if "show_if" in each or not (each["required"] or "formula" in each)
            ]
            whole = gate & Gate(all_of(test(each["key"], "answered") for each in unsure))
            element = {"label": label, "formula": formula, **decimals}
            self.scope.name(self.draft.calculate(line["name"], element, rules, whole, entry))
            if not line["label"] or line["type"].lower() == "calculate":
                self.draft.note(label, now_shown())

    def _question(self, line: Line, kind: str, label: str, gate: Gate) -> None:
        select, looks = _SELECT.fullmatch(kind), line["appearance"].lower().split()
        name = ("rank" if select["rank"] else "select_multiple" if select["many"] else "select_one") if select else kind
        if name.lower() not in TYPES:
            return self.draft.leave_out(label or line["name"], unknown_type(kind))
        element = TYPES[name.lower()] | {
            "label": label or line["name"],
            "help": self.draft.text(self._wording(line, "hint")),
        }
        if name.lower() == "note" and not label:
            return None
        for look, (plain, dressed) in _LOOKS.items():
            element["type"] = dressed if look in looks and element["type"] == plain else element["type"]
        element = {"type": "hidden", "label": element["label"]} if "hidden" in looks and not select else element
        if select:
            element["options"] = self._options(select["list"], has_other=bool(select["other"]))
            element |= self._filter(line, element, self.choices.get(select["list"], []))
        if name.lower() == "range":
            element |= self._range(line, element["label"])
        element["required"] = line["required"].lower() in _YES
        if line["required"].lower() not in _YES + _NO:
            self.draft.lose(element["label"], _("It is optional."), no_equivalent(f"required: {line['required']}"))
        if line["calculation"]:
            self.draft.lose(element["label"], lost_formula(), NotCarried(_("People answer it themselves.")))
        if any(line[column] for column in ("image", "audio", "video")):
            self.draft.note(element["label"], _("Its picture, sound or video was left out."))
        element |= self._default(line["default"], element)
        added = self.draft.add(line["name"], element, gate, self.places[-1].entry)
        if added or gate.condition is False:
            self.scope.name(added)
        if added and line["constraint"]:
            with self.draft.rule(element["label"], lost_limit()):
                self.draft.amend(added, Constraint(self.scope, added).changes(parsed(line["constraint"])))
                if line["constraint_message"]:
                    self.draft.note(element["label"], _("Its limit holds, but not its own message for a wrong answer."))
        return None

    def _options(self, list_name: str, has_other: bool) -> list[Json]:
        lines = self.choices.get(list_name, [])
        options = [self.draft.option(line["name"], self._wording(line, "label")) for line in lines if line["name"]]
        return options + [self.draft.other()] * has_other

    def _filter(self, line: Line, element: Json, choices: list[Line]) -> Json:
        """A cascade names every level above, though the nearest decides the others."""
        if not line["choice_filter"]:
            return {}
        with self.draft.rule(element["label"], _("It offers all of its options.")):
            levels, lines = [], [choice for choice in choices if choice["name"]]
            for part in conjuncts(parsed(line["choice_filter"])):
                if not (
                    isinstance(part, Call) and part.name == "=" and all(isinstance(a, Name) for a in part.arguments)
                ):
                    raise no_equivalent(line["choice_filter"])
                column, named = (each.path for each in part.arguments)
                if f"${{{named}}}" not in line["choice_filter"]:
                    column, named = named, column
                above = XPath(self.scope).resolved(Name(named))
                if not isinstance(above, dict) or kind_of(above).answer_kind != "choice":
                    raise no_equivalent(line["choice_filter"])
                levels.append((above, column.lower()))
            nearest, column = next(
                level for level in levels if all(level[0]["key"] != e.get("depends_on") for e, _c in levels)
            )
            if (
                len(levels) > 1
                and sum(any(e.get("depends_on") == up["key"] for e, _c in levels) for up, _c in levels)
                < len(levels) - 1
            ):
                raise no_equivalent(line["choice_filter"])
            parents = {option["value"] for option in nearest["options"]}
            tied = [
                option | {"parent": choice[column]} for option, choice in zip(element["options"], lines, strict=False)
            ]
            options = [option for option in tied if option["parent"] in parents] + element["options"][len(lines) :]
            return {"depends_on": nearest["key"], "options": options}
        return {}

    def _range(self, line: Line, label: str) -> Json:
        given = {
            name.lower(): number_in(value) for name, value in re.findall(r"(\w+)\s*=\s*([-\d.]+)", line["parameters"])
        }
        low, high = sorted((given.get("start", 1) or 0, given.get("end", 10) or 0))
        if given.get("step", 1) in (1, -1) and high - low <= 10 and isinstance(low, int):
            return {"min": low, "max": high}
        if given.get("step", 1) not in (1, -1):
            self.draft.lose(label, lost_limit(), no_equivalent(f"step={given['step']}"))
        return {"type": "number", "min": low, "max": high, "integer": isinstance(given.get("step", 1), int)}

    def _default(self, text: str, element: Json) -> Json:
        if re.search(r"\$\{|\w\(", text):
            self.draft.lose(element["label"], _("Its default answer was left out."), no_equivalent(text))
            return {}
        kind = kind_of(element).answer_kind
        return {"default": text.split() if kind == "choices" else number_in(text) if kind == "number" else text}
