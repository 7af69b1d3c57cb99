"""Writes a checkpoint into the package, as ONNX graphs with weights rounded to bytes."""

import json
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from formagent.planners.builtin.features import LOOKS, PAIR_FEATURES, TRAITS
from formagent.planners.builtin.network import WEIGHTS
from training.model import WIDTH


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
    names = json.dumps({name: saved[name] for name in ("acts", "pieces")}, ensure_ascii=False)
    (WEIGHTS / "names.json").write_text(names, "utf-8")


def _write(module: nn.Module, given: dict[str, Tensor], path: Path) -> None:
    sizes = {name: {1: f"{name}_length"} for name in given} | ({"pairs": {1: "m", 2: "q"}} if "pairs" in given else {})
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(module, (*given.values(),), path, input_names=[*given], dynamic_axes=sizes, dynamo=False)
