"""Files that appear only when they are whole: the scripts skip a step whose result is there."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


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
    with path.open(encoding="utf-8-sig") as lines:
        return [line.removesuffix("\n") for line in lines]
