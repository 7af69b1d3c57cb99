"""How answers are summed up. A chart turns answers into marks, and the counted marks into figures.

Marks can be added and taken away in any order, and their number does not grow with the responses.
"""

import re
from collections import Counter
from itertools import chain
from typing import Any

Element = dict[str, Any]
Marks = dict[str, int]
Figures = dict[str, Any]

# Every question has these two. A chart's own marks must not be spelt like them.
SHOWN, ANSWERED = "shown", "answered"

# A Net Promoter Score means something only for "How likely are you to recommend us?".
_RECOMMENDING = re.compile(r"\b(recommend(ing)?|nps|net promoter)\b|推[荐薦]", re.IGNORECASE)


def values_in(answer: Any) -> list[Any]:
    """The values of the options that an answer holds, whatever its shape."""
    if isinstance(answer, bool):
        return ["yes" if answer else "no"]
    if isinstance(answer, dict):
        return list(answer.values())
    return answer if isinstance(answer, list) else [answer]


def percent(count: int, whole: int) -> float:
    return round(100 * count / whole, 1) if whole else 0.0


def bar(label: str, count: int, whole: int, **more: Any) -> Figures:
    return {"label": label, "count": count, "percent": percent(count, whole), **more}


def option_bar(option: Element, count: int, whole: int) -> Figures:
    return bar(option["label"], count, whole, value=option["value"], removed=option.get("removed", False))


_MOST_EMPTY_BARS = 40  # A longer dependent list shows only what was chosen.


class Chart:
    """Only says how many answered. In the others, a percentage is of those who answered."""

    name = "count"
    quotes = False  # whether the newest answers are shown
    counts_options = False  # whether its figures hold nothing that a respondent typed

    def marks(self, element: Element, answers: list[Any], shown: int) -> Marks:
        """What some answers add. None is blank; `shown` counts the blanks too."""
        return {}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        return {}


class Quotes(Chart):
    name = "text"
    quotes = True


class Entries(Chart):
    """Of a repeating group. Each of its questions has a chart of its own."""

    name = "entries"

    def marks(self, element: Element, answers: list[list[Any]], shown: int) -> Marks:
        return {"entries": sum(map(len, answers))}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        return {"entries": counts["entries"]}


class Bars(Chart):
    name = "choices"
    counts_options = True

    def marks(self, element: Element, answers: list[Any], shown: int) -> Marks:
        marks: Counter[str] = Counter()
        if list in set(map(type, answers)):
            answers = list(chain.from_iterable(map(values_in, answers)))
        for answer, times in Counter(answers).items():
            marks[f"={values_in(answer)[0]}"] += times
        return marks

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        bars = [option_bar(option, counts[f"={option['value']}"], counts[ANSWERED]) for option in element["options"]]
        is_long = "depends_on" in element and len(bars) > _MOST_EMPTY_BARS
        return {"bars": [each for each in bars if each["count"] or not (each["removed"] or is_long)]}


class Steps(Chart):
    name = "steps"
    counts_options = True

    def marks(self, element: Element, answers: list[int], shown: int) -> Marks:
        return {str(step): times for step, times in Counter(answers).items()}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        steps = {step: counts[str(step)] for step in range(int(element["min"]), int(element["max"]) + 1)}
        figures: Figures = {"bars": [bar(str(step), count, counts[ANSWERED]) for step, count in steps.items()]}
        if answered := counts[ANSWERED]:
            figures["average"] = round(sum(step * count for step, count in steps.items()) / answered, 2)
            if (element["min"], element["max"]) == (0, 10) and _asks_for_a_recommendation(element):
                figures["nps"] = _net_promoter_score(list(steps.values()))
        return figures


def _asks_for_a_recommendation(element: Element) -> bool:
    return any(_RECOMMENDING.search(element.get(part, "")) for part in ("label", "help", "min_label", "max_label"))


def _net_promoter_score(counts: list[int]) -> Figures:
    detractors, passives, promoters = sum(counts[:7]), sum(counts[7:9]), sum(counts[9:])
    score = round(100 * (promoters - detractors) / sum(counts))
    return {"score": score, "detractors": detractors, "passives": passives, "promoters": promoters}


class Grid(Chart):
    """A row may be newer than its question, so each counts who was shown it."""

    name = "grid"
    counts_options = True

    def marks(self, element: Element, answers: list[dict[str, str]], shown: int) -> Marks:
        marks = {f"{row['value']}\n": shown for row in element["rows"]}
        cells = Counter(chain.from_iterable(map(dict.items, answers)))
        return marks | {f"{row}\n{value}": times for (row, value), times in cells.items()}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        return {"rows": [self.row(row, element["options"], counts) for row in element["rows"]]}

    def row(self, row: Element, options: list[Element], counts: Counter[str]) -> Figures:
        name = f"{row['value']}\n"
        answered = sum(counts[name + option["value"]] for option in options)
        bars = [option_bar(option, counts[name + option["value"]], answered) for option in options]
        return {"removed": False, **row, "shown": counts[name], "answered": answered, "bars": bars}


class Places(Chart):
    name = "places"
    counts_options = True

    def marks(self, element: Element, answers: list[list[str]], shown: int) -> Marks:
        marks: Counter[str] = Counter()
        for order, times in Counter(map(tuple, answers)).items():
            for place, value in enumerate(order, 1):
                marks[f"={value}"] += times
                marks[f"+{value}"] += times * place
        return marks

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        places = [
            {"removed": False, **option, "average": round(counts[f"+{option['value']}"] / ranked, 2)}
            for option in element["options"]
            if (ranked := counts[f"={option['value']}"])
        ]
        return {"places": sorted(places, key=lambda place: place["average"]), "last_place": len(places)}
