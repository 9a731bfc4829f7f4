"""The training loop."""

import logging
import random
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch
from torch import Tensor, nn

from .batches import Batch, Collator, WordList
from .bounds import fix_bounds
from .corpus import Sentence
from .inheritance import settle
from .lexicon import Lexicon
from .loss import loss
from .network import Network, half_precision, save_whole
from .report import report
from .scorer import Scorer, ScorerOf

log = logging.getLogger(__name__)

# Marks along a run, as fractions of it.
WARM_UP = 0.05
BOUNDS_FIXED = 0.5
EXTRA_ENDS = 0.7
REPORTS = 10

SENSE_RATE = 3e-3
"""Most senses have a handful of examples, from which their vectors must learn all."""

WINDOW_STEP = 32
"""The window is the longest sentence in training, rounded up to a multiple of this many pieces."""

GROUPINGS = 3
"""The corpus is cut into batches this many times, and the passes over it take turns among these."""


@dataclass(frozen=True)
class Data:
    train: list[Sentence]
    extra: list[Sentence]
    dev: dict[str, list[Sentence]]
    """Sets that are scored apart, by name."""
    batches: list[Batch]
    """Ready-made batches, such as a teacher's soft labels. Their words are in `word_list`."""
    word_list: WordList
    lexicon: Lexicon = field(default_factory=Lexicon)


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


def train(
    network: Network, data: Data, settings: Settings, out: Path, device: torch.device, scorer_of: ScorerOf = Scorer
) -> None:
    """Train and write `out`. A run that was stopped goes on from its last report."""
    chance, collator = random.Random(settings.seed), Collator(network.labels, data.word_list)

    def batches(sentences: list[Sentence]) -> list[Batch]:
        return collator.batches(sentences, settings.batch_words, chance)

    dev, extra = {name: batches(sentences) for name, sentences in data.dev.items()}, batches(data.extra)
    groupings = [batches(data.train) for _ in range(GROUPINGS)]
    scorer = scorer_of(network.train(), data.word_list, data.lexicon, device)
    steps = settings.epochs * (settings.repeat * len(groupings[0]) + len(data.batches) + EXTRA_ENDS * len(extra))
    if not ((data.train or data.batches) and steps > 0):
        raise ValueError("there is nothing to train on; give sentences, and more than 0 epochs")
    longest = sorted(groupings[0] + data.batches, key=lambda batch: batch.words.shape[1])[-20:]
    window = max(network.vocabulary.window, *(scorer.pieces(one.to(device).words).pieces.shape[1] for one in longest))
    network.vocabulary = replace(network.vocabulary, window=min(window + -window % WINDOW_STEP, network.size.positions))
    optimizer = make_optimizer(network, settings)
    # A run with other data or settings must not go on from this one's state.
    run = zlib.crc32(repr((settings, network.size, network.labels, len(data.train), steps)).encode())
    checkpoint = out.with_name(f"{out.name}.{run:08x}.resume")
    done = resumed = resume(checkpoint, network, optimizer)

    def stream() -> Iterator[Batch]:
        while True:
            core = [batch for _ in range(settings.repeat) for batch in chance.choice(groupings)] + data.batches
            epoch = [(batch, False) for batch in core] + [(batch, True) for batch in extra]
            chance.shuffle(epoch)
            yield from (batch for batch, is_extra in epoch if done < EXTRA_ENDS or not is_extra)

    began = time.monotonic()
    for step, batch in enumerate(stream(), 1):
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min((done + 1 / steps) / WARM_UP, (1 - done) / (1 - WARM_UP))
        with half_precision(device):
            total = loss(scorer, batch.to(device)) / settings.batch_words
        total.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

        seconds, before = time.monotonic() - began, done
        done = resumed + max(step / steps, seconds / (60 * settings.minutes) if settings.minutes else 0)
        if before < BOUNDS_FIXED <= done and not settings.teacher:
            sample = [b for pool in (groupings[0], data.batches) for b in chance.sample(pool, min(len(pool), 8))]
            fix_bounds(scorer, [batch.to(device) for batch in sample])
        if int(done * REPORTS) > int(before * REPORTS):
            log.info("%3.0f%%, step %d, %.0f s", 100 * done, step, seconds)
            for name, held_out in dev.items():
                log.info("  %s: %s", name, report(scorer, held_out, device))
            if done >= 1:
                break
            if device.type == "cpu":  # a run on a GPU takes minutes, and saving would be a good part of them
                save_whole(
                    {"done": done, "network": network.state_dict(), "optimizer": optimizer.state_dict()}, checkpoint
                )
    settle(network)
    network.save(out)
    checkpoint.unlink(missing_ok=True)


def make_optimizer(network: Network, settings: Settings) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in network.named_parameters():
        is_pretrained = (name.startswith("encoder.") and "distances" not in name) or ".query." in name
        is_sense = ".keys." in name or ".values." in name
        # A rare sense's vectors would fade between its examples.
        is_kept = parameter.ndim == 1 or is_sense or "distances" in name
        rate = SENSE_RATE if is_sense else settings.rate if is_pretrained else settings.head_rate
        key = (rate, 0.0 if is_kept else 0.05)
        groups.setdefault(key, []).append(parameter)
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
