"""Writing a network as the folder that `semrole train --parser` takes: int8 ONNX graphs and their description."""

import json
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.export import Dim

from .encoder import Attention, Linear
from .network import Network

LARGEST_WEIGHT = 63
"""Processors without VNNI add two byte products in 16 bits, which larger weights would overflow."""


class IntegerLinear(nn.Module):
    """`Linear` as a product of bytes: one fixed scale for the input, and one per output for the weights."""

    def __init__(self, linear: Linear) -> None:
        super().__init__()
        if linear.bounds is None:
            raise ValueError("this network was trained with --teacher, so it cannot be quantised")
        low, high = linear.bounds
        step = (high - low) / 255
        weights, scales = quantise_rows(linear.weight, LARGEST_WEIGHT)
        self.step = nn.Buffer(torch.tensor(step))
        self.zero = nn.Buffer(torch.tensor(round(-low / step), dtype=torch.uint8))
        self.weights = nn.Buffer(weights.T.contiguous())
        self.weights_zero = nn.Buffer(torch.tensor(0, dtype=torch.int8))
        self.scales = nn.Buffer(scales * step)
        self.bias = nn.Buffer(linear.bias.detach())

    def forward(self, x: Tensor) -> Tensor:
        x = operator("QuantizeLinear", [x, self.step, self.zero], torch.uint8, x.shape[-1])
        x = operator("MatMulInteger", [x, self.weights, self.zero, self.weights_zero], torch.int32, len(self.bias))
        return x.float() * self.scales + self.bias


class IntegerEmbedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        rows, scales = quantise_rows(embedding.weight, 127)
        self.rows, self.scales = nn.Buffer(rows), nn.Buffer(scales[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.rows).float() * nn.functional.embedding(ids, self.scales)


class FusedAttention(Attention):
    def forward(self, packed: Tensor, bias: Tensor) -> Tensor:
        query, key, value = packed.chunk(3, dim=2)
        return torch.onnx.ops.attention(query, key, value, bias, q_num_heads=self.heads, kv_num_heads=self.heads)[0]


def operator(name: str, inputs: list[Tensor], dtype: torch.dtype, width: int) -> Tensor:
    return torch.onnx.ops.symbolic(f"::{name}", inputs, dtype=dtype, shape=[*inputs[0].shape[:-1], width])


def quantise_rows(weights: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = weights.detach().abs().amax(1).clamp(min=1e-8) / largest
    return (weights.detach() / scales[:, None]).round().to(torch.int8), scales


def quantised(network: Network) -> Network:
    network = deepcopy(network).cpu().eval()
    for name, module in list(network.named_modules()):
        if isinstance(module, Linear):
            network.set_submodule(name, IntegerLinear(module))
        elif isinstance(module, Attention):
            network.set_submodule(name, FusedAttention(module.heads))
        elif isinstance(module, nn.ReLU):
            # The next layer's bytes start at zero, so quantising does the same.
            network.set_submodule(name, nn.Identity())
    network.set_submodule("words.encoder.pieces", IntegerEmbedding(network.words.encoder.pieces))
    return network


def export(network: Network, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network = quantised(network)

    def ids(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.int64)

    sentences, states = Dim("sentences"), (torch.zeros(7, network.size.width), {0: Dim("states")})
    per_piece, per_span = {0: sentences, 1: Dim("pieces")}, {0: Dim("spans")}
    words = {"pieces": (ids(2, 5), per_piece), "shapes": (ids(2, 5), per_piece)}
    words["starts"] = (ids(2, 3), {0: sentences, 1: Dim("words")})
    write_graph(network.words, words, ["states", "tags", "senses", "pairs"], folder / "words.onnx")
    write_graph(
        network.phrases, {"states": states, "spans": (ids(5, 2), per_span)}, ["scores"], folder / "phrases.onnx"
    )
    write_graph(network.roles, {"states": states, "spans": (ids(5, 3), per_span)}, ["scores"], folder / "roles.onnx")

    vocabulary = asdict(network.vocabulary)
    (folder / "tokenizer.json").write_text(vocabulary.pop("tokenizer"), encoding="utf-8")
    description = {**asdict(network.labels), **vocabulary, "positions": network.size.positions}
    (folder / "parser.json").write_text(json.dumps(description), encoding="utf-8")


def write_graph(
    module: nn.Module, inputs: dict[str, tuple[Tensor, dict[int, Dim]]], outputs: list[str], path: Path
) -> None:
    examples, dimensions = zip(*inputs.values(), strict=True)
    program = torch.onnx.export(
        module.eval(),
        examples,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_shapes=dimensions,
        opset_version=23,
        verbose=False,
    )
    assert program is not None
    # The exporter notes each node's source line, with the paths of this machine.
    for node in program.model.graph:
        node.metadata_props.clear()
    program.save(path, external_data=False)
