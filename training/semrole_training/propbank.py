"""Make the English corpora from clones of the PropBank release and of UD_English-EWT. docs/data.md has the steps.

The release has trees and roles with every word masked. For the English Web Treebank, UD has the words.
"""

import argparse
import lzma
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from .files import read_lines, replacing

SPLITS = ("train", "dev", "test")
WORD_COLUMN = 3
VERSIONS = "check out 4abade0 in the PropBank release and r2.2 in UD_English-EWT"
SOFT_HYPHEN = "\xad"

Rows = list[list[str]]
"""A sentence, with a row of cells for each token."""


def read_blocks(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each run of lines that are not blank, with the number of its first."""
    block: list[str] = []
    for number, line in enumerate([*read_lines(path), ""], 1):
        if line.strip():
            block.append(line)
        elif block:
            yield number - len(block), block
            block = []


def read_skeleton(path: Path) -> Iterator[Rows]:
    for number, lines in read_blocks(path):
        rows = [line.split() for line in lines]
        if any(len(row) <= WORD_COLUMN for row in rows):
            raise ValueError(f"{path}:{number}: this sentence lacks the release's columns; {VERSIONS}")
        yield rows


def read_words(path: Path) -> dict[str, list[list[str]]]:
    """The words of each sentence of each document in a CoNLL-U file, by the document's path in the release."""
    documents: dict[str, list[list[str]]] = {}
    for number, lines in read_blocks(path):
        name = re.search(r"^# sent_id = (\w+)-(\S+)-\d+\s*$", "\n".join(lines), re.MULTILINE)
        if not name:
            raise ValueError(f"{path}:{number}: this sentence has no `# sent_id = GENRE-DOCUMENT-NUMBER`; {VERSIONS}")
        forms = (row[1] for row in map(str.split, lines) if len(row) > 1 and row[0].isdigit())
        # The treebank cuts a word at a soft hyphen, and UD does not.
        words = [word for form in forms for word in form.split(SOFT_HYPHEN)]
        documents.setdefault(f"google/ewt/{name[1]}/00/{name[2]}.xml", []).append(words)
    return documents


def with_words(skeleton: Path, sentences: list[list[str]]) -> Iterator[Rows]:
    masked = list(read_skeleton(skeleton))
    if len(masked) != len(sentences):
        raise ValueError(f"{skeleton} has {len(masked)} sentences, but UD has {len(sentences)}; {VERSIONS}")
    for number, (rows, words) in enumerate(zip(masked, sentences, strict=True)):
        if len(rows) != len(words):
            raise ValueError(
                f"{skeleton}: sentence {number} has {len(rows)} words, but UD has {len(words)}; {VERSIONS}"
            )
        for row, word in zip(rows, words, strict=True):
            row[WORD_COLUMN] = word
        yield rows


def skeleton_of(release: Path, document: str) -> Path:
    return release / "data" / f"{document}.gold_skel"


def ewt(release: Path, ud: Path) -> dict[str, list[Rows]]:
    """The sentences of each of UD's splits. The few documents that the release lacks are left out."""
    unused = set(release.glob("data/google/ewt/*/00/*.gold_skel"))
    if not unused:
        raise ValueError(f"{release} has no skeletons in data/google/ewt; give the release's folder and then UD's")
    splits: dict[str, list[Rows]] = {split: [] for split in SPLITS}
    for split, joined in splits.items():
        for document, sentences in read_words(ud / f"en_ewt-ud-{split}.conllu").items():
            if (skeleton := skeleton_of(release, document)) in unused:
                unused.remove(skeleton)
                joined += with_words(skeleton, sentences)
    if unused:
        raise ValueError(f"UD lacks the words of {min(unused)}; {VERSIONS}")
    return splits


def ontonotes(release: Path, split: str) -> Iterator[Rows]:
    """The masked sentences of a split. Its list also names documents of which the release has no skeleton."""
    for document in read_lines(release / f"docs/evaluation/ontonotes-{split}-list.txt"):
        if (skeleton := skeleton_of(release, document.strip())).exists():
            yield from read_skeleton(skeleton)


def write(sentences: Iterable[Rows], path: Path) -> None:
    blocks = ["".join(" ".join(row) + "\n" for row in rows) + "\n" for rows in sentences]
    if not blocks:
        raise ValueError(f"the release has no sentences for {path}; {VERSIONS}")
    with replacing(path) as partial:
        partial.write_bytes(lzma.compress("".join(blocks).encode(), preset=1))
    print(f"{path}: {len(blocks):,} sentences")


def main(arguments: list[str] | None = None) -> None:
    cli = argparse.ArgumentParser(prog="python -m semrole_training.propbank", description=__doc__)
    cli.add_argument("release", type=Path, help="the clone of propbank-release")
    cli.add_argument("ud", type=Path, help="the clone of UD_English-EWT")
    cli.add_argument("out", type=Path, help="the folder that gets ewt/ and masked/")
    args = cli.parse_args(arguments)
    try:
        for split, sentences in ewt(args.release, args.ud).items():
            write(sentences, args.out / f"ewt/{split}.conll.xz")
        for split in SPLITS:
            write(ontonotes(args.release, split), args.out / f"masked/ontonotes.{split}.conll.xz")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
