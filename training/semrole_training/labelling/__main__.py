"""Makes sheets for a language model to correct, checks its corrections, and stores them stand-off."""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from ..files import read_lines, write_lines
from ..sources import sources_of
from . import lexicon, selection, standoff
from .agreement import agreement
from .examples import Example, to_json
from .folder import SIZE, SPLITS, Folder
from .held_out import Seen, reserved_texts
from .sheets import entry, sentence_lines

TRAIN = {"en": 4000, "zh": 5000}
SURPLUS = 4
"""The model labels so many times the sentences that are needed."""


def make_sheets(args: argparse.Namespace) -> None:
    folder, language = Folder(args.sheets), args.language
    if not (args.sheets / "lexicon.json").exists():
        folder.keep_lexicon((lexicon.english if language == "en" else lexicon.chinese)(args.shared / "data"))
    if not (reserved := args.sheets / "reserved.txt").exists():
        write_lines((" ".join(text.split()) for text in reserved_texts(language, args.shared, args.labels)), reserved)

    genres = {source.name: source.genre for source in sources_of(language)}
    sources = Counter(genres.values())
    wanted = {"dev": len(SPLITS["dev"]) * SIZE, "train": args.train or TRAIN[language]}
    candidates: dict[str, list[selection.Candidate]] = defaultdict(list)
    for name, genre in genres.items():
        if not (sample := args.sheets / f"samples/{name}.jsonl").exists():
            share = SURPLUS * sum(wanted.values()) // (max(len(sources), 8) * sources[genre])
            selection.label_sample(args.semrole, language, args.prose / f"{name}.txt", share, sample)
        candidates[genre] += selection.read_candidates(sample, language)

    old = {split: [one for number in folder.numbers(split) for one in folder.read(number)] for split in wanted}
    for split, examples in old.items():
        examples += stored_besides(examples, args, split)
    seen = Seen(language, [*read_lines(reserved), *(one.text for examples in old.values() for one in examples)])
    for split, rank in (("dev", selection.at_random), ("train", selection.by_doubt)):
        have = Counter(genres[one.source] for one in old[split])
        ranked = {genre: rank(own) for genre, own in candidates.items()}
        chosen = selection.evenly(ranked, have, wanted[split] - len(old[split]), seen)
        free = (number for number in SPLITS[split] if not folder.file(number, "json").exists())
        for examples, number in zip(selection.deal(chosen, SIZE), free, strict=False):
            folder.write(number, examples)
        made = [one for number in folder.numbers(split) for one in folder.read(number)]
        words, frames = sum(len(one.words) for one in made), sum(len(one.frames) for one in made)
        spread = dict(Counter(genres[one.source] for one in made))
        print(f"{split}: {len(made)} sentences, {words} words, {frames} frames, {spread}")
    for number, again in zip(folder.numbers("dev"), SPLITS["second"], strict=False):
        folder.write(again, folder.read(number))


def look_up(args: argparse.Namespace) -> None:
    known = Folder(args.sheets).lexicon
    for word in args.words:
        print("\n".join(entry(roleset, known) for roleset in known.rolesets(word)) or f"{word}: no roleset")


def check(args: argparse.Namespace) -> None:
    outcome = Folder(args.sheets).correct(args.number)
    for number in args.show:
        if number in outcome.examples:
            print(*sentence_lines(number, outcome.examples[number], args.language), sep="\n")
    for number, notes in outcome.notes.items():
        for note in notes:
            print(f"note {number} {note}")
    for number, error in outcome.errors.items():
        print(f"ERROR {number} {error}")
    sys.exit(bool(outcome.errors))


def labels_of(args: argparse.Namespace, split: str) -> Path:
    return Path(args.labels / args.language / f"labels-{split}.jsonl")


def stored_besides(examples: list[Example], args: argparse.Namespace, split: str) -> list[Example]:
    """The sentences that earlier sheets gave, so that a new folder of sheets adds to them."""
    path, places = labels_of(args, split), {(one.source, one.line, one.start) for one in examples}
    stored = standoff.join(path, args.prose) if path.exists() else ()
    return [one for one in stored if (one.source, one.line, one.start) not in places]


def store(args: argparse.Namespace) -> None:
    folder = Folder(args.sheets)
    commits = {source.name: source.commit for source in sources_of(args.language)}
    for split in SPLITS:
        outcomes = {number: folder.correct(number) for number in folder.numbers(split, "fix")}
        examples = stored_besides([one for number in outcomes for one in folder.read(number)], args, split)
        examples += [example for outcome in outcomes.values() for example in outcome.examples.values()]
        if examples:
            write_lines((standoff.to_line(one, commits[one.source]) for one in examples), labels_of(args, split))
        faulty = [f"{number:03}:{sentence}" for number, outcome in outcomes.items() for sentence in outcome.errors]
        print(f"{split}: {len(examples)} sentences, {sum(len(one.frames) for one in examples)} frames")
        if faulty:
            print(f"left out, with errors: {' '.join(faulty)}")


def join(args: argparse.Namespace) -> None:
    examples = standoff.join(labels_of(args, args.split), args.prose)
    write_lines((json.dumps(to_json(example), ensure_ascii=False) for example in examples), args.out)


def agree(args: argparse.Namespace) -> None:
    sentences, scores = agreement(*(standoff.join(labels_of(args, split), args.prose) for split in ("dev", "second")))
    print(f"{sentences} sentences:", ", ".join(f"{layer} {score:.1f}" for layer, score in scores.items()))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m semrole_training.labelling", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(name: str, job: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        cli = commands.add_parser(name, help=summary, description=summary)
        cli.set_defaults(job=job)
        cli.add_argument("language", choices=TRAIN)
        cli.add_argument("--sheets", type=Path, help="the sheets' folder (default: runs/sheets/LANGUAGE)")
        cli.add_argument("--prose", type=Path, help="the gathered text (default: runs/prose/LANGUAGE)")
        cli.add_argument("--labels", type=Path, default=Path("training/data"), help="default: %(default)s")
        return cli

    cli = command("sheets", make_sheets, "Add sheets from the gathered prose.")
    cli.add_argument("--semrole", type=Path, default=Path("semrole"), help="the program whose output is corrected")
    cli.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder with data/ and cases/")
    cli.add_argument("--train", type=int, help="how many train sentences there should be in all")
    command("lookup", look_up, "Print words' rolesets.").add_argument("words", nargs="+")
    cli = command("check", check, "Print what is wrong with a sheet's corrections.")
    cli.add_argument("number", type=int)
    cli.add_argument("--show", type=int, nargs="+", default=[], metavar="ID", help="print these sentences as corrected")
    command("store", store, "Add the checked sentences to the stand-off labels.")
    cli = command("join", join, "Write stored labels with their text, as semrole's JSON lines.")
    cli.add_argument("split", choices=SPLITS)
    cli.add_argument("out", type=Path)
    command("agreement", agree, "Score the second labelling against the first.")

    args = parser.parse_args(arguments)
    args.sheets = args.sheets or Path("runs/sheets", args.language)
    args.prose = args.prose or Path("runs/prose", args.language)
    try:
        args.job(args)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
