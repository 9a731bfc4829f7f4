"""Score the built-in Chinese model, and time it against BERT-base in the same run.

Needs torch and transformers. The machine should be otherwise idle.
"""

import argparse
import lzma
import statistics
import tempfile
from itertools import accumulate
from pathlib import Path
from typing import Any

from timing import build, cost, output

DEV = Path(__file__).resolve().parent.parent / "training/data/zh-dev.conll"
Spans = set[tuple[Any, ...]]


def f1(gold: Spans, found: Spans) -> float:
    return 200 * len(gold & found) / (len(gold) + len(found))


def by_characters(sentences: list[Any]) -> tuple[Spans, Spans]:
    """The words, and the arguments with their predicates and one role for all modifiers."""
    words: Spans = set()
    arguments: Spans = set()
    for number, sentence in enumerate(sentences):
        at = [0, *accumulate(len(token["text"]) for token in sentence["tokens"])]
        words |= {(number, at[i], at[i + 1]) for i in range(len(at) - 1)}
        for frame in sentence["frames"]:
            head = frame["predicate"]["head"]
            for argument in frame["arguments"]:
                role = "ARGM" if argument["role"].startswith("ARGM") else argument["role"]
                arguments.add((number, at[head], at[head + 1], role, *(at[i] for i in argument["tokens"])))
    return words, arguments


def unsegmented(sentences: list[Any]) -> str:
    return "".join("".join(token["text"] for token in sentence["tokens"]) + "\n" for sentence in sentences)


def write_tags_as_words(skeletons: Path, path: Path) -> None:
    """The parser reads words, and has also learnt to read `<NN>` as any word with that tag."""
    with lzma.open(skeletons, "rt", encoding="utf-8") as lines, path.open("w", encoding="utf-8") as out:
        for row in map(str.split, lines):
            if len(row) > 11:
                row[3] = f"<{row[4]}>" if row[7] == "-" else row[6]
            print(*row, file=out)


def print_scores(data: Path, model: str, folder: Path) -> None:
    def score(name: str, gold: Path, *flags: str) -> None:
        (scores,) = output("eval", gold, "--model", model, "--json", "--given", *flags)
        print(f"{name}: {scores['arguments']['f1']:.2f}")

    for name, path, coarse in [("dev", DEV, []), ("srl4il", data / "srl4il.conll.xz", ["--coarse"])]:
        score(f"{name}, words and predicates given", path, "predicates", *coarse)
        gold = output("convert", path, "--to", "json")
        (folder / "raw").write_text(unsegmented(gold), encoding="utf-8")
        found = output("label", folder / "raw", "--from", "lines", "--model", model, "--to", "json")
        words, roles = map(f1, by_characters(gold), by_characters(found))
        print(f"{name}, raw text: roles {roles:.2f}, words {words:.2f}")
    for trees in ("gold", "autoparse"):
        score(f"skeletons, {trees} trees", data / f"masked/test.{trees}.conll.xz", "trees,predicates", "--verbs")
    write_tags_as_words(data / "masked/test.autoparse.conll.xz", folder / "tags.conll")
    score("skeletons, own trees from the automatic tags", folder / "tags.conll", "predicates", "--verbs")


def print_speed(data: Path, model: str, folder: Path) -> None:
    gold = output("convert", data / "srl4il.conll.xz", "--to", "json")
    words = sum(len(sentence["tokens"]) for sentence in gold)
    speeds = {}
    for copies in (-(-25_000 // words), -(-250_000 // words)):
        (folder / "raw").write_text(unsegmented(gold) * copies, encoding="utf-8")
        runs = [cost("label", folder / "raw", "--model", model, "--to", "json", "--threads", 1) for _ in range(3)]
        speeds[copies * words] = copies * words / statistics.median(run.cpu for run in runs)

    import bert

    for token in (token for sentence in gold for token in sentence["tokens"]):
        token["tag"] = "V"  # The corpus has no tags, and all its predicates are verbs.
    theirs = bert.words_per_second(gold[::10], bf16=False, name="google-bert/bert-base-chinese")
    print(f"BERT-base: {theirs:.0f} words per CPU second")
    for size, speed in speeds.items():
        print(f"{size:,} words: {speed:,.0f} per CPU second, {speed / theirs:.0f} times BERT-base")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path, help="the folder with srl4il.conll.xz and masked/")
    cli.add_argument("--model", default="zh")
    args = cli.parse_args()
    build()
    with tempfile.TemporaryDirectory() as folder:
        print_scores(args.data, args.model, Path(folder))
        print_speed(args.data, args.model, Path(folder))


if __name__ == "__main__":
    main()
