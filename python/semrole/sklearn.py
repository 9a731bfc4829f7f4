"""The kernel SVM for scikit-learn.

An example is a tree in brackets, a vector, or a tuple of any number of each. A vector is a row of a sparse matrix, a
one-dimensional array, or a mapping from ids to values. So `X` can be a list of strings, or `list(zip(trees, matrix))`.
"""

from __future__ import annotations

import json
import math
import numbers
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from . import _semrole
from ._examples import Examples
from .errors import DataError, SettingError

__all__ = ["TreeKernelSVC", "gram_matrix"]

_CHOICES = {
    "kernel": (
        "subset-tree",
        "subset-tree-with-leaves",
        "subtree",
        "partial-tree",
        "partial-tree-without-single-nodes",
        "subsequence",
    ),
    "vector_kernel": ("linear", "polynomial", "rbf", "sigmoid"),
    "combination": ("auto", "trees", "vectors", "sum", "product"),
    "normalize": (True, False),
    "approximate": (True, False),
}


class TreeKernelSVC(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """An SVM over trees and sparse vectors. With more than two classes, it trains one against all.

    Args:
        C: The cost of errors against the margin.
        kernel: `subset-tree`, `subset-tree-with-leaves`, `subtree`, `partial-tree`,
            `partial-tree-without-single-nodes` or `subsequence`, a string kernel over the root's children.
        decay: The tree kernel's lambda.
        mu: The decay for each node of a partial tree.
        normalize: Whether each tree's and each vector's kernel with itself is scaled to 1.
        combination: `trees`, `vectors`, `sum` or `product`. `auto` sums the parts that the examples have.
        tree_weight: The factor on the trees in a sum.
        vector_kernel: `linear`, `polynomial`, `rbf` or `sigmoid`.
        degree: The polynomial's degree.
        gamma: The factor on the dot product, or in `rbf` on the squared distance.
        coef0: What the polynomial and the sigmoid add to it.
        approximate: Whether only the smallest fragments and monomials are compared. Time and memory then grow like the
            number of examples, and not like its square, which pays from about 50,000.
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
        approximate: bool = False,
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
        self.approximate = approximate
        self.tol = tol
        self.cache_size = cache_size
        self.n_jobs = n_jobs

    def fit(self, X: Iterable[Any], y: ArrayLike) -> TreeKernelSVC:
        """Train on examples and their classes."""
        self._check_settings()
        if y is None:
            raise DataError("fit requires y to be passed, but the target y is None")
        examples, targets = Examples(X), column_or_1d(y, warn=True)
        check_classification_targets(targets)
        classes, labels = np.unique(targets, return_inverse=True)
        if len(classes) < 2:
            raise DataError(f"there must be at least two classes, but y has {'one class' if len(classes) else 'none'}")
        combination = self._combination(examples)
        settings = dict(kernel=self._definition(combination), c=self.C, tolerance=self.tol)
        settings.update(cache_mb=max(int(self.cache_size), 0), threads=effective_n_jobs(self.n_jobs))
        trained = _semrole.Classifier.train(examples.rows, labels.tolist(), len(classes), settings)
        self._classifier, support, converged = trained
        self.classes_, self.support_, self._fitted_combination = classes, np.array(support, dtype=int), combination
        self._record_columns(X, examples)
        if not converged:
            warnings.warn("the solver gave up; lower C, raise tol or scale the features", ConvergenceWarning, 2)
        return self

    def decision_function(self, X: Iterable[Any]) -> NDArray[np.float64]:
        """A column of scores for each class. For two classes, one score that is positive for the second."""
        check_is_fitted(self)
        examples = Examples(X)
        if _is_table(X):
            validate_data(self, X, reset=False, skip_check_array=True)
        examples.check_widths(self._widths, "training had")
        examples.check_parts(self._fitted_combination)
        scores = np.frombuffer(self._classifier.scores(examples.rows, effective_n_jobs(self.n_jobs)), dtype=np.float64)
        return scores if len(self.classes_) == 2 else scores.reshape(-1, len(self.classes_))

    def predict(self, X: Iterable[Any]) -> NDArray[Any]:
        """Each example's class."""
        scores = self.decision_function(X)
        classes: NDArray[Any] = self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)]
        return classes

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.sparse = True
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

    def _record_columns(self, X: Any, examples: Examples) -> None:
        for name in ("n_features_in_", "feature_names_in_"):
            if hasattr(self, name):
                delattr(self, name)
        self._widths = examples.common_widths()
        if _is_table(X):
            validate_data(self, X, skip_check_array=True)
        elif len(self._widths) == 1 and self._widths[0] and not examples.has_trees:
            self.n_features_in_ = self._widths[0]

    def _combination(self, examples: Examples) -> str:
        combination = self.combination
        if combination == "auto":
            combination = "trees" if not examples.has_vectors else "sum" if examples.has_trees else "vectors"
        examples.check_parts(combination)
        return combination

    def _definition(self, combination: str) -> str:
        normalize = bool(self.normalize)
        trees = {"kind": self.kernel, "lambda": self.decay, "mu": self.mu, "normalize": normalize}
        vectors = dict(kind=self.vector_kernel, degree=self.degree, offset=self.coef0, normalize=normalize)
        vectors["gamma" if self.vector_kernel == "rbf" else "scale"] = self.gamma
        definition: dict[str, Any] = dict(
            combination=combination, tree_weight=self.tree_weight, trees=trees, vectors=vectors
        )
        if self.approximate:
            definition["approximate"] = True
        # A grid of settings is often made of NumPy's numbers.
        return json.dumps(definition, default=lambda number: number.item())


def gram_matrix(X: Iterable[Any], Y: Iterable[Any] | None = None, **settings: Any) -> NDArray[np.float64]:
    """The kernel of each example in `X` and each in `Y`, or in `X` again. The settings are `TreeKernelSVC`'s.

    The values are exact, and the result suits any estimator with `kernel="precomputed"`.
    """
    estimator = TreeKernelSVC(**settings)
    estimator._check_settings()
    rows = Examples(X)
    columns = rows if Y is None else Examples(Y)
    combination = estimator._combination(columns)
    rows.check_widths(columns.common_widths(), "those of Y have")
    rows.check_parts(combination)
    kernel, threads = estimator._definition(combination), effective_n_jobs(estimator.n_jobs)
    values = np.frombuffer(_semrole.gram(kernel, rows.rows, columns.rows, threads), dtype=np.float64)
    return values.reshape(len(rows.rows), len(columns.rows))


def _is_table(X: Any) -> bool:
    return len(getattr(X, "shape", ())) == 2
