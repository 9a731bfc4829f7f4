"""The steps that train networks. Each reads and writes files of one folder."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import torch

from ..batches import Batch, Collator, WordList, group
from ..corpus import Sentence, read_annotated, read_tokens
from ..encoder import Size
from ..files import read_lines, write_lines
from ..labels import labels_of
from ..lexicon import Lexicon
from ..network import Network, save_whole
from ..parser_folder import write_folder
from ..pieces import Vocabulary
from ..pretrained import Thinning, from_pretrained
from ..teach import SoftLabels, teach
from ..train import Data, Settings, train
from . import segmenter
from .gaps import excerpts
from .held_out import HeldOut
from .names import with_names
from .skeletons import read_skeletons
from .student import new_student, piece_vectors, vocabulary_of
from .treebanks import corrected, read_treebank

SEGMENTER_BATCH, TEACHER_BATCH, STUDENT_BATCH = 8000, 4000, 12_000
"""In characters, words and words."""

FINISH = 0.18
"""The share of a teacher's time in which the labelled corpus is half of what it sees."""


@dataclass(frozen=True)
class Run:
    folder: Path
    epochs: float
    minutes: float | None
    seed: int
    device: torch.device

    def settings(self, batch_words: int, rate: float, repeat: int, teacher: bool) -> Settings:
        return Settings(self.epochs, self.minutes, batch_words, rate, max(rate, 1e-3), repeat, teacher, self.seed)


class Fillings:
    """The excerpts of one split's skeletons, with each set of words that `fill` gave them."""

    def __init__(self, folder: Path, split: str) -> None:
        skeletons = read_skeletons(folder / f"{split}.json")
        parts = [(number, excerpt) for number, skeleton in enumerate(skeletons) for excerpt in excerpts(skeleton)]
        self.sentences = [excerpt.sentence for _, excerpt in parts]
        texts = ([line.split() for line in read_lines(path)] for path in sorted(folder.glob(f"{split}.*.tokens")))
        self.wordings = [[text[number][excerpt.words] for number, excerpt in parts] for text in texts]

    def sample(self, step: int) -> list[Sentence]:
        return [replace(s, words=w) for s, w in zip(self.sentences[::step], self.wordings[0][::step], strict=True)]

    def batches(self, collator: Collator, words: int, chance: Random) -> list[Batch]:
        batches = []
        for members in group([len(sentence.words) for sentence in self.sentences], words, chance, jitter=0.3):
            batch = collator([self.sentences[i] for i in members])
            matrices = (collator.word_list.matrix([each[i] for i in members]) for each in self.wordings)
            batches += [batch._replace(words=matrix) for matrix in matrices]
        return batches


def dev_sets(folder: Path) -> dict[str, list[Sentence]]:
    return {"labelled": read_annotated(folder / "real-dev.json"), "fillings": Fillings(folder, "dev").sample(8)}


def segment_text(run: Run, encoder: str) -> None:
    """Write `text.tokens` and `names.tokens`."""
    network = from_pretrained(encoder, segmenter.LABELS, Thinning(), dropout=0.1)
    rough = [segmenter.as_characters(line) for line in read_lines(run.folder / "boundaries.txt")]
    real, dev = (
        [segmenter.as_characters(" ".join(sentence.words)) for sentence in read_annotated(run.folder / name)]
        for name in ("real.json", "real-dev.json")
    )
    data = Data(real, rough, {"labelled": dev}, [], WordList())
    train(network, data, run.settings(SEGMENTER_BATCH, 6e-5, 2, teacher=True), run.folder / "segmenter.pt", run.device)
    held_out = HeldOut(run.folder / "real-dev.json")
    texts = [text for text in read_lines(run.folder / "text.txt") if text not in held_out]
    lines = segmenter.segment(network, texts, run.device)
    write_lines(map(" ".join, with_names(map(str.split, lines), Random(run.seed))), run.folder / "names.tokens")
    write_lines(lines, run.folder / "text.tokens")


def train_teacher(run: Run, encoder: str) -> None:
    """Write `teacher.SEED.pt`, trained on the fillings, the labelled corpus and SemEval's tags."""
    fillings, real, chance = Fillings(run.folder, "train"), read_annotated(run.folder / "real.json"), Random(run.seed)
    network = from_pretrained(encoder, labels_of(fillings.sentences + real), Thinning(), dropout=0.1)
    collator = Collator(network.labels, WordList())
    tagged = [Sentence(each.words, each.tags, [], [], False) for each in read_treebank(run.folder / "semeval.conll")]
    batches = fillings.batches(collator, TEACHER_BATCH, chance) + collator.batches(tagged * 3, TEACHER_BATCH, chance)
    data = Data(real, [], dev_sets(run.folder), batches, collator.word_list)
    start = replace(run, minutes=run.minutes and run.minutes * (1 - FINISH))
    unfinished = run.folder / f"unfinished.{run.seed}.pt"
    train(network, data, start.settings(TEACHER_BATCH, 1e-4, 7, teacher=True), unfinished, run.device)

    # Where the two corpora disagree, the labelled one has the last word. Some fillings keep the trees in mind.
    passes = max(round(8 * min(run.epochs, 1)), 1)
    rehearsed = min(len(batches), passes * sum(len(sentence.words) for sentence in real) // TEACHER_BATCH)
    settings = Settings(1, run.minutes and run.minutes * FINISH, TEACHER_BATCH, 4e-5, 2e-4, passes, True, run.seed)
    out = run.folder / f"teacher.{run.seed}.pt"
    train(network, replace(data, batches=chance.sample(batches, rehearsed)), settings, out, run.device)
    unfinished.unlink()


def write_soft_labels(folder: Path, device: torch.device) -> None:
    """Write `soft.pt`, the teachers' labels for the prose, and `pieces.pt`, the student's vocabulary."""
    teachers = [Network.load(path) for path in sorted(folder.glob("teacher.*.pt"))]
    # Users' own tokens, and the small segmenter's errors, differ from the large segmenter's words as spaCy's do.
    text = [words for name in ("text", "names", "spacy") for words in read_tokens(folder / f"{name}.tokens")]
    annotated = read_treebank(folder / "semeval.conll") + read_treebank(folder / "gsd.conll")
    text += [sentence.words for sentence in annotated] * 2
    soft = teach(teachers, text, Lexicon(), STUDENT_BATCH, device)
    replace(soft, batches=corrected(soft, annotated)).save(folder / "soft.pt")

    filled = sorted(read_tokens(folder / "train.0.tokens"), key=len)
    vocabulary = vocabulary_of(Counter(word for words in text + filled for word in words))
    matrices = [batch.words for batch in soft.batches[::2]]
    matrices += [soft.word_list.matrix(filled[at : at + 300]) for at in range(0, len(filled), 300)]
    vectors = piece_vectors(teachers[0], vocabulary, soft.word_list, matrices, device)
    save_whole({"vocabulary": vars(vocabulary), "vectors": vectors}, folder / "pieces.pt")


def train_student(run: Run, name: str, layers: int, width: int, inner: int) -> None:
    """Write the parser folder `name`, trained on the soft labels, the fillings and the labelled corpus."""
    soft, pieces = SoftLabels.load(run.folder / "soft.pt"), torch.load(run.folder / "pieces.pt")
    size = Size(len(pieces["vectors"]), 256, width, inner, heads=width // 32, layers=layers, activation="relu")
    network = new_student(size, soft.labels, Vocabulary(**pieces["vocabulary"]), pieces["vectors"], dropout=0.05)
    fillings = Fillings(run.folder, "train").batches(
        Collator(soft.labels, soft.word_list), STUDENT_BATCH, Random(run.seed)
    )
    real = read_annotated(run.folder / "real.json")
    data = Data(real, [], dev_sets(run.folder), soft.batches * 3 + fillings, soft.word_list)
    train(network, data, run.settings(STUDENT_BATCH, 1.5e-3, 5, teacher=False), run.folder / f"{name}.pt", run.device)
    write_folder(network, run.folder / name)
