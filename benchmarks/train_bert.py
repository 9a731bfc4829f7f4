"""Train and score the usual neural labeler, whose speed bert.py measures: AllenNLP's design, after Shi and Lin (2019).

BERT reads the sentence once per predicate, which is marked by its token type, and tags each word B, I or O with a role.
A run that was stopped goes on from its last checkpoint. An epoch on EWT takes over two CPU hours in f32.
"""

import argparse
import json
import math
import random
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import torch
from bert import NAME, TYPES
from timing import build, output
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForTokenClassification, AutoTokenizer

BATCH = 32
RATE = 5e-5
WARM_UP = 500
"""In steps."""
LEAST_EPOCHS = 5
PATIENCE = 2
"""The run ends after so many epochs in a row without a better dev score. Each of them halves the rate."""
SAVE_EVERY = 300
"""In seconds."""


class Example(NamedTuple):
    frame: Any
    pieces: Tensor
    types: Tensor
    starts: list[int]
    """Each word's first piece."""
    tags: list[str]


@dataclass
class Progress:
    steps: int = 0
    rate: float = RATE
    dev: list[float] = field(default_factory=list)
    """The F1 after each epoch."""

    def is_over(self) -> bool:
        return len(self.dev) >= LEAST_EPOCHS and max(self.dev[:-PATIENCE]) >= max(self.dev[-PATIENCE:])


class Corpus:
    def __init__(self, path: Path, tokenizer: Any) -> None:
        self.path, self.sentences = path, output("convert", path, "--to", "json")
        self.examples = [example for sentence in self.sentences for example in examples_of(sentence, tokenizer)]


def examples_of(sentence: Any, tokenizer: Any) -> list[Example]:
    words = [token["text"] for token in sentence["tokens"]]
    pieces, starts = [tokenizer.cls_token_id], []
    for spelling in tokenizer(words, add_special_tokens=False).input_ids:
        starts.append(len(pieces))
        pieces += spelling[:8] or [tokenizer.unk_token_id]
    examples, spelt = [], torch.tensor([*pieces, tokenizer.sep_token_id])
    for frame in sentence["frames"]:
        types, tags, head = torch.zeros_like(spelt), ["O"] * len(words), frame["predicate"]["head"]
        types[starts[head] : [*starts, len(pieces)][head + 1]] = 1
        for argument in frame["arguments"]:
            start, end = argument["tokens"]
            tags[start:end] = [f"{'B' if at == start else 'I'}-{argument['role']}" for at in range(start, end)]
        examples.append(Example(frame, spelt, types, starts, tags))
    return examples


def batches_of(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    ordered = sorted(examples, key=lambda example: len(example.pieces) * (1 + 0.2 * chance.random()))
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return chance.sample(batches, len(batches))


def scores_of(model: Any, batch: list[Example]) -> list[Tensor]:
    """For each example, `[words, tags]`."""
    pieces = pad_sequence([example.pieces for example in batch], batch_first=True).to(model.device)
    types = pad_sequence([example.types for example in batch], batch_first=True).to(model.device)
    with torch.autocast(model.device.type, torch.bfloat16, enabled=model.device.type == "cuda" or "bf16" in TYPES):
        scores = model(pieces, attention_mask=pieces != 0, token_type_ids=types).logits
    return [row[example.starts].float() for row, example in zip(scores, batch, strict=True)]


def best_tags(scores: Tensor, may_follow: Tensor) -> list[int]:
    """Viterbi's search. Tag 0 is O, which stands before the sentence."""
    best, pointers = may_follow[0] + scores[0], []
    for row in scores[1:]:
        best, previous = (best[:, None] + may_follow).max(0)
        best = best + row
        pointers.append(previous)
    path = [int(best.argmax())]
    for previous in reversed(pointers):
        path.append(int(previous[path[-1]]))
    return path[::-1]


def arguments_of(tags: list[str]) -> list[Any]:
    arguments: list[Any] = []
    for at, tag in enumerate(tags):
        if tag.startswith("B"):
            arguments.append({"role": tag[2:], "tokens": [at, at + 1]})
        elif tag.startswith("I"):
            arguments[-1]["tokens"][1] = at + 1
    return arguments


@torch.no_grad()
def f1(model: Any, tags: list[str], corpus: Corpus, folder: Path) -> float:
    """By `semrole eval`, as our own models are scored."""
    model.eval()
    may_follow = torch.tensor([[0 if b[0] != "I" or a[2:] == b[2:] else -math.inf for b in tags] for a in tags])
    for batch in batches_of(corpus.examples, random.Random(0)):
        for example, scores in zip(batch, scores_of(model, batch), strict=True):
            start, end = example.frame["predicate"]["tokens"]
            scores[start:end, 1:] = -math.inf
            example.frame["arguments"] = arguments_of([tags[tag] for tag in best_tags(scores.cpu(), may_follow)])
    predicted = folder / "predicted.json"
    predicted.write_text("".join(json.dumps(sentence) + "\n" for sentence in corpus.sentences), encoding="utf-8")
    (result,) = output("eval", corpus.path, "--predicted", predicted, "--json")
    return float(result["arguments"]["f1"])


def save(value: object, path: Path) -> None:
    torch.save(value, partial := path.with_suffix(".partial"))
    partial.replace(path)


def train(model: Any, tags: list[str], corpus: Corpus, dev: Corpus, folder: Path) -> Progress:
    """Leave the weights of the best epoch in `best.pt`."""
    optimizer, progress = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True), Progress()
    checkpoint, number = folder / "checkpoint.pt", {tag: index for index, tag in enumerate(tags)}
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=model.device)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        progress = Progress(**saved["progress"])

    def save_checkpoint() -> float:
        state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "progress": asdict(progress)}
        save(state, checkpoint)
        return time.monotonic()

    saved_at = time.monotonic()
    while not progress.is_over():
        model.train()
        batches = batches_of(corpus.examples, random.Random(len(progress.dev)))
        for batch in batches[progress.steps - len(progress.dev) * len(batches) :]:
            progress.steps += 1
            optimizer.param_groups[0]["lr"] = progress.rate * min(progress.steps / WARM_UP, 1)
            wanted = torch.tensor([number[tag] for example in batch for tag in example.tags], device=model.device)
            loss = torch.nn.functional.cross_entropy(torch.cat(scores_of(model, batch)), wanted)
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            if time.monotonic() - saved_at > SAVE_EVERY:
                saved_at = save_checkpoint()
                print(f"step {progress.steps}, {progress.steps / len(batches):.2f} epochs", flush=True)
        score = f1(model, tags, dev, folder)
        if score > max(progress.dev, default=-1):
            save(model.state_dict(), folder / "best.pt")
        else:
            progress.rate /= 2
        progress.dev.append(score)
        saved_at = save_checkpoint()
        print(f"epoch {len(progress.dev)}: dev F1 {score:.2f}", flush=True)
    return progress


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    for part in ("train", "dev", "test"):
        cli.add_argument(part, type=Path, help=f"EWT's {part} part in the PropBank release's columns")
    cli.add_argument("--encoder", default=NAME)
    cli.add_argument("--folder", type=Path, default=Path("runs/bert"), help="for the checkpoints")
    args = cli.parse_args()
    build()
    args.folder.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(1)
    tokenizer = AutoTokenizer.from_pretrained(args.encoder)
    corpus, dev, test = (Corpus(path, tokenizer) for path in (args.train, args.dev, args.test))
    tags = ["O", *sorted({tag for example in corpus.examples for tag in example.tags} - {"O"})]
    model = AutoModelForTokenClassification.from_pretrained(args.encoder, num_labels=len(tags))
    progress = train(model.to("cuda" if torch.cuda.is_available() else "cpu"), tags, corpus, dev, args.folder)
    model.load_state_dict(torch.load(args.folder / "best.pt", map_location=model.device))
    print(f"after {len(progress.dev)} epochs: dev F1 {max(progress.dev):.2f}")
    print(f"test F1 {f1(model, tags, test, args.folder):.2f}")


if __name__ == "__main__":
    main()
