"""Who did what to whom."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, groupby, islice
from os import PathLike
from typing import Any

from . import _semrole
from ._formats import read, with_origin
from ._labeler import Labeler
from ._sentence import Sentence
from ._settings import Path
from ._streams import flatten

Names = str | Iterable[str]
Wanted = tuple[list[str], ...]

SETTINGS = {"ARGM-TMP": "time", "ARGM-LOC": "place", "ARGM-GOL": "goal", "ARGM-COM": "companion"}


@dataclass(frozen=True, slots=True)
class Predicate:
    """The words that name an event. Offsets count characters in the document."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Participant:
    """Someone or something with a part in an event. Only the members of `Event.others` have a role."""

    text: str
    entity: str
    """The whole name, or the bare noun. A clause stands for itself."""
    start: int
    end: int
    role: str | None = None
    description: str | None = None
    verbnet: str | None = None
    function: str | None = None


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that a sentence says was done, or is so."""

    sentence: Sentence = field(repr=False)
    predicate: Predicate
    verb: str
    """The dictionary form with any particle: "give up". For "made a decision" it is "decide"."""
    sense: str
    frame: str | None
    """FrameNet's frame, where the labeler has that inventory too."""
    agent: Participant | None
    patient: Participant | None
    others: tuple[Participant, ...]
    negated: bool
    happened: float | None
    """The probability that it happened or is happening, by the text. Only English has it."""
    source: Participant | None
    """Who says or believes it."""
    triples: tuple[tuple[str, str, str], ...]
    score: float | None
    _json: str = field(repr=False, compare=False)

    @property
    def doc(self) -> Any:
        """As `Sentence.doc`."""
        return self.sentence.doc

    @property
    def meta(self) -> dict[str, Any]:
        """As `Sentence.meta`."""
        return self.sentence.meta

    @property
    def time(self) -> Participant | None:
        """The first of `others` that tells when."""
        return next((other for other in self.others if other.role in ("ARGM-TMP", "Time")), None)

    @property
    def place(self) -> Participant | None:
        """The first of `others` that tells where."""
        return next((other for other in self.others if other.role in ("ARGM-LOC", "Place")), None)

    def to_dict(self) -> dict[str, Any]:
        """The object that `semrole events --to json` writes."""
        record: dict[str, Any] = json.loads(self._json)
        return record

    def to_row(self) -> dict[str, Any]:
        """A row for `pandas.DataFrame`: the columns of the `csv` format, and its record's fields as they were given."""
        time, place = self.time, self.place
        others = (other for other in self.others if other is not time and other is not place)
        row = {
            "doc": self.doc,
            "sentence": self.sentence.number,
            "agent": self.agent and self.agent.entity,
            "verb": self.verb,
            "patient": self.patient and self.patient.entity,
            "others": "; ".join(f"{_role_name(other)}: {other.entity}" for other in others) or None,
            "time": time and time.entity,
            "place": place and place.entity,
            "source": self.source and self.source.entity,
            "negated": self.negated,
            "happened": self.happened,
            "score": self.score,
            "sense": self.sense,
            "frame": self.frame,
            "predicate": self.predicate.text,
            "predicate_start": self.predicate.start,
            "predicate_end": self.predicate.end,
            "agent_text": self.agent and self.agent.text,
            "patient_text": self.patient and self.patient.text,
            "triples": self.triples,
            "context": self.sentence.text,
        }
        return with_origin(row, self.sentence)


def events(
    source: Any,
    *,
    labeler: Labeler | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    verb: Names = (),
    sense: Names = (),
    frame: Names = (),
    entity: Names = (),
) -> Iterator[Event]:
    """Yield the events of texts, in order. An event must fit one name of each filter that is given.

    Args:
        source: A string; a `pathlib.Path`; whatever `Labeler.stream` takes; or sentences or documents. Those that have
            roles already are not labelled again.
        labeler: By default the built-in models, with FrameNet too if `frame` is given.
        text_column: As for `Labeler.stream`.
        id_column: The same.
        verb: Dictionary forms, such as "buy".
        sense: Rolesets, such as "buy.01".
        frame: FrameNet's frames, such as "Commerce_buy".
        entity: Whole words of any participant's entity: "Blair" finds "Tony Blair".
    """
    wanted = _wanted(verb, sense, frame, entity)
    documents = _documents(source, labeler or _default_labeler(bool(wanted[2])), text_column, id_column)
    return (event for document in documents for event in of_document(document, wanted))


def write_events(
    source: Any,
    path: Path,
    format: str | None = None,
    *,
    labeler: Labeler | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    verb: Names = (),
    sense: Names = (),
    frame: Names = (),
    entity: Names = (),
) -> None:
    """Write what `events` would yield to a file, as `pretty`, `json`, `csv`, `tsv`, `parquet` or `html`.

    The file's extension can name the format.
    """
    wanted = _wanted(verb, sense, frame, entity)
    documents = _documents(source, labeler or _default_labeler(bool(wanted[2])), text_column, id_column)
    _semrole.write((sentence._native for document in documents for sentence in document), path, format, wanted)


def of_document(sentences: list[Sentence], wanted: Wanted = ([], [], [], [])) -> Iterator[Event]:
    for position, line in _semrole.find_events([sentence._native for sentence in sentences], wanted):
        own = json.loads(line)
        yield Event(
            sentences[position],
            Predicate(**own["predicate"]),
            own["verb"],
            own["sense"],
            own.get("frame"),
            own["agent"] and Participant(**own["agent"]),
            own["patient"] and Participant(**own["patient"]),
            tuple(Participant(**other) for other in own["others"]),
            own["negated"],
            own["happened"],
            own["source"] and Participant(**own["source"]),
            tuple(map(tuple, own["triples"])),
            own["score"],
            line,
        )


def _wanted(*filters: Names) -> Wanted:
    return tuple([names] if isinstance(names, str) else list(names) for names in filters)


@cache
def _default_labeler(has_framenet: bool) -> Labeler:
    return Labeler(inventory=("propbank", "framenet") if has_framenet else ())


def _documents(
    source: Any, labeler: Labeler, text_column: str | None, id_column: str | None
) -> Iterator[list[Sentence]]:
    if isinstance(source, PathLike):
        source = read(source, text_column=text_column, id_column=id_column)
    elif isinstance(source, str | Mapping | Sentence):
        source = [source]
    if not hasattr(source, "columns") and not hasattr(source, "items"):
        rest = iter(source)
        first = list(islice(rest, 1))
        source = chain(first, rest)
        if first and isinstance(first[0], Sentence | list):
            groups = groupby(flatten(source), lambda one: (one._native.doc, one.file))
            return labeler._unless_labelled(list(group) for _, group in groups)
    return labeler.stream(source, text_column=text_column, id_column=id_column)


def _role_name(participant: Participant) -> str:
    role = participant.role or ""
    return SETTINGS.get(role) or participant.verbnet or (role.startswith("ARG") and participant.description) or role
