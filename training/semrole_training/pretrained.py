"""Starting a network from a published BERT-style encoder, thinned if asked."""

import json
from dataclasses import dataclass, replace
from typing import Any

import torch
from tokenizers import Tokenizer, normalizers
from torch import Tensor

from .encoder import REACH, Size
from .labels import Labels
from .network import Network
from .pieces import Vocabulary

# Per family: query, key, value, merge, attention norm, expand, contract, output norm.
BERT = (
    "encoder.layer.{}.",
    "attention.self.query attention.self.key attention.self.value attention.output.dense"
    " attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm",
)
DISTILBERT = (
    "transformer.layer.{}.",
    "attention.q_lin attention.k_lin attention.v_lin attention.out_lin"
    " sa_layer_norm ffn.lin1 ffn.lin2 output_layer_norm",
)
MPNET = (
    "encoder.layer.{}.",
    "attention.attn.q attention.attn.k attention.attn.v attention.attn.o"
    " attention.LayerNorm intermediate.dense output.dense output.LayerNorm",
)


@dataclass(frozen=True)
class Thinning:
    """How the network departs from the published encoder. `None` keeps the published value."""

    layers: int | None = None
    inner: int | None = None
    width: int | None = None
    """Another width, or number of heads, keeps only the embeddings; the layers start afresh."""
    heads: int | None = None
    activation: str | None = None
    bare: bool = False
    """Leave out the marks such as [CLS] and [SEP] around each sentence."""


def from_pretrained(name: str, labels: Labels, thinning: Thinning, dropout: float) -> Network:
    from transformers import AutoModel, AutoTokenizer  # slow to import, and only needed here

    model = AutoModel.from_pretrained(name)
    published, state = read_encoder(model)
    changes = {key: value for key, value in vars(thinning).items() if key != "bare" and value is not None}
    size = replace(published, **changes)
    network = Network(size, labels, read_vocabulary(AutoTokenizer.from_pretrained(name), thinning.bare), dropout)
    same_layers = (size.width, size.heads) == (published.width, published.heads)
    state = keep_layers(state, published, size) if same_layers else keep_embeddings(state, size)
    encoder = network.encoder
    encoder.load_state_dict(encoder.state_dict() | state)
    return network


def read_vocabulary(published: Any, bare: bool) -> Vocabulary:
    description = json.loads(published.backend_tokenizer.to_str())
    # Without these, a user's literal "[SEP]" is spelt like any other word.
    description |= {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    if (description["pre_tokenizer"] or {}).get("type") == "ByteLevel":
        description["pre_tokenizer"]["add_prefix_space"] = True
    tokenizer = Tokenizer.from_str(json.dumps(description))
    plain = {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "``": '"', "''": '"', "\u2026": "..."}
    steps: list[Any] = [normalizers.Replace(mark, replacement) for mark, replacement in plain.items()]
    steps.append(normalizers.NFKC())  # ligatures and full-width letters
    tokenizer.normalizer = normalizers.Sequence(steps + ([tokenizer.normalizer] if tokenizer.normalizer else []))
    prefix, suffix = ([], []) if bare else ([published.cls_token_id], [published.sep_token_id])
    return Vocabulary(tokenizer.to_str(), published.unk_token_id, prefix, suffix)


def read_encoder(model: Any) -> tuple[Size, dict[str, Tensor]]:
    """Rename a `transformers` model's weights to those of `Encoder`."""
    weights, config = model.state_dict(), model.config
    pieces = weights.get("embeddings.word_embeddings.weight")
    known = [(p, n.split()) for p, n in (BERT, DISTILBERT, MPNET) if f"{p.format(0)}{n.split()[0]}.weight" in weights]
    absolute = "embeddings.position_embeddings.weight" in weights
    if not known or not absolute or pieces is None or pieces.shape[1] != config.hidden_size:
        raise ValueError(f"{config.model_type} is not laid out like BERT, RoBERTa, DistilBERT or MPNet")
    prefix, (query, key, value, *others) = known[0]

    # RoBERTa and MPNet count positions from just after the padding id.
    skipped = getattr(model.embeddings, "padding_idx", -1) + 1
    positions = weights["embeddings.position_embeddings.weight"][skipped:]
    if (types := weights.get("embeddings.token_type_embeddings.weight")) is not None:
        positions = positions + types[0]
    state = {"pieces.weight": pieces, "positions.weight": positions}
    if (buckets := weights.get("encoder.relative_attention_bias.weight")) is not None:
        state["distances.table"] = buckets[model.encoder.relative_position_bucket(torch.arange(-REACH, REACH + 1))]
    for part in ("weight", "bias"):
        state[f"norm.{part}"] = weights[f"embeddings.LayerNorm.{part}"]
        for layer in range(config.num_hidden_layers):
            theirs, ours = prefix.format(layer), f"layers.{layer}."
            state[f"{ours}project.{part}"] = torch.cat([weights[f"{theirs}{n}.{part}"] for n in (query, key, value)])
            for our, their in zip(
                ["merge", "attention_norm", "expand", "contract", "output_norm"], others, strict=True
            ):
                state[f"{ours}{our}.{part}"] = weights[f"{theirs}{their}.{part}"]

    inner, epsilon = len(state["layers.0.expand.bias"]), getattr(config, "layer_norm_eps", 1e-12)
    heads, layers = config.num_attention_heads, config.num_hidden_layers
    return Size(len(pieces), len(positions), config.hidden_size, inner, heads, layers, epsilon=epsilon), state


def keep_layers(state: dict[str, Tensor], published: Size, size: Size) -> dict[str, Tensor]:
    """Keep the lowest layers, where the syntax is, and in each the inner units with the largest weights."""
    if size.layers > published.layers or size.inner > published.inner:
        raise ValueError(f"the encoder has only {published.layers} layers of {published.inner} inner units")
    kept = {name: v for name, v in state.items() if not name.startswith("layers.") or layer_of(name) < size.layers}
    for layer in range(size.layers):
        expand, contract = f"layers.{layer}.expand.", f"layers.{layer}.contract.weight"
        strength = kept[expand + "weight"].norm(dim=1) * kept[contract].norm(dim=0)
        units = strength.topk(size.inner).indices.sort().values
        kept |= {expand + part: kept[expand + part][units] for part in ("weight", "bias")}
        kept[contract] = kept[contract][:, units]
    return kept


def layer_of(name: str) -> int:
    return int(name.split(".")[1])


def keep_embeddings(state: dict[str, Tensor], size: Size) -> dict[str, Tensor]:
    """Project the embeddings on their principal axes."""
    pieces = state["pieces.weight"] - state["pieces.weight"].mean(0)
    if size.width > pieces.shape[1]:
        raise ValueError(f"the encoder is only {pieces.shape[1]} wide")
    axes = torch.linalg.eigh(pieces.T @ pieces).eigenvectors[:, -size.width :]
    positions = state["positions.weight"] - state["positions.weight"].mean(0)
    # Heads that start afresh look around them: each fades with distance at its own rate, half of them per side.
    distance = torch.arange(-REACH, REACH + 1.0)[:, None]
    rates = 2.0 ** -(torch.arange(size.heads) // 2 * 12 / size.heads)
    sides = torch.arange(size.heads) % 2 * 2 - 1
    table = -(distance - sides).abs() * rates
    return {"pieces.weight": pieces @ axes, "positions.weight": positions @ axes, "distances.table": table}
