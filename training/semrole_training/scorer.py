"""Scoring a batch's words, senses and spans with one network, for the loss and for soft labels alike."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from .batches import WordList, places
from .corpus import FRAMENET, number_of
from .heads import ARGUMENT, FIRST, LAST, InventoryHeads, WordScores
from .labels import Inventory
from .lexicon import Lexicon
from .network import Network
from .pieces import PieceTable

CANDIDATES = 12
"""The spans per predicate that the role head sees."""

IMPOSSIBLE = -1e4


class Scorer:
    """A network, with the pieces and the possible senses of each word in a list."""

    def __init__(self, network: Network, word_list: WordList, lexicon: Lexicon, device: torch.device) -> None:
        words = list(word_list.ids)
        self.network = network.to(device)
        self.pieces = PieceTable(network.vocabulary, words, device)
        self.tables = {each.name: Tables.of(each, words, lexicon, device) for each in network.labels.inventories}

    def states(self, words: Tensor) -> Tensor:
        states: Tensor = self.network(self.pieces(words))
        return states

    def phrases(self, states: Tensor, spans: Tensor) -> Tensor:
        """Score the labels of (sentence, first, last) rows."""
        scores: Tensor = self.network.phrases(states.flatten(0, 1), spans[:, :1] * states.shape[1] + spans[:, 1:])
        return scores.float()

    def frames(self, inventory: str, words: Tensor, states: Tensor) -> "FrameScores":
        heads = self.network.heads(inventory)
        return FrameScores(heads, self.tables[inventory], words, states, heads.words(states))


ScorerOf = Callable[[Network, WordList, Lexicon, torch.device], Scorer]


class Tables(NamedTuple):
    """What one inventory allows."""

    candidates: Tensor  # [words, most] each word's senses, padded with 0
    numbers: Tensor  # [senses] each sense's number
    roles: Tensor  # [senses, most] each sense's roles, padded with -1
    fills_own_role: bool  # whether a predicate can be its own argument

    @staticmethod
    def of(inventory: Inventory, words: list[str], lexicon: Lexicon, device: torch.device) -> "Tables":
        sense, number = places(inventory.senses), places(inventory.numbers)
        candidates = [[sense[s] for s in lexicon.of_word(inventory.name, word) if s in sense] for word in words]
        # A number that no corpus showed scores like no predicate at all.
        numbers = torch.tensor([number.get(number_of(name), 0) for name in inventory.senses], device=device)
        every_role = torch.arange(len(inventory.roles)).expand(max(len(sense), 1), -1)
        roles = padded(inventory.elements, -1) if inventory.elements else every_role
        return Tables(padded(candidates, 0).to(device), numbers, roles.to(device), inventory.name == FRAMENET)


def padded(rows: list[list[int]], padding: int) -> Tensor:
    table = torch.full((len(rows), max(1, *map(len, rows))), padding)
    filled = torch.arange(table.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
    return table.masked_scatter(filled, torch.tensor([value for row in rows for value in row], dtype=torch.long))


class FrameScores(NamedTuple):
    """One inventory's heads over one batch. `predicates` are rows that begin with a sentence and a word."""

    heads: InventoryHeads
    tables: Tables
    words: Tensor
    states: Tensor
    scores: WordScores

    def candidates(self, predicates: Tensor) -> Tensor:
        return self.tables.candidates[self.words[predicates[:, 0], predicates[:, 1]]]

    def senses(self, predicates: Tensor) -> Tensor:
        """Log probabilities of each predicate's `candidates`. A sense's own score adds to that of its number."""
        assert self.heads.senses is not None
        place, candidates = (predicates[:, 0], predicates[:, 1]), self.candidates(predicates)
        shared = self.scores.classes[place].float().gather(1, self.tables.numbers[candidates])
        scores: Tensor = shared + self.heads.senses(self.states[place], candidates)
        return scores.masked_fill(candidates == 0, IMPOSSIBLE).log_softmax(1)

    def proposals(self, predicates: Tensor) -> tuple[Tensor, Tensor]:
        """Each span's log odds of being an argument, `[predicates, words, words]`, and which spans may be one."""
        sentence, at, pairs = predicates[:, 0], predicates[:, 1], self.scores.pairs.float()
        ends = pairs[sentence, FIRST, at][:, :, None] + pairs[sentence, LAST, at][:, None, :]
        position, at = torch.arange(pairs.shape[-1], device=pairs.device), at[:, None, None]
        beside = (position[None, None, :] < at) | (position[None, :, None] > at)
        if self.tables.fills_own_role:
            beside |= (position[None, None, :] == at) & (position[None, :, None] == at)
        return pairs[:, ARGUMENT].index_select(0, sentence) + ends, span_mask(self.words)[sentence] & beside

    def roles(self, predicates: Tensor, proposals: Tensor, chosen: Tensor, told: Tensor) -> Tensor:
        """Log probabilities `[predicates, chosen, 1 + roles]` of spans given as first * words + last.

        "No role" comes first, and then the roles in `tables.roles`. The head is `told` each predicate's sense, or 0.
        """
        length, senses = self.states.shape[1], self.heads.senses
        row, (_, at, sense, _) = predicates[:, :1] * length, predicates.unbind(1)
        value = None if senses is None else senses.value(senses.values(told))
        first, last = row + chosen // length, row + chosen % length
        odds: Tensor = self.heads.roles(self.states.flatten(0, 1), row[:, 0] + at, value, first, last)
        allowed = self.tables.roles[sense][:, None, :].expand(-1, chosen.shape[1], -1)
        odds = odds.gather(2, allowed.clamp(min=0)).float() + proposals.flatten(1).gather(1, chosen)[:, :, None]
        return nn.functional.pad(odds.masked_fill(allowed < 0, IMPOSSIBLE), (1, 0)).log_softmax(2)


def span_mask(words: Tensor) -> Tensor:
    """Which (first, last) pairs are spans, `[sentences, words, words]`."""
    position = torch.arange(words.shape[1], device=words.device)
    return (position[:, None] <= position[None, :]) & (words != 0)[:, None, :]


def best_spans(rank: Tensor, possible: Tensor) -> Tensor:
    """Each predicate's candidates, as first * words + last. In a short sentence some are not possible."""
    return rank.masked_fill(~possible, IMPOSSIBLE).flatten(1).topk(min(CANDIDATES, rank.shape[1] ** 2)).indices
