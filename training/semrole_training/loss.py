"""The training loss: a local cross-entropy for every decision, against gold labels or a teacher's probabilities."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .batches import CERTAIN, Batch
from .network import PHRASE, Network, WordScores
from .spans import best_spans, phrase_scores, proposal_scores, role_scores, span_mask

ROLE_WEIGHT = 2.0


def loss(network: Network, scores: WordScores, batch: Batch) -> Tensor:
    """The sum over the batch."""
    lengths = (batch.words != 0).sum(1)
    return (
        0.5 * word_loss(scores.tags, batch.tags)
        + word_loss(scores.senses, batch.senses)
        + 0.5 * phrase_loss(network, scores, batch.phrases, lengths)
        + ROLE_WEIGHT * role_loss(network, scores, batch, lengths)
    )


def word_loss(scores: Tensor, targets: Tensor) -> Tensor:
    sentence, word, label, weight = targets.unbind(1)
    wanted = scatter(scores.shape, (sentence, word, label), weight)
    return -(scores.float().log_softmax(2) * wanted).sum()


def phrase_loss(network: Network, scores: WordScores, targets: Tensor, lengths: Tensor) -> Tensor:
    sentence, first, last, label, weight = targets.unbind(1)
    odds = scores.pairs[:, PHRASE].float()
    wanted = scatter(odds.shape, (sentence, first, last), weight)
    parsed = wanted.amax((1, 2), keepdim=True) > 0
    spans = span_loss(odds, wanted, span_mask(lengths, odds.shape[1]) & parsed)
    names = phrase_scores(network, scores, targets[:, :3]).log_softmax(1).gather(1, label[:, None])[:, 0]
    return spans - (names * weight).sum() / CERTAIN


def role_loss(network: Network, scores: WordScores, batch: Batch, lengths: Tensor) -> Tensor:
    predicate, first, last, label, weight = batch.arguments.unbind(1)
    proposals, possible = proposal_scores(scores.pairs, batch.predicates, lengths)
    wanted = scatter(proposals.shape, (predicate, first, last), weight)

    # The right spans, then the likeliest wrong ones. Noise brings in others too, since a given tree may offer any.
    rank = proposals.detach() + 2 * torch.randn_like(proposals) + 100 * (wanted > 0) + 100 * wanted
    chosen = best_spans(rank, possible)
    found = role_scores(network, scores, batch.predicates, proposals, chosen)

    matches = chosen[predicate] == (first * rank.shape[1] + last)[:, None]
    roles = scatter(found.shape, (predicate, matches.int().argmax(1), label + 1), weight * matches.any(1))
    roles[:, :, 0] = (1 - roles.sum(2)).clamp(min=0)
    role_part = -((found * roles).sum(2) * possible.flatten(1).gather(1, chosen)).sum()
    return role_part + 0.5 * span_loss(proposals, wanted, possible)


def span_loss(odds: Tensor, wanted: Tensor, mask: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(odds, wanted.clamp(max=1), mask.float(), reduction="sum")


def scatter(shape: torch.Size, indices: tuple[Tensor, ...], weight: Tensor) -> Tensor:
    """The dense table of probabilities that these rows describe."""
    flat = indices[0]
    for size, index in zip(shape[1:], indices[1:], strict=True):
        flat = flat * size + index
    return torch.zeros(shape.numel(), device=weight.device).index_add_(0, flat, weight / CERTAIN).view(shape)
