"""Statements about the form as a whole, each a rule under `statements` and a function here."""

import re
from collections.abc import Callable

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import references
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.grammar.options import split_items
from formagent.planners.builtin.sketch import Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span, in_script_of
from formagent.planners.builtin.wording import Match


def own_words(name: str, fit: Match) -> str:
    return in_script_of(fit.span.raw, wording.say(name, Span.open(fit.span.raw)))


def _for_later(kind: str) -> Callable[[Match, Sketch], None]:
    return lambda fit, sketch: sketch.rules.append(Rule(kind, fit))


def _page(fit: Match, sketch: Sketch) -> None:
    """A page that opens here: "page 2: …"."""
    sketch.has_opened = True
    if sketch.fields:
        sketch.add(Field(capitalised(fit["title"].unquoted().raw), fit.words.raw, Traits(type="page_break")))


def _hidden(fit: Match, sketch: Sketch) -> None:
    given = wording.strip("hidden_name", fit["name"] or fit["key"])
    names = split_items(given) or [Span.of(own_words("source", fit))]
    for name in names:
        existing = references.labelled(name, sketch.fields)
        field = existing[0] if existing else Field(capitalised(name.raw), fit.words.raw)
        key = "source" if wording.match("source_name", name) else re.sub("[ -]", "_", name.surface)
        if not existing:
            sketch.add(field)
            if re.fullmatch("[a-z][a-z0-9_]{0,38}[a-z0-9]", key):
                field.properties["key"] = key
                remark = _("Nobody sees “%(label)s”. To fill it in, end the share link with something like %(query)s")
                sketch.assumptions.append(remark % {"label": field.label, "query": f"?{key}=newsletter"})
        sketch.change([field], Traits(type="hidden", required=False), fit.words)


def _matrix(fit: Match, sketch: Sketch) -> None:
    rows, columns = (split_items(Span.of(fit[slot].raw.strip(" ()（）"))) for slot in ("rows", "columns"))
    steps = re.fullmatch(r"(\d) ?[^\d,/]{1,4} ?(10|\d)\D{0,8}", fit["columns"].surface)
    options = [str(n) for n in range(int(steps[1]), int(steps[2]) + 1)] if steps else [c.raw for c in columns]
    label = capitalised(fit["label"].unquoted().raw) or own_words("matrix_label", fit)
    field = Field(label, fit.words.raw, Traits(type="matrix"))
    field.traits.options = [*(options or own_words("matrix_options", fit).split(", "))]
    field.properties["rows"] = [capitalised(row.raw) for row in rows]
    sketch.add(field)


def _priced_choice(fit: Match, sketch: Sketch) -> None:
    options = Traits(options=[option.raw for option in split_items(fit["options"])])
    if named := references.by_name(fit["label"], sketch.questions):
        sketch.change(named[-1:], options, fit.words)
    else:
        sketch.add(Field(capitalised(wording.strip("padding", fit["label"]).raw), fit.words.raw, options))


def _rows(fit: Match, sketch: Sketch) -> None:
    grid = next((f for f in reversed(sketch.fields) if "rows" in f.original | f.properties), None)
    if not grid:
        return sketch.leave(fit.words)
    rows = [row if isinstance(row, dict) else {"label": row} for row in (grid.original | grid.properties)["rows"]]
    gone = {name.surface for name in split_items(fit["gone"])}
    kept = [row for row in rows if Span.of(row["label"]).surface not in gone]
    if len(rows) - len(kept) < len(gone):
        return sketch.leave(fit.words)
    grid.properties["rows"] = kept + [{"label": capitalised(name.raw)} for name in split_items(fit["rows"])]
    return sketch.change([grid], Traits(), fit.words)


def _total(fit: Match, sketch: Sketch) -> None:
    label = capitalised(fit["label"].unquoted().raw) or own_words("total", fit)
    earlier = [f for f in sketch.fields if (f.traits.type or f.original.get("type")) == "calculated"]
    field = next((f for f in earlier if f.label == label or not fit["label"]), None)
    if not field:
        sketch.add(field := Field(label, fit.words.raw))
    sketch.change([field], Traits(type="calculated", rules=(Rule("total", fit),)), fit.words)


STATEMENTS: dict[str, Callable[[Match, Sketch], None]] = {
    "page": _page,
    "hidden": _hidden,
    "matrix": _matrix,
    "priced_choice": _priced_choice,
    "rows": _rows,
    "total": _total,
    **{kind: _for_later(kind) for kind in ("pages", "one_page", "page_each", "new_page", "one_each", "repeats")},
}
