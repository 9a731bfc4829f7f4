"""Reading what `semrole convert` writes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .files import read_lines

LONGEST = 160
"""Longer sentences are left out of training: they are rare, and their cost grows with the cube of their length."""

PARTICLE = "C-V"

Span = tuple[int, int, str]
"""First word, last word, label."""


@dataclass(frozen=True)
class Frame:
    predicate: int
    sense: str
    """The roleset's number alone. Rust knows which rolesets a word can have."""
    arguments: list[Span]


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


@dataclass(frozen=True)
class Labels:
    """The names of each head's classes. Sense 0 is the empty name, for a word that is no predicate."""

    tags: list[str]
    senses: list[str]
    phrases: list[str]
    roles: list[str]


def read_annotated(path: Path) -> list[Sentence]:
    """Read `--to json`. Only a file with both trees and frames is taken to mark every predicate."""
    records = read_records(path)
    has_frames = any(record.get("frames") for record in records)
    return [sentence(record, has_frames) for record in records]


def read_records(path: Path) -> list[Any]:
    """The objects of `--to json`, without those of sentences that are too long."""
    records = (parse_line(line, path, number) for number, line in enumerate(read_lines(path), 1) if line.strip())
    return [record for record in records if len(record["tokens"]) <= LONGEST]


def read_tokens(path: Path) -> Iterator[list[str]]:
    """Read `--to tokens`."""
    return (words for words in map(str.split, read_lines(path)) if 0 < len(words) <= LONGEST)


def parse_line(line: str, path: Path, number: int) -> Any:
    try:
        record = json.loads(line)
    except json.JSONDecodeError:
        record = None
    if not isinstance(record, dict) or "tokens" not in record:
        raise ValueError(f"{path}:{number}: this is not a sentence; make the file with `semrole convert --to json`")
    return record


def sentence(record: Any, has_frames: bool) -> Sentence:
    chains = defaultdict(list)
    for phrase in record.get("constituents", []):
        chains[tuple(phrase["tokens"])].append(phrase["label"])
    return Sentence(
        words=[token["text"] for token in record["tokens"]],
        tags=[token.get("tag", "") for token in record["tokens"]],
        phrases=[(start, end - 1, "+".join(labels)) for (start, end), labels in chains.items()],
        frames=[frame(entry) for entry in record.get("frames", [])],
        all_predicates=has_frames and bool(chains),
    )


def frame(entry: Any) -> Frame:
    start, end = entry["predicate"]["tokens"]
    at = entry["predicate"].get("head", start)
    spans = [(*argument["tokens"], argument["role"]) for argument in entry["arguments"]]
    # An adjacent particle is learnt like a separated one.
    spans += [(start, at, PARTICLE), (at + 1, end, PARTICLE)]
    _, dot, number = entry.get("sense", "").rpartition(".")
    return Frame(at, number if dot else "?", [(first, end - 1, role) for first, end, role in spans if first < end])


def labels_of(sentences: list[Sentence]) -> Labels:
    def distinct(names: Iterable[str]) -> list[str]:
        return sorted(set(names) - {""})

    frames = [frame for sentence in sentences for frame in sentence.frames]
    return Labels(
        tags=distinct(tag for sentence in sentences for tag in sentence.tags),
        senses=["", *distinct(frame.sense for frame in frames)],
        phrases=distinct(label for sentence in sentences for _, _, label in sentence.phrases),
        roles=distinct(role for frame in frames for _, _, role in frame.arguments),
    )
