"""Holding the encoder's lowest layers fixed, which saves their backward pass and all but one forward pass."""

import torch
from torch import Tensor, nn

from .encoder import Encoder
from .pieces import Inputs


class FrozenLayers:
    """Freezes the embeddings and the lowest `count` layers, and remembers what they make of each sentence."""

    def __init__(self, encoder: Encoder, count: int) -> None:
        if not 0 <= count <= len(encoder.layers):
            raise ValueError(f"the encoder has {len(encoder.layers)} layers, so {count} cannot be frozen")
        self.encoder, self.count = encoder, count
        self.seen: dict[bytes, Tensor] = {}
        encoder.requires_grad_(False)
        encoder.layers[count:].requires_grad_(True)
        for module in (encoder.dropout, *encoder.layers[:count].modules()):
            if isinstance(module, nn.Dropout):
                module.p = 0.0

    @torch.no_grad()
    def __call__(self, inputs: Inputs) -> Tensor:
        """The output of the last frozen layer, `[sentences, pieces, width]`."""
        lengths = (~inputs.padding).sum(1).tolist()
        spelt = torch.stack([inputs.pieces, inputs.shapes], dim=2).int().cpu().numpy()
        keys = [row[:length].tobytes() for row, length in zip(spelt, lengths, strict=True)]
        if new := [row for row, key in enumerate(keys) if key not in self.seen]:
            embedded = self.encoder.embed(inputs.pieces[new], inputs.shapes[new])
            vectors = self.encoder(embedded, inputs.padding[new], slice(self.count))
            self.seen |= {keys[row]: own[: lengths[row]].half() for row, own in zip(new, vectors, strict=True)}
        return nn.utils.rnn.pad_sequence([self.seen[key] for key in keys], batch_first=True).float()
