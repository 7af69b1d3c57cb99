"""Turns a sketch into edits: settles each field's type, and states only what differs from the draft."""

from itertools import pairwise

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.sketch import CHOICES, SCALES, Field, Sketch, option_label
from formagent.planners.builtin.text import Span, fold, in_script_of
from formagent.planners.reading import Edit
from forms_backend.fields import FIELD_TYPES
from forms_backend.limits import MAX_NAME_LENGTH

# The nearest type, for each that the registry may lack. A type without one is left out.
NEAREST_TYPE = {
    "rating": "scale",
    "scale": "number",
    "time": "text",
    "datetime": "text",
    "matrix": "radio",
    "ranking": "checkboxes",
    "file": "url",
    "signature": "text",
    "address": "textarea",
}
MOST_RADIO_BUTTONS = 7
USUAL_RANGE = (1, 5)


def edits_of(sketch: Sketch) -> list[Edit]:
    edits = (
        [Edit({"op": "set", "changes": {"name": sketch.name[:MAX_NAME_LENGTH]}}, sketch.name)] if sketch.name else []
    )
    _add_confirmations(sketch)
    _settle_hours(sketch)
    for position, field in enumerate(sketch.fields):
        if field.original:
            if changes := _changes(field, sketch):
                edits.append(Edit({"op": "update", "key": field.original["key"], "changes": changes}, field.words))
        elif element := _new_element(field, sketch):
            following = next((f for f in sketch.fields[position:] if f.original), None) if not sketch.is_new else None
            place = {"before": following.original["key"]} if following else {}
            edits.append(Edit({"op": "add", "element": element, **place}, field.words))
    gone = {field.original.get("key") for field in sketch.removed} - {None}
    # Removals come first, so that a label is free for its successor. A confirmation goes with its password.
    removals = [f for f in sketch.removed if f.original and f.original.get("match_field") not in gone]
    return [Edit({"op": "remove", "key": f.original["key"]}, f.words) for f in removals] + edits


def wanted_type(field: Field) -> str:
    traits, old = field.traits, field.original.get("type")
    if field.options and (traits.options or not traits.type or traits.type in (*CHOICES, "consent")):
        return _choice_type(field)
    if traits.type == "checkboxes" and not traits.several:
        return "consent"
    implied = old or lexicon.implied_type(field.label)
    if traits.type == "text" and not old and implied in ("email", "phone", "password", "password_confirm", "textarea"):
        return implied  # "a box for e-mail"
    if traits.type == "rating" and traits.range and (traits.range[0] == 0 or traits.range[1] > 10):
        return "scale" if traits.range[1] <= 10 else "number"
    if traits.type and traits.type not in CHOICES:
        return traits.type
    if traits.range and implied not in (*SCALES, "number") and not old and not traits.type:
        is_count = traits.range[0] == 0 and traits.range[1] not in (5, 10)
        return "scale" if traits.range[0] <= 1 and traits.range[1] <= 10 and not is_count else "number"
    if traits.range and traits.range[1] <= 10 and not old and wording.has("scored", Span.of(field.label)):
        return "scale"
    is_wide = traits.range and (traits.range[0] == 0 or traits.range[1] > 5)
    return "scale" if implied == "rating" and is_wide and not old else implied or "text"


def _choice_type(field: Field) -> str:
    traits, old = field.traits, field.original.get("type")
    if traits.type in ("ranking", "matrix"):
        return traits.type
    if traits.several or (traits.type in ("checkboxes", "consent") and traits.several is None):
        return "checkboxes"
    if traits.type in ("radio", "select"):
        return traits.type
    if old in CHOICES and not (old == "checkboxes" and traits.several is False):
        return old
    if wording.match("yes_and_no", Span.open("/".join(map(option_label, field.options)))):
        return "yes_no"
    implied = wording.classify("implies_choice", Span.open(field.label), "anywhere") if traits.several is None else None
    return implied or ("radio" if len(field.options) <= MOST_RADIO_BUTTONS else "select")


def _available_type(field: Field, sketch: Sketch) -> str | None:
    wanted = wanted_type(field)
    kind: str | None = wanted
    while kind and kind not in FIELD_TYPES:
        kind = NEAREST_TYPE.get(kind)
    lacks_options = field.traits.type in ("select", "radio", "ranking", "matrix") and wanted not in (*CHOICES, "yes_no")
    if lacks_options or (kind != wanted and wanted in ("file", "signature", "ranking", "matrix")):
        sketch.leftovers.append(field.words)  # what stands in does not do the job that was asked for
    return kind


def _properties(field: Field, kind: str, sketch: Sketch) -> Json:
    traits = field.traits
    properties: Json = {"type": kind, "label": field.label}
    if traits.required is not None and not field.is_heading:
        properties["required"] = traits.required
    if kind in CHOICES and traits.options is not None:
        options = {fold(option_label(option)): option for option in reversed(field.options)}
        distinct = [option for option in field.options if options.pop(fold(option_label(option)), None)]
        properties["options"] = [capitalised(option) if isinstance(option, str) else option for option in distinct]
    bounds = traits.range or (USUAL_RANGE if not field.original and wanted_type(field) in SCALES else None)
    if bounds and kind in (*SCALES, "number"):
        properties["min"], properties["max"] = bounds
    elif traits.range:
        sketch.leftovers.append(field.words)
    if traits.help:
        properties["help"] = capitalised(traits.help)
    return properties | field.properties


def _offer_usual_options(field: Field, sketch: Sketch) -> None:
    label = Span.of(field.label)
    usual = dict(wording.table("usual_options", label)).get(lexicon.concept(label) or "")
    if usual and not field.options and field.traits.type in (None, "radio", "select"):
        field.traits.options = [*in_script_of(field.label, usual).split(", ")]
        sketch.assumptions.append(_("I gave “%s” the usual options.") % field.label)


def _new_element(field: Field, sketch: Sketch) -> Json | None:
    _offer_usual_options(field, sketch)
    kind = _available_type(field, sketch)
    if not kind:
        return None
    element = _properties(field, kind, sketch)
    if sketch.required_by_default is not None and not field.is_heading:
        element.setdefault("required", sketch.required_by_default)
    if kind == "password_confirm":
        password = _password_before(field, sketch)
        if not password:
            return {**element, "type": "password"}
        element["match_field"] = password.original.get("key", password.label)
        if password.traits.required or password.original.get("required"):
            element.setdefault("required", True)
    return element


def _changes(field: Field, sketch: Sketch) -> Json:
    if not field.words:
        return {}
    properties = _properties(field, _available_type(field, sketch) or field.original["type"], sketch)
    return {name: value for name, value in properties.items() if field.original.get(name) != value}


def _password_before(field: Field, sketch: Sketch) -> Field | None:
    earlier = sketch.fields[: sketch.fields.index(field)]
    return next((f for f in reversed(earlier) if wanted_type(f) == "password"), None)


def _settle_hours(sketch: Sketch) -> None:
    """In "date, start time, end time", the day has been asked for already."""
    for earlier, field in pairwise(sketch.fields):
        is_open = not (field.original or field.traits.type or field.options)
        if is_open and wording.match("hour_of_date", Span.of(field.label)) and wanted_type(earlier) in ("date", "time"):
            field.traits.type = "time"


def _add_confirmations(sketch: Sketch) -> None:
    for field in [f for f in sketch.fields if f.traits.twice]:
        kinds = [wanted_type(f) for f in sketch.fields]
        position = sketch.fields.index(field)
        if kinds[position] not in ("password", "password_confirm"):
            sketch.leftovers.append(field.words)
        elif "password_confirm" not in kinds[position:]:
            template = in_script_of(field.label + field.words, wording.say("confirm", Span.open(field.label)))
            confirmation = Field(template.format(label=field.label[:1].lower() + field.label[1:]), field.words)
            confirmation.traits.type = "password_confirm"
            sketch.fields.insert(position + 1, confirmation)
