"""Loading, saving and pickling models."""

from __future__ import annotations

import hashlib
import json
from collections import deque
from functools import cache, cached_property
from typing import Any
from weakref import WeakValueDictionary

from . import _formats, _semrole
from ._formats import Corpus
from ._report import Report
from ._settings import Path, seed_number, thread_count

_own: WeakValueDictionary[int, Model] = WeakValueDictionary()
"""The models of this process that are not built in. A forked child inherits them, and would load a slower copy."""
_restored: deque[Model] = deque(maxlen=4)
"""Keeps the last unpickled ones alive, so that a worker that gets one with every task decodes it once."""


class Model:
    """A built-in model, such as `en` or `en-fast`, or a model file. A process loads each built-in one only once.

    A pickle holds a built-in model's name, and the whole of any other.
    """

    report: Report | None = None
    """What `train` or `adapt` found, in the model that they return."""

    def __init__(self, name: Path) -> None:
        if isinstance(name, str) and name.lower() in _semrole.built_in_models():
            self._native, self._built_in = _load_built_in(name.lower()), name.lower()
        else:
            self._hold(_semrole.Model.load(name))

    def _hold(self, native: _semrole.Model) -> None:
        self._native, self._built_in = native, ""
        _own[id(self)] = self

    @classmethod
    def _of(cls, native: _semrole.Model) -> Model:
        model = cls.__new__(cls)
        model._hold(native)
        return model

    @classmethod
    def _trained(cls, native: _semrole.Model, figures: str, table: str) -> Model:
        model = cls._of(native)
        model.report = Report(**json.loads(figures), table=table)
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

    def adapt(
        self,
        corpus: Corpus,
        dev: Corpus | None = None,
        *,
        inventory: str | None = None,
        name: str = "unnamed",
        seed: int = 0,
        threads: int | None = None,
    ) -> Model:
        """A copy that has learnt corrected frames, new words or new senses. The rest stays as it was.

        Args:
            corpus: Files or folders, or sentences from `read` or `loads`. A word without a frame teaches nothing.
            dev: Other sentences, to score before and after. Without them, parts of the corpus are held out in turn.
            inventory: The one that is corrected. By default the one that the frames name, or else the model's first.
            name: The name on the model's card.
            seed: The same seed gives the same model.
            threads: All cores by default.
        """
        settings = inventory, name, seed_number(seed), thread_count(threads)
        sentences, held_out = _formats.corpus(corpus), [] if dev is None else _formats.corpus(dev)
        return Model._trained(*_semrole.adapt(self._native, sentences, held_out, settings))

    def save(self, path: Path) -> None:
        """Write the model file. An older file of that name stays until the new one is whole."""
        self._native.save(path)

    @cached_property
    def _digest(self) -> bytes:
        return hashlib.sha256(self._native.to_bytes()).digest()

    def __reduce__(self) -> tuple[Any, ...]:
        return (Model, (self._built_in,)) if self._built_in else (_restore, (self._digest, self._native.to_bytes()))

    def __repr__(self) -> str:
        return f"<Model {self.card['name']!r}>"


@cache
def _load_built_in(name: str) -> _semrole.Model:
    return _semrole.Model.load(name)


def _restore(digest: bytes, data: bytes) -> Model:
    for reference in _own.valuerefs():
        if (model := reference()) and model._digest == digest:
            return model
    model = Model._of(_semrole.Model.from_bytes(data))
    model._digest = digest
    _restored.append(model)
    return model


def as_model(model: Model | Path) -> Model:
    return model if isinstance(model, Model) else Model(model)
