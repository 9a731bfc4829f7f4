"""Sentences and what they hold. Offsets count characters in the document, so they slice the labelled string."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from . import _semrole
from .errors import DataError

NOTEBOOK_SENTENCES = 50
"""The most sentences that a notebook shows of a document."""


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a punctuation mark. `index` is its position in the sentence; `tag` and `lemma` are empty if unknown."""

    index: int
    text: str
    start: int
    end: int
    tag: str
    lemma: str


@dataclass(frozen=True, slots=True)
class Span:
    """Adjacent tokens. `tokens` has their positions in the sentence, and `head` is the main one, where it is known."""

    text: str
    start: int
    end: int
    tokens: range
    head: Token | None


@dataclass(frozen=True, slots=True)
class Argument(Span):
    """A span that fills a role, such as `ARG0` or `ARGM-TMP`. `C-X` continues an `X`, and `R-X` stands for one."""

    role: str
    description: str | None
    """What the role means for this sense, such as "seller"."""
    score: float | None
    """The probability that span and role are right, where a model gave them."""
    antecedent: Argument | None = None
    """What a relative pronoun stands for: "the baker" for "who" in "the baker who left"."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A predicate and its arguments, from left to right."""

    predicate: Span
    sense: str
    """The roleset, such as `sell.01`, or the bare lemma where no roleset lists the word."""
    arguments: tuple[Argument, ...]
    negated: bool
    """Whether a modifier such as "not" or "never" negates the predicate."""
    modal: str | None
    """The modal that qualifies the predicate, in full and in lower case: "may", and "will" for "won't"."""

    def get(self, role: str) -> Argument | None:
        """The first argument with this role, if there is one."""
        role = role.upper()
        return next((argument for argument in self.arguments if argument.role.upper() == role), None)


class Sentence:
    """A sentence with its tokens, tree and frames. It never changes, pickles, and shows its frames in a notebook.

    Sentences come from a `Labeler`, from `read` and `loads`, or from `from_words` and `from_tree`.
    """

    def __init__(self, native: _semrole.Sentence, _has_number: bool = True) -> None:
        if not isinstance(native, _semrole.Sentence):
            raise TypeError("make a sentence with Labeler.label, Sentence.from_words or Sentence.from_tree")
        self._native, self._has_number = native, _has_number

    @classmethod
    def from_words(cls, words: Iterable[str], predicates: Iterable[int] = ()) -> Sentence:
        """A sentence of ready-made tokens, joined by spaces, with a bare frame at each position in `predicates`."""
        if isinstance(words, str):
            raise TypeError("give a list of words, not one string")
        words = list(words)
        native = _semrole.Sentence.from_words(words)
        if not words:
            raise DataError("a sentence needs at least one word")
        if "" in words:
            raise DataError(f"word {words.index('')} is empty")
        return cls(native, False)._with_predicates(predicates)

    @classmethod
    def from_tree(cls, tree: str, predicates: Iterable[int] = ()) -> Sentence:
        """The same for a tree in the Penn Treebank's brackets. Empty elements are dropped, and have no position."""
        found = list(_semrole.Reader.from_text(tree, "trees"))
        if len(found) != 1:
            raise DataError(f"give one tree, not {len(found)}; semrole.loads reads several")
        return cls(found[0], False)._with_predicates(predicates)

    def _with_predicates(self, predicates: Iterable[int]) -> Sentence:
        positions = sorted(set(map(operator.index, predicates)))
        for position in positions:
            if not 0 <= position < len(self._native):
                raise DataError(f"predicate {position} is no token; give positions from 0 to {len(self._native) - 1}")
        return Sentence(self._native.with_predicates(positions), self._has_number) if positions else self

    @property
    def doc(self) -> int | str:
        """The `id` of its document, or else the document's position in the input."""
        return self._native.doc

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
        for (word, words, sense, _, fields), negated, modal, antecedents in self._native.frames():
            arguments = [Argument(*span(*at, head), role, meaning, score) for role, at, head, meaning, score in fields]
            for pronoun, antecedent in enumerate(antecedents):
                if antecedent is not None:
                    arguments[pronoun] = replace(arguments[pronoun], antecedent=arguments[antecedent])
            frames.append(Frame(Span(*span(*words, word)), sense, tuple(arguments), negated, modal))
        return tuple(frames)

    def to_dict(self) -> dict[str, Any]:
        """The object that `semrole label --to json` writes."""
        record: dict[str, Any] = json.loads(_semrole.dumps([self._native], "json"))
        return record

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Sentence) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.doc, self.start, self.text))

    def __reduce__(self) -> tuple[type[Sentence], tuple[_semrole.Sentence, bool]]:
        return Sentence, (self._native, self._has_number)

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r} with {[frame.sense for frame in self.frames]}>"

    def __str__(self) -> str:
        return _semrole.dumps([self._native], "pretty").rstrip()

    def _repr_html_(self) -> str:
        return _semrole.html_fragment([self._native])


class Document(list[Sentence]):
    """A list of sentences that shows its frames in a notebook."""

    errors: tuple[DataError, ...] = ()
    """The faults of the sentences that `Labeler.stream` left out."""

    def __str__(self) -> str:
        return _semrole.dumps(natives(self), "pretty").rstrip()

    def _repr_html_(self) -> str:
        rest = len(self) - NOTEBOOK_SENTENCES
        view = _semrole.html_fragment(list(natives(self[:NOTEBOOK_SENTENCES])))
        return f"{view}<p>and {rest:,} more sentences</p>" if rest > 0 else view


Sentences = Sentence | Iterable[Sentence | Iterable[Sentence]]
"""A sentence, several, or several documents of them."""


def flatten(sentences: Sentences) -> Iterator[Sentence]:
    for item in [sentences] if isinstance(sentences, Sentence) else sentences:
        for sentence in item if isinstance(item, Iterable) and not isinstance(item, str) else [item]:
            if not isinstance(sentence, Sentence):
                raise TypeError(f"expected a Sentence, not {type(sentence).__name__}; Labeler.label makes them of text")
            yield sentence


def natives(sentences: Sentences) -> Iterator[_semrole.Sentence]:
    return (sentence._native for sentence in flatten(sentences))


def numbered(sentences: Sentences) -> Iterator[_semrole.Sentence]:
    """As `natives`. A sentence that came from no document takes its position here as its number."""
    for position, sentence in enumerate(flatten(sentences)):
        yield sentence._native if sentence._has_number else sentence._native.with_number(position)
