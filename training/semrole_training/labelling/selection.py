"""Chooses the sentences to correct: evenly over genres, at random for dev and by the model's doubt for train."""

import json
import random
import re
import subprocess
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..files import read_lines, replacing
from . import auxiliaries
from .examples import Example, from_json
from .held_out import Seen

CHARACTERS = {"en": 135, "zh": 42}
"""Of a typical sentence."""

LENGTHS = {range(5, 10): 0.05, range(10, 46): 0.85, range(46, 81): 0.1}
"""The share of train that has so many words."""

DEV_PARAGRAPHS = 10
"""One paragraph in so many can give dev sentences, and gives no others."""

USUAL_FRAMES = 4
MARKUP = re.compile(r"[|{}<>\\^=_*#~`\ufffd]|https?:|www\.|&\w+;|\[\d|\]\(")
ENDING = re.compile(r"[.!?;:。！？；…][\"'”’」』)）]*$")
LETTER = {"en": re.compile("[A-Za-z]"), "zh": re.compile("[\u4e00-\u9fff]")}


@dataclass(frozen=True)
class Candidate:
    example: Example
    doubt: float


def label_sample(program: Path, language: str, prose: Path, sentences: int, out: Path) -> None:
    """Labels random paragraphs of a source, until they hold about so many sentences."""
    paragraphs = list(enumerate(read_lines(prose), 1))
    random.Random(prose.stem).shuffle(paragraphs)
    documents, left = [], sentences * CHARACTERS[language]
    for line, text in paragraphs:
        # A whole article on one line would crowd out the rest.
        if left > 0 and len(text) <= 30 * CHARACTERS[language]:
            documents.append(json.dumps({"id": f"{prose.stem}:{line}", "text": text}) + "\n")
            left -= len(text)
    with replacing(out) as partial, partial.open("wb") as file:
        command = [str(program), "label", "--model", language, "--from", "jsonl", "--to", "json", "--skip-bad"]
        subprocess.run(command, input="".join(documents).encode(), stdout=file, check=True)


def read_candidates(path: Path, language: str) -> Iterator[Candidate]:
    for record in map(json.loads, read_lines(path)):
        if not is_junk(example := from_json(record), language):
            example.frames = sorted(example.frames + auxiliaries.proposed(record), key=lambda frame: frame.predicate)
            for frame in example.frames:
                # A verb that the skeletons lack has its first sense, as most verbs do.
                frame.sense += ".01" * (language == "zh" and "." not in frame.sense)
            yield Candidate(example, doubt(record))


def is_junk(example: Example, language: str) -> bool:
    text, letters = example.text, "".join(example.text.split())
    return (
        not any(len(example.words) in lengths for lengths in LENGTHS)
        or "".join(example.words) != letters
        or len(LETTER[language].findall(text)) < 0.65 * len(letters)
        or bool(MARKUP.search(text))
        or (language == "zh" and text.count(" ") > 4)
        or (language == "en" and sum(map(str.isupper, text)) > 0.25 * len(letters))
        or not (ENDING.search(text) or len(example.frames) >= 2)
    )


def doubt(record: Any) -> float:
    """The mean over frames of the least sure argument's risk, so that length alone does not raise it.

    One sure frame is added, lest sentences with a single frame take both ends of the scale. Frames beyond the usual
    number count against a sentence, since they are the most work to correct.
    """
    risks = [
        1 - min((argument["score"] for argument in frame["arguments"]), default=0.7) for frame in record["frames"]
    ] or [0.4]
    return float(sum(risks) / (len(risks) + 1) - 0.015 * max(0, len(risks) - USUAL_FRAMES))


def is_dev(example: Example) -> bool:
    return zlib.crc32(f"{example.source}:{example.line}".encode()) % DEV_PARAGRAPHS == 0


def at_random(candidates: list[Candidate]) -> list[Example]:
    examples = [one.example for one in candidates if is_dev(one.example)]
    return random.Random(1).sample(examples, len(examples))


def by_doubt(candidates: list[Candidate]) -> list[Example]:
    """The most doubtful first, with the lengths in their shares from the start of the list."""
    ordered = [one.example for one in sorted(candidates, key=lambda one: -one.doubt) if not is_dev(one.example)]
    turns = [
        (rank / share, example)
        for lengths, share in LENGTHS.items()
        for rank, example in enumerate((one for one in ordered if len(one.words) in lengths), 1)
    ]
    return [example for _, example in sorted(turns, key=lambda turn: turn[0])]


def evenly(ranked: dict[str, list[Example]], have: Counter[str], count: int, seen: Seen) -> list[Example]:
    """Takes each next sentence from the genre that has the fewest, counting those that it had before."""
    queues = {genre: (one for one in examples if seen.admit(one.text)) for genre, examples in ranked.items()}
    chosen: list[Example] = []
    have = have.copy()
    while queues and len(chosen) < count:
        genre = min(queues, key=have.__getitem__)
        if example := next(queues[genre], None):
            chosen.append(example)
            have[genre] += 1
        else:
            del queues[genre]
    return chosen


def deal(examples: list[Example], size: int) -> list[list[Example]]:
    """Whole sheets that are about the same work, each in random order."""
    count = len(examples) // size
    ordered = sorted(examples[: count * size], key=lambda one: len(one.words) + 6 * len(one.frames))
    rows = [ordered[row * count : (row + 1) * count][:: -1 if row % 2 else 1] for row in range(size)]
    return [random.Random(number).sample(sheet, size) for number, sheet in enumerate(zip(*rows, strict=True))]
