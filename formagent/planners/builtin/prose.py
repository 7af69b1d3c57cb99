"""Reads running text, piece by piece: each piece asks for a field, says something about one, or is passed over."""

from collections import deque
from itertools import takewhile

from formagent.planners.builtin import clauses, consent, lexicon, references, wording
from formagent.planners.builtin.clauses import LONGEST_PIECE
from formagent.planners.builtin.commands import run_command
from formagent.planners.builtin.labels import add_field
from formagent.planners.builtin.opening import introduction_of, split_at_lead, take_name
from formagent.planners.builtin.options import shield_options, split_items
from formagent.planners.builtin.phrases import Phrase, read_phrase
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span

LONGEST_SENTENCE = 2_000


def read_prose(text: Span, sketch: Sketch, *, listing: bool = False) -> None:
    for sentence in clauses.sentences(text):
        if len(sentence) > LONGEST_SENTENCE or not sketch.spend():
            sketch.leave(sentence)
        else:
            _Sentence(sketch, listing).read(sentence)


class _Sentence:
    """What the pieces of one sentence share."""

    def __init__(self, sketch: Sketch, listing: bool) -> None:
        self.sketch = sketch
        self.listing = listing  # fields are being listed, so an unfamiliar name is one too
        self.adding = False  # the person said "add", so a name is not a reference
        self.required: bool | None = None  # said of the whole list: "required: a, b"
        self.added: list[Field] = []
        self.mentioned: list[tuple[Phrase, list[Field]]] = []  # "a and b" of "a and b are required"
        self.ahead: deque[Span] = deque()  # the pieces of this clause that are still to be read
        self.series: list[Field] = []  # the fields of this clause since its last verb

    def read(self, sentence: Span) -> None:
        if wording.match("request.start", wording.strip("filler", sentence), "start"):
            sentence = sentence.trim(" ?")
        sentence = shield_options(self._after_introduction(sentence))
        every = [(clause, clauses.pieces(clause)) for clause in clauses.clauses(sentence)]
        familiar = sum(lexicon.is_familiar(piece) for _, pieces in every for piece in pieces)
        self.listing |= self.sketch.is_new and familiar > 1
        for clause, pieces in every:
            self._read_clause(clause, pieces)
        self._settle_mentions()
        if len(self.added) > 1 and not self.sketch.is_new:
            self.sketch.recent = self.added

    def _after_introduction(self, sentence: Span) -> Span:
        if not (introduction := introduction_of(sentence, self.sketch)):
            return sentence
        if len(clauses.clauses(sentence)) == 1 and run_command(sentence, self.sketch):
            return sentence[:0]
        _Sentence(self.sketch, listing=False).read(introduction.head)
        self.listing, self.required = True, introduction.required
        self.adding = not self.sketch.is_new and wording.has("adding", sentence[: len(introduction.head) + 20])
        return introduction.rest

    def _read_clause(self, clause: Span, pieces: list[Span]) -> None:
        if run_command(clause, self.sketch):
            return
        self.listing |= self.sketch.is_new and len(pieces) > 2 and all(map(lexicon.is_name_like, pieces[1:]))
        self.ahead, self.series = deque(pieces), []
        while self.ahead:
            piece = self.ahead.popleft()
            if len(piece) > LONGEST_PIECE or not self.sketch.spend():
                self.sketch.leave(piece)
            elif len(pieces) == 1 or not run_command(piece, self.sketch):
                self._read_piece(piece, in_series=piece.surface + "、" in clause.surface)

    def _read_piece(self, words: Span, *, in_series: bool) -> None:
        piece = wording.strip("filler", self._after_correction(words))
        piece = wording.strip("filler", wording.strip("request", piece))
        if not piece.trim(" ?.!") or wording.match("pleasantry", piece.trim(" ?.!")):
            self.sketch.ignored.append(words.raw)
        elif consent.is_about_publishing(piece):
            return
        elif not piece.surface.endswith("?") and (fit := wording.match("condition", piece)):
            self.sketch.leave(words)
            self.sketch.recent = []
            self._read_request(fit["then"], is_led=True)
        elif self.sketch.is_blank:
            self._read_opening(piece, in_series)
        else:
            self._read_request(piece)

    def _after_correction(self, piece: Span) -> Span:
        """Take back the field before "no wait"."""
        fit = wording.longest("correction", piece, "start")
        if not fit or not self.added:
            return piece
        rest = fit.after.trim(" ,")
        following = rest or (self.ahead[0] if self.ahead else rest)
        phrase = read_phrase(following)
        is_other_field = lexicon.is_name_like(phrase.subject) and not wording.has("may_edit", following)
        if rest and run_command(rest, self.sketch):
            return piece[:0]
        if not following or (is_other_field and not (phrase.describes and self._referents(phrase))):
            self.sketch.remove([self.added.pop()], piece)
        return rest

    def _read_opening(self, piece: Span, in_series: bool) -> None:
        """Before the first field, a piece may name the form or give background, and then lead up to the fields."""
        before, after = split_at_lead(piece)
        asked = wording.strip("lead", piece)
        is_led = len(asked) < len(piece)
        phrase = read_phrase(asked)
        if take_name(before, self.sketch, is_title=bool(after) and not is_led):
            self._read_request(after, is_led=True)
        elif after and not is_led and (self.listing or self._asks_for_field(read_phrase(after), is_led=False)):
            self.sketch.pass_over(before)
            self._read_request(after, is_led=True)
        elif is_led or in_series or self.sketch.has_opened or self.required is not None or _is_plainly_a_field(phrase):
            self._read_request(piece)
        elif not take_name(piece, self.sketch, is_title=True):
            self.sketch.pass_over(piece)

    def _read_request(self, piece: Span, *, is_led: bool = False) -> None:
        rest = wording.strip("lead", piece)
        is_led |= len(rest) < len(piece)
        self.adding |= bool(wording.match("adding", piece, "start"))
        if is_led:
            self.series = []
        if not rest.trim(" ?"):
            self.listing |= bool(piece)
            return
        for words in lexicon.split_run_on(rest):
            phrase = read_phrase(words)
            if not self._describe(phrase, piece):
                self._settle_mentions()
                self._add_or_pass(phrase, piece, is_led)

    def _referents(self, phrase: Phrase) -> list[Field]:
        if not phrase.subject:
            return [] if self._stands_alone(phrase) else references.obvious(phrase.traits, self.sketch)
        is_listed = self.sketch.is_new and self.listing and (phrase.has_asides or not phrase.describes) and self.series
        if self.adding or is_listed:
            placed = references.by_place(phrase.subject, self.sketch)
            return placed or references.labelled(phrase.subject, self.sketch.fields)
        if phrase.describes or self.required is not None:
            found = references.resolve(phrase.subject, self.sketch)
            return found or references.talked_about(phrase, self.sketch)
        return references.by_place(phrase.subject, self.sketch) or references.by_name(
            phrase.subject, self.sketch.fields
        )

    def _stands_alone(self, phrase: Phrase) -> bool:
        """Whether a phrase with no subject, such as "a file upload", is a field of its own."""
        if self.adding and not self.added:
            return True
        if phrase.traits.options and self.sketch.is_new:
            return any(f.options or not lexicon.may_have_options(f.label) for f in self.sketch.recent)
        is_new_thing = wording.match("new_thing", phrase.words, "start") or "file" in phrase.said
        return self.sketch.is_new and bool(is_new_thing and phrase.traits.type)

    def _describe(self, phrase: Phrase, piece: Span) -> bool:
        """Apply the phrase to the fields that it points at, if there are any."""
        is_general = wording.classify("references", phrase.subject, "whole") in ("all", "rest")
        if is_general and self.sketch.is_new and phrase.traits.required is not None:
            self.sketch.required_by_default = phrase.traits.required
            return True
        if not (targets := self._referents(phrase)):
            return False
        if not phrase.describes and self.required is None:
            self.mentioned += [(phrase, targets)] if phrase.subject else []
            return True
        if phrase.traits.range and (is_general or not phrase.subject) and wording.has("said_of_each", piece):
            targets = [f for f in self.added if lexicon.implied_type(f.label) in (None, "rating")] or targets
        targets = [*(f for _, found in self.mentioned for f in found), *targets]
        self.mentioned = []
        self.sketch.change(targets, Traits(required=self.required), piece)
        self.sketch.change(targets, phrase.traits, piece)
        if phrase.unmet or wording.has("beyond_us", piece):
            self.sketch.leave(piece)
        return True

    def _settle_mentions(self) -> None:
        """Names of which nothing more was said are fields in their own right, unless the form has just those."""
        for phrase, found in self.mentioned:
            is_other = lexicon.is_name_like(phrase.subject) and not references.labelled(phrase.subject, found)
            if (
                self.listing
                and self.sketch.is_new
                and is_other
                and not references.by_place(phrase.subject, self.sketch)
            ):
                self.added.append(add_field(phrase, self.sketch))
            else:
                self.sketch.recent = found
        self.mentioned = []

    def _add_or_pass(self, phrase: Phrase, piece: Span, is_led: bool) -> None:
        if not self._asks_for_field(phrase, is_led):
            before, after = split_at_lead(piece)
            phrase = read_phrase(wording.strip("lead", after))
            if not after or not self._asks_for_field(phrase, is_led=False) or self._referents(phrase):
                self.sketch.pass_over(piece, among_fields=bool(self.added) or (self.listing and is_led))
                self.sketch.recent = references.mentioned_in(piece, self.sketch.fields) or self.sketch.recent
                self.sketch.topic = piece
                return
            self.sketch.pass_over(before)
        if phrase.traits.required is None:
            phrase.traits.required = self.required
        self._take_options_ahead(phrase)
        self._share_traits(phrase)
        self.added.append(add_field(phrase, self.sketch))
        self.series.append(self.added[-1])
        self.listing = True

    def _take_options_ahead(self, phrase: Phrase) -> None:
        """In "which day, Friday, Saturday or Sunday", the pieces after the field are its options."""
        if phrase.traits.options or not (phrase.wants_options or wording.has("invites_options", phrase.subject)):
            return
        listed = list(takewhile(lexicon.is_bare_option, self.ahead))
        options = [option.raw for piece in listed for option in split_items(piece)]
        if len(options) > 1:
            phrase.traits.options = options
            for _ in listed:
                self.ahead.popleft()

    def _share_traits(self, phrase: Phrase) -> None:
        """ "Rate a, b and c from 1 to 5" and "a and b are required" speak of the whole series."""
        traits, previous = phrase.traits, self.series[-1].traits if self.series else Traits()
        is_bare = not (traits.options or traits.type) and not lexicon.implied_type(phrase.subject.raw)
        if previous.type in ("rating", "scale") and is_bare and not lexicon.is_familiar(phrase.subject):
            if wording.match("rates_several", Span.of(self.series[0].words), "start"):
                traits.type, traits.range = previous.type, traits.range or previous.range
        for earlier in self.series:
            if traits.range and not earlier.traits.range and earlier.traits.type == "rating":
                earlier.traits.range = traits.range
            if phrase.describes and wording.has("said_of_each", phrase.words):
                is_open = not lexicon.is_familiar(Span.of(earlier.label))
                earlier.traits.update(Traits(traits.type, range=traits.range) if is_open else Traits())
                earlier.traits.update(Traits(required=traits.required))

    def _asks_for_field(self, phrase: Phrase, is_led: bool) -> bool:
        subject, is_expected = phrase.subject, is_led or self.listing
        if not subject:
            return bool(phrase.traits.options or phrase.traits.type) and (self.sketch.is_new or self.adding)
        if wording.match("not_a_field", subject) or wording.classify("references", subject, "whole"):
            return False
        if not (self.sketch.is_new or self.adding):
            return _is_plainly_a_field(phrase) and (is_expected or bool(phrase.traits.options) or not phrase.describes)
        if lexicon.is_question(subject):
            is_for_respondent = wording.has("addresses_respondent", subject) or bool(
                phrase.traits or self.sketch.fields
            )
            return (is_expected or is_for_respondent) and not wording.has("put_to_us", subject)
        if phrase.traits.options or phrase.traits.type or (phrase.is_literal and is_expected):
            return True
        if not lexicon.is_name_like(subject):
            return lexicon.implied_type(subject.raw) == "consent" or (self.adding and is_led)
        follows_fields = bool(self.sketch.fields) and not self.ahead and subject.size <= 3
        return is_expected or lexicon.is_familiar(subject) or (follows_fields and phrase.describes)


def _is_plainly_a_field(phrase: Phrase) -> bool:
    subject = phrase.subject
    if phrase.traits.options or phrase.traits.type or lexicon.is_familiar(subject):
        return not subject or lexicon.is_name_like(subject) or lexicon.is_question(subject) or phrase.is_literal
    is_asked = lexicon.is_question(subject) and not wording.has("put_to_us", subject)
    return is_asked or phrase.traits.required is not None or len(lexicon.split_run_on(subject)) > 1
