"""The steps that train networks. Each reads and writes files of one folder."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import torch

from ..batches import Batch, WordList, batches_of, collate, group
from ..corpus import Labels, Sentence, labels_of, read_annotated
from ..encoder import Size
from ..export import export
from ..files import read_lines, write_lines
from ..network import Network, save_whole
from ..pieces import Vocabulary
from ..pretrained import Thinning, from_pretrained
from ..teach import Lessons, teach
from ..train import Data, Settings, train
from . import segmenter
from .parses import read_parses
from .pupil import new_pupil, piece_vectors, vocabulary_of, with_traditional
from .skeletons import read_skeletons

PUPIL_BATCH = 8000


@dataclass(frozen=True)
class Run:
    folder: Path
    epochs: float
    minutes: float | None
    seed: int
    device: torch.device

    def train(self, network: Network, data: Data, out: str, batch_words: int, rate: float, teacher: bool) -> None:
        head_rate = max(rate, 1e-3)
        settings = Settings(self.epochs, self.minutes, batch_words, rate, head_rate, 1, teacher, self.seed)
        train(network, data, settings, self.folder / out, self.device)


class Fillings:
    """The skeletons of one split, with each set of words that `fill` gave them."""

    def __init__(self, folder: Path, split: str) -> None:
        self.sentences = [skeleton.sentence for skeleton in read_skeletons(folder / f"{split}.json")]
        paths = sorted(folder.glob(f"{split}.*.tokens"))
        self.wordings = [[line.split() for line in read_lines(path)] for path in paths]

    def sample(self, step: int) -> list[Sentence]:
        return [replace(s, words=w) for s, w in zip(self.sentences[::step], self.wordings[0][::step], strict=True)]

    def batches(self, labels: Labels, word_list: WordList, words: int, chance: Random) -> list[Batch]:
        batches = []
        for members in group([len(sentence.words) for sentence in self.sentences], words, chance, jitter=0.3):
            batch = collate([self.sentences[i] for i in members], labels, word_list)
            batches += [batch._replace(words=word_list.matrix([each[i] for i in members])) for each in self.wordings]
        return batches


def tags_as_words(folder: Path) -> list[list[str]]:
    """The skeletons with a tagger's tag for each masked word, so that the parser can be scored on the real test set."""
    sentences = [skeleton.sentence for skeleton in read_skeletons(folder / "automatic.json")]
    return [[word or f"<{tag}>" for word, tag in zip(s.words, s.tags, strict=True)] for s in sentences]


def dev_sentences(folder: Path) -> list[Sentence]:
    return Fillings(folder, "dev").sample(6)


def segment_text(run: Run, encoder: str) -> None:
    """Write `text.tokens`."""
    network = from_pretrained(encoder, segmenter.LABELS, Thinning(), dropout=0.1)
    lines, dev = (read_lines(run.folder / name) for name in ("boundaries.txt", "boundaries-dev.txt"))
    sentences, word_list = [segmenter.as_characters(line) for line in lines], WordList()
    batches = batches_of(sentences, network.labels, word_list, 6000, Random(run.seed))
    data = Data(sentences[-1:], [], [segmenter.as_characters(line) for line in dev], batches, word_list)
    run.train(network, data, "segmenter.pt", 6000, 6e-5, teacher=True)
    write_lines(segmenter.segment(network, read_lines(run.folder / "text.txt"), run.device), run.folder / "text.tokens")


def train_teacher(run: Run, encoder: str, spacy_tags: int) -> None:
    """Write `teacher.SEED.pt`, trained on the fillings, the gold tags, and spaCy's tags for so many sentences."""
    fillings, word_list, chance = Fillings(run.folder, "train"), WordList(), Random(run.seed)
    labels = labels_of(fillings.sentences)
    network = from_pretrained(encoder, labels, Thinning(), dropout=0.1)
    parses = read_parses(run.folder / "parses.jsonl")[:spacy_tags] if spacy_tags else []
    extra = [Sentence(parse.words, parse.tags, [], [], False) for parse in parses]
    batches = fillings.batches(labels, word_list, 3000, chance) + batches_of(extra, labels, word_list, 3000, chance)
    data = Data(read_annotated(run.folder / "tagged.json") * 3, [], dev_sentences(run.folder), batches, word_list)
    run.train(network, data, f"teacher.{run.seed}.pt", 3000, 1e-4, teacher=True)


def write_lessons(folder: Path, device: torch.device) -> None:
    """Write `lessons.pt`, the teachers' labels for the open text, and `pieces.pt`, the pupil's vocabulary."""
    teachers = [Network.load(path) for path in sorted(folder.glob("teacher.*.pt"))]
    text = [line.split() for line in read_lines(folder / "text.tokens")]
    # Users' own tokens, and the small segmenter's errors, differ from the large segmenter's words as spaCy's do.
    text += [parse.words for parse in read_parses(folder / "parses.jsonl")[: len(text) // 5]]
    text += [sentence.words for sentence in read_annotated(folder / "tagged.json")]
    lessons = teach(teachers, text, PUPIL_BATCH, device)
    lessons.save(folder / "lessons.pt")

    filled = sorted((line.split() for line in read_lines(folder / "train.0.tokens")), key=len)
    counts = Counter(word for words in text + filled for word in words)
    vocabulary = vocabulary_of(counts + Counter({f"<{tag}>": 1000 for tag in lessons.labels.tags}))
    matrices = [batch.words for batch in lessons.batches]
    matrices += [lessons.word_list.matrix(filled[at : at + 300]) for at in range(0, len(filled), 300)]
    vectors = piece_vectors(teachers[0], vocabulary, lessons.word_list, matrices, device)
    save_whole({"vocabulary": vars(vocabulary), "vectors": vectors}, folder / "pieces.pt")


def train_pupil(run: Run) -> None:
    """Write `pupil.pt`, trained on the lessons and the fillings."""
    fillings = Fillings(run.folder, "train")
    fillings.wordings += [tags_as_words(run.folder)] * 2
    lessons, pieces = Lessons.load(run.folder / "lessons.pt"), torch.load(run.folder / "pieces.pt")
    size = Size(len(pieces["vectors"]), positions=256, width=192, inner=384, heads=6, layers=4, activation="relu")
    network = new_pupil(size, lessons.labels, Vocabulary(**pieces["vocabulary"]), pieces["vectors"], dropout=0.05)
    batches = lessons.batches * 3 + fillings.batches(lessons.labels, lessons.word_list, PUPIL_BATCH, Random(run.seed))
    data = Data(fillings.sample(12), [], dev_sentences(run.folder), batches, lessons.word_list)
    run.train(network, data, "pupil.pt", PUPIL_BATCH, 1.5e-3, teacher=False)


def export_pupil(folder: Path) -> None:
    """Write `parser`."""
    network = Network.load(folder / "pupil.pt")
    network.vocabulary = with_traditional(network.vocabulary)
    export(network, folder / "parser")
