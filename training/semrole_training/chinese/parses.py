"""Open text with spaCy's words, tags and dependencies. All of it is model-labelled."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..files import read_lines, write_lines
from .script import simplify

SENTENCE = re.compile(r"[^。！？!?]+[。！？!?]*[”’」』）]*")
HAN = re.compile(r"[\u3400-\u9fff]")
LONGEST = 200
"""In characters."""


class Parse(NamedTuple):
    words: list[str]
    tags: list[str]
    heads: list[int]
    """The root is its own head."""
    relations: list[str]
    entities: list[str]


def sentences(paths: Iterable[Path]) -> list[str]:
    """The distinct sentences of files with a paragraph per line, in simplified characters and without spaces."""
    lines = (line for path in paths for line in read_lines(path))
    found = ("".join(text.split()) for line in lines for text in SENTENCE.findall(simplify(line)))
    return [
        text for text in dict.fromkeys(found) if 2 < len(text) <= LONGEST and len(HAN.findall(text)) > len(text) / 2
    ]


def parse_all(texts: list[str]) -> Iterator[Parse]:
    import spacy  # slow to import, and only needed here

    pipeline = spacy.load("zh_core_web_sm")
    # Entities double the time, and a third of the text has names enough.
    for third in range(3):
        for doc in pipeline.pipe(texts[third::3], batch_size=128, disable=["ner"] if third else []):
            yield Parse(*map(list, zip(*((t.text, t.tag_, t.head.i, t.dep_, t.ent_type_) for t in doc), strict=True)))


def write_parses(parses: Iterable[Parse], path: Path) -> None:
    write_lines((json.dumps(parse, ensure_ascii=False, separators=(",", ":")) for parse in parses), path)


def read_parses(path: Path) -> list[Parse]:
    return [Parse(*json.loads(line)) for line in read_lines(path)]
