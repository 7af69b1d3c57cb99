"""Writes a checkpoint into the package, as ONNX graphs with weights rounded to bytes."""

import json
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from formagent.planners.builtin.features import END, LOOKS, PAIR_FEATURES, START, TRAITS
from formagent.planners.builtin.network import WEIGHTS
from training.model import WIDTH, Encoder
from training.pretrained import pretrained_weights

MEANING = 128  # numbers for each piece


def export(saved: dict, model: nn.ModuleList) -> None:
    encoder, linker = model.eval()
    words, marks = torch.arange(5)[None], torch.arange(3)[None]
    with TemporaryDirectory() as folder:
        given = {"pieces": torch.arange(7)[None], "holders": words, "spellings": words.clone()}
        _write(encoder, given | {"looks": torch.ones(1, 5, LOOKS)}, whole := Path(folder) / "whole.onnx")
        # Unsigned bytes, because processors without VNNI overflow on signed ones.
        quantize_dynamic(whole, WEIGHTS / "encoder.onnx", ["MatMul"], per_channel=True, weight_type=QuantType.QUInt8)
    given = {
        "states": torch.ones(1, 5, WIDTH),
        "ranges": torch.stack([marks, marks], dim=-1),
        "traits": torch.ones(1, 3, TRAITS),
        "questions": marks[:, :2],
        "pairs": torch.ones(1, 3, 2, PAIR_FEATURES),
    }
    _write(linker, given, WEIGHTS / "linker.onnx")
    names = WEIGHTS / "names.json"
    if not names.exists() or list(json.loads(names.read_text("utf-8"))["pieces"]) != list(saved["pieces"]):
        np.save(WEIGHTS / "meanings.npy", _meanings(saved["pieces"]))
    names.write_text(json.dumps({name: saved[name] for name in ("acts", "pieces")}, ensure_ascii=False), "utf-8")


def _write(module: nn.Module, given: dict[str, Tensor], path: Path) -> None:
    sizes = {name: {1: f"{name}_length"} for name in given} | ({"pairs": {1: "m", 2: "q"}} if "pairs" in given else {})
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(module, (*given.values(),), path, input_names=[*given], dynamic_axes=sizes, dynamo=False)


@torch.no_grad()
def _meanings(pieces: dict[str, float]) -> np.ndarray:
    """What the untrained encoder makes of each piece alone, reduced as Model2Vec does it. Rare pieces weigh more."""
    encoder = Encoder(len(pieces), acts=1)
    encoder.load_state_dict(pretrained_weights(list(pieces)), strict=False)
    vectors = []
    for rows in torch.arange(len(pieces)).split(500):
        framed = torch.stack([torch.full_like(rows, START), rows, torch.full_like(rows, END)], dim=1)
        states = encoder.first_norm(encoder.embedded(framed) + encoder.places[:3])
        for layer in encoder.layers:
            states = layer(states, torch.zeros(1, 1, 1, 3))
        vectors.append(states.mean(dim=1))
    centred = torch.cat(vectors) - torch.cat(vectors).mean(dim=0)
    reduced = nn.functional.normalize(centred @ torch.linalg.svd(centred, full_matrices=False)[2][:MEANING].T)
    weighted = reduced * 2e-5 / (2e-5 + torch.tensor(list(pieces.values())).exp()[:, None])
    return (weighted * 127 / weighted.abs().max()).round().to(torch.int8).numpy()
