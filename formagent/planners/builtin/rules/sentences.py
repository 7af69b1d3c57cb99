"""Cuts a sentence at its conditions and statements, and has the stretches between them read as usual."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

from formagent.planners.builtin import wording
from formagent.planners.builtin.elements import wanted_type
from formagent.planners.builtin.grammar import clauses, lexicon, references
from formagent.planners.builtin.grammar.labels import add_field
from formagent.planners.builtin.grammar.options import shield_options
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.rules.amounts import amounts_in
from formagent.planners.builtin.rules.answers import find_test, is_bare, overlap
from formagent.planners.builtin.rules.either import offer_both_answers
from formagent.planners.builtin.rules.statements import STATEMENTS
from formagent.planners.builtin.sketch import Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match

Reader = Callable[[Span, Sketch, bool], None]  # the flag says that the words are known to ask for fields

MOST_TRIALS = 4


@dataclass
class _Cut:
    group: str  # where the rule is: under `statements`, or `conditions_before` or `conditions_after` its fields
    name: str
    fit: Match

    @property
    def rule(self) -> Rule:
        return Rule(self.name.partition("_")[0], self.fit)


def read_rules(sentence: Span, sketch: Sketch, read: Reader) -> bool:
    """Read the sentence if it has a condition or a statement. If not, change nothing."""
    if len(sentence) > 2 * clauses.LONGEST_PIECE or not (cut := _first_cut(_unbracketed(sentence), sketch, read)):
        return False
    if cut.group == "conditions_after":
        _read_condition_after(cut, sketch, read)
        rest = cut.fit.after
    else:
        _read(cut.fit.before, sketch, read)
        rest = _read_condition_before(cut, sketch, read) if cut.group == "conditions_before" else _state(cut, sketch)
    rest = wording.strip("rule_joint", rest.trim(" ,;:-—"))
    if cut.group != "statements" and wording.match("remark_on_others", rest.trim()):
        sketch.ignored.append(rest.raw)
    elif rest.trim(" ?.。!") and not (sketch.spend() and read_rules(rest, sketch, read)):
        read(rest, sketch, sketch.is_new and bool(sketch.fields) and not wording.has("statement", rest))
    return True


def _unbracketed(sentence: Span) -> Span:
    """The sentence with "(if yes, which ones)" as a clause of its own."""
    for fit in wording.find_all("bracket", sentence):
        if wording.match("bracketed_follow_up", Span.of(inner := fit.words.raw[1:-1])):
            return Span.of(f"{fit.before.raw.rstrip()}; {inner}; {fit.after.trim(' ,;').raw}".strip("; "))
    return sentence


def _state(cut: _Cut, sketch: Sketch) -> Span:
    STATEMENTS[cut.name](cut.fit, sketch)
    return cut.fit.after


def _read(words: Span, sketch: Sketch, read: Reader, *, is_asked: bool = False) -> list[Field]:
    """Read the words, and give the fields that they added."""
    known = set(sketch.fields)
    if words := wording.strip("rule_joint", words.trim(" ,;:-—>→=")):
        read(words, sketch, is_asked)
    return [f for f in sketch.fields if f not in known]


def _cuts(words: Span) -> list[_Cut]:
    cuts = [
        _Cut(group, name, fit)
        for group in ("statements", "conditions_before", "conditions_after")
        for name in wording.names(group)
        for fit in wording.find_all(f"{group}.{name}", words)
        if not wording.match("not_a_test", Span.open(fit["test"].raw))
        and (not fit["after_hiding"] or wording.match("hiding_start", fit.before, "start"))
    ]
    # A condition that closes the clause leaves nothing for an opening one to govern.
    closing = [c.fit.found.start() for c in cuts if c.group == "conditions_after" and not c.name.endswith("_maybe")]
    cuts = [
        cut
        for cut in cuts
        if cut.group != "conditions_before"
        or not any(cut.fit.found.start() <= start < cut.fit.found.end() for start in closing)
    ]
    return sorted(cuts, key=lambda cut: cut.fit.found.start())


def _first_cut(sentence: Span, sketch: Sketch, read: Reader) -> _Cut | None:
    trials = 0
    for cut in _cuts(sentence):
        if not cut.name.endswith("_maybe"):
            return cut
        if trials < MOST_TRIALS and _echoes(cut, sketch):
            trials += 1
            if _names_an_answer(cut, sketch, read):
                return cut
    return None


def _echoes(cut: _Cut, sketch: Sketch) -> bool:
    """A quick sign that the test may be about something already asked."""
    test = Span.open(cut.fit["test"].raw)
    is_plain = is_bare(test) and wording.has("answer_word", test)
    return is_plain or (not is_bare(test) and bool(cut.fit.before or sketch.fields))


def _names_an_answer(cut: _Cut, sketch: Sketch, read: Reader) -> bool:
    """Words such as "members enter…" are a condition only if an earlier question tells members from others."""
    trial = deepcopy(sketch) if cut.fit.before else sketch
    added = _read(cut.fit.before, trial, read)
    sketch.steps = trial.steps
    candidates = trial.questions[: -1 if added and cut.group == "conditions_after" else None]
    offer_both_answers(Span.open(cut.fit["test"].raw), candidates[::-1], trial)
    test = find_test(cut.fit["test"], candidates[::-1])
    if not test or test.parts[0][0] == "answered":
        return False
    if wanted_type(test.field) == "number" and not amounts_in(cut.fit["test"]):
        return False  # it only mentions what is counted
    words = Span.open(cut.fit["test"].raw)
    return wanted_type(test.field) != "consent" or is_bare(words) or overlap(test.field.label, words.raw) >= 0.5


def _read_condition_before(cut: _Cut, sketch: Sketch, read: Reader) -> Span:
    """Read what the condition governs, and give the rest of the sentence."""
    after = cut.fit.after
    scope = "scope_end.in_list" if cut.fit.before and not cut.fit.words.surface.endswith(":") else "scope_end.alone"
    shielded = shield_options(after)
    ends = [fit.found.start() for rule in (scope, "scope_end.always") for fit in wording.find_all(rule, shielded)]
    ends += [later.fit.found.start() for later in _cuts(after) if _starts_anew(later, sketch)]
    end = min((end for end in ends if end), default=len(after))
    then = wording.strip("rule_joint", after[:end].trim(" ,;:-—>→=.。"))
    rule = cut.rule
    is_restated = rule.kind == "otherwise" and wording.match("same_field", wording.strip("asking", then))
    if is_restated or wording.match("nothing_follows", then):
        sketch.ignored.append(f"{cut.fit.words.raw} {then.raw}")
    elif wording.match("jump_only", then) and sketch.questions:
        whole = cut.fit.span[cut.fit.found.start() :]
        jump = wording.match("rules.jump.aside", Span.open(whole.raw), "start")
        sketch.change(sketch.questions[-1:], Traits(rules=(Rule("jump", jump),)), whole) if jump else sketch.leave(
            whole
        )
    elif not then:
        sketch.pending_rule = rule
    else:
        if hiding := wording.match("hiding", then):
            rule, then = Rule("show" if rule.kind == "hide" else "hide", cut.fit), hiding["target"]
        targets = _governed(then, cut.fit, sketch, read)
        _govern(rule, targets, sketch)
        for target in targets if wording.match("obligation", then, "start") else ():
            target.traits.required = target.traits.required is not False
    return after[end:]


def _starts_anew(cut: _Cut, sketch: Sketch) -> bool:
    if cut.group == "conditions_after" or not cut.fit.before:
        return False
    test = Span.open(cut.fit["test"].raw)
    if not cut.name.endswith("_maybe") or (wording.has("answer_word", test) and is_bare(test)):
        return True
    return not is_bare(test) and bool(overlap(cut.fit.before.raw, test.raw) or find_test(test, sketch.questions))


def _governed(then: Span, fit: Match, sketch: Sketch, read: Reader) -> list[Field]:
    asked = wording.strip("asking", then)
    if existing := _existing(asked, fit, sketch):
        return existing
    if (label := wording.rewrite("follow_up", asked)) != asked.raw:
        asked = Span.of(label)
    passed_over = len(sketch.leftovers), len(sketch.ignored)
    added = _read(asked, sketch, read, is_asked=True)
    phrase = read_phrase(asked)
    if added or not phrase.subject or len(clauses.pieces(asked)) > 1:
        return added
    if not (phrase.is_literal or lexicon.is_name_like(phrase.subject) or lexicon.is_question(phrase.subject)):
        return []
    del sketch.leftovers[passed_over[0] :], sketch.ignored[passed_over[1] :]  # it was taken for a remark
    return [add_field(phrase, sketch)]


def _existing(words: Span, fit: Match, sketch: Sketch) -> list[Field]:
    """The fields that the words name, which are never the question that the condition is about."""
    if words.surface.isdecimal():
        return sketch.questions[int(words.surface[:4]) - 1 :][:1]
    phrase = read_phrase(words)
    is_adding = wording.has("adding_word", fit.span)
    is_new = wording.match("new_thing", words, "start") and (sketch.is_new or is_adding)
    if not phrase.subject or phrase.traits.options or is_new or (sketch.is_new and "rate" in phrase.said):
        return []
    test = find_test(fit["test"], sketch.questions[::-1])
    others = [f for f in sketch.questions if not (test and test.field is f)]
    try:
        found = references.resolve_all(phrase.subject, sketch)
    except references.Ambiguous as doubt:
        if len(found := [f for f in doubt.candidates if f in others]) != 1:
            raise
    if not found and not sketch.is_new and wording.has("known_thing", fit.span) and not is_adding:
        found = references.mentioned_in(phrase.subject, others)
    is_placed = references.by_place(phrase.subject, sketch)
    is_same = [f for f in found if is_placed or not sketch.is_new or overlap(phrase.subject.raw, f.label) > 0.5]
    found = [f for f in is_same if is_placed or f in others]
    if (
        found
        and sketch.is_new
        and not is_placed
        and test
        and sketch.fields.index(found[0]) < sketch.fields.index(test.field)
    ):
        return []  # "name, bringing a guest? If yes, their name"
    if found:
        sketch.change(found, phrase.traits, fit.span)
    return found


def _read_condition_after(cut: _Cut, sketch: Sketch, read: Reader) -> None:
    head, rule = cut.fit.before.trim(" ,-—:"), cut.rule
    verb = next(reversed(wording.find_all("showing_verb", head)), None)
    joints = wording.find_all("separator", head)
    start = verb.found.start() if verb else joints[-1].found.end() if joints else 0
    lead_in, subject = head[:start], wording.strip("rule_joint", head[start:])
    if hiding := wording.match("hiding", subject):
        rule, subject = Rule("show" if rule.kind == "hide" else "hide", cut.fit), hiding["target"]
    subject = wording.strip("asking", subject)
    if not verb and not sketch.is_new and (named := _existing(wording.strip("asking", head), cut.fit, sketch)):
        return _govern(rule, named, sketch)
    if sketch.is_blank and not verb and not joints:
        return _govern(rule, _read(head, sketch, read)[-1:], sketch)
    earlier = _read(lead_in, sketch, read)
    if not subject or wording.match("references.recent", subject) or wording.match("same_field", subject):
        targets = (earlier or sketch.recent or sketch.questions)[-1:]
    else:
        targets = _governed(subject, cut.fit, sketch, read) or references.mentioned_in(subject, sketch.fields)
    return _govern(rule, targets, sketch)


def _govern(rule: Rule, targets: list[Field], sketch: Sketch) -> None:
    if targets:
        if references.mentioned_in(sketch.topic, targets):
            sketch.explain_topic()
        sketch.change(targets, Traits(rules=(rule,)), rule.fit.span)
    else:
        sketch.leave(rule.fit.span[rule.fit.found.start() :])
