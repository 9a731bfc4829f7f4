"""The labeler."""

from __future__ import annotations

import json
import numbers
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import chain, islice, tee
from typing import Any

from . import _formats, _semrole
from ._formats import Corpus
from ._model import Model, as_model
from ._sentence import Document, Origin, Sentence
from ._settings import Path, layers, thread_count
from ._streams import Sentences, batches_of, natives
from .errors import DataError, SettingError, UnlabelledWarning

BATCH_WORDS = 8000
"""The words per thread that are labelled in one go. Ctrl-C is answered between batches."""

Outcome = tuple[_semrole.Sentence | None, DataError | None]


class Labeler:
    """Finds the predicates of sentences, their senses and their arguments.

    It releases the interpreter lock while it works, can be shared by threads, survives `fork`, and pickles. Its results
    do not depend on the number of threads, nor on what is labelled together.

    Args:
        model: A built-in model's name, a model file, or a `Model`. By default the script chooses `en` or `zh`.
        verbs_only: Whether nouns and adjectives go without frames.
        min_score: Arguments that are less probable than this are left out.
        threads: All cores by default.
    """

    def __init__(
        self,
        model: Model | Path | None = None,
        *,
        verbs_only: bool = False,
        min_score: float = 0.0,
        threads: int | None = None,
    ) -> None:
        if not 0 <= min_score <= 1:
            raise SettingError(f"min_score is {min_score}; give a number from 0 to 1")
        self._model = None if model is None else as_model(model)
        self._settings: dict[str, Any] = dict(verbs_only=verbs_only, min_score=min_score, threads=threads)
        engine = _default_engine() if self._model is None else _semrole.Engine(self._model._native)
        self._engine = engine.configured(bool(verbs_only), min_score, thread_count(threads))
        self._batch_words = BATCH_WORDS * min(threads or _semrole.cores(), 64)

    def label(self, text: str) -> Document:
        """Split a document into sentences and label them. For many documents, `stream` is faster.

        A sentence in another script gets no frames and a warning. If most are, it raises `DataError`.
        """
        origin = Origin() if isinstance(text, str) else None
        sentences = self._split(text, 0)
        document = _document(self._outcomes(sentences), origin)
        if 2 * len(document.errors) > len(sentences):
            raise document.errors[0]
        return _with_warnings(document)

    def stream(self, documents: Iterable[str | Mapping[str, Any]]) -> Iterator[Document]:
        """Label documents in batches, and yield each one's sentences, in order. It reads only a batch ahead.

        A document is a string, or a mapping with `text` and an optional `id`. A sentence in another script gets no
        frames and a warning, and its fault is in the document's `errors`.
        """
        if isinstance(documents, str | Mapping):
            raise TypeError("give an iterable of documents; `label` takes a single one")
        if hasattr(documents, "columns"):
            raise TypeError('give a column of texts such as df["text"], not the whole table')
        return map(_with_warnings, self._stream(documents))

    def label_tokens(self, words: Iterable[str], predicates: Iterable[int] | None = None) -> Sentence:
        """Label one sentence of ready-made tokens. `predicates` are the positions of the only ones to get frames."""
        sentence = Sentence.from_words(words, () if predicates is None else predicates)
        return next(self._label([sentence._native], False, predicates is not None, sentence._origin))

    def label_tree(self, tree: str, predicates: Iterable[int] | None = None) -> Sentence:
        """The same for a tree in the Penn Treebank's brackets, which is used in place of the parser's."""
        sentence = Sentence.from_tree(tree, () if predicates is None else predicates)
        return next(self._label([sentence._native], True, predicates is not None, sentence._origin))

    def label_sentences(self, sentences: Sentences, given: str | Iterable[str] = ()) -> Iterator[Sentence]:
        """Label a stream of sentences from their tokens, and from the layers in `given`: `trees`, `predicates`."""
        return self._label(natives(sentences), *layers(given))

    def evaluate(
        self, gold: Corpus, given: str | Iterable[str] = (), *, verbs: bool = False, coarse: bool = False
    ) -> dict[str, Any]:
        """Label a corpus and score the result against it, in percent, as `semrole eval --json` does.

        Args:
            gold: Files or folders, or sentences from `read` or `loads`.
            given: The layers to take from it. Unless `predicates` is among them, scores are end to end.
            verbs: Whether to score only the predicates whose gold tag is a verb's.
            coarse: Whether all modifiers count as one role.
        """
        scores: dict[str, Any] = json.loads(self._engine.evaluate(_formats.corpus(gold), layers(given), verbs, coarse))
        return scores

    def _split(self, document: str | Mapping[str, Any], position: int) -> list[_semrole.Sentence]:
        text: object = document
        name: int | str = position
        if isinstance(document, Mapping):
            if "text" not in document:
                raise DataError(f"document {position} has no key `text`")
            text, own = document["text"], document.get("id")
            if own is not None:
                name = int(own) if isinstance(own, numbers.Integral) and abs(int(own)) < 2**63 else str(own)
        if not isinstance(text, str):
            remedy = "; semrole.read reads files" if isinstance(text, os.PathLike) else ""
            remedy = "; `stream` takes many documents, and `label_tokens` words" if isinstance(text, list) else remedy
            raise TypeError(f"the text of document {position} is {type(text).__name__}, not str{remedy}")
        return self._engine.split(text, name)

    def _stream(self, documents: Iterable[str | Mapping[str, Any]]) -> Iterator[Document]:
        split = (self._split(document, position) for position, document in enumerate(documents))
        for batch in batches_of(split, lambda sentences: sum(map(len, sentences)), self._batch_words):
            outcomes = self._outcomes(chain.from_iterable(batch))
            for sentences in batch:
                yield _document(islice(outcomes, len(sentences)))

    def _label(
        self, sentences: Iterable[_semrole.Sentence], trees: bool, predicates: bool, origin: Origin | None = None
    ) -> Iterator[Sentence]:
        def or_raise(outcome: Outcome) -> Sentence:
            sentence, fault = outcome
            if sentence is None:
                raise fault or DataError()
            _warn(fault)
            return Sentence(sentence, origin)

        # Unlike a generator, a map can go on after it has raised.
        return map(or_raise, self._outcomes(sentences, trees, predicates))

    def _label_or_warn(self, sentences: Iterable[_semrole.Sentence]) -> Iterator[Sentence]:
        """One for each. A sentence that cannot be labelled comes back as it is."""
        given, kept = tee(sentences)
        for (labelled, fault), sentence in zip(self._outcomes(given), kept, strict=True):
            _warn(fault)
            yield Sentence(labelled or sentence)

    def _outcomes(
        self, sentences: Iterable[_semrole.Sentence], trees: bool = False, predicates: bool = False
    ) -> Iterator[Outcome]:
        """Each sentence with its frames and its own fault. Other errors end the run."""
        for batch in batches_of(sentences, len, self._batch_words):
            for sentence, fault in self._engine.label(batch, trees, predicates):
                if not (fault is None or isinstance(fault, DataError)):
                    raise fault
                yield sentence, fault

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Labeler, **self._settings), (self._model,)

    def __repr__(self) -> str:
        return f"Labeler({self._model!r}, {', '.join(f'{key}={value!r}' for key, value in self._settings.items())})"


@cache
def _default_engine() -> _semrole.Engine:
    return _semrole.Engine(None)


def _document(outcomes: Iterable[Outcome], origin: Origin | None = None) -> Document:
    document, errors = Document(), []
    for sentence, fault in outcomes:
        if sentence is not None:
            document.append(Sentence(sentence, origin))
        if fault is not None:
            errors.append(fault)
    document.errors = tuple(errors)
    return document


def _with_warnings(document: Document) -> Document:
    for error in document.errors:
        _warn(error)
    return document


def _warn(error: DataError | None) -> None:
    # `warn` would remember every message that it has shown, of which a large corpus has millions.
    if error is not None:
        warnings.warn_explicit(str(error), UnlabelledWarning, "semrole", 0)
