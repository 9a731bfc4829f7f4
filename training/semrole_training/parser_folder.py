"""A network as the folder that `semrole train --parser` takes and `semrole export` writes: named int8 tensors.

docs/models.md describes the tensors.
"""

import json
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from .encoder import Linear, Size
from .files import replacing
from .labels import Labels
from .network import Network
from .pieces import Vocabulary

DESCRIPTION, TOKENIZER, TENSORS = "parser.json", "tokenizer.json", "network.safetensors"

LARGEST_WEIGHT = 63
"""Processors without VNNI add two byte products in 16 bits, which larger weights would overflow."""

LARGE_TABLES = ("encoder.pieces", "senses.keys", "senses.values")


def write_folder(network: Network, folder: Path) -> None:
    tensors = {name: value.detach().float().cpu().contiguous() for name, value in network.named_parameters()}
    for name, module in network.named_modules():
        if isinstance(module, Linear):
            if module.bounds is None:
                raise ValueError("this network was trained with --teacher, so it cannot be quantised")
            low, high = module.bounds
            step = (high - low) / 255
            tensors[f"{name}.input_scale"] = torch.tensor([step])
            tensors[f"{name}.input_zero"] = torch.tensor([round(-low / step)], dtype=torch.uint8)
        if isinstance(module, Linear) or name.endswith(LARGE_TABLES):
            rows = quantise_rows(tensors[f"{name}.weight"], LARGEST_WEIGHT if isinstance(module, Linear) else 127)
            tensors[f"{name}.weight"], tensors[f"{name}.weight_scale"] = rows

    size, vocabulary = network.size, asdict(network.vocabulary)
    with replacing(folder / TENSORS) as partial:
        save_file(tensors, partial, {key: str(getattr(size, key)) for key in ("heads", "activation", "epsilon")})
    (folder / TOKENIZER).write_text(vocabulary.pop("tokenizer"), encoding="utf-8")
    (folder / DESCRIPTION).write_text(json.dumps({**asdict(network.labels), **vocabulary}), encoding="utf-8")


def quantise_rows(weights: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = weights.abs().amax(1).clamp(min=1e-8) / largest
    return (weights / scales[:, None]).round().to(torch.int8), scales


def readable_tokenizer(text: str) -> str:
    """Rust stores version 2.0 of the file, which `transformers` cannot read. For WordPiece only the number differs."""
    description = json.loads(text)
    if description["version"] != "1.0" and description["model"]["type"] != "WordPiece":
        raise ValueError("only a model with a WordPiece tokenizer can be trained further; name its .pt file instead")
    return json.dumps(description | {"version": "1.0"}, ensure_ascii=False)


def read_folder(folder: Path) -> Network:
    description = json.loads((folder / DESCRIPTION).read_text("utf-8"))
    description["tokenizer"] = readable_tokenizer((folder / TOKENIZER).read_text("utf-8"))
    with safe_open(folder / TENSORS, "pt") as file:
        metadata, names = file.metadata(), file.keys()
        state: dict[str, Any] = {name: file.get_tensor(name) for name in names}
    for module in [name.removesuffix(".weight_scale") for name in names if name.endswith(".weight_scale")]:
        state[f"{module}.weight"] = state[f"{module}.weight"] * state.pop(f"{module}.weight_scale")[:, None]
        if f"{module}.input_scale" in state:
            step, zero = float(state.pop(f"{module}.input_scale")), int(state.pop(f"{module}.input_zero"))
            state[f"{module}._extra_state"] = (-zero * step, (255 - zero) * step)

    pieces, width = state["encoder.pieces.weight"].shape
    size = Size(
        vocabulary=pieces,
        positions=len(state["encoder.positions.weight"]),
        width=width,
        inner=len(state["encoder.layers.0.expand.bias"]),
        heads=int(metadata["heads"]),
        layers=sum(name.endswith(".expand.bias") for name in names),
        activation=metadata["activation"],
        epsilon=float(metadata["epsilon"]),
    )
    vocabulary = Vocabulary(**{f.name: description[f.name] for f in fields(Vocabulary) if f.name in description})
    network = Network(size, Labels.from_dict(description), vocabulary)
    network.load_state_dict(state)
    return network.eval()
