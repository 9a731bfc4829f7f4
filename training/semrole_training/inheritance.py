"""Letting a FrameNet frame learn from its kin: `Commerce_buy` and `Theft` both inherit from `Getting`.

While the heads train, each frame's and element's weights are its own plus those of its ancestors. The sums are then
stored, so labelling needs no relations.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from .batches import places
from .corpus import FRAMENET
from .network import Network

NAMESPACE = "{http://framenet.icsi.berkeley.edu}"

INHERITING = ("Inheritance", "Perspective_on", "Using")
"""The relations by which a frame takes over all or part of another's meaning."""

FADING = 0.6
"""A parent counts this much, a grandparent its square, and so on."""

Parents = Mapping[str, set[str]]


@dataclass(frozen=True)
class Relations:
    frames: Parents
    elements: Parents
    """An element is named `Frame.Element`."""

    @staticmethod
    def read(path: Path) -> "Relations":
        """Read a release's `frRelation.xml`."""
        try:
            kinds = ElementTree.parse(path).findall(NAMESPACE + "frameRelationType")
        except ElementTree.ParseError:
            kinds = []
        frames, elements = defaultdict(set), defaultdict(set)
        for relation in (one for kind in kinds if kind.get("name") in INHERITING for one in kind):
            child, parent = relation.attrib["subFrameName"], relation.attrib["superFrameName"]
            frames[child].add(parent)
            for pair in relation:
                elements[f"{child}.{pair.attrib['subFEName']}"].add(f"{parent}.{pair.attrib['superFEName']}")
        if not frames:
            raise ValueError(f"{path} holds no relations between frames; name a FrameNet release's frRelation.xml")
        return Relations(frames, elements)


def lineage(name: str, parents: Parents) -> dict[str, float]:
    """How much the name and each of its ancestors count, by the shortest way to them."""
    weights, generation, weight = dict[str, float](), {name}, 1.0
    while generation:
        weights |= dict.fromkeys(generation, weight)
        generation = {parent for one in generation for parent in parents.get(one, ())} - weights.keys()
        weight *= FADING
    return weights


class Inherited(nn.Module):
    """Adds to each row of a table its share of its ancestors' rows, which start at zero."""

    shares: Tensor

    def __init__(self, rows: list[dict[str, float]], width: int) -> None:
        super().__init__()
        column = places(sorted({name for row in rows for name in row}))
        self.register_buffer("shares", torch.zeros(len(rows), len(column)), persistent=False)
        for shares, row in zip(self.shares, rows, strict=True):
            shares[[column[name] for name in row]] = torch.tensor(list(row.values()))
        self.ancestors = nn.Parameter(torch.zeros(len(column), width))

    def forward(self, own: Tensor) -> Tensor:
        return own + self.shares @ self.ancestors


def inherit(network: Network, relations: Relations) -> None:
    inventory = next((each for each in network.labels.inventories if each.name == FRAMENET), None)
    if inventory is None or (senses := network.heads(FRAMENET).senses) is None:
        raise ValueError("--relations needs a corpus from FrameNet, and its frames as --lexicon")
    has_children = {parent for parents in relations.frames.values() for parent in parents}
    frames = [
        {name: weight for name, weight in lineage(sense, relations.frames).items() if name in has_children}
        for sense in inventory.senses
    ]
    # Elements of one name have one row, whatever their frame, so the row descends from all that any of them does.
    uses = defaultdict(list)
    for element in relations.elements:
        uses[element.partition(".")[2]].append(element)
    elements = [ancestors_by_name(uses[role], relations.elements) for role in inventory.roles]
    output = network.heads(FRAMENET).roles.output
    for table, rows in ((senses.keys, frames), (senses.values, frames), (output, elements)):
        parametrize.register_parametrization(table, "weight", Inherited(rows, table.weight.shape[1]))


def ancestors_by_name(elements: Iterable[str], parents: Parents) -> dict[str, float]:
    """The names of the elements' ancestors, with weights that add up to 1."""
    weights = defaultdict[str, float](float)
    for element in elements:
        for ancestor, weight in lineage(element, parents).items():
            weights[ancestor.partition(".")[2]] += weight
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def settle(network: Network) -> None:
    """Replace each inheriting table by its sum."""
    for module in filter(parametrize.is_parametrized, list(network.modules())):
        parametrize.remove_parametrizations(module, "weight")
