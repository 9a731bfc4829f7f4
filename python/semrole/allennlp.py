"""A stand-in for AllenNLP's role predictor. It needs neither AllenNLP nor PyTorch."""

import json
import os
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

    As in AllenNLP, each input is taken for one sentence. Auxiliaries get no entry, and a light verb has the arguments
    of its noun. The arguments are `Labeler`'s.
    """

    def __init__(
        self,
        model: Model | Path | None = None,
        *,
        language: str | None = None,
        min_score: float = 0.0,
        threads: int | None = None,
    ) -> None:
        self._labeler = Labeler(model, language=language, verbs_only=True, min_score=min_score, threads=threads)

    @classmethod
    def from_path(
        cls, archive_path: Path, predictor_name: str | None = None, cuda_device: int = -1, *_: object, **__: object
    ) -> "Predictor":
        """As AllenNLP's. The built-in models stand in for an AllenNLP archive, which is neither fetched nor read.

        Any other path names a semrole model. The remaining arguments are AllenNLP's, and have no effect on a CPU.
        """
        name = os.fspath(archive_path)
        is_archive = "://" in name or name.endswith((".tar.gz", ".tgz", ".tar")) or os.path.isdir(name)
        return cls(None if is_archive else archive_path)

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
        labelled = self._labeler._label_or_warn([sentence] if sentence else [] for sentence in sentences)
        return [json.loads(dumps(one, "allennlp")) if one else {"verbs": [], "words": []} for one in labelled]
