"""A stand-in for AllenNLP's role predictor. It needs neither AllenNLP nor PyTorch."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from . import _semrole
from ._formats import dumps
from ._labeler import Labeler
from ._model import Model
from ._sentence import Sentence
from ._settings import Path

__all__ = ["Predictor"]


class Predictor:
    """Gives `{"verbs": [{"verb", "description", "tags"}, ...], "words": [...]}` for each sentence.

    As in AllenNLP, each input is taken for one sentence. Auxiliaries get no entry. The arguments are `Labeler`'s.
    """

    def __init__(
        self, model: Model | Path | None = None, *, min_score: float = 0.0, threads: int | None = None
    ) -> None:
        self._labeler = Labeler(model, min_score=min_score, threads=threads)

    def predict(self, sentence: str) -> dict[str, Any]:
        """Label a sentence."""
        return self.predict_json({"sentence": sentence})

    def predict_tokenized(self, tokenized_sentence: Iterable[str]) -> dict[str, Any]:
        """Label a sentence of ready-made tokens."""
        words = tokenized_sentence if isinstance(tokenized_sentence, str) else list(tokenized_sentence)
        return self._predict([Sentence.from_words(words)._native if words else None])[0]

    def predict_json(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Label `{"sentence": ...}`."""
        return self.predict_batch_json([inputs])[0]

    def predict_batch_json(self, inputs: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """Label each `{"sentence": ...}`. There is one result for each, in order."""
        return self._predict([self._labeler._engine.tokenize(record["sentence"]) for record in inputs])

    def _predict(self, sentences: list[_semrole.Sentence | None]) -> list[dict[str, Any]]:
        labelled = self._labeler._label_or_warn(filter(None, sentences))
        return [
            json.loads(dumps(next(labelled), "allennlp")) if one else {"verbs": [], "words": []} for one in sentences
        ]
