"""Going on from a trained student and segmenter with the labelled corpus, which takes minutes on a CPU."""

from dataclasses import replace
from pathlib import Path
from random import Random

from ..batches import Batch, Collator, WordList
from ..corpus import read_annotated
from ..files import write_lines
from ..initial import from_network, load_network
from ..lexicon import Lexicon
from ..parser_folder import write_folder
from ..pretrained import Thinning
from ..scorer import Scorer
from ..teach import annotate
from ..train import Data, Settings, train
from .names import around_names, with_name, with_names
from .networks import Fillings, Run
from .treebanks import read_treebank

BATCH = 1000


def tune(run: Run, start: str, rate: float, out: str) -> None:
    """Write the parser folder `out`.

    The labelled corpus has no tags or trees, so the network learns its own earlier ones there. Fillings, other ones in
    each epoch, keep the roles of the verbs that the corpus lacks.
    """
    old, chance = load_network(start), Random(run.seed)
    collator = Collator(old.labels, WordList())
    real = read_annotated(run.folder / "labelled.json")
    versions = [real, [replace(sentence, words=with_name(sentence.words, chance)) for sentence in real]]
    batches = [batch for version in versions for batch in collator.batches(version, BATCH, chance)]
    scorer = Scorer(old, collator.word_list, Lexicon(), run.device)
    batches = [with_syntax(batch, scorer, run) for batch in batches] * round(run.epochs / len(versions))
    fillings = Fillings(run.folder, "train").batches(collator, BATCH, chance)
    batches += chance.sample(fillings, min(len(batches) // 3, len(fillings)))

    network = from_network(old, old.labels, Thinning(), dropout=0.1)
    data = Data(
        real[:1], [], {"labelled": read_annotated(run.folder / "labelled-dev.json")}, batches, collator.word_list
    )
    settings = Settings(1, run.minutes, BATCH, rate, rate, 1, False, run.seed)
    train(network, data, settings, run.folder / f"{out}.pt", run.device)
    write_folder(network, run.folder / out)


def with_syntax(batch: Batch, scorer: Scorer, run: Run) -> Batch:
    own = annotate([scorer], batch.words.to(run.device).long(), {})
    return batch._replace(tags=own.tags.cpu(), phrases=own.phrases.cpu())


def write_corrected(folder: Path, passes: int) -> None:
    """Write `corrected.tokens`, on which the segmenter in Rust is tuned, and `dev.tokens`."""
    real, dev = (
        [one.words for one in read_annotated(folder / f"{name}.json")] for name in ("labelled", "labelled-dev")
    )
    textbooks, chance = [one.words for one in read_treebank(folder / "semeval.conll")], Random(0)
    sentences = []
    for _ in range(passes):
        one_pass = [*real, *with_names(real, chance), *around_names(real * 4 + textbooks * 2, chance)]
        sentences += chance.sample(one_pass, len(one_pass))
    write_lines(map(" ".join, sentences), folder / "corrected.tokens")
    write_lines(map(" ".join, dev), folder / "dev.tokens")
