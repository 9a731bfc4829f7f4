"""A spaCy component, `nlp.add_pipe("semrole")`, that labels spaCy's own tokens.

It sets `doc._.frames`, `span._.frames` and `token._.frame`. They are views of plain data in the `attrs` of the span
group `doc.spans["semrole"]`, so `DocBin` and `Doc.to_bytes` keep them with no option set.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token

from . import _frames, _semrole
from ._labeler import Labeler

__all__ = ["Argument", "Component", "Frame"]

KEY = "semrole"


@dataclass(frozen=True)
class Argument:
    """As `semrole.Argument`, with spaCy's span and token."""

    role: str
    span: Span
    head: Token
    description: str | None
    score: float
    antecedent: Span | None


@dataclass(frozen=True)
class Frame:
    """As `semrole.Frame`, with spaCy's span and token. `head` is the predicate's own word."""

    predicate: Span
    head: Token
    sense: str
    arguments: tuple[Argument, ...]
    negated: bool
    modal: str | None


class Component:
    """Labels each of a document's sentences: spaCy's where an earlier component has set them, or else semrole's."""

    def __init__(self, labeler: Labeler) -> None:
        self.labeler = labeler

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        remaining = iter(stream)
        while docs := list(islice(remaining, batch_size)):
            sentences = [self._sentences(doc) for doc in docs]
            words = ([token.text for token in tokens] for of_doc in sentences for tokens in of_doc)
            labelled = self.labeler._label_or_warn(map(_semrole.Sentence.from_words, words))
            for doc, of_doc in zip(docs, sentences, strict=True):
                _store(doc, [(tokens, frame) for tokens in of_doc for frame in next(labelled).frames])
                yield doc

    def _sentences(self, doc: Doc) -> list[list[Token]]:
        if doc.has_annotation("SENT_START"):
            starts = [sentence.start_char for sentence in doc.sents]
        else:
            starts = [sentence.start for sentence in self.labeler._split(doc.text, 0)]
        sentences: dict[int, list[Token]] = {}
        for token in doc:
            if not token.is_space:
                sentences.setdefault(max(bisect_right(starts, token.idx), 1), []).append(token)
        return list(sentences.values())


@Language.factory(
    KEY,
    default_config={"model": None, "verbs_only": False, "min_score": 0.0, "threads": None},
    assigns=["doc.spans", "doc._.frames", "span._.frames", "token._.frame"],
)
def make_component(
    nlp: Language, name: str, model: str | None, verbs_only: bool, min_score: float, threads: int | None
) -> Component:
    return Component(Labeler(model, verbs_only=verbs_only, min_score=min_score, threads=threads))


def _store(doc: Doc, frames: list[tuple[list[Token], _frames.Frame]]) -> None:
    """Records hold characters, and the group no spans: spaCy does not move those when it merges or splits tokens."""

    def place(tokens: list[Token], found: _frames.Span) -> list[int]:
        first, last = tokens[found.tokens[0]], tokens[found.tokens[-1]]
        return [first.idx, last.idx + len(last), tokens[found.head.index].idx if found.head else first.idx]

    records = []
    for tokens, frame in frames:
        predicate = place(tokens, frame.predicate)
        arguments = [
            [a.role, place(tokens, a), a.description, a.score, a.antecedent and place(tokens, a.antecedent)]
            for a in frame.arguments
        ]
        records.append([predicate[2], predicate, frame.sense, arguments, frame.negated, frame.modal])
    doc.spans[KEY] = SpanGroup(doc, name=KEY, attrs={"frames": records})


def _frames_within(doc: Doc, start: int, end: int) -> list[Frame]:
    """The frames whose predicate's own word begins within these characters."""

    def span(place: list[int], label: str = "") -> Span:
        found = doc.char_span(place[0], place[1], label, alignment_mode="expand")
        assert found is not None
        return found

    def head(place: list[int]) -> Token:
        return span([place[2], place[2] + 1])[0]

    records: list[Any] = doc.spans[KEY].attrs.get("frames", []) if KEY in doc.spans else []
    first, last = (bisect_left(records, char, key=itemgetter(0)) for char in (start, end))
    frames = []
    for _, predicate, sense, fields, negated, modal in records[first:last]:
        arguments = tuple(
            Argument(role, span(place, role), head(place), description, score, span(other) if other else None)
            for role, place, description, score, other in fields
        )
        frames.append(Frame(span(predicate, "V"), head(predicate), sense, arguments, negated, modal))
    return frames


def _doc_frames(doc: Doc) -> list[Frame]:
    return _span_frames(doc[:])


def _span_frames(span: Span) -> list[Frame]:
    return _frames_within(span.doc, span.start_char, span.end_char)


def _token_frame(token: Token) -> Frame | None:
    return next(iter(_frames_within(token.doc, token.idx, token.idx + len(token))), None)


# spaCy imports this module whenever it makes a pipeline, and the user may have an extension of the same name.
if not Doc.has_extension("frames"):
    Doc.set_extension("frames", getter=_doc_frames)
if not Span.has_extension("frames"):
    Span.set_extension("frames", getter=_span_frames)
if not Token.has_extension("frame"):
    Token.set_extension("frame", getter=_token_frame)
