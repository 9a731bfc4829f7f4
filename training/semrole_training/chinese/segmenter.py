"""Segmenting open text with a large encoder, for the small segmenter in Rust and the parser to learn from."""

import random
import re
from collections.abc import Iterator, Sequence

import torch

from ..batches import WordList, group
from ..corpus import Sentence
from ..labels import Labels
from ..network import Network, half_precision
from ..pieces import PieceTable

BEGINS, CONTINUES = "B", "I"
LABELS = Labels(tags=[BEGINS, CONTINUES], phrases=["-"], inventories=[])
"""Each character is a word to the network, and only its tags are used."""

UNBROKEN = re.compile(r"[A-Za-zＡ-Ｚａ-ｚ\d]+(?:(?<=\d)(?:[.．]\d+|,\d{3}))*(?:(?<=\d)[%％])?")
"""Numbers and Latin words, which spaCy often cuts and the segmenter in Rust never does."""


def as_characters(line: str) -> Sentence:
    """Read a line as `boundaries` writes it."""
    found = re.findall(r"([ \t]?)([^ \t])", " " + line)
    tag = {" ": BEGINS, "": CONTINUES, "\t": ""}
    return Sentence([character for _, character in found], [tag[gap] for gap, _ in found], [], [], False)


@torch.no_grad()
def segment(network: Network, texts: Sequence[str], device: torch.device) -> list[str]:
    """Each text with spaces between its words."""
    word_list, lines = WordList(), list(texts)
    groups = list(group([len(text) for text in texts], 20_000, random.Random(0), jitter=0))
    matrices = [word_list.matrix([list(texts[i]) for i in members]) for members in groups]
    spell = PieceTable(network.to(device).eval().vocabulary, list(word_list.ids), device)
    with half_precision(device):
        for members, characters in zip(groups, matrices, strict=True):
            tags = network.words(network(spell(characters.to(device).long()))).classes.argmax(2).tolist()
            for index, row in zip(members, tags, strict=True):
                lines[index] = "".join(spaced(texts[index], row)).lstrip()
    return lines


def spaced(text: str, tags: list[int]) -> Iterator[str]:
    whole = {at for run in UNBROKEN.finditer(text) for at in range(run.start() + 1, run.end())}
    return (character if tags[at] or at in whole else " " + character for at, character in enumerate(text))
