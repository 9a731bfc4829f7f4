"""Labelling sentences with one network or the mean of several: to teach a smaller one, or to score on dev."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor

from .batches import CERTAIN, Batch, Frames, WordList, group
from .labels import Labels
from .lexicon import Lexicon
from .network import Network, half_precision, save_whole
from .scorer import FrameScores, Scorer, ScorerOf, best_spans, span_mask

FAINTEST = 0.01
"""Smaller probabilities are not kept."""

DOUBTFUL = 0.2
"""A word that is a predicate with this probability gets a sense and roles, since a user may give it as one."""


@dataclass(frozen=True)
class SoftLabels:
    """Batches that teachers have labelled with their probabilities."""

    labels: Labels
    word_list: WordList
    batches: list[Batch]

    def save(self, path: Path) -> None:
        batches = [(*batch[:3], {name: tuple(f) for name, f in batch.frames.items()}) for batch in self.batches]
        save_whole({"labels": asdict(self.labels), "words": self.word_list.ids, "batches": batches}, path)

    @staticmethod
    def load(path: Path) -> "SoftLabels":
        saved = torch.load(path, mmap=True)
        if "inventories" not in saved["labels"]:
            raise ValueError(f"{path} is from an earlier version; make it again with `teach`")
        batches = [
            Batch(words, tags, phrases, {name: Frames(*tables) for name, tables in frames.items()})
            for words, tags, phrases, frames in saved["batches"]
        ]
        return SoftLabels(Labels.from_dict(saved["labels"]), WordList(saved["words"]), batches)


def teach(
    networks: list[Network],
    sentences: list[list[str]],
    lexicon: Lexicon,
    batch_words: int,
    device: torch.device,
    scorer_of: ScorerOf = Scorer,
) -> SoftLabels:
    if any(network.labels != networks[0].labels for network in networks):
        raise ValueError("the teachers have different labels; train them on the same corpora")
    if not sentences:
        raise ValueError("the text has no sentences to label")
    word_list = WordList()
    groups = group([len(words) for words in sentences], batch_words, random.Random(0), jitter=0.15)
    matrices = [word_list.matrix([sentences[i] for i in members]) for members in groups]
    teachers = [scorer_of(network, word_list, lexicon, device) for network in networks]
    # One context for all batches, so that each weight is cast once.
    with half_precision(device):
        batches = [annotate(teachers, words.to(device).long()).map(lambda t: t.int().cpu()) for words in matrices]
    return SoftLabels(networks[0].labels, word_list, batches)


@torch.no_grad()
def annotate(teachers: Sequence[Scorer], words: Tensor, predicates: dict[str, Tensor] | None = None) -> Batch:
    """Label a matrix of words: with every inventory, or with those whose predicates are given."""
    encoded = [(teacher, teacher.states(words)) for teacher in teachers]
    syntax = [teacher.network.words(states) for teacher, states in encoded]
    tags = mean([scores.classes.float().softmax(2) for scores in syntax]) * (words != 0)[:, :, None]

    is_phrase = mean([scores.pairs[:, 0].float().sigmoid() for scores in syntax]) * span_mask(words)
    spans = (is_phrase > FAINTEST).nonzero()
    names = mean([teacher.phrases(states, spans).softmax(1) for teacher, states in encoded])
    named = rows(names * is_phrase[spans.unbind(1)][:, None])
    phrases = torch.cat([spans[named[:, 0]], named[:, 1:]], dim=1)

    wanted = dict.fromkeys(teachers[0].tables) if predicates is None else predicates
    frames = {name: frames_of([t.frames(name, words, s) for t, s in encoded], given) for name, given in wanted.items()}
    return Batch(words, rows(tags), phrases, frames)


def frames_of(teachers: Sequence[FrameScores], predicates: Tensor | None) -> Frames:
    first = teachers[0]
    numbers = mean([teacher.scores.classes.float().softmax(2) for teacher in teachers]) * (first.words != 0)[:, :, None]
    if predicates is None:
        predicates = (numbers[:, :, 1:].sum(2) > DOUBTFUL).nonzero()
    senses, best = senses_of(teachers, predicates)
    predicates = torch.cat([predicates[:, :2], best, torch.ones_like(best)], dim=1)

    proposals, (possible, *_) = zip(*(teacher.proposals(predicates) for teacher in teachers), strict=True)
    chosen = best_spans(mean(proposals), possible)
    roles = mean(
        [t.roles(predicates, odds, chosen, best[:, 0]).exp() for t, odds in zip(teachers, proposals, strict=True)]
    )
    owner, place, slot, weight = rows(roles[:, :, 1:] * possible.flatten(1).gather(1, chosen)[:, :, None]).unbind(1)
    span, role, length = chosen[owner, place], first.tables.roles[best[owner, 0], slot], first.words.shape[1]
    return Frames(
        rows(numbers), predicates, senses, torch.stack([owner, span // length, span % length, role, weight], 1)
    )


def senses_of(teachers: Sequence[FrameScores], predicates: Tensor) -> tuple[Tensor, Tensor]:
    """The rows of likely senses, and a column with each predicate's likeliest."""
    if teachers[0].heads.senses is None:
        return predicates.new_zeros(0, 3), predicates.new_zeros(len(predicates), 1)
    candidates = teachers[0].candidates(predicates)
    likelihood = mean([teacher.senses(predicates).exp() for teacher in teachers]) * (candidates != 0)
    owner, slot, weight = rows(likelihood).unbind(1)
    best = candidates.gather(1, likelihood.argmax(1, keepdim=True))
    return torch.stack([owner, candidates[owner, slot], weight], dim=1), best


def mean(tensors: Sequence[Tensor]) -> Tensor:
    return torch.stack(list(tensors)).mean(0)


def rows(probabilities: Tensor) -> Tensor:
    """The indices and weights of the entries worth keeping."""
    indices = (probabilities > FAINTEST).nonzero()
    weights = (probabilities[indices.unbind(1)] * CERTAIN).round().long()
    return torch.cat([indices, weights[:, None]], dim=1)
