"""Loading and training models."""

from __future__ import annotations

import hashlib
import json
import os
from functools import cache
from typing import Any

from . import _formats, _semrole
from ._formats import Path
from ._sentence import Sentences
from .errors import SettingError

RESTORED_MODELS = 4
_restored: dict[bytes, Model] = {}
"""The last models that were unpickled, by digest, so that a worker that gets one with every task decodes it once."""


class Model:
    """A built-in model, such as `en` or `en-fast`, or a model file. A process loads each built-in one only once.

    A pickle holds a built-in model's name, and the whole of any other.
    """

    def __init__(self, name: Path) -> None:
        is_built_in = isinstance(name, str) and name.lower() in _semrole.built_in_models()
        self._built_in = os.fspath(name).lower() if is_built_in else None
        self._native = _load_built_in(self._built_in) if self._built_in else _semrole.Model.load(name)

    @classmethod
    def _of(cls, native: _semrole.Model) -> Model:
        model = cls.__new__(cls)
        model._built_in, model._native = None, native
        return model

    @property
    def language(self) -> str:
        """`en` or `zh`."""
        return self._native.language

    @property
    def card(self) -> dict[str, Any]:
        """The model's `name`, `description`, `terms`, `data` and `scores`."""
        card: dict[str, Any] = json.loads(self._native.card)
        return card

    def save(self, path: Path) -> None:
        """Write the model file. An older file of that name stays until the new one is whole."""
        self._native.save(path)

    def __reduce__(self) -> tuple[Any, ...]:
        return (Model, (self._built_in,)) if self._built_in else (_restore, (self._native.to_bytes(),))

    def __repr__(self) -> str:
        return f"<Model {self.card['name']!r}>"


@cache
def _load_built_in(name: str) -> _semrole.Model:
    return _semrole.Model.load(name)


def _restore(data: bytes) -> Model:
    digest = hashlib.sha256(data).digest()
    model = _restored.pop(digest, None) or Model._of(_semrole.Model.from_bytes(data))
    _restored[digest] = model
    for old in list(_restored)[:-RESTORED_MODELS]:
        _restored.pop(old, None)
    return model


def as_model(model: Model | Path) -> Model:
    return model if isinstance(model, Model) else Model(model)


def thread_count(threads: int | None) -> int:
    """The number that the library takes, in which 0 stands for all cores."""
    if threads is not None and threads < 0:
        raise SettingError(f"threads is {threads}; give a positive number, or None for all cores")
    return threads or 0


def train(
    corpus: Path | Sentences,
    dev: Path | Sentences = (),
    *,
    base: Model | Path = "en",
    recipe: Path | None = None,
    frames: Path | None = None,
    own_trees: bool = False,
    name: str = "unnamed",
    seed: int = 0,
    threads: int | None = None,
) -> Model:
    """Train a labeler on sentences with roles, which may be your own.

    Args:
        corpus: A file or folder, or sentences from `read` or `loads`.
        dev: Other sentences, to fit the probabilities on. Without them, a tenth of the corpus serves.
        base: The model whose language and parser the new one takes.
        recipe: A built-in recipe or a TOML file. By default `default`, or `framenet` with FrameNet's frames.
        frames: A folder of frame files, for senses and role descriptions. By default the base's serve, if they fit.
        own_trees: Whether to train on the parser's trees even where the corpus has its own.
        name: The name on the model's card.
        seed: The same seed gives the same model.
        threads: All cores by default.
    """
    settings = dict(name=name, recipe=recipe, frames=frames, own_trees=own_trees, seed=seed)
    settings["threads"] = thread_count(threads)
    return Model._of(_semrole.train(as_model(base)._native, _formats.corpus(corpus), _formats.corpus(dev), settings))
