"""A spaCy component, `nlp.add_pipe("semrole")`, that gives what `Labeler` gives, as spaCy's spans.

It sets `doc._.frames`, `span._.frames` and `token._.frame`. They are views of plain data in the `attrs` of the span
group `doc.spans["semrole"]`, so `DocBin` and `Doc.to_bytes` keep them with no option set.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from operator import itemgetter
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token

from . import _frames, _semrole
from ._labeler import Labeler

__all__ = ["Argument", "Component", "Frame"]

KEY = "semrole"
MARKUP = frozenset("<>&*_~`[]\x1b")


@dataclass(frozen=True)
class Argument:
    """As `semrole.Argument`, with spaCy's span and token."""

    role: str
    span: Span
    head: Token
    description: str | None
    score: float
    antecedent: Span | None
    verbnet: str | None = None
    function: str | None = None


@dataclass(frozen=True)
class Frame:
    """As `semrole.Frame`, with spaCy's span and token. `head` is the predicate's own word."""

    predicate: Span
    head: Token
    sense: str
    arguments: tuple[Argument, ...]
    negated: bool
    modal: str | None
    inventory: str | None = None
    gloss: str | None = None
    sense_score: float | None = None


class Component:
    """Labels each of a document's sentences: spaCy's where an earlier component has set them, or else semrole's."""

    def __init__(self, labeler: Labeler) -> None:
        self.labeler = labeler

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        remaining = iter(stream)
        while docs := list(islice(remaining, batch_size)):
            plans = [self._plan(doc) for doc in docs]
            labelled = self.labeler._label_or_warn(document for document, _ in plans)
            for doc, (_, starts), sentences in zip(docs, plans, labelled, strict=True):
                shifts = [starts[sentence.number] if starts else 0 for sentence in sentences]
                _store(
                    doc, [(shift, frame) for shift, one in zip(shifts, sentences, strict=True) for frame in one.frames]
                )
                yield doc

    def _plan(self, doc: Doc) -> tuple[str | list[_semrole.Sentence], list[int]]:
        """The text, or else spaCy's sentences and where each begins. The models need their own tokens either way."""
        # A document of one token has its sentence set, whatever that token holds.
        if len(doc) < 2 or not doc.has_annotation("SENT_START"):
            return doc.text, []
        sentences = [(self.labeler._engine.tokenize(span.text), span.start_char) for span in doc.sents]
        found = [(sentence, start) for sentence, start in sentences if sentence]
        return [sentence for sentence, _ in found], [start for _, start in found]


@Language.factory(
    KEY,
    default_config={
        "model": None,
        "language": None,
        "inventory": "",
        "verbs_only": False,
        "min_score": 0.0,
        "threads": None,
    },
    assigns=["doc.spans", "doc._.frames", "span._.frames", "token._.frame"],
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None,
    language: str | None,
    inventory: str,
    verbs_only: bool,
    min_score: float,
    threads: int | None,
) -> Component:
    names = inventory.split(",") if inventory else []
    return Component(
        Labeler(model, language=language, inventory=names, verbs_only=verbs_only, min_score=min_score, threads=threads)
    )


def _store(doc: Doc, frames: list[tuple[int, _frames.Frame]]) -> None:
    """Records hold characters, and the group no spans: spaCy does not move those when it merges or splits tokens.

    Each frame comes with the character that its offsets count from.
    """
    edges: set[int] = set()

    def place(shift: int, found: _frames.Span) -> list[int]:
        edges.update((shift + found.start, shift + found.end))
        return [shift + found.start, shift + found.end, shift + (found.head or found).start]

    records = []
    for shift, frame in frames:
        predicate = place(shift, frame.predicate)
        arguments = [
            [
                a.role,
                place(shift, a),
                a.description,
                a.score,
                a.antecedent and place(shift, a.antecedent),
                a.verbnet,
                a.function,
            ]
            for a in frame.arguments
        ]
        facts = [frame.negated, frame.modal, frame.inventory, frame.gloss, frame.sense_score]
        records.append([predicate[2], predicate, frame.sense, arguments, *facts])
    _split_off_markup(doc, edges)
    doc.spans[KEY] = SpanGroup(doc, name=KEY, attrs={"frames": records})


def _split_off_markup(doc: Doc, edges: set[int]) -> None:
    """spaCy makes one token of `sold</b`. Where nothing rests on its tokens yet, those are cut at the spans' edges."""
    if MARKUP.isdisjoint(doc.text) or len(doc.spans) or any(map(doc.has_annotation, ("DEP", "TAG", "ENT_IOB"))):
        return
    cuts = {
        token: inner
        for token in doc
        if not MARKUP.isdisjoint(token.text)
        and (inner := [at for at in range(1, len(token)) if token.idx + at in edges])
    }
    if not cuts:
        return
    starts = {token.idx: token.is_sent_start for token in doc}
    default = False if doc.has_annotation("SENT_START") else None
    with doc.retokenize() as retokenizer:
        for token, inner in cuts.items():
            pieces = [token.text[start:end] for start, end in pairwise([0, *inner, len(token)])]
            retokenizer.split(token, pieces, heads=[(token, at) for at in range(len(pieces))])
    for token in doc:
        token.is_sent_start = starts.get(token.idx, default)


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
    for _, predicate, sense, fields, *facts in records[first:last]:
        arguments = tuple(
            Argument(role, span(place, role), head(place), description, score, span(other) if other else None, *links)
            for role, place, description, score, other, *links in fields
        )
        frames.append(Frame(span(predicate, "V"), head(predicate), sense, arguments, *facts))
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
