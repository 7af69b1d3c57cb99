"""Cuts the public encoder down to what the tagger needs: its lower layers, and the pieces of English and Chinese."""

import json
import re
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from formagent.planners.builtin.tagger import encoder
from formagent.planners.builtin.text import HAN, fold

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_WORDS = "google-bert/bert-base-uncased"  # only its list of words, the commonest first, is used
SPECIAL = ("<s>", "</s>", "<unk>")
# How many of the likeliest pieces of each shape are kept. Those that the training requests use are kept too.
KEPT = {"▁?[!-~、。]?": 300, "▁?[a-z]{2,}": 2_000, "▁?[0-9]{2,}": 300, f"[{HAN}]": 4_000, f"[{HAN}]{{2,}}": 7_000}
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


def chosen_pieces(scores: dict[str, float]) -> list[str]:
    usable = sorted((piece for piece in scores if fold(piece) == piece), key=lambda piece: -scores[piece])
    kept = {piece for shape, most in KEPT.items() for piece in [p for p in usable if re.fullmatch(shape, p)][:most]}
    requests = "\n".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("requests/*.txt"))
    english = Path(hf_hub_download(ENGLISH_WORDS, "vocab.txt")).read_text(encoding="utf-8").split()[2_000:20_000]
    for word in {*re.findall(r"\S+", fold(re.sub(r"\{|\|[^{}|]+\}", "", requests))), *english}:
        kept.update(encoder.split_word(f"▁{word}", scores))
    return [*SPECIAL, *sorted(kept & scores.keys() - set(SPECIAL))]


def in_bytes(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row as whole numbers from -127 to 127, and what to multiply it by."""
    scale = np.abs(matrix).max(axis=1) / 127
    return np.round(matrix / scale[:, None]).astype(np.int8), scale


def main() -> None:
    weights = load_file(hf_hub_download(SOURCE, "model.safetensors"))
    listed = json.loads(Path(hf_hub_download(SOURCE, "tokenizer.json")).read_text(encoding="utf-8"))["model"]["vocab"]
    scores, rows = dict(listed), {piece: row for row, (piece, _) in enumerate(listed)}
    pieces = chosen_pieces(scores)
    vectors, scale = in_bytes(weights["embeddings.word_embeddings.weight"][[rows[piece] for piece in pieces]])
    places = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    arrays = {
        "pieces": np.frombuffer("\n".join(pieces).encode(), np.uint8),
        "pieces.score": np.array([scores[piece] for piece in pieces], np.float32),
        "pieces.scale": scale,
        "places": places.astype(np.float16),
        "first_norm.weight": weights["embeddings.LayerNorm.weight"],
        "first_norm.bias": weights["embeddings.LayerNorm.bias"],
    }
    for layer in range(encoder.LAYERS):
        for old, new in PARTS.items():
            source, name = f"encoder.layer.{layer}.{old}", f"{layer}.{new}"
            arrays[f"{name}.weight"], arrays[f"{name}.bias"] = weights[f"{source}.weight"], weights[f"{source}.bias"]
            if "Norm" not in old:
                arrays[f"{name}.weight"], arrays[f"{name}.scale"] = in_bytes(weights[f"{source}.weight"])
    np.save(encoder.PIECES_FILE, vectors)
    np.savez(encoder.LAYERS_FILE, **arrays)
    print(f"{len(pieces)} pieces")


if __name__ == "__main__":
    main()
