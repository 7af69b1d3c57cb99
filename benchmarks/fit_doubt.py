"""Fits the weights with which the built-in planner doubts a reading, and prints cross-validated figures.

Run `python benchmarks/fit_doubt.py` after changing a sign. The conversations in readings.jsonl.gz are model-written
and model-labelled. Those marked `weights` were read by a parser that had never been tuned on them, so that their
errors are those of unseen requests. Those marked `words` are other, right readings, and give the vocabulary; 110 of
them are from the tuned part of the request benchmark.
"""

import gzip
import json
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from formagent.planners.builtin.doubt.signs import Outcome, Stretch, Vocabulary, stems, stretches_of
from formagent.planners.builtin.doubt.weighing import MODEL_FILE, Model
from formagent.planners.reading import Edit, Reading

MIX = {"messy": 0.7, "plain": 0.3}
# Of right forms, counting the parser's own warnings. Longer requests than these get more, so it is set low.
NEEDLESS_WARNINGS = 0.16
FOLDS = 5
ROUNDS, RATE, SHRINKAGE = 300, 1.0, 0.004
LEAST_CASES = 3  # that must leave a word out before it counts as plain

Record = dict[str, Any]
Weights = dict[str, float]


@dataclass
class Case:
    record: Record
    turns: list[list[Stretch]]

    @property
    def share(self) -> float:
        return MIX[self.record["style"]]

    @property
    def signs(self) -> Counter[str]:
        return sum((stretch.signs for turn in self.turns for stretch in turn), Counter())

    def doubt(self, model: Model) -> float:
        return max(map(model.doubt, self.turns), default=0)


def weigh(signs: Counter[str], weights: Weights) -> float:
    return sum(weights.get(sign, 0) * count for sign, count in signs.items())


def outcome_of(turn: Record) -> Outcome:
    edits = [Edit(operation, words) for words, operation in turn["edits"]]
    return Outcome(Reading(turn["intent"], edits, ignored=turn["ignored"], base=turn["base"]), turn["draft"])


def vocabulary_of(records: list[Record]) -> Vocabulary:
    left_out: Counter[str] = Counter()
    labels: set[str] = set()
    for turn in (turn for record in records for turn in record["turns"]):
        outcome = outcome_of(turn)
        left_out.update(stems(turn["text"]) - outcome.stems - stems(" ".join(turn["ignored"])))
        labels |= stems(" ".join(outcome.labels))
    return Vocabulary(frozenset(word for word, count in left_out.items() if count >= LEAST_CASES), frozenset(labels))


def case_of(record: Record, vocabulary: Vocabulary) -> Case:
    return Case(record, [stretches_of(turn["text"], outcome_of(turn), vocabulary) for turn in record["turns"]])


def fit(cases: list[Case]) -> Weights:
    """Logistic regression. No weight is negative, so that the heaviest stretch is the one to blame."""
    rows = [(case.signs, case.record["wrong"], case.share) for case in cases]
    weights = dict.fromkeys(sorted({sign for signs, _, _ in rows for sign in signs}), 0.0)
    bias, total = 0.0, sum(case.share for case in cases)
    for _ in range(ROUNDS):
        slopes = {sign: SHRINKAGE * weight for sign, weight in weights.items()}
        errors = [share * (1 / (1 + math.exp(-bias - weigh(signs, weights))) - wrong) for signs, wrong, share in rows]
        for (signs, _, _), error in zip(rows, errors, strict=True):
            for sign, count in signs.items():
                slopes[sign] += error * count / total
        bias -= RATE * sum(errors) / total
        weights = {sign: max(0, weight - RATE * slopes[sign]) for sign, weight in weights.items()}
    return {sign: round(weight, 2) for sign, weight in weights.items() if weight >= 0.05}


def rates(scored: list[tuple[Case, float]], threshold: float) -> tuple[float, float]:
    """The shares of cases that are wrong in silence, and of right forms that carry a warning."""
    spoken = [(case, case.record["warned"] or doubt > threshold) for case, doubt in scored]
    silent = sum(case.share for case, spoke in spoken if case.record["wrong"] and not spoke)
    right = [(case.share, spoke) for case, spoke in spoken if case.record["is_form"] and not case.record["wrong"]]
    needless = sum(share for share, spoke in right if spoke) / sum(share for share, _ in right)
    return silent / sum(case.share for case, _ in scored), needless


def main() -> None:
    lines = gzip.decompress(Path(__file__).with_name("readings.jsonl.gz").read_bytes()).splitlines()
    records = [json.loads(line) for line in lines]
    vocabulary = vocabulary_of([record for record in records if record["use"] == "words"])
    cases = [case_of(record, vocabulary) for record in records if record["use"] == "weights"]
    folds = [fit([case for n, case in enumerate(cases) if n % FOLDS != fold]) for fold in range(FOLDS)]
    scored = [(case, case.doubt(Model(folds[n % FOLDS], 0, vocabulary))) for n, case in enumerate(cases)]
    threshold = next(n / 50 for n in range(1000) if rates(scored, n / 50)[1] <= NEEDLESS_WARNINGS)
    for styles in (list(MIX), ["messy"], ["plain"]):
        part = [(case, doubt) for case, doubt in scored if case.record["style"] in styles]
        for name, limit in (("without doubt", math.inf), ("with doubt", threshold)):
            silent, needless = rates(part, limit)
            print(f"{' and '.join(styles)}, {name}: wrong in silence {silent:.1%}, needless warnings {needless:.1%}")
    words = {"plain": " ".join(sorted(vocabulary.plain)), "labels": " ".join(sorted(vocabulary.labels))}
    model = {"threshold": threshold, "weights": fit(cases), **words}
    MODEL_FILE.write_text(json.dumps(model, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
