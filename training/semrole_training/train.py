"""The training loop."""

import logging
import random
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from .batches import Batch, WordList, batches_of
from .bounds import fix_bounds
from .corpus import Sentence
from .loss import loss
from .network import Network, half_precision, save_whole
from .pieces import Speller
from .report import report

log = logging.getLogger(__name__)

# Marks along a run, as fractions of it.
WARM_UP = 0.05
BOUNDS_FIXED = 0.5
EXTRA_ENDS = 0.7
REPORTS = 10


@dataclass(frozen=True)
class Data:
    train: list[Sentence]
    extra: list[Sentence]
    dev: list[Sentence]
    lessons: list[Batch]
    word_list: WordList


@dataclass(frozen=True)
class Settings:
    epochs: float
    minutes: float | None
    batch_words: int
    rate: float
    head_rate: float
    repeat: int
    teacher: bool
    seed: int


def train(network: Network, data: Data, settings: Settings, out: Path, device: torch.device) -> None:
    """Train and write `out`. A run that was stopped goes on from its last report."""
    chance = random.Random(settings.seed)
    network.to(device).train()

    def batches(sentences: list[Sentence]) -> list[Batch]:
        return batches_of(sentences, network.labels, data.word_list, settings.batch_words, chance)

    dev, core, extra = batches(data.dev), batches(data.train), batches(data.extra)
    speller = Speller(network.vocabulary, list(data.word_list.ids), device)
    steps = settings.epochs * (settings.repeat * len(core) + len(data.lessons) + EXTRA_ENDS * len(extra))
    if not (core and steps > 0):
        raise ValueError("there is nothing to train on; give sentences, and more than 0 epochs")
    optimizer = make_optimizer(network, settings)
    # A run with other data or settings must not go on from this one's state.
    run = zlib.crc32(repr((settings, network.size, network.labels, len(data.train), steps)).encode())
    checkpoint = out.with_name(f"{out.name}.{run:08x}.resume")
    done = resumed = resume(checkpoint, network, optimizer)

    def stream() -> Iterator[Batch]:
        while True:
            epoch = batches(data.train * settings.repeat) + data.lessons + (extra if done < EXTRA_ENDS else [])
            chance.shuffle(epoch)
            yield from epoch

    began = time.monotonic()
    for step, stored in enumerate(stream(), 1):
        batch = stored.to(device)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min((done + 1 / steps) / WARM_UP, (1 - done) / (1 - WARM_UP))
        with half_precision(device):
            total = loss(network, network.words(*speller(batch.words)), batch) / settings.batch_words
        total.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

        seconds, before = time.monotonic() - began, done
        done = resumed + max(step / steps, seconds / (60 * settings.minutes) if settings.minutes else 0)
        if before < BOUNDS_FIXED <= done and not settings.teacher:
            fix_bounds(network, speller, [b.to(device) for b in chance.sample(core, min(len(core), 8))])
        if int(done * REPORTS) > int(before * REPORTS):
            log.info("%3.0f%%, step %d, %.0f s: %s", 100 * done, step, seconds, report(network, speller, dev, device))
            if done >= 1:
                break
            if device.type == "cpu":  # a run on a GPU takes minutes, and saving would be a good part of them
                save_whole(
                    {"done": done, "network": network.state_dict(), "optimizer": optimizer.state_dict()}, checkpoint
                )
    network.save(out)
    checkpoint.unlink(missing_ok=True)


def make_optimizer(network: Network, settings: Settings) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        fresh = ".encoder." not in name or "distances" in name
        decay = 0.05 if parameter.ndim > 1 and "distances" not in name else 0.0
        groups.setdefault((settings.head_rate if fresh else settings.rate, decay), []).append(parameter)
    listed = [{"params": members, "peak": rate, "weight_decay": decay} for (rate, decay), members in groups.items()]
    return torch.optim.AdamW(listed, betas=(0.9, 0.98), fused=True)


def resume(checkpoint: Path, network: Network, optimizer: torch.optim.Optimizer) -> float:
    """Return how much of the run is done."""
    if not checkpoint.exists():
        return 0.0
    saved = torch.load(checkpoint, map_location="cpu")
    network.load_state_dict(saved["network"])
    optimizer.load_state_dict(saved["optimizer"])
    log.info("going on from %s", checkpoint)
    return float(saved["done"])
