"""The tagger's network, in the form that learns. tagger/network.py runs it, and the names of the layers are shared."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from formagent.planners.builtin.tagger.marks import FLAGS
from formagent.planners.builtin.tagger.network import OUTPUTS, TAGS

MEANING, SPELLING, STATE, GIST, PAIR = 160, 48, 256, 160, 96
IGNORED = -100


@dataclass
class Lesson:
    """One request and its right answers. A batch is the same, stacked and padded."""

    vectors: Tensor  # word, feature
    spellings: Tensor
    tags: Tensor
    ranges: Tensor  # mark, (first word, last word)
    traits: Tensor  # mark, feature
    questions: Tensor  # the numbers of the marks that are questions
    features: Tensor  # mark, question, feature
    links: Tensor  # mark, question, (is about, shows)
    kinds: Tensor  # mark
    flags: Tensor  # mark, flag


class Scale(nn.Module):
    """Gives each feature about the same range."""

    def __init__(self, samples: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", samples.float().mean(dim=0))
        self.register_buffer("spread", samples.float().std(dim=0).clamp(min=0.1).sqrt())

    def forward(self, features: Tensor) -> Tensor:
        return (features.float() - self.centre) / self.spread


class Model(nn.Module):
    def __init__(self, samples: list[Lesson], spellings: int) -> None:
        super().__init__()
        sample = samples[0]
        self.word = Scale(torch.cat([lesson.vectors for lesson in samples]))
        self.mark = Scale(torch.cat([lesson.traits for lesson in samples]))
        self.traits = nn.Linear(sample.traits.shape[-1], GIST)
        self.meaning = nn.Linear(sample.vectors.shape[-1], MEANING)
        self.spelling = nn.Embedding(spellings + 1, SPELLING)
        nn.init.normal_(self.spelling.weight, std=0.1)
        self.lower = nn.LSTM(MEANING + SPELLING, STATE // 2, bidirectional=True, batch_first=True)
        self.upper = nn.LSTM(STATE, STATE // 2, bidirectional=True, batch_first=True)
        self.tag = nn.Linear(STATE, TAGS)
        self.gist = nn.Linear(3 * STATE, GIST)
        self.source, self.target = nn.Linear(GIST, PAIR), nn.Linear(GIST, PAIR)
        self.pair, self.link = nn.Linear(sample.features.shape[-1], PAIR), nn.Linear(PAIR, 2)
        self.remark = nn.Linear(GIST, GIST)
        self.blend, self.kind = nn.Linear(2 * GIST + STATE, GIST), nn.Linear(2 * GIST, len(OUTPUTS))

    def loss(self, batch: Lesson) -> Tensor:
        is_word = (batch.tags != IGNORED)[..., None]
        # Whole words are hidden now and then, so that the sentence around an unknown one is enough.
        meanings = _thinned(self.meaning(self.word(batch.vectors)), 0.2) * (torch.rand(is_word.shape) > 0.05)
        spellings = self.spelling(batch.spellings.clamp(min=0) * (torch.rand(batch.tags.shape) > 0.15))
        states = torch.cat([meanings, spellings], dim=-1) * is_word
        for layer in (self.lower, self.upper):
            states = _thinned(layer(states)[0], 0.25) * is_word
        total = _choice_loss(self.tag(states), batch.tags)

        first, last = batch.ranges.clamp(min=0).unbind(-1)
        sums = states.cumsum(dim=1)
        means = (_at(sums, last) - _at(sums, first) + _at(states, first)) / (last - first + 1)[..., None]
        traits = _thinned(self.traits(_thinned(self.mark(batch.traits), 0.1)), 0.1)
        gists = (self.gist(torch.cat([_at(states, first), _at(states, last), means], dim=-1)) + traits).relu()
        questions = batch.questions.clamp(min=0)
        hidden = self.source(gists)[:, :, None] + self.target(_at(gists, questions))[:, None]
        total += _yes_no_loss(self.link((hidden + self.pair(batch.features)).relu()), batch.links)

        is_about = batch.links[..., :1].clamp(min=0)
        said_of_questions = (self.remark(gists).relu()[:, :, None] * is_about).amax(dim=1)
        said = functional.one_hot(questions, gists.shape[1]).transpose(1, 2) * (batch.questions >= 0)[:, None]
        whole = states.masked_fill(~is_word, -1).amax(dim=1, keepdim=True).expand(-1, gists.shape[1], -1)
        blend = self.blend(torch.cat([gists, said.float() @ said_of_questions, whole], dim=-1)).relu()
        scores = self.kind(torch.cat([_thinned(blend, 0.1), traits], dim=-1))
        total += _choice_loss(scores[..., : -len(FLAGS)], batch.kinds)
        total += 2 * _yes_no_loss(scores[..., -len(FLAGS) :], batch.flags)
        return total / len(batch.tags)


def _at(rows: Tensor, places: Tensor) -> Tensor:
    return rows.gather(1, places[..., None].expand(-1, -1, rows.shape[-1]))


def _thinned(values: Tensor, share: float) -> Tensor:
    return values * (torch.rand(values.shape) > share) / (1 - share)


def _choice_loss(scores: Tensor, right: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, 1), right.flatten(), reduction="sum")


def _yes_no_loss(scores: Tensor, right: Tensor) -> Tensor:
    known = right != IGNORED
    return functional.binary_cross_entropy_with_logits(scores[known], right[known], reduction="sum")
