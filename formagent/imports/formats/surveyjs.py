"""SurveyJS's JSON."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.dialects.surveyjs import EXPRESSIONS, Expression, Scope, equal
from formagent.imports.draft import Draft, Gate, lost_formula, lost_limit, unknown_type
from formagent.imports.expressions import Call, Name, number_in, parse
from formagent.imports.files import Source
from formagent.imports.logic import Json, Logic, NotCarried, no_equivalent, within_limits
from formagent.imports.rules import kind_of
from forms_backend import languages, limits

TYPES = {
    **{"text": "text", "comment": "textarea", "radiogroup": "radio", "buttongroup": "radio", "dropdown": "select"},
    **{"checkbox": "checkboxes", "tagbox": "checkboxes", "boolean": "yes_no", "rating": "scale", "slider": "number"},
    **{"ranking": "ranking", "imagepicker": "radio", "matrix": "matrix", "file": "file", "signaturepad": "signature"},
}
INPUTS = {name: name for name in ("email", "url", "date", "time", "number", "password")}
INPUTS |= {"tel": "phone", "range": "number", "datetime-local": "datetime", "datetime": "datetime"}
UNLIKE = ["requiredIf", "enableIf", "setValueIf", "setValueExpression", "resetValueIf", "defaultValueExpression"]
UNLIKE += ["choicesVisibleIf", "choicesEnableIf", "rowsVisibleIf", "columnsVisibleIf", "choicesByUrl", "readOnly"]
UNLIKE += [
    "choicesFromQuestion",
    "minValueExpression",
    "maxValueExpression",
    "showCommentArea",
    "hasComment",
    "maskType",
]
_MENTION = re.compile(r"(?<!\{)\{([^{}\n]+)\}")


def recognises(source: Source) -> bool:
    survey = source.json
    parts = _children(survey) if isinstance(survey, dict) and "pages" not in survey else []
    has_pages = isinstance(survey, dict) and isinstance(survey.get("pages"), list)
    return has_pages or any(isinstance(part, dict) and "name" in part and "label" not in part for part in parts)


def read(source: Source, draft: Draft) -> None:
    _Reader(source.json, draft).read()


def _children(holder: Json) -> list[Json]:
    return list(holder.get("elements") or holder.get("questions") or [])


class _Reader:
    def __init__(self, survey: Json, draft: Draft) -> None:
        self.survey, self.draft = survey, draft
        variables = {str(each["name"]).lower(): each for each in survey.get("calculatedValues", ())}
        self.scope = Scope(variables, str(survey.get("clearInvisibleValues")).startswith("onHidden"))
        self.entry: list[Json] | None = None  # the questions of the repeat that is being read
        self.endings = [each for each in survey.get("triggers", ()) if each.get("type") == "complete"]
        self.language = str(survey.get("locale") or "")
        draft.has_html = True
        draft.pipe = lambda text: _MENTION.sub(self._mention, text)

    def text(self, wording: Any) -> str:
        return self.draft.text(self.wording(wording))

    def wording(self, wording: Any) -> Any:
        """The default text is English, unless the survey's own language has no texts of its own."""
        if not isinstance(wording, dict):
            return None if wording is None else str(wording)
        texts = {languages.canonical(tag): text for tag, text in wording.items() if tag != "default"}
        if "default" not in wording:
            return texts
        has_own = languages.canonical(self.language) in texts and not self.language.startswith("en")
        return {"en" if has_own else "": wording["default"], **texts}

    def read(self) -> None:
        survey, draft = self.survey, self.draft
        if languages.is_language(self.language):
            draft.configure(language=languages.canonical(self.language))
        draft.head(self.wording(survey.get("title")), self.wording(survey.get("description")))
        for number, page in enumerate(survey.get("pages") or [{"elements": _children(survey)}]):
            self._page(page, is_first=not number)
        for name, variable in self.scope.variables.items():
            if name not in self.scope.named and variable.get("includeIntoResult"):
                self._calculation(variable, str(variable["name"]), Gate())
        for each in self.endings + survey.get("completedHtmlOnCondition", []):
            with draft.rule(str(each.get("expression")), _("This ending was left out.")):
                self._end(each)
        for each in survey.get("triggers", []) + survey.get("navigateToUrlOnCondition", []):
            if each.get("type") != "complete":
                draft.lose(
                    str(each.get("expression")),
                    _("This trigger was left out."),
                    no_equivalent(each.get("type", "navigateToUrl")),
                )
        draft.configure(one_at_a_time=survey.get("questionsOnPageMode") == "questionPerPage" or None)
        seconds = number_in(survey.get("timeLimit") or survey.get("maxTimeToFinish"))
        draft.configure(
            thank_you_message=self.text(survey.get("completedHtml")), submit_label=self.text(survey.get("completeText"))
        )
        draft.configure(
            redirect_url=survey.get("navigateToUrl"), time_limit=round(seconds / 60, 2) if seconds else None
        )

    def _mention(self, found: re.Match[str]) -> str:
        """Braces that name nothing are just text."""
        with suppress(NotCarried):
            return self.draft.quote(Expression(self.scope).find(Name(found[1].strip())), found)
        return found[0]

    def condition(self, expression: Any) -> Logic:
        return Expression(self.scope).condition(parse(str(expression), EXPRESSIONS))

    def _gate(self, part: Json, label: str, around: Gate) -> Gate:
        for name in filter(part.get, UNLIKE):
            self.draft.lose(label, _("Its “%(name)s” was left out.") % {"name": name}, NotCarried(""))
        if part.get("visibleIf"):
            return self.draft.gate(label, lambda: self.condition(part["visibleIf"]), around)
        return around & Gate(part.get("visible") is not False)

    def _page(self, page: Json, is_first: bool) -> None:
        title = self.text(page.get("title"))
        gate = self._gate(page, title or str(page.get("name", "")), Gate())
        if not is_first or gate.condition is not True:
            self.draft.add(page.get("name"), {"type": "page_break", "label": title}, gate)
        elif title:
            self.draft.add(page.get("name"), {"type": "heading", "label": title})
        self._contents(page, Gate(gate.condition is not False, gate.is_lost))
        for trigger in list(self.endings):  # It takes effect on leaving the page that has the last of its answers.
            with suppress(NotCarried):
                self._end(trigger)
                self.endings.remove(trigger)
                self.draft.counts["rules"] += 1

    def _end(self, ending: Json) -> None:
        old = Call(
            {"equal": "=", "notequal": "!="}.get(ending.get("operator", "equal"), "?"),
            (Name(ending.get("name", "")), ending.get("value")),
        )
        condition = (
            self.condition(ending["expression"]) if "expression" in ending else Expression(self.scope).condition(old)
        )
        message = self.text(ending.get("html") or self.survey.get("completedHtml")) or self.draft.thanks()
        self.draft.add("", {"type": "ending", "label": message}, Gate(within_limits(condition)))

    def _contents(self, holder: Json, gate: Gate) -> None:
        if (description := self.text(holder.get("description"))) and self.entry is None:
            self.draft.add("", {"type": "paragraph", "label": description}, gate)
        for part in _children(holder):
            self._element(part, gate)

    def _element(self, part: Json, around: Gate) -> None:
        kind, name, title = str(part.get("type", "text")), str(part.get("name", "")), self.text(part.get("title"))
        label = title or name
        gate = self._gate(part, label, around)
        if kind in ("panel", "multipletext"):
            if title and self.entry is None:
                self.draft.add(name, {"type": "heading", "label": title}, gate)
            items = [item | {"type": "text", "valueName": f"{name}.{item['name']}"} for item in part.get("items", ())]
            self._contents({"description": part.get("description"), "elements": _children(part) + items}, gate)
        elif kind == "html":
            if text := self.text(part.get("html")):
                self.draft.add(name, {"type": "paragraph", "label": text}, gate, self.entry)
        elif kind == "expression":
            self._calculation(part, label, gate)
        elif kind in ("paneldynamic", "matrixdynamic") and self.entry is None:
            self._repeat(part, label, gate)
        elif kind in TYPES:
            self._question(part, label, gate)
        else:
            self.draft.leave_out(label, unknown_type(kind), is_question=kind != "image")

    def _name(self, part: Json, element: Json | None) -> None:
        name = str(part.get("valueName") or part.get("name")).lower()
        self.scope.named[name if self.entry is None else f"panel.{name}"] = element
        if element:
            self.scope.sources[element["key"]] = part

    def _calculation(self, part: Json, label: str, gate: Gate) -> None:
        """It is worked out even while it is hidden, so rules read its expression if it is not always there."""
        name, is_always = (
            str(part["name"]).lower(),
            gate == Gate() and self.entry is None and not self._on_a_page_with_a_condition(),
        )
        self.scope.variables[name if self.entry is None else f"panel.{name}"] = part
        if gate.condition is False:
            return
        with self.draft.rule(label, lost_formula()):
            rules = Expression(self.scope)
            formula = rules.formula(parse(str(part.get("expression", "")), EXPRESSIONS))
            element = self.draft.calculate(part["name"], {"label": label, "formula": formula}, rules, gate, self.entry)
            if is_always or (self.entry is not None and gate == Gate()):
                self._name(part, element)

    def _on_a_page_with_a_condition(self) -> bool:
        breaks = [element for element in self.draft.form["elements"] if kind_of(element).starts_page]
        return bool(breaks) and "show_if" in breaks[-1]

    def _repeat(self, part: Json, label: str, gate: Gate) -> None:
        noun = "Panel" if part["type"] == "paneldynamic" else "Row"
        usual = part.get("cellType", "dropdown")
        columns = [
            {"choices": part.get("choices", [1, 2, 3, 4, 5])}
            | column
            | {"type": usual if column.get("cellType", "default") == "default" else column["cellType"]}
            for column in part.get("columns", ())
        ]
        children: list[Json] = []
        self.entry = children
        for child in part.get("templateElements") or part.get("questions") or columns:
            self._element(child, Gate(gate.condition is not False, gate.is_lost))
        inner = {name: self.scope.named.pop(name) for name in list(self.scope.named) if name.startswith("panel.")}
        self.scope.variables = {
            name: each for name, each in self.scope.variables.items() if not name.startswith("panel.")
        }
        self.entry = None
        group = {"type": "group", "label": label, "required": bool(part.get("isRequired")), "elements": children}
        group |= {
            "min": part.get(f"min{noun}Count"),
            "max": part.get(f"max{noun}Count"),
            "help": self.text(part.get("description")),
        }
        if children and (added := self.draft.add(part.get("name"), group, gate)):
            self._name(part, added)
            for name, child in inner.items():
                if child and kind_of(child).answer_kind == "number":
                    self.scope.named[f"{str(part['name']).lower()}[].{name.removeprefix('panel.')}"] = Call(
                        "column", (f"{added['key']}.{child['key']}",)
                    )

    def _question(self, part: Json, label: str, gate: Gate) -> None:
        element: Json = {
            "type": TYPES[part.get("type", "text")],
            "label": label,
            "required": bool(part.get("isRequired")),
        }
        element |= {
            "help": self.text(part.get("description")),
            "placeholder": self.text(part.get("placeholder") or part.get("placeHolder")),
        }
        element |= self._particulars(part, element)
        is_plain_input = part.get("type", "text") == "text" and kind_of(element).is_free_text
        if gate.condition is False and part.get("visible") is False and is_plain_input and self.entry is None:
            element, gate = {"type": "hidden", "label": label}, Gate()
        for ours, theirs in (("default", "defaultValue"), ("correct", "correctAnswer")):
            if (value := part.get(theirs)) is not None:
                is_many = kind_of(element).answer_kind == "choices" and not isinstance(value, list)
                element[ours] = self._answer([value] if is_many else value, element, part)
                if not kind_of(element).can_have_a_key and ours == "correct":
                    self.draft.note(label, _("Its “%(name)s” was left out.") % {"name": theirs})
        added = self.draft.add(part.get("name"), element, gate, self.entry)
        if added or gate.condition is False:
            self._name(part, added)
        for validator in part.get("validators", ()) if added else ():
            with self.draft.rule(label, lost_limit()):
                assert added is not None
                self.draft.amend(added, _limits(validator, added))
        if added and "show_if" not in added and self._on_a_page_with_a_condition():
            self.scope.sources[added["key"]] = part | {"visibleIf": "page"}

    def _answer(self, value: Any, element: Json, part: Json) -> Any:
        if isinstance(value, list):
            return [self._answer(each, element, part) for each in value]
        kind = kind_of(element).answer_kind
        if kind == "boolean":
            return equal(value, part.get("valueTrue", True))
        return number_in(value) if kind == "number" else self.draft.option(value)["value"]

    def _particulars(self, part: Json, element: Json) -> Json:
        match part.get("type", "text"):
            case "text" | "comment":
                checks = {each.get("type") for each in part.get("validators", ())}
                kind = "number" if "numeric" in checks else "email" if "email" in checks else element["type"]
                kind = INPUTS.get(str(part.get("inputType")), kind)
                return {
                    "type": kind,
                    "min": part.get("min"),
                    "max": part.get("max"),
                    "max_length": max(int(part.get("maxLength", 0)), 0) or None,
                }
            case "slider":
                return {"min": part.get("min", 0), "max": part.get("max", 100)}
            case "rating":
                low = int(part.get("rateMin", 1))
                high = int(part.get("rateMax") or low + (int(part.get("rateCount", 5)) - 1) * part.get("rateStep", 1))
                if part.get("rateValues") or part.get("rateStep", 1) != 1:
                    steps = part.get("rateValues") or range(low, high + 1, part["rateStep"])[: limits.MAX_OPTIONS]
                    return {"type": "radio", "options": list(self._options(steps, element["label"]))}
                ends = {f"{end}_label": self.text(part.get(f"{end}RateDescription")) for end in ("min", "max")}
                return {
                    "type": "rating" if part.get("rateType") == "stars" else "scale",
                    "min": low,
                    "max": high,
                    **ends,
                }
            case "matrix":
                rows, columns = (
                    list(self._options(part.get(name, ()), element["label"])) for name in ("rows", "columns")
                )
                return {
                    "rows": rows,
                    "options": columns,
                    "required": bool(
                        part.get("isAllRowRequired") or part.get("eachRowRequired") or part.get("isRequired")
                    ),
                }
            case "file":
                size = round(part["maxSize"] / limits.MEGABYTE, 2) if part.get("maxSize") else None
                kinds = [
                    each.strip(" .").removesuffix("/*") for each in part.get("acceptedTypes", "").split(",") if each
                ]
                return {
                    "max_files": limits.MAX_FILES if part.get("allowMultiple") else None,
                    "max_size_mb": size,
                    "accept": kinds,
                }
            case "boolean" | "signaturepad":
                return {}
        return self._choices(part, element)

    def _choices(self, part: Json, element: Json) -> Json:
        kind = "checkboxes" if part.get("multiSelect") else element["type"]
        options = list(self._options(part.get("choices", ()), element["label"]))
        if part.get("choicesMax"):
            steps = range(part.get("choicesMin", 0), part["choicesMax"] + 1, part.get("choicesStep", 1))
            options += self._options(steps[: limits.MAX_OPTIONS + 1], element["label"])
        if part.get("showNoneItem") or part.get("hasNone"):
            options.append(
                self.draft.option("none", self.wording(part.get("noneText", "None")), exclusive=kind == "checkboxes")
            )
        if part.get("showOtherItem") or part.get("hasOther"):
            options.append(self.draft.option("other", self.wording(part.get("otherText", "Other")), other=True))
        if part["type"] == "imagepicker":
            self.draft.note(element["label"], _("Its picture, sound or video was left out."))
        counts = {"min": part.get("minSelectedChoices") or None, "max": part.get("maxSelectedChoices") or None}
        return {"type": kind, "options": options, "shuffle": part.get("choicesOrder") == "random" or None, **counts}

    def _options(self, choices: Any, label: str) -> Iterator[Json]:
        for choice in choices:
            if not isinstance(choice, dict):
                value, _bar, text = choice.partition("|") if isinstance(choice, str) else (choice, "", "")
                choice = {"value": value, "text": text}
            for name in filter(choice.get, ("visibleIf", "enableIf")):
                self.draft.lose(
                    label, _("“%(option)s” is always offered") % {"option": choice["value"]} + ".", no_equivalent(name)
                )
            yield self.draft.option(
                choice["value"], self.wording(choice.get("text")), exclusive=bool(choice.get("isExclusive"))
            )


def _limits(validator: Json, element: Json) -> Json:
    def bounds(ours: tuple[str, str], noun: str) -> Json:
        given = zip(ours, (validator.get(f"min{noun}"), validator.get(f"max{noun}")), strict=True)
        return {name: value for name, value in given if value or (value == 0 and noun == "Value")}

    kind = kind_of(element)
    match validator.get("type"):
        case "numeric" if kind.answer_kind == "number" and not (kind.is_stepped or kind.is_calculated):
            return bounds(("min", "max"), "Value")
        case "answercount":
            return bounds(("min", "max"), "Count")
        case "text" if validator.get("allowDigits", True):
            return bounds(("min_length", "max_length"), "Length")
        case "email" if kind.receives_mail:
            return {}
        case "regex" if "validation_regex" not in element:
            pattern = str(
                validator.get("regex", "")
            )  # There it may match any part of the answer; here it must match all.
            is_whole = pattern.startswith("^") and pattern.endswith("$") and "|" not in pattern
            flags = "(?i)" if validator.get("caseInsensitive") or validator.get("insensitive") else ""
            return {"validation_regex": flags + (pattern if is_whole else rf"[\s\S]*(?:{pattern})[\s\S]*")}
    raise no_equivalent(validator.get("expression") or validator.get("type"))
