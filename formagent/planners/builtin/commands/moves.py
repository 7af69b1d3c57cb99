"""Clauses that change the order of questions, or of a question's options. The rules are under `moves`."""

from collections.abc import Callable

from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar.counting import count_of
from formagent.planners.builtin.grammar.references import find_option, resolve, resolve_all
from formagent.planners.builtin.sketch import Field, Sketch, Traits, option_label
from formagent.planners.builtin.text import Span, fold
from formagent.planners.builtin.wording import Match
from formagent.planners.reading import Edit
from forms_backend.definition.cascade import hangs_on


def run_move(clause: Span, sketch: Sketch) -> bool:
    """Returns False, having changed nothing, unless the clause is a move of things that the form has."""
    if not sketch.fields or not wording.has("cues.moves", clause):
        return False
    clause = wording.strip("wish_padding", clause.trim(" ,.。!?;"))
    return any(move(fit, sketch) for name, move in _MOVES.items() for fit in wording.matches(f"moves.{name}", clause))


def moves_of(sketch: Sketch) -> list[Edit]:
    """Edits that put the draft's elements in their new order. They must come before any that add or remove."""
    kept = [f for f in sketch.fields if f.original]
    edits = []
    for position, field in enumerate(kept):
        unmoved = next((f for f in kept if f not in sketch.moved), None)
        if field in sketch.moved and (position or unmoved):
            place = {"after": kept[position - 1]} if position else {"before": unmoved}
            keys = {side: other.original["key"] for side, other in place.items() if other}
            edits.append(Edit({"op": "move", "key": field.original["key"], **keys}, sketch.moved[field]))
    return edits


def _place(fit: Match, sketch: Sketch) -> bool:
    targets = resolve_all(fit["target"], sketch) if fit["target"] else sketch.recent
    if not targets:
        return _place_option(fit, sketch)
    moving = _with_followers(targets, sketch.fields)
    staying = [f for f in sketch.fields if f not in moving]
    anchor = fit["after"] or fit["before"]
    anchors = [f for f in resolve_all(anchor, sketch) if f in staying] if anchor else []
    if anchor and not anchors:
        return False
    if fit["after"]:
        position = staying.index(_with_followers(anchors, staying)[-1]) + 1
    elif fit["before"]:
        position = staying.index(anchors[0])
    elif fit["position"]:
        later = [f for f in staying if f in sketch.questions][(count_of(fit["position"]) or 1) - 1 :]
        position = staying.index(later[0]) if later else len(staying)
    else:
        position = _position(fit, sketch.fields.index(moving[0]), len(staying))
    _rearrange(sketch, staying[:position] + moving + staying[position:], moving, fit)
    sketch.recent = targets
    return True


def _position(fit: Match, old: int, last: int) -> int:
    steps = count_of(fit["count"]) or 1
    if fit["up"] or fit["down"]:
        return max(old - steps, 0) if fit["up"] else old + steps
    return 0 if fit["top"] else last


def _with_followers(targets: list[Field], fields: list[Field]) -> list[Field]:
    """A confirmation or follow-up right below a question stays with it."""
    group: list[Field] = []
    for target in dict.fromkeys(targets):
        run = [target]
        for field in fields[fields.index(target) + 1 :]:
            if not (field.original and hangs_on(field.original, {f.original.get("key", "") for f in run})):
                break
            run.append(field)
        group += run
    return list(dict.fromkeys(group))


def _place_option(fit: Match, sketch: Sketch) -> bool:
    found = find_option(fit["target"], sketch.fields, sketch.topic)
    if not found:
        return False
    owner, old = found
    options = list(owner.options)
    option = options.pop(old)
    if words := fit["after"] or fit["before"]:
        anchor = find_option(words, [Field("", traits=Traits(options=options))], sketch.topic)
        if not anchor:
            return False
        position = anchor[1] + bool(fit["after"])
    else:
        position = (count_of(fit["position"]) or 1) - 1 if fit["position"] else _position(fit, old, len(options))
    options.insert(position, option)
    sketch.change([owner], Traits(options=options), fit.span)
    return True


def _swap(fit: Match, sketch: Sketch) -> bool:
    if fit["other"]:
        pair = resolve(fit["target"], sketch) + resolve(fit["other"], sketch)
    else:
        pair = resolve_all(fit["target"], sketch) if fit["target"] else sketch.recent
    if len(set(pair)) != 2 or len(pair) != 2:
        return False
    partner = dict(zip(pair, reversed(pair), strict=True))
    _rearrange(sketch, [partner.get(f, f) for f in sketch.fields], pair, fit)
    sketch.recent = pair
    return True


def _order(fit: Match, sketch: Sketch) -> bool:
    """The fields that are named change places among themselves; the others stay where they are."""
    each = [resolve(part, sketch) for part in wording.split("order_separator", fit["target"])]
    named = list(dict.fromkeys(f for found in each for f in found))
    if len(named) < 2 or not all(each):
        return False
    queue = iter(named)
    _rearrange(sketch, [next(queue) if f in named else f for f in sketch.fields], named, fit)
    return True


def _reverse(fit: Match, sketch: Sketch) -> bool:
    _rearrange(sketch, sketch.fields[::-1], sketch.fields, fit)
    return True


def _sort_options(fit: Match, sketch: Sketch) -> bool:
    named = resolve(fit["owner"], sketch) if fit["owner"] else [f for f in sketch.recent if f.options] or sketch.fields
    owners = [f for f in named if f.options]
    if len(owners) == 1:
        options = sorted(owners[0].options, key=lambda option: fold(option_label(option)))
        sketch.change(owners, Traits(options=options), fit.span)
    return len(owners) == 1


def _rearrange(sketch: Sketch, order: list[Field], moved: list[Field], fit: Match) -> None:
    sketch.moved |= dict.fromkeys(moved, fit.span.raw)
    sketch.fields[:] = order
    sketch.explain_topic()


_MOVES: dict[str, Callable[[Match, Sketch], bool]] = {
    "swap": _swap,
    "order": _order,
    "reverse": _reverse,
    "sort_options": _sort_options,
    "place": _place,
}
