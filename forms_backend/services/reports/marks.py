"""The marks of a quiz. No score is stored: each is worked out from the latest key, so mending that marks everyone."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from statistics import mean, median
from typing import Any
from uuid import UUID

from forms_backend.definition.marking import is_marked, is_quiz, is_right, key_in_words, points_of
from forms_backend.fields import Element, field_type
from forms_backend.fields.charts import Figures, bar, percent
from forms_backend.models import Response
from forms_backend.services.live.seats import Answers
from forms_backend.services.live.state import version_by_id
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.questions import Earlier, Questions, questions_of
from forms_backend.services.reports.rows import Row

HARDEST = 5
Number = int | float


def plain(points: Decimal) -> Number:
    return int(points) if points == int(points) else float(points)


def digest_of(answer: Any) -> str:
    """A mark by hand is for one answer, and lapses if that is corrected."""
    return hashlib.sha256(json.dumps(answer, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class Mark:
    element: Element
    earned: Decimal | None  # None while it waits to be marked by hand
    is_by_hand: bool = False

    @property
    def points(self) -> Number | None:
        return None if self.earned is None else plain(self.earned)

    @property
    def most(self) -> Number:
        return plain(points_of(self.element))

    @property
    def is_full(self) -> bool:
        return self.earned == points_of(self.element)

    @property
    def is_choice(self) -> bool:
        return field_type(self.element).chart.counts_options

    @property
    def right_answer(self) -> str:
        return key_in_words(self.element)


@dataclass(frozen=True)
class Marks:
    """Of one response. A question that it was not shown counts neither way."""

    by_key: dict[str, Mark]
    pass_mark: float | None

    @cached_property
    def score(self) -> Number:
        return plain(sum((mark.earned or Decimal() for mark in self.by_key.values()), Decimal()))

    @cached_property
    def max_score(self) -> Number:
        return plain(sum((points_of(mark.element) for mark in self.by_key.values()), Decimal()))

    @property
    def percent(self) -> float:
        return round(100 * self.score / self.max_score, 1) if self.max_score else 0.0

    @property
    def unmarked(self) -> int:
        return sum(mark.earned is None for mark in self.by_key.values())

    @property
    def passed(self) -> bool | None:
        """None without a pass mark, and while marking by hand could still make it a pass."""
        if self.pass_mark is None or not self.max_score:
            return None
        is_enough = Decimal(str(self.score)) * 100 >= Decimal(str(self.pass_mark)) * Decimal(str(self.max_score))
        return is_enough or (None if self.unmarked else False)

    @property
    def each(self) -> list[Mark]:
        return list(self.by_key.values())


class Key:
    """Every marked question as it was last published. False unless the live version is a quiz."""

    def __init__(self, questions: Questions) -> None:
        self.questions = questions
        marked = [series for series in questions.columns.values() if is_marked(series.element)]
        live = next((series for series in marked if not series.is_removed), None)
        self.elements = {series.key: series.element for series in marked} if live else {}
        self.pass_mark = live.settings.get("pass_mark") if live else None

    def __bool__(self) -> bool:
        return bool(self.elements)

    def marks_of(self, response: Response) -> Marks:
        merged = self.questions.merged(response.version_id, response.answers)
        return self._marks(response.answers, merged, response.hand_marks or {})

    def marks_in(self, rows: list[Row]) -> dict[int, Marks]:
        """By id."""
        marked = Response.objects.filter(pk__in=[row.id for row in rows], hand_marks__isnull=False)
        by_hand = dict(marked.values_list("pk", "hand_marks"))
        return {row.id: self._marks(row.stored, row.answers, by_hand.get(row.id) or {}) for row in rows}

    def marks_for(self, selection: Selection) -> Iterator[tuple[int, Marks]]:
        for rows in selection.batches():
            yield from self.marks_in(rows).items()

    def _marks(self, stored: Answers, merged: Answers, by_hand: Mapping[str, list[Any]]) -> Marks:
        marks = {}
        for key, element in self.elements.items():
            if key in by_hand and key in stored and by_hand[key][1] == digest_of(stored[key]):
                marks[key] = Mark(element, min(Decimal(str(by_hand[key][0])), points_of(element)), is_by_hand=True)
            elif key in stored:
                marks[key] = Mark(element, _earned(element, merged[key]))
        return Marks(marks, self.pass_mark)


def _earned(element: Element, answer: Any) -> Decimal | None:
    if answer is None or not points_of(element):
        return Decimal()
    if "correct" not in element or isinstance(answer, Earlier):
        return None
    return points_of(element) if is_right(element, answer) else Decimal()


def marks_of(response: Response) -> Marks | None:
    """None unless its form is a quiz."""
    live_id = response.form.live_id
    if live_id is None or not is_quiz(version_by_id(response.form_id, live_id).definition):
        return None
    return _key(response.form_id, live_id, response.version_id).marks_of(response)


@lru_cache(maxsize=256)
def _key(form_id: UUID, live_id: int, version_id: int) -> Key:
    """Made once both versions exist, so it knows them."""
    return Key(questions_of(form_id))


def ids_by_score(key: Key, selection: Selection, descending: bool) -> list[int]:
    scores = {pk: marks.score for pk, marks in key.marks_for(selection)}
    return sorted(scores, key=scores.__getitem__, reverse=descending)


@dataclass(frozen=True)
class QuizSummary:
    count: int
    max_score: Number  # the most that anyone could get
    average: float
    median: float
    lowest: float
    highest: float
    passed: int | None
    to_mark: list[int]  # the ids of the responses that wait to be marked by hand
    bars: list[Figures]  # how many scored 0-9%, 10-19% and so on
    hardest: list[Figures]  # the questions that earned the smallest share of their points


def sum_up_quiz(selection: Selection) -> QuizSummary | None:
    """None unless it is a quiz, and someone has sat it."""
    key = Key(selection.questions)
    scores, bands, to_mark, passed, most = [], Counter[int](), [], 0, 0.0
    earned: defaultdict[str, list[Decimal]] = defaultdict(list)
    for pk, marks in key.marks_for(selection) if key else ():
        if marks.max_score:
            scores.append(marks.score)
            bands[min(int(marks.percent // 10), 9)] += 1
            passed, most = passed + bool(marks.passed), max(most, marks.max_score)
            to_mark += [pk] if marks.unmarked else []
        for name, mark in marks.by_key.items():
            earned[name] += [mark.earned] if mark.earned is not None and mark.most else []
    if not scores:
        return None
    shares = [_share(key.elements[name], points) for name, points in earned.items() if points]
    return QuizSummary(
        len(scores),
        most,
        round(mean(scores), 2),
        round(median(scores), 2),
        min(scores),
        max(scores),
        None if key.pass_mark is None else passed,
        to_mark,
        [
            bar(f"{band}0–{band * 10 + 9 + (band == 9)}%".removeprefix("0"), bands[band], len(scores))
            for band in range(10)
        ],
        sorted((share for share in shares if share["percent"] < 100), key=lambda share: share["percent"])[:HARDEST],
    )


def _share(element: Element, earned: list[Decimal]) -> Figures:
    share = percent(int(sum(earned) * 1000), int(points_of(element) * 1000) * len(earned))
    return {"key": element["key"], "label": element["label"], "percent": share}
