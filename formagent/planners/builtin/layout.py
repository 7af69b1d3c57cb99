"""Reads a message line by line: titles, sections, listed fields and their options. The rest is prose."""

from itertools import groupby

from formagent.planners.builtin import clauses, consent, lexicon, references, wording
from formagent.planners.builtin.clauses import LONGEST_PIECE
from formagent.planners.builtin.commands import run_command
from formagent.planners.builtin.labels import add_field
from formagent.planners.builtin.lines import Line, lines_of
from formagent.planners.builtin.opening import introduction_of, required_by
from formagent.planners.builtin.options import LONGEST_OPTION, STARTS_MARKED, shield_options, split_options
from formagent.planners.builtin.phrases import Phrase, read_answers, read_note, read_phrase
from formagent.planners.builtin.prose import read_prose, read_stretch
from formagent.planners.builtin.rules.sentences import read_rules
from formagent.planners.builtin.sketch import CHOICES, Field, Rule, Sketch, Traits
from formagent.planners.builtin.text import Span

LONGEST_TITLE = 12  # words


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
            note = read_note(line.words) or _labelled_note(line.words)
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
            or _has_any(words, "?:!")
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
            if (options and line.after_gap and not line.marker) or not _may_be_option(line, is_nested):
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
        elif self._is_title(line):
            self.sketch.name = _without_aside(words).trim().raw
            self.sketch.has_opened = True
        elif line.marker == "section" and wording.match("statements.page", words, "start"):
            read_prose(words, self.sketch)
        elif line.marker == "section" and not _is_question(words):
            self._start_section(words)
        elif not self._read_rules(line) and not run_command(words, self.sketch):
            self._read_content(line)
        added = [f for f in self.sketch.fields[count:] if not f.is_heading]
        self._follow_condition(line, added)
        if added and line.marker and self.open and self.is_set_apart and _may_be_heading(self.open):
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

    def _is_title(self, line: Line) -> bool:
        words = _without_aside(line.words)
        if not self.sketch.is_blank or line.has_blank or lexicon.concept(words.trim(" *")):
            return False
        if line.marker not in ("", "section") and not (line.marker == "bullet" and wording.match("dated", words)):
            return False
        is_shouted = (
            words.raw.isupper()
            and words.size > (2 if self.sketch.name or lexicon.is_familiar(words) else 1)
            and words.raw.isascii()
            and not wording.classify("concepts", words, "anywhere")
        )
        is_doubtful = (self.sketch.name or self.listing or lexicon.is_familiar(words)) and not is_shouted
        if is_doubtful and not wording.match("form_name", words) and not wording.match("title", words):
            return False
        if (fit := wording.match("title_with_colon", words)) and not lexicon.is_familiar(fit["topic"]):
            return not read_phrase(fit["topic"]).describes
        if _has_any(words, ":;,?。、*_") or " - " in words.surface[:12] or words.size > LONGEST_TITLE:
            return False
        is_request = wording.has("lead.within", words) or wording.match("lead.start", words, "start")
        is_sentence = wording.has("sentence_like", words) or wording.has("rates_following", words)
        return not (is_request or is_sentence or read_phrase(words).traits.required)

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
        elif self._is_one_field(line) and not self._announces_list(line):
            self._read_field(words)
        else:
            read_prose(words, self.sketch, listing=bool(line.marker))
            self.listing |= words.surface.endswith(":")
            self.adding |= self.listing and wording.has("adding", words)

    def _read_field(self, words: Span) -> None:
        if _is_spoken(words):
            self._add(read_phrase(words, literal=True))
            return
        first, *rest = clauses.sentences(words) or [words]
        has_remarks = first.size > 1 and not all(map(lexicon.is_name_like, rest))
        self._add(read_phrase(shield_options(first if has_remarks else words)))
        for remark in rest if has_remarks else []:
            read_prose(remark, self.sketch)

    def _announces_list(self, line: Line) -> bool:
        is_open_ended = line.words.surface.endswith(":") and not line.marker
        is_field = lexicon.is_familiar(line.words) or wording.match("signed_by", line.words.trim())
        is_heading = wording.match("list_heading", line.words.trim())
        return is_open_ended and self.sketch.is_blank and bool(is_heading or not is_field)

    def _is_one_field(self, line: Line) -> bool:
        words = line.words.trim(" ,;.。")
        head = read_phrase(words).subject
        may_add = self.sketch.is_new or self.adding or (line.marker and _is_spoken(words))
        if wording.match("pleasantry", words) or not may_add:
            return False
        if "?" in words.surface:
            return bool(line.marker or self.sketch.fields) or not wording.has("put_to_us", words)
        if line.has_blank or STARTS_MARKED.search(words.surface):
            return True
        if wording.match("condition", head) or (wording.match("form_name", head) and self.sketch.is_blank):
            return False
        if _is_spoken(words):
            return bool(line.marker) or len(clauses.pieces(head)) == 1
        if wording.match("lead.start", words, "start"):
            return False
        return _is_listed_field(head) if line.marker else self._is_field_on_its_own_line(words, head)

    def _is_field_on_its_own_line(self, words: Span, head: Span) -> bool:
        if len(clauses.pieces(head)) != 1 or len(clauses.sentences(words)) > 1 or introduction_of(words, self.sketch):
            return False
        if references.by_place(head, self.sketch) or references.labelled(head, self.sketch.fields):
            return False
        is_list = ":" not in words.surface and sum(map(lexicon.is_familiar, clauses.pieces(words))) > 1
        return not is_list and lexicon.is_name_like(head)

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


def _labelled_note(words: Span) -> Phrase | None:
    """A line such as "Type: dropdown"."""
    fit = wording.match("labelled_note", words)
    note = read_answers(fit["note"]) if fit else None
    return note if note and note.describes and not note.traits.options else None


def _may_be_heading(field: Field) -> bool:
    """Whether an unmarked line, taken for a field, may only be the title of the list of fields under it."""
    label = Span.of(field.label)
    is_field = field.traits or lexicon.concept(label) or lexicon.is_question(label)
    return not is_field and label.size <= 4


def _has_any(words: Span, marks: str) -> bool:
    return any(mark in words.surface for mark in marks)


def _is_listed_field(head: Span) -> bool:
    """An item of a list is a field, unless it is a list itself or states a rule."""
    pieces = clauses.pieces(head)
    return not (len(pieces) > 1 and lexicon.mostly_familiar(pieces)) and not wording.has("rule_like", head)


def _may_be_option(line: Line, is_nested: bool) -> bool:
    words = line.words
    if not words or words.size > LONGEST_OPTION or len(words) > LONGEST_PIECE or "?" in words.surface:
        return False
    if line.marker in ("box", "letter", "enclosed") or wording.match("other_option", words):
        return True
    if read_phrase(words).traits.options:
        return False
    if words.surface.endswith((":", "*")) or (wording.match("lead.start", words, "start") and words.size > 4):
        return False
    if line.marker and is_nested:
        return line.marker != "number" or not lexicon.is_question(words)
    if wording.match("next_field", words, "start") and words.size > 2 and wording.has("addresses_respondent", words):
        return False
    return not (line.has_blank or wording.match("preamble", words, "start") or read_note(words))


def _without_aside(words: Span) -> Span:
    bracket = words.surface.find("(")
    return words[:bracket].trim(" ") if bracket > 0 and not read_phrase(words).traits.required else words


def _is_question(words: Span) -> bool:
    has_answers = _has_any(words, "?_") or bool(STARTS_MARKED.search(words.surface))
    return has_answers or _is_spoken(words) or lexicon.is_question(words) or bool(lexicon.concept(words.trim()))


def _is_spoken(words: Span) -> bool:
    """Whether the line is already worded for the respondent, and so is its own label."""
    return "?" in words.surface or wording.match("spoken_to_respondent", words, "start") is not None
