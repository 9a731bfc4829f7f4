"""A teacher that a CPU can train: a small network that also sees what a large, frozen encoder makes of each word.

The large encoder reads each sentence once. Training it would cost three times that in every epoch.
"""

import random
from pathlib import Path

import torch
from torch import Tensor, nn

from ..batches import WordList, group
from ..encoder import Size
from ..labels import Labels
from ..lexicon import Lexicon
from ..network import Network, half_precision
from ..pieces import Inputs, PieceTable, Vocabulary
from ..pretrained import Thinning, from_pretrained
from ..scorer import Scorer

Vectors = dict[tuple[str, ...], Tensor]
"""For each sentence, `[words, width]`."""

LAYERS = 8
"""BERT knows most about syntax at about this depth."""

SCALE = 0.25
"""The large encoder is four times as wide, so a step of training would move its share four times as far."""


@torch.no_grad()
def word_vectors(encoder: str, sentences: list[list[str]], device: torch.device) -> Vectors:
    """A word's vector is the mean of its pieces'."""
    network = from_pretrained(encoder, Labels(["-"], ["-"], []), Thinning(layers=LAYERS), 0.0).to(device).eval()
    groups = list(group([len("".join(words)) for words in sentences], 1000, random.Random(0), jitter=0))
    word_list, vectors = WordList(), Vectors()
    matrices = [word_list.matrix([sentences[i] for i in members]).to(device).long() for members in groups]
    table = PieceTable(network.vocabulary, list(word_list.ids), device)
    for members, words in zip(groups, matrices, strict=True):
        inputs, counts = table(words), table.counts[words]
        with half_precision(device):
            pieces = network.encoder(network.encoder.embed(inputs.pieces, inputs.shapes), inputs.padding, slice(None))
        sums = nn.functional.pad(pieces.flatten(0, 1).float().cumsum(0), (0, 0, 1, 0))
        means = ((sums[inputs.starts + counts] - sums[inputs.starts]) / counts[:, :, None]).half().cpu()
        vectors |= {tuple(sentences[i]): row[: len(sentences[i])] for i, row in zip(members, means, strict=True)}
    return vectors


def load_vectors(path: Path) -> Vectors:
    vectors: Vectors = torch.load(path, mmap=True)
    return vectors


class Teacher(Network):
    def __init__(self, size: Size, labels: Labels, vocabulary: Vocabulary, dropout: float = 0.0) -> None:
        super().__init__(size, labels, vocabulary, dropout)
        self.borrowed = nn.LazyLinear(2 * size.width, bias=False)
        self.dropout = nn.Dropout(dropout)

    @staticmethod
    def starting_from(network: Network, width: int, dropout: float) -> "Teacher":
        """It ignores the large encoder's vectors at first, and so starts as good as `network`."""
        teacher = Teacher(network.size, network.labels, network.vocabulary, dropout)
        teacher.load_state_dict(network.state_dict() | {"borrowed.weight": torch.zeros(2 * network.size.width, width)})
        return teacher

    def read(self, inputs: Inputs, vectors: Tensor, is_word: Tensor) -> Tensor:
        """The large encoder's `vectors` are added to each word's first piece, before the layers and after them."""
        before, after = self.borrowed(self.dropout(vectors) * SCALE).chunk(2, dim=2)
        embedded = self.encoder.embed(inputs.pieces, inputs.shapes)
        informed = embedded.flatten(0, 1).index_add(0, inputs.starts[is_word], before[is_word].to(embedded.dtype))
        pieces = self.encoder(informed.view_as(embedded), inputs.padding, slice(None))
        states: Tensor = nn.functional.embedding(inputs.starts, pieces.flatten(0, 1)) + after
        return states


class TeacherScorer(Scorer):
    def __init__(
        self, vectors: Vectors, network: Network, word_list: WordList, lexicon: Lexicon, device: torch.device
    ) -> None:
        super().__init__(network, word_list, lexicon, device)
        self.vectors, self.words = vectors, list(word_list.ids)

    def states(self, words: Tensor) -> Tensor:
        assert isinstance(self.network, Teacher)
        rows = [self.vectors[tuple(self.words[word] for word in row if word)] for row in words.tolist()]
        vectors = nn.utils.rnn.pad_sequence(rows, batch_first=True).to(words.device).float()
        return self.network.read(self.pieces(words), vectors, words != 0)
