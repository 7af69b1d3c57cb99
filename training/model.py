"""The reader's network. `Encoder` tags each word; `Linker` ties the marks together and gives each its kind."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from formagent.planners.builtin.features import LOOKS, PAIR_FEATURES, TRAITS
from formagent.planners.builtin.marks import FORM_ROLES, MODES, OUTPUTS, ROLES, TAGS

WIDTH, HEADS, LAYERS, PLACES = 384, 12, 12, 512
FROZEN = 4  # the lowest layers are left as they came, which saves a fifth of the time
NEAR, GIST, PAIR = 128, 192, 96


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.attended = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attended_norm, self.narrow_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        heads = (
            part(states).reshape(states.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for part in (self.query, self.key, self.value)
        )
        seen = functional.scaled_dot_product_attention(*heads, mask).transpose(1, 2).flatten(2)
        states = self.attended_norm(states + self.attended(seen))
        return self.narrow_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Encoder(nn.Module):
    vectors: Tensor
    scales: Tensor
    places: Tensor

    def __init__(self, pieces: int, acts: int) -> None:
        super().__init__()
        self.register_buffer("vectors", torch.zeros(pieces, WIDTH, dtype=torch.int8))
        self.register_buffer("scales", torch.zeros(pieces, 1))
        self.register_buffer("places", torch.zeros(PLACES, WIDTH))
        self.first_norm = nn.LayerNorm(WIDTH, 1e-12).requires_grad_(False)
        self.layers = nn.ModuleList(Layer().requires_grad_(n >= FROZEN) for n in range(LAYERS))
        self.piece_looks = nn.Linear(LOOKS, WIDTH, bias=False)
        nn.init.normal_(self.piece_looks.weight, std=0.02)
        # A piece may hold several Chinese characters, so each word is told its own spelling and its neighbours'.
        self.word = nn.Linear(2 * WIDTH + LOOKS, NEAR)
        self.near, self.back = nn.Conv1d(NEAR, 2 * NEAR, 5, padding=2), nn.Linear(2 * NEAR, WIDTH)
        self.tag, self.edge = nn.Linear(WIDTH, TAGS), nn.Linear(WIDTH, 3)
        self.act, self.mode = nn.Linear(WIDTH, acts), nn.Linear(WIDTH, len(MODES))

    def forward(self, pieces: Tensor, holders: Tensor, spellings: Tensor, looks: Tensor) -> tuple[Tensor, ...]:
        """For each word: its state, then scores for its tag, its place in an act, that act and its mode."""
        mask = torch.where(pieces < 0, -1e4, 0.0)[:, None, None]
        places = torch.arange(pieces.shape[1], device=pieces.device)
        held = (holders[:, None] == places[None, :, None]).float()  # piece, word
        states = self.first_norm(self.embedded(pieces) + self.places[places])
        for number, layer in enumerate(self.layers):
            if number == FROZEN:
                states = states + self.piece_looks(held @ looks / held.sum(2, keepdim=True).clamp(min=1))
            states = layer(states, mask)
        states = held.transpose(1, 2) @ states
        own = self.word(torch.cat([states, self.first_norm(self.embedded(spellings)), looks], dim=-1))
        near = self.near((own * (holders >= 0)[..., None]).transpose(1, 2)).transpose(1, 2)
        states = functional.dropout(states + self.back(functional.gelu(near)), 0.1, self.training)
        states = states * (holders >= 0)[..., None]
        # The factors let the two outputs with the fewest examples for each class learn faster.
        return states, self.tag(states), self.edge(states), self.act(4 * states), self.mode(2 * states)

    def embedded(self, rows: Tensor) -> Tensor:
        return self.vectors[rows.clamp(min=0)].float() * self.scales[rows.clamp(min=0)]


class Linker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gist = nn.Linear(3 * WIDTH + TRAITS, GIST)
        self.source, self.target = nn.Linear(GIST, 2 * PAIR), nn.Linear(GIST, 2 * PAIR)
        self.pair, self.link = nn.Linear(PAIR_FEATURES, PAIR), nn.Linear(2 * PAIR, 2)
        nn.init.normal_(self.pair.weight, std=0.5)
        self.remark, self.blend = nn.Linear(GIST, GIST), nn.Linear(2 * GIST, GIST)
        self.kind, self.implied = nn.Linear(2 * GIST, len(OUTPUTS)), nn.Linear(TRAITS, len(OUTPUTS), bias=False)
        self.notice, self.around = nn.Linear(WIDTH, 3), nn.Linear(3 * WIDTH, GIST)

    def forward(
        self,
        states: Tensor,
        ranges: Tensor,
        traits: Tensor,
        questions: Tensor,
        pairs: Tensor,
        known: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """For each mark: whether it is about each question and whether it reveals it; and its kind and flags."""
        words = torch.arange(states.shape[1], device=states.device)
        first, last = ranges[..., :1], ranges[..., 1:]
        inside = ((words >= first) & (words <= last)).float()
        views = [(words == first).float(), (words == last).float(), inside / inside.sum(2, keepdim=True).clamp(min=1)]
        # It also looks back as far as the label before, on as far as the next one, and over the whole message.
        is_label = (traits[..., ROLES.index("question")] > 0)[:, None]
        others_first, others_last = first.transpose(1, 2), last.transpose(1, 2)
        previous = torch.where(is_label & (others_last < first), others_last, -1).amax(dim=2, keepdim=True)
        following = torch.where(is_label & (others_first > last), others_first, 10**6).amin(dim=2, keepdim=True)
        reaches = [(words > previous) & (words <= last), (words >= first) & (words < following), first + words >= 0]
        notable = 4 * self.notice(states)[:, None] - 1e4 * (states == 0).all(dim=2)[:, None, :, None]
        around = [torch.where(reach, notable[..., n], -1e4).softmax(dim=2) @ states for n, reach in enumerate(reaches)]
        own = self.gist(torch.cat([*(view @ states for view in views), traits], dim=-1))
        gists = functional.gelu(own + self.around(torch.cat(around, dim=-1)))
        chosen = (questions[..., None] == torch.arange(ranges.shape[1], device=ranges.device)).float()  # question, mark
        source, target = self.source(gists)[:, :, None], self.target(chosen @ gists)[:, None]
        summed = (source[..., :PAIR] + target[..., :PAIR] + self.pair(pairs)).relu()
        links = self.link(torch.cat([summed, source[..., PAIR:] * target[..., PAIR:]], dim=-1))
        # What other marks say of a question, such as "the first two are required", bears on its type and flags.
        is_linked = traits[..., ROLES.index("reference") : len(FORM_ROLES)].sum(dim=2)[..., None, None]
        is_about = (links[..., :1] > 0) * is_linked if known is None else known[..., :1].clamp(min=0)
        said = chosen.transpose(1, 2) @ (self.remark(gists).relu()[:, :, None] * is_about).amax(dim=1)
        blend = functional.gelu(self.blend(torch.cat([gists, said], dim=-1)))
        return links, self.kind(torch.cat([gists, blend], dim=-1)) + 5 * self.implied(traits)
