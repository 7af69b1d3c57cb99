"""Runs the trained network, and turns its scores into marks and acts. training/model.py describes its layers."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import numpy as np

from formagent.agent.contracts import Json
from formagent.planners.builtin import ngrams, wording
from formagent.planners.builtin.features import Vocabulary, Words, mark_traits, pair_features, words_of
from formagent.planners.builtin.layout import with_laid_out_options
from formagent.planners.builtin.marks import FLAGS, KINDS, MODES, OUTPUTS, ROLES, TAGS, Act, Mark, Marked
from formagent.planners.builtin.repairs import mend_spans, settle_overlaps
from formagent.planners.builtin.text import Span

WEIGHTS = Path(__file__).with_name("weights")
MOST_PIECES = 300  # at a time; a longer message is read in parts
MOST_MARKS, MOST_OPTIONS = 400, 50
MOST_READINGS, FAINTEST = 4, 0.04  # of one act; and the least chance of one, against the likeliest
LINEAR_SCALE = 0.04  # of the linear models' weights, which are stored as bytes
# The share of each linear model in the scores. The rest is the network's.
SHARES = {"words": 0.13, "acts": 0.5, "kinds": 0.35}
# Added to the log odds of being required where a message says so of all, and taken off where it demands nothing.
LEANING = 2.5
# One thread reads every message, because the allocator keeps what each thread has once used.
_READER = ThreadPoolExecutor(1, "reader")
_WITHOUT_MODES = (
    "remove",
    "rename",
    "type",
    "swap",
    "undo",
    "redo",
    "restore",
    "product",
    "responses",
    "export",
)  # but for being asked about
_MUCH_THE_SAME = (("yes", "is"), ("no", "not"), ("radio", "select"), ("text", "textarea"), ("rating", "scale"))
_OF_QUESTIONS = ("reference", "option", "row", "bound", "condition")


@dataclass(frozen=True)
class Network:
    encoder: Any
    linker: Any
    vocabulary: Vocabulary
    acts: list[str]
    meanings: np.ndarray  # a vector for each piece, out of any context
    linear: dict[str, np.ndarray]


@cache
def network() -> Network:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or the library keeps a device id and reports to its maker
    import onnxruntime  # loaded at the first message, so that a worker that only serves respondents never pays for it

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena, options.enable_mem_pattern = 1, False, False
    options.add_session_config_entry("session.disable_prepacking", "1")  # it would hold the weights twice
    encoder, linker = (onnxruntime.InferenceSession(WEIGHTS / f"{n}.onnx", options) for n in ("encoder", "linker"))
    names = json.loads((WEIGHTS / "names.json").read_text(encoding="utf-8"))
    meanings = np.load(WEIGHTS / "meanings.npy", mmap_mode="r")
    with np.load(WEIGHTS / "linear.npz") as stored:
        linear = dict(stored)
    return Network(encoder, linker, Vocabulary(names["pieces"]), names["acts"], meanings, linear)


def marked(text: str, form: Json | None) -> Marked:
    elements = [one for e in (form or {}).get("elements", []) for one in (e, *e.get("elements", []))]
    labels = [one["label"] for e in elements for one in (e, *e.get("rows", []), *e.get("options", [])[:MOST_OPTIONS])]
    return _READER.submit(_marked, text, None if form is None else labels).result()


def _marked(text: str, labels: list[str] | None) -> Marked:
    has_form = labels is not None
    if not text.strip():
        return Marked(text)
    words = words_of(text, network().vocabulary, labels)
    states, *scores = _encode(text, words)
    blended = _blended("words", np.hstack(scores[:2]), ngrams.of_words(text, words))
    tags, edges = _softmax(blended[:, :TAGS]), _softmax(blended[:, TAGS:])
    names = np.hstack([scores[2][:, : len(network().acts)], scores[3]])
    message = Marked(text)
    for tag, first, end, confidence in _spans(tags):
        start, stop = words.starts[first], words.ends[end - 1]
        mark = Mark(ROLES[tag // 2] if tag else "", start, stop, text[start:stop], confidence=confidence)
        (message.marks if tag else message.near_misses).append(mark)
    message.marks = with_laid_out_options(text, mend_spans(text, message.marks))
    message.near_misses += [replace(mark, role="", confidence=0) for mark in message.marks[MOST_MARKS:][:1]]
    del message.marks[MOST_MARKS:]
    for first, end, confidence in _act_spans(edges):
        start, stop = words.starts[first], words.ends[end - 1]
        if not confidence:
            message.near_misses.append(
                Mark("act", start, stop, text[start:stop], confidence=1 - edges[first:end, 1:].sum(1).mean())
            )
            continue
        act = Act("", start, stop, text[start:stop])
        act.marks = [mark for mark in message.marks if mark.start < stop and start < mark.end]
        (own,) = _blended("acts", names[first:end].mean(axis=0, keepdims=True), [ngrams.of_act(act)])
        name, mode = _softmax(own[: -len(MODES)]), _softmax(own[-len(MODES) :])
        act.certainty, act.readings = confidence, _readings(name, mode)
        (act.name, act.mode), chance = next(iter(act.readings.items()))
        act.confidence = min(confidence, chance)
        message.acts.append(act)
    settle_overlaps(message, has_form)
    if message.marks:
        _link(message, words, states)
    return message


def _readings(names: np.ndarray, modes: np.ndarray) -> dict[tuple[str, str], float]:
    """The likeliest first."""
    chances = Counter[tuple[str, str]]()
    for n, (mode, chance) in product(names.argsort()[-MOST_READINGS:], zip(MODES, modes, strict=True)):
        name = network().acts[n]
        chances[name, "set" if name in _WITHOUT_MODES and mode != "ask" else mode] += names[n] * chance
    likeliest = chances.most_common(MOST_READINGS)
    return {reading: chance for reading, chance in likeliest if chance > FAINTEST * likeliest[0][1]}


def _encode(text: str, words: Words) -> list[np.ndarray]:
    """Long messages are cut at the end of a line or sentence."""
    parts, first = [], 0
    while first < len(words.starts):
        end = max(first + 1, int(np.searchsorted(words.holders, words.holders[first] + MOST_PIECES)))
        if end < len(words.starts):
            end = next((n for n in range(end, (first + end) // 2, -1) if text[words.starts[n - 1]] in "\n.。"), end)
        low = words.holders[first]
        high = min(words.holders[end] + 1 if end < len(words.starts) else len(words.pieces) - 1, low + MOST_PIECES + 1)
        given = {
            "pieces": np.r_[words.pieces[0], words.pieces[low:high], words.pieces[-1]],
            "holders": words.holders[first:end] - low + 1,
            "spellings": words.spellings[first:end],
            "looks": words.looks[first:end],
        }
        parts.append(network().encoder.run(None, {name: values[None] for name, values in given.items()}))
        first = end
    return [np.concatenate(outputs, axis=1)[0] for outputs in zip(*parts, strict=True)]


def _spans(chances: np.ndarray) -> list[tuple[int, int, int, float]]:
    """Each run of words as its opening tag, first word, end and confidence. With tag 0, a word that was nearly one."""
    tags = _likeliest_tags(np.log(chances + 1e-9))
    cuts = [0, *(n for n in range(1, len(tags)) if tags[n] % 2 or bool(tags[n]) != bool(tags[n - 1])), len(tags)]
    spans = []
    for first, end in pairwise(cuts):
        if tag := tags[first]:
            spans.append((tag, first, end, float((chances[first:end, tag] + chances[first:end, tag + 1]).max())))
        elif end - first > 1:  # the word before a mark may only be its other beginning
            wanted = [1 + 2 * ROLES.index(role) for role in ("question", "option", "bound", "condition")]
            beginnings = chances[first : end - 1, wanted].sum(axis=1)
            likeliest = first + int(beginnings.argmax())
            spans.append((0, likeliest, likeliest + 1, float(1 - beginnings.max())))
    return spans


def _act_spans(edges: np.ndarray) -> list[tuple[int, int, float]]:
    """Each stretch with the confidence that it is an act, or 0 if it is none."""
    tags = _likeliest_tags(np.log(edges + 1e-9))
    cuts = [0, *(n for n in range(1, len(tags)) if tags[n] == 1 or bool(tags[n]) != bool(tags[n - 1])), len(tags)]
    spans: list[tuple[int, int, float]] = []
    for first, end in pairwise(cuts):
        inside = edges[first:end, 1:].sum(axis=1)
        spans.append((first, end, float(np.quantile(inside, 0.75)) if tags[first] else 0))
    return spans


def _likeliest_tags(scores: np.ndarray) -> list[int]:
    """Viterbi's search, among the sequences in which every span has a start."""
    last, tag = np.indices((scores.shape[1],) * 2)
    steps = np.where((tag % 2 == 1) | (tag == 0) | (last == tag) | (last == tag - 1), 0, -np.inf)
    best, origins = steps[0] + scores[0], []
    for row in scores[1:]:
        ways = best[:, None] + steps
        origins.append(ways.argmax(axis=0))
        best = ways.max(axis=0) + row
    tags = [int(best.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]


def _link(message: Marked, words: Words, states: np.ndarray) -> None:
    """Ties marks to the new questions that they are about, and gives each its kind."""
    marks = message.marks
    questions = [mark for mark in marks if mark.role == "question"]
    pairs = pair_features(message.text, marks)
    given = {
        "states": states,
        "ranges": np.array([words.range_of(mark) for mark in marks]),
        "traits": mark_traits(marks),
        "questions": np.array([marks.index(question) for question in questions] or [-1]),
        "pairs": pairs if questions else np.zeros((len(marks), 1, pairs.shape[2]), np.float32),
    }
    links, kinds = (scores[0] for scores in network().linker.run(None, {n: v[None] for n, v in given.items()}))
    in_acts = {mark for act in message.acts if act.name in ("options", "options_set") for mark in act.marks}
    leaning = wording.cue("all_required", message.text) - (not wording.cue("any_demand", message.text))
    leaning *= 3 if leaning > 0 and not wording.cue("exception", message.text) else 1
    for mark, (about, shows), scores in zip(marks, links.swapaxes(1, 2), kinds, strict=True):
        if mark.role in _OF_QUESTIONS and questions:
            may_be_old = bool(words.looks[0, -1]) and (mark.role == "condition" or mark in in_acts)
            is_named = mark.role == "condition" and may_be_old and message.all("on")
            if not is_named and (about.max() > 0 or not may_be_old):
                several = about >= min(0, about.max()) if mark.role == "reference" else about == about.max()
                mark.about = [questions[n] for n in np.flatnonzero(several)]
                mark.confidence = min(mark.confidence, 1 if mark.role == "reference" else _softmax(about).max())
                shows[about.argmax()] = -np.inf
            if mark.role == "condition" and np.isfinite(shows.max()):
                mark.shows = [questions[n] for n in np.flatnonzero(shows >= min(0, shows.max()))]
                mark.confidence = min(mark.confidence, _certainty(shows))
        if mark.kind:  # its layout has settled it
            mark.confidence = 1
        elif mark.role in KINDS:
            (own,) = _blended("kinds", scores[None, : -len(FLAGS)], [ngrams.of_mark(mark, message)])
            chances = _softmax(own[[role == mark.role for role, _ in OUTPUTS[: -len(FLAGS)]]])
            mark.kind = KINDS[mark.role][chances.argmax()]
            alike = next((group for group in _MUCH_THE_SAME if mark.kind in group), (mark.kind,))
            mark.kind_confidence = float(chances[[kind in alike for kind in KINDS[mark.role]]].sum())
        if mark.role == "question":
            flags = scores[-len(FLAGS) :]
            note = wording.classify("required_notes", Span.open(mark.tail), "start")
            note = note or wording.classify("required_leads", Span.open(message.text[: mark.start][-40:]), "end")
            flags[0] += LEANING * {"required": 4, "optional": -4}.get(note or "", leaning)
            mark.flags = {flag for flag, score in zip(FLAGS.values(), flags, strict=True) if score > 0}
            mark.kind_confidence = min(mark.kind_confidence, _certainty(flags))


def _blended(table: str, scores: np.ndarray, features: list[list[int]]) -> np.ndarray:
    linear = np.array([network().linear[table][rows].sum(axis=0) for rows in features]) * LINEAR_SCALE
    return (1 - SHARES[table]) * scores + 1.4 * SHARES[table] * linear


def _certainty(odds: np.ndarray) -> float:
    return float(1 / (1 + np.exp(-np.abs(odds).min())))


def _softmax(scores: np.ndarray) -> np.ndarray:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)
