"""Keeps the test sets' text, and repeats, out of the corpus."""

import json
import re
import tarfile
from collections.abc import Iterable, Iterator
from html import unescape
from pathlib import Path

from ..files import read_lines
from .lexicon import sentences_of, simplifier

RUN = {"en": 7, "zh": 12}
"""So many words or characters in a row make two sentences the same text."""


class Seen:
    def __init__(self, language: str, texts: Iterable[str]) -> None:
        self.language = language
        self.runs = {run for text in texts for run in self.runs_of(text)}

    def runs_of(self, text: str) -> set[str]:
        """Case, punctuation, script and tokenization make no difference. A short text is one run."""
        if self.language == "zh":
            units = re.findall(r"[^\W_]", simplifier("tw2s")(text.lower()))
        else:
            units = re.findall(r"[^\W_]+", re.sub(r"-[lr][rsc]b-| (?=n['’]t\b)", "", text.lower()))
        size = RUN[self.language]
        return {" ".join(units[at : at + size]) for at in range(max(1, len(units) - size + 1))}

    def admit(self, text: str) -> bool:
        """Whether the text is new. If so, it counts as seen from now on."""
        runs = self.runs_of(text)
        if new := self.runs.isdisjoint(runs):
            self.runs |= runs
        return new


def reserved_texts(language: str, shared: Path, labels: Path) -> Iterator[str]:
    """The sentences of every dev and test set. `labels` is the project's training/data."""
    data = shared / "data" / language
    if language == "en":
        columns = [data / "ewt/dev.conll.xz", data / "ewt/test.conll.xz", data / "masc/letters.conll.xz"]
        yield from read_lines(data / "carb/dev.tokens")
        yield from map(unescape, matches(data / "framenet/fn17.tar.xz", "fulltext-", r"<text>(.*?)</text>"))
    else:
        columns = [data / "srl4il.conll.xz", labels / "zh-dev.conll"]
        yield from matches(data / "umr.tar.xz", "umr/", r"^Words:(.*?)$")
        yield from matches(data / "ud-zh.tar.xz", "ud-zh/", r"^# text = (.*?)$")
    for path in columns:
        yield from (" ".join(row[3] for row in rows) for rows in sentences_of(path))
    for path in sorted((shared / "cases").glob("*.jsonl")):
        for line in filter(None, read_lines(path)):
            text = json.loads(line)["text"]
            yield text if isinstance(text, str) else " ".join(piece for piece, _ in text)


def matches(path: Path, folder: str, pattern: str) -> Iterator[str]:
    with tarfile.open(path, "r|xz") as archive:
        for member in archive:
            if member.name.startswith(folder) and (file := archive.extractfile(member)):
                yield from re.findall(pattern, file.read().decode(), re.MULTILINE | re.DOTALL)
