"""A BERT-style encoder, defined here so that it can be thinned and run in integers."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

SHAPES = 5
"""The number of word shapes that `pieces.shape` tells apart, counting 0 for a word's later pieces."""

REACH = 128
"""Distances beyond this many positions share one learned bias."""


@dataclass(frozen=True)
class Size:
    vocabulary: int
    positions: int
    width: int
    inner: int
    heads: int
    layers: int
    activation: str = "gelu"
    epsilon: float = 1e-12


class Linear(nn.Linear):
    """A layer whose input can be held within fixed bounds, so that it maps to bytes with a fixed scale.

    A scale measured per batch would make a sentence's labels depend on its neighbours.
    """

    bounds: tuple[float, float] | None = None

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(functional.hardtanh(x, *self.bounds) if self.bounds else x)

    def get_extra_state(self) -> tuple[float, float] | None:
        return self.bounds

    def set_extra_state(self, state: tuple[float, float] | None) -> None:
        self.bounds = state


class DistanceBias(nn.Module):
    """One learned score per channel and signed distance, as a `[channels, length, length]` table."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.zeros(2 * REACH + 1, channels))

    def forward(self, length: int) -> Tensor:
        position = torch.arange(length, device=self.table.device)
        distance = (position[None, :] - position[:, None]).clamp(-REACH, REACH) + REACH
        return functional.embedding(distance, self.table).permute(2, 0, 1).contiguous()

    def masked(self, padding: Tensor) -> Tensor:
        """The table for each sentence of a batch, in which nothing attends to padding."""
        return torch.where(padding[:, None, None, :], -1e4, self(padding.shape[1])[None])


class Packing:
    """Moves between a padded batch and its real pieces alone. Padding would be a third of the layers' work."""

    def __init__(self, padding: Tensor) -> None:
        self.shape, self.real = padding.shape, (~padding).flatten().nonzero()[:, 0]

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.real)

    def pad(self, packed: Tensor) -> Tensor:
        blank = packed.new_zeros(self.shape.numel(), packed.shape[1])
        return blank.index_copy_(0, self.real, packed).view(*self.shape, -1)


class Attention(nn.Module):
    """Multi-head attention over queries, keys and values that lie side by side in the last dimension."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def forward(self, qkv: Tensor, bias: Tensor) -> Tensor:
        query, key, value = torch.unflatten(qkv, 2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(query, key, value, bias.to(query.dtype))
        return mixed.transpose(1, 2).flatten(2)


class Layer(nn.Module):
    def __init__(self, size: Size, dropout: float) -> None:
        super().__init__()
        self.project = Linear(size.width, 3 * size.width)
        self.attention = Attention(size.heads)
        self.merge = Linear(size.width, size.width)
        self.attention_norm = nn.LayerNorm(size.width, size.epsilon)
        self.expand = Linear(size.width, size.inner)
        self.activation = {"gelu": nn.GELU, "relu": nn.ReLU}[size.activation]()
        self.contract = Linear(size.inner, size.width)
        self.output_norm = nn.LayerNorm(size.width, size.epsilon)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, bias: Tensor, packing: Packing) -> Tensor:
        mixed = packing.pack(self.attention(packing.pad(self.project(x)), bias))
        x = self.attention_norm(x + self.dropout(self.merge(mixed)))
        output: Tensor = self.output_norm(x + self.dropout(self.contract(self.activation(self.expand(x)))))
        return output


class Encoder(nn.Module):
    def __init__(self, size: Size, dropout: float) -> None:
        super().__init__()
        self.pieces = nn.Embedding(size.vocabulary, size.width)
        self.positions = nn.Embedding(size.positions, size.width)
        # Shapes give an uncased vocabulary its capitals back, and mark where words begin.
        self.shapes = nn.Embedding(SHAPES, size.width)
        nn.init.zeros_(self.shapes.weight)
        self.norm = nn.LayerNorm(size.width, size.epsilon)
        self.distances = DistanceBias(size.heads)
        self.layers = nn.ModuleList(Layer(size, dropout) for _ in range(size.layers))
        self.dropout = nn.Dropout(dropout)

    def embed(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        """Map `[sentences, length]` ids to `[sentences, length, width]`."""
        position = torch.arange(pieces.shape[1], device=pieces.device).clamp(max=self.positions.num_embeddings - 1)
        x: Tensor = self.dropout(self.norm(self.pieces(pieces) + self.shapes(shapes) + self.positions(position)))
        return x

    def forward(self, x: Tensor, padding: Tensor, layers: slice) -> Tensor:
        """Run some of the layers."""
        bias, packing = self.distances.masked(padding), Packing(padding)
        x = packing.pack(x)
        for layer in self.layers[layers]:
            x = layer(x, bias, packing)
        return packing.pad(x)
