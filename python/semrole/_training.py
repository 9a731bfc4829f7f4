"""Training a labeler."""

from os import PathLike

from . import _formats, _semrole
from ._formats import Corpus
from ._model import Model, as_model
from ._settings import Path, seed_number, thread_count


def train(
    corpus: Corpus,
    dev: Corpus | None = None,
    *,
    base: Model | Path | None = None,
    recipe: Path | None = None,
    frames: Path | None = None,
    own_trees: bool = False,
    name: str = "unnamed",
    seed: int = 0,
    threads: int | None = None,
) -> Model:
    """Train a labeler on sentences with roles, which may be your own. The model's `report` has its scores.

    Args:
        corpus: Files or folders, or sentences from `read` or `loads`.
        dev: Other sentences, to fit the probabilities on and to score. Without them, held-out parts are fitted on.
        base: The model whose language and parser the new one takes. By default `en` or `zh`, as the corpus is.
        recipe: A built-in recipe or a TOML file. By default `default`, `custom` or `framenet`, as the corpus needs.
        frames: A folder of frame files, for senses and role descriptions. By default the base's serve, if they fit.
        own_trees: Whether to train on the parser's trees even where the corpus has its own.
        name: The name on the model's card.
        seed: The same seed gives the same model.
        threads: All cores by default.
    """
    path = corpus if isinstance(corpus, str | PathLike) else None
    settings = dict(name=name, recipe=recipe, frames=frames, path=path, own_trees=own_trees, seed=seed_number(seed))
    settings["threads"] = thread_count(threads)
    sentences, held_out = _formats.corpus(corpus), [] if dev is None else _formats.corpus(dev)
    base = as_model(_semrole.language_of(sentences) if base is None else base)
    return Model._trained(*_semrole.train(base._native, sentences, held_out, settings))
