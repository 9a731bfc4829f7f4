"""Time our `svm_learn` and `svm_classify` against SVM-light-TK 1.5 and LIBSVM, on one thread.

Every case trains each class against all. The peers' decision values are compared with ours.
The polynomial case needs libsvm-official. The cases `approximate`, `million` and `identification` need no peer.
"""

import argparse
import importlib
import lzma
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from timing import SEMROLE, build

ALLOWED_DIFFERENCE = 0.01
# Our runs are short, so their median is taken.
REPEATS = 3
PROGRAMS = ("svm_learn", "svm_classify")
RECIPES = Path(__file__).parent.parent / "crates/semrole/recipes/moschitti"
AT_SCALE = ["approximate", "million", "identification"]

# The label and the rest of a line.
Example = tuple[str, str]
# Each class's decision values.
Scores = dict[str, list[float]]


@dataclass(frozen=True)
class Case:
    data: str
    flags: str
    lines: int = 10_000
    tests: int = 2_000


CASES = {
    "linear": Case("paf", "-t 0"),
    "poly3": Case("paf", "-C V"),
    "paf": Case("paf", "-C T"),
    "paf-plus-poly3": Case("paf", "-C + -T 0.3"),
    "paf-times-poly3": Case("paf", "-C *"),
    "scf-plus-poly3": Case("scf", "-C + -T 0.3"),
    "scf-times-poly3": Case("scf", "-C *"),
    # SVM-light-TK would take hours over these at full size.
    "paf-partial": Case("paf", "-F 3", 2_000, 500),
    "sentences": Case("sentences", "-F 1", 2_000, 500),
    "dependencies-partial": Case("dependencies", "-F 3", 1_000, 500),
}


def unpack(path: Path) -> str:
    return lzma.decompress(path.read_bytes()).decode()


def leaf(word: str) -> str:
    return word.replace("(", "-LRB-").replace(")", "-RRB-").replace(" ", "_")


def sentences(text: str) -> Iterator[Example]:
    """Whole constituent trees from the PropBank release's columns, labelled by genre."""
    for block in text.strip().split("\n\n"):
        rows = [line.split() for line in block.splitlines()]
        bits = (row[5].replace("*", f"({row[4]} {leaf(row[3])})") for row in rows)
        tree = re.sub(r"(?<=[^ )])\(", " (", "".join(bits))
        yield rows[0][0].split("/")[-3], f"|BT| {tree} |ET|"


def dependency_tree(rows: list[list[str]], head: list[str]) -> str:
    below = "".join(dependency_tree(rows, row) for row in rows if row[6] == head[0])
    return f"({head[7]} ({head[3]} {leaf(head[2])}){below})"


def dependencies(text: str) -> Iterator[Example]:
    """Trees of relations over tags and lemmas from CoNLL-U, labelled by genre."""
    for block in text.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[0] != "#"]
        tree = dependency_tree(rows, next(row for row in rows if row[6] == "0"))
        yield re.findall(r"# sent_id = (\w+)", block)[0], f"|BT| {tree} |ET|"


def load(folder: Path, data: str, part: str) -> list[Example]:
    if data in ("paf", "scf"):
        lines = unpack(folder / f"kernels/{data}.{part}.tk.xz").splitlines()
        return [(label, rest) for label, rest in (it.split(" ", 1) for it in lines)]
    if data == "sentences":
        examples = list(sentences(unpack(folder / f"en/ewt/{part}.conll.xz")))
    else:
        text = unpack(folder / f"en/ewt/{part}.ud-r2.16.conllu.xz")
        examples = list(dependencies(text))
    random.Random(0).shuffle(examples)
    return examples


def write(path: Path, examples: list[Example], positive: str | None = None) -> None:
    if positive is not None:
        examples = [("+1" if it == positive else "-1", rest) for it, rest in examples]
    path.write_text("".join(f"{label} {rest}\n" for label, rest in examples), "utf-8")


def cpu_seconds(command: Sequence[str | Path]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@dataclass(frozen=True)
class Result:
    learn: float
    classify: float
    scores: Scores


@dataclass(frozen=True)
class Run:
    """One case, in a scratch folder."""

    flags: list[str]
    train: list[Example]
    test: list[Example]
    scratch: Path

    @property
    def classes(self) -> list[str]:
        return sorted({label for label, _ in self.train})

    def once(self, learn: list[str], classify: list[str], positive: str | None) -> tuple[float, float, list[str]]:
        """Return the seconds to learn and to classify, and the predictions."""
        train, test, model, out = (self.scratch / name for name in "abcd")
        write(train, self.train, positive)
        write(test, self.test, positive)
        learning = cpu_seconds([*learn, "-v", "0", *self.flags, train, model])
        classifying = cpu_seconds([*classify, "-v", "0", test, model, out])
        return learning, classifying, out.read_text("utf-8").splitlines()

    def class_by_class(self, learn: list[str], classify: list[str]) -> Result:
        runs = {name: self.once(learn, classify, name) for name in self.classes}
        return Result(
            sum(run[0] for run in runs.values()),
            sum(run[1] for run in runs.values()),
            {name: [float(line) for line in run[2]] for name, run in runs.items()},
        )

    def all_at_once(self, learn: list[str], classify: list[str]) -> Result:
        runs = [self.once(learn, classify, None) for _ in range(REPEATS)]
        rows = [line.split("\t")[1:] for line in runs[0][2]]
        return Result(
            sorted(run[0] for run in runs)[REPEATS // 2],
            sorted(run[1] for run in runs)[REPEATS // 2],
            {name: [float(row[at].rpartition(":")[2]) for row in rows] for at, name in enumerate(self.classes)},
        )

    def libsvm(self, cache: int) -> Result:
        """The normalised cubic, which is a plain one if all vectors have one length."""
        # Its threads would spin, and count as time. The setting is read on loading.
        os.environ["OMP_NUM_THREADS"] = "1"
        svm = importlib.import_module("libsvm.svmutil")
        train, test = (
            [{int(at): 1.0 for at in re.findall(r" (\d+):1", rest)} for _, rest in part]
            for part in (self.train, self.test)
        )
        scale = 1 / (1 + len(train[0]))
        options = f"-t 1 -d 3 -g {scale} -r {scale} -c 1 -m {cache} -q"
        learn, classify, scores = 0.0, 0.0, {}
        for name in self.classes:
            signs = [1 if label == name else -1 for label, _ in self.train]
            problem = svm.svm_problem(signs, train)
            start = time.process_time()
            model = svm.svm_train(problem, options)
            middle = time.process_time()
            values = svm.svm_predict([], test, model, "-q")[2]
            learn += middle - start
            classify += time.process_time() - middle
            scores[name] = [model.get_labels()[0] * value for (value,) in values]
        return Result(learn, classify, scores)


def show(name: str, theirs: Result, ours: Result) -> bool:
    """Print a result beside ours, and return whether their decision values agree."""
    difference = max(
        abs(their - our)
        for label, values in theirs.scores.items()
        for their, our in zip(values, ours.scores[label], strict=True)
    )
    print(
        f"  {name:24} learn {theirs.learn:7.2f} s ({theirs.learn / ours.learn:5.1f}x)"
        f"  classify {theirs.classify:6.3f} s ({theirs.classify / ours.classify:5.1f}x)"
        f"  largest difference {difference:.4f}",
        flush=True,
    )
    return difference <= ALLOWED_DIFFERENCE


def compare(name: str, arguments: argparse.Namespace, scratch: Path) -> bool:
    case = CASES[name]
    train = load(arguments.data, case.data, "train")[: arguments.lines or case.lines]
    test = load(arguments.data, case.data, "test")[: case.tests]
    flags = f"-t 5 -c 1 -m {arguments.cache} {case.flags}".split()
    run = Run(flags, train, test, scratch)
    print(f"{name}: {len(train):,} + {len(test):,} lines, {len(run.classes)} classes")

    learn, classify = ([str(arguments.semrole.with_name(task)), "--threads", "1"] for task in PROGRAMS)
    ours = run.all_at_once(learn, classify)
    agreed = [show("semrole", ours, ours)]
    by_class = run.class_by_class(learn, classify)
    agreed += [show("semrole, class by class", by_class, ours)]
    learn, classify = ([str(arguments.programs / task)] for task in PROGRAMS)
    theirs = run.class_by_class(learn, classify)
    agreed += [show("SVM-light-TK", theirs, ours), show("  against class by class", theirs, by_class)]
    if name == "poly3":
        agreed += [show("LIBSVM", run.libsvm(arguments.cache), ours)]
    return all(agreed)


def measure(semrole: Path, name: str, flags: str, train: Path, test: Path) -> None:
    """Print the time and memory of learning, and how well the model does."""
    model, svm = train.with_name("model"), [str(semrole), "svm"]
    learning = subprocess.Popen([*svm, "learn", "--threads", "1", "-v", "0", *flags.split(), train, model])
    _, status, usage = os.wait4(learning.pid, 0)
    if status:
        sys.exit(f"learning with {flags} failed")
    scores = subprocess.check_output([*svm, "classify", test, model, train.with_name("out")], text=True)
    seconds, gigabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20
    figures = " ".join(re.findall(r"[\d.]+%", scores))
    print(f"  {name:24} learn {seconds:7.2f} s  {gigabytes:.2f} GB  accuracy (P, R, F1) {figures}", flush=True)


def candidates(semrole: Path, corpus: str, recipe: str, path: Path, limit: int | None = None) -> Path:
    """Write every node of the corpus for each predicate, labelled by whether it is an argument."""
    source, settings, vectors = (path.with_name(name) for name in ("corpus.conll", "recipe.toml", "vectors"))
    source.write_text(corpus, "utf-8")
    settings.write_text(recipe, "utf-8")
    subprocess.run([semrole, "train", source, "--recipe", settings, "--vectors", "--out", vectors], check=True)
    with vectors.open(encoding="utf-8") as lines, path.open("w", encoding="utf-8") as out:
        for label, rest in (line.split(" ", 1) for line in islice(lines, limit)):
            out.write(f"{'-1' if label == 'none' else '+1'} {rest}")
    return path


def at_scale(name: str, semrole: Path, data: Path, scratch: Path) -> None:
    print(f"{name}:")
    train, test, kernel = scratch / "train", scratch / "test", "-t 5 -c 1 -C + -T 0.3"
    standard = (RECIPES / "paf-plus-poly.toml").read_text("utf-8")
    if name == "approximate":
        write(train, load(data, "paf", "train"))
        write(test, load(data, "paf", "test"))
        measure(semrole, "exact", kernel, train, test)
        measure(semrole, "--approximate", f"{kernel} --approximate", train, test)
    elif name == "million":
        for part, path, count, limit in [("train", train, 13_000, 1_000_000), ("test", test, 1_000, None)]:
            blocks = unpack(data / f"en/masked/ontonotes.{part}.conll.xz").split("\n\n", count)[:count]
            candidates(semrole, "\n\n".join(blocks) + "\n\n", standard, path, limit)
        measure(semrole, "--approximate", f"{kernel} --approximate", train, test)
    else:
        features = "features" + (RECIPES / "identify.toml").read_text("utf-8").split("\nfeatures")[1]
        own = f'name = "own"\ncandidates = "all"\n[classify]\n{features}[classify.kernel]\ncombination = "vectors"\n'
        systems = {
            standard: {"linear": "-t 0 -c 0.1", "cubic": "-t 5 -c 1 -C V", "PAF + cubic": kernel},
            own: {"linear, 23 features": "-t 0 -c 0.02"},
        }
        for recipe, kernels in systems.items():
            for path in (train, test):
                candidates(semrole, unpack(data / f"en/ewt/{path.name}.conll.xz"), recipe, path)
            for system, flags in kernels.items():
                measure(semrole, system, f"{flags} -j 1.5 --approximate", train, test)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="holds svm_learn and svm_classify")
    parser.add_argument("data", type=Path, help="holds kernels/, en/ewt/ and en/masked/")
    parser.add_argument("--cases", nargs="+", choices=[*CASES, *AT_SCALE], default=list(CASES))
    parser.add_argument("--lines", type=int, help="train on this many lines")
    parser.add_argument("--cache", type=int, default=1000, help="MB, for all programs")
    parser.add_argument("--semrole", type=Path, default=SEMROLE, help="a release build, beside its svm_learn")
    arguments = parser.parse_args()
    build()

    with tempfile.TemporaryDirectory() as scratch:
        agreed = [compare(name, arguments, Path(scratch)) for name in arguments.cases if name in CASES]
        for name in (name for name in arguments.cases if name in AT_SCALE):
            at_scale(name, arguments.semrole, arguments.data, Path(scratch))
    if not all(agreed):
        sys.exit(f"decision values differ by more than {ALLOWED_DIFFERENCE}")


if __name__ == "__main__":
    main()
