"""The encoder with its heads, and the file that holds them in floats."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .corpus import PROPBANK
from .encoder import Encoder, Size
from .files import replacing
from .frozen import FrozenLayers
from .heads import InventoryHeads, Phrases, Words
from .labels import Labels
from .pieces import Inputs, Vocabulary


class Network(nn.Module):
    def __init__(self, size: Size, labels: Labels, vocabulary: Vocabulary, dropout: float = 0.0) -> None:
        super().__init__()
        self.size, self.labels, self.vocabulary = size, labels, vocabulary
        hidden = min(size.width, 512)
        self.encoder = Encoder(size, dropout)
        # Its classes are the tags, and its one channel says whether the words from i to j are a phrase.
        self.words = Words(size.width, len(labels.tags), channels=1)
        self.phrases = Phrases(size.width, hidden // 2, len(labels.phrases))
        heads = {each.name: InventoryHeads(size.width, hidden, each, dropout) for each in labels.inventories}
        self.inventories = nn.ModuleDict(heads)
        self.frozen: FrozenLayers | None = None

    def forward(self, inputs: Inputs) -> Tensor:
        """A vector per word, `[sentences, words, width]`: that of its first piece."""
        if self.frozen:
            pieces = self.encoder(self.frozen(inputs), inputs.padding, slice(self.frozen.count, None))
        else:
            pieces = self.encoder(self.encoder.embed(inputs.pieces, inputs.shapes), inputs.padding, slice(None))
        return nn.functional.embedding(inputs.starts, pieces.flatten(0, 1))

    def heads(self, inventory: str) -> InventoryHeads:
        heads = self.inventories[inventory]
        assert isinstance(heads, InventoryHeads)
        return heads

    def save(self, path: Path) -> None:
        """Write the network in half precision, replacing `path` only once the new file is whole."""
        state = {name: v.half() if isinstance(v, Tensor) else v for name, v in self.state_dict().items()}
        parts = {"size": asdict(self.size), "labels": asdict(self.labels), "vocabulary": asdict(self.vocabulary)}
        save_whole({**parts, "state": state}, path)

    @classmethod
    def load(cls, path: Path) -> "Network":
        saved = torch.load(path, map_location="cpu")
        if "inventories" not in saved["labels"]:
            saved = from_first_release(saved)
        network = cls(Size(**saved["size"]), Labels.from_dict(saved["labels"]), Vocabulary(**saved["vocabulary"]))
        network.load_state_dict(saved["state"])
        return network.eval()


def from_first_release(saved: Any) -> Any:
    """Release 0.1 had one inventory, which shared a layer with the tags and phrases. Their rows came first."""
    names, ours = saved["labels"], f"inventories.{PROPBANK}."
    inventory = {"name": PROPBANK, "numbers": names["senses"], "roles": names["roles"]}
    state = {}
    for name, value in saved["state"].items():
        if name in ("words.project.weight", "words.project.bias"):
            pair = (len(value) - len(names["tags"]) - len(names["senses"])) // 8
            parts = value.split([len(names["tags"]), len(names["senses"]), pair, 3 * pair, pair, 3 * pair])
            state[name], state[ours + name] = torch.cat(parts[0::2]), torch.cat(parts[1::2])
        elif name == "words.distances.table":
            state[name], state[ours + name] = value[:, :1], value[:, 1:]
        elif name == "words.project._extra_state":
            state[name] = state[ours + name] = value
        else:
            state[ours + name if name.startswith("roles.") else name.removeprefix("words.")] = value
    labels = {"tags": names["tags"], "phrases": names["phrases"], "inventories": [inventory]}
    return {**saved, "labels": labels, "state": state}


def save_whole(value: object, path: Path) -> None:
    with replacing(path) as partial:
        torch.save(value, partial)


def half_precision(device: torch.device) -> torch.autocast:
    """A processor without bf16 instructions would emulate them, at a fraction of its speed in f32."""
    is_native = device.type != "cpu" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=is_native)
