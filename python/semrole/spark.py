"""Frames and events for a PySpark DataFrame."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import pandas as pd
from pyspark.sql import DataFrame
from pyspark.sql.functions import col, lit, octet_length, when
from pyspark.sql.pandas.functions import pandas_udf
from pyspark.sql.types import BinaryType, StringType

from ._events import of_document
from ._frames import Span
from ._labeler import Labeler
from ._records import entries
from ._sentence import Document
from ._streams import batches_of
from .errors import SettingError

__all__ = ["with_events", "with_frames"]

MAX_BYTES = 10_000_000
"""A row's frames take some twenty times the room of its text, and Spark holds many rows at once."""
RUN_BYTES = 500_000
"""The text whose frames go back to Spark together, with `ROW_BYTES` added for each row."""
ROW_BYTES = 50

_SPAN = "text: string, start: int, end: int, head: string"
_LINKS = "verbnet: string, function: string"
_ARGUMENT = f"struct<role: string, description: string, {_SPAN}, score: float, antecedent: string, {_LINKS}>"
_FRAME = (
    f"struct<sentence: int, predicate: struct<{_SPAN}>, sense: string, negated: boolean, modal: string, "
    f"arguments: array<{_ARGUMENT}>, inventory: string, gloss: string, sense_score: float>"
)
_PARTICIPANT = "text: string, entity: string, start: int, end: int"
_EVENT = (
    "struct<sentence: int, predicate: struct<text: string, start: int, end: int>, verb: string, sense: string, "
    f"frame: string, agent: struct<{_PARTICIPANT}>, patient: struct<{_PARTICIPANT}>, "
    f"others: array<struct<role: string, description: string, {_LINKS}, {_PARTICIPANT}>>, negated: boolean, "
    f"happened: double, source: struct<{_PARTICIPANT}>, triples: array<array<string>>, score: double>"
)

_Convert = Callable[[Document], list[dict[str, Any]]]


def with_frames(
    df: DataFrame, column: str = "text", output: str = "frames", *, labeler: Labeler | None = None
) -> DataFrame:
    """Add a typed column with the frames of each row's text, and `<output>_error`.

    A null text gives null in both. A text that is not UTF-8 or is over 10 MB gives null frames and the reason. One
    with sentences that cannot be labelled gives the reason and the frames of the others.
    Each Python worker loads the model once. The executors need semrole installed.

    Args:
        df: The table.
        column: The column of documents, as strings or as UTF-8 bytes.
        output: The name of the new column.
        labeler: By default `Labeler(threads=1)`, since Spark runs a task on each core.
    """
    return _with_column(df, column, output, labeler, _FRAME, _frames)


def with_events(
    df: DataFrame, column: str = "text", output: str = "events", *, labeler: Labeler | None = None
) -> DataFrame:
    """The same as `with_frames` for the events of each row's text, with the fields of `semrole events --to json`."""
    return _with_column(df, column, output, labeler, _EVENT, _events)


def _with_column(
    df: DataFrame, column: str, output: str, labeler: Labeler | None, item_type: str, convert: _Convert
) -> DataFrame:
    errors, scratch = f"{output}_error", f"{output}_labelled"
    if taken := {output.lower(), errors.lower(), scratch.lower()} & {name.lower() for name in df.columns}:
        raise SettingError(f"there is a column `{min(taken)}` already; drop it or give another `output`")
    text = _named(column) if column in df.columns else col(column)
    kind = df.select(text).schema[0].dataType
    if not isinstance(kind, StringType | BinaryType):
        raise SettingError(f"the column `{column}` holds {kind.simpleString()}, not text")
    chosen = labeler or Labeler(threads=1)

    def label(batches: Iterator[tuple[pd.Series, pd.Series]]) -> Iterator[pd.DataFrame]:
        rows = (row for texts, too_long in batches for row in zip(texts, too_long, strict=True))
        for run in batches_of(rows, lambda row: len(row[0] or b"") + ROW_BYTES, RUN_BYTES):
            yield pd.DataFrame(_label_rows(chosen, run, convert), columns=["items", "error"], dtype=object)

    # As bytes, since a string that is not UTF-8 would fail its whole batch on the way to Python.
    data = text.cast("binary")
    is_long = (octet_length(data) > MAX_BYTES).eqNullSafe(lit(True))
    # Were it deterministic, the optimiser would label again for each filter on the result.
    result_type = f"struct<items: array<{item_type}>, error: string>"
    function = pandas_udf(label, result_type).asNondeterministic()  # type: ignore[call-overload]
    result = _named(scratch)
    labelled = df.withColumn(scratch, function(when(~is_long, data), is_long))
    return labelled.withColumns({output: result["items"], errors: result["error"]}).drop(scratch)


def _named(name: str) -> Any:
    """The column with exactly this name, dots and all."""
    return col("`" + name.replace("`", "``") + "`")


def _label_rows(
    labeler: Labeler, rows: list[tuple[bytes | None, bool]], convert: _Convert
) -> list[tuple[Any, str | None]]:
    results: list[tuple[Any, str | None]] = [(None, None)] * len(rows)
    texts = {}
    for position, (data, is_long) in enumerate(rows):
        if is_long:
            results[position] = None, f"the text is over {MAX_BYTES:,} bytes; split it"
        elif data is not None:
            try:
                texts[position] = data.decode()
            except UnicodeDecodeError as error:
                results[position] = None, f"the text is not UTF-8 at byte {error.start}"
    for position, document in zip(texts, labeler._stream(entries(texts.values(), None, None)), strict=True):
        # A message names the document by its place in this batch, which tells the user nothing.
        reasons = (re.sub(r" of document \d+", "", str(error), count=1) for error in document.errors)
        results[position] = convert(document), "; ".join(reasons) or None
    return results


def _span(span: Span) -> dict[str, Any]:
    return {"text": span.text, "start": span.start, "end": span.end, "head": span.head and span.head.text}


def _events(document: Document) -> list[dict[str, Any]]:
    # Arrow takes the fields that the type names, and gives null for those that are absent.
    return [event.to_dict() for event in of_document(document)]


def _frames(document: Document) -> list[dict[str, Any]]:
    return [
        {
            "sentence": sentence.number,
            "predicate": _span(frame.predicate),
            "sense": frame.sense,
            "negated": frame.negated,
            "modal": frame.modal,
            "inventory": frame.inventory,
            "gloss": frame.gloss,
            "sense_score": frame.sense_score,
            "arguments": [
                {
                    "role": argument.role,
                    "description": argument.description,
                    **_span(argument),
                    "score": argument.score,
                    "antecedent": argument.antecedent and argument.antecedent.text,
                    "verbnet": argument.verbnet,
                    "function": argument.function,
                }
                for argument in frame.arguments
            ],
        }
        for sentence in document
        for frame in sentence.frames
    ]
