"""The training loss: a local cross-entropy for every decision, against gold labels or a teacher's probabilities."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .batches import CERTAIN, Batch, Frames
from .scorer import FrameScores, Scorer, best_spans, span_mask

ROLE_WEIGHT = 2.0
SENSE_WEIGHT = 2.0

LATER_INVENTORY_WEIGHT = 0.4
"""A small encoder cannot serve two inventories as well as one, and the first is the default."""

SENSE_WITHHELD = 0.15
"""The share of predicates whose sense the role head is not told, so that it can do without, and doubts a wrong one."""


def loss(scorer: Scorer, batch: Batch) -> Tensor:
    """The sum over the batch."""
    states = scorer.states(batch.words)
    total = states.new_zeros(())
    if len(batch.tags) or len(batch.phrases):
        tags, pairs = scorer.network.words(states)
        total = 0.5 * (word_loss(tags, batch.tags) + phrase_loss(scorer, states, pairs[:, 0].float(), batch))
    for index, name in enumerate(scorer.network.inventories):
        if name in batch.frames:
            own = frame_loss(scorer.frames(name, batch.words, states), batch.frames[name])
            total = total + (LATER_INVENTORY_WEIGHT if index else 1.0) * own
    return total


def word_loss(scores: Tensor, targets: Tensor) -> Tensor:
    sentence, word, label, weight = targets.unbind(1)
    wanted = scatter(scores.shape, (sentence, word, label), weight)
    return -(scores.float().log_softmax(2) * wanted).sum()


def phrase_loss(scorer: Scorer, states: Tensor, odds: Tensor, batch: Batch) -> Tensor:
    sentence, first, last, label, weight = batch.phrases.unbind(1)
    wanted = scatter(odds.shape, (sentence, first, last), weight)
    parsed = wanted.amax((1, 2), keepdim=True) > 0
    names = scorer.phrases(states, batch.phrases[:, :3]).log_softmax(1).gather(1, label[:, None])[:, 0]
    return span_loss(odds, wanted, span_mask(batch.words) & parsed) - (names * weight).sum() / CERTAIN


def frame_loss(scores: FrameScores, frames: Frames) -> Tensor:
    total = word_loss(scores.scores.classes, frames.numbers) + ROLE_WEIGHT * role_loss(scores, frames)
    return total if scores.heads.senses is None else total + SENSE_WEIGHT * sense_loss(scores, frames)


def sense_loss(scores: FrameScores, frames: Frames) -> Tensor:
    predicate, sense, weight = frames.senses.unbind(1)
    found = scores.senses(frames.predicates)
    slot, is_listed = find(scores.candidates(frames.predicates)[predicate], sense)
    return -(found * scatter(found.shape, (predicate, slot), weight * is_listed)).sum()


def role_loss(scores: FrameScores, frames: Frames) -> Tensor:
    owner, first, last, role, weight = frames.arguments.unbind(1)
    has_arguments = frames.predicates[:, 3].bool()
    predicates, predicate = frames.predicates[has_arguments], (has_arguments.cumsum(0) - 1)[owner]
    proposals, possible = scores.proposals(predicates)
    wanted = scatter(proposals.shape, (predicate, first, last), weight) * possible

    # The right spans, then the likeliest wrong ones. Noise brings in others too, since a given tree may offer any.
    rank = proposals.detach() + 2 * torch.randn_like(proposals) + 100 * (wanted > 0) + 100 * wanted
    chosen = best_spans(rank, possible)
    senses = predicates[:, 2]
    told = senses * (torch.rand(senses.shape, device=senses.device) > SENSE_WITHHELD)
    found = scores.roles(predicates, proposals, chosen, told)

    span, is_chosen = find(chosen[predicate], first * rank.shape[1] + last)
    slot, is_allowed = find(scores.tables.roles[senses[predicate]], role)
    roles = scatter(found.shape, (predicate, span, slot + 1), weight * is_chosen * is_allowed)
    roles[:, :, 0] = (1 - roles.sum(2)).clamp(min=0)
    role_part = -((found * roles).sum(2) * possible.flatten(1).gather(1, chosen)).sum()
    return role_part + 0.5 * span_loss(proposals, wanted, possible)


def span_loss(odds: Tensor, wanted: Tensor, mask: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(odds, wanted.clamp(max=1), mask.float(), reduction="sum")


def find(rows: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
    """Where each row holds its value, and whether it does."""
    matches = rows == values[:, None]
    return matches.int().argmax(1), matches.any(1)


def scatter(shape: torch.Size, indices: tuple[Tensor, ...], weight: Tensor) -> Tensor:
    """The dense table of probabilities that these rows describe."""
    flat = indices[0]
    for size, index in zip(shape[1:], indices[1:], strict=True):
        flat = flat * size + index
    return torch.zeros(shape.numel(), device=weight.device).index_add_(0, flat, weight / CERTAIN).view(shape)
