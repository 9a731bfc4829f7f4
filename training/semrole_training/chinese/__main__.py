"""The steps that make the built-in Chinese model's networks, in order. docs/chinese.md runs them all."""

import argparse
import gc
from pathlib import Path

import torch

from ..__main__ import execute
from ..export import export
from ..network import Network
from . import parses, prepare, school
from .dictionary import write_dictionary
from .pupil import with_traditional


def command_line() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m semrole_training.chinese", description=__doc__)
    commands = top.add_subparsers(required=True)

    def command(name: str, summary: str, epochs: float = 0) -> argparse.ArgumentParser:
        defaults = argparse.ArgumentDefaultsHelpFormatter
        cli = commands.add_parser(name, help=summary, description=summary, formatter_class=defaults)
        cli.add_argument("folder", type=Path, help="where the steps keep their files")
        if epochs:
            cli.add_argument("--epochs", type=float, default=epochs, help="passes over the data")
            cli.add_argument("--minutes", type=float, help="shorten the schedule so as to end by then")
            cli.add_argument("--seed", type=int, default=1, help="for the heads, the order and dropout")
        return cli

    def add_encoder(cli: argparse.ArgumentParser) -> None:
        cli.add_argument("--encoder", default="google-bert/bert-base-chinese", help="a model's name or folder")

    cli = command("parse", "Segment, tag and parse open text with spaCy.")
    cli.add_argument("text", type=Path, nargs="+", help="files with a paragraph per line")
    cli.set_defaults(run=run_parse)

    cli = command("fill", "Put words into the skeletons.")
    cli.add_argument("--times", type=int, default=12, help="how many fillings of the training set")
    cli.set_defaults(run=lambda args, _: prepare.fill(args.folder, args.times))

    cli = command("boundaries", "Gather word boundaries for the segmenter's teacher.")
    cli.set_defaults(run=lambda args, _: prepare.mark_boundaries(args.folder))

    add_encoder(cli := command("segment", "Train the segmenter's teacher, and segment the open text.", epochs=1.5))
    cli.set_defaults(run=lambda args, device: school.segment_text(run_of(args, device), args.encoder))

    add_encoder(cli := command("teacher", "Train a large parser on the fillings.", epochs=1))
    cli.add_argument("--spacy-tags", type=int, default=0, help="also learn spaCy's tags for so many sentences")
    cli.set_defaults(run=lambda args, device: school.train_teacher(run_of(args, device), args.encoder, args.spacy_tags))

    cli = command("lessons", "Label the open text with the teachers.")
    cli.set_defaults(run=lambda args, device: school.write_lessons(args.folder, device))

    cli = command("pupil", "Train the small parser.", epochs=3)
    cli.add_argument("--shape", type=int, nargs=3, default=[4, 192, 384], help="layers, width and inner units")
    cli.add_argument("--name", default="pupil.pt", help="the network's file in the folder")
    cli.set_defaults(run=lambda args, device: school.train_pupil(run_of(args, device), args.shape, args.name))

    cli = command("export", "Write the small parser, and the dictionary that the segmenter in Rust is trained with.")
    cli.add_argument("--name", default="pupil.pt", help="the network's file in the folder")
    cli.set_defaults(run=run_export)
    return top


def run_of(args: argparse.Namespace, device: torch.device) -> school.Run:
    torch.manual_seed(args.seed)
    return school.Run(args.folder, args.epochs, args.minutes, args.seed, device)


def run_parse(args: argparse.Namespace, _: torch.device) -> None:
    parses.write_parses(parses.parse(parses.sentences(args.text)), args.folder / "parses.jsonl")


def run_export(args: argparse.Namespace, _: torch.device) -> None:
    network = Network.load(args.folder / args.name)
    network.vocabulary = with_traditional(network.vocabulary)
    export(network, args.folder / "parser")
    write_dictionary(args.folder)


if __name__ == "__main__":
    # The steps build millions of small objects and no cycles, which the collector would scan again and again.
    gc.disable()
    execute(command_line().parse_args())
