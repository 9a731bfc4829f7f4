"""The steps before any network is trained. Each reads and writes files of one folder."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from ..corpus import read_annotated, read_records
from ..files import read_lines, write_lines
from .boundaries import Standard, checked_lines, gsd_line, jieba_entries
from .collocations import Collocations
from .filling import Blanks, transitive_verbs
from .held_out import HeldOut
from .parses import parse_all, read_parses, sentences, write_parses
from .script import simplified_forms, simplify
from .skeletons import entities_of, predicates_of, read_rows, read_skeletons
from .treebanks import read_treebank

PARSED = 75_000
"""How many sentences spaCy parses."""


def parse_text(folder: Path, paths: Iterable[Path]) -> None:
    """Write the prose's sentences as `text.txt`, and a sample of them as `parses.jsonl`."""
    texts = sentences(sorted(paths))
    Random(0).shuffle(texts)
    write_lines(texts, folder / "text.txt")
    write_parses(parse_all(texts[:PARSED]), folder / "parses.jsonl")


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


def gather_labels(folder: Path) -> None:
    """Write what the networks learn from besides the fillings.

    That is the labelled corpus in simplified characters, as `real.json` and `real-dev.json`, spaCy's words as
    `spacy.tokens`, and the rougher word boundaries as `boundaries.txt`.
    """
    for source, name in (("labelled.json", "real.json"), ("labelled-dev.json", "real-dev.json")):
        write_lines(map(simplified_record, read_records(folder / source)), folder / name)
    held_out = HeldOut(folder / "real-dev.json")
    parses = [parse for parse in read_parses(folder / "parses.jsonl") if "".join(parse.words) not in held_out]
    write_lines((" ".join(parse.words) for parse in parses), folder / "spacy.tokens")

    semeval = [sentence.words for sentence in read_treebank(folder / "semeval.conll")]
    real = [sentence.words for sentence in read_annotated(folder / "real.json")]
    standard, dictionary = (
        Standard(semeval + real, predicates_of(read_skeletons(folder / "train.json"))),
        jieba_entries(),
    )
    filled = (standard.line(line.split()) for line in read_lines(folder / "train.0.tokens"))
    gsd = [gsd_line(sentence, standard, dictionary) for sentence in read_treebank(folder / "gsd.conll")]
    lines = [*checked_lines(parses, standard), *filled, *gsd * 2, *map(" ".join, standard.gold[: len(semeval)] * 3)]
    write_lines(lines, folder / "boundaries.txt")


def simplified_record(record: Any) -> str:
    tokens = [{"text": simplify("".join(token["text"].split()))} for token in record["tokens"]]
    return json.dumps({"tokens": tokens, "frames": record["frames"]}, ensure_ascii=False)


def write_words(folder: Path) -> None:
    """Write what the segmenter in Rust learns from.

    That is `segmented.tokens`, `dev.tokens`, `dictionary.tsv` (word, count, class) and `simplified.tsv`.
    """
    real, dev = (
        [" ".join(one.words) for one in read_annotated(folder / f"{name}.json")] for name in ("real", "real-dev")
    )
    prose = read_lines(folder / "text.tokens")
    write_lines([*prose, *read_lines(folder / "names.tokens"), *real * 3], folder / "segmented.tokens")
    write_lines(dev, folder / "dev.tokens")

    entries = jieba_entries()
    for word, count in predicates_of(read_skeletons(folder / "train.json")).items():
        entries[word] = (entries.get(word, (count, ""))[0], "predicate")
    write_lines((f"{word}\t{count}\t{kind}" for word, (count, kind) in entries.items()), folder / "dictionary.tsv")
    write_lines((f"{old}\t{new}" for old, new in simplified_forms().items()), folder / "simplified.tsv")
