"""Time the built-in English models against BERT-base in the same run, and measure start-up and memory.

Needs torch, transformers and matplotlib. The machine should be otherwise idle.
"""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import Any

from timing import build, cost, output

BERT_F1 = 81.9
"""BERT-base fine-tuned on EWT for two epochs, on its test part with the predicates given."""


def write_copies(path: Path, sentences: list[Any], size: float) -> int:
    """Write the sentences, a line each, again and again to about `size` bytes. Return the number of words."""
    text = "".join(sentence["text"] + "\n" for sentence in sentences).encode()
    copies = max(1, round(size / len(text)))
    with path.open("wb") as file:
        for _ in range(copies):
            file.write(text)
    return copies * sum(len(sentence["tokens"]) for sentence in sentences)


def measure(model: str, sentences: list[Any], folder: Path, runs: int, large: float) -> float:
    """Print one model's figures and return its words per CPU second."""
    text = folder / "text"
    words = write_copies(text, sentences, 1e6)
    label = ["label", "--model", model, "--to", "json"]
    pairs = [[cost(*label, text, "--from", "lines", "--threads", n) for n in (1, 2)] for _ in range(runs)]
    speeds = sorted(words / one.cpu for one, _ in pairs)
    gain = statistics.median(one.wall / two.wall for one, two in pairs)
    short = statistics.median(cost(*label, "--text", "The baker sold Maria a loaf.").wall for _ in range(11))
    print(f"{model}: {statistics.median(speeds):,.0f} words per CPU second ({speeds[0]:,.0f} to {speeds[-1]:,.0f})")
    print(f"  two threads: {gain:.2f} times one;  one short sentence: {short:.3f} s")
    for size in (1e6, large * 1e6):
        words, used = write_copies(text, sentences, size), cost(*label, text, "--threads", 2)
        print(
            f"  {size / 1e6:.0f} MB of running text: {used.megabytes:.0f} MB, {words / used.wall:,.0f} words per second"
        )
    return statistics.median(speeds)


def plot(points: dict[str, tuple[float, float]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlim=(50, 300_000), ylim=(80, 87))
    axes.set(xlabel="words per CPU second, one thread", ylabel="F1 on EWT test, predicates given")
    for row, (name, (speed, f1)) in enumerate(points.items()):
        axes.scatter(speed, f1, s=60, color="#777777" if "BERT" in name else "#0b62c4", zorder=2)
        axes.annotate(name, (speed, f1), xytext=(0, -18 if row % 2 else 10), textcoords="offset points", ha="center")
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "semrole"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("gold", type=Path, help="EWT's test part in the PropBank release's columns")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--large", type=float, default=20, help="megabytes of text for the second measure of memory")
    cli.add_argument("--plot", type=Path, help="draw accuracy against speed into this SVG file")
    args = cli.parse_args()
    build()

    sentences = output("convert", args.gold, "--to", "json")
    points = {}
    with tempfile.TemporaryDirectory() as folder:
        for model in ("en", "en-fast"):
            (scores,) = output("eval", args.gold, "--model", model, "--given", "predicates", "--json")
            speed = measure(model, sentences, Path(folder), args.runs, args.large)
            points[f"semrole {model}"] = (speed, scores["arguments"]["f1"])

    # Imported last: a child's peak memory starts from that of the process that made it.
    import bert

    peers = {f"BERT-base, {name}": bert.words_per_second(sentences[::10], name == "bf16") for name in bert.TYPES}
    for peer, theirs in peers.items():
        ratios = ", ".join(f"{name} {speed / theirs:.0f} times" for name, (speed, _) in points.items())
        print(f"{peer}: {theirs:.0f} words per CPU second; {ratios}")
    if args.plot:
        plot(points | {peer: (speed, BERT_F1) for peer, speed in peers.items()}, args.plot)


if __name__ == "__main__":
    main()
