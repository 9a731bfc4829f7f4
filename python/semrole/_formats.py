"""Sentences from and to files, strings and tables. The formats are those of the command."""

from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Any

from . import _semrole
from ._sentence import Document, Sentence
from ._settings import Path
from ._streams import Sentences, flatten, natives, natives_with_ends

Corpus = Path | Iterable[Path] | Sentences
"""Annotated sentences: files or folders, or the sentences themselves."""

ENCODINGS = {"utf-8-sig": "utf-8", "cp936": "gbk", "cp950": "big5"}
"""The library's names for some of Python's. It heeds a byte-order mark anyway."""


def read(
    *paths: Path,
    format: str | None = None,
    encoding: str = "utf-8",
    text_column: str | None = None,
    id_column: str | None = None,
) -> Iterator[Sentence]:
    """Stream the sentences of files or folders, with all their layers. Without `format`, each extension names it.

    `text_column` and `id_column` name columns of a table, or keys of JSON records.
    A bad sentence raises `InputError`. The iterator can go on after it.
    """
    encoding = ENCODINGS.get(encoding.lower(), encoding)
    return map(Sentence, _semrole.Reader.from_paths(paths, format, "text", encoding, (text_column, id_column)))


def loads(text: str, format: str, *, text_column: str | None = None, id_column: str | None = None) -> Document:
    """The sentences of a string in a format such as `markdown`, `html`, `conllu` or `trees`."""
    return Document(map(Sentence, _semrole.Reader.from_text(text, format, (text_column, id_column))))


def write(sentences: Sentences, path: Path, format: str | None = None) -> None:
    """Write sentences or documents to a file, which appears only when whole. Its extension can name the format.

    For `brat`, `path` is a new folder.
    """
    _semrole.write(natives_with_ends(sentences), path, format)


def dumps(sentences: Sentences, format: str) -> str:
    """Sentences or documents as a string in a format such as `json`, `conllu` or `html`."""
    return _semrole.dumps(natives_with_ends(sentences), format)


def rows(sentences: Sentences) -> Iterator[dict[str, Any]]:
    """A row per argument, for `pandas.DataFrame`: the columns of the `csv` format, and the frame's interpretation.

    A frame without arguments has one row. Each row ends in its file, if it has one, and its record's other fields.
    """
    for sentence in flatten(sentences):
        for frame in sentence.frames:
            for argument in frame.arguments or (None,):
                row = {
                    "doc": sentence.doc,
                    "sentence": sentence.number,
                    "predicate": frame.predicate.text,
                    "predicate_start": frame.predicate.start,
                    "predicate_end": frame.predicate.end,
                    "sense": frame.sense,
                    "negated": frame.negated,
                    "modal": frame.modal,
                    "role": argument and argument.role,
                    "description": argument and argument.description,
                    "text": argument and argument.text,
                    "start": argument and argument.start,
                    "end": argument and argument.end,
                    "head": argument and argument.head and argument.head.text,
                    "antecedent": argument and argument.antecedent and argument.antecedent.text,
                    "score": argument and argument.score,
                    "context": sentence.text,
                    "inventory": frame.inventory,
                    "gloss": frame.gloss,
                    "sense_score": frame.sense_score,
                    "verbnet": argument and argument.verbnet,
                    "function": argument and argument.function,
                }
                yield with_origin(row, sentence)


def with_origin(row: dict[str, Any], sentence: Sentence) -> dict[str, Any]:
    if sentence.file is not None:
        row["file"] = sentence.file
    for name, value in sentence.meta.items():
        while name.lower() in row or name in row or name.lower() == "file":
            name = f"meta_{name}"
        row[name] = value
    return row


def corpus(source: Corpus) -> list[_semrole.Sentence]:
    items: list[Any] = [source] if isinstance(source, str | PathLike | Sentence) else list(source)
    if all(isinstance(item, str | PathLike) for item in items):
        return list(_semrole.Reader.from_paths(items, None, "conll", "utf-8", (None, None)))
    return list(natives(items))
