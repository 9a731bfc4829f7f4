"""Sentences as tensors. Gold labels and a teacher's share one form: rows of indices, each with a probability."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor

from .corpus import Labels, Sentence


class Batch(NamedTuple):
    words: Tensor  # [sentences, longest] ids in a WordList, 0 for padding
    tags: Tensor  # rows of sentence, word, label, weight
    senses: Tensor  # rows of sentence, word, label, weight
    phrases: Tensor  # rows of sentence, first, last, label, weight
    predicates: Tensor  # rows of sentence, word
    arguments: Tensor  # rows of predicate row, first, last, label, weight

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(part.to(device).long() for part in self))


CERTAIN = 1000
"""The weight of probability 1. Whole numbers let a table be one small tensor."""


@dataclass
class WordList:
    """Numbers the distinct words. Id 0 is padding."""

    ids: dict[str, int] = field(default_factory=lambda: {"": 0})

    def matrix(self, sentences: Sequence[list[str]]) -> Tensor:
        ids, longest = self.ids, max(map(len, sentences))
        rows = [
            [ids.setdefault(word, len(ids)) for word in words] + [0] * (longest - len(words)) for words in sentences
        ]
        return torch.tensor(rows, dtype=torch.int32)


def group(lengths: Sequence[int], words: int, chance: random.Random, jitter: float) -> Iterator[list[int]]:
    """Group sentences of like length, up to `words` with padding. Jitter varies the groups between epochs."""
    members: list[int] = []
    longest = 0
    for index in sorted(range(len(lengths)), key=lambda i: lengths[i] * (1 + jitter * chance.random())):
        longest = max(longest, lengths[index])
        if members and longest * (len(members) + 1) > words:
            yield members
            members, longest = [], lengths[index]
        members.append(index)
    if members:
        yield members


def collate(sentences: Sequence[Sentence], labels: Labels, word_list: WordList) -> Batch:
    """Labels that the network lacks are left out."""
    tag, sense, phrase, role = ({name: i for i, name in enumerate(names)} for names in vars(labels).values())
    tags, senses, phrases, arguments = [], [], [], []
    predicates: list[tuple[int, ...]] = []
    for row, sentence in enumerate(sentences):
        tags += [(row, at, tag[name], CERTAIN) for at, name in enumerate(sentence.tags) if name in tag]
        phrases += [(row, i, j, phrase[name], CERTAIN) for i, j, name in sentence.phrases if name in phrase]
        decided = range(len(sentence.words) if sentence.all_predicates else 0)
        marked = {at: "" for at in decided if at not in sentence.undecided}
        marked |= {frame.predicate: frame.sense for frame in sentence.frames}
        senses += [(row, at, sense[name], CERTAIN) for at, name in marked.items() if name in sense]
        for frame in sentence.frames:
            arguments += [
                (len(predicates), i, j, role[name], CERTAIN) for i, j, name in frame.arguments if name in role
            ]
            predicates.append((row, frame.predicate))

    def table(rows: Sequence[tuple[int, ...]], columns: int) -> Tensor:
        return torch.tensor(rows, dtype=torch.int32).view(-1, columns)

    words = word_list.matrix([sentence.words for sentence in sentences])
    return Batch(words, table(tags, 4), table(senses, 4), table(phrases, 5), table(predicates, 2), table(arguments, 5))


def batches_of(
    sentences: Sequence[Sentence], labels: Labels, word_list: WordList, words: int, chance: random.Random
) -> list[Batch]:
    groups = group([len(sentence.words) for sentence in sentences], words, chance, jitter=0.5)
    return [collate([sentences[i] for i in members], labels, word_list) for members in groups]
