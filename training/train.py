"""Trains the reader and writes its weights into the package. It goes on from its checkpoint, if there is one."""

import argparse
import random
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from formagent.planners.builtin.features import UNKNOWN, Vocabulary
from formagent.planners.builtin.marks import FLAGS, FORM_ROLES
from training import data
from training.declared import declared
from training.export import export
from training.lessons import IGNORED, PIECES_PER_STEP, Batches, Lesson
from training.linear import fit_linear
from training.markup import read_example
from training.meanings import fit_meanings
from training.model import Encoder, Linker
from training.pretrained import chosen_pieces, pretrained_weights

STEPS = 13_000
RATE, HEAD_RATE = 2.4e-4, 9e-4
FIRST_ARGUMENT = 1 + 2 * len(FORM_ROLES)


def losses(encoder: Encoder, linker: Linker, batch: Lesson) -> Tensor:
    def choice(scores: Tensor, name: str) -> Tensor:
        return functional.cross_entropy(scores.transpose(1, 2), batch[name], reduction="none")

    def yes_no(scores: Tensor, name: str) -> Tensor:
        known = batch[name] != IGNORED
        return functional.binary_cross_entropy_with_logits(scores[known], batch[name][known].float(), reduction="sum")

    # Pieces are hidden now and then, so that the sentence around an unknown word is enough.
    pieces = batch["pieces"].masked_fill((torch.rand(batch["pieces"].shape) < 0.02) & (batch["pieces"] > 2), UNKNOWN)
    states, tags, edges, acts, modes = encoder(pieces, batch["holders"], batch["spellings"], batch["looks"])
    links, kinds = linker(states, *(batch[name] for name in ("ranges", "traits", "questions", "pairs", "links")))
    unsure, chances = batch["unsure"], tags.log_softmax(-1)
    outside_form = -torch.cat([chances[..., :1], chances[..., FIRST_ARGUMENT:]], dim=-1).logsumexp(-1)
    parts = [
        (choice(tags, "tags") * (1 - 0.9 * unsure) + 0.9 * unsure * outside_form).sum(),
        (choice(edges, "edges") * (1 - 0.85 * unsure)).sum() / 2,
        3 * choice(batch["shares"] @ acts, "acts").sum(),
        3 * choice(batch["shares"] @ modes, "modes").sum(),
        yes_no(links, "links"),
        choice(kinds[..., : -len(FLAGS)], "kinds").sum(),
        2 * yes_no(kinds[..., -len(FLAGS) :], "flags"),
    ]
    return torch.stack(parts) / PIECES_PER_STEP


def restored(checkpoint: Path, lines: list[data.Line]) -> tuple[dict, nn.ModuleList]:
    """Acts that the checkpoint has not met take up spare rows of its output."""
    if checkpoint.exists():
        saved = torch.load(checkpoint)
    else:
        pieces = chosen_pieces([read_example(line.markup).text for line in lines])
        weights = pretrained_weights(list(pieces))
        saved = {"pieces": pieces, "acts": [], "step": 0, "model": {f"0.{name}": w for name, w in weights.items()}}
    saved["acts"] += [name for name in data.acts_in(lines) if name not in saved["acts"]]
    model = nn.ModuleList([Encoder(len(saved["pieces"]), acts=160), Linker()])
    model.load_state_dict(saved["model"], strict=saved["step"] > 0)
    return saved, model


def train(checkpoint: Path, steps: int, stop: int, share: float) -> None:
    lines = data.load()
    lines = random.Random(0).sample(lines, int(share * len(lines))) + declared(data.acts_in(lines))
    saved, model = restored(checkpoint, lines)
    random.seed(saved["step"])
    torch.manual_seed(saved["step"])
    learning = [(name, weight) for name, weight in model.named_parameters() if weight.requires_grad]
    groups = [{"params": [w for name, w in learning if (".layers." in name) == is_old]} for is_old in (True, False)]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    if "optimiser" in saved:
        optimiser.load_state_dict(saved["optimiser"])
    total, supply = torch.zeros(7), Batches(lines, Vocabulary(saved["pieces"]), saved["acts"])
    for step, batch in zip(range(saved["step"] + 1, stop + 1), supply, strict=False):
        for group, rate in zip(optimiser.param_groups, (RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * min(step / 100, (steps + 1 - step) / steps)
        optimiser.zero_grad()
        parts = losses(*model, batch)
        parts.sum().backward()
        nn.utils.clip_grad_norm_([weight for _, weight in learning], 1.5, foreach=True)
        optimiser.step()
        total += parts.detach()
        if step % 100 == 0 or step == stop:
            saved |= {"step": step, "model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(saved, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"Step {step}, {time.process_time():.0f} s:", *(f"{part:.1f}" for part in total), flush=True)
            total.zero_()
    if stop == steps:
        export(saved, model)
        fit_linear(lines, Vocabulary(saved["pieces"]), saved["acts"])
        fit_meanings(saved["pieces"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, default=Path(__file__).with_name("checkpoint.pt"))
    parser.add_argument("--steps", type=int, default=STEPS, help="the step at which the learning rate reaches zero")
    parser.add_argument("--stop", type=int, help="an earlier step to pause at")
    parser.add_argument("--share", type=float, default=1, help="of the data to learn from")
    options = parser.parse_args()
    train(options.checkpoint, options.steps, options.stop or options.steps, options.share)


if __name__ == "__main__":
    main()
