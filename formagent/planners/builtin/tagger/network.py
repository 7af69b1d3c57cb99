"""Runs the trained network: words to marks, marks to the questions they belong to, and then each mark's kind.

training/model.py is the same network in the form that learns.
"""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from formagent.planners.builtin.tagger.encoder import softmax
from formagent.planners.builtin.tagger.features import Words, mark_features, pair_features
from formagent.planners.builtin.tagger.marks import FLAGS, KINDS, ROLES, Mark

NETWORK_FILE = Path(__file__).with_name("weights") / "network.npz"
# A word's tag is 0 outside any mark, 2n + 1 at the start of one with role n, and 2n + 2 further in.
TAGS = 1 + 2 * len(ROLES)
OUTPUTS = [*((role, kind) for role, kinds in KINDS.items() for kind in kinds), *(("flag", f) for f in FLAGS.values())]
# Added to the log odds of what the rules found. They do better on everyday requests than on the training ones.
TRUST_IN_WORDS, TRUST_IN_KINDS = 1, 3
_MAY_FOLLOW = np.array([[tag % 2 or not tag or last in (tag - 1, tag) for tag in range(TAGS)] for last in range(TAGS)])


class Network:
    def __init__(self) -> None:
        with np.load(NETWORK_FILE) as stored:
            self.weights = {name: stored[name].astype(np.float32) for name in stored if name != "spellings"}
            self.spellings = {word: row for row, word in enumerate(stored["spellings"].tolist(), 1)}

    def read(self, words: Words) -> list[Mark]:
        """The marks in order. A stretch that was nearly marked comes too, with no role."""
        spelt = self.weights["spelling.weight"][[self.spellings.get(word, 0) for word in words.spellings]]
        states = np.hstack([self._linear(self._scaled(words.vectors, "word"), "meaning"), spelt])
        for layer in ("lower", "upper"):
            states = np.hstack([self._sweep(states, layer, ""), self._sweep(states[::-1], layer, "_reverse")[::-1]])
        marks, near_misses = _marks(words, softmax(self._linear(states, "tag") + _rules_tags(words)))
        if not any(mark.role == "question" for mark in marks):
            return []
        ranges = map(words.range_of, marks)
        gists = np.array([[*states[a], *states[b], *states[a : b + 1].mean(axis=0)] for a, b in ranges])
        traits = self._linear(self._scaled(mark_features(words, marks), "mark"), "traits")
        gists = _positive(self._linear(gists, "gist") + traits)
        self._link(marks, gists, pair_features(words, marks))
        self._classify(words, marks, gists, traits, states.max(axis=0))
        return sorted(marks + near_misses, key=lambda mark: mark.start)

    def _link(self, marks: list[Mark], gists: np.ndarray, features: np.ndarray) -> None:
        questions = [mark for mark in marks if mark.role == "question"]
        targets = self._linear(gists[[marks.index(question) for question in questions]], "target")
        hidden = self._linear(gists, "source")[:, None] + targets + self._linear(features, "pair")
        for mark, (about, shows) in zip(marks, self._linear(_positive(hidden), "link").swapaxes(1, 2), strict=True):
            if mark.role == "reference":
                mark.about = [questions[n] for n in np.flatnonzero(about >= min(0, about.max()))]
            elif mark.role not in ("title", "question"):
                mark.about = [questions[about.argmax()]]
                mark.sureness = min(mark.sureness, softmax(about).max())
            if mark.role == "condition" and len(questions) > 1:
                shows[about.argmax()] = -np.inf
                mark.shows = [questions[n] for n in np.flatnonzero(shows >= min(0, shows.max()))]
                mark.sureness = min(mark.sureness, _logistic(abs(shows)).min())

    def _classify(
        self, words: Words, marks: list[Mark], gists: np.ndarray, traits: np.ndarray, whole: np.ndarray
    ) -> None:
        remarks = _positive(self._linear(gists, "remark"))
        for mark, gist, own in zip(marks, gists, traits, strict=True):
            if mark.role not in KINDS:
                continue
            said = remarks[[mark in other.about for other in marks]].max(axis=0, initial=0)
            blend = _positive(self._linear(np.hstack([gist, said, whole]), "blend"))
            scores = self._linear(np.hstack([blend, own]), "kind") + _rules_kind(words, mark)
            chances = softmax(scores[[role == mark.role for role, _ in OUTPUTS]])
            mark.kind, mark.sureness = KINDS[mark.role][chances.argmax()], min(mark.sureness, chances.max())
            if mark.role == "question":
                flags = scores[-len(FLAGS) :]
                mark.flags = {flag for flag, score in zip(FLAGS.values(), flags, strict=True) if score > 0}
                mark.sureness = min(mark.sureness, _logistic(abs(flags)).min())

    def _sweep(self, inputs: np.ndarray, layer: str, way: str) -> np.ndarray:
        """One direction of an LSTM."""
        weights = {
            part: self.weights[f"{layer}.{part}_l0{way}"] for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        }
        state = cell = np.zeros(weights["weight_hh"].shape[1], np.float32)
        states = []
        for arriving in inputs @ weights["weight_ih"].T + weights["bias_ih"] + weights["bias_hh"]:
            gates = (arriving + weights["weight_hh"] @ state).reshape(4, -1)
            admit, keep, _, show = _logistic(gates)
            cell = keep * cell + admit * np.tanh(gates[2])
            state = show * np.tanh(cell)
            states.append(state)
        return np.array(states)

    def _scaled(self, features: np.ndarray, name: str) -> np.ndarray:
        return (features - self.weights[f"{name}.centre"]) / self.weights[f"{name}.spread"]

    def _linear(self, inputs: np.ndarray, name: str) -> np.ndarray:
        return inputs @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]


def _rules_tags(words: Words) -> np.ndarray:
    leaning = np.zeros((len(words.starts), TAGS))
    for role, hint in (("question", "label"), ("option", "option")):
        start = 1 + 2 * ROLES.index(role)
        leaning[:, start] = 2 * words.hint(f"{hint}_start") + words.hint(hint) * (1 - words.hint(f"{hint}_start")) - 1
        leaning[:, start + 1] = words.hint(hint) * (1 - words.hint(f"{hint}_start")) - 1
    return TRUST_IN_WORDS * leaning


def _rules_kind(words: Words, mark: Mark) -> np.ndarray:
    first, last = words.range_of(mark)

    def found(hint: str) -> float:
        return words.hint(hint)[first : last + 1].mean()

    leaning = {("question", kind): found(f"type:{kind}") for kind in KINDS["question"]}
    leaning["flag", "required"] = 2 * found("is_required") - found("label")
    return TRUST_IN_KINDS * np.array([leaning.get(output, 0) for output in OUTPUTS])


def _marks(words: Words, chances: np.ndarray) -> tuple[list[Mark], list[Mark]]:
    tags = _likeliest_tags(np.log(chances + 1e-9))
    cuts = [0, *(n for n in range(1, len(tags)) if tags[n] % 2 or bool(tags[n]) != bool(tags[n - 1])), len(tags)]
    marks, near_misses = [], []
    for first, end in pairwise(cuts):
        if tag := tags[first]:
            sureness = (chances[first:end, tag] + chances[first:end, tag + 1]).max()
            marks.append(Mark(ROLES[tag // 2], words.starts[first], words.ends[end - 1], sureness=sureness))
        elif end - first > 1:  # the word before a mark may only be its other beginning
            wanted = [1 + 2 * ROLES.index(role) for role in ("question", "option", "bound", "condition")]
            beginnings = chances[first : end - 1, wanted].sum(axis=1)
            likeliest = first + beginnings.argmax()
            near_misses.append(Mark("", words.starts[likeliest], words.ends[likeliest], sureness=1 - beginnings.max()))
    return marks, near_misses


def _likeliest_tags(scores: np.ndarray) -> list[int]:
    """Viterbi's search, among the sequences in which every mark has a start."""
    steps = np.where(_MAY_FOLLOW, 0, -np.inf)
    best, origins = steps[0] + scores[0], []
    for row in scores[1:]:
        ways = best[:, None] + steps
        origins.append(ways.argmax(axis=0))
        best = ways.max(axis=0) + row
    tags = [int(best.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]


def _positive(values: np.ndarray) -> np.ndarray:
    return np.maximum(values, 0)


def _logistic(values: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(values / 2)


@cache
def network() -> Network:
    return Network()
