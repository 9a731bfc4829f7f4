"""The dev sentences come from the prose, and a student that had seen their soft labels would score too well on them."""

from collections.abc import Iterator
from pathlib import Path

from ..corpus import read_annotated

RUN = 15
"""So many characters in a row make two sentences the same."""


class HeldOut:
    def __init__(self, dev: Path) -> None:
        self.runs = {run for sentence in read_annotated(dev) for run in runs("".join(sentence.words))}

    def __contains__(self, text: str) -> bool:
        return not self.runs.isdisjoint(runs(text))


def runs(text: str) -> Iterator[str]:
    return (text[at : at + RUN] for at in range(max(len(text) - RUN, 0) + 1))
