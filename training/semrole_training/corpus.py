"""Reading what `semrole convert` writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .files import read_lines, read_objects

LONGEST = 450
"""Longer sentences are left out of training: they are rare, and their cost grows with the cube of their length."""

PARTICLE = "C-V"
PROPBANK, FRAMENET = "propbank", "framenet"

Span = tuple[int, int, str]
"""First word, last word, label."""


@dataclass(frozen=True)
class Frame:
    predicate: int
    sense: str
    """A roleset such as `sell.01`, or a FrameNet frame."""
    arguments: list[Span]
    has_arguments: bool = True
    """False where only the sense was labelled."""


@dataclass(frozen=True)
class Sentence:
    words: list[str]
    tags: list[str]
    phrases: list[Span]
    """A chain of phrases over the same words is one span, labelled like `S+VP`."""
    frames: list[Frame]
    all_predicates: bool
    """Whether a word without a frame is known to be no predicate."""
    undecided: frozenset[int] = frozenset()
    """The words of which it is not known all the same."""
    inventory: str = PROPBANK
    """Whose senses and roles the frames have."""


def read_annotated(path: Path, partial: bool = False) -> list[Sentence]:
    """Read `--to json`. Unless it is `partial`, a file marks every predicate of each inventory that it uses."""
    records = read_records(path)
    inventories = sorted({inventory_of(entry) for record in records for entry in record.get("frames", [])})
    complete = bool(inventories) and not partial
    return [sentence(record, complete, name) for record in records for name in inventories or [PROPBANK]]


def read_records(path: Path) -> list[Any]:
    """The objects of `--to json`, without those of sentences that are too long."""
    records = read_objects(path, "tokens", "semrole convert --to json")
    return [record for record in records if 0 < len(record["tokens"]) <= LONGEST]


def read_tokens(path: Path) -> Iterator[list[str]]:
    """Read `--to tokens`."""
    return (words for words in map(str.split, read_lines(path)) if 0 < len(words) <= LONGEST)


def inventory_of(entry: Any) -> str:
    """A user's own scheme trains the same heads as PropBank, so that it starts from what they know."""
    return FRAMENET if entry.get("inventory") == FRAMENET else PROPBANK


def sentence(record: Any, all_predicates: bool, inventory: str = PROPBANK) -> Sentence:
    """A record of a partial corpus can list under `no_frame` the words that are known to be no predicates.

    That of a complete one can list under `undecided` those of which it is not known.
    """
    denied = set(record.get("no_frame", []))
    undecided = range(len(record["tokens"])) if denied and not all_predicates else record.get("undecided", ())
    chains = defaultdict(list)
    for phrase in record.get("constituents", []):
        chains[tuple(phrase["tokens"])].append(phrase["label"])
    return Sentence(
        words=[token["text"] for token in record["tokens"]],
        tags=[token.get("tag", "") for token in record["tokens"]],
        phrases=[(start, end - 1, "+".join(labels)) for (start, end), labels in chains.items()],
        frames=[frame(entry) for entry in record.get("frames", []) if inventory_of(entry) == inventory],
        all_predicates=all_predicates or bool(denied),
        undecided=frozenset(undecided) - denied,
        inventory=inventory,
    )


def frame(entry: Any) -> Frame:
    start, end = entry["predicate"]["tokens"]
    at = entry["predicate"].get("head", start)
    spans = [(*argument["tokens"], argument["role"]) for argument in entry.get("arguments", [])]
    # An element that is the target itself, as Weapon is "nuclear weapons", is learnt on the target's head.
    spans = [(at, at + 1, span[2]) if span[:2] == (start, end) else span for span in spans]
    # An adjacent particle is learnt like a separated one.
    spans += [(start, at, PARTICLE), (at + 1, end, PARTICLE)]
    arguments = [(first, end - 1, role) for first, end, role in spans if first < end]
    return Frame(at, entry.get("sense", ""), arguments, "arguments" in entry)


def number_of(sense: str) -> str:
    """`01` for `sell.01`, and `?` for a sense without a number."""
    _, dot, number = sense.rpartition(".")
    return number if dot else "?"
