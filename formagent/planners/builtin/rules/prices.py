"""Prices of options, and the formula of a total."""

from babel.numbers import get_currency_symbol

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import references
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.rules.answers import joined, overlap
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match
from forms_backend.fields.regional import currency_of


def _amount(words: Span) -> float:
    return next((amount.value for amount in amounts_in(words)), 0)


def set_price(clause: Span, sketch: Sketch) -> bool:
    """Reads "VIP costs 120", where VIP is an option."""
    for fit in wording.matches("option_price", clause):
        name = wording.strip("priced_name", fit["target"])
        if name and (found := references.find_option(name, sketch.fields, name[:0])):
            field, position = found
            options, old = list(field.options), field.options[position]
            price = None if fit["none"] else _amount(fit["price"])
            options[position] = ({"label": capitalised(old)} if isinstance(old, str) else old) | {"price": price}
            sketch.change([field], Traits(options=options), clause)
            return True
    return False


def take_prices(field: Field) -> None:
    """Move the price out of each option such as "VIP £120"."""
    if wanted_type(field) not in ("radio", "select", "checkboxes"):
        return
    fits = [wording.match("priced_option", Span.open(o)) if isinstance(o, str) else None for o in field.options]
    fits = [fit if fit and not wording.has("price_band", fit["name"]) else None for fit in fits]
    if _is_priced(field) or any(fit and _amount(fit["price"]) for fit in fits):
        field.options[:] = [
            {"label": capitalised(fit["name"].trim().raw), "price": _amount(fit["price"])} if fit else option
            for fit, option in zip(fits, field.options, strict=True)
        ]


def _is_priced(field: Field) -> bool:
    return any(isinstance(option, dict) and option.get("price") for option in field.options)


def has_prices(sketch: Sketch) -> bool:
    return any(_is_priced(f) or f.price for f in sketch.fields)


def currency_named(message: str, sketch: Sketch) -> str | None:
    """A plain "$" is the form's own currency, if that is a dollar of any kind."""
    code = wording.classify("currency_signs", Span.open(message), "anywhere") if has_prices(sketch) else None
    if code != "dollar":
        return code and code.upper()
    own = currency_of(sketch.defaults | sketch.old_settings)
    return own if own and "$" in get_currency_symbol(own, "en") else "USD"


def settle_totals(sketch: Sketch) -> None:
    for field in list(sketch.fields):
        stated = next((rule.fit for rule in field.traits.rules or () if rule.kind == "total"), None)
        is_named_total = not field.original and wording.match("total_label", Span.of(field.label))
        if not stated and not (is_named_total and has_prices(sketch)):
            continue
        others = [f for f in sketch.questions if f is not field]
        formula, used = _stated_formula(stated, sketch) if stated and stated["formula"] else _bill(others)
        if not formula or field in used:
            sketch.leftovers.append(field.words)
            field.traits.type = None
            if not field.original:
                sketch.fields.remove(field)
            continue
        field.traits.type, field.traits.required, field.traits.options = "calculated", None, None
        field.properties["formula"] = formula
        if has_prices(sketch) or any(wording.has("money_label", Span.open(f.label)) for f in used):
            field.properties["money"] = True
        if (last := max(map(sketch.fields.index, used))) > sketch.fields.index(field):
            sketch.fields.remove(field)
            sketch.fields.insert(last, field)


def _bill(fields: list[Field]) -> tuple[Json | None, list[Field]]:
    """Everything that has a price, times its quantity if one is asked."""
    numbers = [f for f in fields if wanted_type(f) == "number"]
    amounts = [f for f in numbers if wording.has("money_label", Span.open(f.label)) and not f.price]
    counts = [
        f for f in numbers if wording.has("quantity_label", Span.open(f.label)) and f not in amounts and not f.price
    ]
    priced = [f for f in fields if _is_priced(f)] or amounts
    terms: list[Json] = [{"product": [{"field": f.reference}, f.price]} for f in fields if f.price]
    factors: dict[Field, Field] = {}
    for count in counts:
        if free := [f for f in priced if f not in factors]:
            before = [f for f in free if fields.index(f) < fields.index(count)][::-1]
            factors[
                max(before or free, key=lambda f: (overlap(count.label, f.label), wanted_type(f) != "checkboxes"))
            ] = count
    for count in factors.values():
        _keep_positive(count, least=1 if len(priced) == 1 else 0)
    for field in priced:
        terms.append(joined("product", [{"field": f.reference} for f in (field, factors.get(field)) if f]))
    used = [*priced, *factors.values(), *(f for f in fields if f.price)]
    return (joined("sum", terms) if terms else None), used


def _keep_positive(count: Field, least: int) -> None:
    """Otherwise minus two tickets would make a bill below zero."""
    if not count.original and not count.traits.range:
        count.properties.setdefault("min", least)
        if not wording.has("divisible_label", Span.open(count.label)):
            count.properties.setdefault("integer", True)


def _stated_formula(fit: Match, sketch: Sketch) -> tuple[Json | None, list[Field]]:
    used: list[Field] = []
    try:
        formula = _formula(fit["formula"], sketch, used)
    except LookupError:
        return None, []
    return (formula if used and isinstance(formula, dict) else None), used


def _formula(words: Span, sketch: Sketch, used: list[Field]) -> Json | float:
    for operator in wording.names("operators"):  # the loosest first
        if joints := wording.find_all(f"operators.{operator}", words):
            return {operator: [_formula(side, sketch, used) for side in (joints[-1].before, joints[-1].after)]}
    if wording.match("plain_amount", words):
        return _amount(words)
    candidates = [f for f in sketch.questions if wanted_type(f) != "calculated"]
    priced = [f for f in candidates if _is_priced(f) and wording.has("money_label", words)]
    named = references.resolve(words, sketch) or references.mentioned_in(words, candidates)
    # "Ticket price" is that of the chosen ticket, though it shares a word with "Number of tickets".
    with_price = [f for f in named if _is_priced(f) or wording.has("money_label", Span.open(f.label))]
    field = (with_price or priced or named)[0]
    if wanted_type(field) == "text" and not field.original:
        field.traits.type = "number"
    used.append(field)
    return {"field": field.reference}
