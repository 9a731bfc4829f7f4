"""The student's start. Its pieces are whole words: that shortens a sentence by a third, and a large table of
words costs no time."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping

import torch
from tokenizers import Tokenizer, models, normalizers
from torch import Tensor

from ..batches import WordList
from ..encoder import Size
from ..labels import Labels
from ..network import Network, half_precision
from ..pieces import PieceTable, Vocabulary
from ..pretrained import keep_embeddings
from .script import simplified_forms, traditional_spellings

UNKNOWN = "[UNK]"
WORDS = 30_000
RAREST_CHARACTER = 4
SAME = {**dict.fromkeys("123456789", "0"), "「": "“", "」": "”", "『": "‘", "』": "’"}


def vocabulary_of(counts: Mapping[str, int]) -> Vocabulary:
    """The commonest words. Any other is spelt as the longest word that begins it, and then characters.

    A traditional spelling has the id of the simplified one.
    """
    steps = [normalizers.NFKC(), normalizers.Lowercase(), *(normalizers.Replace(*pair) for pair in SAME.items())]
    normalizer = normalizers.Sequence(steps)
    words: Counter[str] = Counter()
    characters: Counter[str] = Counter()
    for word, count in counts.items():
        words[normalizer.normalize_str(word)] += count
    common = [word for word, _ in words.most_common() if len(word) > 1][:WORDS]
    for word, count in words.items():
        characters.update(dict.fromkeys(word, count))
    forms = simplified_forms()
    letters = sorted(each for each, count in characters.items() if count >= RAREST_CHARACTER and each not in forms)
    pieces = [UNKNOWN, *common, *letters, *("##" + letter for letter in letters)]
    ids = {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}
    tokenizer = Tokenizer(models.WordPiece(ids, unk_token=UNKNOWN))
    tokenizer.normalizer = normalizer
    # The library would write only one spelling for each id.
    description = json.loads(tokenizer.to_str())
    for spelling, piece in traditional_spellings(list(ids)):
        description["model"]["vocab"].setdefault(spelling, ids[piece])
    return Vocabulary(json.dumps(description, ensure_ascii=False), unknown=0, prefix=[], suffix=[], pieces_per_word=4)


@torch.no_grad()
def piece_vectors(
    teacher: Network, vocabulary: Vocabulary, word_list: WordList, matrices: Iterable[Tensor], device: torch.device
) -> Tensor:
    """For each piece, the mean of the teacher's vectors for the words that it spells."""
    words = list(word_list.ids)
    teachers, students = (PieceTable(each, words, device) for each in (teacher.to(device).vocabulary, vocabulary))
    sums = torch.zeros(len(words), teacher.size.width + 1, device=device)
    with half_precision(device):
        for matrix in (matrix.to(device).long() for matrix in matrices):
            states = teacher(teachers(matrix)).flatten(0, 1).float()
            sums.index_add_(0, matrix.flatten(), torch.nn.functional.pad(states, (0, 1), value=1))
    word, slot = (
        (torch.arange(vocabulary.pieces_per_word, device=device) < students.counts[:, None]).nonzero().unbind(1)
    )
    pieces = sums.new_zeros(max(json.loads(vocabulary.tokenizer)["model"]["vocab"].values()) + 1, sums.shape[1])
    pieces.index_add_(0, students.pieces[word, slot], sums[word])
    # One made-up occurrence at the mean stands in for pieces that never came.
    pieces += sums.sum(0) / sums[:, -1].sum()
    return (pieces[:, :-1] / pieces[:, -1:]).cpu()


def new_student(size: Size, labels: Labels, vocabulary: Vocabulary, vectors: Tensor, dropout: float) -> Network:
    network = Network(size, labels, vocabulary, dropout)
    state = keep_embeddings(
        {"pieces.weight": vectors, "positions.weight": vectors.new_zeros(size.positions, vectors.shape[1])}, size
    )
    # Left alone, the few axes that tell the tags apart would drown the rest.
    pieces = state["pieces.weight"] / state["pieces.weight"].std(0).sqrt()
    state["pieces.weight"] = 0.2 * pieces / pieces.std()
    network.encoder.load_state_dict(network.encoder.state_dict() | state)
    return network
