"""From words to the encoder's word pieces. `crates/network` does the same at labelling time."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor


@dataclass(frozen=True)
class Vocabulary:
    tokenizer: str
    """The text of a `tokenizer.json`, which is run on each word alone."""
    unknown: int
    prefix: list[int]
    suffix: list[int]
    pieces_per_word: int = 6
    """The rest of a longer word, such as an address, tells nothing about its syntax."""
    window: int = 256
    """The most pieces that the network has learnt to read at once. Rust reads longer sentences in windows."""


class Inputs(NamedTuple):
    pieces: Tensor
    shapes: Tensor
    starts: Tensor
    padding: Tensor


def shape(word: str) -> int:
    """1 without capitals, 2 for `Word`, 3 for `WORD`, 4 for `wOrd`."""
    if not any(map(str.isupper, word)):
        return 1
    if not any(map(str.islower, word)):
        return 3
    return 2 if word[0].isupper() else 4


class PieceTable:
    """Holds the pieces of every distinct word, so that a batch is cut into pieces by a few tensor operations."""

    def __init__(self, vocabulary: Vocabulary, words: list[str], device: torch.device) -> None:
        """`words[0]` stands for padding."""
        most = vocabulary.pieces_per_word
        encoded = Tokenizer.from_str(vocabulary.tokenizer).encode_batch(words[1:], add_special_tokens=False)
        spellings = [[], *(word.ids[:most] or [vocabulary.unknown] for word in encoded)]
        self.vocabulary = vocabulary
        self.counts = torch.tensor([len(ids) for ids in spellings], device=device)
        self.pieces = torch.tensor([ids + [0] * (most - len(ids)) for ids in spellings], device=device)
        self.shapes = torch.tensor([0, *map(shape, words[1:])], device=device)

    def __call__(self, words: Tensor) -> Inputs:
        prefix, suffix = self.vocabulary.prefix, self.vocabulary.suffix
        counts = self.counts[words]
        ends = counts.cumsum(1) + len(prefix)
        starts, totals = ends - counts, ends[:, -1:]
        length = int(totals.max()) + len(suffix)

        # Unused slots land in a spare last column, which is then cut off.
        slot = torch.arange(self.pieces.shape[1], device=words.device)
        places = torch.where(slot < counts[:, :, None], starts[:, :, None] + slot, length)
        blank = words.new_zeros(len(words), length + 1)
        pieces = blank.scatter(1, places.flatten(1), self.pieces[words].flatten(1))[:, :length]
        shapes = blank.scatter(1, places[:, :, 0], self.shapes[words])[:, :length]
        for offset, piece in enumerate(prefix):
            pieces[:, offset] = piece
        for offset, piece in enumerate(suffix):
            pieces = pieces.scatter(1, totals + offset, piece)

        rows = torch.arange(len(words), device=words.device)[:, None] * length
        padding = torch.arange(length, device=words.device) >= totals + len(suffix)
        return Inputs(pieces, shapes, rows + starts.clamp(max=length - 1), padding)
