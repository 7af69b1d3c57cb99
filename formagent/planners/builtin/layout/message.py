"""Reads a message line by line: titles, sections, listed fields and their options. The rest is prose."""

from itertools import groupby

from formagent.planners.builtin import consent, wording
from formagent.planners.builtin.commands.dispatch import run_command
from formagent.planners.builtin.grammar import clauses, lexicon
from formagent.planners.builtin.grammar.clauses import LONGEST_PIECE
from formagent.planners.builtin.grammar.labels import add_field
from formagent.planners.builtin.grammar.opening import required_by
from formagent.planners.builtin.grammar.options import STARTS_MARKED, shield_options, split_options
from formagent.planners.builtin.grammar.phrases import Phrase, read_answers, read_note, read_phrase
from formagent.planners.builtin.layout.line_kinds import (
    announces_list,
    has_any,
    is_one_field,
    is_question,
    is_spoken,
    is_title,
    labelled_note,
    may_be_heading,
    may_be_option,
    without_aside,
)
from formagent.planners.builtin.layout.lines import Line, lines_of
from formagent.planners.builtin.prose.sentences import read_prose, read_stretch
from formagent.planners.builtin.rules.sentences import read_rules
from formagent.planners.builtin.sketch import CHOICES, Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span


def read_message(message: str, sketch: Sketch) -> None:
    lines = lines_of(message)
    if len(lines) == 1 and not lines[0].marker:
        read_prose(lines[0].words, sketch)
    else:
        _Layout(sketch).read(lines)


class _Layout:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.open: Field | None = None  # the field just read, to which options and notes would belong
        self.open_style = ("", 0)
        self.section = Traits()  # what a section's title says of all its questions
        self.adding = False  # the person said "add these:" of a draft
        self.has_ended = False
        self.is_set_apart = False  # the last line stood after a gap, with no bullet and no blank to fill
        self.condition: Rule | None = None
        self.governed_style: tuple[str, int] | None = None
        self.listing = False  # a colon has announced a list

    def read(self, lines: list[Line]) -> None:
        for _, group in groupby(lines, key=lambda line: line.style):
            run = list(group)
            while run:
                if len(run[0].words) <= LONGEST_PIECE and not self.sketch.spend():
                    self.sketch.leave(run.pop(0).words)
                elif taken := self._take_note(run[0]) or self._take_options(run):
                    del run[:taken]
                else:
                    self._read_line(run.pop(0))
        while self.sketch.fields and self.sketch.fields[-1].is_heading and not self.sketch.fields[-1].original:
            self.sketch.pass_over(Span.of(self.sketch.fields.pop().label), among_fields=True)

    def _take_note(self, line: Line) -> int:
        """Give the open field a line that only describes it, or that has all of its options."""
        if not self.open or len(line.words) > LONGEST_PIECE or (line.marker and line.style == self.open_style):
            return 0
        is_row = line.marker == "options" or (not line.marker and self._is_row_of_options(line.words))
        note = read_answers(line.words) if is_row and not self.open.options else None
        if not note and line.marker in ("", "bullet"):
            note = read_note(line.words) or labelled_note(line.words)
        if not note or (note.traits.options and self.open.options):
            return 0
        self.open.traits.update(note.traits)
        for words in note.unmet:
            self.sketch.leave(words)
        return 1

    def _is_row_of_options(self, words: Span) -> bool:
        follows_question = self._is_asking or bool(self.open_style[0])
        if (
            not follows_question
            or has_any(words, "?:!")
            or " -- " in words.surface
            or wording.match("preamble", words, "start")
        ):
            return False
        options = split_options(words)
        return bool(options) and all(map(lexicon.is_name_like, options)) and not lexicon.mostly_familiar(options)

    @property
    def _is_asking(self) -> bool:
        return self.open is not None and self.open.label.endswith(("?", "？"))

    def _take_options(self, run: list[Line]) -> int:
        """Give the open field the lines that are its options, and say how many they were."""
        first = run[0]
        if not self.open or self.open.options or first.marker == "section":
            return 0
        awaits = self.open.traits.several is not None or self.open.traits.type in CHOICES
        is_nested = first.style != self.open_style
        if first.marker == "number" and not (awaits or self._is_asking or self.open_style[0] or first.indent):
            return 0  # the numbered questions, after a line that was taken for one
        if not (is_nested or awaits or (self._is_asking and not first.marker)):
            return 0
        options: list[Span] = []
        for line in run:
            if (options and line.after_gap and not line.marker) or not may_be_option(line, is_nested):
                break
            options.append(line.words)
        is_set_off = first.marker in ("box", "letter") or (
            first.indent > self.open_style[1] and wording.has("invites_options", Span.of(self.open.label))
        )
        is_sure = is_nested and (awaits or self._is_asking or is_set_off)
        if len(options) < 2 or (lexicon.mostly_familiar(options) and not is_sure):
            return 0
        self.open.traits.options = [option.trim(" _:;,。").raw for option in options]
        return len(options)

    def _read_line(self, line: Line) -> None:
        words, count = line.words, len(self.sketch.fields)
        self.has_ended |= bool(self.sketch.fields and wording.match("pleasantry", words[:LONGEST_PIECE].trim()))
        if len(words) > LONGEST_PIECE:
            read_prose(words, self.sketch)
        elif consent.is_about_publishing(words) or wording.match("preamble", words, "start"):
            self._read_preamble(words)
        elif self._is_signed_off(line):
            self.sketch.pass_over(words)
        elif is_title(line, self.sketch, listing=self.listing):
            self.sketch.name = without_aside(words).trim().raw
            self.sketch.has_opened = True
        elif line.marker == "section" and wording.match("statements.page", words, "start"):
            read_prose(words, self.sketch)
        elif line.marker == "section" and not is_question(words):
            self._start_section(words)
        elif not self._read_rules(line) and not run_command(words, self.sketch):
            self._read_content(line)
        added = [f for f in self.sketch.fields[count:] if not f.is_heading]
        self._follow_condition(line, added)
        if added and line.marker and self.open and self.is_set_apart and may_be_heading(self.open):
            self.open.traits.type = "heading"
        self.is_set_apart = line.after_gap and not line.marker and not line.has_blank
        self.open, self.open_style = (added[-1] if added else None), line.style

    def _read_rules(self, line: Line) -> bool:
        """A line of prose has its rules read sentence by sentence, and is not taken here."""

        def read(words: Span, sketch: Sketch, is_asked: bool) -> None:
            layout = _Layout(sketch)
            layout.section, layout.adding = self.section, self.adding or is_asked
            is_list = is_asked and "?" not in words.surface and len(clauses.pieces(shield_options(words))) > 1
            if is_list and not STARTS_MARKED.search(words.surface):
                read_stretch(words, sketch, is_asked)
            elif not run_command(words, sketch):
                layout._read_content(Line(words, line.marker or ("bullet" if is_asked else "")))

        is_single = len(clauses.sentences(line.words)) == 1 and not wording.match("marked_list", line.words.trim())
        is_item = line.marker or line.has_blank or (self.sketch.fields and line.words.surface.endswith(("?", ":")))
        return bool(is_single and is_item) and read_rules(line.words, self.sketch, read)

    def _follow_condition(self, line: Line, added: list[Field]) -> None:
        """A condition on a line of its own, such as "If yes:", governs the run of like lines below it."""
        if (
            self.condition
            and self.governed_style in (None, line.style)
            and not (self.governed_style and line.after_gap)
        ):
            self.governed_style = line.style
            for field in added:
                field.traits.update(Traits(rules=(self.condition,)))
        else:
            self.condition = None
        if self.sketch.pending_rule:
            self.condition, self.governed_style, self.sketch.pending_rule = self.sketch.pending_rule, None, None
            self.adding = True

    def _is_signed_off(self, line: Line) -> bool:
        """Whether the line is a "Thanks," after the fields, or the name under it."""
        return self.has_ended and not line.marker and line.words.size <= 3 and not lexicon.is_familiar(line.words)

    def _read_preamble(self, words: Span) -> None:
        if any(lexicon.is_familiar(piece) for piece in clauses.pieces(words)[1:]):
            read_prose(words, self.sketch)
        else:
            self.sketch.pass_over(words)

    def _start_section(self, words: Span) -> None:
        phrase = read_phrase(words)
        self.section = Traits(phrase.traits.type, phrase.traits.required, phrase.traits.several)
        if phrase.subject:
            self.sketch.add(Field(words.trim().raw, words.raw, Traits(type="heading")))

    def _read_content(self, line: Line) -> None:
        words = line.words
        if fit := wording.match("marked_list", words.trim()):
            self.section = Traits(required=required_by(fit))
        elif wording.has("rates_following", words) and (scale := read_phrase(words).traits).range:
            self.section = Traits("scale", range=scale.range, help=scale.help, rules=scale.rules)
        elif line.marker and (self.section.range or wording.match("respondent_says", words, "start")):
            self._add(read_phrase(words, literal=True))
        elif is_one_field(line, self.sketch, adding=self.adding) and not announces_list(line, self.sketch):
            self._read_field(words)
        else:
            read_prose(words, self.sketch, listing=bool(line.marker))
            self.listing |= words.surface.endswith(":")
            self.adding |= self.listing and wording.has("adding", words)

    def _read_field(self, words: Span) -> None:
        if is_spoken(words):
            self._add(read_phrase(words, literal=True))
            return
        first, *rest = clauses.sentences(words) or [words]
        has_remarks = first.size > 1 and not all(map(lexicon.is_name_like, rest))
        self._add(read_phrase(shield_options(first if has_remarks else words)))
        for remark in rest if has_remarks else []:
            read_prose(remark, self.sketch)

    def _add(self, phrase: Phrase) -> None:
        if wording.match("not_a_field", phrase.subject) or not (phrase.subject or phrase.traits):
            self.sketch.pass_over(phrase.words)
            return
        traits = Traits()
        is_open_question = self.section.range and wording.match("open_question", phrase.subject, "start")
        traits.update(Traits() if is_open_question else self.section)
        traits.update(phrase.traits)
        phrase.traits = traits
        add_field(phrase, self.sketch)
