"""Turns the conditions noted on fields into `show_if`, adding the question or option that one only implies."""

from django.utils.translation import gettext as _

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.labels import capitalised
from formagent.planners.builtin.rules.answers import Test, answer_test, find_test, is_bare, is_denied, joined, overlap
from formagent.planners.builtin.rules.either import offer_both_answers
from formagent.planners.builtin.rules.jumps import numbered
from formagent.planners.builtin.sketch import Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span, in_script_of
from formagent.planners.reading import Edit

KINDS = ("show", "hide", "otherwise")
LONGEST_IMPLIED = 8  # words


def settle_conditions(sketch: Sketch, message: str) -> list[Edit]:
    """Returns the moves that put a draft's questions below those that they now depend on."""
    moves: list[Edit] = []
    known: dict[Rule, tuple[str, list[Test]]] = {}
    previous: tuple[str, list[Test]] = ("all", [])
    for field in list(sketch.fields):
        conditions = []
        for rule in (rule for rule in field.traits.rules or () if rule.kind in KINDS):
            if rule not in known:
                known[rule] = _tests_of(rule, field, sketch, message, previous)
            joint, tests = previous = known[rule]
            if not tests:
                sketch.leave(rule.fit.span)
                continue
            conditions.append(joined(joint, [test.condition for test in tests]))
            for test in tests:
                moves += _put_in_order(test.field, field, sketch)
        if conditions:
            rules = field.traits.rules or ()
            is_wider = (
                any(wording.has("widens_condition", rule.fit.span) for rule in rules) and "show_if" in field.original
            )
            conditions = [field.original["show_if"], *conditions] if is_wider else conditions
            is_either = is_wider or all(rule.kind == "show" for rule in rules if rule.kind in KINDS)
            field.properties["show_if"] = joined("any" if is_either else "all", conditions)
        elif has_missed_condition(field):
            sketch.leftovers.append(field.words)
    return moves


def has_missed_condition(field: Field) -> bool:
    is_own_wording = field.original or field.is_heading or field.label.endswith("?")
    return not is_own_wording and wording.has("missed_condition", Span.of(field.label))


def _opposite(joint: str, tests: list[Test]) -> tuple[str, list[Test]]:
    return "any" if joint == "all" else "all", [test.opposite() for test in tests]


def _tests_of(
    rule: Rule, field: Field, sketch: Sketch, message: str, previous: tuple[str, list[Test]]
) -> tuple[str, list[Test]]:
    if rule.kind == "otherwise":
        return _opposite(*previous)
    words = Span.open(rule.fit["test"].raw)
    position = sketch.fields.index(field)
    nearest_first = [*reversed(sketch.fields[:position]), *sketch.fields[position + 1 :]]
    candidates = [f for f in nearest_first if not f.is_heading and rule not in (f.traits.rules or ())]
    if (place := wording.match("numbered_question", words, "anywhere")) and (
        named := numbered(place["name"], sketch, message)
    ):
        candidates, words = [named], Span.open(f"{place.before.raw} {place.after.raw}")
    elif is_bare(words) and len(previous[1]) == 1 and _is_other_branch(words, previous[1][0]):
        candidates = [previous[1][0].field]
    offer_both_answers(words, candidates, sketch)
    joint, tests = _stated(words, candidates)
    if not tests and (implied := _implied(words, field, candidates, sketch)):
        tests = [implied]
    return _opposite(joint, tests) if rule.kind == "hide" else (joint, tests)


def _is_other_branch(words: Span, previous: Test) -> bool:
    """In "if yes, …; if no, …", both are about one question, whatever was asked in between."""
    return previous.parts == [("equals", True)] and is_denied(words)


def _stated(words: Span, candidates: list[Field]) -> tuple[str, list[Test]]:
    for joint, rule in (("all", "test_and"), ("any", "test_or")):
        parts = wording.split(rule, words)
        tests = [
            test for part in parts if len(parts) > 1 and not is_bare(part) and (test := find_test(part, candidates))
        ]
        if len(tests) == len(parts) and len({test.field for test in tests}) > 1:
            return joint, tests
    test = find_test(words, candidates)
    return "all", [test] if test else []


def _implied(words: Span, field: Field, candidates: list[Field], sketch: Sketch) -> Test | None:
    choice = next((f for f in candidates if wanted_type(f) in ("radio", "select", "checkboxes")), None)
    if choice and (other := wording.match("other_answer", words, "anywhere")):
        choice.traits.options = [*choice.options, capitalised(other.words.raw)]
        choice.words = choice.words or words.raw
        return find_test(words, [choice])
    plain = [
        f
        for f in candidates
        if wanted_type(f) in ("text", "textarea") and not f.original and not lexicon.concept(Span.of(f.label))
    ]
    meant = [f for f in plain if (f is candidates[0] if is_bare(words) else overlap(words.raw, f.label) == 1)]
    if meant and not wording.has("names_a_value", words):  # "attending; if yes, meal"
        meant[0].traits.type = "yes_no"
        return answer_test(meant[0], not is_denied(words))
    question = None if is_bare(words) else _implied_question(words)
    if not question:
        return None
    question.words = field.words
    sketch.fields.insert(sketch.fields.index(field), question)
    sketch.assumptions.append(
        _("I added “%(question)s” to decide who sees “%(label)s”.") % {"question": question.label, "label": field.label}
    )
    return (
        find_test(words, [question])
        if question.traits.type == "number"
        else answer_test(question, not is_denied(words))
    )


def _implied_question(words: Span) -> Field | None:
    if box := wording.match("ticked_box", Span.of(words.raw)):
        return Field(box["label"].unquoted().raw, traits=Traits(type="consent"))
    if wording.has("about_age", words):
        return Field(in_script_of(words.raw, wording.say("age_question", words)), traits=Traits(type="number"))
    bare = wording.strip("test_subject", words.trim())
    label = wording.rewrite("question_of_test", bare)
    if label == bare.raw or bare.size > LONGEST_IMPLIED:
        return None
    second_person = dict(wording.table("second_person", bare))
    label = " ".join(second_person.get(word, word) for word in label.split(" "))
    return Field(in_script_of(words.raw, label), traits=Traits(type="yes_no"))


def _put_in_order(question: Field, dependent: Field, sketch: Sketch) -> list[Edit]:
    """A rule may only name an earlier question."""
    fields = sketch.fields
    if fields.index(question) < fields.index(dependent):
        return []
    if not question.original:
        fields.remove(question)
        fields.insert(fields.index(dependent), question)
        return []
    fields.remove(dependent)
    fields.insert(fields.index(question) + 1, dependent)
    move = {"op": "move", "key": dependent.reference, "after": question.reference}
    return [Edit(move, dependent.words)] if dependent.original else []
