"""Files that appear only when they are whole: the scripts skip a step whose result is there."""

import json
import lzma
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_lines(lines: Iterable[str], path: Path) -> None:
    with replacing(path) as partial, partial.open("w", encoding="utf-8") as out:
        out.writelines(line + "\n" for line in lines)


def read_lines(path: Path) -> list[str]:
    """Unlike `splitlines`, this does not cut at characters such as U+2028, which JSON leaves as they are."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        return [line.removesuffix("\n") for line in lines]


def read_objects(path: Path, key: str, maker: str) -> Iterator[Any]:
    """Read JSON lines that each have `key`. `maker` is the command that writes such a file."""
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except json.JSONDecodeError:
            record = None
        if not isinstance(record, dict) or key not in record:
            raise ValueError(f"{path}:{number}: this is no JSON object with `{key}`; make the file with `{maker}`")
        yield record
