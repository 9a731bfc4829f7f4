"""Sentences as tensors. Gold labels and a teacher's share one form: rows of indices, each with a probability."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor

from .corpus import Sentence, number_of
from .labels import Inventory, Labels

CERTAIN = 1000
"""The weight of probability 1. Whole numbers let a table be one small tensor."""

LONG = 100
"""Every span is scored for every predicate, so beyond this many words a batch takes fewer sentences than would fit."""


class Frames(NamedTuple):
    """The labels of one inventory."""

    numbers: Tensor  # rows of sentence, word, number, weight
    predicates: Tensor  # rows of sentence, word, the sense that the arguments belong to, and 1 if they are known
    senses: Tensor  # rows of predicate row, sense, weight
    arguments: Tensor  # rows of predicate row, first, last, role, weight


class Batch(NamedTuple):
    words: Tensor  # [sentences, longest] ids in a WordList, 0 for padding
    tags: Tensor  # rows of sentence, word, label, weight
    phrases: Tensor  # rows of sentence, first, last, label, weight
    frames: dict[str, Frames]  # by inventory; without those of which the batch says nothing

    def map(self, change: Callable[[Tensor], Tensor]) -> "Batch":
        frames = {name: Frames(*map(change, tables)) for name, tables in self.frames.items()}
        return Batch(change(self.words), change(self.tags), change(self.phrases), frames)

    def to(self, device: torch.device) -> "Batch":
        return self.map(lambda table: table.to(device, non_blocking=True).long())


@dataclass
class WordList:
    """Numbers the distinct words. Id 0 is padding."""

    ids: dict[str, int] = field(default_factory=lambda: {"": 0})

    def matrix(self, sentences: Sequence[Sequence[str]]) -> Tensor:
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
        if members and longest * (len(members) + 1) * max(1, longest / LONG) ** 2 > words:
            yield members
            members, longest = [], lengths[index]
        members.append(index)
    if members:
        yield members


class Collator:
    """Makes batches. Labels that the network lacks are left out."""

    def __init__(self, labels: Labels, word_list: WordList) -> None:
        self.word_list = word_list
        self.tags, self.phrases = places(labels.tags), places(labels.phrases)
        self.inventories = {inventory.name: FrameCollator(inventory) for inventory in labels.inventories}

    def __call__(self, sentences: Sequence[Sentence]) -> Batch:
        tag, phrase = self.tags, self.phrases
        tags, phrases = [], []
        for row, sentence in enumerate(sentences):
            tags += [(row, at, tag[name], CERTAIN) for at, name in enumerate(sentence.tags) if name in tag]
            phrases += [(row, i, j, phrase[name], CERTAIN) for i, j, name in sentence.phrases if name in phrase]
        frames = {name: collate(sentences) for name, collate in self.inventories.items()}
        words = self.word_list.matrix([sentence.words for sentence in sentences])
        return Batch(words, table(tags, 4), table(phrases, 5), {n: f for n, f in frames.items() if len(f.numbers)})

    def batches(self, sentences: Sequence[Sentence], words: int, chance: random.Random) -> list[Batch]:
        groups = group([len(sentence.words) for sentence in sentences], words, chance, jitter=0.5)
        return [self([sentences[i] for i in members]) for members in groups]


class FrameCollator:
    def __init__(self, inventory: Inventory) -> None:
        self.name = inventory.name
        self.numbers, self.senses, self.roles = map(places, (inventory.numbers, inventory.senses, inventory.roles))

    def __call__(self, sentences: Sequence[Sentence]) -> Frames:
        number, role = self.numbers, self.roles
        numbers, senses, arguments = [], [], []
        predicates: list[tuple[int, ...]] = []
        for row, sentence in enumerate(sentences):
            if sentence.inventory != self.name:
                continue
            decided = range(len(sentence.words) if sentence.all_predicates else 0)
            marked = {at: "" for at in decided if at not in sentence.undecided}
            marked |= {frame.predicate: number_of(frame.sense) for frame in sentence.frames}
            numbers += [(row, at, number[name], CERTAIN) for at, name in marked.items() if name in number]
            for frame in sentence.frames:
                owner, sense = len(predicates), self.senses.get(frame.sense, 0)
                senses += [(owner, sense, CERTAIN)] if sense else []
                arguments += [(owner, i, j, role[name], CERTAIN) for i, j, name in frame.arguments if name in role]
                predicates.append((row, frame.predicate, sense, frame.has_arguments))
        return Frames(table(numbers, 4), table(predicates, 4), table(senses, 3), table(arguments, 5))


def places(names: list[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(names)}


def table(rows: Sequence[tuple[int, ...]], columns: int) -> Tensor:
    return torch.tensor(rows, dtype=torch.int32).view(-1, columns)
