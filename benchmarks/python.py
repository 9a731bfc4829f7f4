"""Time the Python package against the command, and watch memory and threads over many calls.

Needs psutil, and the package built for release: `pip install .`
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

import semrole


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def cost(job: Callable[[], object]) -> float:
    began = cpu_seconds()
    job()
    return cpu_seconds() - began


def compare(model: str, texts: list[str], folder: Path, runs: int) -> None:
    """Print each way's CPU time per word, without start-up. Each text is a document."""
    labeler = semrole.Labeler(model)
    words = sum(len(sentence.tokens) for document in labeler.stream(texts) for sentence in document)
    (folder / "all.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    (folder / "none.jsonl").write_text("")

    def command(name: str) -> None:
        arguments = [sys.executable, "-m", "semrole", "label", "--model", model, "--to", "json", str(folder / name)]
        subprocess.run(arguments, stdout=subprocess.DEVNULL, check=True)

    def frames(document: semrole.Document) -> int:
        return sum(len(sentence.frames) for sentence in document)

    ways: dict[str, Callable[[], float]] = {
        "command": lambda: cost(lambda: command("all.jsonl")) - cost(lambda: command("none.jsonl")),
        "stream": lambda: cost(lambda: sum(map(len, labeler.stream(texts)))),
        "stream, frames read": lambda: cost(lambda: sum(map(frames, labeler.stream(texts)))),
        "loop, frames read": lambda: cost(lambda: sum(frames(labeler.label(text)) for text in texts)),
    }
    rounds = [{name: way() for name, way in ways.items()} for _ in range(runs)]
    print(f"{model}, {words:,} words")
    for name in ways:
        micros = statistics.median(one[name] for one in rounds) / words * 1e6
        ratios = sorted(one[name] / one["command"] for one in rounds)
        spread = f"({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"  {name:20} {micros:6.1f} µs a word, {statistics.median(ratios):.2f} times the command {spread}")


def watch(calls: int) -> None:
    labeler, process = semrole.Labeler("en-fast"), psutil.Process()
    for call in range(1, calls + 1):
        assert labeler.label(f"She sold {call} loaves.")[0].frames
        if call in (calls // 100, calls // 10, calls):
            print(f"after {call:,} calls: {process.memory_info().rss / 1e6:.1f} MB, {process.num_threads()} threads")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("text", type=Path, help="English sentences, in any format that semrole reads")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--calls", type=int, default=100_000)
    args = cli.parse_args()
    watch(args.calls)
    texts = [sentence.text for sentence in semrole.read(args.text)]
    with tempfile.TemporaryDirectory() as folder:
        for model in ("en", "en-fast"):
            compare(model, texts, Path(folder), args.runs)


if __name__ == "__main__":
    main()
