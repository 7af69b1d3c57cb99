"""Finding responses by what the table shows of them: typed answers, file names, amounts and the labels of options."""

import json
import re
from functools import cache
from typing import Any

from forms_backend.fields.charts import values_in
from forms_backend.fields.contact import Phone
from forms_backend.services.live.seats import Answers
from forms_backend.services.reports.collation import fold, significant_digits
from forms_backend.services.reports.questions import Earlier, Questions, Series
from forms_backend.services.reports.rows import Record

_PHONE = re.compile(r"(?<!\S)\(?\+?(?:[ ().-]*[0-9]){6,}(?!\S)")
_THOUSANDS = re.compile("(?<=[0-9]),(?=[0-9]{3})")
_JSON_ESCAPES = re.compile(r'\\(?:u[0-9a-f]{4}(?:\\u[0-9a-f]{4})*|["\\])')
_EVERY_DIGIT = -1234567890.5


class Search:
    """Every word must be somewhere in the response. A phone number or an amount may be written in another way."""

    def __init__(self, text: str, questions: Questions) -> None:
        self.questions = questions
        typed = fold(text)
        readings = {typed, _THOUSANDS.sub("", typed)}
        if any(isinstance(series.kind, Phone) for series in (*questions.series.values(), *questions.named.values())):
            readings.add(_PHONE.sub(lambda number: f" {significant_digits(number[0]) or number[0]}", typed))
        self.readings = [[_Word(word, questions) for word in dict.fromkeys(each.split())] for each in readings]
        self._unescaped = cache(lambda escapes: fold(json.loads(f'"{escapes}"')))

    def finds(self, answers: Answers) -> bool:
        return any(all(word.is_in(answers) for word in words) for words in self.readings)

    def sieve(self, records: list[Record]) -> list[Record]:
        """Rules out most responses without parsing them: a word that was typed is in the stored text."""
        needed = [[word.text for word in words if word.is_stored] for words in self.readings]
        if not all(needed):
            return records
        longest = [max(words, key=len) for words in needed]
        joined = "\0".join([fold(record[3]) for record in records])
        texts = _JSON_ESCAPES.sub(lambda escapes: self._unescaped(escapes[0]), joined).split("\0")
        found = {place for word in longest for place, text in enumerate(texts) if word in text}
        converted = self.questions.conversions
        return [record for place, record in enumerate(records) if place in found or converted.get(record[1])]


class _Word:
    def __init__(self, text: str, questions: Questions) -> None:
        self.text = text
        every = questions.series.values()
        self.options = {series.name: values for series in every if (values := _options_with(text, series))}
        amounts = {series.name for series in every if series.is_numeric and _may_spell(text, series)}
        self.is_stored = not (self.options or amounts)
        # Options are the quickest to look at, and most of them cannot match at all.
        keys = [series.key for series in every if series.name in self.options or series.name in amounts]
        keys += [series.key for series in every if not series.options and (text.isdigit() or not series.is_numeric)]
        self.in_entries = {series.name: _Word(text, series.entries) for series in every if series.entries}
        self.columns = [questions.columns[key] for key in dict.fromkeys(keys)]
        self.others = [f"{s.key}.other" for s in every if any(option.get("other") for option in s.options.values())]

    def is_in(self, answers: Answers) -> bool:
        for series in self.columns:
            if (answer := answers.get(series.key)) is not None and self._is_in(series, answer):
                return True
        return any(self.text in fold(answers.get(name) or "") for name in self.others)

    def _is_in(self, series: Series, answer: Any) -> bool:
        if isinstance(answer, Earlier):
            series, answer = answer.series, answer.answer
        if series.entries:
            return any(map(self.in_entries[series.name].is_in, answer))
        if series.options:
            return series.name in self.options and not self.options[series.name].isdisjoint(values_in(answer))
        words = fold(answer if series.kind.answer_kind == "text" else series.words(answer))
        return self.text in words or (series.is_numeric and self.text in _THOUSANDS.sub("", words))


def _options_with(word: str, series: Series) -> set[str]:
    called = series.option_called(word)  # "yes" where the page says 是
    return {value for value, option in series.options.items() if value == called or word in fold(option["label"])}


def _may_spell(word: str, series: Series) -> bool:
    """Whether the word could be part of an amount as it is shown, though not as it is stored."""
    return not word.isdigit() and set(word) <= set(fold(series.words(_EVERY_DIGIT)))
