"""The lower half of a public multilingual MiniLM, rounded to bytes. It gives each word a meaning in context."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

PIECES_FILE = Path(__file__).with_name("weights") / "pieces.npy"
LAYERS_FILE = Path(__file__).with_name("weights") / "encoder.npz"
LAYERS, HEADS = 6, 12
LAYERS_READ = (1, 5)  # a low one keeps the word itself, a high one its place in the sentence
START, END, UNKNOWN = range(3)
LONGEST_PIECE = 16
UNKNOWN_SCORE = -30.0


def split_word(word: str, scores: Mapping[str, float]) -> list[str]:
    """The likeliest way to spell the word with known pieces."""
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(word) + 1):
        score, start = max(
            (best[start][0] + scores.get(word[start:end], UNKNOWN_SCORE * (end - start) ** 2), start)
            for start in range(max(0, end - LONGEST_PIECE), end)
        )
        best.append((score, [*best[start][1], word[start:end]]))
    return best[-1][1]


class Encoder:
    def __init__(self) -> None:
        with np.load(LAYERS_FILE) as stored:
            self.weights = dict(stored)
        self.vectors = np.load(PIECES_FILE, mmap_mode="r")  # a request touches few of its pages
        pieces = self.weights["pieces"].tobytes().decode().split("\n")
        self.rows = {piece: row for row, piece in enumerate(pieces)}
        self.scores = dict(zip(pieces, self.weights["pieces.score"].tolist(), strict=True))

    def pieces_of(self, folded: str) -> tuple[list[int], np.ndarray]:
        """The pieces of a text, and for each character the number of the piece that holds it."""
        rows, holders = [START], np.zeros(len(folded), int)
        for word in re.finditer(r"\S+|\n", folded):
            position = word.start() - 1
            for piece in split_word("▁" + word[0].replace("\n", ";"), self.scores):
                holders[max(position, word.start()) : position + len(piece)] = len(rows)
                rows.append(self.rows.get(piece, UNKNOWN))
                position += len(piece)
        return [*rows, END], holders

    def encode(self, rows: list[int]) -> np.ndarray:
        state = self.vectors[rows] * self.weights["pieces.scale"][rows, None] + self.weights["places"][: len(rows)]
        state, read = self._norm(state, "first_norm"), []
        for layer in range(LAYERS):
            state = self._norm(state + self._attend(state, layer), f"{layer}.attended_norm")
            wide = self._linear(state, f"{layer}.widen")
            wide *= 0.5 + 0.5 * np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide))  # GELU
            state = self._norm(state + self._linear(wide, f"{layer}.narrow"), f"{layer}.narrow_norm")
            read.append(state)
        return np.hstack([read[layer] for layer in LAYERS_READ])

    def _attend(self, state: np.ndarray, layer: int) -> np.ndarray:
        query, key, value = (
            self._linear(state, f"{layer}.{part}").reshape(len(state), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5)
        return self._linear((attention @ value).swapaxes(0, 1).reshape(state.shape), f"{layer}.attended")

    def _linear(self, state: np.ndarray, name: str) -> np.ndarray:
        product = state @ self.weights[f"{name}.weight"].astype(np.float32).T
        return product * self.weights[f"{name}.scale"] + self.weights[f"{name}.bias"]

    def _norm(self, state: np.ndarray, name: str) -> np.ndarray:
        centred = state - state.mean(axis=1, keepdims=True)
        spread = centred.std(axis=1, keepdims=True)
        return centred / spread * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]


def softmax(scores: np.ndarray) -> np.ndarray:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


@cache
def encoder() -> Encoder:
    return Encoder()
