"""Train the parser's network. Make the input files with `semrole convert`."""

import argparse
import logging
from dataclasses import fields
from pathlib import Path

import torch

from .batches import WordList
from .command import CommandLine, add_schedule
from .corpus import Sentence, labels_of, read_annotated, read_tokens
from .export import export
from .network import Network
from .pretrained import Thinning, from_pretrained
from .teach import Lessons, teach
from .train import Data, Settings, train


def command_line() -> CommandLine:
    top = CommandLine("semrole_training", __doc__)

    cli = top.add("train", run_train, "Train a network on trees and roles.")
    cli.add_argument("corpus", type=Path, nargs="+", help="files from `semrole convert --to json`")
    cli.add_argument("--out", type=Path, required=True, help="the network file to write")
    cli.add_argument("--dev", type=Path, nargs="*", default=[], help="scored as the run goes")
    cli.add_argument("--extra", type=Path, nargs="*", default=[], help="rougher corpora, left out near the end")
    cli.add_argument("--lessons", type=Path, help="a file from `teach`")
    cli.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L6-v2", help="a model's name or folder")
    add_schedule(cli, epochs=20)
    cli.add_argument("--batch-words", type=int, default=1000, help="words per step")
    cli.add_argument("--rate", type=float, default=3e-4, help="the encoder's learning rate")
    cli.add_argument("--head-rate", type=float, default=2e-3, help="the heads' learning rate")
    cli.add_argument("--dropout", type=float, default=0.1, help="in the encoder and the role head")
    cli.add_argument("--repeat", type=int, default=1, help="passes over the corpus per epoch")
    cli.add_argument("--teacher", action="store_true", help="do not prepare for export")
    cli.add_argument("--layers", type=int, help="keep only the lowest layers")
    cli.add_argument("--inner", type=int, help="keep only this many feed-forward units per layer")
    cli.add_argument("--width", type=int, help="narrow the embeddings and start the layers afresh")
    cli.add_argument("--heads", type=int, help="attention heads, for layers that start afresh")
    cli.add_argument("--activation", choices=["gelu", "relu"], help="relu is faster")
    cli.add_argument("--bare", action="store_true", help="leave out the marks around each sentence")

    cli = top.add("teach", run_teach, "Label text with trained networks, for a smaller one to learn from.")
    cli.add_argument("text", type=Path, nargs="+", help="files from `semrole convert --to tokens`")
    cli.add_argument("--teachers", type=Path, nargs="+", required=True, help="networks whose mean is taken")
    cli.add_argument("--out", type=Path, required=True, help="the lessons file to write")
    cli.add_argument("--batch-words", type=int, default=8000, help="words per step of the pupil")

    cli = top.add("export", run_export, "Write a network as the folder that `semrole train --parser` takes.")
    cli.add_argument("network", type=Path)
    cli.add_argument("--out", type=Path, required=True, help="the folder to write")
    return top


def read_all(paths: list[Path]) -> list[Sentence]:
    return [sentence for path in paths for sentence in read_annotated(path)]


def run_train(args: argparse.Namespace, device: torch.device) -> None:
    corpus = read_all(args.corpus)
    labels = labels_of(corpus)
    if not (labels.tags and labels.phrases and labels.roles):
        raise ValueError("the corpus must hold tags, trees and roles")
    lessons = Lessons.load(args.lessons) if args.lessons else Lessons(labels, WordList(), [])
    thinning = Thinning(**{field.name: getattr(args, field.name) for field in fields(Thinning)})
    network = from_pretrained(args.encoder, lessons.labels, thinning, args.dropout)
    for kind, names in vars(labels).items():
        if unknown := sorted(set(names) - set(getattr(network.labels, kind))):
            logging.warning("the lessons have no place for these %s, which are left out: %s", kind, " ".join(unknown))
    data = Data(corpus, read_all(args.extra), read_all(args.dev), lessons.batches, lessons.word_list)
    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    train(network, data, settings, args.out, device)


def run_teach(args: argparse.Namespace, device: torch.device) -> None:
    sentences = [words for path in args.text for words in read_tokens(path)]
    teach([Network.load(path) for path in args.teachers], sentences, args.batch_words, device).save(args.out)


def run_export(args: argparse.Namespace, _: torch.device) -> None:
    export(Network.load(args.network), args.out)


if __name__ == "__main__":
    command_line().run()
