"""The small network's start. Its pieces are whole words: that shortens a sentence by a third, and a large table of
words costs no time."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

import torch
from tokenizers import Tokenizer, models, normalizers
from torch import Tensor

from ..batches import WordList
from ..corpus import Labels
from ..encoder import Size
from ..network import Network, half_precision
from ..pieces import Speller, Vocabulary
from ..pretrained import keep_embeddings

UNKNOWN = "[UNK]"
WORDS = 30_000
RAREST_CHARACTER = 4
SAME = {**dict.fromkeys("123456789", "0"), "「": "“", "」": "”", "『": "‘", "』": "’"}


def vocabulary_of(counts: Mapping[str, int]) -> Vocabulary:
    """The commonest words. Any other is spelt as the longest word that begins it, and then characters."""
    steps = [normalizers.NFKC(), normalizers.Lowercase(), *(normalizers.Replace(*pair) for pair in SAME.items())]
    normalizer = normalizers.Sequence(steps)
    words: Counter[str] = Counter()
    characters: Counter[str] = Counter()
    for word, count in counts.items():
        words[normalizer.normalize_str(word)] += count
    common = [word for word, _ in words.most_common() if len(word) > 1][:WORDS]
    for word, count in words.items():
        characters.update(dict.fromkeys(word, count))
    letters = sorted(character for character, count in characters.items() if count >= RAREST_CHARACTER)
    pieces = [UNKNOWN, *common, *letters, *("##" + letter for letter in letters)]
    tokenizer = Tokenizer(
        models.WordPiece({piece: i for i, piece in enumerate(dict.fromkeys(pieces))}, unk_token=UNKNOWN)
    )
    tokenizer.normalizer = normalizer
    return Vocabulary(tokenizer.to_str(), unknown=0, prefix=[], suffix=[], pieces_per_word=4)


@torch.no_grad()
def piece_vectors(
    teacher: Network, vocabulary: Vocabulary, word_list: WordList, matrices: Iterable[Tensor], device: torch.device
) -> Tensor:
    """For each piece, the mean of the teacher's vectors for the words that it spells."""
    words = list(word_list.ids)
    spell, pupils = Speller(teacher.to(device).vocabulary, words, device), Speller(vocabulary, words, device)
    sums = torch.zeros(len(words), teacher.size.width + 1, device=device)
    with half_precision(device):
        for matrix in (matrix.to(device).long() for matrix in matrices):
            states = teacher.words(*spell(matrix)).states.flatten(0, 1).float()
            sums.index_add_(0, matrix.flatten(), torch.nn.functional.pad(states, (0, 1), value=1))
    word, slot = (torch.arange(vocabulary.pieces_per_word, device=device) < pupils.counts[:, None]).nonzero().unbind(1)
    pieces = sums.new_zeros(Tokenizer.from_str(vocabulary.tokenizer).get_vocab_size(), sums.shape[1])
    pieces.index_add_(0, pupils.pieces[word, slot], sums[word])
    # One made-up occurrence at the mean stands in for pieces that never came.
    pieces += sums.sum(0) / sums[:, -1].sum()
    return (pieces[:, :-1] / pieces[:, -1:]).cpu()


def new_pupil(size: Size, labels: Labels, vocabulary: Vocabulary, vectors: Tensor, dropout: float) -> Network:
    network = Network(size, labels, vocabulary, dropout)
    state = keep_embeddings(
        {"pieces.weight": vectors, "positions.weight": vectors.new_zeros(size.positions, vectors.shape[1])}, size
    )
    # Left alone, the few axes that tell the tags apart would drown the rest.
    pieces = state["pieces.weight"] / state["pieces.weight"].std(0).sqrt()
    state["pieces.weight"] = 0.2 * pieces / pieces.std()
    network.words.encoder.load_state_dict(network.words.encoder.state_dict() | state)
    return network


def with_traditional(vocabulary: Vocabulary) -> Vocabulary:
    """Give each piece's traditional spellings its id."""
    from opencc import OpenCC

    description = json.loads(vocabulary.tokenizer)
    ids = description["model"]["vocab"]
    simplified = list(ids.items())
    for region in ("s2tw", "s2hk", "s2t"):
        convert = OpenCC(region).convert
        for piece, number in simplified:
            ids.setdefault(convert(piece), number)
    return replace(vocabulary, tokenizer=json.dumps(description, ensure_ascii=False))
