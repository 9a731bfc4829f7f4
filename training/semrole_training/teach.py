"""Labelling sentences with one network or the mean of several: to teach a smaller one, or to score on dev."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor

from .batches import CERTAIN, Batch, WordList, group
from .corpus import Labels
from .network import PHRASE, Network, WordScores, half_precision, save_whole
from .pieces import Speller
from .spans import best_spans, phrase_scores, proposal_scores, role_scores, span_mask

FAINTEST = 0.01
"""Smaller probabilities are not kept."""


@dataclass(frozen=True)
class Lessons:
    """Model-labelled batches."""

    labels: Labels
    word_list: WordList
    batches: list[Batch]

    def save(self, path: Path) -> None:
        batches = [tuple(batch) for batch in self.batches]
        save_whole({"labels": asdict(self.labels), "words": self.word_list.ids, "batches": batches}, path)

    @staticmethod
    def load(path: Path) -> "Lessons":
        saved = torch.load(path, mmap=True)
        return Lessons(Labels(**saved["labels"]), WordList(saved["words"]), [Batch(*b) for b in saved["batches"]])


def teach(networks: list[Network], sentences: list[list[str]], batch_words: int, device: torch.device) -> Lessons:
    if any(network.labels != networks[0].labels for network in networks):
        raise ValueError("the teachers have different labels; train them on the same corpora")
    if not sentences:
        raise ValueError("the text has no sentences to label")
    word_list = WordList()
    groups = group([len(words) for words in sentences], batch_words, random.Random(0), jitter=0.15)
    matrices = [word_list.matrix([sentences[i] for i in members]) for members in groups]
    teachers = [(network.to(device), Speller(network.vocabulary, list(word_list.ids), device)) for network in networks]
    batches = []
    # One context for all batches, so that each weight is cast once.
    with half_precision(device):
        for words in matrices:
            batch = annotate(teachers, words.to(device).long())
            batches.append(Batch(words, *(table.int().cpu() for table in batch[1:])))
    return Lessons(networks[0].labels, word_list, batches)


@torch.no_grad()
def annotate(teachers: Sequence[tuple[Network, Speller]], words: Tensor, predicates: Tensor | None = None) -> Batch:
    """Label a matrix of words, finding the predicates unless they are given."""
    views: list[tuple[Network, WordScores]] = [(net, net.words(*spell(words))) for net, spell in teachers]
    present = (words != 0)[:, :, None]
    lengths, longest = present.sum((1, 2)), words.shape[1]
    tags = mean([scores.tags.float().softmax(2) for _, scores in views]) * present
    senses = mean([scores.senses.float().softmax(2) for _, scores in views]) * present

    is_phrase = mean([scores.pairs[:, PHRASE].float().sigmoid() for _, scores in views]) * span_mask(lengths, longest)
    spans = (is_phrase > FAINTEST).nonzero()
    names = mean([phrase_scores(net, scores, spans).softmax(1) for net, scores in views])
    named = rows(names * is_phrase[spans.unbind(1)][:, None])
    phrases = torch.cat([spans[named[:, 0]], named[:, 1:]], dim=1)

    if predicates is None:
        # Doubtful predicates too, since a user may give them.
        predicates = (senses[:, :, 1:].sum(2) > 0.2).nonzero()
    proposals, (possible, *_) = zip(*(proposal_scores(s.pairs, predicates, lengths) for _, s in views), strict=True)
    chosen = best_spans(mean(proposals), possible)
    roles = mean([role_scores(*v, predicates, odds, chosen).exp() for v, odds in zip(views, proposals, strict=True)])
    found = rows(roles[:, :, 1:] * possible.flatten(1).gather(1, chosen)[:, :, None])
    span = chosen[found[:, 0], found[:, 1], None]
    arguments = torch.cat([found[:, :1], span // longest, span % longest, found[:, 2:]], dim=1)
    return Batch(words, rows(tags), rows(senses), phrases, predicates, arguments)


def mean(tensors: Sequence[Tensor]) -> Tensor:
    return torch.stack(list(tensors)).mean(0)


def rows(probabilities: Tensor) -> Tensor:
    """The indices and weights of the entries worth keeping."""
    indices = (probabilities > FAINTEST).nonzero()
    weights = (probabilities[indices.unbind(1)] * CERTAIN).round().long()
    return torch.cat([indices, weights[:, None]], dim=1)
