"""Texts with their names and other fields, from strings, mappings, series and data frames."""

from __future__ import annotations

import json
import numbers
import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from typing import Any

from . import _semrole
from .errors import DataError, LossWarning, SettingError

SAMPLE = 100
"""The rows that a table's text column is chosen by."""
NO_ID = "no-id-"
"""Goes before the position of a document that lacks an id where others have one."""
EPOCH = datetime(1970, 1, 1)


@dataclass(frozen=True)
class Record:
    """A document's name and other fields, as the user's own objects."""

    doc: Any
    meta: dict[str, Any] = field(default_factory=dict)

    def native(self, errors: Iterable[Exception] = ()) -> _semrole.Record:
        doc = self.doc if isinstance(self.doc, int) else str(self.doc)
        return _semrole.Record(doc, _plain_fields(self.meta), list(map(str, errors)))


Entry = tuple[Record, str | DataError]
"""A record with its text, or with the reason why it has none."""


def entries(documents: Any, text_column: str | None, id_column: str | None) -> Iterator[Entry]:
    """An entry for each document. A table's columns are checked at once, and the rest as it is read."""
    if isinstance(documents, str | Mapping):
        raise TypeError("give an iterable of documents; `label` takes a single one")
    if hasattr(documents, "columns"):
        return _of_table(documents, text_column, id_column)
    if hasattr(documents, "index") and hasattr(documents, "items"):
        cells = ((_name(label), text) for label, text in documents.items())
        return (
            entry(text, name, text_column, id_column)
            if isinstance(text, Mapping)
            else (Record(name), _cell(text, name))
            for name, text in cells
        )
    return _of_items(documents, text_column, id_column)


def _of_items(documents: Iterable[object], text_column: str | None, id_column: str | None) -> Iterator[Entry]:
    """Once an id is a number, a position could be taken for one. The command names documents in the same way."""
    has_numbered_ids, positions = False, range(0)
    for position, document in enumerate(documents):
        own = document.get(id_column or "id") if isinstance(document, Mapping) else None
        if _is_missing(own) and not has_numbered_ids:
            positions = range(positions.start if positions else position, position + 1)
        elif _is_number(own):
            has_numbered_ids = True
            if int(str(own)) in positions:
                positions = range(0)
                problem = f"the id {own} is also the position of an earlier document without one; give each an id"
                warnings.warn(problem, LossWarning, stacklevel=2)
        name = f"{NO_ID}{position}" if has_numbered_ids else position
        yield entry(str(document) if _is_scalar(document) else document, name, text_column, id_column)


def entry(document: object, name: Any, text_column: str | None = None, id_column: str | None = None) -> Entry:
    """`name` stands in where the document has no id."""
    if isinstance(document, Mapping):
        key, meta = text_column or "text", {str(key): value for key, value in document.items()}
        if not _is_missing(own := meta.pop(id_column or "id", None)):
            name = _name(own if isinstance(own, numbers.Integral) else str(own))
        if key not in meta:
            return Record(name, meta), DataError(f"document {name} has no key `{key}`; name another with text_column")
        text = meta.pop(key)
        return Record(name, meta), _cell(text, name)
    return Record(name), _text(document, name)


def _of_table(table: Any, text_column: str | None, id_column: str | None) -> Iterator[Entry]:
    rows: Iterator[tuple[Any, dict[str, Any]]]
    if hasattr(table, "itertuples"):
        names = list(map(str, table.columns))
        if len(set(names)) < len(names):
            raise SettingError("two columns of the table have the same name; rename one")
        cells = (dict(zip(names, row, strict=True)) for row in table.itertuples(index=False, name=None))
        rows = zip(table.index, cells, strict=True)
    elif hasattr(table, "iter_rows"):
        rows = enumerate(table.iter_rows(named=True))
    else:
        raise TypeError("give a data frame of pandas or Polars, or else its rows as mappings")
    if not (sample := list(islice(rows, SAMPLE))):
        return iter(())
    fields = [_plain_fields(row) for _, row in sample]
    text = _semrole.text_column(fields, None if text_column is None else str(text_column))
    if id_column is not None and id_column not in fields[0]:
        raise SettingError(f"the table has no column `{id_column}`; choose from {', '.join(fields[0])}")
    index = getattr(table, "index", None)
    index_name = None if index is None or type(index).__name__ == "RangeIndex" else str(index.name or "index")

    def of_row(label: Any, row: dict[str, Any]) -> Entry:
        own_text, name = row.pop(text), _name(label)
        if id_column is not None:
            name = f"{NO_ID}{name}" if _is_missing(own := row.pop(id_column, None)) else _name(own)
            row = row if index_name is None else {index_name: label, **row}
        return Record(name, row), _cell(own_text, name)

    return (of_row(label, row) for label, row in chain(sample, rows))


def _name(label: Any) -> Any:
    if isinstance(label, numbers.Integral):
        return int(label) if abs(int(label)) < 2**63 else str(label)
    return re.sub("[\ud800-\udfff]", "\ufffd", label) if isinstance(label, str) else label


def _cell(text: object, name: Any) -> str | DataError:
    """Spreadsheets and data frames turn a text such as "42" into a number. No cell ends the stream."""
    try:
        return _text(str(text) if _is_scalar(text) else text, name)
    except TypeError:
        return DataError(f"the text of document {name} is {type(text).__name__}, not str; convert it")


def _is_scalar(value: object) -> bool:
    return isinstance(value, numbers.Number | date | time) and not _is_missing(value)


def _is_number(name: object) -> bool:
    return re.fullmatch("-?[0-9]{1,19}", str(name)) is not None


def _text(text: object, name: Any) -> str:
    if isinstance(text, str):
        return text
    if _is_missing(text):
        return ""
    remedy = "; semrole.read reads files" if isinstance(text, os.PathLike) else ""
    remedy = "; `stream` takes many documents, and `label_tokens` words" if isinstance(text, list) else remedy
    raise TypeError(f"the text of document {name} is {type(text).__name__}, not str{remedy}")


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, numbers.Real) and value != value
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")


def _plain_fields(fields: Mapping[str, Any]) -> dict[str, object]:
    return {name: _plain(value) for name, value in fields.items()}


def _plain(value: Any) -> object:
    """A value as the library takes it: plain, or as a kind and what stands for it."""
    if isinstance(value, str | int | float):
        return value
    if _is_missing(value):
        return None
    if isinstance(value, datetime):
        since = value.replace(tzinfo=None) - (value.utcoffset() or timedelta()) - EPOCH
        return "utc" if value.tzinfo else "local", since // timedelta(microseconds=1)
    if isinstance(value, date):
        return "date", (value - EPOCH.date()).days
    if isinstance(value, list | tuple | dict):
        return "json", json.dumps(value, default=str, skipkeys=True, separators=(",", ":"))
    return _plain(value.tolist()) if hasattr(value, "tolist") else str(value)
