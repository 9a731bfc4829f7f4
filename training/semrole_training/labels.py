"""The names of each head's classes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from .corpus import FRAMENET, PARTICLE, Sentence, number_of
from .lexicon import Lexicon


@dataclass(frozen=True)
class Inventory:
    """A set of senses and roles, which has heads of its own."""

    name: str
    numbers: list[str]
    """The numbers of senses, which all words share. The first is empty and stands for a word that is no predicate."""
    roles: list[str]
    senses: list[str] = field(default_factory=list)
    """The senses that have vectors, if any do. The first is empty and stands for all others."""
    elements: list[list[int]] = field(default_factory=list)
    """For each of those senses, the only roles that it can have. Empty if any sense can have any role."""


@dataclass(frozen=True)
class Labels:
    tags: list[str]
    phrases: list[str]
    inventories: list[Inventory]

    @staticmethod
    def from_dict(saved: Any) -> "Labels":
        return Labels(saved["tags"], saved["phrases"], [Inventory(**each) for each in saved["inventories"]])


def labels_of(sentences: Sequence[Sentence], lexicon: Lexicon | None = None, known: Labels | None = None) -> Labels:
    """The sentences' labels, after the `known` ones, which keep their places."""
    known = known or Labels([], [], [])
    inventories = {inventory.name: inventory for inventory in known.inventories}
    for name in dict.fromkeys(sentence.inventory for sentence in sentences if sentence.frames):
        own = [sentence for sentence in sentences if sentence.inventory == name]
        inventories[name] = extended(inventories.get(name, Inventory(name, [""], [])), own, lexicon or Lexicon())
    return Labels(
        tags=joined(known.tags, (tag for sentence in sentences for tag in sentence.tags)),
        phrases=joined(known.phrases, (label for sentence in sentences for _, _, label in sentence.phrases)),
        inventories=list(inventories.values()),
    )


def extended(known: Inventory, sentences: list[Sentence], lexicon: Lexicon) -> Inventory:
    """Senses get vectors if the lexicon defines some, or if some have them already."""
    frames = [frame for sentence in sentences for frame in sentence.frames]
    numbers = joined(known.numbers, (number_of(frame.sense) for frame in frames))
    roles = joined(known.roles, (role for frame in frames for _, _, role in frame.arguments))
    defined = lexicon.defined(known.name)
    if not defined and not known.senses:
        return Inventory(known.name, numbers, roles)
    senses = joined(known.senses or [""], [*defined, *(frame.sense for frame in frames)])
    if known.name != FRAMENET:
        return Inventory(known.name, numbers, roles, senses)

    # A frame has about a dozen of FrameNet's thousand elements.
    names = defaultdict(set, {sense: set(definition.roles) for sense, definition in defined.items()})
    for sense, places in zip(known.senses, known.elements, strict=True):
        names[sense].update(roles[place] for place in places)
    for frame in frames:
        names[frame.sense].update(role for _, _, role in frame.arguments)
    place = {role: index for index, role in enumerate(roles)}
    elements = [sorted(place[role] for role in names[sense] | {PARTICLE} if role in place) for sense in senses]
    return Inventory(known.name, numbers, roles, senses, elements)


def united(taught: Labels, known: Labels) -> Labels:
    """A teacher's labels, which its soft labels give by place, and then those that only the student knows."""
    inventories = {inventory.name: inventory for inventory in taught.inventories}
    for own in known.inventories:
        first = inventories.setdefault(own.name, own)
        if not first.elements:
            senses = first.senses and joined(first.senses, own.senses)
            numbers, roles = joined(first.numbers, own.numbers), joined(first.roles, own.roles)
            inventories[own.name] = Inventory(own.name, numbers, roles, senses)
    return Labels(joined(taught.tags, known.tags), joined(taught.phrases, known.phrases), list(inventories.values()))


def joined(known: list[str], names: Iterable[str]) -> list[str]:
    return known + sorted(set(names) - {"", *known})
