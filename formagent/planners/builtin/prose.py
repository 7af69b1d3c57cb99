"""Reads running text, piece by piece: each piece asks for a field, says something about one, or is passed over."""

import re

from formagent.planners.builtin import clauses, consent, lexicon, references, wording
from formagent.planners.builtin.commands import run_command
from formagent.planners.builtin.labels import field_from
from formagent.planners.builtin.naming import take_name
from formagent.planners.builtin.options import shield_options
from formagent.planners.builtin.phrases import Phrase, read_phrase
from formagent.planners.builtin.sketch import Field, Sketch, Traits
from formagent.planners.builtin.text import Span

LONGEST_PIECE = 300  # characters; patterns never see more at once, which keeps reading linear
LONGEST_SENTENCE = 2_000

_INTRODUCTION_END = re.compile(r"(?<!\d):|:(?!\d)| -+ |—+")


def read_prose(text: Span, sketch: Sketch, *, listing: bool = False) -> None:
    for sentence in clauses.sentences(text):
        if len(sentence) > LONGEST_SENTENCE:
            sketch.leave(sentence)
        else:
            _Sentence(sketch, listing).read(sentence)


def add_field(phrase: Phrase, sketch: Sketch) -> Field:
    new = field_from(phrase)
    sketch.add(new)
    for words in phrase.unmet:
        sketch.leave(words)
    return new


class _Sentence:
    """What the pieces of one sentence share."""

    def __init__(self, sketch: Sketch, listing: bool) -> None:
        self.sketch = sketch
        self.listing = listing  # fields are being listed, so an unfamiliar name is one too
        self.adding = False  # the person said "add", so a name is not a reference
        self.shared = Traits()  # said of the whole list: "required: a, b"
        self.added: list[Field] = []
        self.mentioned: list[tuple[Phrase, list[Field]]] = []  # "a and b" of "a and b are required"

    def read(self, sentence: Span) -> None:
        sentence = self._after_introduction(sentence)
        sentence = shield_options(sentence)
        every = [(clause, clauses.pieces(clause)) for clause in clauses.clauses(sentence)]
        names = [piece for _, pieces in every for piece in pieces]
        self.listing |= self.sketch.is_new and len(names) > 1 and sum(map(lexicon.is_familiar, names)) > 1
        for clause, pieces in every:
            if len(clause) <= LONGEST_PIECE and run_command(clause, self.sketch):
                continue
            self.listing |= self.sketch.is_new and len(pieces) > 2 and all(map(lexicon.is_name_like, pieces[1:]))
            for piece in pieces:
                self._read_piece(piece, is_alone=len(pieces) == 1)
        self._settle_mentions()
        if len(self.added) > 1 and not self.sketch.is_new:
            self.sketch.recent = self.added

    def _after_introduction(self, sentence: Span) -> Span:
        """Read what comes before the colon of "Bake sale form: name, cake", and return the list."""
        colon = _INTRODUCTION_END.search(sentence.surface, 1, LONGEST_PIECE)
        if not colon or run_command_on_whole(sentence, self.sketch):
            return sentence[:0] if colon else sentence
        head, tail = sentence[: colon.start()].trim(" "), sentence[colon.end() :].trim(" ")
        if fit := wording.match("marked_list", head, "end"):
            self.shared.required = read_phrase(fit["mark"]).traits.required
            head = fit.before
        elif fit := wording.longest("list_introduction", head, "end"):
            head = fit.before
        elif not self._is_title(head, tail):
            return sentence
        if not (self.sketch.is_blank and len(clauses.clauses(head)) == 1 and self._take_title(head)):
            _Sentence(self.sketch, listing=False).read(head)
        self.listing = True
        return self._after_introduction(tail) if len(tail) < LONGEST_PIECE and not self.sketch.name else tail

    def _take_title(self, head: Span) -> bool:
        return not self._split_at_lead(head)[1] and take_name(head, self.sketch, is_title=True)

    def _is_title(self, head: Span, tail: Span) -> bool:
        last = (clauses.pieces(head) or [head])[-1]
        if not self.sketch.is_blank or self._split_at_lead(last)[1] or lexicon.is_question(head):
            return False
        if wording.match("form_name", wording.strip("filler", last)):
            return True
        return not lexicon.is_familiar(last) and any(map(lexicon.is_familiar, clauses.pieces(tail)))

    def _split_at_lead(self, piece: Span) -> tuple[Span, Span]:
        """What comes before and after words such as "that asks for". Without them, the piece and nothing."""
        if not lexicon.is_question(piece.trim(" ?")):
            for fit in wording.find_all("lead.within", piece):
                if fit.before and fit.after:
                    return fit.before, fit.after
        return piece, piece[:0]

    def _read_piece(self, words: Span, *, is_alone: bool) -> None:
        if len(words) > LONGEST_PIECE:
            self.sketch.leave(words)
            return
        piece = wording.strip("filler", self._after_correction(words))
        if not piece.trim(" ?.!") or wording.match("pleasantry", piece.trim(" ?.!")):
            self.sketch.pass_over(words)
        elif consent.is_about_publishing(piece) or (not is_alone and run_command(piece, self.sketch)):
            return
        elif fit := wording.match("condition", piece):
            self.sketch.leave(words)
            self._read_request(fit["then"])
        else:
            self._read_request(self._after_opening(piece))

    def _after_correction(self, piece: Span) -> Span:
        """ "Phone, no wait, email" takes back the field before it."""
        fit = wording.longest("correction", piece, "start")
        if not fit or not self.added:
            return piece
        rest = fit.after.trim(" ,")
        if rest and run_command(rest, self.sketch):
            return piece[:0]
        phrase = read_phrase(rest)
        if not rest or (phrase.subject and not self._referents(phrase)):
            self.sketch.remove([self.added.pop()], piece)
        return rest

    def _after_opening(self, piece: Span) -> Span:
        """Take the form's name and the words that lead up to its fields, and return what follows them."""
        if self.added or (self.listing and not self.sketch.is_blank):
            return piece
        before, after = self._split_at_lead(piece)
        if not self.sketch.is_blank:
            return piece
        is_first = not (self.sketch.name or self.sketch.ignored or self.shared)
        is_title = is_first and not after and not wording.match("lead.start", piece, "start")
        is_title = is_title and not self.listing and not read_phrase(piece).describes and not lexicon.is_question(piece)
        named = take_name(before, self.sketch, is_title=is_title and len(lexicon.split_run_on(piece)) == 1)
        if named or (after and not wording.match("lead.start", piece, "start")):
            self.listing |= bool(after) and (named or lexicon.is_familiar(wording.strip("lead", after)))
            if named or self.listing:
                return after
        return piece

    def _read_request(self, piece: Span) -> None:
        if not piece:
            return
        asked = wording.strip("request", piece.trim(" ?")) if wording.match("request.start", piece, "start") else piece
        rest = wording.strip("lead", asked)
        is_led = len(rest) < len(asked)
        self.adding |= bool(wording.match("adding", asked, "start"))
        if is_led and not rest.trim(" ?"):
            self.listing = True
            return
        for words in self._expand(rest):
            phrase = read_phrase(words)
            if not self._describe(phrase, piece):
                self._settle_mentions()
                self._add_or_pass(phrase, piece, is_led)

    def _expand(self, words: Span) -> list[Span]:
        """ "First and last name" and "name email phone" are several fields each."""
        written_out = wording.rewrite("shared_noun", words)
        if written_out != words.raw:
            return [Span.of(part) for part in written_out.split(" ; ")]
        return lexicon.split_run_on(words)

    def _referents(self, phrase: Phrase) -> list[Field]:
        if not phrase.subject:
            stands_alone = wording.match("new_thing", phrase.words, "start") or "file" in phrase.said
            has_options = phrase.traits.options and any(f.options or _is_settled(f) for f in self.sketch.recent)
            if (self.adding and not self.added) or (self.sketch.is_new and (stands_alone or has_options)):
                return []
            return self.sketch.recent or self.sketch.questions[-1:]
        if self.adding or (self.sketch.is_new and self.listing and phrase.has_asides and not self.mentioned):
            placed = references.by_place(phrase.subject, self.sketch)
            return placed or [f for f in self.sketch.fields if f.label.casefold() == phrase.subject.raw.casefold()]
        if phrase.describes or self.shared:
            return references.resolve(phrase.subject, self.sketch)
        return references.by_place(phrase.subject, self.sketch) or references.by_name(
            phrase.subject, self.sketch.fields
        )

    def _describe(self, phrase: Phrase, piece: Span) -> bool:
        """Apply the phrase to the fields that it points at, if there are any."""
        kind = wording.classify("references", phrase.subject, "whole")
        if kind in ("all", "rest") and self.sketch.is_new and phrase.traits == Traits(required=phrase.traits.required):
            if phrase.traits.required is not None:
                self.sketch.required_by_default = phrase.traits.required
                return True
        targets = self._referents(phrase)
        if not targets:
            return False
        if not phrase.describes and not self.shared:
            if phrase.subject:
                self.mentioned.append((phrase, targets))
            return True
        targets = [*(f for _, found in self.mentioned for f in found), *targets]
        self.mentioned = []
        self.sketch.change(targets, self.shared, piece)
        self.sketch.change(targets, phrase.traits, piece)
        if phrase.unmet:
            self.sketch.leave(piece)
        return True

    def _settle_mentions(self) -> None:
        """Names of which nothing more was said are fields in their own right, unless the form has just those."""
        for phrase, found in self.mentioned:
            is_same = any(f.label.casefold() == phrase.subject.raw.casefold() for f in found)
            if self.listing and self.sketch.is_new and not is_same and lexicon.is_name_like(phrase.subject):
                self.added.append(add_field(phrase, self.sketch))
            elif self.sketch.is_new or self.adding:
                self.sketch.recent = found
            else:
                self.sketch.recent = found
                self.sketch.pass_over(phrase.words)
        self.mentioned = []

    def _add_or_pass(self, phrase: Phrase, piece: Span, is_led: bool) -> None:
        if not self._asks_for_field(phrase, is_led):
            before, after = self._split_at_lead(piece)
            if after and self._asks_for_field(later := read_phrase(wording.strip("lead", after)), is_led=False):
                self.sketch.pass_over(before)
                phrase = later
            elif self.listing and not self.added and is_led:
                self.sketch.leave(piece)
                return
            else:
                self.sketch.pass_over(piece)
                return
        if phrase.traits.required is None:
            phrase.traits.required = self.shared.required
        self.added.append(add_field(phrase, self.sketch))
        self.listing = True
        if phrase.describes and wording.has("said_of_each", phrase.words):
            shared = Traits(phrase.traits.type, phrase.traits.required, range=phrase.traits.range)
            self.sketch.change(list(self.added), shared, piece)

    def _asks_for_field(self, phrase: Phrase, is_led: bool) -> bool:
        subject = phrase.subject
        if not subject:
            return bool(phrase.traits.options or phrase.traits.type)
        if wording.match("not_a_field", subject) or wording.classify("references", subject, "whole"):
            return False
        if phrase.words.surface.strip().endswith('"') and phrase.is_literal:
            return is_led or self.listing or phrase.describes or lexicon.is_question(subject)
        if lexicon.is_question(subject):
            is_put_to_us = wording.has("put_to_us", subject) and not phrase.traits
            is_expected = (
                is_led or self.listing or bool(phrase.traits) or (self.sketch.is_new and bool(self.sketch.fields))
            )
            return is_expected and not is_put_to_us
        if phrase.traits.options or phrase.traits.type:
            return self.sketch.is_new or is_led or self.adding or lexicon.is_name_like(subject)
        if not lexicon.is_name_like(subject):
            return lexicon.implied_type(subject.raw) == "consent" or (self.adding and is_led)
        return is_led or self.listing or (lexicon.is_familiar(subject) and (self.sketch.is_new or not phrase.describes))


def _is_settled(field: Field) -> bool:
    """Whether options that follow this field cannot be its own."""
    return lexicon.implied_type(field.label) in ("email", "phone", "password", "address") or (
        lexicon.concept(Span.of(field.label)) == "name"
    )


def run_command_on_whole(sentence: Span, sketch: Sketch) -> bool:
    """A command may have a colon of its own: "Title: Book club"."""
    return len(sentence) <= LONGEST_PIECE and len(clauses.clauses(sentence)) == 1 and run_command(sentence, sketch)
