"""The public encoder that training starts from, with its vocabulary cut to English and Chinese."""

import json
import re
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from formagent.folding import HAN, fold
from formagent.planners.builtin.features import Vocabulary

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_WORDS = "google-bert/bert-base-uncased"  # only its list of words, the commonest first, is used
SPECIAL = ("<s>", "</s>", "<unk>")
# How many of the likeliest pieces of each shape are kept. Those that the training messages use are kept too.
KEPT = {"▁?[!-~、。£€¥]?": 300, "▁?[a-z]{2,}": 2_000, "▁?[0-9]{2,}": 300, f"[{HAN}]": 4_000, f"[{HAN}]{{2,}}": 9_000}
PARTS = {
    "attention.self.query": "query",
    "attention.self.key": "key",
    "attention.self.value": "value",
    "attention.output.dense": "attended",
    "attention.output.LayerNorm": "attended_norm",
    "intermediate.dense": "widen",
    "output.dense": "narrow",
    "output.LayerNorm": "narrow_norm",
}


def _listed() -> dict[str, float]:
    return dict(json.loads(Path(hf_hub_download(SOURCE, "tokenizer.json")).read_text("utf-8"))["model"]["vocab"])


def pretrained_weights(pieces: list[str]) -> dict[str, torch.Tensor]:
    """Under the names that `model.Encoder` gives them."""
    source = load_file(hf_hub_download(SOURCE, "model.safetensors"))
    rows = {piece: row for row, piece in enumerate(_listed())}
    vectors = source["embeddings.word_embeddings.weight"][[rows[piece] for piece in pieces]]
    scales = vectors.abs().amax(dim=1, keepdim=True) / 127
    weights = {
        "vectors": (vectors / scales).round().to(torch.int8),
        "scales": scales,
        "places": source["embeddings.position_embeddings.weight"]
        + source["embeddings.token_type_embeddings.weight"][0],
    }
    for side in ("weight", "bias"):
        weights[f"first_norm.{side}"] = source[f"embeddings.LayerNorm.{side}"]
        for layer in range(12):
            for old, new in PARTS.items():
                weights[f"layers.{layer}.{new}.{side}"] = source[f"encoder.layer.{layer}.{old}.{side}"]
    return weights


def chosen_pieces(texts: list[str]) -> dict[str, float]:
    """Each with its log probability."""
    scores = _listed()
    fitting = (piece for piece in scores if re.fullmatch("|".join(KEPT), piece) and fold(piece) == piece)
    usable = sorted(fitting, key=lambda piece: -scores[piece])
    kept = {piece for shape, most in KEPT.items() for piece in [p for p in usable if re.fullmatch(shape, p)][:most]}
    english = Path(hf_hub_download(ENGLISH_WORDS, "vocab.txt")).read_text(encoding="utf-8").split()[2_000:20_000]
    whole = Vocabulary(scores)
    for word in {*fold("\n".join(texts)).split(), *english}:
        kept.update(whole.split(f"▁{word}"))
    return {piece: round(scores[piece], 2) for piece in [*SPECIAL, *sorted(kept & scores.keys() - set(SPECIAL))]}
