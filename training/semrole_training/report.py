"""Scores on the dev sentences while a network trains."""

from collections import Counter

import torch
from torch import Tensor

from .batches import CERTAIN, Batch
from .network import Network, half_precision
from .pieces import Speller
from .teach import annotate


def report(network: Network, speller: Speller, dev: list[Batch], device: torch.device) -> str:
    """F1 of the decisions that are more likely than not. This only follows a run; `semrole eval` gives the figures."""
    if not dev:
        return "no dev sentences"
    network.eval()
    counts: Counter[tuple[str, str]] = Counter()
    names = ("tags", "senses", "phrases", "arguments")
    for gold in (batch.to(device) for batch in dev):
        with half_precision(device):
            found = annotate([(network, speller)], gold.words, gold.predicates)
        for name in names:
            wanted, given = (decisions(getattr(batch, name), name) for batch in (gold, found))
            counts.update({(name, "right"): 2 * len(wanted & given), (name, "all"): len(wanted) + len(given)})
    network.train()
    return "  ".join(f"{name} {100 * counts[name, 'right'] / max(counts[name, 'all'], 1):.2f}" for name in names)


def decisions(table: Tensor, name: str) -> set[tuple[int, ...]]:
    likely = table[:, -1] > CERTAIN / 2
    if name == "senses":
        likely &= table[:, -2] != 0
    return set(map(tuple, table[likely, :-1].tolist()))
