"""Fits the linear models whose features `ngrams` makes."""

import random

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from formagent.planners.builtin import ngrams
from formagent.planners.builtin.features import Vocabulary, words_of
from formagent.planners.builtin.marks import FLAGS, MODES, OUTPUTS, TAGS
from formagent.planners.builtin.network import LINEAR_SCALE, WEIGHTS
from training.data import Line
from training.lessons import IGNORED, edges_of, tags_of
from training.markup import read_example
from training.variations import Variations

Sample = tuple[list[int], list[int]]  # the rows of its features, and its right answer for each group of columns
DROPPED = 0.25  # of the features, each time


def fit_linear(lines: list[Line], vocabulary: Vocabulary, acts: list[str]) -> None:
    samples: dict[str, list[Sample]] = {name: [] for name in ngrams.ROWS}
    random.seed(0)
    variations = Variations(lines)
    for line in lines:
        example = read_example(line.markup)
        words = words_of(
            example.text, vocabulary, variations.labels_for(example) if line.folder == "follow_ups" else None
        )
        edges = [IGNORED] * len(words.starts) if line.folder == "requests" else edges_of(example, words).tolist()
        answers = map(list, zip(tags_of(example, words).tolist(), edges, strict=True))
        samples["words"] += zip(ngrams.of_words(example.text, words), answers, strict=True)
        samples["acts"] += [(ngrams.of_act(a), [acts.index(a.name), MODES.index(a.mode)]) for a in example.acts]
        samples["kinds"] += [
            (ngrams.of_mark(mark, example), [OUTPUTS.index((mark.role, mark.kind))])
            for mark in example.marks
            if mark.kind
        ]
    tables = {
        "words": _fitted(samples["words"], ngrams.ROWS["words"], [TAGS, 3], passes=3, batch=1024),
        "acts": _fitted(samples["acts"], ngrams.ROWS["acts"], [len(acts), len(MODES)], passes=8, batch=128),
        "kinds": _fitted(samples["kinds"], ngrams.ROWS["kinds"], [len(OUTPUTS) - len(FLAGS)], passes=5, batch=256),
    }
    np.savez_compressed(WEIGHTS / "linear.npz", **tables)


def _fitted(samples: list[Sample], rows: int, widths: list[int], passes: int, batch: int) -> np.ndarray:
    torch.manual_seed(0)
    features = nn.utils.rnn.pad_sequence([torch.tensor(own) for own, _ in samples], True, rows)
    answers = torch.tensor([right for _, right in samples])
    table = nn.EmbeddingBag(rows + 1, sum(widths), mode="sum", sparse=True, padding_idx=rows)
    nn.init.zeros_(table.weight)
    optimiser = torch.optim.Adagrad(table.parameters(), 0.22)
    for _pass in range(passes):
        for some in torch.randperm(len(samples)).split(batch):
            scores = table(features[some].masked_fill(torch.rand(features[some].shape) < DROPPED, rows))
            groups = zip(scores.split(widths, dim=1), answers[some].T, strict=True)
            optimiser.zero_grad()
            sum(functional.cross_entropy(own, right, reduction="sum") for own, right in groups).backward()
            optimiser.step()
    return (table.weight[:rows].detach() * (1 - DROPPED) / LINEAR_SCALE).round().clamp(-127, 127).to(torch.int8).numpy()
