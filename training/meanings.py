"""Makes a vector for each word piece, whose sums bring a label and other names for it close together."""

import random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from formagent.planners.builtin.features import END, START, UNKNOWN, Vocabulary
from formagent.planners.builtin.network import WEIGHTS
from formagent.planners.builtin.similarity import rows_of
from training.data import load_names
from training.model import Encoder
from training.pretrained import pretrained_weights

SIZE = 128  # numbers for each piece
STEPS, FORMS_PER_STEP, RATE, SHARPNESS = 1_500, 16, 0.009, 7


def fit_meanings(pieces: dict[str, float]) -> None:
    vectors = _tuned(_pretrained(pieces), Vocabulary(pieces))
    np.save(WEIGHTS / "meanings.npy", (vectors * 127 / vectors.abs().max()).round().to(torch.int8).numpy())


@torch.no_grad()
def _pretrained(pieces: dict[str, float]) -> Tensor:
    """What the untrained encoder makes of each piece alone, reduced as Model2Vec does it. Rare pieces weigh more."""
    encoder = Encoder(len(pieces), acts=1).eval()
    encoder.load_state_dict(pretrained_weights(list(pieces)), strict=False)
    vectors = []
    for rows in torch.arange(len(pieces)).split(500):
        framed = torch.stack([torch.full_like(rows, START), rows, torch.full_like(rows, END)], dim=1)
        states = encoder.first_norm(encoder.embedded(framed) + encoder.places[:3])
        for layer in encoder.layers:
            states = layer(states, torch.zeros(1, 1, 1, 3))
        vectors.append(states.mean(dim=1))
    centred = torch.cat(vectors) - torch.cat(vectors).mean(dim=0)
    reduced = functional.normalize(centred @ torch.linalg.svd(centred, full_matrices=False)[2][:SIZE].T)
    weighted = reduced * 2e-5 / (2e-5 + torch.tensor(list(pieces.values())).exp()[:, None])
    return 4 * weighted / weighted.abs().max()


def _tuned(start: Tensor, vocabulary: Vocabulary) -> Tensor:
    """Two names of one question must pick each other out among those of a few forms. Decay keeps the change small."""
    forms = [[[rows_of(name, vocabulary) or [UNKNOWN] for name in names] for names in form] for form in load_names()]
    change = torch.zeros_like(start, requires_grad=True)
    optimiser = torch.optim.AdamW([change], RATE, weight_decay=0.3, eps=1e-5, fused=True)
    draw = random.Random(0)
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        names = [name for form in draw.sample(forms, FORMS_PER_STEP) for own in form for name in draw.sample(own, 2)]
        rows, starts = [row for name in names for row in name], np.cumsum([0, *map(len, names[:-1])])
        sums = functional.normalize(functional.embedding_bag(torch.tensor(rows), start + change, torch.tensor(starts)))
        scores, right = SHARPNESS * sums[::2] @ sums[1::2].T, torch.arange(len(names) // 2)
        optimiser.zero_grad()
        (functional.cross_entropy(scores, right) + functional.cross_entropy(scores.T, right)).backward()
        optimiser.step()
    return start + change.detach()
