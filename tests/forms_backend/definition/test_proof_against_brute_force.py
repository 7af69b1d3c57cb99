"""On small random forms, the analysis and an exhaustive run through `read_answers` must name the same questions."""

from collections import Counter
from itertools import combinations, product
from math import prod
from random import Random

import pytest

from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate
from forms_backend.definition.groups import flat

BOXES = ["a", "b", "c"]
DAYS = [f"2030-01-0{day}" for day in range(1, 6)]
PRICED = [{"value": box, "label": box, "price": price} for box, price in zip(BOXES, (0, 2, 3), strict=True)]
ORDERED = ["equals", "not_equals", "gt", "gte", "lt", "lte"]


def single(values):
    return [[], *([str(value)] for value in values)]


def random_question(random):
    """An element, all that could be posted for it, and the tests that suit it."""
    low = random.randint(0, 2)
    high = low + random.randint(0, 2)
    numbers = list(product(ORDERED, range(5)))
    ticks = [list(boxes) for size in range(4) for boxes in combinations(BOXES, size)]
    return random.choice(
        [
            ({"type": "yes_no"}, single(["yes", "no"]), list(product(ORDERED[:2], [True, False]))),
            ({"type": "consent"}, single(["yes"]), [("equals", True), ("equals", False)]),
            ({"type": "radio", "options": PRICED}, single(BOXES), list(product(ORDERED[:2], BOXES))),
            (
                {"type": "checkboxes", "options": PRICED, "min": low, "max": max(high, 1)},
                ticks,
                list(product(["includes", "not_equals"], BOXES)),
            ),
            (
                {"type": "checkboxes", "options": [*PRICED[:2], PRICED[2] | {"exclusive": True}], "min": low + 1},
                ticks,
                list(product(["includes", "not_equals"], BOXES)),
            ),
            ({"type": "number", "integer": True, "min": low, "max": high}, single(range(low, high + 1)), numbers),
            ({"type": "scale", "min": low, "max": high + 1}, single(range(low, high + 2)), numbers),
            ({"type": "date", "min": DAYS[low], "max": DAYS[high]}, single(DAYS), list(product(ORDERED, DAYS))),
            (
                {"type": "text", "max_length": low + 1},
                single(["x", "xx", "xxx", "y"]),
                list(product(ORDERED[:2], ["x", "xx", "xxx"])),
            ),
        ]
    )


def random_condition(random, tests, depth=2):
    joint = random.choice(["all", "all", "any", "not", None, None, None]) if depth else None
    if joint == "not":
        return {"not": random_condition(random, tests, depth - 1)}
    if joint:
        return {joint: [random_condition(random, tests, depth - 1) for _ in range(2)]}
    key = random.choice(list(tests))
    op, value = random.choice(tests[key])
    return {"field": key, "op": "answered"} if random.random() < 0.15 else {"field": key, "op": op, "value": value}


def random_tie(random, element, earlier):
    """Nothing, if no earlier question suits."""
    if element["type"] == "date":
        dates = [item["key"] for item in earlier if item["type"] == "date" and item["min"] <= element["max"]]
        return {"not_before": random.choice(dates)} if dates else {}
    radios = [item["key"] for item in earlier if item["type"] == "radio"]
    if not (radios and "options" in element):
        return {}
    options = [option | {"parent": random.choice([*BOXES, None])} for option in element["options"]]
    return {"depends_on": random.choice(radios), "options": options}


def random_form(random, types=None):
    elements, postings, tests, countable = [], {}, {}, []
    while len(elements) < 7 and prod(map(len, postings.values())) < 100:
        key, roll = f"q{len(elements)}", random.random()
        element = {"key": key, "label": key}
        if tests and random.random() < 0.7:
            element["show_if"] = random_condition(random, tests)
        if elements and roll < 0.12:
            element["type"] = "page_break"
        elif "show_if" in element and roll < 0.2:
            element["type"] = "ending"
        elif len(dates := [item["key"] for item in elements if item["type"] == "date"]) > 1 and roll < 0.5:
            element |= {
                "type": "calculated",
                "formula": {"difference": [{"field": k} for k in random.sample(dates, 2)]},
            }
            tests[key] = list(product(ORDERED, range(-1, 4)))
        elif countable and roll < 0.35:
            operation = random.choice(["sum", "product", "difference", "quotient"])
            formula = {operation: [{"field": random.choice(countable)} for _ in range(2)]}
            element |= {"type": "calculated", "formula": formula, "decimals": random.randint(0, 1)}
            tests[key] = list(product(ORDERED, range(-1, 7)))
        else:
            question, postings[key], tests[key] = random_question(random)
            while types and question["type"] not in types:
                question, postings[key], tests[key] = random_question(random)
            element |= question | {"required": random.random() < 0.5}
            element |= random_tie(random, element, elements)
        if element["type"] not in ("text", "date", "page_break", "ending"):
            countable.append(key)
        elements.append(element)
    endings = [{"type": "heading", "label": f"end {n}", "show_if": random_condition(random, tests)} for n in range(3)]
    return [*elements, *endings], postings


def never_shown(definition, postings):
    unseen = {element["key"] for element in definition["elements"]}
    for values in product(*postings.values()):
        outcome = read_answers(definition, dict(zip(postings, values, strict=True)))
        if not outcome.errors:
            unseen -= set(outcome.shown)
        if not unseen:
            break
    return unseen


@pytest.mark.parametrize(("seed", "types"), [(0, None), (1, None), (2, ["date"]), (3, ["radio", "checkboxes"])])
def test_the_analysis_agrees_with_brute_force_in_both_directions(form_of, seed, types):
    random, sound = Random(seed), []
    for _ in range(60):
        elements, postings = random_form(random, types)
        definition = form_of(*elements)
        expected = {("error", "unreachable", key) for key in never_shown(definition, postings)}
        found = {(problem.severity, problem.code, problem.element) for problem in validate(definition).problems}
        assert found == expected, elements
        sound.append(not expected)
    assert 3 < sum(sound) < 57  # both kinds of form came up


def random_form_with_a_group(random):
    """Its two rows may differ. Later conditions go by the sum of a column, or by whether there is a row."""
    first, postings, tests = random_question(random)
    postings, tests, children, in_row = {"a": postings}, {"a": tests}, [], {}
    for key in "bc":
        question, texts, in_row[key] = random_question(random)
        while len(texts) > 4 or question["type"] == "text":
            question, texts, in_row[key] = random_question(random)
        earlier = tests | {name: in_row[name] for name in in_row if name != key}
        condition = {"show_if": random_condition(random, earlier, 1)} if random.random() < 0.6 else {}
        children.append({"key": key, "label": key, "required": random.random() < 0.5, **question, **condition})
        postings |= {f"g.{row}.{key}": texts for row in range(2)}
    group = {"key": "g", "label": "g", "type": "group", "elements": children, "min": random.randint(0, 1), "max": 2}
    total = {"key": "t", "label": "t", "type": "calculated", "formula": {"field": f"g.{random.choice('bc')}"}}
    tests |= {"t": list(product(ORDERED, range(8))), "g": [("answered", None)]}
    ends = [{"type": "heading", "label": f"end {n}", "show_if": random_condition(random, tests, 1)} for n in range(3)]
    return [{"key": "a", "label": "a", **first}, group, total, *ends], postings


def test_with_a_group_whatever_the_analysis_decides_agrees_with_brute_force(form_of):
    random, counts = Random(4), Counter()
    for _ in range(25):
        elements, postings = random_form_with_a_group(random)
        definition = form_of(*elements)
        unseen = {element["key"] for element in flat(definition["elements"])}
        for values in product(*postings.values()):
            outcome = read_answers(definition, dict(zip(postings, values, strict=True)))
            stored = {f"g.{key}" for row in outcome.answers.get("g") or () for key in row}
            unseen -= set() if outcome.errors else {*outcome.shown, *stored}
        found = {problem.element: problem.code for problem in validate(definition).problems}
        proved = {key for key, code in found.items() if code == "unreachable"}
        assert proved <= unseen <= found.keys(), elements
        counts.update(found.values())
    assert counts["unreachable"] > 2 * counts["undecided"] and counts.keys() <= {"unreachable", "undecided"}
