"""The steps that make the built-in Chinese model's networks, in order. scripts/make-chinese runs them all."""

import argparse
import gc
from pathlib import Path

import torch

from ..command import CommandLine, Job, add_schedule
from . import networks, prepare, tuning


def command_line() -> CommandLine:
    top = CommandLine("semrole_training.chinese", __doc__)

    def step(name: str, job: Job, summary: str) -> argparse.ArgumentParser:
        cli = top.add(name, job, summary)
        cli.add_argument("folder", type=Path, help="where the steps keep their files")
        return cli

    def add_encoder(cli: argparse.ArgumentParser) -> None:
        cli.add_argument("--encoder", default="google-bert/bert-base-chinese", help="a model's name or folder")

    cli = step("parse", lambda args, _: prepare.parse_text(args.folder, args.text), "Parse open text with spaCy.")
    cli.add_argument("text", type=Path, nargs="+", help="files with a paragraph per line")

    cli = step("fill", lambda args, _: prepare.fill(args.folder, args.times), "Put words into the skeletons.")
    cli.add_argument("--times", type=int, default=8, help="how many fillings of the training set")

    step("gather", lambda args, _: prepare.gather_labels(args.folder), "Gather what the networks learn from.")

    cli = step("segment", run_segment, "Train the segmenter's teacher, and segment the open text.")
    add_schedule(cli, epochs=2)
    add_encoder(cli)

    cli = step("teacher", run_teacher, "Train a large parser on the fillings and the labelled corpus.")
    add_schedule(cli, epochs=1.5)
    add_encoder(cli)

    step("teach", lambda args, device: networks.write_soft_labels(args.folder, device), "Label the open text.")

    cli = step("student", run_student, "Train the small parser.")
    add_schedule(cli, epochs=5)
    cli.add_argument("--name", default="parser", help="of the folder to write")
    cli.add_argument("--layers", type=int, default=5)
    cli.add_argument("--width", type=int, default=256, help="a multiple of 64")
    cli.add_argument("--inner", type=int, default=384, help="feed-forward units per layer")

    cli = step("tune", run_tune, "Train a small parser further, on the labelled corpus.")
    add_schedule(cli, epochs=8)
    cli.add_argument("--init", required=True, help="the network to start from")
    cli.add_argument("--rate", type=float, default=6e-4, help="the learning rate")
    cli.add_argument("--name", default="parser", help="of the folder to write")

    summary = "Write what a small segmenter is tuned on."
    cli = step("corrections", lambda args, _: tuning.write_corrected(args.folder, args.passes), summary)
    cli.add_argument("--passes", type=int, default=4, help="over the labelled corpus")

    step("words", lambda args, _: prepare.write_words(args.folder), "Write what the small segmenter learns from.")
    return top


def run_of(args: argparse.Namespace, device: torch.device) -> networks.Run:
    return networks.Run(args.folder, args.epochs, args.minutes, args.seed, device)


def run_segment(args: argparse.Namespace, device: torch.device) -> None:
    networks.segment_text(run_of(args, device), args.encoder)


def run_teacher(args: argparse.Namespace, device: torch.device) -> None:
    networks.train_teacher(run_of(args, device), args.encoder)


def run_student(args: argparse.Namespace, device: torch.device) -> None:
    networks.train_student(run_of(args, device), args.name, args.layers, args.width, args.inner)


def run_tune(args: argparse.Namespace, device: torch.device) -> None:
    tuning.tune(run_of(args, device), args.init, args.rate, args.name)


if __name__ == "__main__":
    # The steps build millions of small objects and no cycles, which the collector would scan again and again.
    gc.disable()
    command_line().run()
