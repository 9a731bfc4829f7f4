"""Scores on the dev sentences while a network trains."""

from collections import Counter
from collections.abc import Iterator

import torch
from torch import Tensor

from .batches import CERTAIN, Batch
from .network import half_precision
from .scorer import Scorer
from .teach import annotate

Decisions = set[tuple[int, ...]]


def report(scorer: Scorer, dev: list[Batch], device: torch.device) -> str:
    """F1 of the decisions that are more likely than not. This only follows a run; `semrole eval` gives the figures."""
    was_training = scorer.network.training
    scorer.network.eval()
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for gold in (batch.to(device) for batch in dev):
        with half_precision(device):
            found = annotate([scorer], gold.words, {name: frames.predicates for name, frames in gold.frames.items()})
        for (name, wanted), (_, given) in zip(decisions(gold), decisions(found), strict=True):
            if wanted:
                right[name] += 2 * len(wanted & given)
                total[name] += len(wanted) + len(given)
    scorer.network.train(was_training)
    return "  ".join(f"{name} {100 * right[name] / count:.2f}" for name, count in total.items())


def decisions(batch: Batch) -> Iterator[tuple[str, Decisions]]:
    yield "tags", likely(batch.tags)
    yield "phrases", likely(batch.phrases)
    for name, frames in batch.frames.items():
        no_predicate = {row[:2] for row in likely(frames.numbers) if row[2] == 0}
        yield f"{name}: predicates", {tuple(row) for row in frames.numbers[:, :2].tolist()} - no_predicate
        yield f"{name}: numbers", {row for row in likely(frames.numbers) if row[2]}
        yield f"{name}: senses", {tuple(row[:3]) for row in frames.predicates.tolist() if row[2]}
        yield f"{name}: arguments", likely(frames.arguments)


def likely(table: Tensor) -> Decisions:
    return set(map(tuple, table[table[:, -1] > CERTAIN / 2, :-1].tolist()))
