"""Reading what `semrole convert` writes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .network import Labels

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


def read_annotated(path: Path) -> list[Sentence]:
    """Read `--to json`. Only a file with both trees and frames is taken to mark every predicate."""
    with path.open(encoding="utf-8-sig") as lines:
        rows = [parse_line(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]
    has_frames = any(row.get("frames") for row in rows)
    return [sentence(row, has_frames) for row in rows if len(row["tokens"]) <= LONGEST]


def read_tokens(path: Path) -> Iterator[list[str]]:
    """Read `--to tokens`."""
    with path.open(encoding="utf-8-sig") as lines:
        yield from (words for words in map(str.split, lines) if 0 < len(words) <= LONGEST)


def parse_line(line: str, path: Path, number: int) -> Any:
    try:
        row = json.loads(line)
    except json.JSONDecodeError:
        row = None
    if not isinstance(row, dict) or "tokens" not in row:
        raise ValueError(f"{path}:{number}: this is not a sentence; make the file with `semrole convert --to json`")
    return row


def sentence(row: Any, has_frames: bool) -> Sentence:
    chains = defaultdict(list)
    for phrase in row.get("constituents", []):
        chains[tuple(phrase["tokens"])].append(phrase["label"])
    return Sentence(
        words=[token["text"] for token in row["tokens"]],
        tags=[token.get("tag", "") for token in row["tokens"]],
        phrases=[(start, end - 1, "+".join(labels)) for (start, end), labels in chains.items()],
        frames=[frame(entry) for entry in row.get("frames", [])],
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
