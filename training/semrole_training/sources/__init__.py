"""Gathers prose from public repositories at pinned commits.

Labels point into the gathered files by line and offset, so what a source gives must never change.
"""

import subprocess
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

LANGUAGES = {"en": "english", "zh": "chinese"}


@dataclass(frozen=True)
class Files:
    """The files of a git repository at one commit. It needs no work tree."""

    clone: Path
    commit: str

    def paths(self, pattern: str) -> list[str]:
        """The paths that match a glob, sorted. A `*` matches slashes too."""
        listing = self._git("ls-tree", "-r", "-z", "--name-only", self.commit).decode(errors="surrogateescape")
        return sorted(path for path in listing.split("\0") if path and fnmatchcase(path, pattern))

    def read(self, path: str) -> bytes:
        return self._git("cat-file", "blob", f"{self.commit}:{path}")

    def text(self, path: str) -> str:
        """A file in UTF-8, without its byte-order mark."""
        return self.read(path).decode("utf-8-sig")

    def _git(self, *arguments: str) -> bytes:
        return subprocess.run(["git", "-C", self.clone, *arguments], check=True, stdout=subprocess.PIPE).stdout


@dataclass(frozen=True)
class Source:
    """Where a body of text is, whose it is, and how to get its paragraphs."""

    name: str
    repository: str  # "owner/name" on GitHub
    commit: str
    genre: str
    makers: str
    terms: str
    read: Callable[[Files], Iterable[str]]


def sources_of(language: str) -> list[Source]:
    """The modules that list them import this one."""
    sources: list[Source] = import_module(f".{LANGUAGES[language]}", __package__).SOURCES
    return sources


def gather(source: Source, out: Path, clones: Path) -> Path:
    """Writes `out/NAME.txt`, a paragraph per line, with single spaces and without empty or repeated lines."""
    clone = clones / source.repository.replace("/", "+")
    if not clone.exists():
        subprocess.run(["git", "clone", "--bare", f"https://github.com/{source.repository}", clone], check=True)
    paragraphs = dict.fromkeys(" ".join(paragraph.split()) for paragraph in source.read(Files(clone, source.commit)))
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"{source.name}.txt"
    path.write_bytes("".join(f"{paragraph}\n" for paragraph in paragraphs if paragraph).encode())
    return path
