"""From a situation to a reading."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from formagent.agent.plan import Question
from formagent.agent.situation import Draft, Situation
from formagent.planners.builtin import wording
from formagent.planners.builtin.asking import read_about_responses
from formagent.planners.builtin.commands.moves import moves_of
from formagent.planners.builtin.consent import asks_to_publish
from formagent.planners.builtin.doubt.weighing import doubtful_words
from formagent.planners.builtin.elements import edits_of
from formagent.planners.builtin.grammar.lexicon import implied_type, is_familiar
from formagent.planners.builtin.grammar.references import Ambiguous, by_name
from formagent.planners.builtin.layout.message import read_message
from formagent.planners.builtin.rules.settle import settle_rules
from formagent.planners.builtin.sketch import Sketch, is_pleasantry
from formagent.planners.builtin.sources import read_from_source
from formagent.planners.builtin.starters import Start, is_other_task, start_for, suggested_titles
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.theming import read_with_theme
from formagent.planners.builtin.wishes.dispatch import FieldReader, read_wishes, settings_of
from formagent.planners.builtin.wishes.offers import reword_offers
from formagent.planners.reading import Call, Reading

NEARLY_DOUBTFUL = 0.4  # below the threshold of doubt


def read(situation: Situation) -> Reading:
    return read_with_theme(situation, _read_content)


def _read_content(situation: Situation) -> Reading:
    asked = read_about_responses(situation, _read_words)
    return asked or read_from_source(situation, _read_words) or _checked(_read_words(situation), situation)


def _checked(reading: Reading, situation: Situation) -> Reading:
    """A new form that the rules are not sure of is read again, by the tagger."""
    reading = _with_doubts(reading, situation)
    if reading.intent != "create" or reading.base:
        return reading
    doubts = reading.leftovers or doubtful_words(situation.text, None, reading, margin=NEARLY_DOUBTFUL)
    if not doubts:
        return reading
    # Loaded only now, since a plain request needs none of its memory.
    from formagent.planners.builtin.tagger.second_opinion import with_second_opinion

    return with_second_opinion(reading, doubts, partial(_read_words, situation))


def _with_doubts(reading: Reading, situation: Situation) -> Reading:
    """A reading that has no leftovers may still be wrong."""
    if reading.intent in ("create", "edit") and not reading.leftovers:
        draft = situation.draft.definition if situation.draft else None
        reading.leftovers = doubtful_words(_resumed(situation), draft, reading)
        reading.ignored = [words for words in reading.ignored if words not in reading.leftovers]
    return reading


def _read_words(situation: Situation, read_fields: FieldReader = read_message) -> Reading:
    text = _resumed(situation)
    try:
        sketch = _sketch(text, situation, read_fields)
    except Ambiguous as doubt:
        question = Question(_("Which question do you mean by “%s”?") % doubt.words.raw, _rewordings(text, doubt))
        return Reading("talk", question=question, reasoning=_("More than one question fits."))
    if sketch.is_new and (start := start_for(text, sketch)):
        return _from_starter(start, situation)
    if sketch.is_new and not sketch.name:
        sketch.name = _name_given_earlier(situation)
    _drop_addresses(sketch)
    closing = settle_rules(sketch, text)
    edits = moves_of(sketch) + edits_of(sketch) + closing + settings_of(sketch)
    reading = Reading("create" if sketch.is_new else "edit", edits, ignored=sketch.ignored)
    reading.assumptions = sketch.assumptions
    reading.leftovers = list(dict.fromkeys(map(sketch.as_typed, sketch.leftovers)))
    reading.calls += sketch.calls
    if asks_to_publish(text):
        reading.calls.append(Call("publish_form"))
    if sketch.is_new and (is_other_task(text, sketch) or not _is_a_form(sketch)):
        return _ask_for_fields(sketch, reading)
    if not reading.edits and not reading.calls:
        if not (reading.leftovers or reading.ignored or is_pleasantry(Span.of(text[:200]))):
            reading.leftovers.append(text.strip()[:200])  # understood, it seemed, and yet nothing came of it
        return _nothing_to_change(reading)
    reading.reasoning = (
        _("The message describes a new form.") if sketch.is_new else _("The message is about the current form.")
    )
    return reading


def _from_starter(start: Start, situation: Situation) -> Reading:
    """Whatever else the request says is read as an edit of the starter."""
    base = {**start.base, "settings": {**situation.defaults, **start.base["settings"]}}
    reading = Reading("create", base=base, ignored=start.background)
    reading.assumptions = [_("I started from the “%s” starter. Tell me what to add, change or remove.") % start.title]
    reading.reasoning = _("The message gives a purpose, and a starter fits it.")
    if asks_to_publish(situation.text):
        reading.calls.append(Call("publish_form"))
    if start.wishes:
        more = _read_words(replace(situation, text=start.wishes, draft=Draft("", 0, base, "draft"), history=()))
        if more.question or more.intent not in ("edit", "talk"):
            reading.leftovers = start.wishes.splitlines()
        else:
            reading.edits, reading.leftovers = more.edits, more.leftovers + more.ignored
            reading.assumptions += more.assumptions
    return reading


def _drop_addresses(sketch: Sketch) -> None:
    """A web address that nothing asked for was cut at its colon and slashes, as if it were a question with options."""
    for field in [f for f in sketch.fields if not f.original and f.label.lower().endswith(("http", "https"))]:
        if "://" in field.words:
            sketch.fields.remove(field)
            sketch.leftovers.append(field.words)


def _is_a_form(sketch: Sketch) -> bool:
    """A few unfamiliar words with nothing said of them, and no form named, are some other kind of request."""
    is_telling = any(f.traits or is_familiar(Span.of(f.label)) or implied_type(f.label) for f in sketch.questions)
    return is_telling or (bool(sketch.questions) and sketch.has_opened)


def _sketch(text: str, situation: Situation, read_fields: FieldReader = read_message) -> Sketch:
    if situation.draft and not wording.match("new_form", wording.strip("filler", Span.of(text[:200])), "start"):
        touched = next((turn.touched for turn in reversed(situation.history) if turn.touched), ())
        sketch = Sketch.of(situation.draft.definition, list(touched))
    else:
        sketch = Sketch(has_opened=bool(situation.history and situation.history[-1].asked), defaults=situation.defaults)
    read_wishes(reword_offers(text, sketch), sketch, situation, read_fields)
    return sketch


def _rewordings(text: str, doubt: Ambiguous) -> list[str]:
    """The message once for each field that it may mean, with that field named in full."""
    before, _words, after = text.partition(doubt.words.raw)
    return [f"{before}“{candidate.label}”{after}" for candidate in doubt.candidates]


def _resumed(situation: Situation) -> str:
    """The message to read: this one or, if it only says which field was meant, the one before, reworded."""
    if situation.draft and situation.history and situation.history[-1].asked:
        earlier = situation.history[-1].text
        try:
            _sketch(earlier, situation)
        except Ambiguous as doubt:
            answer = wording.strip("reference_padding", wording.strip("filler", Span.of(situation.text[:200]).trim()))
            if len(chosen := by_name(answer.unquoted(), doubt.candidates)) == 1:
                return _rewordings(earlier, doubt)[doubt.candidates.index(chosen[0])]
    return situation.text


def _name_given_earlier(situation: Situation) -> str:
    """The name from a request that had no fields, which this message now supplies."""
    earlier = Sketch()
    if situation.history and situation.history[-1].asked:
        read_message(situation.history[-1].text, earlier)
    return earlier.name


def _ask_for_fields(sketch: Sketch, reading: Reading) -> Reading:
    if sketch.name:
        text = _("What should “%s” ask? List the questions, and I will build it.") % sketch.name
    else:
        text = _("I build forms. What should yours ask? List the questions, and I will build it.")
    return Reading(
        "talk",
        leftovers=sketch.impossible,
        ignored=[words for words in reading.ignored + reading.leftovers if words not in sketch.impossible],
        question=Question(text, [*suggested_titles(), _("Name, email and phone")]),
        reasoning=_("The message names no questions to build from."),
    )


def _nothing_to_change(reading: Reading) -> Reading:
    reading.intent = "talk"
    reading.leftovers += [words for words in reading.ignored if not is_pleasantry(Span.of(words))]
    reading.ignored = [words for words in reading.ignored if is_pleasantry(Span.of(words))]
    reading.reply = _(
        "I left the form as it is. You can ask me to add, remove or rename a question, or to publish the form."
    )
    reading.reasoning = _("The message asks for no change that I can make.")
    return reading
