"""Sort a model's errors by kind, score its senses, and check that its scores are calibrated probabilities.

Predicates are given. Each piece of an argument counts by itself.
"""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

from timing import output

Spans = dict[tuple[int, ...], Any]


def arguments(frame: Any) -> Spans:
    return {tuple(argument["tokens"]): argument for argument in frame["arguments"] if argument["role"] != "C-V"}


def fate(span: tuple[int, ...], role: str, found: Spans) -> str:
    if span in found:
        return "right" if found[span]["role"] == role else "right span, wrong role"
    if any(other["role"] == role and start < span[1] and span[0] < end for (start, end), other in found.items()):
        return "right role, wrong boundary"
    return "missed"


def is_later(sense: str) -> bool:
    """Whether a sense has another number than `.01`, and is not of be, have, do or a phrasal verb."""
    lemma, _, number = sense.rpartition(".")
    return number.isdigit() and number != "01" and "_" not in lemma and lemma not in ("be", "have", "do")


def print_calibration(name: str, scores: list[tuple[float, bool]]) -> None:
    for low, high in [(0, 0.6), (0.6, 0.8), (0.8, 0.9), (0.9, 0.97), (0.97, 1)]:
        if band := [pair for pair in scores if low < pair[0] <= high]:
            claimed, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            print(f"{name} {low} to {high} ({len(band)}): mean {claimed:.3f}, right {right:.3f}")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("gold", type=Path)
    cli.add_argument("--train", type=Path, required=True, help="the training corpus, to tell unseen rolesets")
    cli.add_argument("--model", default="en")
    args = cli.parse_args()
    seen = {frame["sense"] for row in output("convert", args.train, "--to", "json") for frame in row["frames"]}
    labelled = output(
        "label", args.gold, "--model", args.model, "--given", "predicates", "--to", "json", "--constituents"
    )

    fates: Counter[tuple[str, str]] = Counter()
    scores: list[tuple[float, bool]] = []
    senses: list[tuple[str, Any]] = []
    for gold, ours in zip(output("convert", args.gold, "--to", "json"), labelled, strict=True):
        phrases = {tuple(phrase["tokens"]) for phrase in ours["constituents"]}
        for frame, our_frame in zip(gold["frames"], ours["frames"], strict=True):
            wanted, found = arguments(frame), arguments(our_frame)
            senses.append((frame["sense"], our_frame))
            is_verb = gold["tokens"][frame["predicate"]["head"]]["tag"].startswith("V")
            groups = ["all", "verbs" if is_verb else "nouns and adjectives"]
            groups += [] if frame["sense"] in seen else ["rolesets not in the corpus"]
            for span, argument in wanted.items():
                unparsed = ["spans not in our tree"] if span[1] - span[0] > 1 and span not in phrases else []
                fates.update((group, fate(span, argument["role"], found)) for group in groups + unparsed)
            scores += [(one["score"], wanted.get(span, {}).get("role") == one["role"]) for span, one in found.items()]

    for group in sorted({group for group, _ in fates}):
        own = {kind: count for (name, kind), count in fates.most_common() if name == group}
        total = sum(own.values())
        print(f"{group} ({total}): " + ", ".join(f"{kind} {100 * count / total:.1f}%" for kind, count in own.items()))
    print_calibration("scores", scores)
    later = [ours["sense"] == sense for sense, ours in senses if is_later(sense)]
    print(f"later senses ({len(later)}): {100 * sum(later) / len(later):.1f}% right")
    print_calibration("sense scores", [(ours.get("sense_score", 0), ours["sense"] == sense) for sense, ours in senses])


if __name__ == "__main__":
    main()
