"""What the two command lines share."""

import argparse
import gc
import logging
import sys
from collections.abc import Callable

import torch

Job = Callable[[argparse.Namespace, torch.device], None]


class CommandLine:
    def __init__(self, package: str, description: str | None) -> None:
        self.parser = argparse.ArgumentParser(prog=f"python -m {package}", description=description)
        self.commands = self.parser.add_subparsers(required=True)

    def add(self, name: str, job: Job, summary: str) -> argparse.ArgumentParser:
        defaults = argparse.ArgumentDefaultsHelpFormatter
        cli = self.commands.add_parser(name, help=summary, description=summary, formatter_class=defaults)
        cli.set_defaults(job=job)
        return cli

    def run(self, arguments: list[str] | None = None) -> None:
        args = self.parser.parse_args(arguments)
        logging.basicConfig(format="%(message)s")
        logging.getLogger(__package__).setLevel(logging.INFO)
        # cuDNN plans its attention anew for every shape, and nearly every batch has a new one.
        torch.backends.cuda.enable_cudnn_sdp(False)
        # A corpus is millions of small objects without cycles, which the collector would walk again and again.
        gc.set_threshold(1_000_000)
        if "seed" in args:
            torch.manual_seed(args.seed)
        try:
            args.job(args, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
        except (OSError, ValueError) as error:
            sys.exit(f"error: {error}")


def add_schedule(cli: argparse.ArgumentParser, epochs: float) -> None:
    cli.add_argument("--epochs", type=float, default=epochs, help="passes over the data")
    cli.add_argument("--minutes", type=float, help="shorten the schedule so as to end by then")
    cli.add_argument("--seed", type=int, default=1, help="for the heads, the order and dropout")
