"""The heads on the encoder. Each of the three stages becomes one ONNX graph; Rust chooses their inputs."""

from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from .corpus import Labels
from .encoder import DistanceBias, Encoder, Linear, Size
from .files import replacing
from .pieces import Vocabulary

PHRASE, ARGUMENT, FIRST, LAST = range(4)
"""The channels of the word-pair scores: (i, j) is a phrase; is an argument; j begins, or ends, an argument of i."""

CHANNELS = 4
FAR = 32
"""Distances from the predicate, and span lengths, beyond this share one embedding."""


class WordScores(NamedTuple):
    states: Tensor  # [sentences, words, width]
    tags: Tensor  # [sentences, words, tags]
    senses: Tensor  # [sentences, words, senses]
    pairs: Tensor  # [sentences, CHANNELS, words, words]


class Words(nn.Module):
    """The first stage: the encoder, and every score that needs only one word or two."""

    def __init__(self, size: Size, labels: Labels, dropout: float) -> None:
        super().__init__()
        self.encoder = Encoder(size, dropout)
        pair_width = min(size.width // 4, 128)
        self.scale = pair_width**-0.5
        self.parts = [len(labels.tags), len(labels.senses), CHANNELS * pair_width, CHANNELS * pair_width]
        self.project = Linear(size.width, sum(self.parts))
        self.distances = DistanceBias(CHANNELS)

    def forward(self, pieces: Tensor, shapes: Tensor, starts: Tensor, padding: Tensor | None = None) -> WordScores:
        """`starts` holds each word's first piece, as an index into the flattened batch."""
        states = nn.functional.embedding(starts, self.encoder(pieces, shapes, padding).flatten(0, 1))
        tags, senses, left, right = self.project(states).split(self.parts, dim=2)
        left = left.unflatten(2, (CHANNELS, -1)).permute(0, 2, 1, 3)
        right = right.unflatten(2, (CHANNELS, -1)).permute(0, 2, 3, 1)
        return WordScores(states, tags, senses, left @ right * self.scale + self.distances(starts.shape[1]))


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

    def forward(self, states: Tensor, spans: Tensor) -> Tensor:
        """Each row of `spans` holds the indices of a predicate, a first and a last word in the flat `states`."""
        at, first, last = spans.unbind(1)
        predicate = self.predicate(nn.functional.embedding(at, states))
        span = self.span(nn.functional.embedding(spans[:, 1:], states).flatten(1))
        hidden = self.joint(torch.cat([predicate.relu(), span.relu(), predicate * span], dim=1))
        for table, distance in enumerate([first - at, last - at, last - first]):
            hidden = hidden + self.distances(distance.clamp(-FAR, FAR) + (FAR + table * (2 * FAR + 1)))
        scores: Tensor = self.output(self.dropout(hidden.relu()))
        return scores


class Network(nn.Module):
    def __init__(self, size: Size, labels: Labels, vocabulary: Vocabulary, dropout: float = 0.0) -> None:
        super().__init__()
        self.size, self.labels, self.vocabulary = size, labels, vocabulary
        hidden = min(size.width, 512)
        self.words = Words(size, labels, dropout)
        self.phrases = Phrases(size.width, hidden // 2, len(labels.phrases))
        self.roles = Roles(size.width, hidden, len(labels.roles), dropout)
        # Few spans are phrases or arguments. Starting there keeps the first steps from wrecking the encoder.
        nn.init.constant_(self.words.distances.table, -2.0)

    def save(self, path: Path) -> None:
        """Write the network in half precision, replacing `path` only once the new file is whole."""
        state = {name: v.half() if isinstance(v, Tensor) else v for name, v in self.state_dict().items()}
        parts = {"size": asdict(self.size), "labels": asdict(self.labels), "vocabulary": asdict(self.vocabulary)}
        save_whole({**parts, "state": state}, path)

    @staticmethod
    def load(path: Path) -> "Network":
        saved = torch.load(path, map_location="cpu")
        network = Network(Size(**saved["size"]), Labels(**saved["labels"]), Vocabulary(**saved["vocabulary"]))
        network.load_state_dict(saved["state"])
        return network.eval()


def save_whole(value: object, path: Path) -> None:
    with replacing(path) as partial:
        torch.save(value, partial)


def half_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, dtype=torch.bfloat16)
