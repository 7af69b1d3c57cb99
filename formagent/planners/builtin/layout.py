"""Reads a message line by line: titles, sections, listed fields and their options. The rest is prose."""

from itertools import groupby

from formagent.planners.builtin import clauses, consent, lexicon, references, wording
from formagent.planners.builtin.commands import run_command
from formagent.planners.builtin.lines import Line, lines_of
from formagent.planners.builtin.naming import take_name
from formagent.planners.builtin.options import LONGEST_OPTION, shield_options, split_options
from formagent.planners.builtin.phrases import Phrase, read_note, read_phrase
from formagent.planners.builtin.prose import LONGEST_PIECE, add_field, read_prose
from formagent.planners.builtin.sketch import Field, Sketch, Traits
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

    def read(self, lines: list[Line]) -> None:
        for _, group in groupby(lines, key=lambda line: line.style):
            run = list(group)
            while run:
                taken = self._take_options(run)
                if not taken:
                    self._read_line(run[0], is_first=run[0] is lines[0])
                del run[: taken or 1]
        while self.sketch.fields and self.sketch.fields[-1].is_heading and not self.sketch.fields[-1].original:
            self.sketch.pass_over(Span.of(self.sketch.fields.pop().label))

    def _take_options(self, run: list[Line]) -> int:
        """Give the open field the lines that are its options, and say how many they were."""
        first = run[0]
        if not self.open or self.open.options or first.marker == "section":
            return 0
        if first.marker == "options" or (not first.marker and self._is_row_of_options(first.words)):
            phrase = read_phrase(Span.of(f"_: {first.words.raw}"))
            self._note(phrase)
            return 1
        awaits = self.open.traits.several is not None or self.open.traits.type in ("radio", "select", "checkboxes")
        is_nested = first.style != self.open_style
        if not (is_nested or awaits or (not first.marker and self.open.label[-1:] in "?？")):
            return 0
        options: list[Span] = []
        for line in run:
            if (options and line.after_gap and not line.marker) or not self._may_be_option(line, is_nested):
                break
            options.append(line.words)
        is_sure = awaits or first.marker in ("box", "letter") or (is_nested and self.open.label[-1:] in "?？")
        if len(options) < 2 or (lexicon.mostly_familiar(options) and not (is_sure and is_nested)):
            return 0
        self.open.traits.options = [self._without_jump(option).trim(" _:;,。").raw for option in options]
        return len(options)

    def _is_row_of_options(self, words: Span) -> bool:
        options = split_options(words) if len(words) <= LONGEST_PIECE else []
        is_asked = self.open is not None and (self.open.label[-1:] in "?？" or bool(self.open_style[0]))
        are_short = bool(options) and all(map(lexicon.is_name_like, options)) and "?" not in words.surface
        return is_asked and are_short and ":" not in words.surface and not lexicon.mostly_familiar(options)

    def _may_be_option(self, line: Line, is_nested: bool) -> bool:
        words = line.words
        if not words or words.size > LONGEST_OPTION or len(words) > LONGEST_PIECE or "?" in words.surface:
            return False
        if line.marker and is_nested:
            return line.marker != "number" or not lexicon.is_question(words)
        is_request = wording.match("lead.start", words, "start") or wording.match("pleasantry", words.trim())
        return not (is_request or words.surface.endswith(":") or read_note(words))

    def _without_jump(self, option: Span) -> Span:
        fit = wording.match("jump", option, "end")
        if fit:
            self.sketch.leave(option)
        return fit.before if fit else option

    def _note(self, phrase: Phrase) -> None:
        if self.open:
            if phrase.traits.options:
                phrase.traits.options = [self._without_jump(Span.of(str(o))).raw for o in phrase.traits.options]
            self.open.traits.update(phrase.traits)
        for words in phrase.unmet:
            self.sketch.leave(words)

    def _read_line(self, line: Line, *, is_first: bool) -> None:
        words, count = line.words, len(self.sketch.fields)
        if len(words) > LONGEST_PIECE:
            read_prose(words, self.sketch)
        elif wording.match("legend", words) or consent.is_about_publishing(words):
            self.sketch.ignored.append(words.raw)
        elif self.open and (not line.marker or line.style != self.open_style) and (note := read_note(words)):
            self._note(note)
            return
        elif is_first and self._is_title(line):
            take_name(words, self.sketch, is_title=True) or self._use_as_name(words)
        elif line.marker == "section" and not self._is_question(words):
            self._start_section(words)
        elif not run_command(words, self.sketch):
            self._read_content(line)
        added = [f for f in self.sketch.fields[count:] if not f.is_heading]
        self.open, self.open_style = (added[-1] if added else None), line.style

    def _use_as_name(self, words: Span) -> None:
        self.sketch.name = words.trim().raw

    def _is_title(self, line: Line) -> bool:
        words = line.words
        if not self.sketch.is_new or line.marker not in ("", "section") or lexicon.is_familiar(words):
            return False
        is_plain = not wording.has("lead.within", words) and not any(mark in words.surface for mark in ":,?。、")
        return is_plain and words.size <= 12 and not wording.has("sentence_like", words)

    def _is_question(self, words: Span) -> bool:
        return (
            "?" in words.surface or "__" in words.surface or lexicon.is_question(words) or bool(lexicon.concept(words))
        )

    def _start_section(self, words: Span) -> None:
        phrase = read_phrase(words)
        self.section = Traits(phrase.traits.type, phrase.traits.required, phrase.traits.several)
        if phrase.subject:
            self.sketch.add(Field(words.trim().raw, words.raw, Traits(type="heading")))

    def _read_content(self, line: Line) -> None:
        words = line.words
        if fit := wording.match("marked_list", words.trim()):
            self.section = Traits(required=read_phrase(fit["mark"]).traits.required)
        elif self._is_one_field(line):
            self._add(
                read_phrase(
                    shield_options(words) if "?" not in words.surface else words, literal=self._is_literal(words)
                )
            )
        else:
            read_prose(words, self.sketch, listing=bool(line.marker))

    def _is_literal(self, words: Span) -> bool:
        return "?" in words.surface or wording.match("spoken_to_respondent", words, "start") is not None

    def _is_one_field(self, line: Line) -> bool:
        words = line.words.trim(" ,;.。")
        head = read_phrase(words).subject
        if wording.match("preamble", words, "start") or wording.match("pleasantry", words):
            return False
        if not self.sketch.is_new and references.by_name(head, self.sketch.fields):
            return False
        if "?" in words.surface:
            return bool(line.marker) or not (
                wording.has("put_to_us", words) or wording.match("request.start", words, "start")
            )
        if wording.match("list_introduction", words[: words.surface.find(":")].trim(), "end") and ":" in words.surface:
            return False
        is_single = (
            len(clauses.pieces(head)) == 1 and len(clauses.sentences(words)) == 1 and words.surface.count(":") < 3
        )
        if line.marker:
            is_led = wording.match("lead.start", words, "start") and not self._is_literal(words)
            is_remark = (
                not lexicon.is_name_like(head) and wording.has("may_ask", head) and wording.has("rule_like", head)
            )
            return (
                not is_remark and not is_led and not (not is_single and lexicon.mostly_familiar(clauses.pieces(head)))
            )
        if self.sketch.is_blank and wording.match("form_name", head):
            return False
        is_name = lexicon.is_name_like(head) and not wording.match("lead.start", words, "start")
        is_new = not references.by_place(head, self.sketch) and head.raw.casefold() not in self._labels()
        return is_single and is_new and (is_name or self._is_literal(words)) and not self._is_inline_list(words)

    def _labels(self) -> set[str]:
        return {f.label.casefold() for f in self.sketch.fields}

    def _is_inline_list(self, words: Span) -> bool:
        return sum(map(lexicon.is_familiar, clauses.pieces(words))) > 1

    def _add(self, phrase: Phrase) -> None:
        if wording.match("not_a_field", phrase.subject) or not (phrase.subject or phrase.traits):
            self.sketch.pass_over(phrase.words)
            return
        traits = Traits()
        traits.update(self.section)
        traits.update(phrase.traits)
        phrase.traits = traits
        add_field(phrase, self.sketch)
