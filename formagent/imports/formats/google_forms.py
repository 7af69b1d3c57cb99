"""A form as the Google Forms API gives it."""

from typing import Any

from django.utils.translation import gettext as _

from formagent.imports.draft import Draft, Gate, unknown_type
from formagent.imports.files import Source
from formagent.imports.jumps import Route, Step, backwards, lost_jumps
from formagent.imports.logic import Json, Logic, any_of, test
from forms_backend import limits

CHOICES = {"RADIO": "radio", "CHECKBOX": "checkboxes", "DROP_DOWN": "select"}
FILES = {"DOCUMENT": "document", "PRESENTATION": "presentation", "SPREADSHEET": "spreadsheet", "PDF": "pdf"}
FILES |= {"IMAGE": "image", "VIDEO": "video", "AUDIO": "audio"}


def recognises(source: Source) -> bool:
    form = source.json
    return isinstance(form, dict) and isinstance(form.get("info"), dict) and bool(form.keys() & {"items", "formId"})


def read(source: Source, draft: Draft) -> None:
    form = source.json
    draft.head(form["info"].get("title") or form["info"].get("documentTitle"), form["info"].get("description"))
    if (form.get("settings") or {}).get("emailCollectionType") in ("VERIFIED", "RESPONDER_INPUT"):
        draft.add("email", {"type": "email", "label": _("Email"), "required": True})
    sections: list[list[Json]] = [[]]
    for item in form.get("items", ()):
        sections += [[]] if "pageBreakItem" in item else []
        sections[-1].append(item)
    places = {items[0].get("itemId"): place for place, items in enumerate(sections) if items}
    route, unsure_until = Route(), 0
    for place, items in enumerate(sections):
        gate, asked = Gate(), []
        if place:
            label = draft.text(items[0].get("title"))
            gate = route.gate(draft, label, place) & Gate(is_lost=place < unsure_until)
            draft.add(items[0].get("itemId"), {"type": "page_break", "label": label}, gate)
            items[0] = {"textItem": {}, "description": items[0].get("description")}
        for item in items:
            if added := _item(draft, item, Gate(gate.condition is not False, gate.is_lost)):
                asked.append((item, added))
        route.steps.append(step := Step.of([element for _item_, element in asked]))
        for item, element in reversed(asked):  # Of several questions that say where to go, the last one decides.
            targets = _targets(item, place, places, len(sections))
            if not targets:
                continue
            with draft.rule(element["label"], lost_jumps()):
                if min(targets) <= place:
                    unsure_until = max(unsure_until, *targets)
                    raise backwards()
                step.jumps += [(_chosen(element, values), target) for target, values in targets.items()]
    if any(step.jumps for step in route.steps) and len(sections) > 2:
        warning = _("Google does not export where to go after a section. Check the conditions of the pages.")
        draft.note(draft.form["name"], warning)


def _targets(item: Json, place: int, places: dict[Any, int], count: int) -> dict[int, list[str]]:
    actions = {"NEXT_SECTION": place + 1, "SUBMIT_FORM": count, "RESTART_FORM": 0}
    options = item.get("questionItem", {}).get("question", {}).get("choiceQuestion", {}).get("options", ())
    targets: dict[int, list[str]] = {}
    for option in options:
        target = (
            places.get(option["goToSectionId"], 0)
            if option.get("goToSectionId")
            else actions.get(option.get("goToAction"))
        )
        if target is not None:
            targets.setdefault(target, []).append(_value(option))
    return targets


def _chosen(element: Json, values: list[str]) -> Logic:
    return any_of(test(element["key"], "equals", value) for value in values)


def _value(option: Json) -> str:
    return (
        "other"
        if option.get("isOther")
        else " ".join(str(option.get("value", "")).splitlines()).strip()[: limits.MAX_OPTION_LENGTH]
    )


def _options(draft: Draft, choices: Json) -> list[Json]:
    return [draft.other() if each.get("isOther") else draft.option(_value(each)) for each in choices.get("options", ())]


def _item(draft: Draft, item: Json, gate: Gate) -> Json | None:
    """Returns the question, if it is one."""
    label, description = draft.text(item.get("title")), draft.text(item.get("description"))
    if "questionGroupItem" in item:
        return _grid(draft, item, {"label": label, "help": description}, gate)
    if "imageItem" in item or "videoItem" in item or "'image':" in str(item.get("questionItem")):
        draft.note(label or str(item.get("itemId")), _("Its picture, sound or video was left out."))
    if "questionItem" not in item:
        for kind, text in (("heading", label), ("paragraph", description)):
            if text:
                draft.add(item.get("itemId"), {"type": kind, "label": text}, gate)
        return None
    question = item["questionItem"].get("question", {})
    element = _question(draft, question, label)
    if element is None:
        draft.leave_out(label, unknown_type(next((name for name in question if name.endswith("Question")), "?")))
        return None
    element |= {"label": label or "…", "help": description, "required": bool(question.get("required"))}
    if grading := question.get("grading"):
        feedback = (grading.get(name, {}).get("text") for name in ("generalFeedback", "whenWrong", "whenRight"))
        element["correct"] = [answer["value"] for answer in grading.get("correctAnswers", {}).get("answers", ())]
        element |= {"points": grading.get("pointValue", 0), "explanation": next(filter(None, feedback), None)}
    return draft.add(question.get("questionId") or item.get("itemId"), element, gate)


def _question(draft: Draft, question: Json, label: str) -> Json | None:
    match question:
        case {"textQuestion": given}:
            return {"type": "textarea" if given.get("paragraph") else "text"}
        case {"choiceQuestion": given}:
            kind = CHOICES.get(given.get("type"), "radio")
            return {"type": kind, "options": _options(draft, given), "shuffle": given.get("shuffle") or None}
        case {"scaleQuestion": given}:
            ends = {"min_label": given.get("lowLabel"), "max_label": given.get("highLabel")}
            return {"type": "scale", "min": given.get("low", 0), "max": given.get("high", 5), **ends}
        case {"ratingQuestion": given}:
            return {"type": "rating", "max": given.get("ratingScaleLevel", 5)}
        case {"dateQuestion": given}:
            if not given.get("includeYear"):
                draft.note(label, _("It now asks for the year too."))
            return {"type": "datetime" if given.get("includeTime") else "date"}
        case {"timeQuestion": given}:
            return {"type": "text", "placeholder": "1:30:00"} if given.get("duration") else {"type": "time"}
        case {"fileUploadQuestion": given}:
            kinds = [FILES[name] for name in given.get("types", ()) if name in FILES and "ANY" not in given["types"]]
            size = min(round(int(given.get("maxFileSize", 0)) / limits.MEGABYTE, 2), limits.MAX_UPLOAD_MB)
            return {"type": "file", "accept": kinds, "max_files": given.get("maxFiles"), "max_size_mb": size or None}
    return None


def _grid(draft: Draft, item: Json, wording: Json, gate: Gate) -> Json | None:
    """A grid of tick boxes, or one with right answers, becomes a question for each row."""
    rows, columns = item["questionGroupItem"].get("questions", ()), item["questionGroupItem"]["grid"]["columns"]
    if columns.get("type") == "CHECKBOX" or any("grading" in row for row in rows):
        for row in rows:
            title = f"{wording['label']} [{row['rowQuestion']['title']}]"
            _item(draft, {"title": title, "questionItem": {"question": {**row, "choiceQuestion": columns}}}, gate)
        return None
    titles = [
        draft.option(row.get("questionId") or row["rowQuestion"]["title"], row["rowQuestion"]["title"]) for row in rows
    ]
    grid = {"type": "matrix", "rows": titles, "options": _options(draft, columns), **wording}
    return draft.add(item.get("itemId"), grid | {"required": all(row.get("required") for row in rows)}, gate)
