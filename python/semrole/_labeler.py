"""The labeler."""

from __future__ import annotations

import json
import reprlib
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache, partial
from os import PathLike
from typing import Any, TypeVar

from . import _formats, _semrole
from ._formats import Corpus
from ._model import Model, as_model
from ._records import Entry, Record, entries, entry
from ._sentence import Document, Origin, Sentence
from ._settings import Path, layers, thread_count
from ._streams import Sentences, flatten
from .errors import DataError, SettingError, UnlabelledWarning

BATCH_WORDS = 8000
"""The words per thread that are labelled in one go. Ctrl-C is answered between batches."""

T = TypeVar("T")
Outcome = tuple[list[_semrole.Sentence], list[tuple[DataError, bool]]]
"""A document's sentences, and each of its errors with whether that is only a warning."""


class Labeler:
    """Finds the predicates of sentences, their senses and their arguments.

    It releases the interpreter lock while it works, can be shared by threads, survives `fork`, and pickles. Its results
    do not depend on the number of threads, nor on what is labelled together.

    Args:
        model: A built-in model's name, a model file, or a `Model`. By default the language chooses `en` or `zh`.
        language: `en` or `zh`, to take all text for it. By default text that no model reads gets no frames.
        dictionary: Words that stay whole when Chinese text is cut into tokens, or a file with one per line.
        inventory: `propbank`, `framenet` or both, as a list or with a comma. By default the model's first.
        verbs_only: Whether nouns and adjectives go without frames. A light verb then has the arguments of its noun.
        min_score: Arguments that are less probable than this are left out, except those that negate.
        threads: All cores by default.
    """

    def __init__(
        self,
        model: Model | Path | None = None,
        *,
        language: str | None = None,
        dictionary: Path | Iterable[str] | None = None,
        inventory: str | Iterable[str] = (),
        verbs_only: bool = False,
        min_score: float = 0.0,
        threads: int | None = None,
    ) -> None:
        if not 0 <= min_score <= 1:
            raise SettingError(f"min_score is {min_score}; give a number from 0 to 1")
        self._model = None if model is None else as_model(model)
        inventories = inventory.split(",") if isinstance(inventory, str) else list(inventory or ())
        self._settings: dict[str, Any] = dict(
            language=language, inventory=inventories, verbs_only=verbs_only, min_score=min_score, threads=threads
        )
        engine = _default_engine() if self._model is None else _semrole.Engine(self._model._native)
        count = thread_count(threads)
        batch_words = BATCH_WORDS * min(count or _semrole.cores(), 64)
        self._engine = engine.configured(language, bool(verbs_only), min_score, count, batch_words)
        if dictionary is not None:
            # A copy in another process gets the words, since it may not see the file.
            words = _semrole.read_dictionary(dictionary) if isinstance(dictionary, str | PathLike) else list(dictionary)
            self._settings["dictionary"] = words
            self._engine = self._engine.with_dictionary(words)
        self._engine = self._engine.with_inventories(inventories)

    def label(self, text: str) -> Document:
        """Split a document into sentences and label them. For many documents, `stream` is faster.

        A sentence in a language that no model reads gets no frames and a warning. If most are, it raises `DataError`.
        """
        if text is None:
            raise TypeError("the text is None, not str")
        record, own = entry(text, 0)
        if isinstance(own, DataError):
            raise own
        ((_, (sentences, errors)),) = self._outcomes([(None, (record.native(), own))])
        for error, is_warning in errors:
            if not is_warning:
                raise error
        if isinstance(text, str):
            return _with_warnings(_document(sentences, errors, Origin(), None))
        return _with_warnings(_document(sentences, errors, None, record))

    def stream(
        self, documents: Iterable[Any], *, text_column: str | None = None, id_column: str | None = None
    ) -> Iterator[Document]:
        """Label documents in batches, and yield a `Document` for each, in order. It reads only a batch ahead.

        Args:
            documents: Strings, mappings, a series or a data frame. A row's label is its `doc`, and its other fields are
                its `meta`. A missing text gives an empty document. Any fault is in `errors`, and gives a warning.
            text_column: By default `text`, or else a data frame's only column with prose.
            id_column: By default the index of a data frame, and the key `id` of a mapping.
        """
        return map(_with_warnings, self._stream(entries(documents, text_column, id_column)))

    def least_certain(
        self, documents: Iterable[Any], count: int, *, text_column: str | None = None, id_column: str | None = None
    ) -> list[Sentence]:
        """Label documents as `stream` does, and give the `count` sentences that are best to correct next."""
        if count < 1:
            raise SettingError(f"count is {count}; give a number from 1 up")
        labelled = self.stream(documents, text_column=text_column, id_column=id_column)
        natives = (sentence._native for document in labelled for sentence in document)
        return [Sentence(native) for native in _semrole.least_certain(natives, count)]

    def label_tokens(self, words: Iterable[str], predicates: Iterable[int] | None = None) -> Sentence:
        """Label one sentence of ready-made tokens. `predicates` are the positions of the only ones to get frames."""
        sentence = Sentence.from_words(words, () if predicates is None else predicates)
        return next(self._label([sentence], False, predicates is not None))

    def label_tree(self, tree: str, predicates: Iterable[int] | None = None) -> Sentence:
        """The same for a tree in the Penn Treebank's brackets, which is used in place of the parser's."""
        sentence = Sentence.from_tree(tree, () if predicates is None else predicates)
        return next(self._label([sentence], True, predicates is not None))

    def label_sentences(self, sentences: Sentences, given: str | Iterable[str] = ()) -> Iterator[Sentence]:
        """Label a stream of sentences from their tokens, and from the layers in `given`: `trees`, `predicates`."""
        return self._label(map(_settled, flatten(sentences)), *layers(given))

    def evaluate(
        self,
        gold: Corpus,
        given: str | Iterable[str] = (),
        *,
        verbs: bool = False,
        coarse: bool = False,
        match: str = "exact",
    ) -> dict[str, Any]:
        """Label a corpus and score the result against it, in percent, as `semrole eval --json` does.

        Args:
            gold: Files or folders, or sentences from `read` or `loads`.
            given: The layers to take from it. Unless `predicates` is among them, scores are end to end.
            verbs: Whether to score only the predicates whose gold tag is a verb's.
            coarse: Whether all modifiers count as one role.
            match: An argument is right if it has the gold one's words (`exact`), if that holds its head word (`head`),
                or if they share a word (`overlap`).
        """
        scores: dict[str, Any] = json.loads(
            self._engine.evaluate(_formats.corpus(gold), layers(given), verbs, coarse, match)
        )
        return scores

    def _stream(self, documents: Iterable[Entry]) -> Iterator[Document]:
        items = ((one, (one[0].native(), one[1] if isinstance(one[1], str) else "")) for one in documents)
        for (record, text), (sentences, errors) in self._outcomes(items):
            yield _document(sentences, errors if isinstance(text, str) else [(text, False)], None, record)

    def _label(self, sentences: Iterable[Sentence], trees: bool, predicates: bool) -> Iterator[Sentence]:
        def or_raise(result: tuple[Sentence, Outcome]) -> Sentence:
            given, (labelled, errors) = result
            if not labelled:
                raise errors[-1][0]
            for error, _ in errors:
                _warn(error)
            return Sentence(labelled[0], given._origin, given._record)

        # Unlike a generator, a map can go on after it has raised.
        return map(or_raise, self._outcomes(((one, one._native) for one in sentences), trees, predicates))

    def _label_or_warn(self, documents: Iterable[str | list[_semrole.Sentence]]) -> Iterator[Document]:
        """Label texts, or documents whose sentences are known."""
        items = ((None, (Record(position).native(), one)) for position, one in enumerate(documents))
        return (_with_warnings(_document(*outcome, None, None)) for _, outcome in self._outcomes(items))

    def _unless_labelled(self, documents: Iterable[list[Sentence]]) -> Iterator[list[Sentence]]:
        """Label the documents that have no roles yet. None may be empty."""
        items = ((document[0], [sentence._native for sentence in document]) for document in documents)
        for first, outcome in self._outcomes(items, engine=self._engine.keeping_labelled()):
            yield _with_warnings(_document(*outcome, None, first._record))

    def _outcomes(
        self,
        items: Iterable[tuple[T, object]],
        trees: bool = False,
        predicates: bool = False,
        engine: _semrole.Engine | None = None,
    ) -> Iterator[tuple[T, Outcome]]:
        """Each item's tag with its outcome. Errors that are not the item's own end the run."""
        tags: deque[T] = deque()

        def untagged() -> Iterator[object]:
            for tag, item in items:
                tags.append(tag)
                yield item

        source = untagged()
        while True:
            outcomes, raised = (engine or self._engine).label_next(source, trees, predicates)
            for outcome in outcomes:
                for error, _ in outcome[1]:
                    if not isinstance(error, DataError):
                        raise error
                yield tags.popleft(), outcome
            if raised is not None:
                raise raised
            if not outcomes:
                return

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Labeler, **self._settings), (self._model,)

    def __repr__(self) -> str:
        settings = ", ".join(f"{key}={reprlib.repr(value)}" for key, value in self._settings.items())
        return f"Labeler({self._model!r}, {settings})"


@cache
def _default_engine() -> _semrole.Engine:
    return _semrole.Engine(None)


def _settled(sentence: Sentence) -> Sentence:
    """The sentence with the position that it has been given among others."""
    return Sentence(sentence._native) if sentence._origin else sentence


def _document(
    sentences: list[_semrole.Sentence],
    errors: list[tuple[DataError, bool]],
    origin: Origin | None,
    record: Record | None,
) -> Document:
    document = Document(Sentence(sentence, origin, record) for sentence in sentences)
    document.errors, document._record = tuple(error for error, _ in errors), record
    return document


def _with_warnings(document: Document) -> Document:
    for error in document.errors:
        _warn(error)
    return document


def _warn(error: DataError) -> None:
    # `warn` would remember every message that it has shown, of which a large corpus has millions.
    warnings.warn_explicit(str(error), UnlabelledWarning, "semrole", 0)
