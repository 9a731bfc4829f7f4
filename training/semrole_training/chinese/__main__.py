"""The steps that make the built-in Chinese model's networks, in order. scripts/make-chinese runs them all."""

import argparse
import gc
from pathlib import Path

import torch

from ..command import CommandLine, Job, add_schedule
from . import prepare, school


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
    cli.add_argument("--times", type=int, default=12, help="how many fillings of the training set")

    step("boundaries", lambda args, _: prepare.mark_boundaries(args.folder), "Gather word boundaries.")

    cli = step("segment", run_segment, "Train the segmenter's teacher, and segment the open text.")
    add_schedule(cli, epochs=1.5)
    add_encoder(cli)

    cli = step("teacher", run_teacher, "Train a large parser on the fillings.")
    add_schedule(cli, epochs=1)
    add_encoder(cli)
    cli.add_argument("--spacy-tags", type=int, default=0, help="also learn spaCy's tags for so many sentences")

    step("lessons", lambda args, device: school.write_lessons(args.folder, device), "Label the open text.")

    cli = step("pupil", run_pupil, "Train the small parser.")
    add_schedule(cli, epochs=3)

    step("export", lambda args, _: school.export_pupil(args.folder), "Write the small parser.")

    step("dictionary", lambda args, _: prepare.write_dictionary(args.folder), "Write the segmenter's dictionary.")
    return top


def run_of(args: argparse.Namespace, device: torch.device) -> school.Run:
    return school.Run(args.folder, args.epochs, args.minutes, args.seed, device)


def run_segment(args: argparse.Namespace, device: torch.device) -> None:
    school.segment_text(run_of(args, device), args.encoder)


def run_teacher(args: argparse.Namespace, device: torch.device) -> None:
    school.train_teacher(run_of(args, device), args.encoder, args.spacy_tags)


def run_pupil(args: argparse.Namespace, device: torch.device) -> None:
    school.train_pupil(run_of(args, device))


if __name__ == "__main__":
    # The steps build millions of small objects and no cycles, which the collector would scan again and again.
    gc.disable()
    command_line().run()
