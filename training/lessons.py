"""Turns marked-up messages into the tensors that the network learns from."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from formagent.planners.builtin.features import Vocabulary, Words, mark_traits, pair_features, words_of
from formagent.planners.builtin.marks import FLAGS, FORM_ROLES, MODES, OUTPUTS, ROLES, Marked
from training import data
from training.markup import read_example
from training.variations import Variations

Lesson = dict[str, Tensor]

PIECES_PER_STEP, MOST_PIECES = 700, 400
IGNORED = -100


def tags_of(example: Marked, words: Words) -> Tensor:
    tags = torch.zeros(len(words.starts), dtype=torch.long)
    for mark in example.marks:
        first, last = words.range_of(mark)
        tags[first : last + 1] = 2 * ROLES.index(mark.role) + 2
        tags[first] = 2 * ROLES.index(mark.role) + 1
    return tags


def edges_of(example: Marked, words: Words) -> Tensor:
    """For each word: 1 if an act starts with it, 2 further in, and otherwise 0."""
    edges = torch.zeros(len(words.starts), dtype=torch.long)
    for first, last in map(words.range_of, example.acts):
        edges[first : last + 1] = 2
        edges[first] = 1
    return edges


def lesson_of(example: Marked, folder: str, labels: list[str], vocabulary: Vocabulary, acts: list[str]) -> Lesson:
    is_titled = any(mark.role == "title" for mark in example.marks)
    has_form = folder == "follow_ups" or (folder == "requests" and random.random() < (0.05 if is_titled else 0.3))
    words, marks = words_of(example.text, vocabulary, labels if has_form else None), example.marks
    questions = [mark for mark in marks if mark.role == "question"]
    tags = tags_of(example, words)
    shares = torch.zeros(len(example.acts), len(tags))  # of each word in each act
    for (first, last), row in zip(map(words.range_of, example.acts), shares, strict=True):
        row[first : last + 1] = 1 / (last + 1 - first)
    links = [[(q in m.about, q in m.shows) for q in questions] for m in marks]
    linked = [(m.role in FORM_ROLES[2:], m.role == "condition") for m in marks]
    flags = [[flag in m.flags if m.role == "question" else IGNORED for flag in FLAGS.values()] for m in marks]
    return {
        **{name: torch.tensor(getattr(words, name)) for name in ("pieces", "holders", "spellings", "looks")},
        **{"tags": tags, "edges": edges_of(example, words), "shares": shares},
        "acts": torch.tensor([acts.index(act.name) for act in example.acts], dtype=torch.long),
        "modes": torch.tensor([MODES.index(act.mode) for act in example.acts], dtype=torch.long),
        # In requests/, acts and their arguments were left unmarked.
        "unsure": ((tags == 0) & (folder == "requests")).float(),
        "ranges": torch.tensor([words.range_of(mark) for mark in marks], dtype=torch.long).reshape(-1, 2),
        "traits": torch.tensor(mark_traits(marks)),
        "questions": torch.tensor([marks.index(question) for question in questions], dtype=torch.long),
        "pairs": torch.tensor(pair_features(example.text, marks)),
        "links": torch.tensor(links, dtype=torch.long)
        .reshape(len(marks), len(questions), 2)
        .where(torch.tensor(linked, dtype=torch.bool).reshape(-1, 1, 2), IGNORED),
        "kinds": torch.tensor(
            [OUTPUTS.index((m.role, m.kind)) if m.kind else IGNORED for m in marks], dtype=torch.long
        ),
        "flags": torch.tensor(flags, dtype=torch.long).reshape(-1, len(FLAGS)),
    }


def stacked(lessons: list[Lesson]) -> Lesson:
    """Fractions are padded with 0, and whole numbers with IGNORED."""
    batch = {}
    for name, sample in lessons[0].items():
        shape = [max(1, *sizes) for sizes in zip(*(lesson[name].shape for lesson in lessons), strict=True)]
        batch[name] = sample.new_full((len(lessons), *shape), 0 if sample.is_floating_point() else IGNORED)
        for row, lesson in zip(batch[name], lessons, strict=True):
            row[tuple(map(slice, lesson[name].shape))] = lesson[name]
    return batch


@dataclass
class Batches:
    """Endless. Messages of about one length go together, so that little is padding."""

    lines: list[data.Line]
    vocabulary: Vocabulary
    acts: list[str]

    def __iter__(self) -> Iterator[Lesson]:
        variations = Variations(self.lines)
        while True:
            lessons = []
            for line in random.sample(self.lines, min(2_000, len(self.lines))):
                example = read_example(variations.of(line))
                labels = variations.labels_for(example)
                lessons.append(lesson_of(example, line.folder, labels, self.vocabulary, self.acts))
            groups = grouped(lessons)
            yield from map(stacked, random.sample(groups, len(groups)))


def grouped(lessons: list[Lesson]) -> list[list[Lesson]]:
    groups: list[list[Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda lesson: len(lesson["pieces"])):
        if len(groups[-1]) * len(lesson["pieces"]) > PIECES_PER_STEP:
            groups.append([])
        groups[-1] += [lesson] * (len(lesson["pieces"]) <= MOST_PIECES)
    return [group for group in groups if group]
