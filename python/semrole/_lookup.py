"""What a word can mean."""

import json
from typing import Any

from . import _semrole
from ._model import Model, as_model
from ._settings import Path


def lookup(word: str, model: Model | Path | None = None) -> list[dict[str, Any]]:
    """The senses that a word can have in any of its forms, as `semrole lookup --json` lists them.

    Each has its `inventory`, `sense`, `gloss`, `uses` and `roles`. A word that no lexicon lists has none.

    Args:
        word: A word, or the name of a sense, such as `sell.01`.
        model: Whose lexicons to search. By default `en`, or `zh` for a Chinese word.
    """
    chosen = as_model(_semrole.language_of([_semrole.Sentence.from_words([word])]) if model is None else model)
    senses: list[dict[str, Any]] = json.loads(chosen._native.look_up(word.strip()))
    return senses
