"""Train the parser's network. Make the input files with `semrole convert`."""

import argparse
from dataclasses import fields, replace
from pathlib import Path

import torch

from .batches import WordList
from .command import CommandLine, add_schedule
from .corpus import Sentence, read_annotated, read_tokens
from .frozen import FrozenLayers
from .inheritance import Relations, inherit
from .initial import blend, from_network, load_network
from .labels import Labels, labels_of, united
from .lexicon import Lexicon
from .network import Network
from .parser_folder import write_folder
from .pretrained import Thinning, from_pretrained
from .sense_vectors import start_senses
from .teach import SoftLabels, teach
from .train import Data, Settings, train

LEXICON_HELP = "files from `semrole lookup --json`, by which each sense gets vectors of its own"


def command_line() -> CommandLine:
    top = CommandLine("semrole_training", __doc__)

    cli = top.add("train", run_train, "Train a network on trees and roles.")
    cli.add_argument("corpus", type=Path, nargs="+", help="files from `semrole convert --to json`")
    cli.add_argument("--out", type=Path, required=True, help="the network file to write")
    cli.add_argument("--dev", type=Path, nargs="*", default=[], help="scored as the run goes")
    cli.add_argument("--partial", type=Path, nargs="*", default=[], help="corpora that mark only some predicates")
    cli.add_argument("--extra", type=Path, nargs="*", default=[], help="rougher such corpora, left out near the end")
    cli.add_argument("--lessons", type=Path, help="soft labels from `teach`")
    cli.add_argument("--lexicon", type=Path, nargs="*", default=[], help=LEXICON_HELP)
    cli.add_argument("--inventories", nargs="+", help="learn only these, of propbank and framenet")
    cli.add_argument("--relations", type=Path, help="FrameNet's frRelation.xml, by which frames learn from their kin")
    start = cli.add_mutually_exclusive_group()
    start.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L6-v2", help="a model's name or folder")
    start.add_argument(
        "--init", help="go on training this: a semrole model's name or file, a parser folder, a .pt file"
    )
    add_schedule(cli, epochs=20)
    cli.add_argument("--batch-words", type=int, default=1000, help="words per step")
    cli.add_argument("--rate", type=float, default=3e-4, help="the encoder's learning rate")
    cli.add_argument("--head-rate", type=float, default=2e-3, help="the heads' learning rate")
    cli.add_argument("--dropout", type=float, default=0.1, help="in the encoder and the role head")
    cli.add_argument("--freeze", type=int, metavar="N", help="hold the embeddings and the lowest N layers fixed")
    cli.add_argument("--repeat", type=int, default=1, help="passes over the corpus per epoch")
    cli.add_argument("--passes", type=int, default=1, help="passes over the soft labels per epoch")
    cli.add_argument("--teacher", action="store_true", help="do not prepare for export")
    cli.add_argument("--layers", type=int, help="keep only the lowest layers")
    cli.add_argument("--inner", type=int, help="keep only this many feed-forward units per layer")
    cli.add_argument("--width", type=int, help="narrow the embeddings and start the layers afresh")
    cli.add_argument("--heads", type=int, help="attention heads, for layers that start afresh")
    cli.add_argument("--activation", choices=["gelu", "relu"], help="relu is faster")
    cli.add_argument("--bare", action="store_true", help="leave out the marks around each sentence")

    cli = top.add("teach", run_teach, "Label text with trained networks, for a smaller one to learn from.")
    cli.add_argument("text", type=Path, nargs="+", help="files from `semrole convert --to tokens`")
    cli.add_argument(
        "--teachers",
        nargs="+",
        required=True,
        help="networks or models, whose mean is taken over the first one's labels",
    )
    cli.add_argument("--lexicon", type=Path, nargs="*", default=[], help=LEXICON_HELP)
    cli.add_argument("--out", type=Path, required=True, help="the file of soft labels to write")
    cli.add_argument("--batch-words", type=int, default=8000, help="words per step of the student")

    cli = top.add("blend", run_blend, "Move a network part of the way back to the one that it was trained from.")
    cli.add_argument("network", type=Path)
    cli.add_argument("--start", required=True, help="what `train --init` named")
    cli.add_argument("--share", type=float, default=0.3, help="of the way back")
    cli.add_argument("--out", type=Path, required=True, help="the network file to write")

    cli = top.add("export", run_export, "Write a network as the folder that `semrole train --parser` takes.")
    cli.add_argument("network", type=Path)
    cli.add_argument("--out", type=Path, required=True, help="the folder to write")
    return top


def read_all(paths: list[Path], partial: bool = False) -> list[Sentence]:
    return [sentence for path in paths for sentence in read_annotated(path, partial)]


def read_lexicon(paths: list[Path]) -> Lexicon:
    lexicon = Lexicon()
    for path in paths:
        lexicon.read(path)
    return lexicon


def run_train(args: argparse.Namespace, device: torch.device) -> None:
    corpus, extra = read_all(args.corpus) + read_all(args.partial, partial=True), read_all(args.extra, partial=True)
    lexicon = read_lexicon(args.lexicon)
    lexicon.learn(corpus + extra)
    initial = load_network(args.init) if args.init else None
    known = initial.labels if initial else Labels([], [], [])
    soft = SoftLabels.load(args.lessons) if args.lessons else SoftLabels(known, WordList(), [])
    labels = labels_of(corpus + extra, lexicon, united(soft.labels, known))
    kept = [each for each in labels.inventories if each.name in (args.inventories or [each.name])]
    labels = replace(labels, inventories=kept)
    if not (labels.tags and labels.phrases and kept and all(inventory.roles for inventory in kept)):
        raise ValueError("the corpus must hold roles, and tags and trees too unless you start with --init")

    thinning = Thinning(**{field.name: getattr(args, field.name) for field in fields(Thinning)})
    if initial:
        network = from_network(initial, labels, thinning, args.dropout)
    else:
        network = from_pretrained(args.encoder, labels, thinning, args.dropout)
    if args.freeze is not None:
        network.frozen = FrozenLayers(network.encoder, args.freeze)
    started = {each.name for each in initial.labels.inventories if each.senses} if initial else set()
    for inventory in (each for each in kept if each.senses and each.name not in started):
        start_senses(network, inventory, corpus + extra, lexicon, device)
    if args.relations:
        inherit(network, Relations.read(args.relations))

    # With nothing to hold them, the tags and trees would drift as the encoder learns the roles.
    can_drift = args.freeze != network.size.layers and not any(sentence.phrases for sentence in corpus)
    if initial and can_drift and not args.lessons:
        parsed = teach([initial], [sentence.words for sentence in corpus], lexicon, args.batch_words, device)
        soft = replace(parsed, batches=[batch._replace(frames={}) for batch in parsed.batches])

    dev = {path.name: read_annotated(path) for path in args.dev}
    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    data = Data(corpus, extra, dev, soft.batches * args.passes, soft.word_list, lexicon)
    train(network, data, settings, args.out, device)


def run_teach(args: argparse.Namespace, device: torch.device) -> None:
    sentences = [words for path in args.text for words in read_tokens(path)]
    (first, *others), lexicon = map(load_network, args.teachers), read_lexicon(args.lexicon)
    for source, other in zip(args.teachers[1:], others, strict=True):
        known = {(each.name, role) for each in other.labels.inventories for role in each.roles}
        if any((each.name, role) not in known for each in first.labels.inventories for role in each.roles):
            raise ValueError(f"{source} lacks roles that the first teacher has; name it first, or leave it out")
    teachers = [first, *(from_network(other, first.labels, Thinning(), 0.0).eval() for other in others)]
    if not args.lexicon and any(inventory.senses for inventory in teachers[0].labels.inventories):
        raise ValueError("these teachers choose among each word's senses; list those with --lexicon")
    teach(teachers, sentences, lexicon, args.batch_words, device).save(args.out)


def run_blend(args: argparse.Namespace, _: torch.device) -> None:
    network, start = Network.load(args.network), load_network(args.start)
    if network.size != start.size:
        raise ValueError(f"{args.network} has another size than {args.start}, so it was not trained from that")
    blend(network, start, args.share)
    network.save(args.out)


def run_export(args: argparse.Namespace, _: torch.device) -> None:
    write_folder(Network.load(args.network), args.out)


if __name__ == "__main__":
    command_line().run()
