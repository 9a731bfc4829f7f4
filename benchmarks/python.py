"""Time the Python package's calls against the command on the same input, each in a process of its own.

Needs the package built for release, with spaCy: `pip install ".[spacy]"`
"""

import argparse
import json
import multiprocessing
import os
import resource
import statistics
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import semrole
from semrole._semrole import run_command
from semrole.allennlp import Predictor

FORMATS = "json pretty csv conll conll2012 conllu conllup conll2009 props trees tokens allennlp html".split()  # noqa: SIM905
CHINESE = ["工人昨天在上海更换了水管。", "学生决定参观工厂，老师没有反对。", "我们明天去北京。"]


@dataclass(frozen=True)
class Input:
    """The same documents as JSON lines, and labelled as columns."""

    jsonl: Path
    conll: Path
    model: str | None

    def texts(self) -> Iterator[str]:
        with self.jsonl.open() as lines:
            yield from (json.loads(line)["text"] for line in lines)

    def command(self, *arguments: object, with_model: bool = True) -> None:
        model = ["--model", self.model] if with_model and self.model else []
        assert run_command("semrole", ["semrole", *map(str, arguments), *model]) == 0

    def labeler(self) -> semrole.Labeler:
        return semrole.Labeler(self.model)

    def out(self, name: str) -> Path:
        return self.jsonl.with_name(f"out.{name}")


def drain(items: Iterable[object]) -> None:
    deque(items, maxlen=0)


def stream(given: Input) -> Iterator[semrole.Sentence]:
    return (sentence for document in given.labeler().stream(given.texts()) for sentence in document)


def label_loop(given: Input) -> None:
    labeler = given.labeler()
    drain(sentence.frames for text in given.texts() for sentence in labeler.label(text))


def label_tokens_loop(given: Input) -> None:
    labeler = given.labeler()
    drain(labeler.label_tokens(token.text for token in one.tokens).frames for one in semrole.read(given.jsonl))


def spacy_pipe(given: Input) -> None:
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("semrole", config={"model": given.model})
    drain(doc._.frames for doc in nlp.pipe(given.texts()))


def convert(format: str, given: Input) -> None:
    given.command("convert", given.conll, "--to", format, "--out", given.out("any"), with_model=False)


def read_and_write(format: str, given: Input) -> None:
    semrole.write(semrole.read(given.conll), given.out("any"), format)


Job = Callable[[Input], object]

# The first job of each group is the command's.
GROUPS: dict[str, dict[str, Job]] = {
    "label": {
        "label --to json": lambda given: given.command("label", given.jsonl, "--out", given.out("json")),
        "read, label_sentences, write": lambda given: semrole.write(
            given.labeler().label_sentences(semrole.read(given.jsonl)), given.out("json")
        ),
        "stream": lambda given: drain(stream(given)),
        "stream, frames": lambda given: drain(sentence.frames for sentence in stream(given)),
        "stream, tokens": lambda given: drain(sentence.tokens for sentence in stream(given)),
        "stream, to_dict": lambda given: drain(sentence.to_dict() for sentence in stream(given)),
        "stream, rows": lambda given: drain(semrole.rows(stream(given))),
        "label on all the text": lambda given: given.labeler().label("\n\n".join(given.texts())),
        "label in a loop, frames": label_loop,
        "label_tokens in a loop, frames": label_tokens_loop,
        "AllenNLP, one batch": lambda given: Predictor(given.model).predict_batch_json(
            {"sentence": text} for text in given.texts()
        ),
        "spaCy's pipe, frames": spacy_pipe,
    },
    "evaluate": {
        "eval": lambda given: given.command("eval", given.conll),
        "evaluate": lambda given: given.labeler().evaluate(given.conll),
    },
    "train": {
        "train": lambda given: given.command("train", given.conll, "--out", given.out("model"), with_model=False),
        "train, save": lambda given: semrole.train(given.conll).save(given.out("model")),
    },
    **{
        format: {f"convert --to {format}": partial(convert, format), "read, write": partial(read_and_write, format)}
        for format in FORMATS
    },
}


def measure(group: str, name: str, given: Input) -> tuple[float, float]:
    """CPU seconds and the growth of peak memory in MB, with the loading of models but not of modules."""
    if GROUPS[group][name] is spacy_pipe:
        import spacy

        spacy.blank("en")
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    memory, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    GROUPS[group][name](given)
    return time.process_time() - began, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - memory) / 1000


def inputs(texts: list[str], model: str, folder: Path) -> Iterator[tuple[str, Input]]:
    words = " ".join(texts).split()
    unstopped = [word for word in words if word.isalpha()]
    kinds = {
        "tiny": texts[:3],
        "usual": texts,
        "tenfold": texts * 10,
        "short": [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)],
        "long": [" ".join(unstopped[at : at + 1000]) for at in range(0, len(unstopped), 1000)],
        "mixed": [one for at, text in enumerate(texts[::2]) for one in (text, CHINESE[at % len(CHINESE)])],
    }
    for kind, documents in kinds.items():
        given = Input(folder / f"{kind}.jsonl", folder / f"{kind}.conll", None if kind == "mixed" else model)
        given.jsonl.write_text("".join(json.dumps({"text": text}) + "\n" for text in documents))
        yield kind, given


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("text", type=Path, help="English sentences, in any format that semrole reads")
    cli.add_argument("--model", default="en-fast", help="the fastest shows Python's share best")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    cli.add_argument("--inputs", nargs="+", help="only some of: tiny usual tenfold short long mixed")
    args = cli.parse_args()
    # Peak memory passes on to a child, so they all come from a server that has loaded nothing.
    pool = multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1)
    with tempfile.TemporaryDirectory() as folder, pool:
        for kind, given in inputs([sentence.text for sentence in semrole.read(args.text)], args.model, Path(folder)):
            if args.inputs and kind not in args.inputs:
                continue
            given.command("label", given.jsonl, "--out", given.conll)
            print(f"{kind}: {sum(len(sentence.tokens) for sentence in semrole.read(given.conll)):,} words")
            for group in args.groups:
                jobs = [(group, name, given) for name in GROUPS[group]]
                rounds = [[pool.apply(measure, job) for job in jobs] for _ in range(args.runs)]
                for at, name in enumerate(GROUPS[group]):
                    seconds, memory = (statistics.median(one[at][part] for one in rounds) for part in (0, 1))
                    ratios = sorted(one[at][0] / one[0][0] for one in rounds)
                    ratio = f"{statistics.median(ratios):5.2f} times ({ratios[0]:.2f} to {ratios[-1]:.2f})"
                    print(f"  {name:32} {seconds:7.3f} CPU s {memory:5.0f} MB  {ratio if at else ''}", flush=True)


if __name__ == "__main__":
    main()
