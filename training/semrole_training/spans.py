"""Scoring a batch's spans as phrases and as arguments, for the loss and for lessons alike."""

import torch
from torch import Tensor, nn

from .network import ARGUMENT, FIRST, LAST, Network, WordScores

CANDIDATES = 12
"""The spans per predicate that the role head sees."""


def proposal_scores(pairs: Tensor, predicates: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """Return each span's log odds of being an argument, `[predicates, words, words]`, and which spans may be one."""
    sentence, at = predicates.unbind(1)
    pairs = pairs.float()
    scores = pairs[sentence, ARGUMENT] + pairs[sentence, FIRST, at][:, :, None] + pairs[sentence, LAST, at][:, None, :]
    position, at = torch.arange(pairs.shape[-1], device=pairs.device), at[:, None, None]
    beside = (position[None, None, :] < at) | (position[None, :, None] > at)
    return scores, span_mask(lengths[sentence], pairs.shape[-1]) & beside


def span_mask(lengths: Tensor, words: int) -> Tensor:
    """Which (first, last) pairs are spans, `[sentences, words, words]`."""
    position = torch.arange(words, device=lengths.device)
    return (position[:, None] <= position[None, :]) & (position < lengths[:, None])[:, None, :]


def best_spans(rank: Tensor, possible: Tensor) -> Tensor:
    """Each predicate's candidates, as first * words + last. In a short sentence some are not possible."""
    return rank.masked_fill(~possible, -1e4).flatten(1).topk(min(CANDIDATES, rank.shape[1] ** 2)).indices


def phrase_scores(network: Network, scores: WordScores, spans: Tensor) -> Tensor:
    """Score the labels of (sentence, first, last) rows."""
    flat = spans[:, :1] * scores.states.shape[1] + spans[:, 1:]
    result: Tensor = network.phrases(scores.states.flatten(0, 1), flat)
    return result.float()


def role_scores(network: Network, scores: WordScores, predicates: Tensor, proposals: Tensor, chosen: Tensor) -> Tensor:
    """Log probabilities `[predicates, chosen, 1 + roles]`, "no role" first, of spans given as first * words + last."""
    words = scores.states.shape[1]
    spans = torch.stack([predicates[:, 1:].expand_as(chosen), chosen // words, chosen % words], dim=2)
    spans = spans + (predicates[:, 0] * words)[:, None, None]
    odds: Tensor = network.roles(scores.states.flatten(0, 1), spans.flatten(0, 1)).float().unflatten(0, chosen.shape)
    odds = odds + proposals.flatten(1).gather(1, chosen)[:, :, None]
    return nn.functional.pad(odds, (1, 0)).log_softmax(2)
