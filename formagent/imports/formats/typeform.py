"""Typeform's JSON, as its Create API gives it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.draft import Draft, Gate, lost_formula, now_shown, unknown_type
from formagent.imports.expressions import Call, Name, Node, number_in
from formagent.imports.files import Source
from formagent.imports.jumps import Route, Step, backwards, lost_jumps
from formagent.imports.logic import Json, Logic, NotCarried, all_of, negated, no_equivalent, within_limits
from formagent.imports.rules import Rules, kind_of, unknown
from forms_backend import languages

TYPES = {
    **{"short_text": "text", "long_text": "textarea", "email": "email", "phone_number": "phone", "website": "url"},
    **{"number": "number", "date": "date", "dropdown": "select", "multiple_choice": "radio", "picture_choice": "radio"},
    **{"yes_no": "yes_no", "legal": "yes_no", "checkbox": "consent", "opinion_scale": "scale", "nps": "scale"},
    **{"rating": "rating", "ranking": "ranking", "matrix": "matrix", "file_upload": "file", "signature": "signature"},
    **{"statement": "paragraph", **dict.fromkeys(("group", "inline_group", "contact_info", "address"), "heading")},
}
OPS = {
    **{"is": "has", "equal": "=", "on": "=", "not_equal": "!=", "not_on": "!=", "contains": "contains"},
    **{"lower_than": "<", "lower_equal_than": "<=", "greater_than": ">", "greater_equal_than": ">="},
    **{"earlier_than": "<", "earlier_than_or_on": "<=", "later_than": ">", "later_than_or_on": ">="},
}
DENIALS = {"is_not": "has", "not_contains": "contains"}
STOCK_ENDING = "default_tys"
_MENTION = re.compile(r"\{\{(?:field|hidden|var):([^{}]+)\}\}")


def recognises(source: Source) -> bool:
    fields = source.json.get("fields") if isinstance(source.json, dict) else None
    return isinstance(fields, list) and any(isinstance(field, dict) and "title" in field for field in fields)


def read(source: Source, draft: Draft) -> None:
    _Reader(source.json, draft).read()


def _flat(fields: list[Json]) -> Iterator[Json]:
    for field in fields:
        if field.get("type") != "thankyou_screen":
            yield field
            yield from _flat(_inner(field)) if TYPES.get(field.get("type", "")) == "heading" else ()


def _inner(field: Json) -> list[Json]:
    return list((field.get("properties") or {}).get("fields", ()))


def _ref(field: Json) -> str:
    return str(field.get("ref") or field.get("id") or "")


class _Reader(Rules):
    def __init__(self, form: Json, draft: Draft) -> None:
        super().__init__()
        self.form, self.draft = form, draft
        self.fields: list[Json] = [{}, *_flat(form["fields"])]  # The first stands for the start.
        self.places = {_ref(field): place for place, field in enumerate(self.fields)}
        self.named: dict[str, Json | None] = {}
        self.screens = {_ref(screen): screen for screen in form.get("thankyou_screens", ())}
        self.usual_ending = next((ref for ref in self.screens if ref != STOCK_ENDING), STOCK_ENDING)
        self.actions: dict[int, list[Json]] = defaultdict(list)
        for logic in form.get("logic") or ():
            place = self.places.get(str(logic.get("ref")), 0)
            inside = len(list(_flat([self.fields[place]]))) - 1  # A group's logic follows its last question.
            self.actions[place + inside] += logic.get("actions", ())
        self.sums: dict[str, list[tuple[int, Json]]] = defaultdict(list)  # by variable
        for place, actions in sorted(self.actions.items()):
            for action in (action for action in actions if action.get("action") != "jump"):
                self.sums[str(action.get("details", {}).get("target", {}).get("value"))].append((place, action))
        self.route = Route()
        self.unsure_until = 0  # Before this place, a jump that was lost might have led past a question.
        draft.pipe = lambda text: _MENTION.sub(lambda found: draft.quote(self.named.get(found[1]), found), text)

    def read(self) -> None:
        form, draft = self.form, self.draft
        if languages.is_language(language := str((form.get("settings") or {}).get("language", ""))):
            draft.configure(language=languages.canonical(language))
        draft.head(form.get("title"), "\n\n".join(self._screen(screen) for screen in form.get("welcome_screens", ())))
        for name in form.get("hidden") or ():
            self.named[name] = draft.add(name, {"type": "hidden", "label": name})
        for place, field in enumerate(self.fields):
            self.steps = 0
            element = self._field(field, place) if place else None
            for variable, actions in self.sums.items():
                if actions[-1][0] == place:
                    with draft.rule(variable, lost_formula(), len(actions)):
                        self._variable(variable, actions)
            self._jumps(place, element)
        if self.usual_ending != STOCK_ENDING:
            screen = self.screens[self.usual_ending]
            draft.configure(thank_you_message=self._screen(screen))

    def _screen(self, screen: Json) -> str:
        return self.draft.text(
            "\n\n".join(filter(None, (screen.get("title"), (screen.get("properties") or {}).get("description"))))
        )

    # Questions

    def _field(self, field: Json, place: int) -> Json | None:
        label, kind = self.draft.text(field.get("title")) or _ref(field), str(field.get("type"))
        gate = self.route.gate(self.draft, label, place) & Gate(is_lost=place < self.unsure_until)
        if kind not in TYPES:
            self.draft.leave_out(label, unknown_type(kind))
            return None
        given, checks = field.get("properties") or {}, field.get("validations") or {}
        element: Json = {"type": TYPES[kind], "label": label, "help": self.draft.text(given.get("description"))}
        element |= {"required": bool(checks.get("required")), "max_length": checks.get("max_length")}
        element |= self._particulars(kind, field, given, checks)
        if kind == "statement" and element["help"]:
            element["label"] = f"{label}\n\n{element.pop('help')}"
        if field.get("attachment") or kind == "picture_choice":
            self.draft.note(label, _("Its picture, sound or video was left out."))
        added = self.draft.add(_ref(field), element, gate)
        if added or gate.condition is False:
            self.named[_ref(field)] = added
        return added

    def _particulars(self, kind: str, field: Json, given: Json, checks: Json) -> Json:
        match kind:
            case "number":
                return {"min": checks.get("min_value"), "max": checks.get("max_value")}
            case "opinion_scale" | "nps" | "rating":
                low = int(kind == "rating" or bool(given.get("start_at_one")))
                steps, ends = (
                    number_in(given.get("steps")) or (5 if kind == "rating" else 11),
                    given.get("labels") or {},
                )
                labels = {
                    "min_label": self.draft.text(ends.get("left")),
                    "max_label": self.draft.text(ends.get("right")),
                }
                return {"min": low, "max": low + steps - 1, **labels}
            case "matrix":
                rows = _inner(field)
                columns = (
                    [self.draft.option(choice["label"]) for choice in rows[0]["properties"]["choices"]] if rows else []
                )
                if any(row["properties"].get("allow_multiple_selection") for row in rows):
                    self.draft.note(field["title"], _("Each row takes only one choice."))
                required = all((row.get("validations") or {}).get("required") for row in rows)
                return {
                    "rows": [self.draft.option(_ref(row), row["title"]) for row in rows],
                    "options": columns,
                    "required": required,
                }
        options = [
            self.draft.option(_ref(choice) or choice["label"], choice["label"]) for choice in given.get("choices", ())
        ]
        if given.get("allow_other_choice"):
            options.append(self.draft.other())
        many = {"type": "checkboxes", "min": checks.get("min_selection"), "max": checks.get("max_selection")}
        is_many = given.get("allow_multiple_selection") and kind != "ranking"
        return {"options": options, "shuffle": given.get("randomize") or None, **(many if is_many else {})}

    # Logic

    def find(self, name: Name) -> Any:
        if name.path not in self.named:
            raise unknown(name.path)
        return self.named[name.path]

    def equal(self, answer: Any, value: Any) -> bool:
        return answer is not None and str(answer).lower() == str(value).lower()

    def comparison(self, op: str, left: Node, right: Node) -> Logic:
        """An option is named by its ref, or in a drop-down list by its label."""
        if isinstance(question := self.resolved(left), dict) and "options" in question and right != "":
            named = [one["value"] for part in ("value", "label") for one in question["options"] if one[part] == right]
            if op not in ("=", "has") or not named:
                raise no_equivalent(f"{op} {right}")
            right = named[0]
        return super().comparison(op, question, right)

    def _tree(self, part: Json) -> Node:
        if "op" not in part:
            if part["type"] in ("field", "hidden", "variable"):
                return Name(str(part["value"]))
            return str(part["value"]).lower() if isinstance(part["value"], bool) else part["value"]
        op, parts = str(part["op"]), tuple(map(self._tree, part.get("vars") or ()))
        if op == "always":
            return True
        if op == "answered":
            return Call("empty" if parts[1:] == ("false",) else "notempty", parts[:1])
        if op in ("on", "not_on") or op.startswith(("earlier", "later")):
            parts = tuple(each[:10] if isinstance(each, str) else each for each in parts)
        return Call("not", (Call(DENIALS[op], parts),)) if op in DENIALS else Call(OPS.get(op, op), parts)

    def _jumps(self, place: int, element: Json | None) -> None:
        step, label = (
            Step.of([element] if element else []),
            (element or self.draft.form)["label" if element else "name"],
        )
        self.route.steps.append(step)
        actions = [action for action in self.actions.get(place, ()) if action.get("action") == "jump"]
        targets = [str(action["details"]["to"].get("value")) for action in actions]
        ends = [self.places.get(target, len(self.fields)) for target in targets]
        with self.draft.rule(label, lost_jumps(), len(actions)):
            unsure_before, self.unsure_until = self.unsure_until, max([self.unsure_until, *ends])
            jumps, endings = [], []
            untaken: Logic = True
            for action, target, end in zip(actions, targets, ends, strict=True):
                if action["details"]["to"].get("type") == "outcome":
                    raise no_equivalent("outcome")
                if end <= place:
                    raise backwards()
                condition = self.condition(self._tree(action["condition"]))
                if target in self.screens and target != self.usual_ending:
                    endings.append((target, within_limits(self.route.reached_and(place, all_of([untaken, condition])))))
                else:
                    jumps.append((condition, end))
                untaken = all_of([untaken, negated(condition)])
            step.jumps, self.unsure_until = jumps, unsure_before
            for target, condition in endings:
                ending = {
                    "type": "ending",
                    "label": self._screen({} if target == STOCK_ENDING else self.screens[target])
                    or self.draft.thanks(),
                }
                self.draft.add(target, ending, Gate(condition))

    def _variable(self, name: str, actions: list[tuple[int, Json]]) -> None:
        """One right answer for each question makes a quiz. Other points become prices, which a total adds up."""
        self.prices = []
        worth: dict[str, dict[Any, float]] = defaultdict(lambda: defaultdict(int))
        terms: list[Any] = [start] if (start := number_in((self.form.get("variables") or {}).get(name))) else []
        questions = {element["key"]: element for element in self.named.values() if element}
        for place, action in actions:
            amount, condition = self._tree(action["details"]["value"]), self.condition(self._tree(action["condition"]))
            sign = {"add": 1, "subtract": -1}.get(action["action"])
            own = self.named.get(_ref(self.fields[place]))
            if (
                sign
                and condition is True
                and own
                and (amount == Name(_ref(self.fields[place])) or "show_if" not in own)
            ):
                terms.append(self.formula(amount) if sign > 0 else {"difference": [0, self.formula(amount)]})
                continue
            if not sign or (gain := number_in(amount)) is None or not own:
                raise no_equivalent(action["action"])
            for answer in _answers_in(condition, own):
                worth[own["key"]][answer] += sign * gain
        is_quiz = (
            name == "score"
            and not terms
            and all(
                len(set(points.values())) == 1
                and min(points.values()) > 0
                and kind_of(questions[key]).answer_kind != "choices"
                for key, points in worth.items()
            )
        )
        is_read = f'"{name}"' in _uses(self.form) or f"var:{name}" in str(self.form)
        if is_read or not is_quiz:
            terms += [self.points(questions[key], points) for key, points in worth.items()]
            total = {"label": name, "formula": {"sum": terms}, "money": name == "price" or None}
            self.named[name] = self.draft.calculate(name, total, self, Gate())
            self.draft.note(name, now_shown())
        for key, points in worth.items() if is_quiz else ():
            self.draft.amend(questions[key], {"correct": list(points), "points": max(points.values())})


def _answers_in(condition: Logic, question: Json) -> list[Any]:
    """Those of the question's own answers that meet the condition, if it asks nothing else."""
    every = [option["value"] for option in question.get("options", ())]
    parts = condition.get("any", [condition]) if isinstance(condition, dict) else [{}]
    if (
        every
        and kind_of(question).answer_kind == "choice"
        and parts[0].get("field") == question["key"]
        and len(parts) == 1
    ) and parts[0]["op"] in ("answered", "not_equals"):
        return [value for value in every if value != parts[0].get("value")]
    wanted = "equals" if kind_of(question).answer_kind != "choices" or len(parts) > 1 else "includes"
    if all(part.get("field") == question["key"] and part["op"] == wanted for part in parts):
        return [part["value"] for part in parts]
    raise NotCarried(_("Its points depend on more than the answer that earns them."))


def _uses(form: Json) -> str:
    """The variables that conditions read."""
    return json.dumps(
        [action.get("condition") for logic in form.get("logic") or () for action in logic.get("actions", ())],
        ensure_ascii=False,
    )
