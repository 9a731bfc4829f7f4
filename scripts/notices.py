#!/usr/bin/env python3
"""Writes THIRD-PARTY-NOTICES.txt from the licence files of the crates that the command and the wheel link."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
TARGETS = [
    f"{processor}-{system}"
    for processor in ("x86_64", "aarch64")
    for system in ("unknown-linux-gnu", "apple-darwin", "pc-windows-msvc")
]
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# Files about code that is not compiled in, and zstd's GPL, which is the alternative to its BSD licence.
UNUSED = re.compile(r"tests/|xz/build-aux/|xz/COPYING\.L?GPL|zstd/COPYING")
RULE = "=" * 100
HEAD = """\
Third-party notices for semrole

The semrole commands and Python package hold the Rust crates below, with the C code (mimalloc, xz, zstd) and the data
(Unicode's tables, WHATWG's encodings) inside them. Each platform links most of the list. They also hold Rust's standard
library, by the Rust Project Developers, under MIT OR Apache-2.0. Where a crate offers a choice, every text is given.

No crate is modified. The source of each is published on crates.io, under the name and version given here.

The built-in models are under the terms of their data: CC BY-SA 4.0 for English, and LicenseRef-semrole-zh for Chinese.
`semrole info MODEL` prints the sources of a model, with their makers and terms.

scripts/notices.py writes this file.
"""

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def title(crate: Crate) -> str:
    return f"{crate['name']} v{crate['version']}"


def linked_crates() -> list[Crate]:
    """`cargo metadata` alone will not do: it also lists what only tests, macros and unused features need."""
    targets = (f"--target={target}" for target in TARGETS)
    tree = cargo("tree", "--workspace", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never", *targets)
    linked = {line.partition(" (")[0] for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return sorted((crate for crate in crates if crate["source"] and title(crate) in linked), key=title)


def licence_files(crate: Crate) -> dict[str, str]:
    """Each text by its path. Subfolders count, since bundled C libraries keep their licences there."""
    folder = Path(crate["manifest_path"]).parent
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if LICENCE_FILE.match(path.name)}
    return {
        name: path.read_text(encoding="utf-8")
        for name, path in sorted(files.items())
        if path.is_file() and not UNUSED.match(name)
    }


def without_file(crate: Crate) -> str:
    if not set(re.split("/| OR ", crate["license"])) <= {"MIT", "Apache-2.0"}:
        raise SystemExit(f"{title(crate)} holds no text of its licence, {crate['license']}; add that to this script")
    authors = ", ".join(author.partition(" <")[0] for author in crate["authors"]) or f"the authors of {crate['name']}"
    return f"    By {authors}. It holds no licence file; the standard texts are in LICENSE-MIT and LICENSE-APACHE."


def notices() -> str:
    lines = [HEAD, RULE, "The crates", RULE, ""]
    # Texts that differ only in their white space are given once.
    texts: dict[str, str] = {}
    holders: dict[str, list[str]] = defaultdict(list)
    for crate in linked_crates():
        lines.append(f"{title(crate)} ({crate['license']}) {crate['repository'] or ''}")
        files = licence_files(crate)
        if not files:
            lines.append(without_file(crate))
        for name, text in files.items():
            words = " ".join(text.split())
            texts.setdefault(words, text.strip("\n"))
            holders[words].append(f"{title(crate)}: {name}")
    for words, text in texts.items():
        lines += ["", RULE, *holders[words], RULE, "", *text.splitlines()]
    return "".join(line.rstrip(" \t") + "\n" for line in lines)


if __name__ == "__main__":
    (ROOT / "THIRD-PARTY-NOTICES.txt").write_text(notices(), encoding="utf-8", newline="\n")
