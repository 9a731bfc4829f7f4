"""Word boundaries for the segmenter's teacher: spaCy's, brought nearer the Chinese Treebank's guidelines.

A line holds a sentence, with a space at each boundary and a tab wherever it is in doubt.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import accumulate, pairwise

from .parses import Parse
from .treebanks import Annotated

DOUBT = "\t"
NUMBERS_AND_NAMES = {"CD", "OD", "NT", "NR"}
JIEBA_NAMES_AND_IDIOMS = ("nr", "ns", "i")
MEASURED = re.compile(
    "([这那每各某哪该此几两]|第?[一二三四五六七八九十百千]+)([个位种次项件条只张本家座名场批套篇首句段份届轮类辆棵])"
)
"""A determiner or number with its measure word, which the guidelines part and spaCy often joins."""


def jieba_entries() -> dict[str, tuple[int, str]]:
    """Each word of jieba's dictionary with its count and class."""
    rows = map(str.split, files("jieba").joinpath("dict.txt").read_text(encoding="utf-8").splitlines())
    return {word: (int(count), word_class) for word, count, word_class in rows}


class Standard:
    """Settles differences between the sources. The skeletons' predicates are words for certain."""

    def __init__(self, gold: Sequence[list[str]], predicates: Counter[str]) -> None:
        self.predicates = predicates
        self.gold = [self.rejoined(words) for words in gold]
        whole = Counter(word for words in self.gold for word in words)
        parted: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        for pair in (pair for words in self.gold for pair in pairwise(words)):
            parted["".join(pair)][pair] += 1
        self.parts = {
            word: pairs.most_common(1)[0][0]
            for word, pairs in parted.items()
            if pairs.total() >= 2 + 3 * whole[word] and predicates[word] < 3
        }

    def rejoined(self, words: list[str]) -> list[str]:
        """Undo where the gold sentences cut finer than the treebank."""
        joined = words[:1]
        for word in words[1:]:
            if word == "们" or word == joined[-1] == "…" or self.predicates[joined[-1] + word] >= 10:
                joined[-1] += word
            else:
                joined.append(word)
        return joined

    def cut(self, word: str) -> Sequence[str]:
        measured = MEASURED.fullmatch(word)
        return measured.groups() if measured else self.parts.get(word, (word,))

    def line(self, words: Iterable[str]) -> str:
        return " ".join(part for word in words for part in self.cut(word))


def gsd_line(sentence: Annotated, standard: Standard, dictionary: Container[str]) -> str:
    """GSD cuts off affixes, units and parts of names, which the guidelines mostly join."""
    line = standard.line(sentence.words[:1])
    for (before, word), tags in zip(pairwise(sentence.words), pairwise(sentence.tags), strict=True):
        is_affix = tags[0].startswith("PF") or tags[1].startswith("SF")
        is_doubtful = is_affix or tags[0] in ("CD", "NNP") and tags[1] in ("CD", "NNB", "NNP") or "·" in (before, word)
        line += (DOUBT if is_doubtful or before + word in dictionary else " ") + standard.line([word])
    return line


def checked_lines(parses: Sequence[Parse], standard: Standard) -> Iterator[str]:
    """jieba gives a second opinion. Its words are longer by design, so not every difference is a doubt."""
    import jieba

    entries = jieba_entries()
    counts = Counter(word for parse in parses for word in parse.words)
    for parse in parses:
        text = "".join(parse.words)
        gaps = [""] * (len(text) + 1)
        others = list(pairwise([0, *accumulate(map(len, jieba.cut(text)))]))
        other_ends, ends = {end for _, end in others}, [0, *accumulate(map(len, parse.words))]
        for start, word, tag in zip(ends, parse.words, parse.tags, strict=False):
            inside = range(start + 1, start + len(word))
            if tag not in NUMBERS_AND_NAMES and counts[word] < 12 and word not in standard.predicates:
                for at in other_ends.intersection(inside):
                    gaps[at] = DOUBT
            for length in accumulate(map(len, standard.cut(word))):
                gaps[start + length] = " "
        for start, end in others:
            word = text[start:end]
            if word in entries and (
                start not in ends
                or end not in ends
                or word in standard.predicates
                or entries[word][1].startswith(JIEBA_NAMES_AND_IDIOMS)
            ):
                for at in (at for at in ends if start < at < end):
                    gaps[at] = DOUBT
        yield "".join(gap + character for gap, character in zip(gaps, text, strict=False))
