"""Completing FrameNet's full texts, which mark two thirds of their verbs and hardly a preposition.

A language model decides each unmarked word that a lexical unit lists. NNN.txt is a sheet of sentences. Its answers,
NNN.fix, have a line for each, like `12: 0 Temporal_collocation, 7 skip`. A word that is not named has no frame.
"""

import argparse
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..corpus import FRAMENET, read_records
from ..files import read_lines, read_objects, write_lines
from .standoff import digest

SKIP = "skip"

SHEET = 60
"""In sentences."""

WELL_MARKED = 20
"""Where annotators marked a word so often and never with some frame, a model's label of that frame is not used."""

Units = dict[str, list[Any]]
"""Each word's entries in `semrole lookup --json`."""


def open_words(record: Any, units: Units) -> dict[int, list[str]]:
    """The frames that each unmarked word can have. A phrase counts if its other words are near."""
    words = [token["text"].lower() for token in record["tokens"]]
    marked = {at for frame in record["frames"] for at in range(*frame["predicate"]["tokens"])}

    def fits(use: str, at: int) -> bool:
        parts, near = re.sub(r"\(.*?\)|\[.*?\]", "", use).lower().split(), words[max(0, at - 4) : at + 5]
        return sum(part not in near for part in parts) <= (words[at] not in parts)

    frames = {
        at: [entry["sense"] for entry in units.get(word, []) if any(fits(use, at) for use in entry["uses"])]
        for at, word in enumerate(words)
    }
    return {at: names for at, names in frames.items() if names and at not in marked}


def sheet_lines(number: int, record: Any, units: Units) -> Iterator[str]:
    words, asked = [token["text"] for token in record["tokens"]], open_words(record, units)
    marked = {frame["predicate"]["head"]: frame["sense"] for frame in record["frames"]}
    shown = (f"[{at} {w}]" if at in asked else f"{w}/{marked[at]}" if at in marked else w for at, w in enumerate(words))
    yield f"{number}: {' '.join(shown)}"
    yield from (f"  {at} {words[at]}: {' '.join(frames)}" for at, frames in asked.items())


def read_units(path: Path) -> Units:
    return {one["word"].lower(): one["senses"] for one in read_objects(path, "senses", "semrole lookup --json")}


def make_sheets(args: argparse.Namespace) -> None:
    units = read_units(args.lexicon)
    asked = [(number, one) for number, one in enumerate(read_records(args.corpus)) if open_words(one, units)]
    for start in range(0, len(asked), SHEET):
        lines = (line for each in asked[start : start + SHEET] for line in sheet_lines(*each, units))
        write_lines(lines, args.sheets / f"{start // SHEET:03}.txt")


def answered(fix: Path, records: list[Any], units: Units) -> dict[int, dict[int, str]]:
    """By sentence and word. The error lists every fault."""
    lines = (line.partition(":") for line in read_lines(fix) if line.strip())
    given = {int(n): {int(at): name for at, name in re.findall(r"(\d+) +([^\s,]+)", rest)} for n, _, rest in lines}
    numbers = [int(line.partition(":")[0]) for line in read_lines(fix.with_suffix(".txt")) if line[0] != " "]
    asked = {number: open_words(records[number], units) for number in numbers}
    faults = [f"{number} has no line" for number in asked.keys() - given.keys()]
    faults += [
        f"{number}: `{at} {answer}` is not offered"
        for number, answers in given.items()
        for at, answer in answers.items()
        if at not in asked.get(number, {}) or answer not in (*asked[number][at], SKIP)
    ]
    if faults:
        raise ValueError("\n".join([f"{fix}:", *faults]))
    return given


def check(args: argparse.Namespace) -> None:
    answered(args.fix, read_records(args.corpus), read_units(args.lexicon))


def store(args: argparse.Namespace) -> None:
    records, units, lines = read_records(args.corpus), read_units(args.lexicon), []
    for fix in sorted(args.sheets.glob("*.fix")):
        for number, answers in answered(fix, records, units).items():
            one = records[number]
            place = {"source": "FrameNet 1.7", "doc": one["doc"], "span": [one["start"], one["end"]]}
            label = place | {"hash": digest(one["text"]), "words": list(answers.items())}
            lines.append(json.dumps(label, separators=(",", ":")))
    write_lines(lines, args.labels)


def completed(record: Any, answers: dict[int, str], marks: defaultdict[str, Counter[str]]) -> Any:
    """The new frames lack `arguments`, so that training takes those to be unknown rather than absent."""

    def is_usable(at: int) -> bool:
        marked = marks[record["tokens"][at]["text"].lower()]
        return answers[at] != SKIP and (answers[at] in marked or marked.total() < WELL_MARKED)

    frames = [
        {"predicate": {"tokens": [at, at + 1]}, "inventory": FRAMENET, "sense": answers[at]}
        for at in filter(is_usable, answers)
    ]
    return record | {"frames": record["frames"] + frames, "undecided": [at for at in answers if not is_usable(at)]}


def join(args: argparse.Namespace) -> None:
    labels = {(one["doc"], one["hash"]): one["words"] for one in map(json.loads, read_lines(args.labels))}
    records = read_records(args.corpus)
    keys = [(one["doc"], digest(one["text"])) for one in records]
    if lost := labels.keys() - keys:
        raise ValueError(
            f"{args.corpus} lacks {len(lost)} of the labelled sentences; convert FrameNet 1.7's full texts"
        )
    marks = defaultdict[str, Counter[str]](Counter)
    for frame in (frame for one in records for frame in one["frames"]):
        marks[frame["predicate"]["text"].lower()][frame["sense"]] += 1
    whole = (completed(one, dict(labels.get(key, [])), marks) for one, key in zip(records, keys, strict=True))
    write_lines(map(json.dumps, whole), args.out)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m semrole_training.labelling.targets", description=__doc__)
    jobs = parser.add_subparsers(required=True)
    summaries = {
        "corpus": "full texts from `semrole convert --to json`",
        "lexicon": "their words' frames from `semrole lookup --json`",
        "sheets": "the sheets' folder",
        "fix": "one sheet's answers",
        "labels": "the stand-off labels",
        "out": "the JSON lines to write",
    }
    for name, job, paths in [
        ("sheets", make_sheets, "corpus lexicon sheets"),
        ("check", check, "corpus lexicon fix"),
        ("store", store, "corpus lexicon sheets labels"),
        ("join", join, "corpus labels out"),
    ]:
        cli = jobs.add_parser(name)
        cli.set_defaults(job=job)
        for path in paths.split():
            cli.add_argument(path, type=Path, help=summaries[path])
    args = parser.parse_args(arguments)
    try:
        args.job(args)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
