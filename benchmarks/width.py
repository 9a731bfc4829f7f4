"""Time every interface, format and subcommand at three sizes, and on text of odd shapes.

The Python columns need the package built for release: `pip install . pyarrow`. The machine should be otherwise idle.
"""

import argparse
import csv
import html
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path

from timing import SEMROLE, Cost, build, cost

SIZES = {"tiny": 20, "usual": 1250, "ten times": 12500}
"""In sentences."""
READ_TOO = ["json", "documents", "conll", "conll2012", "conllu", "conllup", "conll2009", "trees", "tokens", "brat"]
ONLY_WRITTEN = ["pretty", "props", "csv", "parquet", "allennlp", "label-studio", "html", "json.gz", "json.xz"]
PYTHON = {
    "label": "semrole.write(semrole.Labeler().label_sentences(semrole.read(path)), '/dev/stdout', 'json')",
    "events": "semrole.write_events(path, '/dev/stdout', 'json')",
}
TO_PARQUET = "import sys, pyarrow.csv as c, pyarrow.parquet as p; p.write_table(c.read_csv(sys.argv[1]), sys.argv[2])"
LAYOUTS: dict[str, Callable[[int, str], str]] = {
    "txt": lambda _, text: f"{text}\n\n",
    "jsonl": lambda number, text: json.dumps({"id": number, "text": text, "stars": number % 5}) + "\n",
    "md": lambda number, text: f"- {text} [**Note**](#{number})\n\n",
    "html": lambda number, text: f'<p class="row">{html.escape(text)} <a href="#{number}">Note</a></p>\n',
    "srt": lambda number, text: f"{number}\n00:00:01,000 --> 00:00:02,000\n<i>{text}</i>\n\n",
}
"""How each format of raw text holds a sentence."""


def print_table(heading: list[str], rows: Iterable[list[str]]) -> None:
    print("\n| " + " | ".join(heading) + " |\n|---|" + "--:|" * (len(heading) - 1))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def tokens(*arguments: object) -> list[str]:
    """A line for each sentence."""
    return subprocess.check_output([SEMROLE, "convert", *map(str, arguments), "--to", "tokens"], text=True).splitlines()


def count_words(path: Path) -> int:
    return sum(line.count(" ") + 1 for line in tokens(path))


def best(*arguments: object, program: object = SEMROLE) -> Cost:
    """The cheapest of three runs, or a single one that takes long."""
    first = cost(*arguments, program=program)
    more = [cost(*arguments, program=program) for _ in range(2 if first.wall < 3 else 0)]
    return min([first, *more], key=lambda run: run.cpu)


def shown(used: Cost) -> str:
    return f"{used.cpu:.2f} s, {used.megabytes:.0f} MB"


def write_corpora(source: Path, folder: Path) -> dict[str, Path]:
    """Evenly spread samples of the corpus."""
    whole = folder / "whole.conll"
    cost("convert", source, "--out", whole)
    total = len(tokens(whole))
    paths = {name: folder / f"{size}.conll" for name, size in SIZES.items()}
    for name, size in SIZES.items():
        with whole.open(encoding="utf-8") as lines, paths[name].open("w", encoding="utf-8") as out:
            number = 0
            for line in lines:
                if number * size % total < size:
                    out.write(line)
                number += line == "\n"
    return paths


def texts(corpora: dict[str, Path], chinese: Path) -> Iterator[tuple[str, str]]:
    for name, path in corpora.items():
        yield name.capitalize(), "\n\n".join(tokens(path))
    english, han = tokens(corpora["usual"]), [line.replace(" ", "") for line in tokens(chinese)]
    words = [word for line in english for word in line.split() if word.isalpha()]
    for length, name in [(1, "Lines of one word"), (200, "Sentences of 200 words"), (len(words), "One sentence")]:
        yield name, "\n\n".join(" ".join(words[at : at + length]) for at in range(0, len(words), length))
    yield "Chinese", "\n\n".join(islice(cycle(han), 2 * len(english)))
    yield "Both languages by turns", "\n\n".join(map("\n\n".join, zip(english, cycle(han), strict=False)))


def interfaces(corpora: dict[str, Path], chinese: Path, folder: Path) -> Iterator[list[str]]:
    path = folder / "text.txt"
    for name, text in texts(corpora, chinese):
        path.write_text(text, encoding="utf-8")
        for job in ["label", "events"] if name.lower() in SIZES else ["label"]:
            script = f"import pathlib, sys, semrole; path = pathlib.Path(sys.argv[1]); {PYTHON[job]}"
            runs = [
                best(job, path, "--to", "json"),
                best(path, program=SEMROLE.parent / "examples" / job),
                best("-c", script, path, program=sys.executable),
            ]
            yield [f"`{job}`", name, f"{count_words(path):,}", *map(shown, runs)]


def write_documents(sentences: list[str], folder: Path) -> Iterator[Path]:
    """The sentences in each format of raw text."""
    for extension, layout in LAYOUTS.items():
        path = folder / f"in.{extension}"
        path.write_text("".join(layout(*pair) for pair in enumerate(sentences, 1)), encoding="utf-8")
        yield path
    with (table := folder / "in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text", "stars"), *((n, text, n % 5) for n, text in enumerate(sentences))])
    subprocess.run([sys.executable, "-c", TO_PARQUET, table, table.with_suffix(".parquet")], check=True)
    yield from (table, table.with_suffix(".parquet"))


def formats(corpora: dict[str, Path], folder: Path) -> Iterator[list[str]]:
    """Writing is timed with the reading of `conll`, and reading with the writing of `tokens`."""
    sizes = [(path, count_words(path)) for path in list(corpora.values())[1:]]

    def reading(path: Path, words: int, *flags: str) -> str:
        return f"{words / best('convert', path, '--to', 'tokens', *flags).cpu / 1e6:.1f}"

    raw = [
        {path.suffix: reading(path, words) for path in write_documents(tokens(corpus), folder)}
        for corpus, words in sizes
    ]
    yield from ([f"Text in `{suffix}`", *(own[suffix] for own in raw), "", ""] for suffix in raw[0])
    for name in [*READ_TOO, *ONLY_WRITTEN]:
        read, written, to = [], [], name.split(".")[0]
        for corpus, words in sizes:
            path = folder / f"out.{name}"
            shutil.rmtree(path, ignore_errors=True)
            # brat's folder must be new, so it is written once.
            used = (cost if to == "brat" else best)("convert", corpus, "--to", to, "--out", path)
            written.append(f"{words / used.cpu / 1e6:.1f}")
            if to == "label-studio":
                path.write_bytes(path.read_bytes().replace(b'"predictions"', b'"annotations"'))
            is_read = to in [*READ_TOO, "label-studio"]
            read.append(reading(path, words, "--from", {"documents": "json"}.get(to, to)) if is_read else "")
        yield [f"`{name}`", *read, *written]


def subcommands(corpora: dict[str, Path]) -> Iterator[list[str]]:
    for line in [
        "convert {} --out {}.props",
        "eval {} --predicted {}.props",
        "eval {} --model en-fast",
        "label {} --model en-fast --given trees,predicates",
        "label {} --model en-fast --least-certain 100",
        "label {} --inventory propbank,framenet",
        "events {} --out {}.csv",
        "events {} --out {}.parquet",
        "events {} --out {}.html",
        "adapt {} --model en-fast --out {}.semrole",
        "train {} --out {}.semrole",
        "train {} --own-trees --parser en-fast --out {}.semrole",
        "info {}.semrole",
        "export {}.semrole --out {}.parser",
        "select-features {}",
        "li-tables {} --test {} --parser none --brief",
        "verbs be {}",
        "train {} --recipe moschitti-paf-plus-poly --vectors --out {}.tk",
        "svm learn -v 0 -t 5 -C + {}.tk {}.model",
        "svm classify -v 0 {}.tk {}.model {}.out",
        "svm fragments {}.model",
    ]:
        runs = [best(*(word.replace("{}", str(path)) for word in line.split())) for path in corpora.values()]
        yield [f"`{line.replace('{}', 'C')}`", *map(shown, runs)]


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("english", type=Path, help="EWT's training part in the PropBank release's columns")
    cli.add_argument("chinese", type=Path, help="Chinese sentences, in any format that semrole reads")
    cli.add_argument("--only", choices=["interfaces", "formats", "subcommands"])
    args = cli.parse_args()
    build()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        corpora = write_corpora(args.english, folder)
        if args.only in (None, "interfaces"):
            heading = ["Job", "Input", "Words", "Command", "Rust", "Python"]
            print_table(heading, interfaces(corpora, args.chinese, folder))
        if args.only in (None, "formats"):
            print_table(["Format", "Read", "Ten times", "Written", "Ten times"], formats(corpora, folder))
        if args.only in (None, "subcommands"):
            print_table(["Subcommand", *map(str.capitalize, SIZES)], subcommands(corpora))


if __name__ == "__main__":
    main()
