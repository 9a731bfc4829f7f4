"""Labels without their text, which belongs to others: they point into the gathered prose."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from ..files import read_lines
from .examples import Argument, Example, Frame


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def to_line(example: Example, commit: str) -> str:
    record = {
        "source": example.source,
        "commit": commit[:12],
        "line": example.line,
        "span": [example.start, example.start + len(example.text)],
        "hash": digest(example.text),
        "ends": [end for _, end in example.offsets()],
        "frames": [[frame.predicate, frame.sense, frame.arguments] for frame in example.frames],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def join(labels: Path, prose: Path) -> Iterator[Example]:
    paragraphs = cache(lambda source: read_lines(prose / f"{source}.txt"))
    for number, record in enumerate(map(json.loads, read_lines(labels)), 1):
        source, line, (start, end) = record["source"], record["line"], record["span"]
        text = "".join(paragraphs(source)[line - 1 : line])[start:end]
        if digest(text) != record["hash"]:
            raise ValueError(
                f"{labels}:{number}: line {line} of {prose / source}.txt is not the text that was labelled; "
                f"gather it again at commit {record['commit']}"
            )
        words = [text[first:last].strip() for first, last in pairwise([0, *record["ends"]])]
        frames = [Frame(at, sense, [Argument(*one) for one in spans]) for at, sense, spans in record["frames"]]
        yield Example(source, line, start, text, words, frames)
