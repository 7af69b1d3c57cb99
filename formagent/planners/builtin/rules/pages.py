"""Puts page breaks where the message wants them."""

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import references
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.sketch import Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span, in_script_of


def settle_pages(sketch: Sketch) -> None:
    for field in sketch.fields[1:]:
        if field.traits.type == "heading" and wording.match("page_title", Span.of(field.label), "start"):
            field.traits.type = "page_break"
    if sketch.is_new and sketch.fields and wording.match("page_title", Span.of(sketch.fields[0].label)):
        del sketch.fields[0]  # the first page needs no break
    for rule in sketch.rules:
        if rule.kind in ("pages", "one_page", "page_each"):
            _repaginate(rule, sketch)
        elif rule.kind == "new_page":
            _new_page(rule, sketch)
    for number, page in enumerate(_breaks(sketch), 2):
        if not page.label or wording.match("page_title", Span.of(page.label)):
            sample = " ".join(f.label for f in sketch.questions[:5])
            page.label = in_script_of(sample, wording.say("page", Span.open(sample)).format(number=number))
            page.words = page.words or page.label


def _breaks(sketch: Sketch) -> list[Field]:
    return [f for f in sketch.fields if wanted_type(f) == "page_break"]


def _break_before(field: Field, rule: Rule, sketch: Sketch) -> None:
    position = sketch.fields.index(field)
    if position and wanted_type(sketch.fields[position - 1]) == "heading":
        position -= 1
    first = sketch.fields[position]
    if wanted_type(first) == "heading" and position:
        sketch.change([first], Traits(type="page_break"), rule.fit.words)
    elif position and "page_break" not in (wanted_type(first), wanted_type(sketch.fields[position - 1])):
        sketch.fields.insert(
            position, Field(rule.fit["title"].unquoted().raw, rule.fit.words.raw, Traits(type="page_break"))
        )


def _repaginate(rule: Rule, sketch: Sketch) -> None:
    count = next((int(amount.value) for amount in amounts_in(rule.fit["count"])), 0)
    if count and count == len(_breaks(sketch)) + 1:
        return
    for page in _breaks(sketch):
        if not page.label or wording.match("page_title", Span.of(page.label)):
            sketch.remove([page], rule.fit.words)
        else:
            sketch.change([page], Traits(type="heading"), rule.fit.words)
    if rule.kind == "one_page":
        return
    shown = [f for f in sketch.questions if wanted_type(f) != "hidden"]
    starts = [f for f in shown[1:] if not _stays_with_previous(f)]
    sections = [f for f in starts if sketch.fields[sketch.fields.index(f) - 1].is_heading]
    if rule.kind == "pages":
        starts = _spread(count or len(sections) + 1 + (not sections), shown, starts, sections)
    elif rule.fit["section"]:
        starts = sections
    if not starts or len(starts) + 1 < count:
        sketch.leave(rule.fit.words)
    elif rule.kind == "pages" and not sections:
        sketch.assumptions.append(_("I spread the questions evenly over the pages."))
    for field in starts:
        _break_before(field, rule, sketch)


def _stays_with_previous(field: Field) -> bool:
    is_follow_up = (field.original | field.properties).get("show_if")
    return bool(is_follow_up) or wanted_type(field) in ("password_confirm", "calculated")


def _spread(count: int, shown: list[Field], starts: list[Field], sections: list[Field]) -> list[Field]:
    """The first field of each later page: sections if there are enough, and as even as can be."""
    free = list(sections if len(sections) >= count - 1 else starts)
    chosen = []
    for page in range(1, min(count, len(free) + 1)):
        even = page * len(shown) / count
        chosen.append(min((abs(shown.index(f) - even) - 2 * (f in sections), n, f) for n, f in enumerate(free))[2])
        free.remove(chosen[-1])
    return chosen


def _new_page(rule: Rule, sketch: Sketch) -> None:
    fit = rule.fit
    words = fit["target"] or fit["alone"] or fit["after"]
    found = references.resolve_all(words, sketch) or references.mentioned_in(words, sketch.fields)
    if not found:
        return sketch.leave(fit.words)
    places = sorted(map(sketch.fields.index, found))
    following = next((f for f in sketch.fields[places[-1] + 1 :] if not _stays_with_previous(f)), None)
    if not fit["after"]:
        _break_before(sketch.fields[places[0]], rule, sketch)
    if following and not fit["target"]:
        _break_before(following, rule, sketch)
    return None
