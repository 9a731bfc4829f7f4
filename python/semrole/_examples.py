"""The examples that scikit-learn's users bring, as the rows that the kernel SVM takes."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix, issparse
from sklearn.utils import check_array

from .errors import DataError

Vector = tuple[list[int], list[float]]
Row = tuple[list[str], list[Vector]]
Widths = tuple[int | None, ...]
"""The length of each of an example's vectors. A mapping has none."""


class Examples:
    def __init__(self, X: Iterable[Any]) -> None:
        if isinstance(X, str):
            raise TypeError("give a list of examples, not one string")
        read = list(_read(np.asarray(X) if hasattr(X, "__array__") else X))
        self.rows, self.widths = [row for row, _ in read], [widths for _, widths in read]
        self.has_trees = any(trees for trees, _ in self.rows)
        self.has_vectors = any(vectors for _, vectors in self.rows)

    def common_widths(self) -> Widths:
        """The widths that all examples with vectors share, or none."""
        distinct = set(self.widths) - {()}
        return distinct.pop() if len(distinct) == 1 else ()

    def check_widths(self, wanted: Widths, source: str) -> None:
        for position, widths in enumerate(self.widths):
            for found, width in zip(widths, wanted, strict=False):
                if found is not None and width is not None and found != width:
                    raise DataError(f"example {position} has a vector of {found} features, but {source} {width}")

    def check_parts(self, combination: str) -> None:
        for part, is_there in [
            ("tree", self.has_trees or combination == "vectors"),
            ("vector", self.has_vectors or combination == "trees"),
        ]:
            if self.rows and not is_there:
                raise DataError(f"no example has a {part}, which the combination `{combination}` needs")


def _read(X: Any) -> Iterator[tuple[Row, Widths]]:
    if issparse(X) or (_is_numeric(X) and X.ndim < 3 and len(X) > 0):
        # Taking a matrix apart row by row would cost more than most kernels.
        try:
            matrix = csr_matrix(check_array(X, accept_sparse="csr", ensure_min_samples=0), dtype=np.float64)
        except ValueError as error:
            raise DataError(str(error)) from None
        ids, values = matrix.indices.tolist(), matrix.data.tolist()
        spans = pairwise(matrix.indptr.tolist())
        return ((([], [(ids[start:end], values[start:end])]), matrix.shape[1:]) for start, end in spans)
    return (_example(example, position) for position, example in enumerate(X))


def _example(example: Any, position: int) -> tuple[Row, Widths]:
    trees: list[str] = []
    vectors: list[Vector] = []
    widths: list[int | None] = []
    for part in example if _has_parts(example) else [example]:
        if isinstance(part, str):
            trees.append(part)
        elif isinstance(part, Mapping):
            if not all(isinstance(key, numbers.Integral) and 0 <= int(key) < 2**32 for key in part):
                raise DataError(f"example {position}: ids must be integers from 0 to 2**32 - 1; see DictVectorizer")
            vectors.append((list(part), list(part.values())))
            widths.append(None)
        elif issparse(part) and (part.ndim == 1 or part.shape[0] == 1):
            row = part if part.format == "csr" else part.tocsr()
            vectors.append((row.indices.tolist(), row.data.tolist()))
            widths.append(row.shape[-1])
        elif isinstance(part, np.ndarray | list | tuple) and not _has_parts(part) and _is_real_row(part):
            values = np.asarray(part, dtype=np.float64)
            vectors.append((values.nonzero()[0].tolist(), values[values != 0].tolist()))
            widths.append(len(values))
        else:
            raise DataError(f"example {position}: {type(part).__name__} is neither a tree in brackets nor a vector")
    return (trees, vectors), tuple(widths)


def _is_numeric(array: Any) -> bool:
    return isinstance(array, np.ndarray) and array.dtype.kind in "biufc"


def _is_real_row(part: Any) -> bool:
    return np.ndim(part) == 1 and not np.iscomplexobj(part)


def _has_parts(example: Any) -> bool:
    """Whether this is a sequence of trees and vectors, and not one of them."""
    if _is_numeric(example):
        return bool(example.ndim > 1)
    return isinstance(example, np.ndarray | list | tuple) and not all(isinstance(x, numbers.Real) for x in example)
