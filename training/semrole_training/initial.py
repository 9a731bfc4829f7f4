"""Starting from a network that semrole has trained."""

import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from .batches import places
from .encoder import Linear
from .heads import Words
from .labels import Labels
from .network import Network
from .parser_folder import TENSORS, read_folder
from .pretrained import Thinning, keep_layers

NEW_ROLE_ODDS = -3.0
"""A new role's log odds on every span. From the old roles' mean, which is far lower, a small corpus cannot lift it."""


def load_network(source: str) -> Network:
    """A `.pt` file from `train`, or whatever `semrole export` takes: a model's name or file, or a parser folder."""
    if source.endswith(".pt"):
        return Network.load(Path(source))
    if (Path(source) / TENSORS).exists():
        return read_folder(Path(source))
    with tempfile.TemporaryDirectory() as folder:
        try:
            run = subprocess.run(["semrole", "export", source, "--out", folder], capture_output=True, text=True)
        except FileNotFoundError:
            raise ValueError(f"reading {source} needs the command `semrole`; install it, or add it to PATH") from None
        if run.returncode:
            raise ValueError(run.stderr.strip().removeprefix("error: "))
        return read_folder(Path(folder))


@torch.no_grad()
def from_network(old: Network, labels: Labels, thinning: Thinning, dropout: float) -> Network:
    """A copy with these labels. Classes and senses that `old` has keep their weights, wherever they now stand."""
    if thinning.width or thinning.heads or thinning.activation or thinning.bare:
        raise ValueError("a network from --init can be thinned only with --layers and --inner")
    size = replace(old.size, layers=thinning.layers or old.size.layers, inner=thinning.inner or old.size.inner)
    new = Network(size, labels, old.vocabulary, dropout)
    new.encoder.load_state_dict(keep_layers(old.encoder.state_dict(), old.size, size))
    copy(new.words, old.words, {"project": word_rows(new.words, labels.tags, old.labels.tags)})
    copy(new.phrases, old.phrases, {"output": rows_of(labels.phrases, old.labels.phrases)})

    known = {inventory.name: inventory for inventory in old.labels.inventories}
    for ours in labels.inventories:
        # A new inventory starts from the first one's heads, which know what an argument is.
        theirs = known.get(ours.name, old.labels.inventories[0])
        heads, source = new.heads(ours.name), old.heads(theirs.name)
        copy(heads.words, source.words, {"project": word_rows(heads.words, ours.numbers, theirs.numbers)})
        copy(heads.roles, source.roles, {"output": (roles := rows_of(ours.roles, theirs.roles))})
        heads.roles.output.weight[roles < 0], heads.roles.output.bias[roles < 0] = 0.0, NEW_ROLE_ODDS
        if ours.name not in known:
            unbind(heads)
        elif heads.senses is not None and source.senses is not None:
            copy(heads.senses, source.senses, dict.fromkeys(["keys", "values"], rows_of(ours.senses, theirs.senses)))
    return new


def unbind(module: torch.nn.Module) -> None:
    """Drop the bounds of inputs that will no longer be what they were."""
    for layer in module.modules():
        if isinstance(layer, Linear):
            layer.bounds = None


def rows_of(names: list[str], old_names: list[str]) -> Tensor:
    """For each name its old row, or -1."""
    old_rows = places(old_names)
    return torch.tensor([old_rows.get(name, -1) for name in names], dtype=torch.long)


def word_rows(head: Words, names: list[str], old_names: list[str]) -> Tensor:
    """The rows of the pair scores follow those of the classes."""
    return torch.cat([rows_of(names, old_names), torch.arange(sum(head.parts[1:])) + len(old_names)])


def copy(new: torch.nn.Module, old: torch.nn.Module, rows: dict[str, Tensor]) -> None:
    """Copy all weights. The layers named in `rows` take each row from the old one given there.

    A row without one starts as the mean of the old rows. Its class is then unlikely, where a random row would win.
    """
    state = old.state_dict()
    for name, value in state.items():
        if isinstance(value, Tensor) and (source := rows.get(name.partition(".")[0])) is not None:
            state[name] = torch.cat([value, value.mean(0, keepdim=True)])[source]
    new.load_state_dict(state)


@torch.no_grad()
def blend(network: Network, start: Network, share: float) -> None:
    """Move the weights this share of the way back to those that the network was trained from.

    What it has learnt mostly stays, and some of what it has forgotten returns.
    """
    earlier = dict(from_network(start, network.labels, Thinning(), 0.0).named_parameters())
    had_senses = {each.name for each in start.labels.inventories if each.senses}
    for name, weights in network.named_parameters():
        if ".senses." not in name or name.split(".")[1] in had_senses:
            weights.lerp_(earlier[name], share)
