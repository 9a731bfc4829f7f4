"""Many sentences, however the user has nested them, as one stream."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

from . import _semrole
from ._sentence import Document, Origin, Sentence

T = TypeVar("T")

Sentences = Sentence | Iterable[Sentence | Iterable[Sentence]]
"""A sentence, several, or several documents of them."""


def flatten(sentences: Sentences) -> Iterator[Sentence]:
    """Each sentence."""
    return (item for item in _with_ends(sentences) if isinstance(item, Sentence))


def _with_ends(sentences: Sentences) -> Iterator[Sentence | _semrole.Record]:
    """Each sentence, and each document's end. Separate calls all say document 0, so each takes its position instead."""
    docs: WeakKeyDictionary[Origin, int] = WeakKeyDictionary()
    last = -1
    for position, item in enumerate(_members(sentences)):
        for sentence in _members(item):
            if not isinstance(sentence, Sentence):
                raise TypeError(f"expected a Sentence, not {type(sentence).__name__}; Labeler.label makes them of text")
            if sentence._origin is None:
                yield sentence
                continue
            if (doc := docs.get(sentence._origin)) is None:
                doc = last = docs[sentence._origin] = max(position, last + 1)
            yield Sentence(sentence._native.with_doc(doc)) if doc else sentence
        if isinstance(item, Document) and item._record:
            yield item._record.native(item.errors)


def _members(item: object) -> Iterable[object]:
    return (item,) if isinstance(item, (Sentence, str, bytes)) or not isinstance(item, Iterable) else item


def natives(sentences: Sentences) -> Iterator[_semrole.Sentence]:
    return (sentence._native for sentence in flatten(sentences))


def natives_with_ends(sentences: Sentences) -> Iterator[_semrole.Sentence | _semrole.Record]:
    return (item._native if isinstance(item, Sentence) else item for item in _with_ends(sentences))


def batches_of(items: Iterable[T], size: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    """Runs of about `limit` in size. If `items` raises, what came before is yielded first."""
    batch, filled = [], 0
    try:
        for item in items:
            batch.append(item)
            filled += max(size(item), 1)
            if filled >= limit:
                yield batch
                batch, filled = [], 0
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
