"""The steps before any network is trained. Each reads and writes files of one folder."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from ..corpus import read_annotated
from ..files import read_lines, write_lines
from .boundaries import Standard, checked_lines, jieba_entries
from .collocations import Collocations
from .filling import Blanks, transitive_verbs
from .parses import parse_all, read_parses, sentences, write_parses
from .skeletons import entities_of, predicates_of, read_rows, read_skeletons

CHECKED = 110_000
"""How many of the parsed sentences the segmenter's teacher learns from."""


def parse_text(folder: Path, paths: Iterable[Path]) -> None:
    """Write `parses.jsonl`."""
    write_parses(parse_all(sentences(paths)), folder / "parses.jsonl")


def fill(folder: Path, times: int) -> None:
    """Write `train.N.tokens` and `dev.0.tokens`, with a line of words for each skeleton."""
    splits = {name: read_skeletons(folder / f"{name}.json") for name in ("dev", "train")}
    known = jieba_entries().keys() | predicates_of(splits["train"]).keys()
    collocations = Collocations(read_parses(folder / "parses.jsonl"), known)
    transitive = transitive_verbs(splits["train"])
    for name, skeletons in splits.items():
        entities = map(entities_of, read_rows(folder / f"{name}.conll"))
        blanks = [Blanks(*pair, transitive) for pair in zip(skeletons, entities, strict=True)]
        for number in range(times if name == "train" else 1):
            chance = Random(number)
            write_lines((" ".join(b.fill(collocations, chance)) for b in blanks), folder / f"{name}.{number}.tokens")
        write_filled_corpus(folder, name)


def mark_boundaries(folder: Path) -> None:
    """Write `boundaries.txt` and `boundaries-dev.txt` for the segmenter's teacher, `text.txt` for it to segment, and
    SemEval's words as `tagged.tokens`."""
    parses = read_parses(folder / "parses.jsonl")
    write_lines(("".join(parse.words) for parse in parses), folder / "text.txt")
    gold = [sentence.words for sentence in read_annotated(folder / "tagged.json")]
    standard = Standard(gold, predicates_of(read_skeletons(folder / "train.json")))
    filled = (standard.line(line.split()) for line in read_lines(folder / "train.0.tokens"))
    lines = [*checked_lines(parses[:CHECKED], standard), *filled, *map(" ".join, standard.gold * 4)]
    write_lines(lines, folder / "boundaries.txt")
    dev = (standard.rejoined(sentence.words) for sentence in read_annotated(folder / "tagged-dev.json"))
    write_lines(map(" ".join, dev), folder / "boundaries-dev.txt")
    write_lines(map(" ".join, standard.gold), folder / "tagged.tokens")


def write_filled_corpus(folder: Path, split: str) -> None:
    """Write `SPLIT.filled.conll`, for the SVMs. Sentences in which a main verb lacks its frame are left out."""
    wordings = read_lines(folder / f"{split}.0.tokens")
    lines = []
    for skeleton, rows, words in zip(
        read_skeletons(folder / f"{split}.json"), read_rows(folder / f"{split}.conll"), wordings, strict=True
    ):
        if skeleton.sentence.all_predicates and not skeleton.sentence.undecided:
            lines += [" ".join([*row[:3], word, *row[4:]]) for row, word in zip(rows, words.split(), strict=True)]
            lines.append("")
    write_lines(lines, folder / f"{split}.filled.conll")


def write_dictionary(folder: Path) -> None:
    """For the segmenter in Rust, write `dictionary.tsv` (word, count, class) and `simplified.tsv` (two characters)."""
    from opencc import OpenCC

    entries = jieba_entries()
    for word, count in predicates_of(read_skeletons(folder / "train.json")).items():
        entries[word] = (entries.get(word, (count, ""))[0], "predicate")
    write_lines((f"{word}\t{count}\t{kind}" for word, (count, kind) in entries.items()), folder / "dictionary.tsv")

    taiwan, hong_kong = OpenCC("tw2s").convert, OpenCC("hk2s").convert
    forms = {old: hong_kong(old) if taiwan(old) == old else taiwan(old) for old in map(chr, range(0x3400, 0xA000))}
    write_lines((f"{old}\t{new}" for old, new in forms.items() if new != old), folder / "simplified.tsv")
