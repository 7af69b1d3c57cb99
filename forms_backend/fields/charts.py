"""How answers are summed up. A chart turns each answer into marks, and the counted marks into figures.

Marks can be added and taken away in any order, and their number does not grow with the responses.
"""

from collections import Counter
from typing import Any

Element = dict[str, Any]
Marks = dict[str, int]
Figures = dict[str, Any]

# Every question has these two. A chart's own marks must not be spelt like them.
SHOWN, ANSWERED = "shown", "answered"


def percent(count: int, whole: int) -> float:
    return round(100 * count / whole, 1) if whole else 0.0


def bar(label: str, count: int, whole: int, **more: Any) -> Figures:
    return {"label": label, "count": count, "percent": percent(count, whole), **more}


def option_bar(option: Element, count: int, whole: int) -> Figures:
    return bar(option["label"], count, whole, value=option["value"], removed=option.get("removed", False))


class Chart:
    """Only says how many answered."""

    name = "count"
    quotes = False  # whether the newest answers are shown

    def series(self, element: Element) -> str:
        """Versions of a question are counted together if this is the same."""
        return f"{element['key']}:{self.name}"

    def marks(self, element: Element, answer: Any) -> Marks:
        """What an answer that is not blank adds."""
        return {}

    def blank_marks(self, element: Element) -> Marks:
        return {}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        return {}


class Quotes(Chart):
    name = "text"
    quotes = True


class Bars(Chart):
    name = "choices"

    def marks(self, element: Element, answer: Any) -> Marks:
        if isinstance(answer, bool):
            return {"=yes" if answer else "=no": 1}
        return {f"={value}": 1 for value in answer} if isinstance(answer, list) else {f"={answer}": 1}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        bars = [option_bar(option, counts[f"={option['value']}"], counts[SHOWN]) for option in element["options"]]
        return {"bars": [each for each in bars if each["count"] or not each["removed"]]}


class Steps(Chart):
    name = "steps"

    def series(self, element: Element) -> str:
        # Four out of five and four out of ten have no common average.
        return f"{super().series(element)}:{int(element['min'])}:{int(element['max'])}"

    def marks(self, element: Element, answer: int) -> Marks:
        return {str(answer): 1}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        steps = {step: counts[str(step)] for step in range(int(element["min"]), int(element["max"]) + 1)}
        figures: Figures = {"bars": [bar(str(step), count, counts[SHOWN]) for step, count in steps.items()]}
        if answered := counts[ANSWERED]:
            figures["average"] = round(sum(step * count for step, count in steps.items()) / answered, 2)
            if element["type"] == "scale" and (element["min"], element["max"]) == (0, 10):
                figures["nps"] = _net_promoter_score(list(steps.values()))
        return figures


def _net_promoter_score(counts: list[int]) -> Figures:
    detractors, passives, promoters = sum(counts[:7]), sum(counts[7:9]), sum(counts[9:])
    score = round(100 * (promoters - detractors) / sum(counts))
    return {"score": score, "detractors": detractors, "passives": passives, "promoters": promoters}


class Grid(Chart):
    """A row may be newer than its question, so each counts who was shown it."""

    name = "grid"

    def marks(self, element: Element, answer: dict[str, str]) -> Marks:
        return self.blank_marks(element) | {f"{row}\n{value}": 1 for row, value in answer.items()}

    def blank_marks(self, element: Element) -> Marks:
        return {f"{row['value']}\n": 1 for row in element["rows"]}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        return {"rows": [self._row(row, element["options"], counts) for row in element["rows"]]}

    def _row(self, row: Element, options: list[Element], counts: Counter[str]) -> Figures:
        name = f"{row['value']}\n"
        bars = [option_bar(option, counts[name + option["value"]], counts[name]) for option in options]
        return {"removed": False, **row, "shown": counts[name], "bars": bars}


class Places(Chart):
    name = "places"

    def marks(self, element: Element, answer: list[str]) -> Marks:
        return {f"={value}": 1 for value in answer} | {f"+{value}": place for place, value in enumerate(answer, 1)}

    def figures(self, element: Element, counts: Counter[str]) -> Figures:
        places = [
            {"removed": False, **option, "average": round(counts[f"+{option['value']}"] / ranked, 2)}
            for option in element["options"]
            if (ranked := counts[f"={option['value']}"])
        ]
        return {"places": sorted(places, key=lambda place: place["average"]), "last_place": len(places)}
