"""The steps that make the built-in Chinese model's network, in order. scripts/make-chinese runs them all."""

import argparse
from pathlib import Path

import torch

from ..command import CommandLine, Job, add_schedule
from . import steps


def command_line() -> CommandLine:
    top = CommandLine("semrole_training.chinese", __doc__)

    def step(name: str, job: Job, summary: str) -> argparse.ArgumentParser:
        cli = top.add(name, job, summary)
        cli.add_argument("folder", type=Path, help="where the steps keep their files")
        return cli

    def reading(name: str, job: Job, summary: str) -> argparse.ArgumentParser:
        cli = step(name, job, summary)
        cli.add_argument("--encoder", default="google-bert/bert-base-chinese", help="a model's name or folder")
        return cli

    def training(name: str, job: Job, summary: str) -> argparse.ArgumentParser:
        cli = step(name, job, summary)
        add_schedule(cli, epochs=6)
        cli.add_argument("--init", required=True, help="the network to start from")
        cli.add_argument("--rate", type=float, default=6e-4, help="the learning rate")
        return cli

    cli = step("words", lambda args, _: steps.write_words(args.folder, args.passes), "Write the segmenter's examples.")
    cli.add_argument("--passes", type=int, default=4, help="over the labelled corpus")

    reading("read-labelled", run_read_labelled, "Run the large encoder over the labelled corpus.")
    cli = reading("read-prose", run_read_prose, "Run the large encoder over the treebanks and some of the prose.")
    cli.add_argument("--words", type=int, default=800_000, help="of the prose")

    training("teacher", lambda args, device: steps.train_teacher(run_of(args, device)), "Train a teacher.")
    step("teach", lambda args, device: steps.write_soft_labels(args.folder, device), "Label the prose.")

    cli = training("student", run_student, "Train the small network.")
    cli.add_argument("--passes", type=int, default=3, help="over the teachers' labels")
    cli.add_argument("--name", default="parser", help="of the folder to write")
    return top


def run_of(args: argparse.Namespace, device: torch.device) -> steps.Run:
    return steps.Run(args.folder, args.init, args.epochs, args.minutes, args.rate, args.seed, device)


def run_read_labelled(args: argparse.Namespace, device: torch.device) -> None:
    steps.read_labelled(args.folder, args.encoder, device)


def run_read_prose(args: argparse.Namespace, device: torch.device) -> None:
    steps.read_prose(args.folder, args.encoder, args.words, device)


def run_student(args: argparse.Namespace, device: torch.device) -> None:
    steps.train_student(run_of(args, device), args.passes, args.name)


if __name__ == "__main__":
    command_line().run()
