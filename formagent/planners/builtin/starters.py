"""Finds the starter for a request that gives a purpose and no list of fields, and what else the request asks."""

import re
from dataclasses import dataclass, field, replace
from functools import cache

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.grammar import lexicon
from formagent.planners.builtin.grammar.evidence import is_plainly_a_field
from formagent.planners.builtin.grammar.phrases import read_phrase
from formagent.planners.builtin.grammar.references import by_name
from formagent.planners.builtin.sketch import Field, Sketch
from formagent.planners.builtin.starter_library import GENERAL, Starter, interface_language, kinds, starters
from formagent.planners.builtin.text import HAN, Span, fold

LONGEST_REQUEST = 600  # characters; a longer message says more than a purpose
LONGEST_TITLE = 9  # words
LONGEST_FIELD_NAME = 4  # words
# A cue outweighs a kind, and a kind a topic: "volunteer feedback" is feedback, "accident survey" is about accidents.
CUE, KIND, TOPIC = 6, 3, 2


@dataclass
class Start:
    title: str  # the starter's own
    base: Json  # named as the person named it
    wishes: str = ""  # the rest of the request, worded as edits
    background: list[str] = field(default_factory=list)


def chosen(text: str) -> Starter | None:
    """The starter that the message names and no more, as the gallery and the suggested answers do."""
    words = Span.of(text[:LONGEST_REQUEST].strip())
    fit = wording.match("starter.chosen", words)
    title = fold((fit["title"].unquoted() if fit else words).raw)
    return next((starter for starter in starters(_language(title)) if fold(starter.title) == title), None)


def suggested_titles() -> list[str]:
    """A few starters to offer someone who has not said what the form is for."""
    return [starter.title for starter in starters(interface_language()) if starter.is_suggested]


def start_for(text: str, sketch: Sketch) -> Start | None:
    """`sketch` is the message read as a new form, which shows whether it has fields of its own."""
    if len(text) > LONGEST_REQUEST or len(sketch.questions) > 4:
        return None
    if len(sketch.questions) < 3 and (starter := chosen(text)):
        base = starter.definition(text)
        return Start(base["name"], base)
    message = Span.of(text.strip())
    if wording.has("starter.other_task", message) or _is_a_list(message):
        return None
    if sum(map(_is_telling, sketch.questions)) > 1 and not wording.has("starter.more_than_usual", message):
        return None  # most requests end here, before any cue is compiled
    if any(f.traits.type == "matrix" for f in sketch.questions):
        return None
    purpose, wishes = _take_apart(message)
    starter = _best(" , ".join(purpose), sketch)
    if not starter or _lists_fields(message, purpose, sketch, starter):
        return None
    base = starter.definition(text)
    return Start(base["name"], {**base, "name": _own_title(sketch) or base["name"]}, "\n".join(wishes), purpose)


def is_other_task(text: str, sketch: Sketch) -> bool:
    """Whether the message is some other request, such as for a poem, whose words were misread as fields."""
    has_fields = any(f.options or lexicon.is_familiar(Span.of(f.label)) for f in sketch.questions)
    return not has_fields and len(text) <= LONGEST_REQUEST and wording.has("starter.other_task", Span.of(text.strip()))


def _language(text: str) -> str:
    return "zh" if re.search(f"[{HAN}]", text) else "en"


def _is_a_list(message: Span) -> bool:
    return wording.has("starter.numbered", Span.open(message.raw))


def _is_telling(question: Field) -> bool:
    """Background is sometimes misread as a field, but seldom as a familiar or a described one."""
    label = Span.of(question.label)
    is_described = bool(replace(question.traits, help=None))
    is_a_name = label.size <= LONGEST_FIELD_NAME and not wording.has("starter.not_a_field", label)
    return is_described or (is_a_name and lexicon.is_familiar(label))


def _lists_fields(message: Span, purpose: list[str], sketch: Sketch, starter: Starter) -> bool:
    if any(wording.has("starter.gives_fields", Span.open(words)) for words in purpose):
        return True
    if wording.has("starter.more_than_usual", message):
        return False
    if not any(map(_is_telling, sketch.questions)):
        return len(sketch.questions) > 2
    if len(sketch.questions) > 1 or sketch.leftovers or wording.has("starter.only_these", message):
        return True
    return not _is_an_extra(Span.of(sketch.questions[0].label).trim(" ?"), purpose, starter)


def _is_an_extra(label: Span, purpose: list[str], starter: Starter) -> bool:
    """Whether a lone field adds to the starter, as in "a wedding RSVP with a hotel choice"."""
    is_basic = lexicon.concept(label) and by_name(label, [Field(element["label"]) for element in starter.elements()])
    return starter.category != GENERAL and not is_basic and fold(label.raw) not in fold(" ".join(purpose))


def _take_apart(message: Span) -> tuple[list[str], list[str]]:
    """The stretches that give the purpose, and those that ask for something more, worded as edits."""
    purpose: list[str] = []
    wishes: list[Span] = []
    for part in (part for clause in wording.split("starter.break", message) for part in _parts(clause)):
        is_wish = wording.has("starter.wish", part) or _brings_field(part) or (wishes and lexicon.is_familiar(part))
        if purpose and is_wish:
            wishes.append(part)
        else:
            purpose.append(part.raw)
            wishes += [fit.words for fit in wording.find_all("starter.wish_in_purpose", part)]
    return purpose, [wording.rewrite("starter.as_edit", wish) for wish in wishes]


def _parts(clause: Span) -> list[Span]:
    """The clause, cut before words such as "without"."""
    joints = [fit.found.start() for fit in wording.find_all("starter.joint", clause)]
    return [part.trim() for part in clause.between([(at, at) for at in joints]) if part.trim()]


def _brings_field(part: Span) -> bool:
    """True of "with a meal choice", and not of "with half the details missing"."""
    fit = wording.match("starter.with_field", part)
    return bool(fit and (is_plainly_a_field(read_phrase(fit["what"])) or wording.has("starter.field_noun", part)))


@cache
def _pattern(language: str, source: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{source})(?:e?s|ing|e?d|ers?)?\b" if language == "en" else source)


def _length(language: str, source: str, text: str) -> int:
    """How much of the text the pattern accounts for."""
    return sum(map(len, {found[0] for found in _pattern(language, source).finditer(text)})) if source else 0


def _best(purpose: str, sketch: Sketch) -> Starter | None:
    language, text = _language(purpose), fold(purpose)
    said = {kind for kind, source in kinds(language).items() if _length(language, source, text)}

    def score(starter: Starter) -> tuple[int, int]:
        cue, topic = (_length(language, source, text) for source in (starter.cues, starter.topics))
        is_of_kind = bool(said.intersection(starter.kinds)) and bool(cue or topic or starter.category == GENERAL)
        if "feedback" in starter.kinds and not (cue or is_of_kind):
            return 0, 0  # to mention customers or a course is not to ask for opinions
        return (CUE if cue else TOPIC if topic else 0) + KIND * is_of_kind, cue or topic

    best = max(starters(language), key=score)
    points = score(best)[0]
    if points > TOPIC or (points and wording.has("starter.wants_form", Span.open(purpose))):
        return best
    is_named = sketch.name and not sketch.name_is_guessed and not wording.match("starter.vague", Span.open(sketch.name))
    is_for_something = is_named or wording.has("starter.form_for", Span.open(purpose))
    return starters(language)[-1] if is_for_something and not sketch.questions else None


def _own_title(sketch: Sketch) -> str:
    """The person's name for the form, unless it is a stretch of background that only stood where a title would."""
    name = Span.of(sketch.name)
    if wishes := [part for part in _parts(name)[1:] if wording.has("starter.wish", part) or _brings_field(part)]:
        name = name[: name.raw.index(wishes[0].raw)].trim()
    is_odd = wording.match("starter.vague", name) or wording.has("starter.not_a_title", name)
    is_doubtful = sketch.name_is_guessed and not wording.match("starter.title_end", name, "end")
    return "" if name.size > LONGEST_TITLE or is_odd or is_doubtful else name.raw
