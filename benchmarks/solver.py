"""Time the linear SVM solver against LIBLINEAR on the same vectors, on one thread.

The file is in LIBSVM format with every value 1. Each positive label is a class that is
trained against all; any other label is in no class. Needs scipy and liblinear-official.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from liblinear import liblinearutil
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parent.parent
# LIBLINEAR's dual solver for each loss, and the power to which the loss raises the hinge.
LOSSES = {"hinge": (3, 1), "squared-hinge": (1, 2)}
ALLOWED_EXCESS = 0.01

# One class's weights, with the bias last.
Weights = NDArray[np.float64]


@dataclass(frozen=True)
class Data:
    """A SciPy CSR matrix and each row's class: from 1 up, or 0 for none."""

    matrix: Any
    labels: NDArray[np.int64]

    @property
    def classes(self) -> range:
        return range(1, int(self.labels.max()) + 1)

    def signs(self, label: int) -> NDArray[np.float64]:
        return np.where(self.labels == label, 1.0, -1.0)


def read(path: Path) -> Data:
    labels, matrix = liblinearutil.svm_read_problem(str(path), return_scipy=True)
    if (matrix.data != 1).any() or (labels <= 0).all():
        sys.exit(f"{path}: every feature value must be 1, and some label positive")
    positive = np.unique(labels[labels > 0])
    return Data(matrix, np.searchsorted(positive, labels, side="right"))


def objective(data: Data, label: int, weights: Weights, loss: str, c: float) -> float:
    margins = data.signs(label) * (data.matrix @ weights[:-1] + weights[-1])
    losses = np.maximum(0, 1 - margins) ** LOSSES[loss][1]
    return float(np.square(weights).sum() / 2 + c * losses.sum())


def run_liblinear(data: Data, loss: str, c: float) -> tuple[float, list[float]]:
    """Return the CPU seconds spent training, and each class's objective."""
    problem = liblinearutil.problem(data.signs(1), data.matrix, bias=1)
    seconds, objectives = 0.0, []
    for label in data.classes:
        np.ctypeslib.as_array(problem.y, (problem.l,))[:] = data.signs(label)
        start = time.process_time()
        model = liblinearutil.train(problem, f"-s {LOSSES[loss][0]} -c {c} -B 1 -q")
        seconds += time.process_time() - start
        weights = model.get_labels()[0] * np.ctypeslib.as_array(model.w, (problem.n,))
        objectives.append(objective(data, label, weights, loss, c))
    return seconds, objectives


def write_examples(data: Data, path: Path) -> None:
    starts = data.matrix.indptr
    heads = np.column_stack([data.labels, np.diff(starts)]).ravel()
    words = np.insert(data.matrix.indices, np.repeat(starts[:-1], 2), heads)
    words.astype("<u4").tofile(path)


def read_weights(path: Path, features: int) -> Iterator[Weights]:
    words = np.fromfile(path, dtype="<u4")
    while words.size:
        head, pairs, words = np.split(words, [2, 2 + 2 * int(words[1])])
        weights = np.zeros(features + 1)
        weights[pairs[::2]] = pairs.view("<f4")[1::2]
        weights[-1] = head.view("<f4")[0]
        yield weights


def run_ours(data: Data, loss: str, c: float) -> tuple[float, list[float]]:
    """Return the CPU seconds spent preparing and training, and each class's objective."""
    with tempfile.TemporaryDirectory() as folder:
        examples, weights = Path(folder, "examples"), Path(folder, "weights")
        write_examples(data, examples)
        command = ["cargo", "run", "--quiet", "--release", "--package", "semrole-svm"]
        command += [
            "--example",
            "time_linear",
            str(examples),
            str(weights),
            loss,
            str(c),
        ]
        seconds = float(subprocess.check_output(command, cwd=ROOT))
        found = zip(data.classes, read_weights(weights, data.matrix.shape[1]), strict=True)
        return seconds, [objective(data, label, w, loss, c) for label, w in found]


def compare(data: Data, loss: str, c: float) -> bool:
    """Print both results, and return whether every class's objective is close enough."""
    our_seconds, ours = run_ours(data, loss, c)
    their_seconds, theirs = run_liblinear(data, loss, c)
    excess = max(our / their - 1 for our, their in zip(ours, theirs, strict=True))
    print(f"{loss}, C = {c:.4g}: {their_seconds / our_seconds:.1f} times LIBLINEAR's speed")
    print(f"  LIBLINEAR {their_seconds:9.3f} CPU s, objective {sum(theirs):.2f}")
    print(f"  semrole   {our_seconds:9.3f} CPU s, objective {sum(ours):.2f}")
    total = sum(ours) / sum(theirs) - 1
    print(f"  objective {total:+.2%} in all, {excess:+.2%} in our worst class", flush=True)
    return excess <= ALLOWED_EXCESS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("-c", type=float, help="default: SVM-light's, 1 / (mean norm)^2")
    parser.add_argument("--loss", choices=LOSSES, help="default: both")
    arguments = parser.parse_args()

    data = read(arguments.vectors)
    c = arguments.c or float(np.sqrt(np.diff(data.matrix.indptr)).mean() ** -2)
    examples, features = data.matrix.shape
    print(f"{examples:,} examples, {features:,} features, {len(data.classes)} classes")
    losses = [arguments.loss] if arguments.loss else list(LOSSES)
    close = [compare(data, loss, c) for loss in losses]
    if not all(close):
        sys.exit(f"an objective is more than {ALLOWED_EXCESS:.0%} above LIBLINEAR's")


if __name__ == "__main__":
    main()
