"""Starting each sense's vectors from its gloss, its examples and the descriptions of its roles.

Most senses have only a few examples, too few to learn a vector from nothing.
"""

import math
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from .batches import WordList, group, places
from .corpus import Sentence
from .labels import Inventory
from .lexicon import Definition, Lexicon
from .network import Network, half_precision
from .pieces import PieceTable

MOST_EXAMPLES = 6
"""Of each sense, the shortest. Training will see them all."""

SPREAD = 0.25
"""The standard deviation of the vectors' numbers, at which a few updates adjust them but do not wipe them out."""

SHARPNESS = 6.0
"""A sense's first score is about this times the cosine between the word and the sense's examples."""

Example = tuple[int, list[str], int]
"""A row of the result, some words, and the position of the word whose vector counts."""


@torch.no_grad()
def start_senses(
    network: Network, inventory: Inventory, sentences: Sequence[Sentence], lexicon: Lexicon, device: torch.device
) -> None:
    senses = network.to(device).heads(inventory.name).senses
    assert senses is not None
    size, definitions = senses.keys.embedding_dim, lexicon.defined(inventory.name)

    # A sense that is its words' only one is never scored against another.
    rivals = {
        sense for (name, _), own in lexicon.senses.items() if name == inventory.name and len(own) > 1 for sense in own
    }
    contested = [replace(one, frames=[f for f in one.frames if f.sense in rivals]) for one in sentences]
    means = mean_states(network, list(examples(inventory, contested, definitions)), len(inventory.senses), device)
    centre = means[1:].mean(0)
    # What matters is how a word's senses differ from each other, not from other words'.
    stems = [name.rpartition(".")[0].partition("_")[0] for name in inventory.senses]
    stem = torch.tensor([*map(places(stems).get, stems)], device=device)
    of_stem = torch.zeros_like(means).index_add_(0, stem, means) / stem.bincount().clamp(min=1)[:, None]
    axes = whitening((means - of_stem[stem])[1:], size)
    keys = (means - centre) @ axes
    senses.keys.weight[1:] = nn.functional.normalize(keys[1:]) * SPREAD * size**0.5
    senses.query.weight.copy_(axes.T * SHARPNESS / (SPREAD * size**0.5 * keys[1:].norm(dim=1).mean()))
    senses.query.bias.copy_(-senses.query.weight @ centre)
    senses.values.weight.copy_(role_vectors(network, inventory, definitions, size, device))
    senses.value.weight.mul_(0.3)


def examples(
    inventory: Inventory, sentences: Sequence[Sentence], definitions: dict[str, Definition]
) -> Iterator[Example]:
    found = defaultdict(list)
    for sentence in (sentence for sentence in sentences if sentence.inventory == inventory.name):
        for frame in sentence.frames:
            found[frame.sense].append((sentence.words, frame.predicate))
    for row, sense in enumerate(inventory.senses):
        gloss = definitions[sense].gloss if sense in definitions else ""
        yield row, ["to", *(sense.rpartition(".")[0] or sense).lower().split("_"), ":", *gloss.split()], 1
        yield from ((row, *use) for use in sorted(found[sense], key=lambda use: len(use[0]))[:MOST_EXAMPLES])


def role_vectors(
    network: Network, inventory: Inventory, definitions: dict[str, Definition], size: int, device: torch.device
) -> Tensor:
    """Each role that a sense defines adds a vector of its name, and its description as turned by that name."""
    roles = [
        (row, role, text)
        for row, sense in enumerate(inventory.senses)
        if sense in definitions
        for role, text in definitions[sense].roles.items()
    ]
    vectors = torch.zeros(len(inventory.senses), size, device=device)
    if not roles:
        return vectors
    texts = [["the", *text.split()[:12]] for _, _, text in roles]
    states = mean_states(
        network, [(i, w, at) for i, w in enumerate(texts) for at in {0, len(w) - 1}], len(roles), device
    )
    states -= states.mean(0)
    meanings = nn.functional.pad(nn.functional.normalize(states @ whitening(states, size // 4)), (1, 0), value=0.7)
    by_name = defaultdict(list)
    for index, (_, role, _) in enumerate(roles):
        by_name[role].append(index)
    for role, members in by_name.items():
        turn = torch.randn(meanings.shape[1], size, generator=torch.Generator().manual_seed(zlib.crc32(role.encode())))
        vectors[[roles[index][0] for index in members]] += meanings[members] @ turn.to(device)
    return nn.functional.normalize(vectors) * SPREAD * math.sqrt(size)


def mean_states(network: Network, examples: list[Example], count: int, device: torch.device) -> Tensor:
    uses = defaultdict(list)
    for row, words, at in examples:
        uses[tuple(words)].append((row, at))
    word_list, texts = WordList(), list(uses)
    groups = list(group([len(words) for words in texts], 2000, random.Random(0), jitter=0))
    matrices = [word_list.matrix([texts[i] for i in members]) for members in groups]
    pieces = PieceTable(network.vocabulary, list(word_list.ids), device)
    sums = torch.zeros(count, network.size.width + 1, device=device)
    network.eval()
    with half_precision(device):
        for members, matrix in zip(groups, matrices, strict=True):
            wanted = [(sentence, *use) for sentence, i in enumerate(members) for use in uses[texts[i]]]
            sentence, rows, positions = torch.tensor(wanted, device=device).unbind(1)
            states = network(pieces(matrix.to(device).long()))[sentence, positions]
            sums.index_add_(0, rows, nn.functional.pad(states.float(), (0, 1), value=1))
    return sums[:, :-1] / sums[:, -1:]


def whitening(rows: Tensor, size: int) -> Tensor:
    """The principal axes of centred rows, scaled half-way towards equal variance."""
    variances, axes = torch.linalg.eigh((rows.T @ rows / len(rows)).cpu())
    scaled: Tensor = axes[:, -size:] * variances[-size:].clamp(min=1e-4) ** -0.25
    return scaled.to(rows.device)
