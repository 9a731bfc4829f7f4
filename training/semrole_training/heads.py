"""The heads on the encoder's word vectors. `crates/network` computes the same at labelling time."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .encoder import DistanceBias, Linear
from .labels import Inventory

ARGUMENT, FIRST, LAST = range(3)
"""The channels of an inventory's word-pair scores: (i, j) is an argument; j begins, or ends, an argument of i."""

FAR = 32
"""Distances from the predicate, and span lengths, beyond this share one embedding."""


class WordScores(NamedTuple):
    classes: Tensor  # [sentences, words, classes]
    pairs: Tensor  # [sentences, channels, words, words]


class Words(nn.Module):
    """Scores each word's classes, and each pair of words in a few channels."""

    def __init__(self, width: int, classes: int, channels: int) -> None:
        super().__init__()
        pair_width = min(width // 4, 128)
        self.channels, self.scale = channels, pair_width**-0.5
        self.parts = [classes, channels * pair_width, channels * pair_width]
        self.project = Linear(width, sum(self.parts))
        self.distances = DistanceBias(channels)
        # Few spans are phrases or arguments. Starting there keeps the first steps from wrecking the encoder.
        nn.init.constant_(self.distances.table, -2.0)

    def forward(self, states: Tensor) -> WordScores:
        classes, left, right = self.project(states).split(self.parts, dim=2)
        left = left.unflatten(2, (self.channels, -1)).permute(0, 2, 1, 3)
        right = right.unflatten(2, (self.channels, -1)).permute(0, 2, 3, 1)
        return WordScores(classes, left @ right * self.scale + self.distances(states.shape[1]))


class Phrases(nn.Module):
    """Names a span that is a phrase."""

    def __init__(self, width: int, hidden: int, classes: int) -> None:
        super().__init__()
        self.hidden = Linear(2 * width, hidden)
        self.output = Linear(hidden, classes)

    def forward(self, states: Tensor, spans: Tensor) -> Tensor:
        """Each row of `spans` holds the indices of a first and a last word in the flat `states`."""
        scores: Tensor = self.output(self.hidden(nn.functional.embedding(spans, states).flatten(1)).relu())
        return scores


class Senses(nn.Module):
    """Two vectors for each sense: one to recognise it by, and one that tells the role head what its roles are."""

    def __init__(self, width: int, hidden: int, count: int) -> None:
        super().__init__()
        size = width // 4
        self.query = Linear(width, size)
        self.keys = nn.Embedding(count, size, padding_idx=0)
        self.values = nn.Embedding(count, size)
        self.value = Linear(size, hidden)
        for weights in (self.keys.weight, self.values.weight, self.value.bias):
            nn.init.zeros_(weights)

    def forward(self, predicates: Tensor, candidates: Tensor) -> Tensor:
        """Score `[predicates, candidates]` senses, given each predicate's word vector."""
        scores: Tensor = (self.keys(candidates) @ self.query(predicates)[:, :, None])[:, :, 0]
        return scores


class Roles(nn.Module):
    """Scores each role of a span. With the span's proposal score added, these are log odds against no role."""

    def __init__(self, width: int, hidden: int, classes: int, dropout: float) -> None:
        super().__init__()
        self.predicate = Linear(width, hidden)
        self.span = Linear(2 * width, hidden)
        self.joint = Linear(3 * hidden, hidden)
        self.distances = nn.Embedding(3 * (2 * FAR + 1), hidden)
        nn.init.normal_(self.distances.weight, std=0.1)
        self.output = Linear(hidden, classes)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, at: Tensor, sense: Tensor | None, first: Tensor, last: Tensor) -> Tensor:
        """`at` is `[predicates]`, and `first` and `last` are `[predicates, spans]`: indices into the flat `states`."""
        predicate = self.predicate(nn.functional.embedding(at, states))
        span = self.span(nn.functional.embedding(torch.stack([first, last], dim=2), states).flatten(2))
        predicate = (predicate if sense is None else predicate + sense)[:, None].expand_as(span)
        hidden = self.joint(torch.cat([predicate.relu(), span.relu(), predicate * span], dim=2))
        for table, distance in enumerate([first - at[:, None], last - at[:, None], last - first]):
            hidden = hidden + self.distances(distance.clamp(-FAR, FAR) + (FAR + table * (2 * FAR + 1)))
        scores: Tensor = self.output(self.dropout(hidden.relu()))
        return scores


class InventoryHeads(nn.Module):
    """Finds one inventory's predicates, senses and roles."""

    def __init__(self, width: int, hidden: int, inventory: Inventory, dropout: float) -> None:
        super().__init__()
        self.words = Words(width, len(inventory.numbers), channels=3)
        self.senses = Senses(width, hidden, len(inventory.senses)) if inventory.senses else None
        self.roles = Roles(width, hidden, len(inventory.roles), dropout)
