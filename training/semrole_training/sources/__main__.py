"""Gathers a language's prose into a folder, as a file per source with a paragraph per line."""

import argparse
import subprocess
from pathlib import Path

from . import LANGUAGES, gather, sources_of


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m semrole_training.sources", description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("out", type=Path, help="the folder to write NAME.txt into")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="gather only these sources")
    parser.add_argument(
        "--clones", type=Path, default=Path("clones"), help="where the repositories are kept (default: clones)"
    )
    options = parser.parse_args(arguments)

    sources = {source.name: source for source in sources_of(options.language)}
    names = options.only or list(sources)
    if unknown := [name for name in names if name not in sources]:
        parser.error(f"no source is called {', '.join(unknown)}; choose from {', '.join(sources)}")
    for name in names:
        try:
            print(gather(sources[name], options.out, options.clones), flush=True)
        except subprocess.CalledProcessError:
            parser.exit(1, f"{name}: git could not get {sources[name].repository} at {sources[name].commit}\n")


if __name__ == "__main__":
    main()
