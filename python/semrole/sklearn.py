"""The kernel SVM for scikit-learn.

An example is a tree in brackets, a vector, or a tuple of any number of each. A vector is a row of a sparse matrix, a
one-dimensional array, or a mapping from ids to values. So `X` can be a list of strings, or `list(zip(trees, matrix))`.
"""

from __future__ import annotations

import json
import math
import numbers
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import issparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from . import _semrole
from .errors import DataError, SettingError

__all__ = ["TreeKernelSVC", "gram_matrix"]

Vector = tuple[list[int], list[float]]
Row = tuple[list[str], list[Vector]]

_CHOICES = {
    "kernel": (
        "subset-tree",
        "subset-tree-with-leaves",
        "subtree",
        "partial-tree",
        "partial-tree-without-single-nodes",
    ),
    "vector_kernel": ("linear", "polynomial", "rbf", "sigmoid"),
    "combination": ("auto", "trees", "vectors", "sum", "product"),
    "normalize": (True, False),
}


class TreeKernelSVC(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """An exact SVM over trees and sparse vectors. With more than two classes, it trains one against all.

    Args:
        C: The cost of errors against the margin.
        kernel: `subset-tree`, `subset-tree-with-leaves`, `subtree`, `partial-tree` or
            `partial-tree-without-single-nodes`.
        decay: The tree kernel's lambda.
        mu: The decay for each node of a partial tree.
        normalize: Whether each tree's and each vector's kernel with itself is scaled to 1.
        combination: `trees`, `vectors`, `sum` or `product`. `auto` sums the parts that the examples have.
        tree_weight: The factor on the trees in a sum.
        vector_kernel: `linear`, `polynomial`, `rbf` or `sigmoid`.
        degree: The polynomial's degree.
        gamma: The factor on the dot product, or in `rbf` on the squared distance.
        coef0: What the polynomial and the sigmoid add to it.
        tol: Training ends when no example violates the conditions of the optimum by more.
        cache_size: The memory for kernel rows, in MB.
        n_jobs: The number of threads, as scikit-learn counts them. -1 is all cores.

    Attributes:
        classes_: The classes, sorted.
        support_: The positions in the training data of the support vectors.
        n_features_in_: The number of columns, if the training data was a matrix or a table.
        feature_names_in_: The names of the columns, if it had them.
    """

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: str = "subset-tree",
        decay: float = 0.4,
        mu: float = 0.4,
        normalize: bool = True,
        combination: str = "auto",
        tree_weight: float = 1.0,
        vector_kernel: str = "polynomial",
        degree: int = 3,
        gamma: float = 1.0,
        coef0: float = 1.0,
        tol: float = 1e-3,
        cache_size: float = 1000,
        n_jobs: int | None = -1,
    ) -> None:
        self.C = C
        self.kernel = kernel
        self.decay = decay
        self.mu = mu
        self.normalize = normalize
        self.combination = combination
        self.tree_weight = tree_weight
        self.vector_kernel = vector_kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0
        self.tol = tol
        self.cache_size = cache_size
        self.n_jobs = n_jobs

    def fit(self, X: Iterable[Any], y: ArrayLike) -> TreeKernelSVC:
        """Train on examples and their classes."""
        self._check_settings()
        examples = _examples(X)
        rows, targets = _rows(examples), column_or_1d(y, warn=True)
        check_classification_targets(targets)
        classes, labels = np.unique(targets, return_inverse=True)
        if len(classes) < 2:
            raise DataError(f"there must be at least two classes, not {len(classes)}")
        combination = self._combination(rows)
        settings = dict(kernel=self._definition(combination), c=self.C, tolerance=self.tol)
        settings.update(cache_mb=max(int(self.cache_size), 0), threads=effective_n_jobs(self.n_jobs))
        self._classifier, support, converged = _semrole.Classifier.train(rows, labels.tolist(), len(classes), settings)
        self.classes_, self.support_, self._fitted_combination = classes, np.array(support, dtype=int), combination
        self._record_columns(X, examples)
        if not converged:
            warnings.warn("the solver gave up; lower C, raise tol or scale the features", ConvergenceWarning, 2)
        return self

    def decision_function(self, X: Iterable[Any]) -> NDArray[np.float64]:
        """A column of scores for each class. For two classes, one score that is positive for the second."""
        check_is_fitted(self)
        examples = _examples(X)
        rows = _rows(examples)
        self._check_columns(X, examples)
        _check_parts(rows, self._fitted_combination)
        scores = np.frombuffer(self._classifier.scores(rows, effective_n_jobs(self.n_jobs)), dtype=np.float64)
        return scores if len(self.classes_) == 2 else scores.reshape(len(rows), len(self.classes_))

    def predict(self, X: Iterable[Any]) -> NDArray[Any]:
        """Each example's class."""
        scores = self.decision_function(X)
        classes: NDArray[Any] = self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)]
        return classes

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.sparse = tags.input_tags.one_d_array = True
        return tags

    def _check_settings(self) -> None:
        """Their kinds. The solver checks their ranges."""
        for name, choices in _CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise SettingError(f"{name} is {value!r}; choose from {', '.join(map(str, choices))}")
        for name in ("C", "decay", "mu", "tree_weight", "gamma", "coef0", "tol", "cache_size"):
            if not isinstance(value := getattr(self, name), numbers.Real) or not math.isfinite(value):
                raise SettingError(f"{name} is {value!r}; give a finite number")
        if not isinstance(self.degree, numbers.Integral) or not 0 <= self.degree < 2**32:
            raise SettingError(f"degree is {self.degree!r}; give a small whole number, 0 or more")

    def _record_columns(self, X: Any, examples: list[Any]) -> None:
        for name in ("n_features_in_", "feature_names_in_"):
            if hasattr(self, name):
                delattr(self, name)
        widths = set(map(_widths, examples)) - {()}
        self._widths = widths.pop() if len(widths) == 1 else ()
        if _is_table(X):
            validate_data(self, X, skip_check_array=True)
        elif self._widths and not any(map(_has_parts, examples)):
            self.n_features_in_ = self._widths[0]

    def _check_columns(self, X: Any, examples: list[Any]) -> None:
        if _is_table(X):
            validate_data(self, X, reset=False, skip_check_array=True)
        for position, widths in enumerate(map(_widths, examples)):
            for found, fitted in zip(widths, self._widths, strict=False):
                if found is not None and fitted is not None and found != fitted:
                    raise DataError(f"example {position} has a vector of {found} features, but training had {fitted}")

    def _combination(self, rows: list[Row]) -> str:
        combination = self.combination
        if combination == "auto":
            has_trees, has_vectors = _parts(rows)
            combination = "sum" if has_trees and has_vectors else "vectors" if has_vectors else "trees"
        _check_parts(rows, combination)
        return combination

    def _definition(self, combination: str) -> str:
        normalize = bool(self.normalize)
        trees = {"kind": self.kernel, "lambda": self.decay, "mu": self.mu, "normalize": normalize}
        vectors = dict(kind=self.vector_kernel, degree=self.degree, offset=self.coef0, normalize=normalize)
        vectors["gamma" if self.vector_kernel == "rbf" else "scale"] = self.gamma
        definition = dict(combination=combination, tree_weight=self.tree_weight, trees=trees, vectors=vectors)
        # A grid of settings is often made of NumPy's numbers.
        return json.dumps(definition, default=lambda number: number.item())


def gram_matrix(X: Iterable[Any], Y: Iterable[Any] | None = None, **settings: Any) -> NDArray[np.float64]:
    """The kernel of each example in `X` and each in `Y`, or in `X` again. The settings are `TreeKernelSVC`'s.

    The result suits any estimator with `kernel="precomputed"`.
    """
    estimator, rows = TreeKernelSVC(**settings), _rows(_examples(X))
    estimator._check_settings()
    columns = rows if Y is None else _rows(_examples(Y))
    combination = estimator._combination(columns)
    _check_parts(rows, combination)
    values = _semrole.gram(estimator._definition(combination), rows, columns, effective_n_jobs(estimator.n_jobs))
    return np.frombuffer(values, dtype=np.float64).reshape(len(rows), len(columns))


def _parts(rows: list[Row]) -> tuple[bool, bool]:
    return any(trees for trees, _ in rows), any(vectors for _, vectors in rows)


def _check_parts(rows: list[Row], combination: str) -> None:
    has_trees, has_vectors = _parts(rows)
    for part, is_there in [
        ("tree", has_trees or combination == "vectors"),
        ("vector", has_vectors or combination == "trees"),
    ]:
        if rows and not is_there:
            raise DataError(f"no example has a {part}, which the combination `{combination}` needs")


def _is_table(X: Any) -> bool:
    return len(getattr(X, "shape", ())) == 2


def _widths(example: Any) -> tuple[int | None, ...]:
    """The length of each of its vectors. A mapping has none."""
    vectors = (part for part in (example if _has_parts(example) else [example]) if not isinstance(part, str))
    return tuple(None if isinstance(vector, Mapping) else np.shape(vector)[-1] for vector in vectors)


def _examples(X: Any) -> list[Any]:
    if isinstance(X, str):
        raise TypeError("give a list of examples, not one string")
    if issparse(X):
        X = X.tocsr()
    elif hasattr(X, "to_numpy"):
        X = X.to_numpy()
    return list(X)


def _rows(examples: list[Any]) -> list[Row]:
    return [_row(example, position) for position, example in enumerate(examples)]


def _row(example: Any, position: int) -> Row:
    trees: list[str] = []
    vectors: list[Vector] = []
    for part in example if _has_parts(example) else [example]:
        if isinstance(part, str):
            trees.append(part)
        elif isinstance(part, Mapping):
            if not all(isinstance(key, numbers.Integral) and 0 <= int(key) < 2**32 for key in part):
                raise DataError(f"example {position}: ids must be integers from 0 to 2**32 - 1; see DictVectorizer")
            vectors.append((list(part), list(part.values())))
        elif issparse(part) and (part.ndim == 1 or part.shape[0] == 1):
            row = part if part.format == "csr" else part.tocsr()
            vectors.append((row.indices.tolist(), row.data.tolist()))
        elif isinstance(part, np.ndarray | list | tuple) and not _has_parts(part) and np.ndim(part) == 1:
            values = np.asarray(part, dtype=np.float64)
            vectors.append((values.nonzero()[0].tolist(), values[values != 0].tolist()))
        else:
            raise DataError(f"example {position}: {type(part).__name__} is neither a tree in brackets nor a vector")
    return trees, vectors


def _has_parts(example: Any) -> bool:
    """Whether this is a sequence of trees and vectors, and not one of them."""
    if isinstance(example, np.ndarray) and example.dtype.kind in "biuf":
        return example.ndim > 1
    return isinstance(example, np.ndarray | list | tuple) and not all(isinstance(x, numbers.Real) for x in example)
