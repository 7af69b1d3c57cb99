"""Trains the tagger on requests/, and writes its weights into the package."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import django
import numpy as np
import torch

from formagent.planners.builtin.grammar.references import Ambiguous
from formagent.planners.builtin.layout.message import read_message
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.tagger.features import Words, mark_features, pair_features, words_of
from formagent.planners.builtin.tagger.marks import FLAGS, ROLES, Mark
from formagent.planners.builtin.tagger.network import NETWORK_FILE, OUTPUTS
from training.markup import read_example
from training.model import IGNORED, Lesson, Model

REQUESTS = Path(__file__).with_name("requests")
EPOCHS, BATCH, RATE = 15, 16, 3e-3
LEAST_USES = 4  # for a word to get a vector of its own


def read_words(text: str) -> Words | None:
    sketch = Sketch()
    with suppress(Ambiguous):
        read_message(text, sketch)
    return words_of(text, sketch)


def lesson_of(words: Words, marks: list[Mark], spellings: dict[str, int]) -> Lesson:
    questions = [mark for mark in marks if mark.role == "question"]
    tags = torch.zeros(len(words.starts), dtype=torch.long)
    for mark in marks:
        first, last = words.range_of(mark)
        tags[first : last + 1] = 2 * ROLES.index(mark.role) + 2
        tags[first] -= 1
    return Lesson(
        vectors=torch.tensor(words.vectors, dtype=torch.half),
        spellings=torch.tensor([spellings.get(word, 0) for word in words.spellings]),
        tags=tags,
        ranges=torch.tensor([words.range_of(mark) for mark in marks]),
        traits=torch.tensor(mark_features(words, marks), dtype=torch.half),
        questions=torch.tensor([marks.index(question) for question in questions]),
        features=torch.tensor(pair_features(words, marks)),
        links=torch.tensor([[_links(mark, question) for question in questions] for mark in marks], dtype=torch.float),
        kinds=torch.tensor([OUTPUTS.index((mark.role, mark.kind)) if mark.kind else IGNORED for mark in marks]),
        flags=torch.tensor([_flags(mark) for mark in marks], dtype=torch.float),
    )


def _links(mark: Mark, question: Mark) -> list[int]:
    return [question in mark.about if mark.about else IGNORED, question in mark.shows if mark.shows else IGNORED]


def _flags(mark: Mark) -> list[int]:
    return [flag in mark.flags if mark.role == "question" else IGNORED for flag in FLAGS.values()]


def stacked(lessons: list[Lesson]) -> Lesson:
    parts = {}
    for name in (part.name for part in fields(Lesson)):
        tensors = [getattr(lesson, name) for lesson in lessons]
        shape = map(max, zip(*(tensor.shape for tensor in tensors), strict=True))
        parts[name] = tensors[0].new_full(
            (len(tensors), *shape), 0 if name in ("vectors", "traits", "features") else IGNORED
        )
        for row, tensor in zip(parts[name], tensors, strict=True):
            row[tuple(map(slice, tensor.shape))] = tensor
    return Lesson(**parts)


def train(read: list[tuple[Words, list[Mark]]], epochs: int = EPOCHS, file: Path = NETWORK_FILE) -> None:
    random.seed(1)
    torch.manual_seed(1)
    uses = Counter(word for words, _ in read for word in words.spellings)
    spellings = {word: row for row, word in enumerate(sorted(w for w in uses if uses[w] >= LEAST_USES), 1)}
    lessons = [lesson_of(words, marks, spellings) for words, marks in read]
    model = Model(random.sample(lessons, len(lessons) // 4), len(spellings))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    starts = range(0, len(lessons), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, epochs * len(starts), pct_start=0.1)
    for epoch in range(1, epochs + 1):
        lessons.sort(key=lambda lesson: len(lesson.tags) + random.uniform(0, 3))  # little padding, new company
        total = 0.0
        for start in random.sample(starts, len(starts)):
            optimiser.zero_grad()
            loss = model.loss(stacked(lessons[start : start + BATCH]))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 20)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {epoch}: loss {total / len(starts):.2f}", flush=True)
        weights = {name: values.half().numpy() for name, values in model.state_dict().items()}
        np.savez_compressed(file, spellings=np.array(list(spellings)), **weights)


def main() -> None:
    django.setup()
    lines = [line for path in sorted(REQUESTS.glob("*.txt")) for line in path.read_text(encoding="utf-8").splitlines()]
    examples = [example for example in map(read_example, lines) if any(m.role == "question" for m in example.marks)]
    train([(words, example.marks) for example in examples if (words := read_words(example.text))])


if __name__ == "__main__":
    main()
