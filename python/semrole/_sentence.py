"""Sentences, which are views of the library's, and documents."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from . import _semrole
from ._frames import Argument, Frame, Span, Token
from ._records import Record
from ._semrole import MAX_TOKENS
from .errors import DataError

NOTEBOOK_SENTENCES = 50
"""The most sentences that a notebook shows of a document."""


class Origin:
    """Shared by the sentences of a call that saw one text alone, and so could not give it a position among others."""


class Sentence:
    """A sentence with its tokens, tree and frames. It never changes, pickles, and shows its frames in a notebook.

    Sentences come from a `Labeler`, from `read` and `loads`, or from `from_words` and `from_tree`.
    """

    def __init__(self, native: _semrole.Sentence, origin: Origin | None = None, record: Record | None = None) -> None:
        if not isinstance(native, _semrole.Sentence):
            raise TypeError("make a sentence with Labeler.label, Sentence.from_words or Sentence.from_tree")
        self._native, self._origin, self._record = native, origin, record

    @classmethod
    def from_words(cls, words: Iterable[str], predicates: Iterable[int] = ()) -> Sentence:
        """A sentence of ready-made tokens, joined by spaces, with a bare frame at each position in `predicates`."""
        if isinstance(words, str):
            raise TypeError("give a list of words, not one string")
        words = list(islice(words, MAX_TOKENS + 1))
        if not words:
            raise DataError("a sentence needs at least one word")
        if len(words) > MAX_TOKENS:
            raise DataError(f"this sentence has more than {MAX_TOKENS} tokens; split it")
        for position, word in enumerate(words):
            if not isinstance(word, str):
                raise TypeError(f"word {position} is {type(word).__name__}, not str; give one sentence's words")
            if not word:
                raise DataError(f"word {position} is empty")
        return cls._alone(_semrole.Sentence.from_words(words), predicates)

    @classmethod
    def from_tree(cls, tree: str, predicates: Iterable[int] = ()) -> Sentence:
        """The same for a tree in the Penn Treebank's brackets. Empty elements are dropped, and have no position."""
        found = list(_semrole.Reader.from_text(tree, "trees", (None, None)))
        if len(found) != 1:
            raise DataError(f"give one tree, not {len(found)}; semrole.loads reads several")
        return cls._alone(found[0], predicates)

    @classmethod
    def _alone(cls, native: _semrole.Sentence, predicates: Iterable[int]) -> Sentence:
        given = list(predicates)
        positions = sorted(set(map(operator.index, given)))
        # A mark for each word, as in AllenNLP's `verb_indicator`, would pass for the positions 0 and 1.
        if len(positions) < len(given) or any(isinstance(position, bool) for position in given):
            raise DataError("give each predicate's position once, not a mark for each word")
        for position in positions:
            if not 0 <= position < len(native):
                raise DataError(f"predicate {position} is no token; give positions from 0 to {len(native) - 1}")
        return cls(native.with_predicates(positions) if positions else native, Origin())

    @property
    def doc(self) -> Any:
        """The `id` of its document, its row's label in a data frame, or else the document's position in the input."""
        return self._record.doc if self._record else self._native.doc

    @property
    def file(self) -> str | None:
        """The path that it was read from."""
        return self._native.file

    @cached_property
    def meta(self) -> dict[str, Any]:
        """The other fields of its row or record."""
        return self._record.meta if self._record else json.loads(self._native.meta or "{}")

    @property
    def number(self) -> int:
        """Its position in the document, from 0."""
        return self._native.number

    @cached_property
    def text(self) -> str:
        """The document's own text from the first token to the last."""
        return self._native.text

    @property
    def start(self) -> int:
        """Where it begins in the document."""
        return self._native.start

    @property
    def end(self) -> int:
        """Where it ends in the document, exclusive."""
        return self.start + len(self.text)

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        """The tokens, in order."""
        return tuple(Token(index, *fields) for index, fields in enumerate(self._native.tokens()))

    @property
    def tree(self) -> str | None:
        """The constituent tree in brackets, if it has one."""
        return _semrole.dumps([self._native], "trees").rstrip() if self._native.has_tree else None

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        """One frame per predicate, from left to right."""
        text, offset, tokens = self.text, self.start, self._native.tokens()

        def span(first: int, last: int, head: int | None) -> tuple[str, int, int, range, Token | None]:
            start, end = tokens[first][1], tokens[last - 1][2]
            word = None if head is None else Token(head, *tokens[head])
            return text[start - offset : end - offset], start, end, range(first, last), word

        frames = []
        for (word, words, sense, _, fields, meaning), negated, modal, antecedents in self._native.frames():
            arguments = [
                Argument(*span(*at, head), role, description, score, None, verbnet or None, function or None)
                for role, at, head, description, score, verbnet, function in fields
            ]
            for pronoun, antecedent in enumerate(antecedents):
                if antecedent is not None:
                    arguments[pronoun] = replace(arguments[pronoun], antecedent=arguments[antecedent])
            frames.append(Frame(Span(*span(*words, word)), sense, tuple(arguments), negated, modal, *meaning))
        return tuple(frames)

    def to_dict(self) -> dict[str, Any]:
        """The object that `semrole label --to json` writes."""
        record: dict[str, Any] = json.loads(_semrole.dumps([self._native], "json"))
        return record

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Sentence) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.doc, self.start, self.text))

    def __reduce__(self) -> tuple[type[Sentence], tuple[_semrole.Sentence, Origin | None, Record | None]]:
        return Sentence, (self._native, self._origin, self._record)

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r} with {[frame.sense for frame in self.frames]}>"

    def __str__(self) -> str:
        return _semrole.dumps([self._native], "pretty").rstrip()

    def _repr_html_(self) -> str:
        return _semrole.html_fragment([self._native])


class Document(list[Sentence]):
    """A list of sentences that shows its frames in a notebook."""

    errors: tuple[DataError, ...] = ()
    """Why some sentences got no frames, or were left out."""
    _record: Record | None = None

    @property
    def doc(self) -> Any:
        """As `Sentence.doc`. A document from `stream` has it even without sentences."""
        return self._record.doc if self._record else self[0].doc if self else 0

    @property
    def meta(self) -> dict[str, Any]:
        """The same for `Sentence.meta`."""
        return self._record.meta if self._record else self[0].meta if self else {}

    def __str__(self) -> str:
        return _semrole.dumps([sentence._native for sentence in self], "pretty").rstrip()

    def _repr_html_(self) -> str:
        rest = len(self) - NOTEBOOK_SENTENCES
        view = _semrole.html_fragment([sentence._native for sentence in self[:NOTEBOOK_SENTENCES]])
        return f"{view}<p>and {rest:,} more sentences</p>" if rest > 0 else view
