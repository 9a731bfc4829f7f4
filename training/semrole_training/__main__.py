"""Train the parser's network. Make the input files with `semrole convert`."""

import argparse
import logging
import sys
from dataclasses import fields
from pathlib import Path

import torch

from .batches import WordList
from .corpus import Sentence, labels_of, read_annotated, read_tokens
from .export import export
from .network import Network
from .pretrained import Thinning, from_pretrained
from .teach import Lessons, teach
from .train import Data, Settings, train


def command_line() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m semrole_training", description=__doc__)
    commands = top.add_subparsers(required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        defaults = argparse.ArgumentDefaultsHelpFormatter
        return commands.add_parser(name, help=summary, description=summary, formatter_class=defaults)

    cli = command("train", "Train a network on trees and roles.")
    cli.set_defaults(run=run_train)
    cli.add_argument("corpus", type=Path, nargs="+", help="files from `semrole convert --to json`")
    cli.add_argument("--out", type=Path, required=True, help="the network file to write")
    cli.add_argument("--dev", type=Path, nargs="*", default=[], help="scored as the run goes")
    cli.add_argument("--extra", type=Path, nargs="*", default=[], help="rougher corpora, left out near the end")
    cli.add_argument("--lessons", type=Path, help="a file from `teach`")
    cli.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L6-v2", help="a model's name or folder")
    cli.add_argument("--start", type=Path, help="go on from this network instead of an encoder")
    cli.add_argument("--epochs", type=float, default=20, help="passes over the data")
    cli.add_argument("--minutes", type=float, help="shorten the schedule so as to end by then")
    cli.add_argument("--batch-words", type=int, default=1000, help="words per step")
    cli.add_argument("--rate", type=float, default=3e-4, help="the encoder's learning rate")
    cli.add_argument("--head-rate", type=float, default=2e-3, help="the heads' learning rate")
    cli.add_argument("--dropout", type=float, default=0.1, help="in the encoder and the role head")
    cli.add_argument("--repeat", type=int, default=1, help="passes over the corpus per epoch")
    cli.add_argument("--teacher", action="store_true", help="do not prepare for export")
    cli.add_argument("--seed", type=int, default=1, help="for the heads, the order and dropout")
    cli.add_argument("--layers", type=int, help="keep only the lowest layers")
    cli.add_argument("--inner", type=int, help="keep only this many feed-forward units per layer")
    cli.add_argument("--width", type=int, help="narrow the embeddings and start the layers afresh")
    cli.add_argument("--heads", type=int, help="attention heads, for layers that start afresh")
    cli.add_argument("--activation", choices=["gelu", "relu"], help="relu is faster")
    cli.add_argument("--bare", action="store_true", help="leave out the marks around each sentence")

    cli = command("teach", "Label text with trained networks, for a smaller one to learn from.")
    cli.set_defaults(run=run_teach)
    cli.add_argument("text", type=Path, nargs="+", help="files from `semrole convert --to tokens`")
    cli.add_argument("--teachers", type=Path, nargs="+", required=True, help="networks whose mean is taken")
    cli.add_argument("--out", type=Path, required=True, help="the lessons file to write")
    cli.add_argument("--batch-words", type=int, default=8000, help="words per step of the pupil")

    cli = command("export", "Write a network as the folder that `semrole train --parser` takes.")
    cli.set_defaults(run=lambda args, _: export(Network.load(args.network), args.out))
    cli.add_argument("network", type=Path)
    cli.add_argument("--out", type=Path, required=True, help="the folder to write")
    return top


def read_all(paths: list[Path]) -> list[Sentence]:
    return [sentence for path in paths for sentence in read_annotated(path)]


def run_train(args: argparse.Namespace, device: torch.device) -> None:
    torch.manual_seed(args.seed)
    corpus = read_all(args.corpus)
    labels = labels_of(corpus)
    if not (labels.tags and labels.phrases and labels.roles):
        raise ValueError("the corpus must hold tags, trees and roles")
    lessons = Lessons.load(args.lessons) if args.lessons else Lessons(labels, WordList(), [])
    if args.start:
        network = Network.load(args.start, args.dropout)
    else:
        thinning = Thinning(**{field.name: getattr(args, field.name) for field in fields(Thinning)})
        network = from_pretrained(args.encoder, lessons.labels, thinning, args.dropout)
    for kind, names in vars(labels).items():
        if unknown := sorted(set(names) - set(getattr(network.labels, kind))):
            logging.warning("the network has no place for these %s, which are left out: %s", kind, " ".join(unknown))
    if lessons.batches and lessons.labels != network.labels:
        raise ValueError(f"{args.lessons} and {args.start} have different labels")
    data = Data(corpus, read_all(args.extra), read_all(args.dev), lessons.batches, lessons.word_list)
    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    train(network, data, settings, args.out, device)


def run_teach(args: argparse.Namespace, device: torch.device) -> None:
    sentences = [words for path in args.text for words in read_tokens(path)]
    teach([Network.load(path) for path in args.teachers], sentences, args.batch_words, device).save(args.out)


def main(arguments: list[str] | None = None) -> None:
    execute(command_line().parse_args(arguments))


def execute(args: argparse.Namespace) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    # cuDNN plans its attention anew for every shape, and nearly every batch has a new one.
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        args.run(args, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
