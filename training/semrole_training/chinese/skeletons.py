"""Sentences with trees and roles whose words are masked, but for the predicates."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..corpus import Sentence, read_records, sentence


def read_skeletons(path: Path) -> list[Sentence]:
    """Read `semrole convert --to json`, without the documents that have no roles."""
    records = read_records(path)
    annotated = {record["doc"] for record in records if record["frames"]}
    return [skeleton(record) for record in records if record["doc"] in annotated]


def skeleton(record: Any) -> Sentence:
    """A masked word stands as its tag, such as `<NN>`, which is how Rust shows it to the network."""
    masked = sentence(record, all_predicates=False)
    words = [f"<{tag}>" for tag in masked.tags]
    for frame in masked.frames:
        words[frame.predicate] = frame.sense.rpartition(".")[0]
    return replace(masked, words=words)
