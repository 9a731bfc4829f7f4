"""The steps from the first release's segmenter and network to the built-in ones. Each works in one folder."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import torch

from ..batches import Batch, Collator, WordList
from ..corpus import PROPBANK, Sentence, read_annotated, read_tokens, sentence
from ..files import read_lines, write_lines
from ..initial import from_network, load_network
from ..labelling.held_out import Seen
from ..lexicon import Lexicon
from ..network import Network, save_whole
from ..parser_folder import write_folder
from ..pretrained import Thinning
from ..scorer import Scorer, ScorerOf
from ..sense_sentences import record_of
from ..teach import SoftLabels, annotate, teach
from ..train import Data, Settings, train
from .names import around_names, with_name, with_names
from .skeletons import read_skeletons
from .teacher import Teacher, TeacherScorer, load_vectors, word_vectors
from .treebanks import Annotated, corrected, read_treebank

BATCH = 1000
"""In words."""

SKELETONS = 0.12
"""The share of the student's batches that are skeletons."""

CONSTRUCTIONS = 20
"""The student's passes over the written sentences."""


@dataclass(frozen=True)
class Run:
    folder: Path
    start: str
    epochs: float
    minutes: float | None
    rate: float
    seed: int
    device: torch.device

    def train(self, network: Network, batches: list[Batch], words: WordList, out: str, scorer: ScorerOf) -> None:
        data = Data([], [], {"labelled": labelled(self.folder, "labelled-dev")}, batches, words)
        settings = Settings(1, self.minutes, BATCH, self.rate, self.rate, 1, False, self.seed)
        train(network, data, settings, self.folder / out, self.device, scorer)


def labelled(folder: Path, name: str = "labelled") -> list[Sentence]:
    return read_annotated(folder / f"{name}.json")


def constructions(folder: Path) -> list[Sentence]:
    """The sentences written for what the labelled corpus has too little of. Each marks one predicate."""
    return [sentence(record_of(line, "zh"), False, PROPBANK) for line in read_lines(folder / "constructions.txt")]


def treebanks(folder: Path) -> list[Annotated]:
    return read_treebank(folder / "semeval.conll") + read_treebank(folder / "gsd.conll")


def write_words(folder: Path, passes: int) -> None:
    """Write `corrected.tokens`, on which the segmenter in Rust is tuned, and `dev.tokens`."""
    real, dev = ([one.words for one in labelled(folder, name)] for name in ("labelled", "labelled-dev"))
    textbooks, chance = [one.words for one in read_treebank(folder / "semeval.conll")], Random(0)
    written, sentences = [one.words for one in constructions(folder)], []
    for _ in range(passes):
        one_pass = [*real, *written, *with_names(real, chance), *around_names(real * 4 + textbooks * 2, chance)]
        sentences += chance.sample(one_pass, len(one_pass))
    write_lines(map(" ".join, sentences), folder / "corrected.tokens")
    write_lines(map(" ".join, dev), folder / "dev.tokens")


def read_labelled(folder: Path, encoder: str, device: torch.device) -> None:
    """Write `labelled.vectors`."""
    sentences = [one.words for name in ("labelled", "labelled-dev") for one in labelled(folder, name)]
    save_whole(word_vectors(encoder, sentences, device), folder / "labelled.vectors")


def read_prose(folder: Path, encoder: str, words: int, device: torch.device) -> None:
    """Write `prose.vectors`, for the treebanks and for so many words of `prose.tokens`."""
    seen = Seen("zh", ("".join(one.words) for name in ("labelled", "labelled-dev") for one in labelled(folder, name)))
    prose, chance = [each for each in read_tokens(folder / "prose.tokens") if 4 < len(each) <= 100], Random(0)
    sentences = [one.words for one in treebanks(folder)]
    for each in chance.sample(prose, len(prose)):
        if words > 0 and seen.admit("".join(each)):
            sentences.append(with_name(each, chance) if chance.random() < 0.3 else each)
            words -= len(each)
    save_whole(word_vectors(encoder, sentences, device), folder / "prose.vectors")


def train_teacher(run: Run) -> None:
    """Write `teacher.SEED.pt`."""
    old, vectors = load_network(run.start), load_vectors(run.folder / "labelled.vectors")
    collator = Collator(old.labels, WordList())
    batches = labelled_batches(run, old, collator, names=False)
    teacher = Teacher.starting_from(old, next(iter(vectors.values())).shape[1], dropout=0.1)
    scorer = partial(TeacherScorer, vectors)
    run.train(teacher, batches, collator.word_list, f"teacher.{run.seed}.pt", scorer)


def write_soft_labels(folder: Path, device: torch.device) -> None:
    """Write `soft.pt`. On the treebanks, people's arcs correct the teachers."""
    teachers: list[Network] = [Teacher.load(path) for path in sorted(folder.glob("teacher.*.pt"))]
    vectors = load_vectors(folder / "prose.vectors")
    soft = teach(teachers, list(map(list, vectors)), Lexicon(), BATCH, device, partial(TeacherScorer, vectors))
    replace(soft, batches=corrected(soft, treebanks(folder))).save(folder / "soft.pt")


def train_student(run: Run, passes: int, out: str) -> None:
    """Write the parser folder `out`. The skeletons keep its trees right, and the roles of rare verbs."""
    old, chance = load_network(run.start), Random(run.seed)
    soft = SoftLabels.load(run.folder / "soft.pt") if passes else SoftLabels(old.labels, WordList(), [])
    collator = Collator(old.labels, soft.word_list)
    batches = labelled_batches(run, old, collator, names=True) + soft.batches * passes
    skeletons = collator.batches(read_skeletons(run.folder / "skeletons.json"), BATCH, chance)
    batches += chance.choices(skeletons, k=round(SKELETONS * len(batches)))
    batches += [
        batch for _ in range(CONSTRUCTIONS) for batch in collator.batches(constructions(run.folder), 250, chance)
    ]
    student = from_network(old, old.labels, Thinning(), dropout=0.05)
    run.train(student, batches, collator.word_list, f"{out}.pt", Scorer)
    write_folder(student, run.folder / out)


def labelled_batches(run: Run, old: Network, collator: Collator, names: bool) -> list[Batch]:
    """All epochs of the labelled corpus. It has no tags or trees, so `old` supplies those."""
    real, chance = labelled(run.folder), Random(run.seed)
    versions = [real, [replace(one, words=with_name(one.words, chance)) for one in real] if names else real]
    batches = [batch for version in versions for batch in collator.batches(version, BATCH, chance)]
    parser = Scorer(old, collator.word_list, Lexicon(), run.device)
    parses = (annotate([parser], batch.words.to(run.device).long(), {}) for batch in batches)
    parsed = [
        b._replace(tags=own.tags.cpu(), phrases=own.phrases.cpu()) for b, own in zip(batches, parses, strict=True)
    ]
    return parsed * round(run.epochs / len(versions))
