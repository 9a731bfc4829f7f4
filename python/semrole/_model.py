"""Loading, saving and pickling models."""

from __future__ import annotations

import hashlib
import json
from collections import deque
from functools import cache, cached_property
from typing import Any
from weakref import WeakValueDictionary

from . import _semrole
from ._settings import Path

_own: WeakValueDictionary[int, Model] = WeakValueDictionary()
"""The models of this process that are not built in. A forked child inherits them, and would load a slower copy."""
_restored: deque[Model] = deque(maxlen=4)
"""Keeps the last unpickled ones alive, so that a worker that gets one with every task decodes it once."""


class Model:
    """A built-in model, such as `en` or `en-fast`, or a model file. A process loads each built-in one only once.

    A pickle holds a built-in model's name, and the whole of any other.
    """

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
