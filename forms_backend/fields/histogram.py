"""The chart of a number. Its sum is exact; its values are counted in narrow buckets, so that they stay few."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import ROUND_FLOOR, Decimal
from functools import cache, lru_cache
from itertools import count

from forms_backend.fields.charts import ANSWERED, Chart, Element, Figures, Marks, bar

MOST_BARS = 12
_SUM_PLACES = 15  # The sum is a whole number of these places, so that taking an answer away leaves no trace.


class Histogram(Chart):
    name = "numbers"

    def marks(self, element: Element, answers: list[float], shown: int) -> Marks:
        marks: defaultdict[str, int] = defaultdict(int)
        for answer, times in Counter(answers).items():
            bucket, in_sum, is_rounded = _placed(answer)
            marks[bucket] += times
            marks["sum"] += times * in_sum
            marks["rounded"] += times * is_rounded
        return marks

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        buckets = dict(sorted((Decimal(mark[1:]), times) for mark, times in counts.items() if mark[0] == "=" and times))
        if not buckets:
            return {"bars": []}
        total, is_exact = Decimal(counts["sum"]).scaleb(-_SUM_PLACES), not counts["rounded"]
        if is_exact and len(buckets) <= MOST_BARS:
            bars = {_plain(value): times for value, times in buckets.items()}
        else:
            bars = _ranges(buckets, whole=is_exact and all(value == int(value) for value in buckets))
        figures = {
            "bars": [bar(label, times, counts[ANSWERED]) for label, times in bars.items()],
            "average": _short(total / counts[ANSWERED]),
            "sum": float(total),
        }
        return figures | ({"lowest": float(min(buckets)), "highest": float(max(buckets))} if is_exact else {})


@lru_cache(maxsize=1024)
def _placed(answer: float) -> tuple[str, int, bool]:
    """Its bucket's mark, what it adds to the sum, and whether the bucket rounds it."""
    if abs(answer) < 10**12 and (thousandths := round(answer * 1000)) / 1000 == answer:
        # The same in whole numbers, which takes half the time.
        beyond = thousandths % _width_in_thousandths(len(str(abs(thousandths))))
        return _mark((thousandths - beyond) / 1000), thousandths * 10 ** (_SUM_PLACES - 3), beyond > 0
    number = Decimal(str(answer))
    bucket = number.quantize(_bucket_width(number.adjusted()), ROUND_FLOOR)
    return _mark(float(bucket)), int(number.scaleb(_SUM_PLACES)), bucket != number


@lru_cache(maxsize=4096)
def _mark(bucket: float) -> str:
    return f"={bucket + 0.0}"


@cache
def _width_in_thousandths(digits: int) -> int:
    return int(_bucket_width(digits - 4).scaleb(3))


@cache
def _bucket_width(magnitude: int) -> Decimal:
    """Three digits count, or four in the thousands, where years are. Nothing below a thousandth does."""
    return Decimal(1).scaleb(0 if magnitude == 3 else max(magnitude - 2, -3))


def _ranges(buckets: dict[Decimal, int], *, whole: bool) -> dict[str, int]:
    """A range is a whole number of buckets wide, so its count is exact."""
    lowest, highest = min(buckets), max(buckets)
    widths = _round_widths(max(_bucket_width(lowest.adjusted()), _bucket_width(highest.adjusted())))
    width = next(each for each in widths if _index(highest, each) - _index(lowest, each) < MOST_BARS)
    counts = dict.fromkeys(range(_index(lowest, width), _index(highest, width) + 1), 0)
    for value, times in buckets.items():
        counts[_index(value, width)] += times
    return {_range_label(index * width, width, whole=whole): times for index, times in counts.items()}


def _round_widths(narrowest: Decimal) -> Iterator[Decimal]:
    return (narrowest.scaleb(power) * factor for power in count() for factor in (1, 2, 5))


def _index(value: Decimal, width: Decimal) -> int:
    return int((value / width).to_integral_value(ROUND_FLOOR))


def _range_label(start: Decimal, width: Decimal, *, whole: bool) -> str:
    end = _plain(start + width - 1) if whole else f"<{_plain(start + width)}"
    return f"{_plain(start)} – {end}"


def _plain(number: Decimal) -> str:
    return format(number.normalize(), "f")


def _short(number: Decimal) -> float:
    """Two decimal places, or three digits of a number too small for that."""
    return round(float(number), max(2, 2 - number.adjusted()))
